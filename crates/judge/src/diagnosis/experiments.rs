//! Finds by experiment where a solution fails, when it makes no known mistake.

use dungeon_core::Grid;

use super::probes::PROBES;
use super::sample::{Mix, Shapes, grid_of, is_of, sample};
use crate::error::Error;
use crate::pattern::regex;
use crate::plan::plan;
use crate::process::{NO_MEMORY, Reply};
use crate::report::{Hint, Repeats, TestCase};
use crate::runner::{Failure, Runner};

/// It takes this many wrong answers to say that they are all off by the same amount.
const ENOUGH_ERRORS: usize = 10;

/// Replies that need no experiment: a pattern, what was seen, and examples of its cause.
const SYMPTOMS: &[(&str, &str, &str)] = &[
    (
        "signed integer overflow",
        "A sum overflows its type, which stops the run on LeetCode too",
        "a cell is added to or taken from an infinity such as INT_MAX; take the minimum first, or \
         use a smaller infinity",
    ),
    (
        "(?i)RecursionError|stack.?overflow|call stack size|overflowed its stack",
        "Its recursion overflows even a deep stack",
        "a base case is missing, or a call comes back to the same cell",
    ),
    (
        NO_MEMORY,
        "It runs out of memory",
        "it keeps a state for every route, or a loop that adds to a list never ends",
    ),
    (
        Reply::NO_ANSWER,
        "It ends without an error, but also without an answer",
        "it exits early, or reads its input in another form than the one it is given",
    ),
    (
        "^(None|null|undefined|NaN|nan)$|without returning a value",
        "It returns no number",
        "a path through the function lacks a return, or it uses an entry that was never set",
    ),
    (
        "(?i)^-?inf(inity)?$",
        "It returns an infinity",
        "the base case is missing or never reached, so the border's value becomes the answer",
    ),
];

/// A hint for a failure that a fresh process repeats. Those `seen` led to it.
pub(crate) fn by_experiment(
    runner: &mut Runner<'_>,
    failure: &Failure,
    seen: &[Failure],
) -> Result<Hint, Error> {
    if let Reply::Answer(text) | Reply::Crash(text) = &failure.reply
        && let Some((_, seen, examples)) = SYMPTOMS.iter().find(|it| regex(it.0).is_match(text))
    {
        return Ok(Hint::new(seen, examples));
    }
    let plain = match failure.reply {
        Reply::Answer(_) => pattern(runner, failure)?,
        _ => always_crashes(runner)?,
    };
    plain.map_or_else(|| probe(runner, failure, seen), Ok)
}

/// A hint for a failure that its grid alone does not repeat.
pub(crate) fn of_repeats(repeats: &Repeats) -> Hint {
    match repeats {
        Repeats::Never => Hint::new(
            "It did not fail again in a fresh process",
            "it depends on randomness, or on memory that it never initialised",
        ),
        _ => Hint::new(
            "It fails only after other grids, so it keeps state between calls",
            "a memo or a best answer is never reset: a global, a static or class variable, or a \
             default argument",
        ),
    }
}

/// A hint for a program that fails only on grids that SPOJ's version of the problem forbids.
pub(crate) fn other_rules(runner: &mut Runner<'_>, case: &TestCase) -> Result<Option<Hint>, Error> {
    let allowed = |grid: &Grid| {
        let mut cells = grid.cells().to_vec();
        (cells[0], cells[grid.cells().len() - 1]) = (0, 0);
        Grid::new(grid.rows(), grid.cols(), cells).ok().filter(|it| it.rows().min(it.cols()) >= 2)
    };
    let grids = plan(runner.settings).into_iter().filter_map(|it| allowed(&it.make().ok()?.grid));
    let mut tried = 0;
    if allowed(&case.grid).as_ref() == Some(&case.grid)
        || runner.fails(grids.inspect(|_| tried += 1))?
        || tried == 0
    {
        return Ok(None);
    }
    Ok(Some(Hint::new(
        &format!(
            "It is right on all {tried} grids tried with sides of at least 2 and zero corners"
        ),
        "it was written for SPOJ's AMR11A, where the first and last cells are 0 and no grid is a \
         single row or column; LeetCode promises neither",
    )))
}

/// Whether it crashes whatever the shape, in which case no probe can tell anything.
fn always_crashes(runner: &mut Runner<'_>) -> Result<Option<Hint>, Error> {
    for shape in [(3, 3), (2, 3), (3, 2), (1, 1)] {
        if !matches!(runner.run(&[grid_of(shape, |_, _| -1)])?[..], [Reply::Crash(_)]) {
            return Ok(None);
        }
    }
    Ok(Some(Hint::bare("It crashes on every shape that was tried")))
}

/// Whether its answer is no number, or always the same, or always off by the same amount.
fn pattern(runner: &mut Runner<'_>, failure: &Failure) -> Result<Option<Hint>, Error> {
    let Some(answer) = failure.reply.number() else {
        let examples = "it returns or prints more than the health, or divides without rounding";
        return Ok(Some(Hint::new("Its answer is not one whole number", examples)));
    };
    let grids = sample((Shapes::Where(|_, _| true), Mix::Any), &failure.case.grid, runner);
    let replies = runner.run(&grids)?;
    let mut errors: Vec<Option<i64>> = Vec::new();
    for (reply, grid) in replies.iter().zip(grids) {
        let expected = TestCase::new(grid)?.expected as i64;
        errors.push(reply.number().map(|got| got.saturating_sub(expected)));
    }
    errors.retain(|&error| error != Some(0));
    let excess = answer.saturating_sub(failure.case.expected as i64);
    let (count, way) = (errors.len(), if excess < 0 { "low" } else { "high" });
    Ok(if count < ENOUGH_ERRORS {
        None
    } else if replies.iter().all(|reply| reply.number() == Some(answer)) {
        Some(Hint::new(
            &format!("It answers {answer} on all {} small grids that were tried", replies.len()),
            "it is unfinished, or returns a variable or a cell that it never updates",
        ))
    } else if matches!(excess, -2..=2) && errors.iter().all(|&error| error == Some(excess)) {
        Some(Hint::new(
            &format!(
                "All its {count} wrong answers on small grids are exactly {} too {way}",
                excess.abs()
            ),
            "it is off by one in the base case, the floor, a comparison or the result: the knight \
             lives on 1 health, and dies at 0",
        ))
    } else {
        None
    })
}

fn probe(runner: &mut Runner<'_>, failure: &Failure, seen: &[Failure]) -> Result<Hint, Error> {
    let grid = &failure.case.grid;
    // Random grids may miss a rare fault, so these must bear out what it is said to be right on.
    let mut suspects = vec![grid.clone(), grid.transposed()];
    suspects.extend(seen.iter().map(|it| it.case.grid.clone()));
    for probe in PROBES.iter().filter(|probe| (probe.when)(failure)) {
        let mut controls: Vec<Grid> = Vec::new();
        for &kind in probe.right_on {
            controls.extend(suspects.iter().filter(|it| is_of(kind, it, grid)).cloned());
            controls.extend(sample(kind, grid, runner));
        }
        if controls.is_empty() != probe.right_on.is_empty()
            || !runner.fails(sample(probe.fails_on, grid, runner))?
            || runner.fails(controls)?
        {
            continue;
        }
        let seen = probe.seen.replace("{shape}", &format!("{}x{}", grid.rows(), grid.cols()));
        // The examples in the recurrence would not explain a crash. Its own message says more.
        return Ok(if probe.in_recurrence && matches!(failure.reply, Reply::Crash(_)) {
            Hint::bare(&seen)
        } else {
            Hint { blames_recurrence: probe.in_recurrence, ..Hint::new(&seen, probe.examples) }
        });
    }
    Ok(Hint::new(
        "Simpler grids did not narrow the fault down",
        "it has a special case or a shortcut for some values, or skips some cells or routes",
    ))
}
