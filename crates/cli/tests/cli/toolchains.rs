//! Scripts stand in for toolchains that have other names, do not start, or lack a part.

use std::os::unix::fs::PermissionsExt;
use std::{env, fs};

use crate::{BACKWARD, CPP, PYTHON, Ran, assert_refused, judge_among, verdict};

/// Judges a file with these scripts first on PATH. In them, the real tools are on PATH.
fn judge_with(tools: &[(&str, &str)], file: (&str, &str), arguments: &[&str]) -> Ran {
    let (folder, real) = (tempfile::tempdir().unwrap(), env::var("PATH").unwrap());
    for (name, script) in tools {
        let path = folder.path().join(name);
        fs::write(&path, format!("#!/bin/sh\nPATH=$REAL_PATH\n{script}")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{real}", folder.path().display());
    judge_among(&[file], |judge| {
        judge.env("PATH", path).env("REAL_PATH", &real).args(arguments).arg(file.0)
    })
}

const STORE_ALIAS: &str = "echo 'Python was not found' >&2; exit 49";

#[test]
fn a_toolchain_that_does_not_start_is_blamed_and_not_the_file() {
    let tools = [("python3", STORE_ALIAS), ("python", STORE_ALIAS)];
    let ran = judge_with(&tools, ("a.py", BACKWARD), &[]);
    assert_refused(&ran, "install Python 3.9");
    assert!(ran.err.contains("Python was not found") && !ran.err.contains("mend"), "{ran:#?}");
    // This would not do on Windows, which finds `py` whatever PATH says.
    let ran = judge_among(&[("a.py", BACKWARD)], |judge| judge.arg("a.py").env("PATH", "missing"));
    assert_refused(&ran, "install Python 3.9");
}

#[test]
fn a_toolchain_is_found_under_its_other_name() {
    need!(PYTHON);
    let tools = [("python3", STORE_ALIAS), ("python", r#"exec python3 "$@""#)];
    verdict(judge_with(&tools, ("a.py", BACKWARD), &["--json", "--max-side=2"]), "passed");
}

#[test]
fn cpp_without_sanitizers_is_judged_and_told_so() {
    need!(CPP);
    let mingw =
        r#"case "$*" in *-fsanitize*) echo 'cannot find -lasan' >&2; exit 1;; esac; exec g++ "$@""#;
    // Some sanitizers build, and then hang before `main`.
    let hanging = r#"case "$*" in *-fsanitize*) printf '#!/bin/sh\nwhile :; do :; done' >driver; exec chmod +x driver;; esac; exec g++ "$@""#;
    let source = "int calculateMinimumHP(vector<vector<int>>& d) { return max(1, 1 - d[0][0]); }";
    for compiler in [mingw, hanging] {
        let ran = judge_with(
            &[("g++", compiler), ("clang++", "exit 1")],
            ("a.cpp", source),
            &["--max-side=1"],
        );
        assert!(
            ran.status == 0 && ran.out.contains("without the address and overflow"),
            "{ran:#?}"
        );
    }
}
