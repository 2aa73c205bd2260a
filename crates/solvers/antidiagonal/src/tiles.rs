//! Cuts the grid into bands and tiles, and solves them from the bottom right.
//!
//! A band owns the debts under its next tile, and one column of debts passes from band to band.
//! That is all the memory there is, unless the borders are saved for a route.

use dungeon_core::{TooLarge, try_reserve, try_vec};

use crate::cells::Cells;
use crate::debt::{Debt, Overflow};
use crate::kernel::{self, Compiled, Kernels};
use crate::padded::{Padded, padding};
use crate::plan::{Plan, padded_cols};
use crate::threads;

/// A grid, and how to solve it.
pub(crate) struct Job<'a> {
    pub(crate) cells: Cells<'a>,
    padding: Vec<i32>,
    pub(crate) plan: Plan,
    kernels: Kernels,
}

/// A column of tiles.
pub(crate) struct Band<T> {
    /// The column just right of it.
    pub(crate) end: usize,
    /// The row just under its next tile.
    bottom: usize,
    /// The debts in that row, from right to left.
    below: Vec<T>,
    /// If the plan saves them: for each tile so far, the debts under it and then those to its right.
    borders: Vec<T>,
}

impl<'a> Job<'a> {
    #[inline(always)]
    pub(crate) fn new(cells: Cells<'a>, plan: Plan, kernels: Kernels) -> Result<Job<'a>, TooLarge> {
        Ok(Job { cells, padding: padding(cells, plan.tile_cols)?, plan, kernels })
    }

    /// The answer, or `None` if a debt does not fit in `T`.
    #[inline(always)]
    pub(crate) fn health<T: Compiled>(&self) -> Result<Option<u64>, TooLarge> {
        let (grid, plan) = (self.cells, self.plan);
        if plan.tile_rows < plan.rows || plan.tile_cols < grid.cols {
            let leftmost = self.solve::<T>()?.and_then(|mut bands| bands.pop());
            return Ok(leftmost.map(|band| health(&band.below, band.end)));
        }
        // A lone tile needs no bands. On 32×32, setting them up would take a tenth of the time.
        let mut debts = try_vec(T::WALL, plan.rows + plan.tile_cols)?;
        let (right, below) = debts.split_at_mut(plan.rows);
        self.open_exit(right);
        let solved = self.solve_tile((plan.rows, grid.cols), below, right);
        Ok(solved.ok().map(|()| health(below, grid.cols)))
    }

    /// The bands from right to left, all solved, or `None` if a debt does not fit in `T`.
    pub(crate) fn solve<T: Compiled>(&self) -> Result<Option<Vec<Band<T>>>, TooLarge> {
        self.each_tile(|band, right| self.climb(band, right).is_ok())
    }

    /// Calls `climb` for each tile in a right order, unless one of the calls returns `false`.
    fn each_tile<T: Debt>(
        &self,
        climb: impl Fn(&mut Band<T>, &mut [T]) -> bool + Sync,
    ) -> Result<Option<Vec<Band<T>>>, TooLarge> {
        let (grid, rows, plan) = (self.cells, self.plan.rows, self.plan);
        let mut right = try_vec(T::WALL, rows)?;
        self.open_exit(&mut right);

        let mut bands: Vec<Band<T>> = Vec::new();
        try_reserve(&mut bands, grid.cols.div_ceil(plan.tile_cols))?;
        for end in (1..=grid.cols).rev().step_by(plan.tile_cols) {
            let below = try_vec(T::WALL, padded_cols(end.min(plan.tile_cols)))?;
            let mut borders: Vec<T> = Vec::new();
            if plan.saves_borders {
                try_reserve(&mut borders, rows.div_ceil(plan.tile_rows) * below.len() + rows)?;
            }
            bands.push(Band { end, bottom: rows, below, borders });
        }

        let mut rights = right.chunks_mut(plan.tile_rows);
        let exact = if plan.parallel {
            threads::all(&mut bands, rights, climb)
        } else {
            rights.all(|right| bands.iter_mut().all(|band| climb(band, right)))
        };
        Ok(exact.then_some(bands))
    }

    /// The only way out is to the right of the last cell, through the wall that is `right` of the grid.
    fn open_exit<T: Debt>(&self, right: &mut [T]) {
        right[self.plan.rows - self.cells.rows] = T::from(0);
    }

    /// Solves the band's next tile, which has these debts to its right.
    fn climb<T: Compiled>(&self, band: &mut Band<T>, right: &mut [T]) -> Result<(), Overflow> {
        if self.plan.saves_borders {
            band.borders.extend_from_slice(&band.below);
            band.borders.extend_from_slice(right);
        }
        let corner = (band.bottom, band.end);
        band.bottom -= right.len();
        self.solve_tile(corner, &mut band.below, right)
    }

    /// [`kernel::solve_tile`], with this job's kernels.
    pub(crate) fn solve_tile<T: Compiled>(
        &self,
        corner: (usize, usize),
        below: &mut [T],
        right: &mut [T],
    ) -> Result<(), Overflow> {
        let padded = Padded { cells: self.cells, padding: &self.padding };
        kernel::solve_tile(self.kernels, padded, corner, below, right)
    }
}

impl<T: Debt> Band<T> {
    /// The saved debts under one of its tiles, counted from the bottom, and those to its right.
    pub(crate) fn borders(&self, tile: usize, plan: Plan) -> (&[T], &[T]) {
        let mut tiles = self.borders.chunks(self.below.len() + plan.tile_rows);
        tiles.nth(tile).expect("the borders were saved").split_at(self.below.len())
    }
}

/// The answer, from the top row of the leftmost band, which ends just before column `end`.
fn health<T: Debt>(top: &[T], end: usize) -> u64 {
    top[end - 1].into() as u64 + 1
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::{Condvar, Mutex};
    use std::time::Duration;

    use rayon::ThreadPoolBuilder;

    use super::*;
    use crate::{AntiDiagonal, Grid};

    #[test]
    fn a_large_grid_is_solved_on_both_of_two_threads() {
        let grid = Grid::new(1024, 1024, vec![0; 1 << 20]).unwrap();
        let pool = ThreadPoolBuilder::new().num_threads(2).build().unwrap();
        for saves_borders in [false, true] {
            let (workers, joined) = (Mutex::new(HashSet::new()), Condvar::new());
            pool.install(|| {
                let job =
                    AntiDiagonal::default().job(Cells::of_grid(&grid), saves_borders).unwrap();
                let note_worker = |band: &mut Band<i32>, _: &mut [i32]| {
                    let mut workers = workers.lock().unwrap();
                    workers.insert(rayon::current_thread_index());
                    joined.notify_all();
                    // From its second tile on, a band waits for the other thread, however busy the
                    // machine is.
                    band.bottom -= 1;
                    let alone =
                        |all: &mut HashSet<_>| all.len() < 2 && band.bottom + 1 < job.plan.rows;
                    let wait = joined.wait_timeout_while(workers, Duration::from_secs(20), alone);
                    !wait.unwrap().1.timed_out()
                };
                job.each_tile(note_worker).unwrap();
            });
            assert_eq!(workers.into_inner().unwrap().len(), 2);
        }
    }
}
