//! The grids that a solution is tried on, in order.

use std::collections::HashMap;
use std::iter;

use dungeon_core::Grid;
use dungeon_harness::{Family, GenerateError};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::gains::{PLACES, Place, mostly_gains};
use crate::report::TestCase;
use crate::settings::Settings;
use crate::test_set::{flat, test_set};

/// Every shape up to this many cells a side is tried.
const MIDDLING: usize = 20;

/// Nearly all cells of a plateau have one small need, which a memo may take for an empty entry.
/// Each of these is its cell, and its last cell.
const PLATEAUS: [(i32, i32); 4] = [(1, 1), (0, -1), (0, -2), (2, 2)];

/// About this many grids of each kind are left in a [`thinned`] plan.
const THINNED: u64 = 70;

/// A grid that is yet to be made.
#[derive(Clone, Copy)]
pub(crate) struct Recipe<'a> {
    pub(crate) kind: &'static str,
    cells: Content<'a>,
    rows: usize,
    cols: usize,
    seed: u64,
    max_cell: u32,
}

#[derive(Clone, Copy)]
enum Content<'a> {
    Given(&'a Grid),
    Of(Family),
    Transposed(Family),
    /// This in every cell but the last, and that in the last.
    Flat(i32, i32),
    /// A few losses, up to this size, among gains.
    Gains(Place, i32),
}

impl Recipe<'_> {
    /// Whether a failure on this grid may stand in for one on `other`. None may for a user's own.
    pub(crate) fn is_like(&self, other: &Recipe<'_>) -> bool {
        let is_random =
            |cells: Content<'_>| matches!(cells, Content::Of(family) if family.is_random());
        is_random(self.cells) == is_random(other.cells) && !matches!(other.cells, Content::Given(_))
    }

    pub(crate) fn make(self) -> Result<TestCase, GenerateError> {
        let Recipe { rows, cols, seed, max_cell, .. } = self;
        let of = |family: Family| family.generate_within(rows, cols, seed, max_cell);
        TestCase::new(match self.cells {
            Content::Given(grid) => grid.clone(),
            Content::Of(family) => of(family)?,
            Content::Transposed(family) => of(family)?.transposed(),
            Content::Flat(cell, last) => flat(rows, cols, cell, last)?,
            Content::Gains(place, loss) => {
                let mut grid = flat(rows, cols, 0, 0)?;
                mostly_gains(&mut grid, place, loss, max_cell, seed);
                grid
            }
        })
    }
}

pub(crate) fn plan<'a>(settings: &'a Settings) -> Vec<Recipe<'a>> {
    use Content::{Flat, Gains, Given, Of, Transposed};
    use Family::{Corridor, Detour, Extreme, Harsh, Ladder, Lanes, Steep, Tiny, Uniform};

    let (side, max_cell) = (settings.max_side.max(1), settings.max_cell);
    let mut seeds = ChaCha8Rng::seed_from_u64(settings.seed);
    let mut recipes: Vec<Recipe<'a>> = Vec::new();
    let mut add =
        |kind: &'static str, (rows, cols): (usize, usize), times: usize, all: &[Content<'a>]| {
            for &cells in all.iter().cycle().take(times * all.len()) {
                let (rows, cols) = (rows.min(side), cols.min(side));
                recipes.push(Recipe { kind, cells, rows, cols, seed: seeds.random(), max_cell });
            }
        };

    let (least, most) =
        (0_i32.saturating_sub_unsigned(max_cell), 0_i32.saturating_add_unsigned(max_cell));
    let extremes =
        [Flat(least, least), Flat(0, 0), Flat(most, most), Of(Extreme), Of(Corridor), Of(Steep)];
    for grid in &settings.grids {
        add("given", (grid.rows(), grid.cols()), 1, &[Given(grid)]);
    }
    for shape in shapes(5) {
        add("small random", shape, 15, &[Of(Tiny), Of(Harsh), Of(Uniform), Of(Extreme)]);
    }
    // One grid of each size comes first, or an exponential solution would crawl through many
    // grids that are just within its reach before it ever timed out.
    for n in 6..=MIDDLING {
        add("middling random", (n, n), 1, &[Of(Harsh)]);
    }
    // These cost little, and find most tables and bounds that are too small.
    for shape in [(1, side), (side, 1), (2, side), (side, 2)] {
        add("extreme", shape, 1, &extremes);
    }
    // Some forward rules err so rarely that it takes thousands of grids to see it.
    for _ in 0..12 {
        for shape in shapes(MIDDLING).filter(|&(rows, cols)| rows.min(cols) >= 6) {
            add("middling random", shape, 1, &[Of(Harsh)]);
        }
    }
    for shape in shapes(MIDDLING).filter(|&(rows, cols)| rows.max(cols) > 5) {
        add("middling random", shape, 1, &[Of(Harsh), Of(Corridor), Of(Tiny), Of(Uniform)]);
    }
    // A corner settles the answer of a large harsh square. On a steep one the far end counts too.
    for n in iter::successors(Some(MIDDLING), |&n| (n < side).then_some(n + n / 3)).skip(1) {
        add("large random", (n, n), 1, &[Of(Steep)]);
    }
    for rungs in (2..=40).chain([60, 100, side.div_ceil(2)]) {
        add("ladders and lanes", (2, 2 * rungs), rungs.min(20), &[Of(Ladder)]);
        add("ladders and lanes", (2 * rungs, 4), 2, &[Of(Lanes)]);
    }
    for n in [7, 10, 13, 19, 25, 31, 40] {
        add("ladders and lanes", (n, n), 8, &[Of(Lanes)]);
    }
    for long in 21..=200 {
        for short in [1, 2 + long % 3] {
            add("long and thin", (short, long), 1, &[Of(Harsh)]);
            add("long and thin", (long, short), 1, &[Of(Harsh)]);
        }
    }
    for shape in [(side / 8 + 1, side), (side, side / 8 + 1), (side, side)] {
        add("extreme", shape, 1, &extremes);
    }
    for shape in [
        (side, side.div_ceil(2)),
        (side.div_ceil(2), side),
        (side.max(2) - 1, side),
        (side, side.max(2) - 1),
    ] {
        add("extreme", shape, 1, &[Of(Steep), Of(Corridor)]);
    }
    for (cell, last) in PLATEAUS.into_iter().filter(|(_, last)| last.abs() <= most) {
        add("plateaus", (40, 40), 1, &[Flat(cell, last)]);
    }
    let gains = |loss: i32| PLACES.map(|it| Gains(it, loss));
    let scales = [1, 2, 10, most].map(gains);
    for shape in shapes(8) {
        add("mostly gains", shape, 1, scales.as_flattened());
    }
    for shape in [(1, side), (side, 1), (3, side), (side, 3), (12, 12), (20, 20), (40, 40)] {
        add("mostly gains", shape, 2, scales.as_flattened());
    }
    add("mostly gains", (side.div_ceil(2), side.div_ceil(2)), 2, &gains(most));
    add("mostly gains", (side, side), 1, &gains(most));
    // A detour goes round one far corner, so its transpose goes round the other.
    for (rows, seed) in [(side.div_ceil(2), seeds.random()), (side, seeds.random())] {
        let recipe = |cells: Content<'a>| Recipe {
            kind: "detours",
            cells,
            rows,
            cols: rows,
            seed,
            max_cell,
        };
        recipes.extend([Of(Detour), Transposed(Detour)].map(recipe));
    }
    for (_, grid) in test_set() {
        let (cells, rows, cols) = (Given(grid), grid.rows(), grid.cols());
        if rows.max(cols) <= side && grid.cells().iter().all(|it| it.unsigned_abs() <= max_cell) {
            recipes.push(Recipe { kind: "test set", cells, rows, cols, seed: 0, max_cell });
        }
    }
    recipes
}

/// A random part of each numerous kind, and all of the rest.
pub(crate) fn thinned<'a>(recipes: &[Recipe<'a>]) -> Vec<Recipe<'a>> {
    let counts: HashMap<&str, usize> = count_kinds(recipes).into_iter().collect();
    let stays = |recipe: &&Recipe<'a>| {
        matches!(recipe.cells, Content::Given(_))
            || recipe.seed % (counts[recipe.kind] as u64) < THINNED
    };
    recipes.iter().filter(stays).copied().collect()
}

/// How many there are of each kind, in the order of their first.
pub(crate) fn count_kinds(recipes: &[Recipe<'_>]) -> Vec<(&'static str, usize)> {
    let mut counts: Vec<(&'static str, usize)> = Vec::new();
    for recipe in recipes {
        match counts.iter_mut().find(|(kind, _)| *kind == recipe.kind) {
            Some((_, count)) => *count += 1,
            None => counts.push((recipe.kind, 1)),
        }
    }
    counts
}

/// Every shape up to `side` × `side`, by rising number of cells.
pub(crate) fn shapes(side: usize) -> impl Iterator<Item = (usize, usize)> {
    let mut shapes: Vec<(usize, usize)> =
        (1..=side).flat_map(|rows| (1..=side).map(move |cols| (rows, cols))).collect();
    shapes.sort_by_key(|(rows, cols)| rows * cols);
    shapes.into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_grid_is_within_the_limits_and_some_reach_them() {
        for (max_side, max_cell) in [(200, 1000), (1, 0), (7, 5), (300, 1 << 31)] {
            let settings = Settings { max_side, max_cell, ..Settings::default() };
            let cases: Vec<_> =
                plan(&settings).into_iter().map(|recipe| recipe.make().unwrap()).collect();
            assert_eq!(
                cases.iter().map(|case| case.grid.rows().max(case.grid.cols())).max(),
                Some(max_side)
            );
            let cells = cases.iter().flat_map(|case| case.grid.cells());
            assert_eq!(cells.map(|cell| cell.unsigned_abs()).max(), Some(max_cell));
            let worst = 1 + u64::from(max_cell) * (2 * max_side as u64 - 1);
            assert!(cases.iter().any(|case| case.expected == worst));
        }
    }
}
