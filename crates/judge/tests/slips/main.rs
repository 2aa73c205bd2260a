//! The test set against slips that nobody picked: every change of one word in a right solver.

mod line;
mod solver;

use std::sync::LazyLock;

use dungeon_core::{Grid, Solver};
use dungeon_judge::test_set;
use dungeon_rolling::Rolling;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::line::{Line, slips};
use crate::solver::Part;

fn answered(grid: Grid) -> (Grid, i64) {
    let answer = Rolling.min_health(&grid).unwrap() as i64;
    (grid, answer)
}

/// Many changes do no harm. One is really wrong if it fails on any of these, which owe nothing to
/// the test set: small random grids, and the worst grid of each extreme shape.
static WITNESSES: LazyLock<Vec<(Grid, i64)>> = LazyLock::new(|| {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut grids = Vec::new();
    for most in [1, 2, 4, 10, 1000].repeat(1000) {
        let (rows, cols) = (rng.random_range(1..=4), rng.random_range(1..=4));
        let cells = (0..rows * cols).map(|_| rng.random_range(-most..=most)).collect();
        grids.push(Grid::new(rows, cols, cells).unwrap());
    }
    for rows in [1, 2, 3, 200] {
        for cols in [1, 2, 3, 200] {
            grids.push(Grid::new(rows, cols, vec![-1000; rows * cols]).unwrap());
        }
    }
    grids.into_iter().map(answered).collect()
});

/// Returns how many wrong solvers that makes.
fn assert_every_slip_is_caught(part: Part) -> usize {
    let set: Vec<_> = test_set().iter().map(|(_, grid)| answered(grid.clone())).collect();
    let (names, wordings) = part.wordings();
    let fails = |text: &str, cases: &[(Grid, i64)]| {
        let line = Line::parse(text, names);
        cases.iter().any(|(grid, answer)| part.answer(&line, grid) != *answer)
    };
    for right in &wordings {
        assert!(!fails(right, &WITNESSES) && !fails(right, &set), "{right} is not right");
    }
    let changed: Vec<_> = wordings.iter().flat_map(|right| slips(right, names)).collect();
    let wrong: Vec<_> = changed.iter().filter(|slip| fails(slip, &WITNESSES)).collect();
    assert!(2 * wrong.len() > changed.len());
    let missed: Vec<_> = wrong.iter().filter(|slip| !fails(slip, &set)).collect();
    assert!(missed.is_empty(), "{part:?}: the set passes {} slips: {missed:#?}", missed.len());
    wrong.len()
}

#[test]
fn over_2000_wrong_solvers_are_made_and_all_are_caught() {
    use Part::*;
    let edges = [LastCell, LastRow, OnlyRow, LastColumn, OnlyColumn];
    let parts = edges.into_iter().chain([Inside, RowShortcut, ColumnShortcut, Bound]);
    let wrong: usize = parts.map(assert_every_slip_is_caught).sum();
    assert!(wrong > 2000, "the manual says over 2,000, and there are {wrong}");
}

/// A memo that takes such a need for "empty" tries every route.
#[test]
fn nearly_every_cell_of_some_large_grid_has_the_same_small_need() {
    for need in [1, 2] {
        let is_plateau = |grid: &Grid| {
            let from =
                |row: usize| Grid::from_rows(&grid.iter_rows().skip(row).collect::<Vec<_>>());
            let is_flat = grid.cells().iter().filter(|&&cell| cell != grid.cell(0, 0)).count() <= 1;
            let needs = |row: usize| Rolling.min_health(&from(row).unwrap()) == Ok(need);
            grid.rows().min(grid.cols()) >= 50 && is_flat && (0..grid.rows()).all(needs)
        };
        assert!(test_set().iter().any(|(_, grid)| is_plateau(grid)), "{need}");
    }
}
