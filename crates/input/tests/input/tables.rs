//! Other lines of numbers are rows, and a doubt about them is a refusal.

use dungeon_input::Format::{self, *};

use crate::{GRID, all_read_as, all_refused, note, outcome};

#[test]
fn rows_may_have_decoration_labels_and_text_round_them() {
    let texts = [
        "\u{FEFF},,,\r\n,-1, 20, 3,\r\n,4,\t-5 , -60,\r\n,,,\r\n\x1A",
        "-1,00;2e1;+3\r4.0;\"−5\";－６０\r",
        "-1.000 20.000 3.000\n\n4.000 -5.000 -60.000",
        "| -1 \\(K\\) | 20 | 3 |\n|:-:|--|--|\n| 4 | -5 | -60 (P) |",
        "╔═╦═╦═╗\n║-1║20║3║\n╠═╬═╬═╣\n║4║-5║-60║\n╚═╩═╩═╝",
        "# map\n-1 20 3 (start)\n4 -5 -60 // exit",
        "name A B C\nfar east -1 20 3\nwest 4 -5 -60",
        "##      [,1] [,2] [,3]\n## [1,]   -1   20    3\n## [2,]    4   -5  -60",
        "min = -10\n\n2 x 3\n-1 20 3\n4 -5 -60\nOutput:\n42\n\nBest route: -1 20 3 -60",
        "Level 3,,\ncol-1,col-2,col-3\n-1,20,3\n4,-5,-60\n\nFlat:\n-1 20 3 4 -5 -60",
    ];
    all_read_as(GRID, &texts);
    all_read_as(GRID, &["2 3\n-1 20 3\n4 -5 -60\n\n42", "2 3\n-1\n20\n3\n4\n-5\n-60"]);
    all_read_as("[[1,1,0]]", &["1\n1 3\n1 1 0", "A = [1 1 0];"]);
    all_read_as("[[-3],[5]]", &["2026-03-14\n-3\n5\n\nOutput:\n4", ",A\ntop,-3\nlow,5"]);
    all_read_as("[[-1,2],[3,4]] [[5,6],[7,8]]", &["# A\n-1 2\n3 4\n\n# B\n5 6\n7 8"]);
}

#[test]
fn a_cell_is_a_whole_number_with_one_meaning() {
    all_read_as("[[-2147483648,2147483647,0]]", &["-2147483648 2.147483647e9 -0e99"]);
    all_refused(&[("1 2147483648", "range"), ("-1;2,5", "whole"), ("1 1e-999", "whole")]);
    for text in ["\"-1,000\",5", "-1;1.000", "-1.000\t2.000", "-1 000", "-1\u{A0}500", "A\n-1,200"]
    {
        all_refused(&[(text, "thousands")]);
    }
}

#[test]
fn a_doubt_is_refused_with_its_cause() {
    all_refused(&[
        ("-1,2,3\n4,5", "line 2, column 1: row 2 has 2 cells, but row 1 has 3"),
        ("-1,2\n3;4", "another separator"),
        ("-1,2,\n,5,6", "empty cell"),
        ("a,b,c\n-1,2,\n4,5,", "empty column"),
        (",a,b\n0,-1,\n1,5,", "empty column"),
        ("-1,2\n3,4\n---\n2,7", "rule"),
        ("2 3 3\n5 10 1\n10 wall 5", "line 3, column 4: `wall` is not a number"),
        ("Start\t5\tWall\n-5\t-10\t1", "line 1"),
        ("-2 -3\n5 -9\n#REF! #REF!", "line 3"),
        ("-2 -3\n5 -9\n# 15 to come", "line 3"),
        ("-2 -3\n5 -9\n\nand 15 more rows", "cut short"),
        ("1.0e+03 *\n\n-1 -2\n1 -3", "scaled"),
        ("-1 2\n3 4\nand\n-5 6", "part of a grid"),
        ("cols = 2\n-1 2 3 4", "shape"),
        ("-4 (K)\n5\n6\n-7 (P)", "shape"),
        ("Level 3", "no row"),
        ("west east\n3 -1 2\n8 4 5", "`--format indexed`"),
        ("-1 2\n# or\n3 4", "`--format blocks`"),
        ("<td>\n-1\n</td>\n<td>\n-2\n</td>", "line 3"),
        ("top = [-2, 3]\nlow = [5, -9]", "no row"),
        ("3 3\n1 2 3\n4 5 6", "size"),
        ("2\n1 3\n1 2 3", "count"),
        ("   a  b\n0 -2 -3\n1  5 -9\n   c\n0 -4\n1  6", "wrapped"),
        ("   A  B  ...  \\\n0 -1 -2  ...\n1 -3 -4  ...\n\n   E\n0 -6\n1 -7", "cut short"),
        ("1 -2\n3 -4\n [ reached 'max' -- omitted 1 row ]", "cut short"),
        ("0   -3\n1    5\n2   -9\ndtype: int64", "may number the rows"),
        ("0,3,-4\n1,5,2\n2,-9,1", "may number the rows"),
        ("Level 3\n 0  1\n-5 -4", "column numbers"),
        ("| 0 |\n|--:|\n| 6 |", "column numbers"),
        ("-5,-5\n-14,30\n#N/A,43\n23,14", "`#N/A` is not a number"),
        ("1,//-3,4\n1,1,-5", "row 1 has 1"),
    ]);
}

#[test]
fn an_index_is_dropped_only_if_it_is_certain() {
    let texts = [
        ",0,1,2\n0,-1,20,3\n1,4,-5,-60",
        "\"a\" \"b\" \"c\"\n\"1\" -1 20 3\n\"2\" 4 -5 -60",
        "   my a  my b  my c\n0    -1    20     3\n1     4    -5   -60",
    ];
    all_read_as(GRID, &texts);
    all_read_as("[[-5],[-4]]", &["Level 3\t\n\tRoom 1\nRow 1\t-5\nRow 2\t-4"]);
    all_read_as("[[2,-5,-9]]", &["\"\",\"V1\",\"V2\",\"V3\"\n\"1\",2,-5,-9"]);
    assert_eq!(note(texts[0]), "read a 2x3 grid from lines 2-3");
    assert_eq!(note("0,-2\n1,5"), "read a 2x2 grid from lines 1-2");
    assert_eq!(note("a,b\n-2,3\n1,5"), "");
    assert_eq!(note("1 3\n-1 2 3 # or 4"), "read a 1x3 grid from lines 1-2");
}

#[test]
fn a_header_with_numbers_needs_its_format() {
    let text = "Floor,1,2\n5,-2,3\n3,4,-9";
    all_refused(&[(text, "`--format header` or `--format indexed`")]);
    assert_eq!(outcome(text, Header).unwrap(), "[[5,-2,3],[3,4,-9]]");
    assert_eq!(outcome(text, Indexed).unwrap(), "[[-2,3],[4,-9]]");
    assert_eq!(outcome(",2025,2026\n5,-2,3", Indexed).unwrap(), "[[-2,3]]");
    assert!(outcome(format!("a,b,c\n{text}"), Header).is_err());
}

#[test]
fn counted_grids_may_be_single_cells_and_share_a_line() {
    for text in ["2\n1 1\n-1\n1 1\n4", "2 1 1 -1 1 1 4"] {
        assert_eq!(outcome(text, Cases).unwrap(), "[[-1]] [[4]]");
    }
}

#[test]
fn totals_and_coordinates_are_refused() {
    let texts = [
        "a,b,c\n-2,-3,-5\n5,-9,-4",
        "x,-2,-3\ny,4,-9\nz,1,-6",
        "a,Total\n-2,7\n5,7",
        "x,y,v\n0,0,-4\n1,0,6\n0,1,-7\n1,1,-3",
    ];
    all_refused(&texts.map(|text| (text, "no cells")));
    all_read_as("[[-2,-3,-5],[5,-9,-4]]", &["Map\n-2,-3,-5\n5,-9,-4"]);
}

#[test]
fn where_two_formats_fit_both_are_named_and_each_settles_it() {
    let cases: [(&str, &str, Format, &str); 8] = [
        ("2 1 -5 3", "[[2,1,-5,3]]", Sized, "[[-5],[3]]"),
        ("1 2\n-1 5\nOutput\n2", "[[1,2],[-1,5]]", Sized, "[[-1,5]]"),
        ("1 1 1 -5", "[[1,1,1,-5]]", Cases, "[[-5]]"),
        ("Map\n0,1\n-5,6", "[[0,1],[-5,6]]", Header, "[[-5,6]]"),
        ("|1|2|3|\n|-|-|-|\n|7|8|9|", "[[1,2,3],[7,8,9]]", Header, "[[7,8,9]]"),
        ("Unnamed: 0,a\n1,-2\n4,5", "[[1,-2],[4,5]]", Indexed, "[[-2],[5]]"),
        (",A\n9,7\n4,8", "[[9,7],[4,8]]", Indexed, "[[7],[8]]"),
        ("-1\n2\n\n3\n4", "[[-1],[2],[3],[4]]", Blocks, "[[-1],[2]] [[3],[4]]"),
    ];
    for (text, as_rows, format, grids) in cases {
        all_refused(&[
            (text, "`--format rows`"),
            (text, &format!("`--format {format:?}`").to_lowercase()),
        ]);
        assert_eq!(outcome(text, Rows).as_deref(), Ok(as_rows));
        assert_eq!(outcome(text, format).as_deref(), Ok(grids));
    }
}
