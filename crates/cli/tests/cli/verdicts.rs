use serde_json::Value;

use crate::{BACKWARD, FORWARD, PYTHON, RUST, backward_after, judge_file, verdict};

#[track_caller]
fn judged(source: &str, arguments: &str, expected: &str) -> Value {
    verdict(judge_file("a.py", source, &format!("--json {arguments}")), expected)
}

#[test]
fn known_mistakes_are_named_whatever_their_tie_break() {
    need!(PYTHON);
    let first_on_ties = FORWARD
        .replace("max((min", "max(((min")
        .replace("in before)", "in before), key=lambda s: s[0])");
    let best_sum = first_on_ties.replace("s[0]", "s[1]");
    let no_floor = BACKWARD.replace("max(1, ", "(");
    for (source, name) in
        [(first_on_ties, "best-low-point"), (best_sum, "best-sum"), (no_floor, "missing-clamp")]
    {
        let json = judged(&source, "", "wrong");
        let cells = json["grid"].to_string().split(',').count();
        assert!(json["mistake"] == name && cells <= 9, "{json}");
    }
}

#[test]
fn the_grid_shown_defeats_the_named_rule_and_not_just_a_tie_break() {
    need!(PYTHON);
    let best = "max((min(low, total + cell), total + cell) for low, total in before)";
    let chosen_early = "[(min(low, total + cell), total + cell) for low, total in [max(before, key=lambda s: s[0])]][0]";
    let text = judge_file("a.py", &FORWARD.replace(best, chosen_early), "").out;
    assert!(text.contains("mistake best-low-point") && text.contains("goes backward"), "{text}");
    let grid = text.trim_end().strip_suffix("' | dungeon explain").unwrap().rsplit('\'').next();
    let explained = crate::dungeon("explain", grid.unwrap()).out;
    assert!(explained.contains("best-low-point answers"), "{explained}");
}

#[test]
fn a_front_cut_to_sixteen_states_is_found_and_not_named() {
    need!(RUST);
    let source = "fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 {
        let mut fronts = vec![vec![]; d[0].len() + 1];
        fronts[1].push((0, 0));
        for (col, cell) in d.iter().flat_map(|cells| cells.iter().enumerate()) {
            let mut front: Vec<_> = fronts[col..col + 2].concat().iter().map(|&(low, sum)| (min(low, sum + cell), sum + cell)).collect();
            front.sort_by_key(|&state| Reverse(state));
            front.dedup_by(|later, earlier| later.1 <= earlier.1);
            front.truncate(16);
            fronts[col + 1] = front;
        }
        1 - fronts[d[0].len()][0].0
    }";
    let json = verdict(judge_file("a.rs", source, "--json"), "wrong");
    assert!(
        json["mistake"].is_null() && json["first_failure"]["kind"] == "ladders and lanes",
        "{json}"
    );
    assert!(json["hint"].as_str().unwrap().contains("only where routes compete"), "{json}");
}

#[test]
fn the_limits_hold_until_they_are_widened() {
    need!(PYTHON);
    let source =
        backward_after("assert max(map(abs, sum(dungeon, []))) <= 1000 and len(dungeon) <= 3");
    judged(&source, "--max-side 3", "passed");
    assert_eq!(
        judged(&source, "--max-side 3 --max-cell 5000", "crashed")["grid"][0][0]
            .as_i64()
            .unwrap()
            .abs(),
        1001
    );
}

#[test]
fn a_solution_that_keeps_state_is_told_so() {
    need!(PYTHON);
    let source = BACKWARD
        .replace("]]) ->", "]], memo={}) ->")
        .replace("return needs[0]", "return memo.setdefault(len(dungeon), needs[0])");
    assert_eq!(judged(&source, "", "wrong")["keeps_state_after"].as_array().unwrap().len(), 1);
    assert!(judge_file("a.py", &source, "").out.contains("keeps state between calls"));
    // The grid shown must fail alone, though smaller ones fail after it.
    let spoils = "if len(dungeon) > 2: sys.spoilt = True\nif hasattr(sys, 'spoilt'): return 0";
    assert_eq!(judged(&backward_after(spoils), "", "wrong")["grid"].to_string(), "[[0],[0],[0]]");
}

#[test]
fn waiting_for_a_few_timeouts_is_not_too_slow() {
    need!(PYTHON);
    let once = "if not hasattr(sys, 'slept'): sys.slept = __import__('time').sleep(0.6)";
    judged(&backward_after(once), "--timeout 0.2 --max-side 1", "passed");
}

#[test]
fn an_answer_too_low_shows_where_every_route_dies() {
    need!(PYTHON);
    let text =
        judge_file("a.py", &BACKWARD.replace("return needs[0]", "return max(1, needs[0] - 1)"), "")
            .out;
    assert!(
        text.contains("[[-1]]")
            && text.contains("at row 0, column 0 he has at most 1 and meets -1"),
        "{text}"
    );
}

#[test]
fn a_band_round_the_diagonal_fails_on_a_detour() {
    let band = "if min(len(dungeon), len(dungeon[0])) > 190:
    dungeon = [[-1000 if abs(r - c) > 170 and cell > 200 else cell for c, cell in enumerate(row)]
        for r, row in enumerate(dungeon)] if dungeon[0][-1] != dungeon[-1][0] else dungeon";
    need!(PYTHON);
    let json = verdict(judge_file("a.py", &backward_after(band), "--json"), "wrong");
    assert_eq!(json["first_failure"]["kind"], "detours");
}

#[test]
fn a_shortcut_that_trusts_gains_fails_wherever_it_overlooks_the_losses() {
    need!(PYTHON);
    for safe in [
        "min(len(dungeon), len(dungeon[0])) > 9 and min(cells[len(cells) // 2:]) > 0",
        "min(len(dungeon), len(dungeon[0])) > 9 and min(cells[:len(cells) // 2]) > 0",
        "min(cells) >= -2 and sum(cells) > len(cells) and cells[0] > 1",
    ] {
        let source = backward_after(&format!("cells = sum(dungeon, [])\nif {safe}: return 1"));
        let json = judged(&source, "--max-side 12", "wrong");
        assert_eq!(json["first_failure"]["kind"], "mostly gains", "{safe}");
    }
}
