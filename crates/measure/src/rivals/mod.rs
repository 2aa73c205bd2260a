//! Right methods that are not among the five solvers.
//!
//! Each is as fast as its advocate would make it. So most work in 32 bits, and are timed only on grids
//! that [`fits_32_bits`] accepts.

mod best_first;
mod bisection;
mod top_down;

use dungeon_antidiagonal::CornerFirst;
use dungeon_core::{Grid, Solver};

/// Every rival. One that is added here is cross-checked, timed and charted.
///
/// `scripts/new-solver` refuses any name that is quoted in this file.
pub static RIVALS: &[Rival] = &[
    Rival { name: "top-down", is_exact: false, solve: |grid| widen(top_down::min_health(grid)) },
    Rival { name: "bisection", is_exact: false, solve: |grid| widen(bisection::min_health(grid)) },
    Rival {
        name: "best-first",
        is_exact: false,
        solve: |grid| widen(best_first::min_health(grid)),
    },
    Rival {
        name: "corner-first",
        is_exact: true,
        solve: |grid| CornerFirst::default().min_health(grid).ok(),
    },
];

/// The longest route of a grid that [`fits_32_bits`].
const MOST_STEPS: usize = 1 << 20;

/// Room for a recursion to make a call for each of those steps.
pub(crate) const STACK_BYTES: usize = 256 * MOST_STEPS;

/// A way to find the answer that is timed beside the solvers.
pub struct Rival {
    /// Its name in the records and the reports.
    pub name: &'static str,
    /// Whether it is right for all 32-bit cells.
    pub(crate) is_exact: bool,
    /// Its answer, unless it declines.
    pub(crate) solve: fn(&Grid) -> Option<u64>,
}

/// Names are unique.
impl PartialEq for Rival {
    fn eq(&self, other: &Rival) -> bool {
        self.name == other.name
    }
}

fn widen(health: i32) -> Option<u64> {
    Some(health as u64)
}

/// Whether the sum of every route is sure to stay within ±2³⁰.
pub(crate) fn fits_32_bits(grid: &Grid) -> bool {
    let largest = grid.cells().iter().fold(0, |most: u32, cell| most.max(cell.unsigned_abs()));
    let steps = grid.rows() + grid.cols();
    steps <= MOST_STEPS && u64::from(largest) * steps as u64 <= 1 << 30
}

#[cfg(test)]
mod tests {
    use std::fs;

    use dungeon_harness::{Family, certificate};

    use super::*;

    fn check(grid: &Grid) {
        for rival in RIVALS.iter().filter(|rival| rival.is_exact || fits_32_bits(grid)) {
            let health = (rival.solve)(grid).unwrap();
            assert!(certificate::certifies(grid, health), "{} on {grid}", rival.name);
        }
    }

    #[test]
    fn the_rivals_are_right_on_all_small_grids() {
        for (rows, cols) in [(1, 6), (6, 1), (2, 3), (3, 2), (2, 4), (4, 2)] {
            let cells = (rows * cols) as u32;
            for code in 0..5i32.pow(cells) {
                let cells = (0..cells).map(|digit| code / 5i32.pow(digit) % 5 - 2);
                check(&Grid::new(rows, cols, cells.collect()).unwrap());
            }
        }
    }

    #[test]
    fn the_rivals_are_right_on_every_family_with_cells_of_every_size() {
        let sides = [1, 2, 3, 5, 8, 12, 13, 14, 31, 32, 33, 70];
        for (rows, cols) in sides.into_iter().flat_map(|rows| sides.map(|cols| (rows, cols))) {
            for family in Family::ALL {
                for (seed, most) in (0..12).zip([3, 1000, 1 << 22, 1 << 31].into_iter().cycle()) {
                    check(&family.generate_within(rows, cols, seed, most).unwrap());
                }
            }
        }
    }

    #[test]
    fn the_longest_route_that_is_accepted_fits_on_the_stack() {
        let grid = Grid::new(1, MOST_STEPS - 1, vec![-1024; MOST_STEPS - 1]).unwrap();
        assert!(fits_32_bits(&grid));
        crate::pool(1).unwrap().install(|| check(&grid));
    }

    #[test]
    fn every_file_here_is_a_listed_rival() {
        for entry in fs::read_dir(crate::files::root().join(file!()).with_file_name("")).unwrap() {
            let file = entry.unwrap().file_name().into_string().unwrap();
            let Some(name) = file.strip_suffix(".rs").filter(|name| *name != "mod") else {
                continue;
            };
            assert!(
                RIVALS.iter().any(|rival| rival.name == name.replace('_', "-")),
                "{file} is never timed: add it to RIVALS in {}, under its file's name",
                file!()
            );
        }
    }
}
