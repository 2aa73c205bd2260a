//! From the first grid to the verdict.

use std::time::{Duration, Instant};

use dungeon_core::Solver;
use dungeon_mistakes::Mistake;

use crate::contestant::Pace;
use crate::error::Error;
use crate::plan::{Recipe, count_kinds, plan, thinned};
use crate::process::Reply;
use crate::report::{Finding, Repeats, Report, TestCase};
use crate::runner::{Caught, Failure, Runner};
use crate::{diagnosis, reduce};

pub(crate) fn search(
    runner: &mut Runner<'_>,
    progress: &mut dyn FnMut(&str),
) -> Result<Report, Error> {
    let (started, mut recipes) = (Instant::now(), plan(runner.settings));
    let reads_one_grid = runner.pace() == Pace::RunPerGrid;
    if reads_one_grid {
        recipes = thinned(&recipes);
    }
    let mut done = 0;
    let finding = loop {
        let mut cases = recipes[done..].iter().map(|recipe| {
            progress(&format!("trying {} grids", recipe.kind));
            recipe.make()
        });
        let Some(caught) = runner.first_failure(&mut cases, None, |_| true)? else {
            done = recipes.len();
            break None;
        };
        done += caught.position;
        progress("looking into a failure");
        match investigate(runner, caught, &recipes[done..], started.elapsed())? {
            None => done += 1,
            finding => break finding,
        }
    };
    let passed = count_kinds(&recipes[..done]);
    Ok(Report { finding, passed, reads_one_grid, ..Report::default() })
}

/// The finding, or `None` if the failure was a timeout that does not happen again.
/// `recipes` starts with that of the failure, which took `searching` to reach.
fn investigate(
    runner: &mut Runner<'_>,
    caught: Caught,
    recipes: &[Recipe<'_>],
    searching: Duration,
) -> Result<Option<Finding>, Error> {
    let (before, cpu_before) = (runner.before(&caught), runner.cpu);
    let (failure, repeats, mistake, hint) = match runner.fresh(&[], &caught.failure.case)? {
        None if matches!(caught.failure.reply, Reply::Timeout) => return Ok(None),
        None => {
            let (failure, repeats) = reduce::after_fewest(runner, before, caught.failure)?;
            let hint = diagnosis::of_repeats(&repeats);
            (failure, repeats, None, hint)
        }
        Some(slow) if matches!(slow.reply, Reply::Timeout) => {
            let (failure, hint) = diagnosis::smallest_slow(runner, slow, runner.cpu - cpu_before)?;
            (failure, Repeats::Alone, None, hint)
        }
        Some(first) => {
            let similar = recipes[1..].iter().filter(|recipe| recipe.is_like(&recipes[0]));
            let mut later = similar.map(|recipe| recipe.make());
            let (failure, seen) = reduce::smallest(runner, first, &mut later, &|_| true)?;
            let (failure, mistake) = named(runner, failure, &seen)?;
            let mut hint = match mistake {
                Some(mistake) => diagnosis::of_mistake(mistake),
                None => diagnosis::by_experiment(runner, &failure, &seen)?,
            };
            if !mistake.is_some_and(Mistake::goes_forward) {
                hint.goes_forward = diagnosis::goes_forward(runner)?;
            }
            (failure, Repeats::Alone, mistake, hint)
        }
    };
    let (Failure { case, reply }, first) = (failure, (recipes[0].kind, searching));
    Ok(Some(Finding { case, reply, repeats, mistake, hint, first }))
}

/// The failure to show, and the known mistake that the solution makes, if any.
///
/// That is `shrunk` unless the mistake is right on it. The solution then fails there by a detail,
/// such as a tie-break, and to mend only that would leave it wrong.
fn named(
    runner: &mut Runner<'_>,
    shrunk: Failure,
    seen: &[Failure],
) -> Result<(Failure, Option<&'static Mistake>), Error> {
    let Some((mistake, telling)) = diagnosis::name(runner, seen)? else {
        return Ok((shrunk, None));
    };
    let defeats =
        |case: &TestCase| mistake.min_health(&case.grid).is_ok_and(|it| it != case.expected);
    if defeats(&shrunk.case) {
        return Ok((shrunk, Some(mistake)));
    }
    let mut cases = telling.into_iter().map(TestCase::new);
    let caught = runner.first_failure(&mut cases, None, |_| true)?;
    let Some(first) = caught else { return Ok((shrunk, None)) };
    let (failure, _) = reduce::smallest(runner, first.failure, &mut cases, &defeats)?;
    Ok((failure, Some(mistake)))
}
