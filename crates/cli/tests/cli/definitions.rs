//! Which function of a file is judged, and who is blamed when the file is not at fault.

use crate::{
    BACKWARD, CPP, JAVA, NODE, PYTHON, RUST, Ran, assert_refused, has, judge_file, verdict,
};

/// The solutions here are right on single cells.
fn judge(name: &str, source: &str) -> Ran {
    judge_file(name, source, "--json --max-side 1")
}

#[track_caller]
fn assert_unusable(ran: &Ran, mention: &str) {
    assert!(ran.status == 2 && ran.err.contains(mention), "{ran:#?}");
    assert!(!ran.err.to_lowercase().contains("driver"), "{ran:#?}");
}

#[test]
fn an_error_while_loading_lets_no_earlier_definition_stand_in() {
    if has(PYTHON) {
        let zero = "class Solution:\n    def calculateMinimumHP(self, d): return 0\n";
        verdict(judge("a.py", &format!("{BACKWARD}\nassert False\n{zero}")), "wrong");
        let json = verdict(judge("a.py", &format!("{zero}assert False\n{BACKWARD}")), "passed");
        assert!(json["notes"].to_string().contains("a.py:3 raised AssertionError"), "{json}");
        let broken = format!("{BACKWARD}\n{}", zero.replace("Solution", "Solution(Absent)"));
        assert_unusable(&judge("a.py", &broken), "Absent");
    }
    need!(NODE);
    let source = "var calculateMinimumHP = ([[cell]]) => Math.max(1, 1 - cell);
            throw new Error('a test failed');
            var calculateMinimumHP = (d) => 0;";
    assert_unusable(&judge("a.js", source), "a test failed");
    let cut_off = "function calculateMinimumHP(d) { return ONE; }\ndescribe();\nconst ONE = 1;";
    assert_unusable(&judge("a.js", cut_off), "describe is not defined");
}

#[test]
fn two_definitions_are_told_of_in_every_language() {
    let typed = "class Solution { public: int calculateMinimumHP(vector<vector<int>>& d) { return 1; } };\n";
    let rust = "impl Solution { fn calculate_minimum_hp(_: Vec<Vec<i32>>) -> i32 { 1 } }\n";
    for (tool, name, source) in [
        (PYTHON, "a.py", "def calculateMinimumHP(d): return 1\n"),
        (NODE, "a.js", "var calculateMinimumHP = function (d) { return 1; };\n"),
        (CPP, "a.cpp", typed),
        (JAVA, "a.java", "class Solution { int calculateMinimumHP(int[][] d) { return 1; } }\n"),
        (RUST, "a.rs", rust),
    ] {
        if has(tool) {
            let ran = judge(name, &source.repeat(2));
            // Where two do not compile, neither is judged.
            let is_judged = ran.status != 2;
            let which = if is_judged { "(line 2), and not" } else { "(line 1) and `" };
            assert!(ran.err.contains("more than once") && ran.err.contains(which), "{ran:#?}");
            assert_eq!(ran.err.contains("the judge takes"), is_judged, "{ran:#?}");
        }
    }
}

#[test]
fn a_function_of_another_name_is_suggested_and_judged() {
    let source = "def helper(row, col): pass\ndef show(d): pass\ndef minHealth(d): return max(1, 1 - d[0][0])";
    assert_refused(&judge_file("a.py", source, ""), "`--function minHealth`");
    assert_refused(&judge_file("a.py", source, "--function helper"), "must take the grid");
    assert_refused(&judge_file("a.py", source, "--function a;b"), "a name alone");
    need!(PYTHON);
    verdict(judge_file("a.py", source, "--json --max-side 1 --function minHealth"), "passed");
}

#[test]
fn java_may_be_a_bare_method_or_a_nested_solution() {
    need!(JAVA);
    let right = "public int calculateMinimumHP(int[][] d) { return Math.max(1, 1 - d[0][0]); }";
    let wrong = "int calculateMinimumHP(int[][] d) { return 0; }";
    verdict(judge("A.java", &format!("import java.util.*;\n{right}")), "passed");
    let nested =
        format!("class Outer {{ static class Solution {{ {right} }} }}\nclass Zero {{ {wrong} }}");
    verdict(judge("A.java", &nested), "passed");
}

#[test]
fn a_call_that_cannot_be_made_is_no_crash() {
    for (tool, name, source) in [
        (PYTHON, "a.py", "def calculateMinimumHP(self, d): return 1"),
        (
            JAVA,
            "A.java",
            "class Solution { Solution(int k) {} int calculateMinimumHP(int[][] d) { return 1; } }",
        ),
        (RUST, "a.rs", "fn calculate_minimum_hp(_: &[Vec<i32>]) -> i32 { 1 }"),
    ] {
        if has(tool) {
            assert_unusable(&judge(name, source), "LeetCode's signature");
        }
    }
}

#[test]
fn python_2_is_named_and_the_algorithm_is_not_blamed() {
    need!(PYTHON);
    assert_unusable(&judge("a.py", &format!("{BACKWARD}\nprint 'done'")), "Python 2");
    assert_unusable(&judge("a.py", &format!("```python\n{BACKWARD}")), "does not load");
    let halves = "class Solution(object):\n    def calculateMinimumHP(self, d): return max(3, 3 - 2 * d[0][0]) / 2";
    assert_unusable(&judge("a.py", halves), "write `//` at line 2");
}
