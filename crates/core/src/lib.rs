//! The Dungeon Game (LeetCode 174), and what every solver of it shares.
//!
//! A knight enters a [`Grid`] at the top left and walks right or down to the bottom right. Each
//! cell on his [`Route`], the first and last included, is added to his health, which must never
//! fall below 1. A [`Solver`] finds the least starting health that lets him through.
//!
//! ```
//! use dungeon_core::Grid;
//!
//! let grid = Grid::from_rows(&[[-2, -3, 3], [-5, -10, 1]])?;
//! assert_eq!((grid.rows(), grid.cols(), grid.cell(1, 0)), (2, 3, -5));
//! assert_eq!(grid.to_string(), "[[-2,-3,3],[-5,-10,1]]");
//! # Ok::<(), dungeon_core::GridError>(())
//! ```

mod grid;
mod route;
mod solver;

pub use grid::{Grid, GridError};
pub use route::{Route, Step};
pub use solver::{Solver, TooLarge, try_reserve, try_vec};
