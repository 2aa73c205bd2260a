//! Visits each case briefly at many separate times.
//!
//! A shared core has slow spells that last for seconds, and noise only ever adds time. So a run makes
//! many passes over its cases, and each grid counts with the fastest sample of all its visits.

use std::time::Instant;

use anyhow::Result;

use crate::stock::Stock;
use crate::trial::Trial;
use crate::work::{self, Timer};
use crate::{Case, Effort, Machine, Method, Order, Run, Skip, Timing, load, pool, threads};

/// Times the cases, and checks every answer. It tells its progress on standard error.
pub fn measure(orders: &[Order], effort: Effort) -> Result<Run> {
    let mut trials = Trials::new(orders);
    let most_threads = orders.iter().map(|order| order.case.threads).fold(1, usize::max);
    let watchers = pool(most_threads.min(threads()))?;
    let (started, mut due, mut lost) = (Instant::now(), 0, 0.0);
    for pass in 0..effort.passes {
        lost += watchers.broadcast(|_| load::lost_share()).into_iter().fold(0.0, f64::max);
        for index in 0..trials.all.len() {
            let (seconds, case) = (started.elapsed().as_secs(), trials.all[index].order.case);
            if seconds >= due {
                let pass = format!("pass {} of {}", pass + 1, effort.passes);
                eprintln!("{}:{:02}  {pass}, at {case}", seconds / 60, seconds % 60);
                due = seconds + 15;
            }
            if trials.all[index].is_due(pass, effort) {
                trials.visit(index)?;
            }
        }
    }
    let mut timings: Vec<Timing> = trials.all.iter().flat_map(Trial::timings).collect();
    timings.iter_mut().for_each(|timing| timing.busy = lost / effort.passes as f64 > load::BUSY);
    let has_cpp = orders.iter().any(|order| order.case.method == Method::Cpp);
    Ok(Run::new(Machine::this_one(if has_cpp { &["g++"] } else { &[] }), timings))
}

struct Trials {
    /// Those on one kind of grid stand together.
    all: Vec<Trial>,
    stock: Stock,
}

impl Trials {
    fn new(orders: &[Order]) -> Trials {
        let mut all: Vec<Trial> = orders.iter().map(|&order| Trial::new(order)).collect();
        all.sort_by_cached_key(|trial| {
            orders.iter().position(|order| order.case.grid() == trial.order.case.grid())
        });
        Trials { all, stock: Stock::default() }
    }

    /// Visits a trial inside its pool, unless it is left out.
    fn visit(&mut self, index: usize) -> Result<()> {
        let Order { case, seeds, slowest_run } = self.all[index].order;
        if self.all[index].is_new() && self.predicted(index) > slowest_run {
            self.all[index].skip = Some(Skip::TooSlow);
        }
        if self.all[index].skip.is_some() {
            return Ok(());
        }
        let (grids, trial) = (self.stock.grids(case, seeds)?, &mut self.all[index]);
        pool(case.threads)?.install(|| {
            let timers: Vec<Timer<'_>> =
                grids.iter().map(|solved| work::prepare(case.method, solved)).collect();
            if trial.is_new() {
                trial.try_once(&timers[0])?;
            }
            if trial.skip.is_none() { trial.visit(&timers) } else { Ok(()) }
        })
    }

    /// The seconds for one run, if a cell takes as long as on the largest smaller grid so far.
    fn predicted(&self, index: usize) -> f64 {
        let case = self.all[index].order.case;
        let is_alike = |trial: &&Trial| {
            let own = trial.order.case;
            Case { shape: case.shape, ..own } == case && own.cells() < case.cells()
        };
        let alike = self.all[..index].iter().filter(is_alike);
        let Some(largest) = alike.max_by_key(|trial| trial.order.case.cells()) else { return 0.0 };
        match largest.skip {
            // It is asked, and will decline at once.
            Some(Skip::Declines) => 0.0,
            Some(Skip::TooSlow) => f64::INFINITY,
            None => largest.best_run() / largest.order.case.cells() as f64 * case.cells() as f64,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trial::tests::order;

    #[test]
    fn a_case_that_is_left_out_has_a_record_of_why() {
        let within = |slowest_run, order| Order { slowest_run, ..order };
        let (exhaustive, rolling) = (Method::solver("exhaustive"), Method::rolling());
        let mut trials = Trials::new(&[
            order(exhaustive, 10, 1),
            order(exhaustive, 30, 2),
            within(0.0, order(exhaustive, 40, 2)),
            within(0.0, order(rolling, 300, 2)),
            order(rolling, 400, 2),
        ]);
        (0..5).try_for_each(|index| trials.visit(index)).unwrap();
        let skips = trials.all.iter().flat_map(Trial::timings).map(|timing| timing.skipped);
        let [declines, too_slow] = [Skip::Declines, Skip::TooSlow].map(Some);
        assert_eq!(skips.collect::<Vec<_>>(), [None, declines, declines, too_slow, too_slow]);
    }
}
