//! Puts ASCII in place of its look-alikes, and spaces in place of what decorates a cell.
//!
//! Each character becomes exactly one, so an error can be shown in the text as it was written.

use std::borrow::Cow;
use std::ops::Range;

use memchr::memchr2_iter;
use regex::regex;

use crate::text::last_bytes;

pub(crate) fn simplified(written: &str) -> Cow<'_, str> {
    // A large input is ASCII but for its header, so only the head is looked at.
    let last = written.as_bytes().chunks(1024).rposition(|chunk| !chunk.is_ascii());
    let end = written.ceil_char_boundary(last.map_or(0, |chunk| 1024 * (chunk + 1)));
    let (head, tail) = written.split_at(end);
    let simple = || head.char_indices().map(|(at, c)| twin(c, head, at));
    let mut text = Cow::Borrowed(written);
    if simple().ne(head.chars()) {
        text = Cow::Owned(String::from_iter(simple()) + tail);
    }
    let signs = memchr2_iter(b'(', b'\\', text.as_bytes());
    for blank in Vec::from_iter(signs.filter_map(|at| decoration(&text, at)).flatten()) {
        text.to_mut().replace_range(blank.clone(), &" ".repeat(blank.len()));
    }
    text
}

fn twin(c: char, text: &str, at: usize) -> char {
    let is_grouping = |from: &str| regex!(r"^[0-9]\s[0-9]{3}").is_match(from);
    match c {
        ..='\x7F' => c,
        '−' | '‐'..='—' | '─' | '━' | '═' | '╌' | '┄' => '-',
        '│' | '┃' | '║' | '┆' | '╎' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        // A special space may separate thousands.
        '\u{A0}' | '\u{202F}' if text.get(at.max(1) - 1..).is_some_and(is_grouping) => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// What to blank for the sign at `at`: Markdown's `\`, LeetCode's `(K)` and `(P)` after a cell, or
/// the `np.int64(` and `)` round one.
fn decoration(text: &str, at: usize) -> Option<[Range<usize>; 2]> {
    let (before, rest) = (last_bytes(&text[..at], 16), &text[at..]);
    if let [b'\\', b'[' | b']' | b'(' | b')' | b'-', ..] = rest.as_bytes() {
        return Some([at..at + 1, 0..0]);
    }
    before.trim_end_matches([' ', '\\']).chars().last().filter(char::is_ascii_digit)?;
    if let Some(mark) = regex!(r"^\([KkPp]\\?\)").find(rest) {
        return Some([at..at + mark.end(), 0..0]);
    }
    let name = regex!(r"np\.(u?int|float)[0-9]+$").find(before)?;
    let end = at + regex!(r"^\([-+.e0-9]+\)").find(rest)?.end();
    Some([at - name.len()..at + 1, end - 1..end])
}
