//! Asks memory for the cells just ahead of each lane, in its own row.
//!
//! The lanes already know where they are, so this needs no state. With AVX2 on Zen 3, that makes it about
//! 5% faster than the [`Prefetcher`](crate::prefetch::Prefetcher). That one is left with AVX-512, and with
//! short rows that come from main memory. With three lanes:
//!
//! ```text
//!   . . . . . . . * o o o o o # # #      # solved
//!   . . . . . . * o o o o o # # # #      o asked for, and * now
//!   . . . . . * o o o o o # # # # #      . still in memory
//! ```

use fearless_simd::Simd;

use crate::cells::Cells;
use crate::level::{prefetch, prefetches_far};
use crate::plan::padded_cols;
use crate::prefetch::{CACHED_CELLS, LINE, LONG_ROW};
use crate::transpose::BLOCK_COLS;
use crate::unroll::unrolled;

/// How many columns ahead of a lane its cells are asked for.
const AHEAD: usize = 88;

/// Under this many cells, the grid is probably in the last cache, where short rows gain nothing from
/// streams that are spaced out.
const LAST_CACHE_CELLS: usize = 1 << 20;

/// Whether these cells are prefetched in this way. Long rows lie a page apart even in a narrow band.
#[inline(always)]
pub(crate) fn suits<S: Simd>(simd: S, cells: Cells<'_>) -> bool {
    !prefetches_far(simd.level())
        && cells.count() > CACHED_CELLS
        && (padded_cols(cells.cols) >= LONG_ROW || cells.count() < LAST_CACHE_CELLS)
}

/// Asks for a cache line in each of the `rows`, once for each line's worth of blocks that the bottom lane
/// has `done`. The rows have `len` cells.
#[inline(always)]
pub(crate) fn ask<S: Simd, const LANES: usize>(
    simd: S,
    rows: &[&[i32]; LANES],
    len: usize,
    done: usize,
) {
    if !done.is_multiple_of(LINE / BLOCK_COLS) {
        return;
    }
    let mut col = len as isize - (BLOCK_COLS * done + AHEAD) as isize;
    if col < 0 {
        // Go on at the right end of the strip above. Rows that lie apart are mostly evenly spaced too,
        // and a wrong address does no harm.
        let bytes = rows[1].as_ptr().addr().wrapping_sub(rows[0].as_ptr().addr()) as isize;
        let spacing = bytes / size_of::<i32>() as isize;
        col = (col + len as isize).wrapping_sub(spacing.wrapping_mul(LANES as isize));
    }
    unrolled!(|lane| {
        let lag = BLOCK_COLS * (LANES - 1 - lane);
        prefetch(simd, rows[lane].as_ptr().wrapping_offset(col).wrapping_add(lag), false);
    });
}
