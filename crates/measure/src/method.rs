//! All that is timed, and the name of each in the records.

use std::fmt;

use dungeon_harness::{Entry, Growth, fastest, solvers};

use crate::{RIVALS, Rival};

/// Something to do with a grid.
#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    /// Solve it with a registered solver.
    Solver(&'static Entry),
    /// Solve it as other people do.
    Rival(&'static Rival),
    /// Solve it with `antidiagonal` at the SIMD level of this name.
    Level(&'static str),
    /// Solve it with one row of needs, as that is usually written.
    TextbookRow,
    /// The same in C++.
    Cpp,
    /// Solve each anti-diagonal in a parallel loop.
    RayonDiagonals,
    /// Solve it from a `Vec<Vec<i32>>`.
    Rows(Rows),
    /// Find a best route.
    Route,
    /// Only add its cells up.
    ReadPass(ReadPass),
}

/// A way to solve the caller's own rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    /// The textbook loop.
    Textbook,
    /// `Grid::from_rows`, and then `antidiagonal`.
    Copied,
    /// `AntiDiagonal::min_health_of`.
    InPlace,
}

/// A way to prefetch while reading. Which is the fastest depends on the CPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadPass {
    /// 128 cells ahead.
    Near,
    /// 512 cells ahead.
    Far,
    /// As far, but only into the second cache.
    FarToL2,
}

impl Method {
    /// Each way of reading a grid.
    pub const READ_PASSES: [Method; 3] = [
        Method::ReadPass(ReadPass::Near),
        Method::ReadPass(ReadPass::Far),
        Method::ReadPass(ReadPass::FarToL2),
    ];

    /// The solver that the report on performance is about.
    pub fn fastest() -> Method {
        Method::Solver(fastest())
    }

    /// The solver that it is held to.
    pub fn rolling() -> Method {
        Method::solver("rolling")
    }

    /// The rival that the library offers.
    pub fn corner_first() -> Method {
        let own = RIVALS.iter().find(|rival| rival.name == "corner-first");
        Method::Rival(own.expect("it is listed"))
    }

    /// One of the five solvers, for a passage that is about it.
    pub fn solver(name: &str) -> Method {
        Method::Solver(
            solvers().iter().find(|entry| entry.name() == name).expect("it is one of ours"),
        )
    }

    /// The solvers, and then their rivals.
    pub(crate) fn solvers_and_rivals() -> impl Iterator<Item = Method> {
        solvers().iter().map(Method::Solver).chain(RIVALS.iter().map(Method::Rival))
    }

    /// The same without the exponential solvers.
    pub fn contenders() -> impl Iterator<Item = Method> {
        Method::solvers_and_rivals().filter(|method| match method {
            Method::Solver(entry) => entry.growth != Growth::Exponential,
            _ => true,
        })
    }

    /// Whether it is a solver that runs on the threads of its pool.
    pub fn uses_threads(self) -> bool {
        matches!(self, Method::Solver(entry) if entry.uses_threads)
    }

    /// Whether its time depends on the values of the cells, and not only on their number.
    pub fn depends_on_cells(self) -> bool {
        match self {
            Method::Solver(entry) => entry.hard_family.is_some(),
            _ => matches!(self, Method::Rival(_)),
        }
    }
}

/// `scripts/new-solver` refuses any name that is quoted in this file.
impl fmt::Display for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Method::Solver(entry) => entry.name(),
            Method::Rival(rival) => rival.name,
            Method::Level(level) => return write!(formatter, "level-{level}"),
            Method::TextbookRow => "textbook-row",
            Method::Cpp => "cpp",
            Method::RayonDiagonals => "rayon-diagonals",
            Method::Rows(Rows::Textbook) => "own-rows-textbook",
            Method::Rows(Rows::Copied) => "own-rows-copied",
            Method::Rows(Rows::InPlace) => "own-rows-in-place",
            Method::Route => "route",
            Method::ReadPass(ReadPass::Near) => "read-pass-128",
            Method::ReadPass(ReadPass::Far) => "read-pass-512",
            Method::ReadPass(ReadPass::FarToL2) => "read-pass-l2-512",
        })
    }
}
