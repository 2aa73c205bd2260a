//! Counts what each solver did with some grids.

use dungeon_core::{Grid, Solver};
use dungeon_harness::certificate::Referee;
use dungeon_harness::{Entry, catch_panic};
use rayon::prelude::*;

use crate::grids::is_quick;

#[derive(Clone, Default)]
pub(crate) struct Tally {
    /// The answers that the certificate judged, right or wrong.
    pub(crate) checked: usize,
    declined: usize,
    pub(crate) wrong: usize,
    pub(crate) panicked: usize,
    /// The smallest grid with a wrong answer or a panic.
    pub(crate) failed_on: Option<Grid>,
}

impl Tally {
    fn and(self, other: Tally) -> Tally {
        Tally {
            checked: self.checked + other.checked,
            declined: self.declined + other.declined,
            wrong: self.wrong + other.wrong,
            panicked: self.panicked + other.panicked,
            failed_on: self
                .failed_on
                .into_iter()
                .chain(other.failed_on)
                .min_by_key(|grid| grid.cells().len()),
        }
    }
}

/// A tally for each solver. A grid is left out for a registered solver that is slow on it, and no other.
pub(crate) fn tally(
    solvers: &[&dyn Solver],
    grids: impl ParallelIterator<Item = Grid>,
) -> Vec<Tally> {
    let entry = |name| dungeon_harness::solvers().iter().find(|entry| entry.name() == name);
    let entries: Vec<_> = solvers.iter().map(|solver| entry(solver.name())).collect();
    let of_grid = |grid: Grid| {
        let mut referee = Referee::new(&grid);
        let failed = || Tally { failed_on: Some(grid.clone()), ..Tally::default() };
        let mut of_solver = |solver: &dyn Solver| match catch_panic(|| solver.min_health(&grid)) {
            Ok(Err(_)) => Tally { declined: 1, ..Tally::default() },
            Ok(Ok(health)) if referee.accepts(health) => Tally { checked: 1, ..Tally::default() },
            Ok(Ok(_)) => Tally { checked: 1, wrong: 1, ..failed() },
            Err(_) => Tally { panicked: 1, ..failed() },
        };
        let if_quick = |(&solver, entry): (_, &Option<&Entry>)| match entry {
            Some(entry) if !is_quick(entry, &grid) => Tally::default(),
            _ => of_solver(solver),
        };
        solvers.iter().zip(&entries).map(if_quick).collect()
    };
    let add = |a: Vec<Tally>, b: Vec<Tally>| a.into_iter().zip(b).map(|(a, b)| a.and(b)).collect();
    grids.map(of_grid).reduce(|| vec![Tally::default(); solvers.len()], add)
}

/// A row for each solver, and a column for each kind of grid.
pub(crate) fn table(solvers: &[&dyn Solver], kinds: &[(&str, Vec<Tally>)]) -> String {
    let width = solvers.iter().map(|solver| solver.name().len()).max().unwrap();
    let headings: Vec<_> =
        kinds.iter().map(|kind| kind.0).chain(["declined", "panicked", "wrong"]).collect();
    let mut text = format!(
        "\nCross-validation: answers checked by playing the game\n\n{:width$}   {}\n",
        "solver",
        headings.join("   ")
    );
    for (index, solver) in solvers.iter().enumerate() {
        let own = || kinds.iter().map(|(_, tallies)| &tallies[index]);
        let total = |count: fn(&Tally) -> usize| own().map(count).sum();
        let totals = [total(|it| it.declined), total(|it| it.panicked), total(|it| it.wrong)];
        text += &format!("{:width$}", solver.name());
        for (count, heading) in own().map(|tally| tally.checked).chain(totals).zip(&headings) {
            text += &format!("   {count:>0$}", heading.len());
        }
        text += "\n";
    }
    text + "\n"
}
