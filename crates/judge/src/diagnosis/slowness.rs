//! At what size a solution becomes too slow.

use std::time::Duration;

use dungeon_core::Grid;

use super::sample::{SMALL_SIDE, grid_of};
use crate::error::Error;
use crate::report::{Hint, TestCase};
use crate::runner::{Failure, Runner};

/// Shorter times cannot be told apart from none.
const MEASURABLE: Duration = Duration::from_millis(100);

/// With less time than this for each cell, one pass in Python may be too slow.
const AMPLE: Duration = Duration::from_micros(10);

const WASTED_WORK: &str = "its memo is missing, is keyed by the health as well, or takes a 0 or -1 \
    that it stores for an empty entry; it copies the grid on each call, as C++ does unless it is \
    passed by reference; it tries one health after another; or a loop never ends";

/// The smallest [`corner`] of `slow` that is too slow as well. It took `cpu` itself.
/// Each try may cost a whole timeout, so this only bisects on the side.
pub(crate) fn smallest_slow(
    runner: &mut Runner<'_>,
    mut slow: Failure,
    cpu: Duration,
) -> Result<(Failure, Hint), Error> {
    let (whole, waits) = (slow.case.grid.clone(), cpu < runner.settings.timeout / 2);
    let (mut quick_side, mut slow_side) = (0, whole.rows().max(whole.cols()));
    let mut quick_time = Duration::ZERO;
    // Where time grows gradually, every further try would take nearly a whole timeout.
    while slow_side - quick_side > if quick_time < MEASURABLE { 1 } else { 1 + slow_side / 16 } {
        let (side, before) = (quick_side.midpoint(slow_side), runner.cpu);
        match runner.fresh(&[], &TestCase::new(corner(&whole, side))?)? {
            Some(failure) if failure.is_like(&slow) => (slow, slow_side) = (failure, side),
            _ => (quick_time, quick_side) = (runner.cpu - before, side),
        }
    }

    let shape = |side: usize| format!("{}x{}", side.min(whole.rows()), side.min(whole.cols()));
    let (quick_shape, slow_shape) = (shape(quick_side), shape(slow_side));
    let allowed = runner.settings.timeout.div_f64(slow.case.grid.cells().len() as f64);
    let hint = if waits {
        Hint::new("It used little processor time", "it sleeps, or waits for what never comes")
    } else if allowed < AMPLE {
        let seen = format!("The judge's limit leaves it only {allowed:.1?} for each cell");
        Hint::new(&seen, "its language is slow, and it only needs a longer --timeout")
    } else if slow_side <= SMALL_SIDE {
        let seen = format!("It does not finish even at {slow_shape}, where routes are few");
        Hint::new(&seen, "a loop never ends, as when a bisection's bounds stop moving")
    } else {
        let under = if quick_time < MEASURABLE { "under " } else { "" };
        let took = format!("{under}{:.1} s", quick_time.max(MEASURABLE).as_secs_f64());
        let seen =
            format!("It takes {took} at {quick_shape}, and passes the limit at {slow_shape}");
        Hint { blames_recurrence: true, ..Hint::new(&seen, WASTED_WORK) }
    };
    Ok((slow, hint))
}

/// The top left of `whole`, but with its last cell, on which the need of every other may depend.
fn corner(whole: &Grid, side: usize) -> Grid {
    let (rows, cols) = (side.min(whole.rows()), side.min(whole.cols()));
    let last = whole.cell(whole.rows() - 1, whole.cols() - 1);
    grid_of((rows, cols), |row, col| {
        if (row + 1, col + 1) == (rows, cols) { last } else { whole.cell(row, col) }
    })
}
