//! A row that is edited, whatever its words, gives the same grid or an error.

use dungeon_core::Grid;
use dungeon_input::Format;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::parse;

/// A way to write a grid. `@` stands for a row's cells and `N` for its number. In the `head`, `@`
/// stands for the names of the columns, and `R` and `C` for the size.
#[derive(Clone, Copy, Debug)]
struct Form {
    head: &'static str,
    row: &'static str,
    separator: &'static str,
    foot: &'static str,
}

const fn form(
    head: &'static str,
    row: &'static str,
    separator: &'static str,
    foot: &'static str,
) -> Form {
    Form { head, row, separator, foot }
}

const FORMS: &[Form] = &[
    form("", "@\n", ",", ""),
    form("", "@\r\n", "; ", ""),
    form("", "@\n", " ", ""),
    form("", "@\n", "\t", ""),
    form("", "@\n", "，", ""),
    form("", "@\n\n", " ", ""),
    form("", "\"@\"\n", "\",\"", ""),
    form("", "// @\n", " ", ""),
    form("/*\n", " * @\n", ", ", " */\n"),
    form("my map\n", "@\n", "  ", "Output: 7\n"),
    form("@\n", "@\n", ",", ""),
    form("@\n", "@\n", " ", ""),
    form(",@\n", "N,@\n", ",", ""),
    form("   @\n", "N @\n", " ", ""),
    form("name;@\n", "rN;@\n", ";", ""),
    form("", "Row N: @\n", " ", ""),
    form("", "N. @\n", " ", ""),
    form("", "[N,] @\n", " ", ""),
    form("", "## [N,] @\n", " ", ""),
    form("| @ |\n|---|---|\n", "| @ |\n", " | ", ""),
    form("+---+\n", "|@|\n+---+\n", "|", ""),
    form("┌───┐\n│ @ │\n╞═══╡\n", "│ @ │\n", " ┆ ", "└───┘\n"),
    form("R C\n", "@\n", " ", ""),
    form("1\nR C\n", "@\n", " ", ""),
    form("", "[@]\n", ", ", ""),
    form("d = [\n", "  [@],\n", ", ", "]\n"),
];

impl Form {
    fn write(self, rows: &[Vec<String>]) -> String {
        let names = Vec::from_iter((1..=rows[0].len()).map(|col| format!("v{col}")));
        let head = self.head.replace('R', &rows.len().to_string());
        let mut text = head.replace('C', &names.len().to_string());
        text = text.replace('@', &names.join(self.separator));
        for (row, number) in rows.iter().zip(1..) {
            text +=
                &self.row.replace('N', &number.to_string()).replace('@', &row.join(self.separator));
        }
        text + self.foot
    }
}

/// Words in several scripts, and marks. None has a digit or ends in a minus, or it could make a
/// clean text of another grid.
fn junk() -> impl Strategy<Value = String> {
    let letters = Vec::from_iter("abcdeijkKnNpPrstxyzéжщ墙起".chars());
    let word = prop::collection::vec(select(letters), 1..6).prop_map(String::from_iter);
    let mark = select(Vec::from_iter("!\"#$%&'()*+,./:;<=>?@[\\]^_`{|}~→★✓（）".chars()));
    let piece = prop_oneof![
        3 => word,
        3 => mark.prop_map(String::from),
        1 => select(&["no way", "->", "**", "//", "(k)", "(start)", "NA", "Output", "<b>"][..]).prop_map(String::from),
    ];
    prop::collection::vec(piece, 1..3).prop_map(|pieces| pieces.concat())
}

/// What becomes of a cell: the text before it, whether it stays, and the text after it.
fn edit() -> impl Strategy<Value = (String, bool, String)> {
    let none = || Just(String::new());
    prop_oneof![
        3 => (none(), Just(true), none()),
        2 => (junk(), Just(false), none()),
        1 => (junk(), Just(true), none()),
        1 => (none(), Just(true), junk()),
        1 => (junk(), Just(true), junk()),
    ]
}

/// A grid of three columns or more, its text, and that text with one row edited round a loss.
fn edited() -> impl Strategy<Value = (Grid, String, String)> {
    let cells = prop::collection::vec(prop_oneof![0..=4, -1000..=1000], 30);
    let edits = prop::collection::vec(edit(), 6);
    (2..6usize, 3..7usize, cells, any::<Index>(), -999..-1, edits, select(FORMS)).prop_map(
        |(rows, cols, mut cells, at, loss, edits, form)| {
            let at = at.index(rows * cols);
            cells.truncate(rows * cols);
            cells[at] = loss;
            let words = |row: &[i32]| Vec::from_iter(row.iter().map(i32::to_string));
            let mut words = Vec::from_iter(cells.chunks(cols).map(words));
            let clean = form.write(&words);
            for (col, (before, stays, after)) in edits.into_iter().take(cols).enumerate() {
                let word = &mut words[at / cols][col];
                *word = before + if stays || col == at % cols { word } else { "" } + &after;
            }
            (Grid::new(rows, cols, cells).unwrap(), clean, form.write(&words))
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10_000,
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_edited_row_gives_the_same_grid_or_an_error((grid, clean, edited) in edited()) {
        // Small numbers make an index or totals by accident.
        let read = parse(clean.as_bytes(), Format::Auto);
        prop_assume!(!read.as_ref().is_err_and(|error| error.contains("more than one way")));
        prop_assert_eq!(read, Ok(vec![grid.clone()]), "{}", clean);
        match parse(edited.as_bytes(), Format::Auto) {
            Ok(grids) => prop_assert_eq!(grids, [grid], "{}", edited),
            Err(error) => prop_assert!(error.starts_with("line "), "{}: {}", edited, error),
        }
    }
}
