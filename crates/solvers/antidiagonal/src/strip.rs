//! Takes the lanes through the strips of a tile, from the bottom up.
//!
//! A lane that finishes its row starts its row of the next strip at once, so lanes wait only at the
//! very start and the very end of the tile. With three lanes, and blocks numbered by when they are
//! solved:
//!
//! ```text
//!   lane 0   12  11  10   9   8
//!   lane 1   11  10   9   8   7      second strip
//!   lane 2   10   9   8   7   6
//!   lane 0    7   6   5   4   3
//!   lane 1    6   5   4   3   2      first strip
//!   lane 2    5   4   3   2   1
//! ```
//!
//! At 3 and 4, and at 8 and 9, all the lanes are in the middle of one strip: that is the *straight*.
//! From 5 to 7 they solve their leftmost blocks one after another, and move up: that is the *turn*.

use std::cell::Cell;
use std::cmp::Ordering::{Equal, Greater, Less};
use std::hint::black_box;

use fearless_simd::{Simd, prelude::*};

use crate::block::Lanes;
use crate::debt::Overflow;
use crate::level::{prefetches_in_turn, stores_tops_singly};
use crate::near;
use crate::padded::Padded;
use crate::prefetch::Prefetcher;
use crate::transpose::{BLOCK_COLS, Four, InLanes};
use crate::unroll::{by_lane, unrolled};

/// Solves the tile that ends just before row `bottom` and column `end`.
///
/// `below` holds the debts under it from right to left, and `right` those to its right from the
/// bottom up. They set its size, and are overwritten with its top row and its left column. It needs
/// a block for each lane: otherwise the bottom lane would overtake the top lane's last strip.
#[inline(always)]
pub(crate) fn solve_tile<S: Simd, T: InLanes<LANES>, const LANES: usize>(
    simd: S,
    padded: Padded<'_>,
    (bottom, end): (usize, usize),
    below: &mut [T],
    right: &mut [T],
) -> Result<(), Overflow> {
    let below = Cell::from_mut(below).as_slice_of_cells().as_chunks::<BLOCK_COLS>().0;
    let right = right.as_chunks_mut::<LANES>().0;
    let (width, strips) = (below.len() * BLOCK_COLS, right.len());
    let missing = padded.cells.missing(end, width);
    assert!(below.len() >= LANES && missing < BLOCK_COLS);
    // Each row's leftmost block may lack some cells.
    let len = width - missing;

    let mut prefetcher = Prefetcher::idle(padded.cells);
    let is_near = near::suits(simd, padded.cells);
    if !is_near {
        prefetcher.start((bottom, end), width);
    }
    let prefetcher = &mut prefetcher;
    // If the compiler knows that these are the same debts, it gathers single stores after all.
    let singly = stores_tops_singly(simd.level());
    let tops = if singly { &black_box(below)[..below.len()] } else { below };
    let lanes = Lanes::new(simd);
    let mut sweep = Sweep::<S, T, LANES> { simd, lanes, prefetcher, is_near, below, tops, len };
    let walls = [T::WALL; LANES];
    let nowhere = [const { [const { Cell::new(T::WALL) }; BLOCK_COLS] }; LANES];
    // Each lane's leftmost block in the strip before, and the blocks right of that.
    let mut leftmost = [[0; BLOCK_COLS]; LANES];
    let mut old = [&[[0; BLOCK_COLS]; LANES][1..]; LANES];
    // One strip more, of padding, lets the upper lanes finish.
    for strip in 0..=strips {
        let top = if strip < strips { bottom - (strip + 1) * LANES } else { padded.cells.rows };
        let new = padded.strip::<LANES>(top, end, len);
        let starts = right.get(strip).unwrap_or(&walls);
        let starts = T::Vector::<S>::from_slice(simd, starts).reverse();
        let tops = tops.last_chunk().filter(|_| strip > 0).unwrap_or(&nowhere);
        if is_near {
            unrolled!(|done| near::ask(simd, &new, len, done));
        } else if !prefetches_in_turn(simd.level()) {
            for _ in 0..LANES / 2 {
                sweep.prefetcher.advance(simd, 2);
            }
        }
        let ends = sweep.turn((&leftmost, &old), &new, starts, tops);
        if sweep.lanes.overflowed() {
            return Err(Overflow);
        } else if strip > 0 {
            ends.reverse().store_slice(&mut right[strip - 1]);
        }
        if strip == strips {
            break;
        }
        sweep.straight(&new);
        old = by_lane!(|lane| blocks_at(new[lane], BLOCK_COLS - missing, LANES - 1));
        if missing == 0 {
            unrolled!(|lane| leftmost[lane] = blocks_at(new[lane], 0, 1)[0]);
        } else {
            unrolled!(|lane| leftmost[lane] = filled(new[lane], missing));
        }
    }
    let least = below.as_flattened().iter().fold(T::WALL, |least, debt| least.min(debt.get()));
    if least < T::from(0) { Err(Overflow) } else { Ok(()) }
}

/// The lanes on their way through a tile.
struct Sweep<'a, 'cells, S: Simd, T: InLanes<LANES>, const LANES: usize> {
    simd: S,
    lanes: Lanes<S, T, LANES>,
    /// It is called out of line now and then. Held by value, it would take the lanes to memory with it.
    prefetcher: &'a mut Prefetcher<'cells, LANES>,
    /// Whether [`near`] asks for the cells, while the prefetcher stays idle.
    is_near: bool,
    /// One row of debts, from right to left. The bottom lane reads it, and the top lane overwrites it.
    below: &'a [Four<Cell<T>>],
    /// The same row, for the top lane's writes.
    tops: &'a [Four<Cell<T>>],
    /// The cells in each row.
    len: usize,
}

impl<S: Simd, T: InLanes<LANES>, const LANES: usize> Sweep<'_, '_, S, T, LANES> {
    /// How many blocks the top lane runs behind the bottom lane. Lane `k` runs `LAG - k` behind.
    const LAG: usize = LANES - 1;

    /// Takes the lanes from the `old` rows to the `new` ones, right of which are the debts `starts`.
    /// Of the old rows it has the `leftmost` blocks, and those right of them. It gives the old rows'
    /// leftmost debts, and writes the top lane's last blocks to `tops`.
    #[inline(always)]
    fn turn(
        &mut self,
        (leftmost, old): (&[Four<i32>; LANES], &[&[Four<i32>]; LANES]),
        new: &[&[i32]; LANES],
        starts: T::Vector<S>,
        tops: &[Four<Cell<T>>; LANES],
    ) -> T::Vector<S> {
        let (simd, len, lag) = (self.simd, self.len, Self::LAG);
        let new = by_lane!(|lane| blocks_at(&new[lane][..len], len - BLOCK_COLS * lag, lag));
        let block = std::convert::identity(
            #[inline(always)]
            |lane: usize, time: usize| match time.cmp(&(lag - lane)) {
                Less => &old[lane][lag - lane - time - 1],
                Equal => &leftmost[lane],
                Greater => &new[lane][2 * lag - lane - time],
            },
        );
        let lags = T::Vector::<S>::from_slice(simd, &by_lane!(|lane| T::from((lag - lane) as i32)));

        // The bottom lane solves the last block of its old row, and then the first ones of its new row.
        let (last, firsts) = (&self.below[self.below.len() - 1], &self.below[..lag]);

        let mut edge = starts;
        unrolled!(step 2, |first| {
            if prefetches_in_turn(simd.level()) {
                self.prefetcher.advance(simd, 2);
            }
            let mut time = first;
            T::columns(
                simd,
                &by_lane!(|lane| [block(lane, first + 1), block(lane, first)]),
                #[inline(always)]
                |cells| {
                    let below = if time == 0 { last } else { &firsts[time - 1] };
                    self.lanes.solve_block(cells, below, &tops[time]);
                    // The lane that is done trades its last debt for the one right of its new row.
                    let is_done = lags.simd_eq(T::Vector::<S>::splat(simd, T::from(time as i32)));
                    let right = self.lanes.right;
                    self.lanes.right = is_done.select(edge, right);
                    edge = is_done.select(right, edge);
                    time += 1;
                },
            );
        });
        edge
    }

    /// Takes the lanes along their rows, from one turn to the next.
    #[inline(always)]
    fn straight(&mut self, rows: &[&[i32]; LANES]) {
        let blocks = self.below.len() - LANES;
        for pair in 0..blocks / 2 {
            self.advance::<2>(rows, 2 * pair);
        }
        if blocks % 2 == 1 {
            self.advance::<1>(rows, blocks - 1);
        }
    }

    /// Solves `COUNT` blocks in each lane, one or two, when the top lane has `done` of its row.
    #[inline(always)]
    fn advance<const COUNT: usize>(&mut self, rows: &[&[i32]; LANES], done: usize) {
        let (lag, span) = (Self::LAG, Self::LAG + COUNT);
        if self.is_near {
            near::ask(self.simd, rows, self.len, LANES + done);
        } else {
            self.prefetcher.advance(self.simd, COUNT as isize);
        }
        // Where the bottom lane is. All lanes cut one span from rows of one length, so one check of the
        // bounds serves them all.
        let col = self.len - BLOCK_COLS * (span + done);
        let pairs = by_lane!(|lane| {
            let blocks = blocks_at(&rows[lane][..self.len], col, span);
            [&blocks[lag - lane], &blocks[span - 1 - lane]]
        });
        let (debts, tops) = (&self.below[done..done + span], &self.tops[done..done + span]);
        let mut side = 0;
        T::columns(
            self.simd,
            &pairs,
            #[inline(always)]
            |cells| {
                if side < COUNT {
                    self.lanes.solve_block(cells, &debts[lag + side], &tops[side]);
                }
                side += 1;
            },
        );
    }
}

#[inline(always)]
fn blocks_at(row: &[i32], col: usize, count: usize) -> &[Four<i32>] {
    row[col..col + BLOCK_COLS * count].as_chunks().0
}

/// The row's leftmost block, with its first cell in place of those that are missing.
#[inline(always)]
fn filled(row: &[i32], missing: usize) -> Four<i32> {
    [
        row[0],
        row[1usize.saturating_sub(missing)],
        row[2usize.saturating_sub(missing)],
        row[3 - missing],
    ]
}
