//! Runs someone else's solution as a process, and reaches a verdict on it.
//!
//! A seeded search feeds it grids, small ones first. A failure is confirmed in a fresh process,
//! shrunk, and compared with the catalogue of mistakes; if none fits, experiments find where it
//! fails. The solution runs with the caller's rights: time and memory are bounded and its
//! processes are cleaned up, but this is no sandbox.

mod command;
mod contestant;
mod diagnosis;
mod error;
mod file;
mod gains;
mod pattern;
mod plan;
mod process;
mod reduce;
mod report;
mod runner;
mod search;
mod settings;
mod test_set;

use std::ffi::OsString;
use std::path::PathBuf;

use crate::command::{ONE_GRID_NOTE, UsersCommand};
pub use crate::contestant::sized;
pub use crate::error::Error;
use crate::file::SolutionFile;
pub use crate::process::Reply;
use crate::process::Workspace;
#[cfg(unix)]
pub use crate::process::while_suspended;
pub use crate::report::{Finding, Hint, Repeats, Report, TestCase};
use crate::runner::Runner;
pub use crate::settings::Settings;
pub use crate::test_set::test_set;

/// What to judge.
#[derive(Clone, Debug)]
pub enum Solution {
    /// A source file as written for LeetCode. Its extension names its language.
    File(PathBuf),
    /// A program and its arguments. It reads `R C` and the rows of one grid, or a count and then
    /// that many such grids, and prints one answer a line.
    Command(OsString, Vec<OsString>),
}

/// Judges a solution. `progress` is told in a few words what is going on.
pub fn judge(
    solution: &Solution,
    settings: &Settings,
    progress: &mut dyn FnMut(&str),
) -> Result<Report, Error> {
    let workspace = &Workspace::new(settings)?;
    match solution {
        Solution::File(path) => {
            progress("building");
            let source = SolutionFile::read(path, settings.function.as_deref())?;
            let mut driver = file::build(workspace, &source)?;
            let report = search::search(&mut Runner::new(&mut driver, settings), progress)?;
            if let Some(error) = report.finding.as_ref().and_then(|_| source.divides_as_python_2())
            {
                return Err(error);
            }
            let skipped = driver.skipped.iter().map(|it| format!("{it}, while loading"));
            let notes = source.note().into_iter().chain(skipped).collect();
            Ok(Report { notes, lacked_sanitizers: driver.lacks_sanitizers(), ..report })
        }
        Solution::Command(name, arguments) => {
            let mut command = UsersCommand::new(workspace, name, arguments)?;
            let mut runner = Runner::new(&mut command, settings);
            let mut report = search::search(&mut runner, progress)?;
            if report.reads_one_grid {
                report.notes.push(ONE_GRID_NOTE.to_owned());
            } else if let Some(finding) = &mut report.finding
                && let Some(hint) = diagnosis::other_rules(&mut runner, &finding.case)?
            {
                finding.hint = hint;
            }
            Ok(report)
        }
    }
}
