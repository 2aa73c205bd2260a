//! The recurrence, on one block of cells in each lane.
//!
//! Each lane runs one block behind the lane below it, so the debts under its block are those that
//! the lane below has just finished. With three lanes, and cells numbered by the step
//! that solves them:
//!
//! ```text
//!              ◄── the strip moves left
//!   lane 0    .  .  .  .    .  .  .  .   12 11 10  9     the cells of step 12 are one vector;
//!   lane 1    .  .  .  .   12 11 10  9    8  7  6  5     `right` is that of step 11;
//!   lane 2   12 11 10  9    8  7  6  5    4  3  2  1     `down` is that of step 8, slid up a lane,
//!            ───────────────────────────────────────     with a debt from `below` in the last lane
//!                            below
//! ```
//!
//! # Why 32 bits are exact
//!
//! `max(x, cell) - cell` lies in `0..2³²` for any `i32` cell and any `x` in `0..2³¹`. So the first
//! debt that is too large for an `i32` comes out negative, and if none does, all are exact.
//! Saturating would not do: a later gain pulls a saturated debt back into range, wrong.
//!
//! A negative debt makes `min(right, down)` negative in the cell to its left and in the cell above
//! it. So the lanes look at that minimum in every other column, and miss only the tile's top row,
//! which `solve_tile` checks when the tile is done.

use std::cell::Cell;

use fearless_simd::{Simd, prelude::*};

use crate::level::stores_tops_singly;
use crate::transpose::{BLOCK_COLS, Four, InLanes};

/// What the lanes carry from one block to the next.
pub(crate) struct Lanes<S: Simd, T: InLanes<LANES>, const LANES: usize> {
    /// The debt to the right of each lane's next block.
    pub(crate) right: T::Vector<S>,
    /// The debts of each lane's last block, from right to left.
    last: Four<T::Vector<S>>,
    /// Negative in a lane that has met a negative debt.
    signs: T::Vector<S>,
}

impl<S: Simd, T: InLanes<LANES>, const LANES: usize> Lanes<S, T, LANES> {
    #[inline(always)]
    pub(crate) fn new(simd: S) -> Self {
        let zeros = T::Vector::<S>::splat(simd, T::from(0));
        Lanes { right: zeros, last: [zeros; BLOCK_COLS], signs: zeros }
    }

    /// Solves a block in each lane. It reads the debts under the bottom lane's block from `below`, and
    /// writes those of the top lane's to `top`, both from right to left.
    #[inline(always)]
    pub(crate) fn solve_block(
        &mut self,
        cells: Four<T::Vector<S>>,
        below: &Four<Cell<T>>,
        top: &Four<Cell<T>>,
    ) {
        let simd = self.right.token();
        let singly = stores_tops_singly(simd.level());
        for (step, cell) in cells.into_iter().enumerate() {
            let down = self.last[step].slide::<1>(T::Vector::<S>::splat(simd, below[step].get()));
            let onward = self.right.min(down);
            self.right = onward.max(cell) - cell;
            self.last[step] = self.right;
            if step % 2 == 1 {
                self.signs |= onward;
            }
            if singly {
                top[step].set(self.right[0]);
            }
        }
        if !singly {
            for (top, debts) in top.iter().zip(self.last) {
                top.set(debts[0]);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn overflowed(&self) -> bool {
        self.signs.simd_lt(T::Vector::<S>::splat(self.signs.token(), T::from(0))).any_true()
    }
}
