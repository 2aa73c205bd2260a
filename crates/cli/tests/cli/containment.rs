use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use crate::{DUNGEON, PYTHON, backward_after, run, verdict};

#[test]
fn endless_output_ends_in_a_verdict() {
    for (script, expected) in
        [("yes", "wrong"), ("yes >&2", "too-slow"), ("yes | tr -d '\\n'", "too-slow")]
    {
        let arguments = ["judge", "--json", "--timeout", "0.2", "--", "sh", "-c", script];
        verdict(run(Command::new(DUNGEON).args(arguments), ""), expected);
    }
}

/// Signals a judge whose solution is busy and has a child. Returns the judge's exit status, and
/// how many temporary files it left, once all three have ended.
fn signalled(signal: &str) -> (Option<i32>, usize) {
    // They all inherit descriptor 3, so that closes when the last of them ends.
    let source = backward_after(
        "import os, tempfile, time\ntempfile.mkstemp()\n\
         os.system('(sleep 30; echo the child lived >&3) & echo started >&3')\n\
         end = time.time() + 30\nwhile time.time() < end: pass\nos.write(3, b'the driver lived')\nexit()",
    );
    let (own, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(own.path().join("a.py"), source).unwrap();
    let mut command = Command::new("sh");
    command.args(["-c", r#"exec "$0" judge --timeout 99 a.py 3>&1"#, DUNGEON]).current_dir(&own);
    let mut judge = command.env("TMPDIR", temporary.path()).stdout(Stdio::piped()).spawn().unwrap();

    let (mut output, mut text) = (BufReader::new(judge.stdout.take().unwrap()), String::new());
    output.read_line(&mut text).unwrap();
    let kill = format!("kill -s {signal} {}", judge.id());
    assert_eq!(run(Command::new("sh").args(["-c", &kill]), "").status, 0);
    output.read_to_string(&mut text).unwrap();
    assert_eq!(text, "started\n", "{signal}");
    (judge.wait().unwrap().code(), fs::read_dir(&temporary).unwrap().count())
}

#[test]
fn nothing_outlives_an_interrupted_judge() {
    need!(PYTHON);
    // If the tests run under `nohup`, so does the judge.
    let hung_up = Command::new("sh").args(["-c", "kill -s HUP $$"]).status().unwrap();
    let hang_up = (!hung_up.success()).then_some("HUP");
    for signal in ["INT", "QUIT", "TERM"].into_iter().chain(hang_up) {
        assert_eq!(signalled(signal), (Some(130), 0), "{signal}");
    }
}

#[test]
fn no_process_outlives_a_killed_judge() {
    need!(PYTHON);
    assert_eq!(signalled("KILL").0, None);
}

#[cfg(target_os = "linux")]
#[test]
fn the_time_of_short_subprocesses_counts() {
    let script = "while :; do awk 'BEGIN { while (n < 2e4) n++ }'; done";
    let arguments = ["judge", "--json", "--timeout", "0.3", "--", "sh", "-c", script];
    let json = verdict(run(Command::new(DUNGEON).args(arguments), ""), "too-slow");
    assert!(json["hint"].to_string().contains("a loop never ends"), "{json}");
}

#[test]
fn a_judge_under_nohup_outlives_a_hang_up() {
    let solution = r#"kill -s HUP $PPID; exec "$0" solve --format cases"#;
    let arguments =
        [DUNGEON, "judge", "--json", "--max-side", "2", "--", "sh", "-c", solution, DUNGEON];
    verdict(run(Command::new("nohup").args(arguments), ""), "passed");
}

#[cfg(target_os = "linux")]
#[test]
fn the_solution_is_suspended_with_the_judge() {
    let script = r#"
        "$0" judge --timeout 99 -- sh -c 'echo $$ >id; exec sleep 99' & judge=$!
        comes_to() { timeout 30 sh -c "until grep -qs 'State:.$1' /proc/\$(cat id)/status; do sleep 0.05; done" && echo "$1"; }
        comes_to S; kill -s TSTP $judge; comes_to T; kill -s CONT $judge; comes_to S; kill $judge; wait"#;
    let folder = tempfile::tempdir().unwrap();
    let ran = run(Command::new("sh").args(["-c", script, DUNGEON]).current_dir(&folder), "");
    assert_eq!(ran.out, "S\nT\nS\n");
}
