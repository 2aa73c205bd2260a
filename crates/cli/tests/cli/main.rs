//! Runs the `dungeon` binary as a user would.

/// Ends the test here unless the tool is installed.
macro_rules! need {
    ($tool:expr) => {
        if !crate::has($tool) {
            return;
        }
    };
}

mod class;
mod commands;
#[cfg(unix)]
mod containment;
mod definitions;
#[cfg(unix)]
mod examples;
mod explain;
mod hints;
mod languages;
#[cfg(unix)]
mod programs;
mod test_set;
#[cfg(unix)]
mod toolchains;
mod verdicts;

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;

const DUNGEON: &str = env!("CARGO_BIN_EXE_dungeon");

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn run(command: &mut Command, input: &str) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that refuses its arguments never reads this.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let done = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: done.status.code().expect("no signal"),
        out: text(done.stdout),
        err: text(done.stderr),
    }
}

fn dungeon(arguments: &str, input: &str) -> Ran {
    run(Command::new(DUNGEON).args(arguments.split_whitespace()), input)
}

const EXAMPLE: &str = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

fn generate(arguments: &str) -> String {
    dungeon(&format!("generate {arguments}"), "").out
}

#[track_caller]
fn assert_refused(ran: &Ran, mention: &str) {
    assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(mention), "{ran:#?}");
}

/// Whether a tool is installed. If not, the test says so and passes, unless every tool is required.
fn has(tool: &[&str]) -> bool {
    let found =
        Command::new(tool[0]).args(&tool[1..]).output().is_ok_and(|done| done.status.success());
    if !found {
        skip(&format!("`{}` failed", tool.join(" ")));
    }
    found
}

fn skip(reason: &str) {
    assert!(env::var_os("DUNGEON_REQUIRE_TOOLCHAINS").is_none(), "{reason}");
    let test = std::thread::current();
    // Unlike `eprintln!`, this is not captured.
    let _ = writeln!(std::io::stderr(), "skipped {}: {reason}", test.name().unwrap_or("a test"));
}

const PYTHON: &[&str] = &[if cfg!(windows) { "python" } else { "python3" }, "--version"];
const NODE: &[&str] = &["node", "--version"];
const CPP: &[&str] = &["g++", "--version"];
const JAVA: &[&str] = &["javac", "-version"];
const RUST: &[&str] = &["rustc", "--version"];

/// Runs `dungeon judge` in a folder of `files`, which must stay as it was.
fn judge_among(files: &[(&str, &str)], set_up: impl FnOnce(&mut Command) -> &mut Command) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let ran = run(set_up(Command::new(DUNGEON).current_dir(&folder).arg("judge")), "");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len());
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), *text);
    }
    ran
}

/// Judges `source`, saved under `name` in a folder of its own.
fn judge_file(name: &str, source: &str, arguments: &str) -> Ran {
    judge_among(&[(name, source)], |judge| judge.args(arguments.split_whitespace()).arg(name))
}

/// The JSON verdict, which must be `expected`, with the exit status that goes with it.
#[track_caller]
fn verdict(ran: Ran, expected: &str) -> Value {
    let json: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:#?}"));
    assert_eq!(
        (json["verdict"].as_str(), ran.status),
        (Some(expected), i32::from(expected != "passed")),
        "{ran:#?}"
    );
    json
}

const BACKWARD: &str = include_str!("../../solutions/backward.py");
const FORWARD: &str = include_str!("../../solutions/forward.py");

/// The right Python solution, with `lines` at the start of its function, from line 6 on.
fn backward_after(lines: &str) -> String {
    let indented: String = lines.lines().map(|line| format!("        {line}\n")).collect();
    BACKWARD.replace("        needs = ", &(indented + "        needs = "))
}
