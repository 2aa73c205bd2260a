//! The links into the walkthrough. Each opens at the step that its text is about.

use dungeon_core::{Grid, Solver};
use dungeon_harness::construct::doubling;
use dungeon_pareto::Pareto;

use super::constructions::{comb_route, small_combs, small_ladder, small_lanes};
use crate::Output;
use crate::study::{best_low_point, front_example, published_merge, two_grids, worked_example};

pub(super) fn add(output: &mut Output) {
    let ([first, second], merge) = (two_grids(), published_merge());
    let ladder = forward("ladder", &small_ladder(), &Pareto, 1);
    let lesson = [
        forward("first grid", &first, best_low_point(), 1),
        forward("second grid", &second, best_low_point(), 1),
        link("second needs", &second, &format!("table&step={}", second.cells().len())),
        solved("needs", &worked_example()),
        ladder.clone(),
        forward("front", &front_example(), &Pareto, 0),
        forward("merge", &merge.counterexample(), merge, 2),
    ];
    output.block("lesson-links", lesson.concat());

    let comb = |label: &str, asked: usize| {
        link(label, &small_combs()[asked], &format!("play&route={}", comb_route(asked)))
    };
    let proofs = [
        ladder,
        forward("lanes", &small_lanes(), &Pareto, 0),
        comb("left comb", 0),
        comb("right comb", 1),
        forward("doubling", &doubling(4), merge, 0),
    ];
    output.block("proofs-links", proofs.concat());
}

/// To a forward rule, when it has so many cells still to solve.
fn forward(label: &str, grid: &Grid, rule: &dyn Solver, cells_left: usize) -> String {
    let step = grid.cells().len() - cells_left;
    link(label, grid, &format!("forward&rule={}&step={step}", rule.name()))
}

/// To the table's last step. It takes one for each need, and then one for each cell of a best route.
fn solved(label: &str, grid: &Grid) -> String {
    link(label, grid, &format!("table&step={}", grid.cells().len() + grid.rows() + grid.cols() - 1))
}

/// Defines a Markdown link.
fn link(label: &str, grid: &Grid, view: &str) -> String {
    let row = |cells: &[i32]| cells.iter().map(i32::to_string).collect::<Vec<String>>().join(",");
    let cells = grid.iter_rows().map(row).collect::<Vec<String>>().join(";");
    format!("[{label}]: walkthrough.html#cells={cells}&view={view}\n")
}
