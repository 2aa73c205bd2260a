//! The `dungeon` command. Its README is the manual.

mod compare;
mod explain;
mod generate;
mod judge;
mod layout;
mod signals;
mod solve;
mod source;
mod stopwatch;
mod test_set;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::builder::styling::{AnsiColor, Style};
use clap::{Parser, Subcommand};

const BOLD: Style = Style::new().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();

/// The Dungeon Game (LeetCode 174): the least starting health that gets a knight across a grid
#[derive(Parser)]
#[command(
    name = "dungeon",
    version,
    after_help = "\
Examples:
  echo '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' | dungeon solve
  dungeon generate harsh 12x12 | dungeon compare
  dungeon explain grid.csv
  dungeon judge solution.py
  dungeon test-set tests

Exit status:
  0  success
  1  solvers disagree, or a judged solution fails
  2  bad input or usage, a declined grid, or a solution that cannot be built"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Compare(compare::Compare),
    Generate(generate::Generate),
    Explain(explain::Explain),
    Judge(judge::Judge),
    TestSet(test_set::TestSet),
}

fn main() -> ExitCode {
    let Arguments { command } = Arguments::try_parse().unwrap_or_else(|error: clap::Error| {
        // clap quotes an argument as it is, so the error is made again from harmless ones.
        let harmless = std::env::args_os().map(|argument| layout::harmless(&argument));
        Arguments::try_parse_from(harmless).err().unwrap_or(error).exit()
    });
    let mut out = BufWriter::new(anstream::stdout().lock());
    let outcome = match command {
        Command::Solve(command) => command.run(&mut out),
        Command::Compare(command) => command.run(&mut out),
        Command::Generate(command) => command.run(&mut out),
        Command::Explain(command) => command.run(&mut out),
        Command::Judge(command) => command.run(&mut out),
        Command::TestSet(command) => command.run(&mut out),
    };
    let flushed = out.flush().or_else(ignore_closed_pipe);
    match outcome.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => status,
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            let heading = if error.is::<source::Refusal>() {
                String::new()
            } else {
                format!("{BAD}error{BAD:#}: ")
            };
            // If standard error is closed too, the status is all that is left.
            let _ = writeln!(anstream::stderr(), "{heading}{error:#}");
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

fn ignore_closed_pipe(error: io::Error) -> io::Result<()> {
    if is_closed_pipe(&error) { Ok(()) } else { Err(error) }
}
