//! A solution that makes no known mistake is told where it fails.

use crate::{FORWARD, PYTHON, backward_after, judge_among, judge_file, verdict};

/// Right as it is. Each case changes a part.
const RECURSIVE: &str = "
def calculateMinimumHP(d):
    m, n, memo = len(d), len(d[0]), {}
    def need(row, col):
        key = row, col
        if key not in memo:
            ways = [need(r, c) for r, c in [(row + 1, col), (row, col + 1)] if r < m and c < n]
            memo[key] = max(1, min(ways, default=1) - d[row][col])
        return memo[key]
    return need(0, 0)";

#[track_caller]
fn assert_hint(source: &str, arguments: &str, expected: &str, mention: &str) -> String {
    let json = verdict(judge_file("a.py", source, &format!("--json {arguments}")), expected);
    let hint = json["hint"].as_str().unwrap();
    assert!(json["mistake"].is_null() && hint.contains(mention), "{mention}: {json}");
    assert!(hint.ends_with("so there may be more."), "{hint}");
    hint.to_owned()
}

#[test]
fn each_kind_of_slip_gets_its_own_hint() {
    need!(PYTHON);
    for (right, slip, mention) in [
        ("default=1)", "default=1 + abs(d[row][col]))", "a single cell that is 0 or a loss"),
        ("default=1)", "default=1 + 2 * max(0, d[row][col]))", "a single cell that is a gain"),
        ("c < n]", "c < n and (r < m - 1 or r > row)]", "not on a single column"),
        ("c < n]", "c < n and (c < n - 1 or c > col)]", "not on a single row"),
        ("- d[row][col]", "- d[row][col] * (1 + bool(ways))", "even one of losses alone"),
        ("return need(0, 0)", "return 1 if d[0][0] > 0 else need(0, 0)", "only if a gain is in it"),
        (
            "- d[row][col]",
            "- (min(0, d[row][col]) if ways else d[row][col])",
            "only if a gain is in it",
        ),
        ("col + 1)]", "col + 1), (row + 1, col + 1)]", "every route meets the same numbers"),
        ("min(ways,", "max(ways,", "only where routes compete, even if they have no gains"),
        ("= row, col", "= row * m + col", "rows and columns are swapped"),
        ("= row, col", "= row * 16 + col", "a memo whose keys collide"),
        ("= row, col", "= f'{row}{col}'", "a memo whose keys collide"),
        ("need(0, 0)", "need(0, 0) + 1", "exactly 1 too high"),
        ("need(0, 0)", "min(need(0, 0), 2**15)", "too low a limit"),
        ("need(0, 0)", "min(need(0, 0), 500)", "too low a limit"),
        ("need(0, 0)", "1 if (m, n) == (7, 3) else need(0, 0)", "on 7x3 grids, and on no other"),
        ("return need(0, 0)", "need(0, 0)", "returns no number"),
        ("need(0, 0)", "float('inf')", "returns an infinity"),
        ("need(0, 0)", "[need(0, 0)]", "not one whole number"),
        ("need(0, 0)", "0", "answers 0 on all"),
        ("- d[row][col]", "- min(300, d[row][col])", "fails with large ones"),
    ] {
        let hint = assert_hint(&RECURSIVE.replace(right, slip), "--max-side 40", "wrong", mention);
        assert!(!hint.contains("goes forward"), "{slip}: {hint}");
        assert!(hint.contains("for example"), "{slip}: {hint}");
    }
}

/// The hint for a solution that has `lines` at its start, and is wrong on `grid`.
fn hint_on(grid: &str, lines: &str) -> String {
    let files = [("a.py", &backward_after(lines)[..]), ("grid", grid)];
    let ran = judge_among(&files, |judge| judge.args(["--json", "a.py", "--grid", "grid"]));
    verdict(ran, "wrong")["hint"].to_string()
}

#[test]
fn a_hint_does_not_call_right_what_was_seen_to_fail() {
    need!(PYTHON);
    let lines = "if -777 in dungeon[0] or {len(dungeon), len(dungeon[0])} == {2, 3}: return 0";
    let hint = hint_on("[[5,-777],[5,5]]", lines);
    assert!(!hint.contains("square") && !hint.contains("right on a single row"), "{hint}");
}

#[test]
fn a_hint_describes_the_grid_that_is_shown() {
    need!(PYTHON);
    let equal_rows = "ways = [] if col == n - 1 and d[row] == d[-1] else [need(";
    let source = RECURSIVE.replace("ways = [need(", equal_rows);
    assert_hint(&source, "", "wrong", "fails on a single column");
    // It also crashes on a single 0.
    let hint = hint_on("[[1]]", "if dungeon[-1][-1] >= 0: return 7 // dungeon[-1][-1]");
    assert!(hint.contains("a single cell that is a gain"), "{hint}");
}

#[test]
fn a_forward_solution_is_told_so_whichever_slip_fails_first() {
    need!(PYTHON);
    for (right, slip, expected) in [
        ("(0, 0)}", "(inf, 0)}", "wrong"),
        ("return 1 - best", "return -best", "wrong"),
        ("best = {", "if len(dungeon) == 1: return 1\n        best = {", "wrong"),
        ("best = {", "dungeon[1]\n        best = {", "crashed"),
    ] {
        let ran = judge_file("a.py", &FORWARD.replace(right, slip), "");
        let text = ran.out.replace('\n', " ");
        assert!(text.starts_with(expected) && text.contains("goes backward"), "{ran:#?}");
        assert!(text.contains("best-low-point"), "{ran:#?}");
    }
    let from_the_start = backward_after("dungeon = [row[::-1] for row in dungeon[::-1]]");
    assert_hint(
        &from_the_start.replace("needs[0]\n", "needs[0] + 1\n"),
        "",
        "wrong",
        "rule mirrored",
    );
}

#[test]
fn a_memo_that_takes_a_small_need_for_empty_is_too_slow() {
    need!(PYTHON);
    for need in [2, 3] {
        let source =
            RECURSIVE.replace("key not in memo", &format!("memo.get(key, {need}) == {need}"));
        assert_hint(&source, "--max-side 14 --timeout 0.3", "too-slow", "an empty entry");
    }
}

#[test]
fn a_crash_gets_examples_only_where_they_would_explain_it() {
    need!(PYTHON);
    for (line, mention) in [
        ("mistyped", "every shape that was tried. The search"),
        ("dungeon[9]", "every shape that was tried. The search"),
        ("dungeon[1]", "a single cell that is 0 or a loss. The search"),
        ("self.calculateMinimumHP(dungeon)", "overflows even a deep stack"),
        ("bytearray(1 << 60)", "runs out of memory"),
        ("import os; os._exit(0)", "also without an answer"),
    ] {
        assert_hint(&backward_after(line), "--timeout 60", "crashed", mention);
    }
}

#[test]
fn a_failure_that_does_not_come_again_is_said_not_to() {
    need!(PYTHON);
    let folder = tempfile::tempdir().unwrap();
    let once = "import os\nif not os.listdir(os.environ['SEEN']): return os.mkdir(os.environ['SEEN'] + '/a')";
    let ran = judge_among(&[("a.py", &backward_after(once))], |judge| {
        judge.args(["--json", "a.py"]).env("SEEN", folder.path())
    });
    let json = verdict(ran, "wrong");
    assert_eq!(json["repeatable"], false);
    assert!(json["hint"].to_string().contains("did not fail again"), "{json}");
}

#[test]
fn a_rule_of_ones_own_is_told_to_go_backward() {
    let least_need_then_least_health = "
def calculateMinimumHP(d):
    best = {(-1, 0): (1, 1)}
    for row, col in product(range(len(d)), range(len(d[0]))):
        need, health = min(best[at] for at in [(row - 1, col), (row, col - 1)] if at in best)
        health += d[row][col]
        best[row, col] = need + max(0, 1 - health), max(1, health)
    return best[row, col][0]";
    need!(PYTHON);
    assert_hint(least_need_then_least_health, "", "wrong", "only where routes compete");
    let text = judge_file("a.py", least_need_then_least_health, "").out;
    assert!(
        text.contains("need[r][c] = max(1, min(") && text.contains("Health step by step"),
        "{text}"
    );
}

#[test]
fn a_table_too_small_is_blamed_on_size_and_not_on_the_recurrence() {
    need!(PYTHON);
    let source = backward_after("([0] * 101)[len(dungeon[0])]");
    assert_hint(&source, "", "crashed", "fails at 1x101");
    assert!(!judge_file("a.py", &source, "").out.contains("backward"));
}

fn spin(seconds: &str) -> String {
    format!(
        "from time import process_time as now\nend = now() + {seconds}\nwhile now() < end: pass"
    )
}

#[test]
fn each_kind_of_slowness_gets_its_own_hint() {
    need!(PYTHON);
    for (lines, mention) in [
        ("import time; time.sleep(99)".to_owned(), "it sleeps"),
        (spin("99"), "even at 1x1"),
        (
            spin("99 * (len(dungeon) == len(dungeon[0]) > 23)"),
            "under 0.1 s at 23x23, and passes the limit at 24x24.",
        ),
        (spin("{7: 0.2, 8: 99}.get(min(len(dungeon), 8), 0)"), "It takes 0."),
        (spin("99 * (min(len(dungeon), len(dungeon[0])) > 180)"), "a longer --timeout"),
    ] {
        assert_hint(&backward_after(&lines), "--timeout 0.3", "too-slow", mention);
    }
}

#[test]
fn a_program_for_spojs_rules_is_told_so_only_if_it_is_right_under_them() {
    let main = "
import sys
words = map(int, sys.stdin.read().split())
for _ in range(next(words)):
    m, n = next(words), next(words)
    d = [[next(words) for _ in range(n)] for _ in range(m)]
    d[0][0] = 0
    print(calculateMinimumHP(d))";
    need!(PYTHON);
    for (function, right) in [(RECURSIVE, true), (&RECURSIVE.replace("min(", "max("), false)] {
        let ran = judge_among(&[("a.py", &format!("{function}{main}"))], |judge| {
            judge.args(["--json", "--max-side", "3", "--", PYTHON[0], "a.py"])
        });
        let hint = verdict(ran, "wrong")["hint"].to_string();
        assert_eq!(hint.contains("sides of at least 2 and zero corners"), right, "{hint}");
    }
}
