//! Goes backward through many cells at once: in SIMD lanes, and in tiles on threads.
//!
//! A cell's *need* is the least health with which the knight can enter it and finish. It depends only
//! on the neighbours below and to the right, so the cells of an anti-diagonal do not depend on each
//! other. Time is O(mn) and extra space O(m + n).
//!
//! ```
//! use dungeon_antidiagonal::{AntiDiagonal, Grid, Solver};
//!
//! let grid = Grid::from_rows(&[[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(AntiDiagonal::default().min_health(&grid)?, 7);
//! assert_eq!(AntiDiagonal::default().route(&grid)?.to_string(), "RRDD");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Rows of your own, such as a `Vec<Vec<i32>>`, need no [`Grid`]: [`AntiDiagonal::min_health_of`] and
//! [`AntiDiagonal::route_of`] read them in place.
//!
//! [`AntiDiagonal`] does the same work on every grid. [`CornerFirst`] gives the same answers, and skips most
//! of a large grid whose best route gains.
//!
//! # Debug builds
//!
//! Unoptimised, a full pass is slower than a plain loop. These lines in your workspace's root `Cargo.toml`
//! give both solvers their speed in `cargo run` and `cargo test`. Without the last, a full pass takes about
//! three times as long.
//!
//! ```toml
//! [profile.dev.package.dungeon-antidiagonal]
//! opt-level = 3
//! debug-assertions = false
//! ```
//!
//! # Threads
//!
//! Threads come from the current rayon pool, so `RAYON_NUM_THREADS` and `ThreadPool::install`
//! govern them. A grid of under 2²⁰ cells does not touch rayon.
//!
//! # The plain wavefront
//!
//! This is the whole idea. Nothing in the inner loop reads what that loop writes, so its cells could
//! all be solved at once. It works on *debts*, which are needs less 1.
//!
//! ```
//! let cells = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]];
//! let (rows, cols) = (3, 3);
//! // The debts on the last anti-diagonal, by row. The only way out is right of the last cell.
//! let mut last = [i64::MAX; 4];
//! last[rows - 1] = 0;
//! for diagonal in (0..rows + cols - 1).rev() {
//!     let mut next = [i64::MAX; 4];
//!     for row in (0..rows).filter(|&row| row <= diagonal && diagonal < row + cols) {
//!         let (right, down, cell) = (last[row], last[row + 1], cells[row][diagonal - row]);
//!         next[row] = right.min(down).max(cell) - cell;
//!     }
//!     last = next;
//! }
//! assert_eq!(last[0] + 1, 7);
//! ```
//!
//! | Term | Meaning |
//! | --- | --- |
//! | debt | A cell's need less 1, so that its floor is 0 |
//! | lane | One place in a SIMD vector. It solves one row. AVX-512 has sixteen, and other levels eight |
//! | strip | The rows that the lanes solve together |
//! | block | Four neighbouring cells of a row |
//! | tile | A rectangle of whole strips and blocks |
//! | band | A column of tiles |
//!
//! # Making it fast
//!
//! 1. **Lanes** (`block.rs`). Each cell of a whole diagonal lies in a different cache line. So the
//!    wavefront is only a strip high: one vector, which sweeps left. Each step must wait for the one
//!    before, however many lanes it has, so twice the lanes cost less than twice the time.
//! 2. **Blocks** (`transpose.rs`). A vector needs one cell from each row, but memory holds the cells
//!    row by row. So each lane loads whole blocks, and shuffles turn those into vectors.
//! 3. **A leaning wavefront** (`block.rs`). Each row needs results from the row below, and passing them
//!    between lanes is slow. So each row runs a block behind the one below, and they are ready in time.
//! 4. **32-bit debts** (`block.rs`). They take half the registers of 64-bit ones. If one overflows,
//!    the solver starts again in 64 bits, with eight lanes.
//! 5. **No pause between strips** (`strip.rs`). A lane that ends its row starts its next at once.
//! 6. **Prefetching** (`near.rs`, `prefetch.rs`). On a large grid, cells are asked for early.
//! 7. **Threads** (`tiles.rs`, `threads.rs`). Tiles form a wavefront too, with a band for each thread:
//!
//!    ```text
//!    ┌─────┬─────┬─────┐
//!    │  5  │  4  │  3  │    tiles, numbered by
//!    ├─────┼─────┼─────┤    when they can start
//!    │  4  │  3  │  2  │
//!    ├─────┼─────┼─────┤
//!    │  3  │  2  │  1  │
//!    └─────┴─────┴─────┘
//!    ```
//!
//! Tiny and thin grids cannot fill the lanes, and take a scalar loop (`scalar.rs`).

mod block;
mod cells;
mod chain;
mod corner;
mod debt;
mod greedy;
mod kernel;
mod level;
#[doc(hidden)]
pub mod limits;
mod near;
mod padded;
mod plan;
mod prefetch;
mod route;
mod scalar;
mod strip;
mod threads;
mod tiles;
mod transpose;
mod unroll;

use dungeon_core::try_reserve;
pub use dungeon_core::{Grid, GridError, Route, Solver, TooLarge};
use fearless_simd::{Level, dispatch};

use crate::cells::{Cells, Layout};
pub use crate::corner::CornerFirst;
use crate::kernel::{Kernel, Kernels};
#[doc(hidden)]
pub use crate::level::prefetch;
use crate::limits::{MIN_CELLS, MIN_SHAPE_FOR_16_LANES, MIN_SIDE_FOR_64_BITS, MIN_SIDE_FOR_BOTH};
use crate::plan::Plan;
#[doc(hidden)]
pub use crate::plan::gain_bound;
use crate::tiles::Job;

const FITS: &str = "every debt of a Grid fits in 64 bits";

/// The solver that runs anti-diagonals in SIMD lanes and on threads.
///
/// The default uses the best SIMD level that the CPU has, and fits its lanes and tiles to the grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct AntiDiagonal {
    level: Option<Level>,
    /// What `with_lanes` asked for: a kernel of sixteen lanes for any level, or none.
    sixteen: Option<Option<Kernel<i32>>>,
    tile: Option<(usize, usize)>,
}

/// Why the caller's rows got no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowsError {
    /// They are ragged or empty.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// The solver declined them.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

impl AntiDiagonal {
    /// [`Solver::min_health`] for your own rows, such as a `Vec<Vec<i32>>`. They are read in place:
    /// copying them into a [`Grid`] takes longer than solving them.
    ///
    /// ```
    /// use dungeon_antidiagonal::AntiDiagonal;
    ///
    /// let rows = vec![vec![-2, -3, 3], vec![-5, -10, 1], vec![10, 30, -5]];
    /// assert_eq!(AntiDiagonal::default().min_health_of(&rows), Ok(7));
    ///
    /// let ragged = AntiDiagonal::default().min_health_of(&[vec![1, 2], vec![3]]);
    /// assert_eq!(ragged.unwrap_err().to_string(), "row 2 differs in length from row 1");
    /// ```
    pub fn min_health_of<R: AsRef<[i32]> + Sync>(&self, rows: &[R]) -> Result<u64, RowsError> {
        Ok(self.health_in(Cells::of_rows(&slices(rows)?)?)?)
    }

    /// A route that survives on the least health. It steps to the smaller need, and right on a tie.
    ///
    /// It saves the debts on the borders of the tiles, about a hundredth of a large grid's memory,
    /// and solves the tiles on the route again.
    pub fn route(&self, grid: &Grid) -> Result<Route, TooLarge> {
        self.route_in(Cells::of_grid(grid))
    }

    /// [`route`](Self::route) for your own rows, which are read in place.
    pub fn route_of<R: AsRef<[i32]> + Sync>(&self, rows: &[R]) -> Result<Route, RowsError> {
        Ok(self.route_in(Cells::of_rows(&slices(rows)?)?)?)
    }

    /// One solver for each SIMD level that this CPU has, the best first.
    pub fn at_each_simd_level() -> Vec<AntiDiagonal> {
        let at = |level: Level| AntiDiagonal { level: Some(level), ..AntiDiagonal::default() };
        level::available().map(at).collect()
    }

    /// The name of the SIMD level in use, such as `AVX2`.
    pub fn simd_level(&self) -> &'static str {
        level::name(self.level())
    }

    /// Uses sixteen lanes if asked for more than eight, and otherwise eight, whatever the level.
    ///
    /// This is for tests and measurements. 64-bit debts, and tiles of up to 60 columns, keep eight.
    /// Below AVX-512, sixteen lanes run in the instructions that every CPU of its kind has.
    #[inline]
    #[must_use]
    pub fn with_lanes(self, lanes: usize) -> AntiDiagonal {
        AntiDiagonal { sixteen: Some((lanes > 8).then(kernel::portable_sixteen)), ..self }
    }

    /// Uses lanes, threads and tiles of this size on every grid, even where they do not pay.
    ///
    /// This is for tests and measurements. The size is rounded up to one that the lanes can take.
    #[must_use]
    pub fn with_tiles(self, rows: usize, cols: usize) -> AntiDiagonal {
        AntiDiagonal { tile: Some((rows, cols)), ..self }
    }

    fn level(&self) -> Level {
        self.level.or_else(|| level::available().next()).expect("every CPU has a level")
    }

    #[inline(always)]
    fn job<'a>(&self, cells: Cells<'a>, saves_borders: bool) -> Result<Job<'a>, TooLarge> {
        let (level, (rows, cols)) = (self.level(), MIN_SHAPE_FOR_16_LANES);
        let is_small = cells.rows < rows || cells.cols < cols;
        let native = kernel::native_sixteen(level);
        let sixteen = match self.sixteen {
            None => native.filter(|_| !is_small),
            Some(asked) => asked.map(|portable| native.unwrap_or(portable)),
        };
        let (shape, lanes) = ((cells.rows, cells.cols), if sixteen.is_some() { 16 } else { 8 });
        let plan = Plan::new(shape, lanes, threads::available, self.tile, saves_borders);
        Job::new(cells, plan, Kernels { level, sixteen })
    }

    #[inline(always)]
    fn health_in(&self, cells: Cells<'_>) -> Result<u64, TooLarge> {
        if self.tile.is_none() {
            if let Some(health) = scalar::solve_if_thin(cells) {
                return Ok(health);
            } else if cells.count() < MIN_CELLS {
                return scalar::solve(cells);
            }
        }
        self.health_in_lanes(cells)
    }

    fn health_in_lanes(&self, cells: Cells<'_>) -> Result<u64, TooLarge> {
        let mut try_32_bits = true;
        if self.tile.is_none() {
            let side = cells.rows.min(cells.cols);
            try_32_bits = side >= MIN_SIDE_FOR_BOTH || self.cannot_overflow(cells);
            if !try_32_bits && side < MIN_SIDE_FOR_64_BITS {
                return scalar::solve(cells);
            }
        }
        let job = self.job(cells, false)?;
        if try_32_bits && let Some(health) = job.health::<i32>()? {
            return Ok(health);
        }
        Ok(job.health::<i64>()?.expect(FITS))
    }

    fn route_in(&self, cells: Cells<'_>) -> Result<Route, TooLarge> {
        let job = self.job(cells, true)?;
        match job.solve::<i32>()? {
            Some(bands) => route::follow(&job, &bands),
            None => route::follow(&job, &job.solve::<i64>()?.expect(FITS)),
        }
    }

    /// Whether the grid's worst loss, at every step of a route, would still fit in 32 bits.
    fn cannot_overflow(&self, cells: Cells<'_>) -> bool {
        /// The cells that are looked at in one step. The first step that finds too large a loss is the last.
        const SCANNED: usize = 4096;
        let (level, least) = (self.level(), -(i32::MAX / (cells.rows + cells.cols - 1) as i32));
        let fits = |cells: &[i32]| {
            dispatch!(level, _ => cells.iter().fold(0, |low: i32, &cell| low.min(cell))) >= least
        };
        match cells.layout {
            Layout::Joined(all) => all.chunks(SCANNED).all(fits),
            Layout::Apart(rows) => rows.iter().flat_map(|row| row.chunks(SCANNED)).all(fits),
        }
    }
}

impl Solver for AntiDiagonal {
    fn name(&self) -> &'static str {
        "antidiagonal"
    }

    fn min_health(&self, grid: &Grid) -> Result<u64, TooLarge> {
        self.health_in(Cells::of_grid(grid))
    }
}

/// Where each row is. With this one type for all callers' rows, the kernel is compiled once.
fn slices<R: AsRef<[i32]>>(rows: &[R]) -> Result<Vec<&[i32]>, TooLarge> {
    let mut slices: Vec<&[i32]> = Vec::new();
    try_reserve(&mut slices, rows.len())?;
    slices.extend(rows.iter().map(AsRef::as_ref));
    Ok(slices)
}
