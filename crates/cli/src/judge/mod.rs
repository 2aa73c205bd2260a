mod json;
mod summary;
mod text;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{ArgGroup, value_parser};
use dungeon_input::printable;
use dungeon_judge::{Error, Reply, Report, Settings, Solution, judge};
use indicatif::ProgressBar;

use crate::layout::harmless;
use crate::source::GridInput;
use crate::{BAD, BOLD, signals};

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// Test your own solution, and shrink and explain its failure
///
/// The solution runs with your rights. This is no sandbox.
#[derive(clap::Args)]
#[command(group(ArgGroup::new("solution").required(true)))]
#[command(
    override_usage = "dungeon judge [OPTIONS] <FILE>...\n       dungeon judge [OPTIONS] -- <COMMAND>..."
)]
#[command(after_help = "\
Examples:
  dungeon judge solution.py
  dungeon judge Solution.java --max-cell 1000000 --json
  dungeon judge attempts.cpp --function firstTry
  dungeon judge class/*.py --grid tricky.txt
  dungeon judge -- ruby solve.rb")]
pub(crate) struct Judge {
    /// Solutions as written for LeetCode: .py, .js, .cpp, .java or .rs
    #[arg(group = "solution", value_name = "FILE")]
    files: Vec<PathBuf>,

    /// A program that reads `R C` and the rows of one grid, or a count and that many grids, and prints one answer a line
    #[arg(last = true, group = "solution")]
    command: Vec<OsString>,

    /// The function to judge, if it is not calculateMinimumHP
    #[arg(long, value_name = "NAME", conflicts_with = "command", value_parser = identifier)]
    function: Option<String>,

    /// Try the grids in this file first. With -, standard input
    #[arg(long, value_name = "FILE")]
    grid: Option<PathBuf>,

    /// Picks the grids
    #[arg(long, value_name = "N", default_value_t = Settings::default().seed)]
    seed: u64,

    /// The processor time allowed for one grid
    #[arg(long, value_name = "SECONDS", default_value_t = Settings::default().timeout.as_secs_f64(), value_parser = seconds)]
    timeout: f64,

    /// The most rows, and the most columns
    #[arg(long, value_name = "N", default_value_t = Settings::default().max_side as u16)]
    #[arg(value_parser = value_parser!(u16).range(1..=10_000))]
    max_side: u16,

    /// Cells stay within plus or minus this
    #[arg(long, value_name = "N", default_value_t = Settings::default().max_cell)]
    #[arg(value_parser = value_parser!(u32).range(1..=1 << 31))]
    max_cell: u32,

    /// Print each verdict as one JSON object
    #[arg(long)]
    json: bool,
}

impl Judge {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<ExitCode> {
        let settings = self.settings()?;
        let mut solutions: Vec<Solution> = self.files.iter().cloned().map(Solution::File).collect();
        if let Some((program, arguments)) = self.command.split_first() {
            solutions.push(Solution::Command(program.clone(), arguments.to_vec()));
        }
        // A reader who closes the pipe early must not turn a failure into a success.
        let mut show = |text: &str| {
            writeln!(out, "{text}").and_then(|()| out.flush()).or_else(crate::ignore_closed_pipe)
        };

        let several = solutions.len() > 1 && !self.json;
        let (mut status, mut rows): (u8, Vec<summary::Row>) = (0, Vec::new());
        for (index, solution) in solutions.iter().enumerate() {
            let file = self.files.get(index).map(|path| path.to_string_lossy());
            let label =
                self.files.get(index).map(|path| harmless(path.as_os_str())).unwrap_or_default();
            if several {
                show(&format!("{BOLD}== {label}{BOLD:#}"))?;
            }
            let mut outcome = with_spinner(solution, &settings);
            make_printable(&mut outcome);
            status = status.max(match &outcome {
                Err(Error::Interrupted) => return Ok(ExitCode::from(INTERRUPTED)),
                Err(_) => 2,
                Ok(report) => u8::from(report.finding.is_some()),
            });
            tell(&outcome);
            if self.json {
                let mut object = outcome.as_ref().map_or_else(json::unusable, json::verdict);
                if let Some(file) = file {
                    object["file"] = file.into();
                }
                show(&object.to_string())?;
            } else if let Ok(report) = &outcome {
                show(&text::verdict(report, solution, &settings)?)?;
            } else if let Err(error) = &outcome
                && several
                && !io::stdout().is_terminal()
            {
                // Saved output would have a blank here.
                show(&format!("unusable: {error}"))?;
            }
            if several {
                show("")?;
                rows.push(summary::Row::new(label, &outcome));
            }
        }
        if several {
            show(&summary::table(&rows))?;
        }
        Ok(ExitCode::from(status))
    }

    fn settings(&self) -> Result<Settings> {
        let grids = self.grid.as_ref().map(|file| GridInput::from(file.clone()).read());
        let settings = Settings {
            seed: self.seed,
            timeout: Duration::from_secs_f64(self.timeout),
            max_side: self.max_side.into(),
            max_cell: self.max_cell,
            function: self.function.clone(),
            grids: grids.transpose()?.unwrap_or_default(),
            ..Settings::default()
        };
        signals::handle(&settings.interrupted)?;
        Ok(settings)
    }
}

fn with_spinner(solution: &Solution, settings: &Settings) -> Result<Report, Error> {
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(100));
    let outcome = judge(solution, settings, &mut |doing| spinner.set_message(doing.to_owned()));
    spinner.finish_and_clear();
    outcome
}

/// Makes all that a solution can put in an outcome safe to show. Lines and tabs stay.
fn make_printable(outcome: &mut Result<Report, Error>) {
    let texts: Vec<&mut String> = match outcome {
        Err(Error::Unusable { name, reason, advice }) => vec![name, reason, advice],
        Err(_) => Vec::new(),
        Ok(Report { notes, finding, .. }) => match finding.as_mut().map(|it| &mut it.reply) {
            Some(Reply::Answer(text) | Reply::Crash(text)) => {
                notes.iter_mut().chain([text]).collect()
            }
            _ => notes.iter_mut().collect(),
        },
    };
    let line = |line: &str| line.split('\t').map(printable).collect::<Vec<String>>().join("\t");
    for text in texts {
        *text = text.split('\n').map(line).collect::<Vec<String>>().join("\n");
    }
}

/// Prints the error or the notes. If standard error is closed, the status is all that is left.
fn tell(outcome: &Result<Report, Error>) {
    let mut stderr = anstream::stderr();
    let _ = match outcome {
        Ok(report) => {
            report.notes.iter().try_for_each(|note| writeln!(stderr, "{BOLD}note{BOLD:#}: {note}"))
        }
        Err(error) => writeln!(stderr, "{BAD}error{BAD:#}: {error}"),
    };
}

fn identifier(text: &str) -> Result<String, &'static str> {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let starts_well = text.starts_with(|c: char| !c.is_ascii_digit());
    (is_plain && starts_well)
        .then(|| text.to_owned())
        .ok_or("expected a name alone, such as minHealth")
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds))
        .ok_or("expected seconds, from 0.001 to 86400")
}
