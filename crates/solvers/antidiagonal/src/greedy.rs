//! The cheapest try: a corner of a few cells, and one greedy route from there.
//!
//! The health that it takes just to get out of the corner is a lower bound. If one route reaches the last
//! cell on that health, the bound is the answer. Sums have 64 bits, so none overflows.

use crate::cells::Cells;
use crate::scalar;

/// The anti-diagonals in the corner.
pub(crate) const CORNER: usize = 12;

/// The places on the diagonal that tell whether a greedy route gains.
const SAMPLES: usize = 16;

/// No route through the corner raises this health above 0.
const DEAD: i64 = i64::MIN / 2;

/// The answer, if the greedy route proves it. Both sides must be longer than [`CORNER`].
pub(crate) fn settle(cells: Cells<'_>) -> Option<u64> {
    let Cells { rows, cols, .. } = cells;
    let line = |row: usize| &cells.row(row)[..cols];
    let better_step = |sample: usize| {
        let (row, col) = ((rows - 1) * sample / SAMPLES, (cols - 1) * sample / SAMPLES);
        i64::from(line(row)[col + 1].max(line(row + 1)[col]))
    };
    if (0..SAMPLES).map(better_step).sum::<i64>() < 0 {
        return None;
    }
    let corner = std::array::from_fn(|row| &line(row)[..CORNER - row]);
    let bound = need_of(&corner);
    let (mut row, mut health) = richest_exit(&corner, bound);
    let mut col = CORNER - 1 - row;
    let mut here = line(row);
    let mut survives = |cell: i32| {
        health += i64::from(cell);
        (health > 0).then_some(())
    };
    while row + 1 < rows {
        let under = line(row + 1);
        while col + 1 < cols && here[col + 1] > under[col] {
            col += 1;
            survives(here[col])?;
        }
        survives(under[col])?;
        (row, here) = (row + 1, under);
    }
    here[col + 1..].iter().try_for_each(|&cell| survives(cell))?;
    Some(bound as u64)
}

/// The backward recurrence on the corner alone, with no debt beyond it.
fn need_of(corner: &[&[i32]; CORNER]) -> i64 {
    let mut debts = [0; CORNER];
    for cells in corner.iter().rev() {
        let mut right = 0;
        for (down, &cell) in debts.iter_mut().zip(*cells).rev() {
            right = scalar::debt(right, *down, cell);
            *down = right;
        }
    }
    debts[0] + 1
}

/// The row in which a knight who starts with `start` leaves the corner richest, and his health there.
fn richest_exit(corner: &[&[i32]; CORNER], start: i64) -> (usize, i64) {
    let (mut healths, mut richest) = ([DEAD; CORNER], (0, DEAD));
    healths[0] = start;
    for (row, cells) in corner.iter().enumerate() {
        let mut left = DEAD;
        for (above, &cell) in healths.iter_mut().zip(*cells) {
            let health = left.max(*above) + i64::from(cell);
            left = if health > 0 { health } else { DEAD };
            *above = left;
        }
        if left > richest.1 {
            richest = (row, left);
        }
    }
    richest
}
