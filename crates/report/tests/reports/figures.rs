//! No text in a figure is clipped or covered when it is drawn in DejaVu Sans, the widest usual font.

use std::fs;

use dungeon_core::Grid;
use dungeon_figures::{
    Axis, Bar, Board, Colour, Line, Point, Unit, bar_chart, line_chart, picture,
};
use dungeon_report::root;
use roxmltree::{Document, Node};
use skrifa::prelude::{FontRef, LocationRef, MetadataProvider, Size};

/// The width of `text` in the real font.
fn real_width(text: &str, size: f64, bold: bool) -> f64 {
    let bytes = if bold { dejavu::sans::bold() } else { dejavu::sans::regular() };
    let font = FontRef::new(bytes).unwrap();
    let widths = font.glyph_metrics(Size::new(size as f32), LocationRef::default());
    let advance = |letter| widths.advance_width(font.charmap().map(letter).unwrap()).unwrap();
    text.chars().map(advance).map(f64::from).sum()
}

/// The left, top, right and bottom of a `text` element.
fn bounds(text: Node<'_, '_>) -> [f64; 4] {
    let number = |name| text.attribute(name).unwrap().parse::<f64>().unwrap();
    let (size, bold) = (number("font-size"), text.attribute("font-weight") == Some("bold"));
    let width = real_width(text.text().unwrap().trim(), size, bold);
    let left = match text.attribute("text-anchor").unwrap() {
        "start" => 0.0,
        "middle" => -width / 2.0,
        _ => -width,
    };
    // In DejaVu Sans an ex is 0.55 em, and letters reach 0.76 em up and 0.21 em down.
    let baseline = match text.attribute("dy").unwrap() {
        "0.5ex" => 0.275,
        "-0.5ex" => -0.275,
        em => em.strip_suffix("em").unwrap().parse().unwrap(),
    };
    let (top, bottom) = (size * (baseline - 0.76), size * (baseline + 0.21));
    let (x, y) = (number("x"), number("y"));
    match text.attribute("transform") {
        None => [x + left, y + top, x + left + width, y + bottom],
        Some(turn) => {
            assert!(turn.starts_with("rotate(270,"), "{turn}");
            [x + top, y - left - width, x + bottom, y - left]
        }
    }
}

fn faults(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let [width, height] = ["width", "height"]
        .map(|name| document.root_element().attribute(name).unwrap().parse::<f64>().unwrap());
    let texts: Vec<_> = (document.descendants().filter(|node| node.has_tag_name("text")))
        .map(|node| (node.text().unwrap().trim(), bounds(node)))
        .filter(|(text, _)| !text.is_empty())
        .collect();
    assert!(!texts.is_empty());
    let mut faults = Vec::new();
    for (index, (text, [left, top, right, bottom])) in texts.iter().enumerate() {
        if *left < 0.0 || *top < 0.0 || *right > width || *bottom > height {
            faults.push(format!("{text:?} is clipped"));
        }
        for (other, theirs) in &texts[..index] {
            if *left < theirs[2] && theirs[0] < *right && *top < theirs[3] && theirs[1] < *bottom {
                faults.push(format!("{text:?} covers {other:?}"));
            }
        }
    }
    faults
}

#[test]
fn the_text_of_every_committed_figure_fits() {
    let paths =
        fs::read_dir(root().join("reports/figures")).unwrap().map(|file| file.unwrap().path());
    let svgs: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|end| end == "svg")).collect();
    assert!(!svgs.is_empty());
    for path in svgs {
        assert_eq!(faults(&fs::read_to_string(&path).unwrap()), [""; 0], "{}", path.display());
    }
}

#[test]
fn the_table_of_widths_follows_the_real_font() {
    let grid = Grid::from_rows(&[[0]]).unwrap();
    let board = Board::new(&grid);
    for letter in ('!'..='~').chain(['−', '×', '±']) {
        // A word cannot wrap, so the picture is as wide as the table makes it: bold, and then plain.
        let word = letter.to_string().repeat(1000);
        for svg in [picture(&word, "", &board), picture("", &word, &board)] {
            let document = Document::parse(&svg).unwrap();
            let room: f64 = document.root_element().attribute("width").unwrap().parse().unwrap();
            let is_word = |node: &Node<'_, '_>| node.text().is_some_and(|text| text.trim() == word);
            let [left, _, right, _] = bounds(document.descendants().find(is_word).unwrap());
            let spare = room / (right - left);
            assert!((1.03..1.08).contains(&spare), "font.rs gives {letter:?} {spare} of its width");
        }
    }
}

#[test]
fn any_title_and_up_to_eight_labelled_lines_fit() {
    let grid = Grid::from_rows(&[[i32::MIN, 0]]).unwrap();
    for text in ["i".to_owned(), "Wide WORDS × 1000 µs ".repeat(12), "W".repeat(120)] {
        let board = Board::new(&grid).notes(|_, _| text.clone());
        let bars = [(text.clone(), vec![Bar::new(1.0, &text, Colour::Neutral); 2])];
        let line =
            Line::new(&text, Colour::Neutral, vec![Point::new(1.0, 2.0), Point::new(3.0, 4.0)]);
        let (log, linear) = (Axis::log("x", Unit::Count), Axis::linear("y", Unit::Count));
        let figures = [
            picture(&text, &text, &Board::new(&grid)),
            picture("", "", &board),
            bar_chart(&text, &text, &bars),
            line_chart(&text, &text, log, linear, &vec![(text.clone(), vec![line]); 2]),
        ];
        for svg in figures {
            assert_eq!(faults(&svg), [""; 0]);
        }
    }

    // Each digit of the code puts a pair of lines' ends early or late, and low or high.
    for (code, panels) in (0..256).zip([1, 2].into_iter().cycle()) {
        let line = |index: usize| {
            let corner = code >> (index / 2 * 2);
            let end = Point::new([1e4, 1e8][corner & 1], [1e-9, 10.0][corner >> 1 & 1]);
            let label = format!("antidiagonal, {index} threads");
            Line::new(label, Colour::Series(index), vec![Point::new(1.0, 1e-4), end])
        };
        let (x, y) = (Axis::log("cells", Unit::Count), Axis::log("time", Unit::Seconds));
        let panel = (String::new(), (0..8).map(line).collect());
        let svg = line_chart("Eight lines", "", x, y, &vec![panel; panels]);
        assert_eq!(faults(&svg), [""; 0], "{code}");
        assert_eq!(svg.matches("threads").count(), 8 * panels);
    }
}

#[test]
fn values_are_rounded_into_the_next_unit() {
    let shown = [0.0, 1.234e-8, 9.996e-4, 0.25, 1200.0].map(|value| Unit::Seconds.format(value));
    assert_eq!(shown, ["0 ns", "12.3 ns", "1 ms", "250 ms", "1200 s"]);
    assert_eq!([Unit::Bytes.format(8e8), Unit::Count.format(1e4)], ["800 MB", "10k"]);
}
