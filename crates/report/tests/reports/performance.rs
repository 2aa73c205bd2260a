//! The proof and the code in the report on performance.

use dungeon_core::{Grid, Solver};
use dungeon_measure::{RIVALS, settled};
use dungeon_report::root;
use dungeon_table::Table;

use crate::document;

const PAGE: &str = "reports/performance.md";

#[test]
fn no_cell_of_a_grid_of_equal_losses_can_be_skipped() {
    for index in 0..5 * 7 {
        let mut grid = Grid::new(5, 7, vec![-1; 5 * 7]).unwrap();
        assert_eq!(Table.min_health(&grid), Ok(5 + 7));
        grid.cells_mut()[index] = 0;
        assert_eq!(Table.min_health(&grid), Ok(5 + 7 - 1));
    }
}

#[test]
fn the_counts_of_settled_grids_are_those_of_todays_code() {
    let (saved, counts) = (settled::load().unwrap(), settled::count(settled::SIDES[1]));
    assert!(counts.iter().all(|own| saved.contains(own)), "`cargo bench` counts them again");
}

#[test]
fn each_step_quotes_the_source_that_it_names() {
    let bare = |code: &str| code.split_whitespace().collect::<String>();
    let text = document(PAGE);
    let parts: Vec<_> = text.split("```rust").collect();
    assert!(parts.len() > 1);
    for pair in parts.windows(2) {
        let path = pair[0].rsplit_once("` in `").unwrap().1.split_once('`').unwrap().0;
        let code = pair[1].split_once("```").unwrap().0;
        assert!(bare(&document(path)).contains(&bare(code)), "{path} lacks{code}");
    }
}

#[test]
fn each_path_that_it_names_exists() {
    let text = document(PAGE);
    for path in
        text.split('`').filter(|part| part.starts_with("crates/") || part.starts_with("benches/"))
    {
        assert!(root().join(path).exists(), "{PAGE} names {path}");
    }
}

#[test]
fn each_rival_is_explained() {
    for name in RIVALS.iter().map(|rival| rival.name) {
        assert!(
            document(PAGE).contains(&format!("\n- **`{name}`** ")),
            "say what `{name}` does in {PAGE}, in the list under \"Who wins, and why\""
        );
    }
}
