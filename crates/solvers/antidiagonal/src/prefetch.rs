//! Asks memory for cells before the lanes reach them.
//!
//! Memory answers fastest when it is read in several places at once, so the prefetcher follows several
//! *streams*. A stream is a row of the tile, asked for from right to left. In one *round* the
//! prefetcher asks for as many cache lines as there are lanes, shared evenly among the streams.
//!
//! On long rows, the streams are the lanes' own rows. The prefetcher runs ahead of the lanes, and goes on
//! into the strip above. Only AVX-512 goes this way: other levels use [`near`](crate::near). With three
//! lanes:
//!
//! ```text
//!   . . . . . . . . . . . . . . . .      # solved
//!   . . . . . . . . . . . . . . . .      o asked for
//!   . . . . . . . . . . . . . . . .      * this round
//!   ───────────────────────────────      . still in memory
//!   . . . . . . * o o o o o o # # #
//!   . . . . . . * o o o o o o # # #
//!   . . . . . . * o o o o o # # # #
//! ```
//!
//! Short rows that are neighbours share a page of memory, and are no faster than one stream. So the
//! streams are spaced out over a *batch* of rows, and each moves up a row when it ends. The batch is
//! complete before the lanes get to it. To keep it small, sixteen lanes share eight streams. With two
//! streams of two lines a round, and a spacing of two rows:
//!
//! ```text
//!   . * * o o
//!   o o o o o
//!   . * * o o      the batch
//!   o o o o o
//!   ─────────
//!   o o o o o
//!   o o # # #      the lanes
//! ```

use std::ptr;

use fearless_simd::Simd;

use crate::cells::Cells;
use crate::level::{prefetch, prefetches_far};
use crate::transpose::BLOCK_COLS;
use crate::unroll::by_lane;

/// The cells in a cache line.
pub(crate) const LINE: usize = 16;

/// Up to this many cells, the grid is probably in cache, and prefetching only costs time.
pub(crate) const CACHED_CELLS: usize = 1 << 18;

/// Rows from this length on are long. It is a page of memory.
pub(crate) const LONG_ROW: usize = 1024;

/// The streams on short rows.
const SHORT_STREAMS: usize = 8;

/// How many cache lines a stream runs ahead on a long row.
const LINES_AHEAD: usize = 24;

/// Goes through the streams at the pace of the lanes.
pub(crate) struct Prefetcher<'a, const LANES: usize> {
    cells: Cells<'a>,
    /// For each line of a round, the place that its columns are counted from.
    places: [*const i32; LANES],
    /// The lines that a round asks for in one stream.
    lines: usize,
    rows_are_long: bool,
    /// The column that the next round asks for. It goes from `end` down to `start`.
    col: isize,
    start: isize,
    end: isize,
    /// The row under the batch, the rows from one stream to the next, and how far up they have moved.
    bottom: usize,
    spacing: usize,
    moved: usize,
    /// Each block earns some credit, and each round spends some.
    credit: isize,
    earned_by_block: isize,
    cost_of_round: isize,
}

impl<'a, const LANES: usize> Prefetcher<'a, LANES> {
    /// One that asks for nothing until it is started.
    #[inline(always)]
    pub(crate) fn idle(cells: Cells<'a>) -> Self {
        Prefetcher {
            cells,
            places: [ptr::null(); LANES],
            lines: 1,
            rows_are_long: false,
            col: 0,
            start: 0,
            end: 0,
            bottom: 0,
            spacing: 0,
            moved: 0,
            credit: 0,
            earned_by_block: 0,
            cost_of_round: 0,
        }
    }

    /// Starts it on a tile of `width` columns that ends just before row `bottom` and column `end`.
    #[inline(always)]
    pub(crate) fn start(&mut self, (bottom, end): (usize, usize), width: usize) {
        if self.cells.count() <= CACHED_CELLS {
            return;
        }
        self.rows_are_long = width >= LONG_ROW;
        self.lines = if self.rows_are_long { 1 } else { LANES / SHORT_STREAMS };
        // A row seldom starts where a cache line does, so it touches one more.
        let lines = (width.min(end).div_ceil(LINE) + 1).next_multiple_of(self.lines);
        (self.start, self.end) = (end as isize - (lines * LINE) as isize, end as isize);
        // The blocks of a strip pay for exactly the lines of as many rows.
        (self.earned_by_block, self.cost_of_round) =
            (lines as isize, (width / BLOCK_COLS) as isize);
        if self.rows_are_long {
            (self.bottom, self.spacing) = (bottom, 1);
            self.take_next_rows();
            self.col -= (LINES_AHEAD * LINE) as isize;
        } else {
            // Streams lie a page apart, since the CPU's own prefetcher follows one in each page.
            self.spacing = LONG_ROW.div_ceil(self.cells.cols);
            self.bottom = bottom.saturating_sub(LANES + self.batch_rows());
            self.take_next_rows();
        }
    }

    /// Tells it that each lane is about to solve one block or two.
    #[inline(always)]
    pub(crate) fn advance<S: Simd>(&mut self, simd: S, blocks: isize) {
        self.credit += blocks * self.earned_by_block;
        if self.credit > 0 {
            self.credit -= self.cost_of_round;
            for place in &self.places {
                prefetch(simd, place.wrapping_offset(self.col), prefetches_far(simd.level()));
            }
            self.col -= (self.lines * LINE) as isize;
            if self.col < self.start {
                self.take_next_rows();
            }
        }
    }

    #[inline(always)]
    fn batch_rows(&self) -> usize {
        self.spacing * if self.rows_are_long { LANES } else { SHORT_STREAMS }
    }

    /// Moves each stream up a row, or on to the next batch. At the top of the grid it stops.
    #[cold]
    #[inline(never)]
    fn take_next_rows(&mut self) {
        let Some(top) = self.bottom.checked_sub(self.batch_rows()) else {
            (self.credit, self.earned_by_block) = (0, 0);
            return;
        };
        self.moved += 1;
        let row =
            |stream: usize| self.cells.start_of(self.bottom - self.moved - stream * self.spacing);
        let lines = LANES / SHORT_STREAMS;
        self.places = if self.rows_are_long {
            by_lane!(|stream| row(stream))
        } else {
            by_lane!(|place| row(place / lines).wrapping_sub(place % lines * LINE))
        };
        self.col = self.end - 1;
        if self.moved == self.spacing {
            (self.bottom, self.moved) = (top, 0);
        }
    }
}
