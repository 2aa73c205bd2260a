use std::io::{self, Read};

use dungeon_input::{Format, Reading};

use crate::{GRID, all_read_as, all_refused, outcome};

#[test]
fn utf16_with_a_mark_is_read_and_other_binary_data_refused() {
    let units = || "\u{FEFF}-1 20 3\r\n4 −5 -60".encode_utf16();
    let little: Vec<_> = units().flat_map(u16::to_le_bytes).collect();
    assert_eq!(outcome(&little, Format::Auto).unwrap(), GRID);
    assert_eq!(
        outcome(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), Format::Auto).unwrap(),
        GRID
    );
    for junk in [&little[2..], b"PK\x03\x04\n1 2", ("1 2\n".repeat(9000) + "\0").as_bytes()] {
        assert!(outcome(junk, Format::Auto).unwrap_err().contains("binary"));
    }
    assert!(outcome(b"\x961,2\n3,4", Format::Auto).unwrap_err().contains("not UTF-8"));
}

#[test]
fn reading_stops_at_the_limits() {
    let message =
        |source, len| Reading::read("input", source, len, Format::Auto).unwrap_err().to_string();
    assert!(message(io::repeat(0), 0).contains("binary"));
    assert!(message(io::repeat(b' '), (2 << 30) + 1).contains("2 GiB"));

    all_refused(&[("", "no grid"), ("[[]]", "no grid")]);
}

#[test]
fn brackets_may_be_nested_64_deep() {
    let nested = |depth: usize| format!("{}[[1]]{}", "[".repeat(depth), "]".repeat(depth));
    all_read_as("[[1]]", &[&nested(64)]);
    all_refused(&[(&nested(65), "column 65: brackets are nested more than 64 deep")]);
}

/// Each of these would take minutes if every bracket or line started a search of the rest.
#[test]
fn no_text_takes_quadratic_time() {
    for piece in ["[ # [x] ]", "[ /* [x] ]", "[ # [x] ]\n# ", "[x],", "[[x]", ")", "1 2\nx\n", "\n"]
    {
        assert!(outcome(piece.repeat(50_000), Format::Auto).is_err(), "{piece}");
    }
}

#[test]
fn other_dialects_are_told_what_is_accepted() {
    let texts = [
        "<table>\n<tr><td>-1</td><td>2</td></tr>\n</table>",
        "\\begin{bmatrix} -1 & 2 \\\\ 3 & 4 \\end{bmatrix}",
        "\\begin{tabular}{rr}\n\\multicolumn{2}{c}{Map} \\\\\n-1 & 2 \\\\\n\\end{tabular}",
    ];
    all_refused(&texts.map(|text| (text, "a grid is rows in brackets")));
}

#[test]
fn a_source_is_read_whole_whatever_length_it_claims() {
    let text = "-7 8\n".repeat(500_000);
    for len in [0, text.len() as u64, 1 << 24] {
        let source = text.as_bytes()[..9].chain(&text.as_bytes()[9..]);
        assert_eq!(
            Reading::read("input", source, len, Format::Auto).unwrap().grids[0].rows(),
            500_000
        );
    }
}

#[test]
fn columns_count_characters_and_lines_end_in_any_way() {
    all_refused(&[("图\r\n\r−1 (K)，2\r\r\n３，ｘ", "line 4, column 3: `ｘ`")]);
}

#[test]
fn an_error_stays_short_and_has_no_control_characters() {
    let half = "1,".repeat(500_000);
    for bad in ["\x1Bc\x07\u{9B}\u{202E}".to_owned(), "9".repeat(100_000)] {
        let text = format!("{half}{bad},{half}");
        let error = Reading::read("a\x1B]0;b", text.as_bytes(), 0, Format::Auto).unwrap_err();
        let shown = error.to_string();
        assert!(shown.len() < 1000 && shown.contains(":1:1000001"), "{shown}");
        let unstyled = shown
            .split("\x1B[")
            .map(|part| part.trim_start_matches(char::is_numeric).strip_prefix('m'));
        let unstyled: String =
            unstyled.skip(1).map(|part| part.expect("only colours are escaped")).collect();
        assert!(
            !unstyled.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202E}'),
            "{shown:?}"
        );
    }
}
