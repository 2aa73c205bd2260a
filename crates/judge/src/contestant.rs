//! What the two kinds of solution have in common: a driver around a file, and a user's command.

use std::fmt::Write;
use std::time::Duration;

use dungeon_core::Grid;

use crate::error::Error;
use crate::process::Reply;

pub(crate) trait Contestant {
    /// The replies, up to the first that is not an answer. Adds the processor time to `cpu`.
    fn ask(&mut self, grids: &[Grid], cpu: &mut Duration) -> Result<Vec<Reply>, Error>;

    fn pace(&self) -> Pace;

    /// Whether the next batch will go to the same process as the last.
    fn is_up(&self) -> bool {
        false
    }

    /// Makes the next batch go to a fresh process.
    fn stop(&mut self) {}
}

/// How often a program must be started.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    /// One process answers batch after batch.
    StaysUp,
    RunPerBatch,
    RunPerGrid,
}

/// A grid as a program reads it: `R C`, then the rows.
pub fn sized(grid: &Grid) -> String {
    let mut text = format!("{} {}", grid.rows(), grid.cols());
    for (index, cell) in grid.cells().iter().enumerate() {
        let _ = write!(text, "{}{cell}", if index % grid.cols() == 0 { '\n' } else { ' ' });
    }
    text + "\n"
}
