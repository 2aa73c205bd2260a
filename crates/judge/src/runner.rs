//! Puts grids to a solution, whichever way it runs.

use std::ffi::{OsStr, OsString};
use std::fmt::Write;
use std::process::Command;
use std::slice;
use std::time::{Duration, Instant};

use dungeon_core::Grid;

use crate::Error;
use crate::build::Built;
use crate::process::{Event, Process};
use crate::workspace::Workspace;

/// How a driver's lines start.
pub(crate) const REPLY: &str = "@dungeon";

/// What a driver may take to start, beyond the time for a grid.
const STARTUP: Duration = Duration::from_secs(5);

/// A driver is replaced after this many cells, which bounds its history and what it has leaked.
const MAX_HISTORY_CELLS: usize = 1 << 20;

/// Grids and cells in a batch. A driver's is just enough to hide the round trip. A command's is
/// about the largest grid on LeetCode, which one timeout covers.
const DRIVER_BATCH: (usize, usize) = (16, 1000);
const COMMAND_BATCH: (usize, usize) = (400, 40_000);

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Answer(String),
    Crash(String),
    Timeout,
}

impl Reply {
    /// The answer, if it is a whole number. `7.0` is one.
    pub(crate) fn number(&self) -> Option<i64> {
        let Reply::Answer(text) = self else { return None };
        let float =
            || text.parse::<f64>().ok().filter(|float| float.fract() == 0.0 && float.abs() < 9e15);
        text.parse().ok().or_else(|| float().map(|float| float as i64))
    }
}

pub(crate) struct Runner<'a> {
    workspace: &'a Workspace,
    timeout: Duration,
    program: Program<'a>,
    /// The grids that the latest process has been given.
    history: Vec<Grid>,
    history_cells: usize,
}

enum Program<'a> {
    /// A driver stays up, and answers one grid at a time.
    Driven(Built, Option<Process<'a>>),
    /// A command may read all its input first, so it gets a batch and the end of input.
    Command(&'a OsStr, &'a [OsString]),
}

impl<'a> Runner<'a> {
    pub(crate) fn driven(workspace: &'a Workspace, built: Built, timeout: Duration) -> Runner<'a> {
        Runner {
            workspace,
            timeout,
            program: Program::Driven(built, None),
            history: Vec::new(),
            history_cells: 0,
        }
    }

    pub(crate) fn command(
        workspace: &'a Workspace,
        name: &'a OsStr,
        arguments: &'a [OsString],
        timeout: Duration,
    ) -> Runner<'a> {
        Runner {
            workspace,
            timeout,
            program: Program::Command(name, arguments),
            history: Vec::new(),
            history_cells: 0,
        }
    }

    /// Whether a batch of this size is enough to run.
    pub(crate) fn is_full(&self, grids: usize, cells: usize) -> bool {
        let full =
            if let Program::Driven(..) = self.program { DRIVER_BATCH } else { COMMAND_BATCH };
        grids >= full.0 || cells >= full.1
    }

    /// The grids that the latest process was given before the last `latest` of them.
    pub(crate) fn history(&self, latest: usize) -> &[Grid] {
        &self.history[..self.history.len().saturating_sub(latest)]
    }

    /// The replies, up to the first that is not an answer.
    pub(crate) fn run(&mut self, grids: &[Grid]) -> Result<Vec<Reply>, Error> {
        if self.history_cells > MAX_HISTORY_CELLS
            || !matches!(self.program, Program::Driven(_, Some(_)))
        {
            self.restart();
        }
        self.history.extend_from_slice(grids);
        self.history_cells += grids.iter().map(|grid| grid.cells().len()).sum::<usize>();
        match self.program {
            Program::Driven(..) => self.ask_driver(grids),
            Program::Command(name, arguments) => self.run_batch(name, arguments, grids),
        }
    }

    /// The reply to `grid` from a fresh process that is given `before` first.
    pub(crate) fn run_fresh(&mut self, before: &[Grid], grid: &Grid) -> Result<Reply, Error> {
        self.restart();
        let mut replies = self.run(&[before, slice::from_ref(grid)].concat())?;
        Ok(replies.pop().expect("a grid gets a reply"))
    }

    /// Adds the lines of the solution at which it crashes, in a language that must be rebuilt to tell.
    pub(crate) fn locate_crash(&mut self, grid: &Grid, mut error: String) -> Result<String, Error> {
        self.restart();
        let Program::Driven(built, _) = &self.program else { return Ok(error) };
        let (name, arguments) = (format!("{}:", built.name), built.language.locate_crash);
        // Without a sanitizer to link, the plain text has to do.
        if !arguments.is_empty() && built.compile(self.workspace, arguments).is_ok() {
            self.timeout += STARTUP;
            if let Ok(Reply::Crash(report)) = self.run_fresh(&[], grid) {
                let frames = report
                    .lines()
                    .filter_map(|line| line.split_once(" in ").filter(|_| line.contains(" #")));
                for (_, frame) in frames.filter(|(_, frame)| frame.contains(&name)).take(4) {
                    error += &format!("\n    at {frame}");
                }
            }
        }
        if self.workspace.is_interrupted() { Err(Error::Interrupted) } else { Ok(error) }
    }

    fn restart(&mut self) {
        if let Program::Driven(_, process) = &mut self.program {
            *process = None;
        }
        (self.history, self.history_cells) = (Vec::new(), 0);
    }

    fn ask_driver(&mut self, grids: &[Grid]) -> Result<Vec<Reply>, Error> {
        let Program::Driven(built, slot) = &mut self.program else {
            unreachable!("only a driver is asked")
        };
        let mut process = match slot.take() {
            Some(process) => process,
            None => {
                let mut process = built.start(self.workspace, built.language.run)?;
                match process.next(Instant::now() + STARTUP + self.timeout)? {
                    Event::Line(_) => process,
                    Event::Timeout => return Ok(vec![Reply::Timeout]),
                    Event::Ended(error) => {
                        let error =
                            built.in_users_terms(&error.unwrap_or_else(|| "it ended early".into()));
                        return Err(Error::Unusable(format!(
                            "{} does not load; mend this and try again:\n{error}",
                            built.name
                        )));
                    }
                }
            }
        };
        process.send(grids.iter().map(sized).collect());
        let mut replies: Vec<Reply> = Vec::new();
        while replies.len() < grids.len() {
            replies.push(match process.next(Instant::now() + self.timeout)? {
                Event::Line(answer) => Reply::Answer(answer),
                Event::Ended(error) => {
                    Reply::Crash(built.in_users_terms(&error.unwrap_or_else(|| NO_ANSWER.into())))
                }
                Event::Timeout => Reply::Timeout,
            });
            if !matches!(replies.last(), Some(Reply::Answer(_))) {
                return Ok(replies);
            }
        }
        *slot = Some(process);
        Ok(replies)
    }

    fn run_batch(
        &self,
        name: &OsStr,
        arguments: &[OsString],
        grids: &[Grid],
    ) -> Result<Vec<Reply>, Error> {
        let mut command = Command::new(name);
        command.args(arguments);
        let mut process = Process::start(self.workspace, command, "").map_err(|error| {
            Error::Unusable(format!(
                "cannot start {name:?}: {error}; check its name, or give its path, as in ./a.out"
            ))
        })?;
        process.send(format!("{}\n", grids.len()) + &grids.iter().map(sized).collect::<String>());
        process.close_input();

        let mut lines: Vec<String> = Vec::new();
        let failure = loop {
            match process.next(Instant::now() + self.timeout)? {
                Event::Line(line) if lines.len() < grids.len() => lines.push(line),
                Event::Line(line) => {
                    break Reply::Answer(format!("{}\n{line}", lines[lines.len() - 1]));
                }
                Event::Ended(None) if lines.len() == grids.len() => {
                    return Ok(lines.into_iter().map(Reply::Answer).collect());
                }
                Event::Ended(error) => {
                    break Reply::Crash(error.unwrap_or_else(|| NO_ANSWER.into()));
                }
                Event::Timeout => break Reply::Timeout,
            }
        };
        drop(process);
        if grids.len() == 1 {
            return Ok(vec![failure]);
        }

        // Output may be buffered, so the grid at fault is only known to be at or after this one.
        let suspect = lines.len() % grids.len();
        let cuts = [0, suspect, suspect + 1, (suspect + 1).midpoint(grids.len()), grids.len()];
        let mut replies: Vec<Reply> = Vec::new();
        for part in cuts.windows(2).filter(|cut| cut[0] < cut[1]) {
            replies.extend(self.run_batch(name, arguments, &grids[part[0]..part[1]])?);
            if !matches!(replies.last(), Some(Reply::Answer(answer)) if !answer.contains('\n')) {
                return Ok(replies);
            }
        }
        // The parts ran well, so it was the whole. Only slowness is allowed to add up.
        if !matches!(failure, Reply::Timeout) {
            replies[grids.len() - 1] = failure;
        }
        Ok(replies)
    }
}

const NO_ANSWER: &str = "it ended without an answer";

/// `R C`, then the rows.
fn sized(grid: &Grid) -> String {
    let mut text = format!("{} {}", grid.rows(), grid.cols());
    for (index, cell) in grid.cells().iter().enumerate() {
        let _ = write!(text, "{}{cell}", if index % grid.cols() == 0 { '\n' } else { ' ' });
    }
    text + "\n"
}
