//! Cuts a failure down to the least that shows it.

use dungeon_core::Grid;
use dungeon_harness::GenerateError;

use crate::error::Error;
use crate::report::{Repeats, TestCase};
use crate::runner::{Budget, Failure, Runner};

/// Shrinking ends in a local minimum, so more wrong answers are sought and shrunk, up to either
/// of these amounts.
const FAILURES_SHRUNK: usize = 6;
const SEEKING_CELLS: usize = 300_000;

/// Shrinks `first` and some failures like it among `later`, through cases that are `wanted`.
///
/// Returns the smallest, confirmed in a fresh process, and all as they were before shrinking.
pub(crate) fn smallest(
    runner: &mut Runner<'_>,
    first: Failure,
    later: &mut dyn Iterator<Item = Result<TestCase, GenerateError>>,
    wanted: &dyn Fn(&TestCase) -> bool,
) -> Result<(Failure, Vec<Failure>), Error> {
    let budget = runner.budget();
    let mut best = shrink(runner, first.clone(), budget, wanted)?;
    let (mut seen, mut cells) = (vec![first.clone()], 0);
    let mut later = later.take_while(|case| {
        cells += case.as_ref().map_or(0, |case| case.grid.cells().len());
        cells < SEEKING_CELLS
    });
    // Each crash costs a new process, so one is enough.
    while first.reply.number().is_some() && seen.len() < FAILURES_SHRUNK && size(&best).0 > 2 {
        let caught = runner.first_failure(&mut later, Some(budget), |_| true)?;
        let Some(caught) = caught.filter(|caught| caught.failure.is_like(&first)) else { break };
        seen.push(caught.failure.clone());
        let shrunk = shrink(runner, caught.failure, budget, wanted)?;
        best = std::cmp::min_by_key(best, shrunk, size);
    }
    let best = match runner.fresh(&[], &best.case)? {
        Some(confirmed) if confirmed.is_like(&first) => confirmed,
        // It also keeps state, which misled the shrinker.
        _ => {
            runner.isolates = true;
            let shrunk = shrink(runner, first, runner.budget(), wanted)?;
            runner.isolates = false;
            shrunk
        }
    };
    Ok((best, seen))
}

/// Fewer cells first, then smaller ones.
fn size(failure: &Failure) -> (usize, u64) {
    let cells = failure.case.grid.cells();
    (cells.len(), cells.iter().map(|cell| u64::from(cell.unsigned_abs())).sum())
}

fn shrink(
    runner: &mut Runner<'_>,
    mut failure: Failure,
    budget: Budget,
    wanted: &dyn Fn(&TestCase) -> bool,
) -> Result<Failure, Error> {
    let mut error: Option<Error> = None;
    dungeon_harness::shrink(failure.case.grid.clone(), runner.settings.max_cell, |candidates| {
        if error.is_some() {
            return None;
        }
        let mut cases = candidates.map(TestCase::new);
        let counts = |other: &Failure| other.is_like(&failure) && wanted(&other.case);
        let caught = runner.first_failure(&mut cases, Some(budget), counts);
        let caught = caught.map_err(|cause| error = Some(cause)).ok()??;
        failure = caught.failure;
        Some(caught.position)
    });
    error.map_or(Ok(failure), Err)
}

/// For a grid that is right alone: the fewest earlier grids, by halving, that make it fail.
pub(crate) fn after_fewest(
    runner: &mut Runner<'_>,
    mut before: Vec<Grid>,
    seen: Failure,
) -> Result<(Failure, Repeats), Error> {
    let mut again_after = |grids: &[Grid]| -> Result<Option<Failure>, Error> {
        Ok(runner.fresh(grids, &seen.case)?.filter(|again| again.is_like(&seen)))
    };
    let Some(mut failure) = again_after(&before)? else { return Ok((seen, Repeats::Never)) };
    'halving: while before.len() > 1 {
        let middle = before.len() / 2;
        for half in [before[middle..].to_vec(), before[..middle].to_vec()] {
            if let Some(again) = again_after(&half)? {
                (failure, before) = (again, half);
                continue 'halving;
            }
        }
        break;
    }
    Ok((failure, if before.is_empty() { Repeats::Never } else { Repeats::After(before) }))
}
