//! The cross-validation: every registered solver answers the same grids, the certificate judges each
//! answer, and the counts are printed as a table.

mod grids;
mod tally;

use std::collections::HashSet;
use std::io::{self, Write};

use dungeon_antidiagonal::{AntiDiagonal, CornerFirst};
use dungeon_core::{Grid, Solver, TooLarge};
use dungeon_exhaustive::Exhaustive;
use dungeon_harness::{Family, certificate, cross_check, solvers};
use dungeon_rolling::Rolling;
use dungeon_table::Table;
use rayon::prelude::*;

use crate::grids::small_grids;
use crate::tally::{Tally, table, tally};

/// Every grid with cells within ±2 that has up to 8 cells or is 3×3.
fn all_small() -> impl ParallelIterator<Item = Grid> {
    let shapes = (1..=8).flat_map(|rows| (1..=8 / rows).map(move |cols| (rows, cols)));
    let shapes: Vec<_> = shapes.chain([(3, 3)]).collect();
    shapes.into_par_iter().flat_map(|(rows, cols)| small_grids(rows, cols, 2, 0))
}

/// These families in every shape up to 70×70, and at LeetCode's largest.
fn families(families: &[Family]) -> impl ParallelIterator<Item = Grid> {
    let shapes = (1..=70).flat_map(|rows| (1..=70).map(move |cols| (rows, cols)));
    let shapes: Vec<_> = shapes.chain([(199, 200), (200, 199), (200, 200)]).collect();
    let of_shape = move |(rows, cols)| {
        let seed = (1000 * rows + cols) as u64;
        families.iter().map(move |family| family.generate(rows, cols, seed).unwrap())
    };
    shapes.into_par_iter().flat_map_iter(of_shape)
}

/// Grids of over a million cells, which reach the threads. On these families the far end counts.
fn large(families: &[Family]) -> impl ParallelIterator<Item = Grid> {
    let shapes = [(1500, 1400), (1024, 1024), (70, 40_000), (20_000, 90)];
    let of_family = move |family: &Family| shapes.map(|shape| (*family, shape));
    let cases = families.par_iter().flat_map(of_family);
    cases.map(|(family, (rows, cols))| family.generate(rows, cols, 1).unwrap())
}

#[test]
fn every_solver_is_right_on_every_grid_that_it_accepts() {
    let solvers: Vec<_> = solvers().iter().map(|entry| entry.solver()).collect();
    let random: Vec<_> = Family::ALL.iter().copied().filter(|family| family.is_random()).collect();
    let kinds = [
        ("all small grids", tally(&solvers, all_small())),
        ("families", tally(&solvers, families(Family::ALL))),
        ("large", tally(&solvers, large(&random))),
    ];
    // Unlike `eprint!`, this is not captured, so it shows when the test passes too.
    io::stderr().write_all(table(&solvers, &kinds).as_bytes()).unwrap();

    for (_, tallies) in &kinds {
        for (&solver, Tally { failed_on, .. }) in solvers.iter().zip(tallies) {
            if let Some(grid) = failed_on {
                // This shrinks the grid, if the failure repeats.
                if let Err(wrong) = cross_check([solver], grid) {
                    panic!("{wrong}");
                }
                panic!("{} failed once on a {}x{} grid", solver.name(), grid.rows(), grid.cols());
            }
        }
    }
    assert!(kinds[0].1.iter().all(|tally| tally.checked == 3_742_805), "a small grid was declined");
}

#[test]
fn both_routes_replay_to_the_answer_and_the_callers_own_rows_give_the_same() {
    let kinds = [Family::Steep, Family::Corridor, Family::Tiny, Family::Extreme, Family::Detour];
    families(Family::ALL).chain(large(&kinds)).for_each(|grid| {
        let (solver, shape) = (AntiDiagonal::default(), (grid.rows(), grid.cols()));
        let route = solver.route(&grid).unwrap();
        let health = certificate::replay(&grid, &route).unwrap();
        assert!(certificate::certifies(&grid, health), "{shape:?}");
        assert!(route == Table.needs(&grid).unwrap().route().unwrap(), "{shape:?}");

        let rows: Vec<Vec<i32>> = grid.iter_rows().map(<[i32]>::to_vec).collect();
        assert!(solver.route_of(&rows).unwrap() == route, "{shape:?}");
        assert_eq!(solver.min_health_of(&rows), Ok(health), "{shape:?}");
        assert_eq!(CornerFirst::default().min_health_of(&rows), Ok(health), "{shape:?}");
    });
}

/// A solver with a flaw that a test gives it.
struct Flawed<F>(F);

impl<F: Fn(&Grid) -> Result<u64, TooLarge> + Sync> Solver for Flawed<F> {
    fn name(&self) -> &'static str {
        "flawed"
    }

    fn min_health(&self, grid: &Grid) -> Result<u64, TooLarge> {
        self.0(grid)
    }
}

fn wrong_only_on(shape: (usize, usize)) -> impl Solver {
    Flawed(move |grid: &Grid| {
        Ok(Rolling.min_health(grid)? + u64::from((grid.rows(), grid.cols()) == shape))
    })
}

#[test]
fn a_solver_that_is_wrong_on_one_shape_alone_is_caught_whatever_the_shape() {
    let if_caught = |grid: Grid| {
        let shape = (grid.rows(), grid.cols());
        let tallies = tally(&[&Exhaustive, &wrong_only_on(shape)], rayon::iter::once(grid));
        (tallies[1].wrong == 1).then_some(shape)
    };
    let caught: HashSet<_> = families(&[Family::Tiny]).filter_map(if_caught).collect();
    assert_eq!(caught.iter().filter(|(rows, cols)| *rows.max(cols) <= 70).count(), 70 * 70);
}

#[test]
fn a_long_shrunk_grid_is_printed_with_its_size_and_a_row_to_a_line() {
    let grid = Family::Tiny.generate(3, 14, 0).unwrap();
    let wrong = cross_check([&wrong_only_on((3, 14)) as &dyn Solver], &grid).unwrap_err();
    let row = "[0,0,0,0,0,0,0,0,0,0,0,0,0,0]";
    let shown = format!("this 3x14 grid:\n[{row},\n {row},\n {row}]");
    assert_eq!(wrong.to_string(), format!("flawed answers 2, but the answer is 1, on {shown}"));
}

#[test]
fn a_solver_that_is_wrong_only_in_the_far_half_is_caught_on_every_large_steep_grid() {
    let short_sighted = Flawed(|grid: &Grid| {
        let mut seen = grid.clone();
        seen.cells_mut()[grid.cells().len() / 2..].iter_mut().for_each(|cell| *cell += 1);
        Rolling.min_health(&seen)
    });
    let tallies = tally(&[&Rolling, &short_sighted], large(&[Family::Steep]));
    let counts: Vec<_> = tallies.iter().map(|tally| (tally.checked, tally.wrong)).collect();
    assert_eq!(counts, [(4, 0), (4, 4)]);
}

#[test]
fn a_solver_that_panics_is_counted_and_gets_a_shrunk_grid() {
    let hasty = Flawed(|grid: &Grid| {
        grid.cells().iter().fold(0, |sum: i32, &cell| sum.strict_add(cell));
        Rolling.min_health(grid)
    });
    let grids = [Family::Extreme, Family::Tiny].map(|own| own.generate(30, 30, 0).unwrap());
    let tally = tally(&[&hasty], grids.into_par_iter()).remove(0);
    assert_eq!((tally.checked, tally.panicked, tally.wrong), (1, 1, 0));

    let wrong = cross_check([&hasty as &dyn Solver], &tally.failed_on.unwrap()).unwrap_err();
    assert_eq!(wrong.grid.cells().len(), 2);
    let start = format!("flawed panics (attempt to add with overflow, at {}:", file!());
    assert!(wrong.to_string().starts_with(&start), "{wrong}");
}
