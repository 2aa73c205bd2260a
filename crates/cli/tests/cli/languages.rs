//! Each language takes a messy right solution, and tells the user's line when one fails.

use std::fs;
use std::process::Command;

use crate::{
    BACKWARD, CPP, DUNGEON, JAVA, NODE, PYTHON, RUST, assert_refused, backward_after, judge_among,
    judge_file, run, skip, verdict,
};

/// `messy` needs the file `beside` it, and has the function in a class `Draft` as well.
/// `crashing` fails at its line 3, and `broken` does not compile at its line 2.
fn check(extension: &str, messy: &str, beside: (&str, &str), crashing: &str, broken: &str) {
    let name = format!("it's a $(file).{extension}");
    let ran = judge_among(&[(&name, messy), beside], |judge| {
        // The JVM refuses to start if it is told of two collectors.
        judge.args(["--json", "--max-side", "4", &name]).env("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")
    });
    assert!(ran.err.contains("and not `Draft` (line "), "{ran:#?}");
    verdict(ran, "passed");
    let mentions_line = |text: &str, line| {
        [format!("{name}:{line}"), format!("{name}\", line {line}")]
            .iter()
            .any(|at| text.contains(at))
    };

    let crashed = verdict(judge_file(&name, crashing, "--json"), "crashed");
    assert_eq!(crashed["grid"].to_string(), "[[0]]");
    if crashed["sanitizers"] == false {
        skip("the line of a crash takes sanitizers");
    } else {
        let error = crashed["error"].as_str().unwrap();
        assert!(mentions_line(error, 3) && error.lines().count() < 12, "{error}");
    }

    let ran = judge_file(&name, broken, "");
    assert_refused(&ran, "mend this");
    assert!(mentions_line(&ran.err, 2), "{ran:#?}");
}

#[test]
fn python() {
    need!(PYTHON);
    let crashing = "def calculateMinimumHP(d):\n    pass\n    return d[1][1]";
    check(
        "py",
        include_str!("solutions/messy.py"),
        ("floor.py", "ALIVE = 1"),
        crashing,
        "def calculateMinimumHP(d):\n    return )",
    );
}

#[test]
fn python_with_numpy() {
    need!(&[PYTHON[0], "-c", "import numpy"]);
    let source = backward_after("import numpy\ndungeon = numpy.array(dungeon)")
        .replace("needs[0]\n", "numpy.int64(needs[0])\n");
    verdict(judge_file("a.py", &source, "--json --max-side 2"), "passed");
}

#[test]
fn pythons_library_is_supplied_if_installed_and_asked_for_if_not() {
    need!(PYTHON);
    let library = ("sortedcontainers.py", "SortedList = list");
    let judge = |source: &str, installed: bool| {
        judge_among(&[("a.py", source), library], |judge| {
            judge
                .args(["--json", "--max-side", "2", "a.py"])
                .env("PYTHONPATH", if installed { "." } else { "" })
        })
    };
    verdict(judge(&backward_after("SortedList()"), true), "passed");
    // It may be installed here, so this stands in for a machine without it.
    let ran =
        judge(&format!("{}globals().pop('SortedList', 0)", backward_after("SortedList()")), false);
    assert!(ran.status == 2 && ran.err.contains("pip install sortedcontainers"), "{ran:#?}");
}

#[test]
fn javascript_as_a_script_finds_its_files_and_libraries() {
    need!(NODE);
    let source = "const fs = require('fs'), { ALIVE } = require('./floor.js');
            const calculateMinimumHP = ([[cell]]) =>
                _.max([ALIVE, +fs.readFileSync(__dirname + '/one') - cell]) + fs.readSync(0, Buffer.alloc(1));";
    let files = [
        ("a.js", source),
        ("floor.js", "exports.ALIVE = 1;"),
        ("one", "1"),
        ("lodash.js", "exports.max = (all) => Math.max(...all);"),
    ];
    let ran = judge_among(&files, |judge| {
        judge.args(["--json", "--max-side", "1", "a.js"]).env("NODE_PATH", ".")
    });
    verdict(ran, "passed");
}

#[test]
fn javascripts_structures_are_supplied_if_installed_and_asked_for_if_not() {
    need!(NODE);
    let installed = tempfile::tempdir().unwrap();
    let scope = installed.path().join("@datastructures-js");
    fs::create_dir(&scope).unwrap();
    for (package, class) in [
        ("priority-queue", "MinPriorityQueue"),
        ("queue", "Queue"),
        ("deque", "Deque"),
        ("heap", "MinHeap"),
        ("stack", "Stack"),
        ("linked-list", "DoublyLinkedList"),
        ("set", "EnhancedSet"),
    ] {
        fs::write(scope.join(format!("{package}.js")), format!("exports.{class} = Map;")).unwrap();
        let source = format!(
            "var calculateMinimumHP = ([[cell]]) => new {class}() && Math.max(1, 1 - cell);"
        );
        let ran = judge_among(&[("a.js", &source)], |judge| {
            judge.args(["--json", "--max-side", "1", "a.js"]).env("NODE_PATH", installed.path())
        });
        verdict(ran, "passed");
        let without = judge_file("a.js", &format!("delete globalThis.{class}; {source}"), "");
        assert_refused(&without, &format!(" @datastructures-js/{package}"));
    }
}

#[test]
fn javascript() {
    need!(NODE);
    let crashing = "var calculateMinimumHP = function (d) {\n\n  return d[1][1];\n};";
    check(
        "js",
        include_str!("solutions/messy.js"),
        ("floor.mjs", "export const ALIVE = 1;"),
        crashing,
        "function calculateMinimumHP(d) {\n  return )\n}",
    );
    let nan = verdict(
        judge_file("a.js", "const calculateMinimumHP = (d) => d[0][9] + 1;", "--json"),
        "wrong",
    );
    assert!(nan["got"] == "NaN" && nan["mistake"].is_null(), "{nan}");
    let merge =
        verdict(judge_file("a.js", include_str!("../../solutions/merge.js"), "--json"), "wrong");
    assert_eq!(merge["mistake"], "unsorted-merge");
}

#[test]
fn cpp() {
    need!(CPP);
    let crashing =
        "struct Solution {\nint calculateMinimumHP(vector<vector<int>>& d) {\nreturn d[1][1]; } };";
    check(
        "cpp",
        include_str!("solutions/messy.cpp"),
        ("floor.h", "const int ALIVE = 1;"),
        crashing,
        "int calculateMinimumHP() {\n  return ) }",
    );
}

#[test]
fn cpp_that_leetcode_would_stop_does_not_pass() {
    need!(CPP);
    for (statement, complaint) in [
        ("return max(1, min(INT_MAX - d[0][0], 1 - d[0][0]));", "signed integer overflow"),
        ("static int dp[2][1]; return dp[0][d.size()] + max(1, 1 - d[0][0]);", "index 1 out of"),
    ] {
        let source = format!("int calculateMinimumHP(vector<vector<int>>& d) {{ {statement} }}");
        let ran = judge_file("a.cpp", &source, "--max-side 1");
        if ran.out.contains("without the address and overflow sanitizers") {
            return skip("the compiler has no sanitizers");
        }
        assert!(ran.status == 1 && ran.out.contains(complaint), "{ran:#?}");
        assert_eq!(ran.out.contains("A sum overflows"), complaint.contains("overflow"));
    }
}

#[test]
fn java() {
    need!(JAVA);
    let crashing =
        "class Solution {\npublic static int calculateMinimumHP(int[][] d) {\nreturn d[1][1]; } }";
    check(
        "java",
        include_str!("solutions/Messy.java"),
        ("Floor.java", "package com.example.dp; class Floor { static int ALIVE = 1; }"),
        crashing,
        "class S {\n int calculateMinimumHP( }",
    );
    let inner = "class Outer { class Solution {
            int calculateMinimumHP(int[][] d) { return Math.max(1, 1 - d[0][0]); } } }";
    verdict(judge_file("A.java", inner, "--json --max-side 1"), "passed");
}

#[test]
fn rust() {
    need!(RUST);
    let crashing =
        "impl Solution {\npub fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 {\nd[1][1] } }";
    check(
        "rs",
        include_str!("solutions/messy.rs"),
        ("floor.rs", "//! Health.\npub const ALIVE: i32 = 1;"),
        crashing,
        "fn calculate_minimum_hp() {\n  let = 1; }",
    );
}

#[test]
fn what_cannot_run_is_refused_with_advice() {
    let misnamed = judge_file("a.py", &BACKWARD.replace("MinimumHP", "MinimumHP2"), "");
    assert_refused(&misnamed, "no function `calculateMinimumHP`");
    assert_refused(&misnamed, "add `--function calculateMinimumHP2`");
    assert_refused(&judge_among(&[], |judge| judge.arg(".")), "this is a folder");
    for ran in [misnamed, judge_file("a.go", "", "")] {
        assert_refused(&ran, "dungeon judge -- COMMAND");
        assert_refused(&ran, "a count, then `R C` and the rows");
    }
    assert_refused(
        &run(Command::new(DUNGEON).args(["judge", "--", "no-such-program"]), ""),
        "check its name",
    );
}
