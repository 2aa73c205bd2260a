//! The numbers in the report on performance that are settings of the code.

use dungeon_measure::plan::{EFFORT, LARGE};

use crate::Output;
use crate::render::shown::{by, grouped};

pub(super) fn add(output: &mut Output) {
    output.inline(
        "large",
        format!("{} grid, which is {} MB", by(LARGE), 4 * LARGE.0 * LARGE.1 / 1_000_000),
    );
    output.inline("passes", EFFORT.passes.to_string());
    output.inline("most-cells", grouped(dungeon_table::MAX_CELLS as usize));
    output.inline("most-row-states", grouped(dungeon_pareto::MAX_ROW_STATES as usize));
    output.inline("most-states", grouped(dungeon_pareto::MAX_STATES as usize));
    output.inline("most-steps", grouped(dungeon_exhaustive::MAX_STEPS as usize));
    let side = (1..).take_while(|&side| dungeon_exhaustive::steps(side, side).is_some()).count();
    output.inline("largest-square", by((side, side)));
}
