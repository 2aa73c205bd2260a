//! Several files at once, and grids of one's own.

use serde_json::Value;

use crate::{BACKWARD, PYTHON, Ran, assert_refused, backward_after, has, judge_among, verdict};

fn judge(arguments: &str) -> Ran {
    let files = [
        ("right.py", BACKWARD),
        ("broken.py", "def calculateMinimumHP(:"),
        ("no-floor.py", &BACKWARD.replace("max(1, ", "(")),
        ("odd.py", &backward_after("if dungeon == [[-4321, 5]]: return 1")),
        ("grids.txt", "[[1]]\n[[-4321, 5]]"),
        ("ragged.txt", "[[1, 2], [3]]"),
    ];
    judge_among(&files, |judge| judge.args(["--max-side", "2"]).args(arguments.split(' ')))
}

#[test]
fn a_file_that_does_not_build_does_not_stop_the_rest() {
    need!(PYTHON);
    let ran = judge("--json broken.py no-floor.py absent.py right.py");
    let objects = ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let seen =
        objects.map(|it| format!("{} {} {}", it["file"], it["verdict"], it["error"].is_string()));
    let expected = [
        r#""broken.py" "unusable" true"#,
        r#""no-floor.py" "wrong" false"#,
        r#""absent.py" "unusable" true"#,
        r#""right.py" "passed" false"#,
    ];
    assert_eq!((seen.collect::<Vec<_>>(), ran.status), (expected.map(String::from).to_vec(), 2));
}

#[test]
fn several_files_end_with_a_table_and_the_highest_status() {
    need!(PYTHON);
    let ran = judge("no-floor.py right.py");
    let table = "\
file         verdict   finding
no-floor.py  wrong     missing-clamp
right.py     passed

1 of 2 passed
";
    assert!(ran.status == 1 && ran.out.ends_with(table), "{ran:#?}");
}

#[test]
fn saved_output_says_why_a_file_is_unusable() {
    let ran = judge("grids.txt absent.py");
    let row = "grids.txt  unusable  its name must end in one of .py .js .cpp .java .rs\n";
    assert!(ran.out.contains(row), "{ran:#?}");
}

#[test]
fn neither_a_name_nor_a_solution_can_steer_the_terminal() {
    let mut runs = vec![judge("--a\x1B[2Jb.py"), judge("a\u{202E}b.py absent.py")];
    if has(PYTHON) {
        // An answer, a crash, a note and an error.
        let raise = "raise Exception('a\u{202E}')";
        let answer = backward_after("return Exception('a\u{202E}')");
        let at_load = [format!("{BACKWARD}{raise}"), format!("{BACKWARD}a\u{202E}(")];
        for source in [answer, backward_after(raise)].iter().chain(&at_load) {
            runs.push(judge_among(&[("a.py", source)], |it| it.args(["--max-side=1", "a.py"])));
        }
    }
    for all in runs.into_iter().map(|ran| ran.out + &ran.err) {
        assert!(all.contains("a\\u{") && !all.contains(['\x1B', '\u{202E}']), "{all}");
    }
}

#[test]
fn ones_own_grids_come_first_whatever_the_limits() {
    assert_refused(&judge("--grid ragged.txt right.py"), "ragged.txt:1:");
    need!(PYTHON);
    let json = verdict(judge("--json --grid grids.txt odd.py"), "wrong");
    assert_eq!(json["grid"].to_string(), "[[-4321,5]]");
    assert_eq!(json["passed"].to_string(), r#"{"given":1}"#);
    assert!(json["hint"].as_str().unwrap().contains("a special case"), "{json}");
    assert_eq!(verdict(judge("--json --grid grids.txt right.py"), "passed")["passed"]["given"], 2);
}
