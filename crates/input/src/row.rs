//! The cells of one row, in brackets or on a line.

use memchr::memchr3;

use crate::cell::{NO_NUMBER, cell};
use crate::fault::{Fault, Result, push};
use crate::find::Input;
use crate::plain;

pub(crate) const EMPTY: &str = "there is an empty cell here; fill it in";
const ZEROS: &str = "THIS may be a cell, or the end of the number before it; write cells without \
    leading zeros or thousands separators";

#[derive(Default, PartialEq)]
pub(crate) struct Row {
    pub(crate) len: usize,
    /// A space stands for any run of white space.
    pub(crate) separator: char,
    /// How many empty fields come first. Those at the end are not counted.
    pub(crate) indent: usize,
    /// The first field that is no number at all. The fields after it are not read.
    pub(crate) word: Option<Fault>,
    /// Whether its label or its comment has a digit.
    pub(crate) drops_digit: bool,
    pub(crate) fault: Option<Fault>,
}

impl Row {
    /// Appends a cell for each field of `text`.
    pub(crate) fn read(input: &mut Input, text: &str, separator: char) -> Result<Row> {
        let len = plain::read(input, text, separator)?;
        let (mut row, mut empty) = (Row { len, separator, ..Row::default() }, None);
        for field in fields(text, separator).take(if len == 0 { usize::MAX } else { 0 }) {
            let word = unquoted(field);
            // `-4,00` and `1 000` must not pass for two cells.
            let is_padded = matches!(field.as_bytes(), [b'0', b'0'..=b'9', ..]) && row.len > 0;
            let is_tail = is_padded && (separator == ',' || separator == ' ' && field.len() == 3);
            let value = match (cell(word), empty) {
                _ if word.is_empty() => {
                    row.indent += usize::from(row.len == 0);
                    empty = empty.or((row.len > 0).then_some(field));
                    continue;
                }
                (None, _) => return Ok(Row { word: Some(Fault::at(word, NO_NUMBER)), ..row }),
                (_, Some(field)) => Err(Fault::at(field, EMPTY)),
                _ if is_tail => Err(Fault::at(word, ZEROS)),
                (Some(value), _) => value.map_err(|why| Fault::at(word, why)),
            };
            push(&mut input.cells, *value.as_ref().unwrap_or(&0))?;
            (row.len, row.fault) = (row.len + 1, row.fault.or(value.err()));
        }
        Ok(row)
    }
}

/// Splits at a separator outside quotes, and trims the parts.
pub(crate) fn fields(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let parts = text.split(move |c: char| {
        is_quoted ^= c == '"';
        !is_quoted && (c == separator || separator == ' ' && c.is_ascii_whitespace())
    });
    parts.map(str::trim_ascii).filter(move |part| separator != ' ' || !part.is_empty())
}

pub(crate) fn unquoted(field: &str) -> &str {
    let inside = |quote: char| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(field, str::trim_ascii)
}

/// The fields of a line that are not empty, without its mark or their quotes and brackets.
pub(crate) fn words(line: &str, separator: char) -> Vec<&str> {
    let bare = fields(unmarked(line).1, separator).map(|it| it.trim_matches(['[', ']', '{', '}']));
    bare.map(unquoted).filter(|word| !word.is_empty()).collect()
}

/// The separators that a line may have, the least doubtful first: a comma may be a decimal mark.
pub(crate) fn separators(text: &str) -> impl Iterator<Item = char> {
    ['|', ';', '\t', ','].into_iter().filter(|&it| text.trim_ascii().contains(it)).chain([' '])
}

/// If `text` starts with a bracket that holds no other, what that holds and what follows it.
pub(crate) fn innermost(text: &str) -> Option<(&str, &str)> {
    let kind = b"[{(".iter().position(|open| text.as_bytes().first() == Some(open))?;
    let end = memchr3(b']', b'}', b')', text.as_bytes())?;
    let is_innermost = memchr3(b'[', b'{', b'(', &text.as_bytes()[1..end]).is_none();
    let is_closed = text.as_bytes()[end] == b"]})"[kind];
    (is_innermost && is_closed).then(|| (&text[1..end], &text[end + 1..]))
}

/// The mark that starts a line, such as `#`, `//` or a bullet, and the rest. With none, that is all.
pub(crate) fn unmarked(line: &str) -> (&str, &str) {
    let start = line.trim_ascii_start();
    // Before a number, a dash may be a minus.
    let item = start.strip_prefix("- ").filter(|it| it.starts_with('['));
    let body = item.unwrap_or(start.trim_start_matches(['#', '/', '*', '>', '%', '•']));
    let is_cell = || start.split([',', ';', '\t', ' ']).next().and_then(cell).is_some(); // `#N/A`
    if body.len() == start.len() || is_cell() {
        ("", line)
    } else {
        start.split_at(start.len() - body.len())
    }
}
