//! The small grids that the lesson draws.

use dungeon_core::Grid;
use dungeon_harness::construct::ladder;

/// The most health that the knight can hold in the capped problem, and what he starts with.
pub(crate) const CAP: i64 = 10;

pub(crate) fn grid<const COLS: usize>(rows: &[[i32; COLS]]) -> Grid {
    Grid::from_rows(rows).expect("it is a rectangle")
}

/// The grids that differ in the last cell, and call for different routes to the cell before it.
pub(crate) fn two_grids() -> [Grid; 2] {
    [ladder(2, 0), ladder(2, 1)]
}

pub(crate) fn leetcode_example() -> Grid {
    grid(&[[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
}

/// The grid whose table the lesson works through.
pub(crate) fn worked_example() -> Grid {
    grid(&[[-2, -3, 3, -5, 1], [-5, -10, 1, -2, -3], [10, 30, -5, 4, -1], [1, -7, 2, -3, 2]])
}

/// A grid on which every route ends in a state of its own.
pub(crate) fn front_example() -> Grid {
    grid(&[[0, -3, 3, 2], [-1, -1, 4, -1], [0, 0, 1, 0]])
}

/// In the capped problem, the best way on from this grid's second cell depends on its `first`.
pub(crate) fn mirror_example(first: i32) -> Grid {
    grid(&[[first, 0, 0, 0], [-1, 2, -1, 0]])
}
