use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::{DUNGEON, PYTHON, backward_after, has, judge_file, run, verdict};

#[test]
fn endless_output_ends_in_a_verdict() {
    for (script, expected) in
        [("yes", "wrong"), ("yes >&2", "too-slow"), ("yes | tr -d '\\n'", "too-slow")]
    {
        let arguments = ["judge", "--json", "--timeout", "0.2", "--", "sh", "-c", script];
        verdict(run(Command::new(DUNGEON).args(arguments), ""), expected);
    }
}

#[test]
fn endless_recursion_ends_in_a_verdict() {
    if has(PYTHON) {
        let endless = backward_after("self.calculateMinimumHP(dungeon)");
        let json = verdict(judge_file("a.py", &endless, "--json --timeout 60"), "crashed");
        assert!(json["error"].as_str().unwrap().contains("RecursionError"), "{json}");
    }
}

#[test]
fn nothing_outlives_the_command_even_on_ctrl_c() {
    if !has(PYTHON) {
        return;
    }
    let (notes, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (pids, file) = (notes.path().join("pids"), notes.path().join("a.py"));
    let source = backward_after(&format!(
        "import os, subprocess, tempfile\ntempfile.mkstemp()\n\
         escaped = subprocess.Popen(['sleep', '99'], start_new_session=True)\n\
         print(os.getpid(), escaped.pid, file=open({pids:?}, 'w'), flush=True)\nwhile True: pass"
    ));
    fs::write(&file, source).unwrap();
    let mut command = Command::new(DUNGEON);
    command
        .args(["judge", "--timeout", "99"])
        .arg(&file)
        .env("TMPDIR", temporary.path())
        .stdout(Stdio::null());
    let mut judge = command.spawn().unwrap();

    let read = |path: &Path| fs::read_to_string(path).unwrap_or_default();
    while !read(&pids).ends_with('\n') {
        assert_eq!(judge.try_wait().unwrap(), None);
        sleep(Duration::from_millis(10));
    }
    assert_eq!(
        run(Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())]), "").status,
        0
    );
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    for pid in read(&pids).split_whitespace() {
        let state = run(Command::new("ps").args(["-o", "stat=", "-p", pid]), "").out;
        assert!(state.trim().is_empty() || state.contains('Z'), "{pid} is {state}");
    }
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}
