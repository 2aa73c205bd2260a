//! Reads the rows that start at one bracket.

use regex::regex;

use crate::cell::{has_digit, has_loss, tally};
use crate::fault::{Fault, Result};
use crate::find::{Find, Input, Rank};
use crate::literal::code::{CODE, after_conversions};
use crate::row::{EMPTY, Row, innermost, unmarked};
use crate::text::{last_bytes, last_line, lines, span};

pub(super) const UNCLOSED: &str = "this bracket is never closed; paste the whole grid";
const NO_ROW: &str = "THIS is no row, and no code is run; write the rows out";
const UNWRAPPED: &str = "this may be part of a grid; put each row in brackets, and those in a pair";

type Literal<'a> = Result<Option<Find<'a>>>;

/// The literal at `at`, if there is one. It may stand in a comment that an earlier bracket passed
/// over, before `seen`. No comment is passed over twice, so the time stays linear.
pub(super) fn read<'a>(input: &mut Input<'a>, at: usize, seen: &mut usize) -> Literal<'a> {
    let (before, text) = (last_line(last_bytes(&input.text[..at], 200)), &input.text[at..]);
    let find = Find { text, start: input.cells.len(), ..Find::default() };
    let mut rows = Rows { find, input, before, has_comments: at >= *seen, is_like: false };
    let flat = innermost(text);
    let rest = if let Some(flat) = flat { rows.read_flat(flat)? } else { rows.read_nested()? };
    let mut find = Find { text: &text[..span(text, rest).start], ..rows.find };
    *seen = (*seen).max(at + find.text.len());
    // Code has many brackets that are like rows: `max((0, 1), x)`, `[[0] * n for _ in rows]`.
    let is_sure = find.cols > 1 && !text.starts_with('(') && flat.is_none();
    if find.fault.is_some() && !is_sure && !has_loss(find.text) {
        find.rank = Rank::Lone;
    }
    Ok(rows.is_like.then_some(find))
}

struct Rows<'a, 'b> {
    find: Find<'a>,
    input: &'b mut Input<'a>,
    /// The line up to the bracket. Its mark starts the other lines too, or `...` after `>>>`.
    before: &'a str,
    has_comments: bool,
    /// Whether any row has more numbers than words.
    is_like: bool,
}

impl<'a> Rows<'a, '_> {
    /// A bracket of rows. Gives what follows it.
    fn read_nested(&mut self) -> Result<&'a str> {
        let (open, mut rest) = (&self.find.text[..1], self.skip_gap(&self.find.text[1..]));
        while let Some((inside, after)) = row_at(rest, open == "(") {
            self.push(inside)?;
            rest = if after.starts_with('.') { after_conversions(after) } else { after };
            rest = self.skip_gap(rest);
        }
        // The arguments of `zip` or `cbind` are no rows, and that of `f([1, 2])` is no sure grid.
        let container = regex!(r"(?i)(array|list|vec|seq|\.of|rbind|^|[^a-z])(of|tor)?$");
        if open == "(" && self.find.rows == 1 {
            self.find.rank = Rank::Thin;
        } else if open == "(" && self.is_like && !container.is_match(self.before) {
            self.refuse(open, CODE);
        }
        if let ("[", Some("]")) | ("{", Some("}")) | ("(", Some(")")) = (open, rest.get(..1)) {
            return Ok(&rest[1..]);
        }
        let word = rest[..rest.floor_char_boundary(40)].split([' ', ',']).next().unwrap_or(rest);
        if rest.is_empty() {
            self.refuse(open, UNCLOSED)
        } else {
            self.refuse(word, NO_ROW)
        }
        Ok(rest)
    }

    /// MATLAB's `[1 2; 3 4]`, or rows on one line with no outer bracket. A single row is left to `table`.
    fn read_flat(&mut self, (inside, mut rest): (&'a str, &'a str)) -> Result<&'a str> {
        let open = &self.find.text[..1];
        let next_row = |rest: &'a str| innermost(rest.strip_prefix(',')?.trim_start_matches(' '));
        if open == "[" && inside.contains(';') {
            let rows = lines(inside).flat_map(|line| line.split(';'));
            rows.filter(|row| !row.trim().is_empty()).try_for_each(|row| self.push(row))?;
            if (self.find.rows, self.find.cols) == (2, 1) && !inside.ends_with(';') {
                self.refuse(inside, "THIS may repeat a cell; write the cells out");
            }
        } else if lines(inside.trim()).nth(1).is_some() {
            // A line break may end a row, or only wrap it.
            self.is_like = inside.trim_start().starts_with(|c: char| c == '-' || c.is_numeric());
            self.find.rank = Rank::Thin;
            self.refuse(open, UNWRAPPED);
        } else if next_row(rest).is_some() && is_like_row(inside) {
            self.push(inside)?;
            while let Some((inside, after)) = next_row(rest) {
                self.push(inside)?;
                rest = after;
            }
            // Pairs in round brackets may be places.
            let may_be_more = rest.starts_with([',', ']', '}']) || open == "(" && !has_loss(inside);
            if may_be_more || self.before.trim_end().ends_with([',', ']']) {
                self.refuse(open, UNWRAPPED);
            }
        }
        Ok(rest)
    }

    fn push(&mut self, inside: &'a str) -> Result<()> {
        let separator = if memchr::memchr(b',', inside.as_bytes()).is_some() { ',' } else { ' ' };
        let row = Row::read(self.input, inside, separator)?;
        self.is_like |= if row.word.is_some() { is_like_row(inside) } else { row.len > 0 };
        self.find.rows += 1;
        if self.find.rows == 1 {
            self.find.cols = if row.word.is_some() { inside.split(',').count() } else { row.len };
        }
        let (number, cols) = (self.find.rows, self.find.cols);
        let empty = || (row.len == 0 || row.indent > 0).then(|| Fault::at(inside, EMPTY));
        let ragged = || (row.len != cols).then(|| Fault::ragged(inside, number, row.len, cols));
        let fault = row.word.or(row.fault).or_else(empty).or_else(ragged);
        self.find.fault = self.find.fault.take().or(fault);
        Ok(())
    }

    fn refuse(&mut self, part: &str, message: &'static str) {
        self.find.fault.get_or_insert(Fault::at(part, message));
    }

    /// Skips the separators and comments between rows.
    fn skip_gap(&mut self, mut text: &'a str) -> &'a str {
        loop {
            text = text.trim_start_matches([' ', '\t', ',', ';', '\\']);
            let comment = match text.as_bytes() {
                [b'\n' | b'\r', ..] => {
                    let (mark, rest) = (unmarked(self.before).0, text.trim_ascii_start());
                    text =
                        rest.strip_prefix(if mark == ">>>" { "..." } else { mark }).unwrap_or(rest);
                    continue;
                }
                [b'#' | b'%', ..] | [b'/', b'/', ..] if self.has_comments => lines(text).next(),
                [b'/', b'*', ..] if self.has_comments => text.split_inclusive("*/").next(),
                _ => return text,
            };
            let comment = comment.unwrap_or(text);
            if regex!(r"^#(if|include| *endif)").is_match(comment) {
                self.refuse(comment, CODE);
            }
            self.find.needs_note |= has_digit(comment);
            text = &text[comment.len()..];
        }
    }
}

/// The inside of the row that starts `text`, and what follows it. A type may come first, such as
/// `vec!`, `new int[]` or Go's `[]int`, and in round brackets a container such as `List.of` or `c`.
fn row_at(text: &str, in_round: bool) -> Option<(&str, &str)> {
    let bare = innermost(text);
    if bare.is_some_and(|(_, after)| !after.starts_with(char::is_alphabetic)) {
        return bare;
    }
    let name = if in_round {
        regex!(r"(?i-u)^(c|[\w.]*(array|list|vec|seq|of)\w*)\(")
    } else {
        regex!(r"(?-u)^((new\b[\w .<>]*(\[\d*\]|\(\))?|\[\d*\]\w+|[\w:]+<\w+>) *\{|(&|vec!)\[)")
    };
    name.find(text).map_or(bare, |name| innermost(&text[name.end() - 1..]))
}

/// A colon shows an object or a slice, and `i + 1` is code.
fn is_like_row(inside: &str) -> bool {
    let ((numbers, words), is_sum) = (tally(inside), regex!(" [-+] ").is_match(inside));
    !inside.contains(':') && (has_loss(inside) || numbers >= words.max(1) && !is_sum)
}
