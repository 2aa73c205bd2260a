//! At what size a solution becomes too slow, and how its time grows up to there.

use std::time::Duration;

use dungeon_core::Grid;

use super::sample::{SMALL_SIDE, grid_of};
use crate::error::Error;
use crate::plan::{PLATEAUS, plateau};
use crate::report::{Hint, TestCase};
use crate::runner::{Failure, Runner};

/// Shorter times cannot be told apart from none.
const MEASURABLE: Duration = Duration::from_millis(100);

/// With less time than this for each cell, one pass in Python may be too slow.
const AMPLE: Duration = Duration::from_micros(10);

const NO_MEMO: &str = "its memo is missing, too small, or keyed by the health as well";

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
        let side = quick_side.midpoint(slow_side);
        match timed(runner, corner(&whole, side))? {
            (Some(failure), _) if failure.is_like(&slow) => (slow, slow_side) = (failure, side),
            (_, time) => (quick_time, quick_side) = (time, side),
        }
    }

    let shape = |side: usize| format!("{}x{}", side.min(whole.rows()), side.min(whole.cols()));
    let took = |time: Duration, side: usize| {
        let under = if time < MEASURABLE { "under " } else { "" };
        format!("{under}{:.1} s at {}", time.max(MEASURABLE).as_secs_f64(), shape(side))
    };
    let (rows, cols) = (slow.case.grid.rows(), slow.case.grid.cols());
    let allowed = runner.settings.timeout.div_f64((rows * cols) as f64);
    let hint = if waits {
        Hint::new("It used little processor time", "it sleeps, or waits for what never comes")
    } else if allowed < AMPLE {
        let seen = format!("The judge's limit leaves it only {allowed:.1?} for each cell");
        return Ok((
            slow,
            Hint::new(&seen, "its language is slow, and it only needs a longer --timeout"),
        ));
    } else if slow_side <= SMALL_SIDE {
        Hint::new(
            &format!("It does not finish even at {}, where routes are few", shape(slow_side)),
            "a loop never ends, as when a bisection's bounds stop moving",
        )
    } else if let Some(hint) = only_on_a_plateau(runner, &slow)? {
        hint
    } else if quick_time < MEASURABLE && runner.settings.timeout > 2 * MEASURABLE {
        Hint::new(
            &format!("Its time jumps past the limit from {}", took(quick_time, quick_side)),
            &format!("a loop never ends, or a search blows up because {NO_MEMO}"),
        )
    } else {
        let smaller = quick_side.saturating_sub(2).max(1);
        let (_, time) = timed(runner, corner(&whole, smaller))?;
        let (earlier, later) = (took(time, smaller), took(quick_time, quick_side));
        if quick_time > 3 * time.max(MEASURABLE) {
            Hint::new(
                &format!("Its time multiplies with each row and column: {earlier}, and {later}"),
                &format!("it tries every route: {NO_MEMO}"),
            )
        } else {
            Hint::new(
                &format!("It already takes {later}"),
                &format!(
                    "it copies the grid on each call, as C++ does unless it is passed by \
                     reference; it tries one health after another; or {NO_MEMO}"
                ),
            )
        }
    };
    Ok((slow, Hint { blames_recurrence: !waits && slow_side > SMALL_SIDE, ..hint }))
}

/// A hint if, at the size that is too slow, it is quick on a slope and slow on some plateau.
fn only_on_a_plateau(runner: &mut Runner<'_>, slow: &Failure) -> Result<Option<Hint>, Error> {
    let (rows, cols) = (slow.case.grid.rows(), slow.case.grid.cols());
    let slope = grid_of((rows, cols), |_, _| -1);
    if !matches!(timed(runner, slope.clone())?, (None, time) if time < 2 * MEASURABLE) {
        return Ok(None);
    }
    for cells in PLATEAUS {
        let TestCase { grid, expected } = TestCase::new(plateau(slope.clone(), cells))?;
        // This size is only just too slow, so another try may well finish in time.
        let (failure, time) = timed(runner, grid)?;
        if failure.map_or(time > 5 * MEASURABLE, |it| it.is_like(slow)) {
            return Ok(Some(Hint::singling_out(
                &format!(
                    "At {rows}x{cols} it is quick if every cell is -1, but not on a plateau, \
                     where every cell needs {expected}"
                ),
                "its memo takes a value that it stores, such as 0 or -1, for an empty entry, and \
                 works it out again",
            )));
        }
    }
    Ok(None)
}

/// The top left of `whole`, but with its last cell, on which the need of every other may depend.
fn corner(whole: &Grid, side: usize) -> Grid {
    let (rows, cols) = (side.min(whole.rows()), side.min(whole.cols()));
    let last = whole.cell(whole.rows() - 1, whole.cols() - 1);
    grid_of((rows, cols), |row, col| {
        if (row + 1, col + 1) == (rows, cols) { last } else { whole.cell(row, col) }
    })
}

fn timed(runner: &mut Runner<'_>, grid: Grid) -> Result<(Option<Failure>, Duration), Error> {
    let before = runner.cpu;
    Ok((runner.fresh(&[], &TestCase::new(grid)?)?, runner.cpu - before))
}
