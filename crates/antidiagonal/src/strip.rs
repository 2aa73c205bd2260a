//! The kernel: one strip of rows, a row to a lane, from right to left.
//!
//! It works on *debts*, needs less 1, for which the recurrence is
//! `debt = max(min(right, down), cell) - cell`. With four lanes, and cells numbered by the step
//! that computes them:
//!
//! ```text
//!              ◄── the strip moves left
//!   lane 3     ·  ·  ·  ·  ·  · [9] 8  7 │ right[3]
//!   lane 2     ·  ·  ·  · [9] 8  7  6  5 │ right[2]      [9] is one vector;
//!   lane 1     ·  · [9] 8  7  6  5  4  3 │ right[1]      right is vector 8;
//!   lane 0    [9] 8  7  6  5  4  3  2  1 │ right[0]      down is vector 7, slid up a lane,
//!             ───────────────────────────┘               with `below` entering lane 0
//!              below
//! ```
//!
//! On a true anti-diagonal, `down` would come from vector 8, and every step would wait for a
//! slide across lanes, which takes about as long as the arithmetic. With each lane [`LAG`]
//! columns behind the one below, the slide runs beside the previous step instead.
//!
//! Steps come in *blocks*, as many as there are lanes. A block loads one vector from each row and
//! transposes them in registers, so the grid is never copied. What slides out of the top lane
//! is the debt of the strip's top row, and replaces `below` for the next strip.
//!
//! # Why 32 bits are exact
//!
//! `max(x, cell) - cell` lies in `0..2³²` for any `i32` cell and any `x` in `0..2³¹`. So the first
//! debt that is too large for an `i32` comes out negative, and the kernel ORs all debts together
//! to see it. If no sign bit shows, every debt was exact. Saturating would not do: a later gain
//! pulls a saturated debt back into range, wrong.

use std::ops::Range;

use dungeon_core::Grid;
use fearless_simd::{Simd, prelude::*};

use crate::lane::{LAG, Lane, MAX_LANES, each_lane};
use crate::rows::{Lookahead, Rows};

/// The slack at each end of `below`, for lanes that have not entered the strip or have left it.
pub(crate) const MARGIN: usize = (LAG + 1) * MAX_LANES;

/// A debt did not fit in its lane.
pub(crate) struct Overflow;

/// Solves the rectangle of `grid` that has these columns and ends just above row `bottom`.
///
/// `below` holds the debts under it, between two [`MARGIN`]s. `right` holds the debts to its right,
/// from the bottom up, in a whole number of vectors, and sets the height. They are overwritten
/// with the debts of the rectangle's top row and left column.
#[inline(always)]
pub(crate) fn solve_tile<S: Simd, T: Lane>(
    simd: S,
    grid: &Grid,
    bottom: usize,
    cols: Range<usize>,
    below: &mut [T],
    right: &mut [T],
) -> Result<(), Overflow> {
    let lanes = T::Vector::<S>::LEN;
    let bottoms = (1..=bottom).rev().step_by(lanes);
    for (bottom, right) in bottoms.zip(right.chunks_exact_mut(lanes)) {
        solve_strip(simd, grid, bottom, cols.clone(), below, right)?;
    }
    Ok(())
}

#[inline(always)]
fn solve_strip<S: Simd, T: Lane>(
    simd: S,
    grid: &Grid,
    bottom: usize,
    cols: Range<usize>,
    below: &mut [T],
    right: &mut [T],
) -> Result<(), Overflow> {
    let lanes = T::Vector::<S>::LEN;
    let (width, ramp) = (cols.len(), LAG * lanes);
    let rows = Rows::new(grid, bottom, cols.start);
    let mut lookahead = Lookahead::new(grid, bottom.saturating_sub(lanes), &cols);
    let edge = T::Vector::<S>::from_slice(simd, right);
    let mut front = Front::<S, T> { latest: edge, earlier: edge, all_bits: edge };

    // `col` is lane 0's leftmost column in the block. It runs on until the top lane is done.
    let mut col = width as isize;
    while col > -(ramp as isize) {
        col -= lanes as isize;
        lookahead.prefetch(simd, lanes * lanes);
        let cells = transpose(rows.load::<S, T>(simd, col));

        let at = MARGIN.wrapping_add_signed(col);
        let mut border = T::Vector::<S>::from_slice(simd, &below[at..at + lanes]);
        if col >= 0 && col as usize + lanes + ramp <= width {
            front.block(&cells, &mut border, None);
        } else {
            front.block(&cells, &mut border, Some((col, width)));
        }
        border.store_slice(&mut below[at + ramp..at + ramp + lanes]);
    }

    front.latest.store_slice(right);
    let zero = T::Vector::<S>::splat(simd, T::from(0));
    let in_grid: u64 = (1 << bottom.min(lanes)) - 1;
    if front.all_bits.simd_lt(zero).to_bitmask() & in_grid == 0 { Ok(()) } else { Err(Overflow) }
}

/// The debts of the last two steps, and the OR of all debts so far.
struct Front<S: Simd, T: Lane> {
    latest: T::Vector<S>,
    earlier: T::Vector<S>,
    all_bits: T::Vector<S>,
}

impl<S: Simd, T: Lane> Front<S, T> {
    /// Takes one step for each vector of `cells`, the last first. The debts under lane 0 slide out
    /// of `border`, and those of the top lane slide in.
    ///
    /// At either end of the strip, `clip` gives the block's column and the strip's width, and
    /// lanes outside the strip stand still.
    #[inline(always)]
    fn block(
        &mut self,
        cells: &[T::Vector<S>; MAX_LANES],
        border: &mut T::Vector<S>,
        clip: Option<(isize, usize)>,
    ) {
        let (simd, lanes) = (border.token(), T::Vector::<S>::LEN);
        let lags = T::Vector::<S>::from_fn(simd, |lane| T::from((LAG * lane) as i32));
        each_lane!(step < lanes, {
            let down = slide_up(self.earlier, *border);
            *border = slide_up(*border, self.earlier);
            let mut debts = self.latest.min(down).max(cells[step]) - cells[step];
            if let Some((col, width)) = clip {
                let cols = lags + T::from(col as i32 + step as i32);
                let inside = cols.simd_ge(splat::<S, T>(simd, 0))
                    & cols.simd_lt(splat::<S, T>(simd, width as i32));
                debts = inside.select(debts, self.latest);
            }
            self.all_bits |= debts;
            (self.earlier, self.latest) = (self.latest, debts);
        });
    }
}

#[inline(always)]
fn splat<S: Simd, T: Lane>(simd: S, value: i32) -> T::Vector<S> {
    T::Vector::<S>::splat(simd, T::from(value))
}

/// Moves each lane of `vector` up by one, and fills lane 0 from the top lane of `feed`.
#[inline(always)]
fn slide_up<S: Simd, V: SimdBase<S>>(vector: V, feed: V) -> V {
    match V::LEN {
        4 => feed.slide::<3>(vector),
        8 => feed.slide::<7>(vector),
        16 => feed.slide::<15>(vector),
        _ => unreachable!("vectors have 4, 8 or 16 lanes"),
    }
}

/// Transposes the first `V::LEN` vectors, by log₂ `V::LEN` perfect shuffles.
#[inline(always)]
fn transpose<S: Simd, V: SimdBase<S>>(mut vectors: [V; MAX_LANES]) -> [V; MAX_LANES] {
    for _ in 0..V::LEN.ilog2() {
        let old = vectors;
        for k in 0..V::LEN / 2 {
            (vectors[2 * k], vectors[2 * k + 1]) = old[k].interleave(old[k + V::LEN / 2]);
        }
    }
    vectors
}
