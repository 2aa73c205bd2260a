use dungeon_core::Grid;
use dungeon_input::{Format, Reading};
use proptest::prelude::*;

use crate::parse;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn grids() -> impl Strategy<Value = Grid> {
    // Small counting numbers make sizes and headers by accident; wide rows reach the fast path.
    let cells = prop_oneof![
        Just(0..=3),
        Just(-2..=2),
        Just(-1000..=1000),
        Just(-200_000_000..=200_000_000),
        Just(i32::MIN..=i32::MAX)
    ];
    (1..5usize, prop_oneof![1..5usize, 1..60usize], cells).prop_flat_map(|(rows, cols, cells)| {
        prop::collection::vec(cells, rows * cols)
            .prop_map(move |cells| Grid::new(rows, cols, cells).unwrap())
    })
}

/// How rows are written: before a row, between cells, after a row, and between rows.
type Style = [&'static str; 4];

fn rows(grid: &Grid, [open, comma, close, between]: Style) -> String {
    let row = |row: &[i32]| row.iter().map(i32::to_string).collect::<Vec<_>>().join(comma);
    grid.iter_rows()
        .map(|cells| format!("{open}{}{close}", row(cells)))
        .collect::<Vec<_>>()
        .join(between)
}

const TABLES: &[Style] = &[
    ["", ",", "", "\n"],
    ["", ", ", ",", "\r\n"],
    ["", " ", "", "\n"],
    ["  ", "   ", " ", "\r"],
    ["", "\t", "", "\n"],
    ["", ",00;", ",00", "\n"],
    ["\"", "\",\"", "\"", "\n"],
    ["// ", " ", "", "\n"],
    ["| ", " | ", " |", "\n"],
    ["", ".0e+00 ", ".0e+00", "\n"],
    ["", "，", "", "\n"],
];

const LITERALS: &[(&str, Style, &str)] = &[
    ("[", ["[", ",", "]", ","], "]"),
    ("Input: dungeon = [", ["[", ", ", "]", ",\n"], "]\nOutput: 7"),
    ("[", ["[ ", " ", "]", "\n "], "]"),
    ("{\"grid\": [\n", ["  [\n    ", ",\n    ", "\n  ]", ",\n"], "]}"),
    ("int d[9][9] = {", ["{", ",", "}", ","], "};"),
    ("new int[][]{", ["new int[]{", ", ", "}", ", "], "}"),
    ("vec![", ["vec![", ", ", "]", ", "], ",]"),
    ("arrayOf(", ["intArrayOf(", ", ", ")", ", "], ")"),
    ("", ["[", ", ", "]", "\n"], ""),
    ("[", ["", " ", ";", " "], "]"),
];

/// Some grids, a text that holds them, and its format.
fn written() -> impl Strategy<Value = (Vec<Grid>, String, Format)> {
    let literal = (grids(), select(LITERALS)).prop_map(|(grid, (open, style, close))| {
        (vec![grid.clone()], format!("{open}{}{close}", rows(&grid, style)), Format::Rows)
    });
    let table = (grids(), select(TABLES), select(&["", "Level 3 map\n\n"][..])).prop_map(
        |(grid, style, title)| {
            // In a single column, nothing tells a decimal comma from a separator.
            let style = if grid.cols() == 1 && style[2] == ",00" { TABLES[0] } else { style };
            (vec![grid.clone()], title.to_owned() + &rows(&grid, style), Format::Rows)
        },
    );
    let headed = (grids(), any::<bool>(), any::<bool>()).prop_map(|(grid, numbered, indexed)| {
        let numbered = numbered && (indexed || grid.cols() > 1);
        let labels =
            (0..grid.cols()).map(|col| format!("{}{col}", if numbered { "" } else { "c" }));
        let mut text =
            if indexed { "," } else { "" }.to_owned() + &labels.collect::<Vec<_>>().join(",");
        for (index, row) in rows(&grid, TABLES[0]).lines().enumerate() {
            text += &if indexed { format!("\n{index},{row}") } else { format!("\n{row}") };
        }
        (vec![grid], text, if indexed { Format::Indexed } else { Format::Header })
    });
    let sized = (prop::collection::vec(grids(), 1..4), select(&["\n", " "][..]), any::<bool>());
    let sized = sized.prop_map(|(grids, between, counted)| {
        let mut text = if counted { format!("{}\n", grids.len()) } else { String::new() };
        for grid in &grids {
            text += &format!(
                "{} {}\n{}\n",
                grid.rows(),
                grid.cols(),
                rows(grid, ["", " ", "", between])
            );
        }
        (grids, text, if counted { Format::Cases } else { Format::Sized })
    });
    prop_oneof![literal, table, headed, sized]
}

/// Pieces that the reader treats specially, so that random texts get past its first checks.
const PIECES: &[&str] = &[
    "[", "]", "[[", "]]", "{", "}", "(", ")", "\\[", ",", ";", "|", " ", "\t", "\n", "\n", "\r",
    "0", "1", "2", "-3", "1.000", "1e", "x", "-", "\"", "'", "#", "//", "/*", "*/", "---", "...",
    "(K)", "，", "│", ":", "=", "1 1\n", "1 1 ", "a,", "[1,2]", "\u{A0}", "\u{FEFF}",
];

/// What a slip of the hand or a careless program puts in.
const SLIPS: &[&str] = &[
    "", "x", "O", "?", "/", ":", "...", " ", "\t", ",", ";", "|", "\n", "\n\n", "#", " # ", "//",
    "[", "]", "{", "}", "(", ")", "\"", "*", "=", "\u{FFFD}", "NaN",
];

/// Lines that people put around and between rows.
const REMARKS: &[&str] = &[
    "",
    "Input:",
    "    Map",
    "Level 3",
    "3x3",
    "shape: (3, 3)",
    "# grid 2",
    "Answer: 7",
    "Output:\n7",
    "See [1]",
    "See [[1]]",
    "Path: [(0, 0), (0, 1)]",
    "(cell (0,0))",
    "moves = [[0, 1], [1, 0]]",
    "dp = [[0] * n for _ in rows]",
    "1/2 1/3",
    "---",
    "...",
    "Total 5 6 7",
];

/// A grid, and a text of it with one slip, one remark, or numbers before its rows. It has three rows
/// and two columns or more, and starts with a loss, or else a slip could leave a clean text of
/// another grid.
fn altered() -> impl Strategy<Value = (Grid, String)> {
    let grid = (3..6usize, 2..6usize, prop_oneof![Just(0..=3), Just(-1000..=1000)]).prop_flat_map(
        |(rows, cols, cells)| {
            prop::collection::vec(cells, rows * cols).prop_map(move |mut cells| {
                cells[0] = -7;
                Grid::new(rows, cols, cells).unwrap()
            })
        },
    );
    let styles = prop_oneof![select(TABLES).prop_map(|style| ("", style, "")), select(LITERALS)];
    let prefixes =
        select(&["@ ", "@,", "@. ", "@: ", "r@ ", "r@:", "r@=", "Row @ ", "Row @0 ", "[@] "][..]);
    (grid, styles, 0..8, any::<prop::sample::Index>(), select(SLIPS), select(REMARKS), prefixes)
        .prop_map(|(grid, (open, style, close), kind, at, slip, remark, prefix)| {
            let mut text = format!("\n{open}{}{close}\n", rows(&grid, style));
            let places = |is: fn(char) -> bool| {
                text.match_indices(is).map(|(at, found)| at..at + found.len()).collect::<Vec<_>>()
            };
            match kind {
                0..3 => text.insert_str(at.get(&places(|_| true)).start, slip),
                3..5 => text.replace_range(at.get(&places(|c| !c.is_ascii_digit())).clone(), slip),
                5..7 => text.insert_str(at.get(&places(|c| c == '\n')).end, &format!("{remark}\n")),
                _ => {
                    let lines =
                        text.trim().split(['\n', '\r']).filter(|line| !line.is_empty()).zip(1..);
                    text = lines
                        .map(|(line, number)| {
                            prefix.replace('@', &number.to_string()) + line + "\n"
                        })
                        .collect();
                }
            }
            (grid, text)
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000,
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_written_grid_reads_back_or_is_refused_as_ambiguous((grids, text, format) in written()) {
        prop_assert_eq!(parse(text.as_bytes(), format), Ok(grids.clone()));
        match parse(text.as_bytes(), Format::Auto) {
            Ok(read) => prop_assert_eq!(read, grids),
            Err(message) => {
                prop_assert!(message.contains("more than one way") || message.contains("may be part of a grid"), "{}", message);
            }
        }
    }

    #[test]
    fn a_typo_in_any_cell_is_refused(grid in grids(), style in select(TABLES), at: prop::sample::Index, bracketed: bool) {
        let text = if bracketed { grid.to_string() } else { rows(&grid, style) };
        let digits: Vec<_> = text.match_indices(|c: char| c.is_ascii_digit()).collect();
        let (before, after) = text.split_at(at.get(&digits).0 + 1);
        let damaged = format!("{before}O{after}");
        prop_assert!(parse(damaged.as_bytes(), Format::Auto).is_err(), "{}", damaged);
    }

    #[test]
    fn an_altered_grid_is_never_another_in_silence((grid, text) in altered()) {
        if let Ok(Reading { grids, note: None, .. }) = Reading::read("input", text.as_bytes(), 0, Format::Auto) {
            let shapes: Vec<_> = grids.iter().map(|read| (read.rows(), read.cols())).collect();
            prop_assert_eq!(shapes, [(grid.rows(), grid.cols())], "{}", text);
            // A slip may turn one cell into another number.
            let changed = grids[0].cells().iter().zip(grid.cells()).filter(|(a, b)| a != b);
            prop_assert!(changed.count() <= 1, "{}", text);
        }
    }

    /// A plus sign before a cell keeps its row off the fast path, and changes nothing else.
    #[test]
    fn the_fast_path_accepts_only_what_the_slow_one_does(
        start in select(&["[[@1,2,", "[[@1 2 ", "@1,2,", "@1 2 ", "@1\t2\t", "@1;2;"][..]),
        pieces in prop::collection::vec(select(&["1", "0", "-", "23", "1234567", ",", ",", " ", " ", "\t", ";", "."][..]), 0..10),
        repeats in 0..30usize,
    ) {
        let cells = start[start.len() - 2..].repeat(repeats) + &pieces.concat();
        let text = format!("{start}{cells}{}", if start.starts_with('[') { "]]" } else { "" });
        let read = |sign: &str| parse(text.replace('@', sign).as_bytes(), Format::Rows).ok();
        prop_assert_eq!(read(""), read("+"));
    }

    #[test]
    fn no_bytes_cause_a_panic(
        bytes in prop_oneof![
            1 => prop::collection::vec(any::<u8>(), 0..40),
            9 => prop::collection::vec(select(PIECES), 0..24).prop_map(|pieces| pieces.concat().into_bytes()),
        ],
        format in select(<Format as clap::ValueEnum>::value_variants()),
    ) {
        match parse(&bytes, format) {
            Ok(grids) => prop_assert!(!grids.is_empty()),
            Err(error) => prop_assert!(!error.is_empty()),
        }
    }
}
