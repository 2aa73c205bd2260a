//! The solver that reads as few cells as it can.

use crate::cells::Cells;
use crate::chain::{Chain, Outcome};
use crate::kernel::{self, Kernels};
use crate::{AntiDiagonal, Grid, RowsError, Solver, TooLarge, greedy, slices};

/// The solver that tries to settle the answer from a corner, and else solves the whole grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct CornerFirst(AntiDiagonal);

impl CornerFirst {
    /// [`Solver::min_health`] for your own rows, such as a `Vec<Vec<i32>>`. They are read in place.
    pub fn min_health_of<R: AsRef<[i32]> + Sync>(&self, rows: &[R]) -> Result<u64, RowsError> {
        Ok(self.health_in(Cells::of_rows(&slices(rows)?)?)?)
    }

    /// The answer if the bounds meet, and `None` where [`Solver::min_health`] would go on to a full pass.
    pub fn settle(&self, grid: &Grid) -> Option<u64> {
        self.settle_in(Cells::of_grid(grid))
    }

    fn health_in(&self, cells: Cells<'_>) -> Result<u64, TooLarge> {
        self.settle_in(cells).map_or_else(|| self.0.health_in(cells), Ok)
    }

    fn settle_in(&self, cells: Cells<'_>) -> Option<u64> {
        greedy::settle(cells).or_else(|| {
            let short = cells.rows.min(cells.cols);
            let sides = [64, 256, 1024].into_iter().take_while(|side| side * 8 <= short);
            sides.into_iter().find_map(|side| {
                let level = self.0.level();
                let kernels = Kernels { level, sixteen: kernel::native_sixteen(level) };
                match Chain::new(cells, kernels, side)?.outcome() {
                    Outcome::Met(health, _) => Some(health),
                    _ => None,
                }
            })
        })
    }
}

/// Runs on this solver's SIMD level, and leaves the full pass to it.
impl From<AntiDiagonal> for CornerFirst {
    fn from(solver: AntiDiagonal) -> CornerFirst {
        CornerFirst(solver)
    }
}

impl Solver for CornerFirst {
    fn name(&self) -> &'static str {
        "corner-first"
    }

    fn min_health(&self, grid: &Grid) -> Result<u64, TooLarge> {
        self.health_in(Cells::of_grid(grid))
    }
}
