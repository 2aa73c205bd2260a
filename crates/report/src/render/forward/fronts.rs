//! How large the fronts are, on random grids and on those that are built to make them large.

use dungeon_core::Grid;
use dungeon_harness::Family;
use dungeon_harness::construct::{doubling, lanes, pooled_comb};

use crate::Output;
use crate::render::{grouped, table};
use crate::study::{Keeper, LARGEST_GRIDS, SIDE, States, square};

fn shape(grid: &Grid) -> String {
    format!("{}×{}", grid.rows(), grid.cols())
}

pub(super) fn random(states: &[States], output: &mut Output) {
    let is_typical = |states: &&States| {
        states.method == Keeper::Pareto.name() && states.family == Family::Harsh.name()
    };
    let States { grids, cells, most, .. } = states.iter().rfind(is_typical).expect("it is sampled");
    let side = cells.isqrt();
    let typical = format!("{grids} harsh grids of {side}×{side}, no front had more than {most}");
    output.inline("typical", typical);

    let lengths = |seed: usize| Keeper::Pareto.lengths(&square(Family::Steep, SIDE, seed));
    let sizes: Vec<usize> = (0..LARGEST_GRIDS).flat_map(lengths).collect();
    let mean = sizes.iter().sum::<usize>() as f64 / sizes.len() as f64;
    let steep = format!("{LARGEST_GRIDS} grids of {SIDE}×{SIDE}, the mean is {mean:.2}");
    output.inline("steep-mean", steep);
}

pub(super) fn built(output: &mut Output) {
    let hard = [
        ("Lanes(28, 18)", lanes(28, 18, 0)),
        ("Lanes(100, 66)", lanes(100, 66, 0)),
        ("Pooled comb, K = 45", pooled_comb(45)),
        ("Pooled comb, K = 93", pooled_comb(93)),
    ];
    let rows = hard.map(|(name, grid)| {
        let sizes = Keeper::Pareto.lengths(&grid);
        let cell = grid.cells().iter().map(|cell| cell.unsigned_abs() as usize).max();
        let [cell, largest] = [cell, sizes.iter().copied().max()].map(|n| grouped(n.unwrap_or(0)));
        let all = format!("{:.1} million", sizes.iter().sum::<usize>() as f64 / 1e6);
        vec![name.to_owned(), shape(&grid), format!("±{cell}"), largest, all]
    });
    let headings = ["Grid", ">Size", ">Cells within", ">Largest front", ">States in all fronts"];
    output.block("hard-fronts", table(&headings, rows));

    let grid = doubling(9);
    let [kept, needed] = [Keeper::Published, Keeper::Pareto]
        .map(|keeper| keeper.lengths(&grid)[grid.cells().len() - 1]);
    let doubled = format!("{}, the merge ends with {kept} states and the true front", shape(&grid));
    output.inline("doubled", format!("{doubled} with {needed}"));
}
