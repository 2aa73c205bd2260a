//! The two bounds of [`CornerFirst`](crate::CornerFirst), from boxes that the kernel solves in place.

use std::iter::successors;
use std::ops::Range;

use dungeon_core::try_vec;
use fearless_simd::Level;

use crate::cells::Cells;
use crate::debt::Debt;
use crate::kernel::{self, Kernels};
use crate::padded::{Padded, padding};
use crate::plan::padded_cols;

/// A box is whole strips high, for eight lanes and for sixteen.
const STRIP: usize = 16;

/// With fewer, even one box that is solved in vain costs over 2% of a full pass.
const MIN_BOXES: usize = 10;

/// A debt that keeps clear of both 0 and overflow, so that what a box pays off is its gain.
const LOAN: i32 = 1 << 30;

/// Why a chain settled nothing. Giving up too soon costs time, never the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Miss {
    /// The best route through the middle box does not gain.
    Loses,
    /// The chain ran up more debt than a sixth of its boxes would pay off at that gain.
    InDebt,
    /// The bounds were still apart in the largest corner.
    Apart,
    /// A debt did not fit in 32 bits, or the debts in memory.
    Overflow,
}

/// The answer, if the bounds meet. Wider boxes leave a route more choice, so a chain that loses is tried
/// again with half as many, as long as that is a small part of the grid.
pub(crate) fn settle(cells: Cells<'_>, level: Level) -> Option<u64> {
    // Boxes of about 64×64, or as near to that as the grid allows with room for sixteen lanes.
    let most = (cells.count().isqrt() / 64).min(cells.rows / STRIP).min(cells.cols / 64);
    for boxes in successors(Some(most), |boxes| Some(boxes / 2)).take_while(|&it| it >= MIN_BOXES) {
        match Chain::new(cells, level, boxes).and_then(|chain| chain.settle()) {
            Ok((health, _)) => return Some(health),
            Err(Miss::Loses | Miss::InDebt) => {}
            Err(Miss::Apart | Miss::Overflow) => break,
        }
    }
    None
}

/// Boxes of one size from the first cell to the last. Each shares at least one column with the next, so
/// every cell has a way on, and no [`Debt::WALL`] is taken for a debt.
struct Chain<'a> {
    cells: Cells<'a>,
    padding: Vec<i32>,
    kernels: Kernels,
    boxes: usize,
    height: usize,
    width: usize,
}

impl<'a> Chain<'a> {
    /// At least so many boxes, which must be three or more, and no more than the grid has strips.
    fn new(cells: Cells<'a>, level: Level, boxes: usize) -> Result<Self, Miss> {
        let height = cells.rows / boxes / STRIP * STRIP;
        let step = (cells.cols as u64 * height as u64).div_ceil(cells.rows as u64) as usize;
        // Squares overlap by a fifth, so that a route has a choice of where to cross. Oblongs overlap
        // less: one alone could take a better slope than the chain's, and its gain would mislead.
        let overlap = 1 + step.min(height).pow(2) / step.max(height) / 5;
        let (boxes, width) = (cells.rows.div_ceil(height), padded_cols(step + overlap));
        let padding = padding(cells, width * (boxes / 3)).or(Err(Miss::Overflow))?;
        let kernels = Kernels { level, sixteen: kernel::native_sixteen(level) };
        Ok(Chain { cells, padding, kernels, boxes, height, width })
    }

    /// The answer, and the boxes that the corner spanned when the bounds met. It stops at a third of them,
    /// so that a miss costs well under a full pass.
    fn settle(&self) -> Result<(u64, usize), Miss> {
        let (tops, mut lower) = (self.tops()?, None);
        for span in (0..=(self.boxes / 3).ilog2()).map(|power| 1 << power) {
            let corner = |next| Ok(self.solve(0..span, next)?[self.end(span - 1) - 1]);
            let upper = corner(Some(&tops[span]))?;
            // A smaller corner's lower bound still holds, and is often enough.
            if lower != Some(upper) {
                lower = Some(corner(None)?);
            }
            if lower == Some(upper) {
                return Ok((upper as u64 + 1, span));
            }
        }
        Err(Miss::Apart)
    }

    /// The top row of each box but the first, for routes that keep to the chain.
    fn tops(&self) -> Result<Vec<Vec<i32>>, Miss> {
        let (middle, loans) = (self.boxes / 2, try_vec(LOAN, self.width).or(Err(Miss::Overflow))?);
        let gain = LOAN - self.least(middle, &self.solve(middle..middle + 1, Some(&loans))?);
        if gain <= 0 {
            return Err(Miss::Loses);
        }
        let most_debt = i64::from(gain) * self.boxes as i64 / 6;
        let mut tops = try_vec(Vec::new(), self.boxes + 1).or(Err(Miss::Overflow))?;
        for at in (1..self.boxes).rev() {
            tops[at] = self.solve(at..at + 1, Some(&tops[at + 1]))?;
            if i64::from(self.least(at, &tops[at])) > most_debt {
                return Err(Miss::InDebt);
            }
        }
        Ok(tops)
    }

    /// The debts in the top row of the rectangle round some boxes, from right to left.
    ///
    /// Routes leave it for the `next` box, whose top row has these debts, or by the grid's own exit if they
    /// are in the last. With `None` they leave anywhere, free of debt.
    fn solve(&self, span: Range<usize>, next: Option<&[i32]>) -> Result<Vec<i32>, Miss> {
        let (cells, end) = (self.cells, self.end(span.end - 1));
        let bottom = (span.end * self.height).min(cells.rows.next_multiple_of(STRIP));
        let rows = bottom - span.start * self.height;
        let cols = padded_cols(end - self.end(span.start) + self.width);
        let beyond = if next.is_some() { i32::WALL } else { 0 };
        let mut debts = try_vec(beyond, cols + rows).or(Err(Miss::Overflow))?;
        let (below, right) = debts.split_at_mut(cols);
        if span.end == self.boxes {
            right[bottom - cells.rows] = 0;
        } else if let Some(next) = next {
            let shared = &next[self.end(span.end) - end..];
            below[..shared.len()].copy_from_slice(shared);
        }
        let padded = Padded { cells, padding: &self.padding };
        kernel::solve_tile(self.kernels, padded, (bottom, end), below, right)
            .or(Err(Miss::Overflow))?;
        debts.truncate(cols);
        Ok(debts)
    }

    /// The least debt with which a route can enter a box from the one before it.
    fn least(&self, at: usize, top: &[i32]) -> i32 {
        *top[self.end(at) - self.end(at - 1)..].iter().min().expect("boxes share a column")
    }

    /// The column just right of a box. It moves right in step with the box's last row.
    fn end(&self, at: usize) -> usize {
        let (down, right) = (self.cells.rows - self.height, self.cells.cols - self.width);
        self.width + (right as u64 * down.min(at * self.height) as u64 / down as u64) as usize
    }
}

#[cfg(test)]
mod tests;
