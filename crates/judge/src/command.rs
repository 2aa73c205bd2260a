//! Runs a user's own program. It may read all its input first, so each batch gets a process.

use std::ffi::{OsStr, OsString};
use std::process::Command;
use std::time::Duration;

use dungeon_core::Grid;
use dungeon_harness::Family;

use crate::contestant::{Contestant, Pace, sized};
use crate::error::Error;
use crate::process::{Process, Reply, Workspace};
use crate::report::TestCase;

pub(crate) const ONE_GRID_NOTE: &str = "it answers a grid that comes alone, and not several after \
    a count, so it was started once for each grid, and fewer grids were tried";

pub(crate) struct UsersCommand<'a> {
    workspace: &'a Workspace<'a>,
    name: &'a OsStr,
    arguments: &'a [OsString],
    /// Whether it reads a count and that many grids. If not, it reads one grid.
    counted: bool,
}

impl Contestant for UsersCommand<'_> {
    fn ask(&mut self, grids: &[Grid], cpu: &mut Duration) -> Result<Vec<Reply>, Error> {
        if self.counted {
            return self.ask_together(grids, cpu);
        }
        let mut replies: Vec<Reply> = Vec::new();
        for grid in grids.chunks(1) {
            replies.extend(self.ask_together(grid, cpu)?);
            if !matches!(replies.last(), Some(Reply::Answer(_))) {
                break;
            }
        }
        Ok(replies)
    }

    fn pace(&self) -> Pace {
        if self.counted { Pace::RunPerBatch } else { Pace::RunPerGrid }
    }
}

impl<'a> UsersCommand<'a> {
    /// Finds which form of input it reads. That is the one in which more of its answers to a few
    /// easy grids are right, or else more are numbers, since a wrong program has a form too.
    pub(crate) fn new(
        workspace: &'a Workspace<'a>,
        name: &'a OsStr,
        arguments: &'a [OsString],
    ) -> Result<UsersCommand<'a>, Error> {
        let (side, max_cell) = (workspace.settings.max_side.max(1), workspace.settings.max_cell);
        let (mut grids, mut answers): (Vec<Grid>, Vec<i64>) = Default::default();
        for (rows, cols) in [(2, 2), (3, 4), (4, 2)] {
            let grid =
                Family::Corridor.generate_within(side.min(rows), side.min(cols), 0, max_cell)?;
            let TestCase { grid, expected } = TestCase::new(grid)?;
            grids.push(grid);
            answers.push(expected as i64);
        }
        let score = |replies: Vec<Reply>| {
            let numbers =
                replies.iter().zip(&answers).filter_map(|(it, &right)| Some((it.number()?, right)));
            (numbers.clone().filter(|(got, right)| got == right).count(), numbers.count())
        };

        let command = |counted: bool| UsersCommand { workspace, name, arguments, counted };
        let mut cpu = Duration::ZERO;
        let (lines, _) = command(true).run(&grids, &mut cpu)?;
        let with_count = score(lines.into_iter().map(Reply::Answer).collect());
        let is_right = with_count.0 == grids.len();
        Ok(command(is_right || with_count >= score(command(false).ask(&grids, &mut cpu)?)))
    }

    /// Asks one process, and more if it takes that to find which grid made the first fail.
    fn ask_together(&self, grids: &[Grid], cpu: &mut Duration) -> Result<Vec<Reply>, Error> {
        let (lines, failure) = self.run(grids, cpu)?;
        let Some(failure) = failure else {
            return Ok(lines.into_iter().map(Reply::Answer).collect());
        };
        if grids.len() == 1 {
            return Ok(vec![failure]);
        }

        // Output may be buffered, so the grid at fault is only known to be at or after this one.
        let suspect = lines.len() % grids.len();
        let cuts = [0, suspect, suspect + 1, (suspect + 1).midpoint(grids.len()), grids.len()];
        let mut replies: Vec<Reply> = Vec::new();
        for part in cuts.windows(2).filter(|cut| cut[0] < cut[1]) {
            replies.extend(self.ask_together(&grids[part[0]..part[1]], cpu)?);
            if !matches!(replies.last(), Some(Reply::Answer(answer)) if !answer.contains('\n')) {
                return Ok(replies);
            }
        }
        // The parts ran well, so it was the whole. Time and memory are allowed to add up.
        if !matches!(failure, Reply::Timeout) && !failure.is_out_of_memory() {
            replies[grids.len() - 1] = failure;
        }
        Ok(replies)
    }

    /// The lines of one process, and what went wrong unless it gave one a grid and ended well.
    fn run(
        &self,
        grids: &[Grid],
        cpu: &mut Duration,
    ) -> Result<(Vec<String>, Option<Reply>), Error> {
        let name = self.name;
        let started = Process::start(self.workspace, Command::new(name).args(self.arguments), "");
        let mut process = started.map_err(|error| {
            let advice = "check its name, or give its path, as in ./a.out";
            Error::unusable(&format!("{name:?}"), &format!("it cannot be started: {error}"), advice)
        })?;
        let count = if self.counted { format!("{}\n", grids.len()) } else { String::new() };
        process.send(count + &grids.iter().map(sized).collect::<String>());
        process.close_input();

        let mut lines: Vec<String> = Vec::new();
        let failure = loop {
            break match process.next(self.workspace.settings.timeout)? {
                Some(Reply::Answer(line)) if lines.len() < grids.len() => {
                    lines.push(line);
                    continue;
                }
                Some(Reply::Answer(line)) => {
                    Some(Reply::Answer(format!("{}\n{line}", lines[lines.len() - 1])))
                }
                None if lines.len() < grids.len() => Some(Reply::Crash(Reply::NO_ANSWER.into())),
                end => end,
            };
        };
        *cpu += process.cpu;
        Ok((lines, failure))
    }
}
