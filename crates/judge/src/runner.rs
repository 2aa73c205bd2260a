//! Puts grids to a contestant in batches, and checks its replies.

use std::mem::discriminant;
use std::slice;
use std::time::{Duration, Instant};

use dungeon_core::Grid;
use dungeon_harness::GenerateError;

use crate::contestant::{Contestant, Pace};
use crate::error::Error;
use crate::process::Reply;
use crate::report::TestCase;
use crate::settings::Settings;

/// A process is replaced after this many cells, which bounds its history and what it has leaked.
const MAX_HISTORY_CELLS: usize = 1 << 20;

/// Grids and cells in a batch. For a process that stays up, it is just enough to hide the round
/// trip. For others it is about the largest grid on LeetCode, which one timeout covers.
const SMALL_BATCH: (usize, usize) = (16, 1000);
const LARGE_BATCH: (usize, usize) = (400, 40_000);

/// What a [`Budget`] allows, in the solution's processor time and by the clock.
const BUDGET_CPU: Duration = Duration::from_millis(700);
const BUDGET_CLOCK: Duration = Duration::from_secs(8);

pub(crate) struct Runner<'a> {
    contestant: &'a mut dyn Contestant,
    pub(crate) settings: &'a Settings,
    /// The processor time that the contestant has spent on grids.
    pub(crate) cpu: Duration,
    /// Whether each grid is to have a process of its own.
    pub(crate) isolates: bool,
    /// The grids that the latest process has been given.
    history: Vec<Grid>,
    history_cells: usize,
}

/// When to stop improving the evidence against a slow solution.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    cpu: Duration,
    clock: Instant,
}

#[derive(Clone)]
pub(crate) struct Failure {
    pub(crate) case: TestCase,
    pub(crate) reply: Reply,
}

/// A failure among some cases.
pub(crate) struct Caught {
    pub(crate) failure: Failure,
    pub(crate) position: usize,
    /// How many grids its process was given from this one on.
    latest: usize,
}

impl Failure {
    fn of(case: TestCase, reply: Reply) -> Option<Failure> {
        (reply.number() != Some(case.expected as i64)).then_some(Failure { case, reply })
    }

    pub(crate) fn is_like(&self, other: &Failure) -> bool {
        discriminant(&self.reply) == discriminant(&other.reply)
    }
}

impl<'a> Runner<'a> {
    pub(crate) fn new(contestant: &'a mut dyn Contestant, settings: &'a Settings) -> Runner<'a> {
        let (cpu, history) = (Duration::ZERO, Vec::new());
        Runner { contestant, settings, cpu, isolates: false, history, history_cells: 0 }
    }

    pub(crate) fn pace(&self) -> Pace {
        self.contestant.pace()
    }

    /// Where each batch starts a process, processor time goes on starting, so the clock decides.
    pub(crate) fn budget(&self) -> Budget {
        let (cpu, clock) = match self.pace() {
            Pace::StaysUp => (self.cpu + BUDGET_CPU, BUDGET_CLOCK),
            Pace::RunPerBatch => (Duration::MAX, BUDGET_CLOCK),
            Pace::RunPerGrid => (Duration::MAX, 3 * BUDGET_CLOCK),
        };
        Budget { cpu, clock: Instant::now() + clock }
    }

    pub(crate) fn has_spent(&self, budget: Budget) -> bool {
        self.cpu > budget.cpu || Instant::now() > budget.clock
    }

    /// The replies, up to the first that is not an answer.
    pub(crate) fn run(&mut self, grids: &[Grid]) -> Result<Vec<Reply>, Error> {
        if self.isolates || self.history_cells > MAX_HISTORY_CELLS {
            self.contestant.stop();
        }
        if !self.contestant.is_up() {
            (self.history, self.history_cells) = (Vec::new(), 0);
        }
        let earlier = self.history.len();
        self.history.extend_from_slice(grids);
        self.history_cells += grids.iter().map(|grid| grid.cells().len()).sum::<usize>();
        let mut replies = self.contestant.ask(grids, &mut self.cpu)?;
        // Memory that built up over earlier grids is not held against this one, which starts afresh.
        if earlier + replies.len() > 1 && replies.pop_if(|it| it.is_out_of_memory()).is_some() {
            replies.extend(self.run(&grids[replies.len()..])?);
        }
        Ok(replies)
    }

    /// How `case` fails, if it does, in a fresh process that is given `before` first.
    pub(crate) fn fresh(
        &mut self,
        before: &[Grid],
        case: &TestCase,
    ) -> Result<Option<Failure>, Error> {
        self.contestant.stop();
        let mut replies = self.run(&[before, slice::from_ref(&case.grid)].concat())?;
        Ok(Failure::of(case.clone(), replies.pop().expect("a grid gets a reply")))
    }

    /// Whether it fails on any of `grids`.
    pub(crate) fn fails(&mut self, grids: impl IntoIterator<Item = Grid>) -> Result<bool, Error> {
        let mut cases = grids.into_iter().map(TestCase::new);
        Ok(self.first_failure(&mut cases, None, |_| true)?.is_some())
    }

    /// The first failure that `counts`, unless the cases or the budget run out first.
    pub(crate) fn first_failure(
        &mut self,
        cases: &mut dyn Iterator<Item = Result<TestCase, GenerateError>>,
        budget: Option<Budget>,
        counts: impl Fn(&Failure) -> bool,
    ) -> Result<Option<Caught>, Error> {
        let (most_grids, most_cells) = match self.pace() {
            _ if self.isolates => (1, 1),
            Pace::StaysUp => SMALL_BATCH,
            Pace::RunPerBatch => LARGE_BATCH,
            Pace::RunPerGrid => (1, 1),
        };
        let (mut batch, mut done): (Vec<TestCase>, usize) = (Vec::new(), 0);
        loop {
            let mut cells: usize = batch.iter().map(|case| case.grid.cells().len()).sum();
            // Batches start small, since a failure wastes the rest of its batch.
            while batch.len() < most_grids.min(32 + 4 * done) && cells < most_cells {
                let Some(case) = cases.next().transpose()? else { break };
                cells += case.grid.cells().len();
                batch.push(case);
            }
            if batch.is_empty() || budget.is_some_and(|budget| self.has_spent(budget)) {
                return Ok(None);
            }
            let grids: Vec<Grid> = batch.iter().map(|case| case.grid.clone()).collect();
            let replies = self.run(&grids)?;
            let answered = replies.len();
            for (index, (case, reply)) in batch.drain(..answered).zip(replies).enumerate() {
                if let Some(failure) = Failure::of(case, reply).filter(&counts) {
                    let (position, latest) = (done + index, grids.len() - index);
                    return Ok(Some(Caught { failure, position, latest }));
                }
            }
            done += answered;
        }
    }

    /// The grids that the latest process was given before the one just `caught`.
    pub(crate) fn before(&self, caught: &Caught) -> Vec<Grid> {
        self.history[..self.history.len().saturating_sub(caught.latest)].to_vec()
    }
}
