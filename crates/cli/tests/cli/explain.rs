use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::{DUNGEON, EXAMPLE, Ran, dungeon, generate, run};

#[test]
fn explain_names_the_cell_where_each_rule_went_wrong() {
    let merge = dungeon("explain", "[[-3,-1,2,-3,1],[0,0,-2,0,0]]").out;
    assert!(merge.contains("At row 1, column 4 it kept (-5, -4), and dropped (-4, -4)"), "{merge}");
    let mixed = dungeon("explain", "[[0,-1,2,0],[0,0,0,-1]]").out;
    assert!(mixed.contains("mixed-routes answers 1") && mixed.contains("into (0, 1)"), "{mixed}");
}

#[test]
fn explain_says_why_a_needed_state_is_not_on_the_front() {
    let words =
        |grid| dungeon("explain", grid).out.split_whitespace().collect::<Vec<_>>().join(" ");
    let out = words("[[-9,-4,6,6],[4,-3,6,0],[-5,0,4,4]]");
    assert!(out.contains("dropped (-9, -4), which it needed. That state is dominated"), "{out}");
    let out = words("[[0,-1,2,-1],[0,0,0,-2]]");
    assert!(out.contains("which it needed.") && !out.contains("is dominated"), "{out}");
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
fn explain_accounts_for_every_forward_rule() {
    let out = dungeon("explain", "[[-1,1]]").out;
    assert!(out.contains("total-only answers 1") && out.contains("mirrored answers 1"), "{out}");
    let right = out.split_once("Right on this grid").unwrap().1;
    let others = "best-low-point best-sum both-winners mixed-routes k-best unsorted-merge greedy";
    assert!(others.split(' ').all(|rule| right.contains(rule)), "{out}");
}

#[test]
fn explain_prints_the_fronts_and_no_other_pairs() {
    let out = dungeon("explain", "[[0,-1,2,-1],[0,0,0,-2]]").out;
    let (before, fronts) = out.split_once("Fronts").unwrap();
    assert!(!regex_lite::Regex::new(r"\(\d").unwrap().is_match(before), "{before}");
    let expected = [
        "  0 |  (0, 0)  (-1, -1)  (-1, 1)   (-1, 0)",
        "  1 |  (0, 0)    (0, 0)   (0, 0)  (-1, -1)",
        "    |                    (-1, 1)",
    ];
    assert!(fronts.contains(&expected.join("\n")), "{fronts}");
}

/// A folder that holds the file `grid`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        folder.write("grid", EXAMPLE);
        folder
    }

    fn explain(&self, arguments: &str, input: &str) -> Ran {
        let mut command = Command::new(DUNGEON);
        run(command.current_dir(&self.0).arg("explain").args(arguments.split(' ')), input)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn files(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

/// Each option, and how what it writes ends.
const OPTIONS: [(&str, &str); 2] = [("--svg", "</svg>\n"), ("--html", "</html>\n")];

#[test]
fn a_file_is_written_whole_or_not_at_all() {
    for (option, end) in OPTIONS {
        let folder = Folder::new();
        assert_eq!(folder.explain(&format!("grid {option} out"), "").status, 0);
        let written = folder.read("out");
        assert!(written.ends_with(end));
        assert_eq!(folder.explain(&format!("{option} out"), &generate("tiny 99x99")).status, 2);
        for name in ["missing/out", "missing/", "grid/", "grid/."] {
            assert_eq!(folder.explain(&format!("grid {option} {name}"), "").status, 2, "{name}");
        }
        assert_eq!((folder.read("out"), folder.files()), (written, 2));
    }
    assert_eq!(Folder::new().explain("--svg out", "[[1]] [[2]]").status, 2);
}

#[test]
fn only_an_empty_file_or_one_of_the_same_kind_is_replaced() {
    for [(option, end), (other, _)] in [OPTIONS, [OPTIONS[1], OPTIONS[0]]] {
        let folder = Folder::new();
        folder.write("own", "");
        folder.write("logo", r#"<svg xmlns="http://www.w3.org/2000/svg"></svg>"#);
        folder.write("index", "<!doctype html><title>Mine</title>");
        assert_eq!(folder.explain(&format!("grid {option} own {other} other"), "").status, 0);
        let first = folder.read("own");
        assert_eq!(folder.explain(&format!("{option} own"), "[[1]]").status, 0);
        assert!(first.ends_with(end) && folder.read("own") != first);

        for name in ["grid", "logo", "index", "other"] {
            let before = folder.read(name);
            for source in ["-", "grid"] {
                let ran = folder.explain(&format!("{option} {name} {source}"), EXAMPLE);
                assert!(ran.status == 2 && ran.err.contains("it exists"), "{ran:#?}");
                assert_eq!(folder.read(name), before);
            }
        }
        assert_eq!(folder.files(), 5);
    }
}

#[cfg(unix)]
#[test]
fn streams_and_links_are_written_through() {
    for (option, end) in OPTIONS {
        let folder = Folder::new();
        let piped = folder.explain(&format!("grid {option} /dev/stdout"), "");
        assert!(piped.out.ends_with(end) && piped.err.contains("Fronts"), "{piped:#?}");

        for (stream, redirect) in [("stdout", ">>"), ("stderr", "2>>")] {
            folder.write("log", "earlier\n");
            let script = format!("\"$0\" explain grid {option} /dev/{stream} {redirect}log");
            let ran =
                run(Command::new("sh").current_dir(&folder.0).args(["-c", &script, DUNGEON]), "");
            assert_eq!((ran.status, folder.read("log")), (0, format!("earlier\n{}", piped.out)));
        }

        let link = folder.0.path().join("link");
        std::os::unix::fs::symlink("target", &link).unwrap();
        for _dangling_and_then_not in 0..2 {
            assert_eq!(folder.explain(&format!("grid {option} link"), "").status, 0);
            assert!(link.is_symlink() && folder.read("target") == piped.out);
        }
    }
}

#[test]
fn a_dash_is_standard_output() {
    let folder = Folder::new();
    for (option, end) in OPTIONS {
        let ran = folder.explain(&format!("grid {option} -"), "");
        assert!(ran.out.starts_with('<') && ran.out.ends_with(end), "{ran:#?}");
        assert!(ran.status == 0 && ran.err.contains("Fronts"), "{ran:#?}");
    }
    let both = folder.explain("grid --svg - --html -", "");
    assert!(both.status == 2 && both.out.is_empty() && both.err.contains("both"), "{both:#?}");
    assert_eq!(folder.files(), 1);
}

#[test]
fn a_name_that_promises_another_format_gets_a_note() {
    let folder = Folder::new();
    for (arguments, note) in [("--svg x.png", "holds SVG"), ("--html x.pdf", "holds HTML")] {
        let ran = folder.explain(&format!("grid {arguments}"), "");
        assert!(ran.status == 0 && ran.err.contains(note), "{ran:#?}");
    }
    for arguments in ["--svg a.svg --html a.html", "--svg b.SVG --html b.htm", "--svg c --html d"] {
        assert_eq!(folder.explain(&format!("grid {arguments}"), "").err, "");
    }
}

#[test]
fn a_walkthrough_from_any_release_is_replaced() {
    let folder = Folder::new();
    let head = "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n";
    folder.write("out", &format!("{head}<meta name=\"generator\" content=\"dungeon\">\n"));
    assert_eq!(folder.explain("grid --html out", "").status, 0);
    assert!(folder.read("out").ends_with("</html>\n"));
}

#[test]
fn a_walkthrough_takes_any_number_of_grids_up_to_20x20() {
    let folder = Folder::new();
    let largest = generate("extreme 20x20");
    assert_eq!(folder.explain("--html out", &largest).status, 0);
    assert!(folder.read("out").len() < 200_000);
    assert_eq!(folder.explain("--html out", &largest.repeat(30)).status, 0);
    let page = folder.read("out");
    assert_eq!(page.matches(largest.trim()).count(), 30);

    let refusals = [
        (generate("tiny 21x2"), "up to 20x20, and this one is 21x2"),
        (format!("[[1]] {}", generate("tiny 2x21")), "grid 2 is 2x21"),
    ];
    for (grids, mention) in refusals {
        let ran = folder.explain("--html out", &grids);
        assert!(ran.status == 2 && ran.err.contains(mention), "{}", ran.err);
    }
    assert_eq!(folder.read("out"), page);
}
