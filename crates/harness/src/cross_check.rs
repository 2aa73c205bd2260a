use std::fmt;

use dungeon_core::{Grid, Solver};

use crate::certificate::{Referee, bisect};
use crate::panics::catch_panic;
use crate::shrink::shrink;

/// A solver's wrong answer or panic, on a grid shrunk as far as it would go.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{solver} {}, but the answer is {expected}, on{}", said(got), shown(grid))]
#[non_exhaustive]
pub struct WrongAnswer {
    /// The solver's name.
    pub solver: &'static str,
    /// The shrunk grid.
    pub grid: Grid,
    /// The right answer for it.
    pub expected: u64,
    /// The solver's answer for it, or the message of its panic.
    pub got: Result<u64, String>,
}

fn said(got: &Result<u64, String>) -> String {
    match got {
        Ok(health) => format!("answers {health}"),
        Err(message) => format!("panics ({message})"),
    }
}

/// A grid that is too long for a line gets its size, and a line for each row. It can still be pasted.
fn shown(grid: &Grid) -> String {
    let line = grid.to_string();
    if line.len() <= 80 {
        return format!("\n{line}");
    }
    format!(" this {}x{} grid:\n{}", grid.rows(), grid.cols(), line.replace("],", "],\n "))
}

/// The same as `Display`, so that `unwrap` in a test prints a grid that can be pasted.
impl fmt::Debug for WrongAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Holds each solver's answer to the certificate. The result is `None` if all of them declined.
pub fn cross_check<'a>(
    solvers: impl IntoIterator<Item = &'a dyn Solver>,
    grid: &Grid,
) -> Result<Option<u64>, WrongAnswer> {
    let mut referee = Referee::new(grid);
    for solver in solvers {
        if let Some(got) = fault(solver, grid, &mut referee) {
            return Err(shrunk(solver, grid, got));
        }
    }
    Ok(referee.answer())
}

/// The solver's answer if that is wrong, or the message of its panic.
fn fault(solver: &dyn Solver, grid: &Grid, referee: &mut Referee) -> Option<Result<u64, String>> {
    match catch_panic(|| solver.min_health(grid)) {
        Ok(answer) => answer.ok().filter(|&health| !referee.accepts(health)).map(Ok),
        Err(message) => Some(Err(message)),
    }
}

fn shrunk(solver: &dyn Solver, grid: &Grid, mut got: Result<u64, String>) -> WrongAnswer {
    let grid = shrink(grid.clone(), u32::MAX, |mut candidates| {
        (&mut candidates).position(|candidate| {
            let fault = fault(solver, &candidate, &mut Referee::new(&candidate));
            fault.map(|own| got = own).is_some()
        })
    });
    WrongAnswer { solver: solver.name(), expected: bisect(&grid).0, got, grid }
}
