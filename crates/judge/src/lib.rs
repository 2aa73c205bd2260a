//! Runs someone else's solution as a process, and reaches a verdict on it.
//!
//! A seeded search feeds it grids, small ones first. A failure is confirmed in a fresh process,
//! shrunk, and compared with the catalogue of mistakes. The solution runs with the caller's
//! rights: time and memory are bounded and its processes are cleaned up, but this is no sandbox.
//!
//! ```no_run
//! use dungeon_judge::{Settings, Solution, Verdict, judge};
//!
//! let solution = Solution::File("solution.py".into());
//! let report = judge(&solution, &Settings::default(), &mut |_| {})?;
//! if let Verdict::Wrong { case, got, .. } = report.verdict {
//!     println!("{} needs {}, not {got}", case.grid, case.expected);
//! }
//! # Ok::<(), dungeon_judge::Error>(())
//! ```

mod build;
mod language;
mod naming;
mod plan;
mod process;
mod runner;
mod search;
mod verdict;
mod workspace;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::runner::Runner;
pub use crate::verdict::{Case, Repeats, Report, Verdict};
use crate::workspace::Workspace;

/// What to judge.
#[derive(Clone, Debug)]
pub enum Solution {
    /// A source file as written for LeetCode. Its extension names its language.
    File(PathBuf),
    /// A program and its arguments. It reads a count, then `R C` and rows for each grid, and
    /// prints one answer a line.
    Command(OsString, Vec<OsString>),
}

/// How to search. The defaults are LeetCode's limits.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// Picks the grids.
    pub seed: u64,
    /// The time allowed for one grid.
    pub timeout: Duration,
    /// The most bytes that the solution's processes may hold together.
    pub max_memory: u64,
    /// The most rows, and the most columns.
    pub max_side: usize,
    /// Cells stay within ± this.
    pub max_cell: u32,
    /// Set this, from a signal handler for example, to clean up and end with [`Error::Interrupted`].
    pub interrupted: Arc<AtomicBool>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            seed: 0,
            timeout: Duration::from_secs(2),
            max_memory: 2 << 30,
            max_side: 200,
            max_cell: 1000,
            interrupted: Arc::default(),
        }
    }
}

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The solution cannot be built or started. The text says what to do.
    #[error("{0}")]
    Unusable(String),
    /// A grid within the settings is too large to make.
    #[error("cannot make a test grid: {0}")]
    Grid(#[from] dungeon_harness::GenerateError),
    /// The temporary folder or a process could not be used.
    #[error("cannot run the solution: {0}")]
    Io(#[from] io::Error),
    /// [`Settings::interrupted`] was set.
    #[error("interrupted")]
    Interrupted,
}

/// Judges a solution. `progress` is told in a few words what is going on.
pub fn judge(
    solution: &Solution,
    settings: &Settings,
    progress: &mut dyn FnMut(&str),
) -> Result<Report, Error> {
    let workspace = Workspace::new(settings)?;
    let runner = match solution {
        Solution::File(path) => {
            progress("building");
            Runner::driven(&workspace, build::build(&workspace, path)?, settings.timeout)
        }
        Solution::Command(program, arguments) => {
            Runner::command(&workspace, program, arguments, settings.timeout)
        }
    };
    search::search(runner, settings, progress)
}
