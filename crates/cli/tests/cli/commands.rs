use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::{DUNGEON, EXAMPLE, assert_refused, dungeon, generate};

#[test]
fn solve_prints_one_answer_for_each_grid() {
    assert_eq!(dungeon("solve -", &format!("{EXAMPLE}\n[[0]]")).out, "7\n1\n");
    let json = dungeon("solve --json --route --solver pareto", EXAMPLE).out;
    assert_eq!(json, "{\"rows\":3,\"cols\":3,\"health\":7,\"route\":\"RRDD\"}\n");
}

#[test]
fn a_note_goes_to_standard_error_and_clean_input_has_none() {
    let ran = dungeon("solve", "-2 -3\n5 -9\nOutput: 7");
    let note = "note: <stdin>: read a 2x2 grid from lines 1-2\n";
    assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (0, "7\n", note));
    assert_eq!(dungeon("solve", EXAMPLE).err, "");
}

#[test]
fn an_error_anywhere_prints_no_answers() {
    assert_refused(&dungeon("solve", "[[1]]\n[[2,x]]"), "<stdin>:2:5");
    let declined =
        dungeon("solve --solver exhaustive", &format!("[[1]]\n{}", generate("harsh 40x40")));
    assert_refused(
        &declined,
        "declines grid 2 (40x40): over the limit of 1000000000 steps; try `--solver antidiagonal`",
    );
}

#[test]
fn bad_usage_names_the_cause() {
    for (arguments, mention) in [
        ("solve missing.csv", "missing.csv"),
        ("solve [[1,2]]", "pipe the grid in"),
        ("solve --solver greedy", "antidiagonal"),
        ("generate harsh 3", "such as 3x4"),
        ("generate harsh 0x3", "at least one cell"),
        ("generate harsh 9999999999x9999999999", "memory"),
        ("judge", "FILE"),
        ("judge a.py --timeout nan", "seconds"),
    ] {
        assert_refused(&dungeon(arguments, ""), mention);
    }
}

#[test]
fn compare_reports_each_solver() {
    let ran = dungeon("compare --json", &generate("harsh 40x40 --seed 3"));
    let lines: Vec<Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.len(), dungeon_harness::solvers().len());
    assert_eq!(
        lines[0].to_string(),
        r#"{"solver":"exhaustive","declined":"over the limit of 1000000000 steps"}"#
    );
    // This runs before the cross-validation, so a wrong solver must not stop it from showing.
    let answered: Vec<_> = lines.iter().filter(|line| line["declined"].is_null()).collect();
    assert!(answered.len() >= 4 && answered.iter().all(|line| line["seconds"].is_f64()));
    let grid = dungeon_harness::Family::Harsh.generate(40, 40, 3).unwrap();
    let health = dungeon_harness::certificate::bisect(&grid).0;
    assert!(answered.iter().any(|line| line["health"] == health));
    assert_eq!(ran.status, i32::from(answered.iter().any(|line| line["health"] != health)));
}

#[test]
fn the_help_describes_every_family_and_format() {
    let (generate, solve) = (dungeon("generate --help", "").out, dungeon("solve --help", "").out);
    assert!(
        dungeon_harness::Family::ALL
            .iter()
            .all(|family| generate.contains(&format!("  {}  ", family.name())))
    );
    for format in <dungeon_input::Format as clap::ValueEnum>::value_variants() {
        assert!(solve.contains(&format!("- {format:?}: ").to_lowercase()), "{format:?}");
    }
}

#[test]
fn the_manual_describes_every_family() {
    let rows = include_str!("../../README.md").lines().filter_map(|line| line.split('|').nth(1));
    let names: String = rows.collect();
    for name in dungeon_harness::Family::ALL.iter().map(|family| family.name()) {
        let advice = format!("add `{name}` to the table of families in crates/cli/README.md");
        assert!(names.contains(&format!("`{name}`")), "{advice}");
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut command = Command::new(DUNGEON);
    command.args(["generate", "harsh", "1000x1000"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let done = child.wait_with_output().unwrap();
    assert!(done.status.success() && done.stderr.is_empty(), "{done:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_is_a_message() {
    let script = r#"yes '1 2 3' | head -c 60000000 | (ulimit -v 100000; "$0" solve)"#;
    assert_refused(
        &crate::run(Command::new("sh").args(["-c", script, DUNGEON]), ""),
        "out of memory",
    );
}
