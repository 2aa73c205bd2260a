//! The solver that reads as few cells as it can.

use crate::cells::Cells;
use crate::{AntiDiagonal, Grid, RowsError, Solver, TooLarge, chain, greedy, slices};

/// The solver that tries to settle the answer from two bounds, and else solves the whole grid.
///
/// ```
/// use dungeon_antidiagonal::{CornerFirst, Grid, Solver};
///
/// let mut rows = vec![vec![1; 1000]; 1000];
/// rows[0][0] = -6;
/// assert_eq!(CornerFirst::default().min_health_of(&rows), Ok(7));
/// assert_eq!(CornerFirst::default().settle(&Grid::from_rows(&rows)?), Some(7));
///
/// // Where every route loses all the way, it takes a full pass.
/// let losses = Grid::new(1000, 1000, vec![-1; 1_000_000])?;
/// assert_eq!(CornerFirst::default().settle(&losses), None);
/// assert_eq!(CornerFirst::default().min_health(&losses)?, 2000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # The two bounds
///
/// ```text
///   C C C C . . . . . .      C  the corner
///   C C C C . . . . . .      b  a chain of boxes along the diagonal
///   . . b b b b . . . .      .  never read
///   . . b b b b . . . .
///   . . . . b b b b . .
///   . . . . b b b b . .
///   . . . . . . b b b b
/// ```
///
/// - **From below.** Every route must get out of the corner alive. So the health that this alone takes is
///   at most the answer.
/// - **From above.** Allow only routes that keep to the corner and the chain. They are real routes, so the
///   health that the best of them takes is at least the answer.
///
/// If the two are equal, that is the answer, whatever the other cells hold. If not, the corner doubles.
/// They meet where the best route gains: the knight is then poorest near the start, and rich enough after
/// it to do without the best route. Where it loses, his lowest point lies far away, and no corner sees it.
///
/// It first tries a tiny corner with one greedy route in place of the chain, and from about 640×640 the
/// chain. A few cells, or one box, tell whether a try is worth it, so a hard grid costs little more than
/// with [`AntiDiagonal`]. That solver makes the full pass, and only that pass uses
/// [threads](crate#threads).
///
/// To keep its speed in `cargo run` and `cargo test`, see [debug builds](crate#debug-builds).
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
        if cells.rows.min(cells.cols) <= greedy::CORNER {
            return None;
        }
        greedy::settle(cells).or_else(|| chain::settle(cells, self.0.level()))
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
