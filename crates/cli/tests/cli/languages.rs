//! Each language takes a messy right solution, and tells the user's line when one fails.

use std::process::Command;

use crate::{DUNGEON, PYTHON, assert_refused, backward_after, has, judge_file, run, verdict};

/// `crashing` fails at its line 3, and `broken` does not compile at its line 2.
fn check(extension: &str, messy: &str, crashing: &str, broken: &str) {
    let name = format!("it's a $(file).{extension}");
    verdict(judge_file(&name, messy, "--json --max-side 4"), "passed");
    let mentions_line = |text: &str, line| {
        [format!("{name}:{line}"), format!("{name}\", line {line}")]
            .iter()
            .any(|at| text.contains(at))
    };

    let crashed = verdict(judge_file(&name, crashing, "--json"), "crashed");
    assert_eq!(crashed["grid"].to_string(), "[[0]]");
    assert!(mentions_line(crashed["error"].as_str().unwrap(), 3), "{crashed}");

    let ran = judge_file(&name, broken, "");
    assert_refused(&ran, "mend this");
    assert!(mentions_line(&ran.err, 2), "{ran:#?}");
}

#[test]
fn python() {
    if has(PYTHON) {
        let crashing = "def calculateMinimumHP(d):\n    pass\n    return d[1][1]";
        check(
            "py",
            include_str!("solutions/messy.py"),
            crashing,
            "def calculateMinimumHP(d):\n    return )",
        );
    }
}

#[test]
fn python_with_numpy() {
    if has(&["python3", "-c", "import numpy"]) {
        let source = backward_after("import numpy\ndungeon = numpy.array(dungeon)")
            .replace("needs[0]\n", "numpy.int64(needs[0])\n");
        verdict(judge_file("a.py", &source, "--json --max-side 2"), "passed");
    }
}

#[test]
fn javascript() {
    if has(&["node", "--version"]) {
        let crashing = "var calculateMinimumHP = function (d) {\n\n  return d[1][1];\n};";
        check(
            "js",
            include_str!("solutions/messy.js"),
            crashing,
            "function calculateMinimumHP(d) {\n  return )\n}",
        );
        let nan = verdict(
            judge_file("a.js", "const calculateMinimumHP = (d) => d[0][9] + 1;", "--json"),
            "wrong",
        );
        assert!(nan["got"] == "NaN" && nan["mistake"].is_null(), "{nan}");
        let merge = verdict(
            judge_file("a.js", include_str!("../../solutions/merge.js"), "--json"),
            "wrong",
        );
        assert_eq!(merge["mistake"], "unsorted-merge");
    }
}

#[test]
fn cpp() {
    if has(&["g++", "--version"]) {
        let crashing = "struct Solution {\nint calculateMinimumHP(vector<vector<int>>& d) {\nreturn d[1][1]; } };";
        check(
            "cpp",
            include_str!("solutions/messy.cpp"),
            crashing,
            "int calculateMinimumHP() {\n  return ) }",
        );
    }
}

#[test]
fn java() {
    if has(&["javac", "-version"]) {
        let crashing = "class Solution {\npublic static int calculateMinimumHP(int[][] d) {\nreturn d[1][1]; } }";
        check(
            "java",
            include_str!("solutions/Messy.java"),
            crashing,
            "class S {\n int calculateMinimumHP( }",
        );
    }
}

#[test]
fn rust() {
    let crashing =
        "impl Solution {\npub fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 {\nd[1][1] } }";
    check(
        "rs",
        include_str!("solutions/messy.rs"),
        crashing,
        "fn calculate_minimum_hp() {\n  let = 1; }",
    );
}

#[test]
fn what_cannot_run_is_refused_with_advice() {
    assert_refused(
        &judge_file("a.py", "def solve(d): pass", ""),
        "no function `calculateMinimumHP`",
    );
    assert_refused(&judge_file("a.go", "", ""), "dungeon judge -- COMMAND");
    assert_refused(
        &run(Command::new(DUNGEON).args(["judge", "--", "no-such-program"]), ""),
        "check its name",
    );
    let mut without_tools = Command::new(DUNGEON);
    without_tools.args(["judge", "solutions/backward.py"]).env("PATH", "missing");
    assert_refused(&run(&mut without_tools, ""), "install the Python toolchain");
}
