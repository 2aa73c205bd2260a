mod json;
mod text;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;
use clap::{ArgGroup, value_parser};
use dungeon_judge::{Error, Settings, Solution, Verdict, judge};
use indicatif::ProgressBar;

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// Test your own solution, and shrink and explain its failure
///
/// The solution runs with your rights. This is no sandbox.
#[derive(clap::Args)]
#[command(group(ArgGroup::new("solution").required(true)))]
#[command(
    override_usage = "dungeon judge [OPTIONS] <FILE>\n       dungeon judge [OPTIONS] -- <COMMAND>..."
)]
#[command(after_help = "\
Examples:
  dungeon judge solution.py
  dungeon judge Solution.java --max-cell 1000000 --json
  dungeon judge -- ruby solve.rb")]
pub(crate) struct Judge {
    /// A solution as written for LeetCode: .py, .js, .cpp, .java or .rs
    #[arg(group = "solution")]
    file: Option<PathBuf>,

    /// A program that reads a count, then `R C` and rows for each grid, and prints one answer a line
    #[arg(last = true, group = "solution")]
    command: Vec<OsString>,

    /// Picks the grids
    #[arg(long, value_name = "N", default_value_t = Settings::default().seed)]
    seed: u64,

    /// The time allowed for one grid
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

    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
}

impl Judge {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<ExitCode> {
        let mut settings = Settings::default();
        (settings.seed, settings.timeout) = (self.seed, Duration::from_secs_f64(self.timeout));
        (settings.max_side, settings.max_cell) = (self.max_side.into(), self.max_cell);
        let interrupted = settings.interrupted.clone();
        ctrlc::set_handler(move || interrupted.store(true, Ordering::Relaxed))?;
        let solution = match self.command.split_first() {
            Some((program, arguments)) => Solution::Command(program.clone(), arguments.to_vec()),
            None => Solution::File(self.file.unwrap_or_default()),
        };

        let spinner = ProgressBar::new_spinner();
        spinner.enable_steady_tick(Duration::from_millis(100));
        let report =
            judge(&solution, &settings, &mut |doing| spinner.set_message(doing.to_owned()));
        spinner.finish_and_clear();
        let report = match report {
            Err(Error::Interrupted) => return Ok(ExitCode::from(INTERRUPTED)),
            report => report?,
        };
        let shown = if self.json {
            json::verdict(&report).to_string()
        } else {
            text::verdict(&report, &settings)?
        };
        // A reader who closes the pipe early must not turn a failure into a success.
        writeln!(out, "{shown}").or_else(crate::ignore_closed_pipe)?;
        Ok(ExitCode::from(u8::from(!matches!(report.verdict, Verdict::Passed))))
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds))
        .ok_or("expected seconds, from 0.001 to 86400")
}
