//! Tells what was read, if the text held more than that.

use crate::cell::has_digit;
use crate::find::Find;
use crate::text::{line_breaks, span};

/// The most grids that a note lists.
const LISTED: usize = 20;

/// There is a note if a digit or a call was left out, or if several grids have words round them.
pub(crate) fn note(text: &str, grids: &[Find]) -> Option<String> {
    let is_told = |part: &str| {
        let has_words = grids.len() > 1 && part.contains(char::is_alphabetic);
        has_digit(part) || part.contains('(') || part.contains("[[") || has_words
    };
    let (mut end, mut is_needed) = (0, false);
    for grid in grids {
        let place = span(text, grid.text);
        is_needed |= grid.needs_note || is_told(&text[end.min(place.start)..place.start]);
        end = place.end;
    }
    (is_needed || is_told(&text[end..])).then_some(())?;

    let (mut parts, mut at, mut line) = (Vec::new(), 0, 1);
    for grid in grids.iter().take(LISTED) {
        let start = span(text, grid.text).start;
        (at, line) = (start, line + line_breaks(&text[at..start]));
        let end = line + line_breaks(grid.text);
        let lines = if end > line { format!("lines {line}-{end}") } else { format!("line {end}") };
        parts.push(format!("a {}x{} grid from {lines}", grid.rows, grid.cols));
    }
    parts.extend((grids.len() > LISTED).then(|| format!("and {} more", grids.len() - LISTED)));
    Some(format!("read {}", parts.join(", ")))
}
