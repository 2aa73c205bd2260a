//! One case in the course of a run: when it is due, and its best times so far.

use std::time::Instant;

use anyhow::{Result, bail};

use crate::stock::source;
use crate::work::{Failure, Timer};
use crate::{Case, Skip, Timing, sampler};

/// A case to be timed.
#[derive(Clone, Copy)]
pub struct Order {
    /// What is timed.
    pub case: Case,
    /// It is timed on the grids of the seeds from 0 up to this.
    pub seeds: u64,
    /// It is left out if one run takes more seconds than this, or if smaller grids predict so.
    pub slowest_run: f64,
}

/// How hard a run tries.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The passes over the cases. A quick case is visited in each.
    pub passes: usize,
    /// A slow case gets this many visits, spread over the passes.
    pub least_visits: usize,
    /// It gets more if they fit in this many seconds.
    pub seconds_for_case: f64,
}

/// A case, and what is known of it so far.
pub(crate) struct Trial {
    pub(crate) order: Order,
    pub(crate) skip: Option<Skip>,
    visits: usize,
    /// The seconds of its first run, and of all its visits.
    first_run: Option<f64>,
    spent: f64,
    /// For each seed, the seconds for one run by its odd visits, and by its even ones.
    fastest: Vec<[f64; 2]>,
}

impl Trial {
    pub(crate) fn new(order: Order) -> Trial {
        let fastest = vec![[f64::INFINITY; 2]; order.seeds as usize];
        Trial { order, skip: None, visits: 0, first_run: None, spent: 0.0, fastest }
    }

    pub(crate) fn is_new(&self) -> bool {
        self.first_run.is_none() && self.skip.is_none()
    }

    /// The fewest seconds that a run on its first grid has taken.
    pub(crate) fn best_run(&self) -> f64 {
        self.first_run.unwrap_or(0.0).min(self.fastest[0][0])
    }

    /// Whether it is behind with the visits that it can afford.
    pub(crate) fn is_due(&self, pass: usize, effort: Effort) -> bool {
        let affordable = (effort.seconds_for_case / self.spent * self.visits as f64) as usize;
        self.visits * effort.passes <= pass * affordable.max(effort.least_visits).min(effort.passes)
    }

    /// Runs it once, to see whether it is declined or too slow.
    pub(crate) fn try_once(&mut self, timer: &Timer<'_>) -> Result<()> {
        match timer(1) {
            Ok(time) => self.first_run = Some(time.as_secs_f64()),
            Err(failure) => return self.fail(0, failure),
        }
        self.skip = (self.first_run > Some(self.order.slowest_run)).then_some(Skip::TooSlow);
        Ok(())
    }

    pub(crate) fn visit(&mut self, timers: &[Timer<'_>]) -> Result<()> {
        let started = Instant::now();
        match sampler::visit(timers) {
            Ok(seconds) => self.enter(&seconds, started.elapsed().as_secs_f64()),
            Err((seed, failure)) => self.fail(seed as u64, failure)?,
        }
        Ok(())
    }

    /// Enters a visit that took `spent` seconds, and gave these for a run on each grid.
    fn enter(&mut self, seconds: &[f64], spent: f64) {
        for (halves, &new) in self.fastest.iter_mut().zip(seconds) {
            halves[self.visits % 2] = new.min(halves[self.visits % 2]);
        }
        self.visits += 1;
        self.spent += spent;
    }

    fn fail(&mut self, seed: u64, failure: Failure) -> Result<()> {
        let (case, grid) = (self.order.case, source(self.order.case, seed));
        match failure {
            Failure::Declined => self.skip = Some(Skip::Declines),
            Failure::Wrong => bail!("{} is wrong on {grid}", case.method),
            Failure::Panicked(message) => bail!("{} panics on {grid}: {message}", case.method),
        }
        Ok(())
    }

    pub(crate) fn timings(&self) -> Vec<Timing> {
        let case = self.order.case;
        let timing =
            |(seed, fastest): (u64, &[f64; 2])| Timing::new(case, seed, self.visits, *fastest);
        match self.skip {
            Some(skip) => vec![Timing::skipped(case, skip)],
            None => (0..).zip(&self.fastest).map(timing).collect(),
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::Method;

    pub(crate) fn order(method: Method, side: usize, seeds: u64) -> Order {
        Order { case: Case::steep(method, (side, side)), seeds, slowest_run: 60.0 }
    }

    #[test]
    fn a_slow_case_gets_fewer_visits_and_they_are_spread_out() {
        let effort = Effort { passes: 12, least_visits: 2, seconds_for_case: 1.0 };
        let visited = |spent: f64| {
            let mut trial = Trial::new(order(Method::Route, 2, 1));
            let visit = |&pass: &usize| {
                let is_due = trial.is_due(pass, effort);
                is_due.then(|| trial.enter(&[], spent)).is_some()
            };
            (0..effort.passes).filter(visit).collect::<Vec<_>>()
        };
        assert_eq!(visited(0.001).len(), 12);
        assert_eq!(visited(0.25), [0, 3, 6, 9]);
        assert_eq!(visited(9.0), [0, 6]);
    }

    #[test]
    fn each_grid_keeps_its_best_odd_visit_and_its_best_even_one() {
        let mut trial = Trial::new(order(Method::Route, 2, 2));
        for seconds in [[3.0, 1.0], [2.0, 5.0], [4.0, 4.0]] {
            trial.enter(&seconds, 1.0);
        }
        assert_eq!(trial.fastest, [[3.0, 2.0], [1.0, 5.0]]);
    }
}
