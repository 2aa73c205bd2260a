//! The cases that `test-set` writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use dungeon_core::{Grid, Solver};
use dungeon_harness::certificate::certifies;
use serde_json::Value;

use crate::{DUNGEON, Ran, assert_refused, dungeon, run};

fn write_to(folder: &Path) -> Ran {
    run(Command::new(DUNGEON).arg("test-set").arg(folder), "")
}

fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries
        .map(|it| (it.file_name().into_string().unwrap(), fs::read_to_string(it.path()).unwrap()))
        .collect()
}

#[test]
fn the_set_is_legal_and_right_and_fails_every_variant_of_every_mistake() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(write_to(folder.path()).status, 0);
    let files = files_in(folder.path());
    let mut cases: Vec<(Grid, u64)> = Vec::new();
    for line in files["cases.jsonl"].lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<Vec<i32>> = serde_json::from_value(case["grid"].clone()).unwrap();
        let (grid, answer) = (Grid::from_rows(&rows).unwrap(), case["answer"].as_u64().unwrap());
        assert!(
            grid.rows().max(grid.cols()) <= 200 && grid.cells().iter().all(|it| it.abs() <= 1000)
        );
        assert!(certifies(&grid, answer));
        let [input, output] =
            ["in", "ans"].map(|end| &files[&format!("{}.{end}", case["name"].as_str().unwrap())]);
        assert_eq!(&dungeon("solve --format sized", input).out, output);
        assert_eq!(*output, format!("{answer}\n"));
        cases.push((grid, answer));
    }
    assert!(cases.len() == 40 && files.len() == 2 * cases.len() + 1);
    assert!(files.contains_key("15-best-low-point.in"), "the manual has shown this name");
    assert!(cases.is_sorted_by_key(|(grid, _)| grid.cells().len()));
    for mistake in dungeon_mistakes::all() {
        for (index, variant) in mistake.variants().enumerate() {
            let fails = |(grid, answer): &(Grid, u64)| match variant.min_health(grid) {
                Ok(given) => given != *answer,
                Err(_) => !mistake.is_wrong(),
            };
            assert!(
                cases.iter().any(fails),
                "variant {index} of {} passes the set; add a grid that defeats it in src/test_set.rs",
                mistake.name()
            );
        }
    }
}

#[test]
fn it_is_the_same_on_every_run_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["a", "b/c"].map(|name| folder.path().join(name));
    assert_eq!([write_to(&first).status, write_to(&second).status], [0, 0]);
    assert!(files_in(&first) == files_in(&second));
    fs::write(first.join("cases.jsonl"), "mine").unwrap();
    assert_refused(&write_to(&first), "is not empty");
    assert_refused(&write_to(&first.join("cases.jsonl")), "as a folder");
    assert_eq!(files_in(&first)["cases.jsonl"], "mine");
}

#[test]
fn the_current_folder_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run(Command::new(DUNGEON).args(["test-set", "."]).current_dir(&folder), "");
    assert_refused(&ran, "name a new folder in it");
}

#[cfg(unix)]
#[test]
fn a_write_that_a_signal_ends_or_that_fails_leaves_no_file() {
    for command in ["test-set set", "explain --html set/page"] {
        // The first large file passes this limit. That is a fatal signal, or an error if it is ignored.
        for (trap, status) in [("", "XFSZ\n"), ("trap '' XFSZ;", "2\n")] {
            let folder = tempfile::tempdir().unwrap();
            let script = format!(
                r#"{trap} mkdir set; ulimit -c 0; ulimit -f 8; "$0" {command} >/dev/null
                status=$?; if [ $status -gt 128 ]; then kill -l $status; else echo $status; fi
                find . -mindepth 1"#
            );
            let ran =
                run(Command::new("sh").args(["-c", &script, DUNGEON]).current_dir(&folder), "0");
            assert_eq!(ran.out, format!("{status}./set\n"), "{ran:#?}");
            assert!(!ran.err.contains("a new folder"), "{ran:#?}");
        }
    }
}
