//! The experiments on seeded grids. Their records are written to `reports/data` for readers, and
//! never read back.

use dungeon_core::{Grid, Solver};
use dungeon_harness::Family;
use dungeon_harness::construct::doubling;
use dungeon_mistakes::Mistake;
use dungeon_pareto::State;
use dungeon_table::Table;
use rayon::prelude::*;
use serde::Serialize;

use super::keeper::{Keeper, state_rules};

/// The most rows or columns that LeetCode allows.
pub(crate) const SIDE: usize = 200;

/// The families are compared on so many grids of this side.
pub(crate) const TESTED_GRIDS: usize = 4000;
pub(crate) const TESTED_SIDE: usize = 50;

/// The kinds of random test: a family, a side and a number of grids.
const SAMPLES: [(Family, usize, usize); 4] = [
    (Family::Uniform, 5, 100_000),
    (Family::Uniform, TESTED_SIDE, TESTED_GRIDS),
    (Family::Harsh, TESTED_SIDE, TESTED_GRIDS),
    (Family::Steep, TESTED_SIDE, TESTED_GRIDS),
];

/// How many random grids of a size have their lists counted.
pub(crate) const TYPICAL_GRIDS: usize = 51;

/// How many random grids of the largest size stand behind a claim about them.
pub(crate) const LARGEST_GRIDS: usize = 12;

/// What the records call the doubling grids, which are no [`Family`].
pub(crate) const DOUBLING: &str = "doubling";

/// How often a mistake was wrong on seeded square grids.
#[derive(Serialize)]
pub(crate) struct Rate {
    pub(crate) mistake: &'static str,
    pub(crate) family: &'static str,
    pub(crate) side: usize,
    pub(crate) grids: usize,
    pub(crate) wrong: usize,
}

impl Rate {
    /// The record of this rule on the grids of this family that have [`TESTED_SIDE`].
    pub(crate) fn of<'a>(rates: &'a [Rate], rule: &Mistake, family: Family) -> &'a Rate {
        let wanted = (rule.name(), family.name(), TESTED_SIDE);
        let found = rates.iter().find(|rate| (rate.mistake, rate.family, rate.side) == wanted);
        found.expect("it was sampled")
    }
}

/// The longest list of states that a method kept at any cell of a grid.
#[derive(Serialize)]
pub(crate) struct States {
    pub(crate) method: &'static str,
    pub(crate) family: &'static str,
    pub(crate) cells: usize,
    pub(crate) grids: usize,
    pub(crate) least: usize,
    pub(crate) median: usize,
    pub(crate) most: usize,
}

pub(crate) fn square(family: Family, side: usize, seed: usize) -> Grid {
    family.generate(side, side, seed as u64).expect("the grid is small")
}

/// How often each rule that carries states is wrong, in each kind of random test.
pub(crate) fn rates() -> Vec<Rate> {
    let rules: Vec<&Mistake> = state_rules().collect();
    let verdicts = SAMPLES.map(|(family, side, grids)| {
        let are_wrong = |seed: usize| {
            let grid = square(family, side, seed);
            let right = Table.min_health(&grid);
            rules.iter().map(|rule| rule.min_health(&grid) != right).collect()
        };
        (0..grids).into_par_iter().map(are_wrong).collect::<Vec<Vec<bool>>>()
    });
    let mut records: Vec<Rate> = Vec::new();
    for (index, rule) in rules.iter().enumerate() {
        records.extend(SAMPLES.iter().zip(&verdicts).map(|(&(family, side, grids), verdicts)| {
            let wrong = verdicts.iter().filter(|are_wrong| are_wrong[index]).count();
            Rate { mistake: rule.name(), family: family.name(), side, grids, wrong }
        }));
    }
    records
}

/// On how many grids the answer changes when the half beyond the antidiagonal is set to zero.
pub(crate) fn far_half_changes(family: Family) -> usize {
    let changes = |seed: &usize| {
        let mut grid = square(family, SIDE, *seed);
        let before = Table.min_health(&grid);
        for (index, cell) in grid.cells_mut().iter_mut().enumerate() {
            *cell *= i32::from(index / SIDE + index % SIDE < SIDE);
        }
        Table.min_health(&grid) != before
    };
    (0..LARGEST_GRIDS).filter(changes).count()
}

/// The states kept with no pruning, by the published merge and by the repaired one.
pub(crate) fn states() -> Vec<States> {
    let typical = [2, 4, 6, 8, 10, 20, 50, 100, SIDE].map(|side| {
        let grids = (0..TYPICAL_GRIDS).map(|seed| square(Family::Harsh, side, seed));
        (Family::Harsh.name(), grids.collect())
    });
    let doubled = [1, 2, 3, 4, 5, 7, 9, 12, 15].map(|k| (DOUBLING, vec![doubling(k)]));

    let mut records: Vec<States> = Vec::new();
    for keeper in Keeper::ALL {
        for growing in [&typical, &doubled] {
            records.extend(growing.iter().map_while(|(name, grids)| record(keeper, name, grids)));
        }
    }
    records
}

/// The longest lists on grids of one shape, unless the method declines one.
fn record(keeper: Keeper, family: &'static str, grids: &[Grid]) -> Option<States> {
    let longest = |grid: &Grid| keeper.each(grid, <[State]>::len).ok()?.into_iter().max();
    let mut longest: Vec<usize> = grids.par_iter().map(longest).collect::<Option<_>>()?;
    longest.sort_unstable();
    Some(States {
        method: keeper.name(),
        family,
        cells: grids[0].cells().len(),
        grids: grids.len(),
        least: longest[0],
        median: longest[grids.len() / 2],
        most: longest[grids.len() - 1],
    })
}
