//! The two bounds of [`CornerFirst`](crate::CornerFirst), from boxes that the kernel solves in place.

use std::ops::Range;

use crate::cells::Cells;
use crate::debt::{Debt, Overflow};
use crate::kernel::{self, Kernels};
use crate::padded::{Padded, padding};
use crate::plan::padded_cols;

/// The rows of a box are whole strips, for eight lanes or sixteen.
const STRIP: usize = 16;

/// A debt that no box of ordinary cells pays off, so that what is left of it shows the box's gain.
const LOAN: i32 = 1 << 30;

/// How a try with one chain ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The bounds met at this health, in a corner that spans so many boxes.
    Met(u64, usize),
    /// They were still apart in the largest corner.
    Apart,
    /// The best route through the middle box loses, so the chain was not tried.
    Loses,
    /// A debt did not fit in 32 bits, or the debts did not fit in memory.
    Overflow,
}

pub(crate) struct Chain<'a> {
    cells: Cells<'a>,
    kernels: Kernels,
    pub(crate) boxes: usize,
    height: usize,
    width: usize,
}

impl<'a> Chain<'a> {
    pub(crate) fn new(cells: Cells<'a>, kernels: Kernels, side: usize) -> Option<Chain<'a>> {
        let wanted = (cells.rows.min(cells.cols) / side).max(1);
        let height = (cells.rows / wanted).max(STRIP) / STRIP * STRIP;
        let boxes = cells.rows.div_ceil(height);
        let step = cells.cols.div_ceil(boxes);
        let width = padded_cols(step + step / 4 + 1);
        (boxes > 2 && width <= cells.cols).then_some(Chain { cells, kernels, boxes, height, width })
    }

    pub(crate) fn outcome(&self) -> Outcome {
        self.try_bounds().unwrap_or(Outcome::Overflow)
    }

    fn try_bounds(&self) -> Result<Outcome, Overflow> {
        let (boxes, width) = (self.boxes, self.width);
        let padding =
            padding(self.cells, padded_cols(self.end(boxes / 2))).map_err(|_| Overflow)?;
        let padded = Padded { cells: self.cells, padding: &padding };
        let mut right = Vec::new();
        let mut solve = |span: Range<usize>, below: &mut [i32], beyond: i32| {
            let (top, mut bottom) = (span.start * self.height, span.end * self.height);
            bottom = bottom.min(self.cells.rows.next_multiple_of(STRIP));
            right.clear();
            right.resize(bottom - top, beyond);
            if span.end == boxes {
                right[bottom - self.cells.rows] = 0;
            }
            let corner = (bottom, self.end(span.end - 1));
            kernel::solve_tile(self.kernels, padded, corner, below, &mut right)
        };
        let middle = boxes / 2;
        let mut loans = vec![LOAN; width];
        solve(middle..middle + 1, &mut loans, i32::WALL)?;
        if loans.iter().all(|&debt| debt > LOAN) {
            return Ok(Outcome::Loses);
        }
        let mut tops = vec![i32::WALL; boxes * width];
        for at in (1..boxes).rev() {
            let (below, later) = tops[at * width..].split_at_mut(width);
            if at + 1 < boxes {
                let shared = &later[self.end(at + 1) - self.end(at)..width];
                below[..shared.len()].copy_from_slice(shared);
            }
            solve(at..at + 1, below, i32::WALL)?;
        }
        for span in (0..).map(|power| 1 << power).take_while(|&span| span <= boxes / 2) {
            let end = self.end(span - 1);
            let shared = &tops[span * width..][self.end(span) - end..width];
            let mut below = vec![i32::WALL; padded_cols(end)];
            below[..shared.len()].copy_from_slice(shared);
            solve(0..span, &mut below, i32::WALL)?;
            let upper = below[end - 1];
            below.fill(0);
            solve(0..span, &mut below, 0)?;
            if below[end - 1] == upper {
                return Ok(Outcome::Met(upper as u64 + 1, span));
            }
        }
        Ok(Outcome::Apart)
    }

    /// The column just right of a box.
    fn end(&self, at: usize) -> usize {
        let (spare, last) = ((self.cells.cols - self.width) as u64, self.boxes as u64 - 1);
        self.width + (spare * at as u64 / last) as usize
    }
}
