use std::time::Duration;

use dungeon_core::{Grid, Solver};
use dungeon_harness::GenerateError;
use dungeon_mistakes::Mistake;
use dungeon_rolling::Rolling;

/// The outcome of judging.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report {
    /// What was found.
    pub verdict: Verdict,
    /// How many grids of each kind were answered rightly before that, in the order of the search.
    pub passed: Vec<(&'static str, usize)>,
    /// The kind of grid on which the solution first failed, and how long into the search that was.
    pub first_failure: Option<(&'static str, Duration)>,
}

/// What the search found.
#[derive(Debug)]
pub enum Verdict {
    /// Every answer was right, which is evidence but not proof.
    Passed,
    /// It gave a wrong answer.
    #[non_exhaustive]
    Wrong {
        /// The shrunk grid.
        case: Case,
        /// What the solution said.
        got: String,
        /// That as a number, if it is a whole one.
        number: Option<i64>,
        /// When it fails.
        repeats: Repeats,
        /// The known mistake that it behaves like.
        mistake: Option<&'static Mistake>,
    },
    /// It ended, or ran out of memory, without an answer.
    #[non_exhaustive]
    Crashed {
        /// The shrunk grid.
        case: Case,
        /// Its own error text.
        error: String,
        /// When it fails.
        repeats: Repeats,
    },
    /// It ran past the timeout.
    #[non_exhaustive]
    TooSlow {
        /// The smallest grid on which it did.
        case: Case,
    },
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
#[non_exhaustive]
pub struct Case {
    /// The grid.
    pub grid: Grid,
    /// Its least starting health.
    pub expected: u64,
}

impl Case {
    pub(crate) fn new(grid: Grid) -> Result<Case, GenerateError> {
        Ok(Case { expected: Rolling.min_health(&grid)?, grid })
    }
}
