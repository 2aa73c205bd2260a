use std::fmt;
use std::time::Duration;

use dungeon_core::{Grid, Solver};
use dungeon_harness::GenerateError;
use dungeon_mistakes::Mistake;
use dungeon_rolling::Rolling;

use crate::process::Reply;

/// The outcome of judging. Its texts hold whatever the solution printed, control characters too.
#[derive(Debug, Default)]
pub struct Report {
    /// How it failed. If it did not, that is evidence but not proof.
    pub finding: Option<Finding>,
    /// How many grids of each kind were answered rightly before that, in the order of the search.
    pub passed: Vec<(&'static str, usize)>,
    /// What the user should know of how the solution was read or run.
    pub notes: Vec<String>,
    /// LeetCode runs this language with sanitizers, and this machine could not.
    pub lacked_sanitizers: bool,
    /// It is a program that was given one grid in each run, with no count before it.
    pub reads_one_grid: bool,
}

impl Report {
    /// `passed`, `wrong`, `crashed` or `too-slow`.
    pub fn verdict(&self) -> &'static str {
        match self.finding.as_ref().map(|finding| &finding.reply) {
            None => "passed",
            Some(Reply::Answer(_)) => "wrong",
            Some(Reply::Crash(_)) => "crashed",
            Some(Reply::Timeout) => "too-slow",
        }
    }
}

/// A failure, and what was learned of it.
#[derive(Debug)]
pub struct Finding {
    /// The smallest grid found on which it fails.
    pub case: TestCase,
    /// What it did there.
    pub reply: Reply,
    /// When it does that.
    pub repeats: Repeats,
    /// The known mistake that it behaves like, which is wrong on this grid too.
    pub mistake: Option<&'static Mistake>,
    /// Where it fails, and perhaps why.
    pub hint: Hint,
    /// The kind of grid on which it first failed, and how long into the search that was.
    pub first: (&'static str, Duration),
}

/// What experiments showed about a failure.
#[derive(Clone, Debug)]
pub struct Hint {
    /// What was seen, as a sentence with no full stop.
    pub seen: String,
    /// Some faults that would explain it. None of them is known to be the cause.
    pub(crate) examples: Option<&'static str>,
    /// Whether those faults lie in the recurrence or its direction.
    pub blames_recurrence: bool,
    /// What shows that it goes forward, if no such mistake is named. Mending a slip will not do.
    pub goes_forward: Option<String>,
}

impl Hint {
    /// One fault may hide another, so every hint ends with this.
    pub const MAY_BE_MORE: &str = "The search ends at the first failure, so there may be more.";

    /// What was seen, and no examples.
    pub(crate) fn bare(seen: &str) -> Hint {
        Hint { seen: seen.to_owned(), examples: None, blames_recurrence: false, goes_forward: None }
    }

    pub(crate) fn new(seen: &str, examples: &'static str) -> Hint {
        Hint { examples: Some(examples), ..Hint::bare(seen) }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.seen)?;
        self.examples
            .iter()
            .try_for_each(|it| write!(f, " That can happen if, for example, {it}."))?;
        self.goes_forward.iter().try_for_each(|it| write!(f, " {it}"))?;
        write!(f, " {}", Hint::MAY_BE_MORE)
    }
}

/// What it takes to see a failure again in a fresh process.
#[derive(Debug, PartialEq, Eq)]
pub enum Repeats {
    /// The grid alone.
    Alone,
    /// These grids first: the solution keeps state between calls.
    After(Vec<Grid>),
    /// It did not happen again.
    Never,
}

/// A grid and its right answer.
#[derive(Clone, Debug)]
pub struct TestCase {
    /// The grid.
    pub grid: Grid,
    /// Its least starting health.
    pub expected: u64,
}

impl TestCase {
    pub(crate) fn new(grid: Grid) -> Result<TestCase, GenerateError> {
        Ok(TestCase { expected: Rolling.min_health(&grid)?, grid })
    }
}
