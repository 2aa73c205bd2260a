//! Questions that charts and tables ask of a full run.

use dungeon_harness::{Entry, Family, solvers};
use dungeon_measure::plan::{self, LARGE};
use dungeon_measure::{Case, Machine, Method, Run, Timed};

use crate::render::shown::recorded;

/// A run of `cargo bench` with no filter.
pub(super) struct FullRun {
    pub(super) run: Run,
}

impl FullRun {
    pub(super) fn machine(&self) -> &Machine {
        &self.run.machine
    }

    pub(super) fn timed(&self, case: Case) -> Timed {
        recorded(&self.run, case)
    }

    /// The fastest read pass on the grid and threads of this case.
    pub(super) fn read_pass(&self, case: Case) -> Timed {
        let passes = Method::READ_PASSES.into_iter().map(|method| self.timed(case.by(method)));
        passes.min_by(|a, b| a.mean.total_cmp(&b.mean)).expect("there are three")
    }

    /// The registered solvers that were timed. One that is newer than the data is not among them.
    pub(super) fn solvers(&self) -> impl Iterator<Item = &'static Entry> {
        solvers().iter().filter(|entry| self.run.has(Method::Solver(entry)))
    }

    /// The numbers of threads to show a solver on: one, and all if that is more and it uses them.
    pub(super) fn threads_of(&self, entry: &Entry) -> Vec<usize> {
        let all = self.machine().threads;
        if entry.uses_threads && all > 1 { vec![1, all] } else { vec![1] }
    }

    /// The square grids up to [`LARGE`] that a solver accepted, from small to large.
    pub(super) fn squares(
        &self,
        entry: &'static Entry,
        family: Family,
        threads: usize,
    ) -> Vec<Timed> {
        let mut cases = plan::cases(self.machine().threads);
        cases.retain(|case| {
            let square = Case::new(Method::Solver(entry), family, (case.shape.0, case.shape.0));
            *case == square.on(threads) && case.shape <= LARGE
        });
        cases.sort_by_key(|case| case.shape);
        cases.into_iter().map(|case| self.timed(case)).filter(Timed::has_time).collect()
    }
}

#[cfg(test)]
pub(super) mod tests {
    use dungeon_measure::Timing;

    use super::*;

    /// A run on so many threads, in which each case took these seconds on its seeds.
    pub(in crate::render) fn made_up(
        threads: usize,
        seconds: impl Fn(Case) -> Vec<f64>,
    ) -> FullRun {
        let timings = plan::cases(threads).into_iter().flat_map(|case| {
            (0..).zip(seconds(case)).map(move |(seed, own)| Timing::new(case, seed, 2, [own; 2]))
        });
        FullRun { run: Run::new(Machine { threads, ..Machine::default() }, timings.collect()) }
    }
}
