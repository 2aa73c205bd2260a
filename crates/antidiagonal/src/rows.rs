//! Gets a strip's cells from the grid into vectors.

use std::array;
use std::ops::Range;

use dungeon_core::Grid;
use fearless_simd::{Simd, prelude::*};

use crate::lane::{LAG, Lane, MAX_LANES, each_lane};
use crate::level::prefetch;

/// The rows of a strip, each shifted right by its lane's lag.
///
/// In row-major memory, that puts the lanes a constant `stride` apart:
///
/// ```text
///   lane 2   . . . . x x x x .
///   lane 1   . . x x x x . . .      stride = columns - LAG
///   lane 0   x x x x . . . . .
/// ```
///
/// A load may run into a neighbouring row, but only for lanes that stand still.
pub(crate) struct Rows<'a> {
    cells: &'a [i32],
    /// The index of the strip's bottom left cell.
    origin: isize,
    stride: isize,
    bottom: usize,
}

impl<'a> Rows<'a> {
    /// The strip that starts at column `left` and ends just above row `bottom`.
    #[inline(always)]
    pub(crate) fn new(grid: &'a Grid, bottom: usize, left: usize) -> Rows<'a> {
        let origin = ((bottom - 1) * grid.cols() + left) as isize;
        Rows { cells: grid.cells(), origin, stride: grid.cols() as isize - LAG as isize, bottom }
    }

    /// One vector from each row, where lane 0's starts at column `col` of the strip.
    #[inline(always)]
    pub(crate) fn load<S: Simd, T: Lane>(&self, simd: S, col: isize) -> [T::Vector<S>; MAX_LANES] {
        let lanes = T::Vector::<S>::LEN;
        let start = self.origin + col;
        let mut vectors = [T::Vector::<S>::splat(simd, T::from(0)); MAX_LANES];
        if let Some(window) = self.window(start, lanes) {
            // Narrowing tells the compiler that no index overflows. A row is shorter than 2³¹.
            let stride = self.stride as u32 as usize;
            let window = &window[..(lanes - 1) * stride + lanes];
            each_lane!(lane < lanes, {
                let offset = (lanes - 1 - lane) * stride;
                vectors[lane] = T::load(simd, &window[offset..offset + lanes]);
            });
            return vectors;
        }
        // Off the grid, cells are 0. Debts only move up, so lanes above row 0 disturb nothing.
        let mut edge = vectors;
        for (lane, vector) in edge[..lanes.min(self.bottom)].iter_mut().enumerate() {
            let first = (start - lane as isize * self.stride) as usize;
            *vector = match self.cells.get(first..first.wrapping_add(lanes)) {
                Some(cells) => T::load(simd, cells),
                None => T::load(simd, &self.padded(first)[..lanes]),
            };
        }
        edge
    }

    /// The cells from the top lane's first to lane 0's last, if all are in the grid.
    #[inline(always)]
    fn window(&self, start: isize, lanes: usize) -> Option<&'a [i32]> {
        let first = start - (lanes as isize - 1) * self.stride;
        (self.stride >= 0).then_some(())?;
        self.cells.get(usize::try_from(first).ok()?..start as usize + lanes)
    }

    /// The cells from index `first` on, where an index before the grid has wrapped around.
    #[cold]
    fn padded(&self, first: usize) -> [i32; MAX_LANES] {
        array::from_fn(|offset| self.cells.get(first.wrapping_add(offset)).copied().unwrap_or(0))
    }
}

/// Prefetches the next strip while this one is solved, as one descending stream. The hardware is
/// slow to pick up a stream for every lane by itself.
pub(crate) struct Lookahead {
    next: *const i32,
    left_in_row: isize,
    width: usize,
    /// The cells of other bands between two rows of this one.
    gap: usize,
}

impl Lookahead {
    /// Starts at the last of `cols` in the row above row `bottom`.
    #[inline(always)]
    pub(crate) fn new(grid: &Grid, bottom: usize, cols: &Range<usize>) -> Lookahead {
        let end = grid.cells().as_ptr().wrapping_add(bottom * grid.cols() + cols.end);
        let (width, gap) = (cols.len(), grid.cols() - cols.len());
        Lookahead { next: end.wrapping_sub(grid.cols()), left_in_row: width as isize, width, gap }
    }

    /// Asks for the next `cells` cells.
    #[inline(always)]
    pub(crate) fn prefetch<S: Simd>(&mut self, simd: S, cells: usize) {
        const CELLS_PER_LINE: usize = 16;
        for line in 0..cells / CELLS_PER_LINE {
            prefetch(simd, self.next.wrapping_sub((line + 1) * CELLS_PER_LINE));
        }
        self.next = self.next.wrapping_sub(cells);
        self.left_in_row -= cells as isize;
        if self.left_in_row <= 0 {
            self.next = self.next.wrapping_sub(self.gap);
            self.left_in_row += self.width as isize;
        }
    }
}
