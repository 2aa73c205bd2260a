//! What the mistakes answer, and how often they are wrong.

use dungeon_core::{Grid, Solver};
use dungeon_figures::minus;
use dungeon_harness::Family;
use dungeon_harness::construct::ladder;
use dungeon_mistakes::{Errs, Mistake, k_best};
use dungeon_pareto::State;
use dungeon_table::Table;

use crate::Output;
use crate::render::{grouped, table};
use crate::study::{
    Keeper, LARGEST_GRIDS, Rate, SIDE, TESTED_SIDE, best_low_point, far_half_changes, grid,
    published_merge, square, wrong_mistakes,
};

pub(super) fn add(rates: &[Rate], output: &mut Output) {
    let (rules, slips): (Vec<&Mistake>, Vec<&Mistake>) =
        wrong_mistakes().partition(|mistake| mistake.goes_forward());
    output.block("slips", counterexamples(&slips));
    output.block("rules", counterexamples(&rules));

    let early = best_low_point().variants().nth(1).expect("the second variant chooses early");
    output.inline("early-fails", defeats(&early, &grid(&[[0, -1, 2], [0, 0, -2]])));
    let merge = published_merge();
    output.inline("merge-fails", defeats(merge, &merge.counterexample()));
    let scaled = grid(&[[333, -333, 666, -999, 333], [0, 0, -666, 0, 0]]);
    output.inline("merge-fails-badly", defeats(merge, &scaled));
    output.inline("three-states-fail", defeats(&k_best(3), &ladder(4, 3)));
    output.block("trace", trace());

    output.block("random-tests", random_tests(rates));
    let [harsh, steep] = [Family::Harsh, Family::Steep].map(far_half_changes);
    let changed = format!("{harsh} of {LARGEST_GRIDS} harsh grids of {SIDE}×{SIDE}");
    output.inline("far-half", format!("{changed}, and on {steep} of {LARGEST_GRIDS} steep ones"));
}

/// The right answer, and the rule's.
fn answers(rule: &dyn Solver, grid: &Grid) -> [u64; 2] {
    [&Table, rule].map(|solver| solver.min_health(grid).expect("the grid is small"))
}

fn defeats(rule: &dyn Solver, grid: &Grid) -> String {
    let [right, given] = answers(rule, grid);
    format!("`{grid}` needs {right}, but the rule gives {given}")
}

fn counterexamples(mistakes: &[&Mistake]) -> String {
    let rows = mistakes.iter().map(|mistake| {
        let grid = mistake.counterexample();
        let [right, given] = answers(*mistake, &grid);
        let errs = match mistake.errs() {
            Errs::High => "high",
            Errs::Low => "low",
            Errs::BothWays => "both ways",
            Errs::Never => "never",
        };
        let rule = format!("`{}`<br>{}", mistake.name(), mistake.rule());
        vec![rule, format!("`{grid}`"), right.to_string(), given.to_string(), errs.to_owned()]
    });
    table(&["Mistake", "Smallest counterexample", ">Right answer", ">It gives", "It errs"], rows)
}

fn trace() -> String {
    let grid = published_merge().counterexample();
    let [kept, fronts] = [Keeper::Published, Keeper::Pareto].map(|keeper| keeper.lists(&grid));
    let unbroken = |state: &State| minus(state).replace(' ', "\u{A0}");
    let list = |states: &[State]| states.iter().map(unbroken).collect::<Vec<String>>().join(", ");
    let rows = (0..grid.cols()).map(|col| {
        let under = grid.cols() + col;
        let (cell, above) = (minus(grid.cell(1, col)), list(&kept[col]));
        vec![col.to_string(), cell, above, list(&kept[under]), list(&fronts[under])]
    });
    table(&[">Column", ">Cell", "State above it", "The merge keeps", "Worth keeping"], rows)
}

fn random_tests(rates: &[Rate]) -> String {
    let rows = [Family::Uniform, Family::Harsh, Family::Steep].map(|family| {
        let rate = Rate::of(rates, best_low_point(), family);
        let grid = square(family, SIDE, 0);
        let [least, most] = [grid.cells().iter().min(), grid.cells().iter().max()]
            .map(|cell| minus(cell.expect("a grid has cells")));
        let wrong = format!("{} of {}", grouped(rate.wrong), grouped(rate.grids));
        vec![format!("*{}*", family.name()), format!("{least} to {most}"), wrong]
    });
    let wrong = format!(">`{}` is wrong, at {TESTED_SIDE}×{TESTED_SIDE}", best_low_point().name());
    table(&["Random grids", "Cells", &wrong], rows)
}
