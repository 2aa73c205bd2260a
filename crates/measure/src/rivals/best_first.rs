//! Best-first search. It extends the route with the best low point, and among those the best sum.
//!
//! Lows only fall, so a route that comes to a cell later has no better low than those before it. It is
//! dropped unless its sum is better. The first route to reach the last cell is a best one.

use std::collections::BinaryHeap;

use dungeon_core::Grid;

/// Sums are kept in squares of this side, each made when a route first enters it. A search that
/// keeps to a narrow path then pays for no table of the whole grid.
const SIDE: usize = 32;

pub(super) fn min_health(grid: &Grid) -> i32 {
    let across = grid.cols().div_ceil(SIDE);
    let mut sums: Vec<Option<Box<[i32; SIDE * SIDE]>>> =
        vec![None; grid.rows().div_ceil(SIDE) * across];
    let mut waiting: BinaryHeap<Walk> = BinaryHeap::new();
    let first = grid.cell(0, 0);
    let mut next = Some(Walk::new(first.min(0), first, 0, 0));
    while let Some(route) = next.take().or_else(|| waiting.pop()) {
        let (low, sum, row, col) = route.parts();
        if (row + 1, col + 1) == (grid.rows(), grid.cols()) {
            return 1 - low;
        }
        for (row, col) in [(row, col + 1), (row + 1, col)] {
            if row == grid.rows() || col == grid.cols() {
                continue;
            }
            let sum = sum + grid.cell(row, col);
            let square = &mut sums[row / SIDE * across + col / SIDE];
            let square = square.get_or_insert_with(|| Box::new([i32::MIN; SIDE * SIDE]));
            let best = &mut square[row % SIDE * SIDE + col % SIDE];
            if sum > *best {
                *best = sum;
                waiting.extend(next.replace(Walk::new(low.min(sum), sum, row, col)));
            }
        }
        // A new route that is the best of all need not pass through the heap.
        if let (Some(next), Some(mut top)) = (&mut next, waiting.peek_mut())
            && *top > *next
        {
            std::mem::swap(next, &mut top);
        }
    }
    unreachable!("some route reaches the last cell")
}

/// Its low, sum, row and column, in one integer that orders routes from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Walk(u128);

impl Walk {
    fn new(low: i32, sum: i32, row: usize, col: usize) -> Walk {
        let parts = [(low ^ i32::MIN) as u32, (sum ^ i32::MIN) as u32, row as u32, col as u32];
        Walk(parts.into_iter().fold(0, |all, part| all << 32 | u128::from(part)))
    }

    fn parts(self) -> (i32, i32, usize, usize) {
        let [low, sum, row, col] = [96, 64, 32, 0].map(|shift| (self.0 >> shift) as u32);
        (low as i32 ^ i32::MIN, sum as i32 ^ i32::MIN, row as usize, col as usize)
    }
}
