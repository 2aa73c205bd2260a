//! The numbers in the report on performance that are settings of the code.

use dungeon_measure::plan::{EFFORT, LARGE};

use crate::Output;
use crate::render::shown::{by, grouped, table};

pub(super) fn add(output: &mut Output) {
    output.block("limits", limits());
    output.inline(
        "large",
        format!("{} grid, which is {} MB", by(LARGE), 4 * LARGE.0 * LARGE.1 / 1_000_000),
    );
    output.inline("passes", EFFORT.passes.to_string());
}

fn limits() -> String {
    let side = (1..).take_while(|&side| dungeon_exhaustive::steps(side, side).is_some()).count();
    let states =
        [dungeon_pareto::MAX_ROW_STATES as usize, dungeon_pareto::MAX_STATES as usize].map(grouped);
    let steps = grouped(dungeon_exhaustive::MAX_STEPS as usize);
    let rows = [
        ["The answer, fast", "`corner-first`", "Available memory"],
        ["A route, or the same time on every grid", "`antidiagonal`", "Available memory"],
        ["A short loop in one row of memory", "`rolling`", "Available memory"],
        [
            "Every cell's need",
            "`table`",
            &format!("{} cells", grouped(dungeon_table::MAX_CELLS as usize)),
        ],
        [
            "To see what a forward pass must remember",
            "`pareto`",
            &format!("{} states in a row, or {} in all", states[0], states[1]),
        ],
        [
            "The definition itself, to test against",
            "`exhaustive`",
            &format!("{steps} steps: {} is the largest square", by((side, side))),
        ],
    ];
    table(
        &["You want", "Use", "It declines beyond"],
        rows.map(|row| row.map(String::from).to_vec()),
    )
}
