//! Runs the `console` blocks of the README and the manual in a shell, from the workspace's root.

use std::path::Path;
use std::process::Command;
use std::{env, fs, iter};

use regex_lite::Regex;

use crate::{DUNGEON, PYTHON, has, run};

fn check(document: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let text = fs::read_to_string(root.join(document)).unwrap();
    let own_path = env::var_os("PATH").unwrap();
    let path = env::join_paths(
        iter::once(Path::new(DUNGEON).with_file_name("")).chain(env::split_paths(&own_path)),
    )
    .unwrap();
    let times = Regex::new(r" +[\d.]+ [nµm]?s\b|\bseconds.:[\d.e-]+").unwrap();

    let mut examples = 0;
    for block in text.split("```console").skip(1).map(|rest| rest.split_once("```").unwrap().0) {
        for example in block.split("\n$ ").skip(1) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            if command.contains(".py") && !has(PYTHON) {
                continue;
            }
            let script = format!("({command}) 2>&1");
            let ran = run(
                Command::new("sh").args(["-c", &script]).current_dir(&root).env("PATH", &path),
                "",
            );
            assert_eq!(
                times.replace_all(ran.out.trim_end(), ""),
                times.replace_all(shown.trim_end(), ""),
                "{command}"
            );
            examples += 1;
        }
    }
    assert!(examples > 0);
}

#[test]
fn the_readmes_examples_are_true() {
    check("README.md");
}

#[test]
fn the_manuals_examples_are_true() {
    check("crates/cli/README.md");
}
