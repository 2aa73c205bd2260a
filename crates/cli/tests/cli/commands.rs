use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::{DUNGEON, assert_refused, dungeon, run};

const EXAMPLE: &str = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

fn generate(arguments: &str) -> String {
    dungeon(&format!("generate {arguments}"), "").out
}

#[test]
fn solve_prints_one_answer_for_each_grid() {
    assert_eq!(dungeon("solve -", &format!("{EXAMPLE}\n[[0]]")).out, "7\n1\n");
    let json = dungeon("solve --json --route --solver pareto", EXAMPLE).out;
    assert_eq!(json, "{\"rows\":3,\"cols\":3,\"health\":7,\"route\":\"RRDD\"}\n");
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
    assert_eq!((ran.status, lines.len()), (0, dungeon_harness::solvers().len()));
    assert_eq!(
        lines[0].to_string(),
        r#"{"solver":"exhaustive","declined":"over the limit of 1000000000 steps"}"#
    );
    assert!(
        lines[1..]
            .iter()
            .all(|line| line["health"] == lines[1]["health"] && line["seconds"].is_f64())
    );
}

#[test]
fn the_help_describes_every_family_and_format() {
    let (generate, solve) = (dungeon("generate --help", "").out, dungeon("solve --help", "").out);
    assert!(
        dungeon_harness::Family::ALL
            .iter()
            .all(|family| generate.contains(&format!("  {}  ", family.name())))
    );
    assert!(
        dungeon_input::Format::ALL.iter().all(|format| solve.matches(format.name()).count() > 1)
    );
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
    assert_refused(&run(Command::new("sh").args(["-c", script, DUNGEON]), ""), "out of memory");
}

#[test]
fn explain_names_the_cell_where_each_rule_went_wrong() {
    let merge = dungeon("explain", "[[-3,-1,2,-3,1],[0,0,-2,0,0]]").out;
    assert!(merge.contains("At row 1, column 4 it kept (-5, -4), and dropped (-4, -4)"), "{merge}");
    let mixed = dungeon("explain", "[[0,-1,2,0],[0,0,0,-1]]").out;
    assert!(mixed.contains("mixed-routes answers 1") && mixed.contains("into (0, 1)"), "{mixed}");
}

#[test]
fn explain_says_what_it_left_out_of_a_large_grid() {
    let grid = generate("harsh 300x300");
    let ran = dungeon("explain", &grid);
    assert!(
        ran.out.starts_with(&format!(
            "The knight needs {} health",
            dungeon("solve", &grid).out.trim()
        ))
    );
    assert!(
        ran.status == 0 && ran.out.contains("Left out") && ran.out.lines().count() < 40,
        "{ran:#?}"
    );
}

#[test]
fn a_picture_is_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let explain = |arguments: &[&str], input: &str| {
        run(Command::new(DUNGEON).current_dir(&folder).arg("explain").args(arguments), input)
    };
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("grid"), EXAMPLE).unwrap();

    assert_eq!(explain(&["grid", "--svg", "out.svg"], "").status, 0);
    let picture = read("out.svg");
    assert!(picture.contains("need 11") && picture.trim_end().ends_with("</svg>"));
    assert_eq!(explain(&["--svg", "out.svg"], &generate("tiny 99x99")).status, 2);
    assert_eq!(explain(&["--svg", "out.svg"], "[[1]] [[2]]").status, 2);
    assert_eq!(explain(&["grid", "--svg", "./grid"], "").status, 2);
    assert_eq!(explain(&["grid", "--svg", "missing/out.svg"], "").status, 2);
    assert_eq!((read("out.svg"), read("grid")), (picture, EXAMPLE.to_owned()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}
