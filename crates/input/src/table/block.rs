//! Sorts the lines outside literals into blocks of rows, and the gaps between them.

use regex::regex;

use crate::cell::{has_loss, integers, tally};
use crate::fault::{Result, push, refuse_if};
use crate::find::{Find, Input};
use crate::format::Format::{Header, Indexed};
use crate::plain;
use crate::row::{Row, unmarked};
use crate::table::line::{self, Form};
use crate::text::{join, lines, span};

const RECAST: &str = "THIS shows that the table is cut short, scaled, wrapped or reordered; print \
    all its cells as they are, a row to a line";

/// The lines that are no rows, in order of how firmly they part rows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Rule,
    Comment,
    Blank,
    Text,
}

impl Gap {
    pub(super) fn of(line: &str) -> Gap {
        let (mark, body) = unmarked(line);
        let is_only = |signs: &str| body.chars().all(|c| signs.contains(c));
        match mark {
            _ if is_only(" \t,;|\"\x1A") => Gap::Blank,
            _ if is_only(" \t-=+|:") && regex!(r"[-=][-=+|:]|:-").is_match(body) => Gap::Rule,
            _ if mark.is_empty() || has_loss(body) || tally(body).0 > tally(body).1 => Gap::Text,
            _ => Gap::Comment,
        }
    }
}

/// Rows that are written alike, on consecutive lines.
pub(super) struct Block<'a> {
    pub(super) text: &'a str,
    pub(super) form: Form<'a>,
    pub(super) row: Row,
    pub(super) rows: usize,
    /// Where its cells start in the list of all cells.
    pub(super) start: usize,
    /// The firmest gap since the row before.
    pub(super) gap: Gap,
    /// The nearest line above that is neither blank nor a rule, and whether no blank one is between.
    pub(super) above: (&'a str, bool),
}

impl Block<'_> {
    /// Whether the line above numbers the columns, and leaves the corner out, as pandas and R do.
    pub(super) fn is_numbered(&self) -> bool {
        let (line, names) = (self.above.0, self.row.len - usize::from(!self.form.is_labelled));
        let indent = |it: &str| it.find(char::is_alphanumeric);
        let counts = |from: usize| names > 0 && integers(line).eq(from..from + names);
        !line.contains('-') && indent(line) > indent(self.text) && (counts(0) || counts(1))
    }
}

pub(super) fn height(blocks: &[Block]) -> usize {
    blocks.iter().map(|block| block.rows).sum()
}

/// Splits blocks where their form changes, or at a gap of `least` or more.
pub(super) fn parts<'a, 'b>(blocks: &'b [Block<'a>], least: Gap) -> Vec<&'b [Block<'a>]> {
    blocks.chunk_by(|above, below| above.form == below.form && below.gap < least).collect()
}

/// Unless `has_settings`, a label and one number are text. So are the lines of a literal.
pub(super) fn scan<'a>(input: &mut Input<'a>, has_settings: bool) -> Result<Vec<Block<'a>>> {
    let (mut blocks, mut gap, mut above) = (Vec::<Block>::new(), Gap::Text, ("", false));
    let (text, mut rest, mut passed) = (input.text, lines(input.text), 0);
    while let Some(line) = rest.next() {
        let (place, start) = (span(text, line), input.cells.len());
        let last = blocks.last_mut().filter(|_| gap == Gap::None);
        // Most lines are plain, and like the one before.
        if let Some(last) = last.filter(|it| it.form == Form::default() && it.row.indent == 0)
            && plain::read(input, line, last.row.separator)? == last.row.len
        {
            (last.text, last.rows) = (join(text, last.text, line), last.rows + 1);
            above = (line, true);
            continue;
        }
        input.cells.truncate(start);
        let is_here = |find: &&Find| span(text, find.text).start < place.end;
        passed += input.finds[passed..].iter().take_while(is_here).count();
        let end = input.finds[..passed].last().map_or(0, |find| span(text, find.text).end);
        if end > place.start {
            if end > place.end + 1 {
                rest = lines(&text[text.floor_char_boundary(end - 1)..]);
            }
            (gap, above) = (Gap::Text, (line, true));
            continue;
        }
        let is_row = |(form, row): &(Form, Row)| has_settings || !form.is_labelled || row.len > 1;
        if let Some((form, row)) = line::read(input, line)?.filter(is_row) {
            // A lone number after a table and a blank line is no row of it, but perhaps its answer.
            let (cols, last) = (row.len, blocks.last().map_or(0, |it| it.rows.min(it.row.len)));
            gap = if gap == Gap::Blank && cols == 1 && last > 1 { Gap::Text } else { gap };
            let mut block = Block { text: line, form, row, rows: 1, start, gap, above };
            // A first row is a header if it numbers the next, or is unlike it and one is asked for.
            let top = blocks.last().filter(|top| top.text == above.0 && top.gap >= Gap::Blank);
            let is_unlike = |it: &Block| !it.above.1 && (it.form, it.row.len) != (form, cols);
            let is_asked = matches!(input.format, Header | Indexed) && blocks.len() == 1;
            let is_header = top.is_some_and(|it| is_asked && is_unlike(it) || block.is_numbered());
            if let Some(top) = blocks.pop_if(|_| is_header) {
                input.cells.drain(top.start..start);
                (block.start, block.gap) = (top.start, Gap::Text);
            }
            let last = blocks.last_mut().filter(|_| block.gap == Gap::None);
            match last.filter(|last| last.form == form && last.row == block.row) {
                Some(last) => (last.text, last.rows) = (join(text, last.text, line), last.rows + 1),
                None => push(&mut blocks, block)?,
            }
            (gap, above) = (Gap::None, (line, true));
            continue;
        }
        input.cells.truncate(start);
        // Programs say so when they print less than a table, or print it in another way.
        let says_so = regex!(
            r"(?x) (^|\ \ )(\.\.\.|…|⋮)(\ \ |$) | \ \ \\$   # an ellipsis for a field, or pandas' wrap
            | [0-9]\ (more\ (row|col|var)|[a-z]+\ omitted) | (top|omitted)\ [0-9]+\ (row|col)
            | ^[0-9][0-9.e+-]*\ *[*×]$ | ^Columns\ [0-9]+\ (through|to|and)\  | ^%%MatrixMarket"
        );
        refuse_if(input.finds.is_empty() && says_so.is_match(line.trim()), line, RECAST)?;
        match Gap::of(line) {
            Gap::Blank => (gap, above.1) = (gap.max(Gap::Blank), false),
            Gap::Rule => gap = gap.max(Gap::Rule),
            // After a blank line, a comment is a title.
            Gap::Comment if gap < Gap::Blank => (gap, above) = (Gap::Comment, (line, true)),
            _ => (gap, above) = (Gap::Text, (line, true)),
        }
    }
    Ok(blocks)
}
