//! One page on which to play the game and watch it solved. It is handed only grids: its script
//! works out the steps, and `scripts/check-walkthrough` holds them to the solvers.

use dungeon_core::Grid;
use serde_json::{Value, json};

const PAGE: &str = include_str!("../page/page.html");
const STYLE: &str = concat!(include_str!("../page/page.css"), include_str!("../page/board.css"));

/// The files are joined into one script, in which each uses only those before it.
const SCRIPT: &str = concat!(
    // These can be loaded without a page.
    include_str!("../page/solve.js"),
    include_str!("../page/rules.js"),
    include_str!("../page/text.js"),
    include_str!("../page/cells.js"),
    include_str!("../page/read.js"),
    // What each step of each view shows.
    include_str!("../page/bars.js"),
    include_str!("../page/plot.js"),
    include_str!("../page/play.js"),
    include_str!("../page/backward.js"),
    include_str!("../page/forward.js"),
    // The screen and the controls.
    include_str!("../page/board.js"),
    include_str!("../page/address.js"),
    include_str!("../page/screen.js"),
    include_str!("../page/player.js"),
    include_str!("../page/editor.js"),
    include_str!("../page/paste.js"),
    include_str!("../page/controls.js"),
);

/// A page that needs no other file, and offers these grids of up to 20×20.
///
/// Each comes after its name and a line on what it shows. The page opens on `grids[opening]`, and
/// the address `#grid=1` leads to `grids[0]`. Its heading has the `links`, each a name and an address.
///
/// # Panics
///
/// If there is no `grids[opening]`.
pub fn walkthrough(
    grids: &[(impl AsRef<str>, &str, &Grid)],
    opening: usize,
    links: &[(&str, &str)],
) -> String {
    assert!(opening < grids.len(), "the page needs a grid to open on");
    // Keys are in alphabetical order, so the bytes are the same with or without `preserve_order`.
    let examples = grids.iter().map(|(name, about, grid)| {
        let rows: Vec<&[i32]> = grid.iter_rows().collect();
        json!({ "about": about, "name": name.as_ref(), "rows": rows })
    });
    let data = json!({ "examples": examples.collect::<Value>(), "opening": opening });
    let link = |(name, to): &(&str, &str)| format!("<a href=\"{}\">{}</a>", text(to), text(name));
    // The data goes in late, and without a `<`, so that no name can end its element or be a mark.
    PAGE.replace("/* STYLE */", STYLE)
        .replace("/* SCRIPT */", SCRIPT)
        .replace("/* GRIDS */", &data.to_string().replace('<', "\\u003c"))
        .replace("<!-- LINKS -->", &links.iter().map(link).collect::<Vec<String>>().join(" "))
}

/// The words as HTML, for an element or a quoted attribute.
fn text(words: &str) -> String {
    words.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// Whether a file that starts with these bytes is a [`walkthrough`]. A kilobyte is enough.
pub fn is_walkthrough(start: &[u8]) -> bool {
    start.starts_with(b"<!doctype html>")
        && String::from_utf8_lossy(start).contains(r#"<meta name="generator" content="dungeon">"#)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        let grid = Grid::from_rows(&[[0]]).unwrap();
        let page = walkthrough(&[("</script><b> /* SCRIPT */", "", &grid)], 0, &[("<b>", "\"&")]);
        assert!(page.contains(r#"<a href="&quot;&amp;">&lt;b></a>"#));
        assert!(is_walkthrough(&page.as_bytes()[..1000]));
        assert!(page.contains(r#""\u003c/script>\u003cb> /* SCRIPT */""#));
    }
}
