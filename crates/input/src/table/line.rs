//! One line as a row. That is `MARK LABEL [CELLS] COMMENT`, and only the cells are needed.

use regex::regex;

use crate::cell::{cell, has_digit, has_loss};
use crate::fault::Result;
use crate::find::Input;
use crate::row::{Row, fields, innermost, separators, unmarked, unquoted};
use crate::text::span;

/// What the rows of one table have in common.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Form<'a> {
    mark: &'a str,
    has_tab_after_label: bool,
    pub(super) is_labelled: bool,
    pub(super) is_bracketed: bool,
}

/// Appends the cells of `line`, if it is a row.
pub(super) fn read<'a>(input: &mut Input, line: &'a str) -> Result<Option<(Form<'a>, Row)>> {
    let (start, (mark, whole)) = (input.cells.len(), unmarked(line));
    // Words in round brackets are a comment too, and `#REF!` is none.
    let comment = regex!(r"[ \t]#([ a-z]|$)|//|/\*|\*/| % | \([^-()0-9 +.][^-()]*\) *$");
    let body = comment.split(whole).next().unwrap_or(whole).trim_end_matches([' ', ';', '\x1A']);
    for label_len in [named, |_: &str| Some(0), first_field] {
        let Some((label, rest)) = label_len(body).map(|len| body.split_at(len)) else { continue };
        // Accountants write a loss as `(40)`, and R heads a column with `[,1]`. Neither is a row.
        let is_row = |it: &str| !it.starts_with(',') && (it.contains(',') || !rest.contains('('));
        let bracket = innermost(rest.trim_ascii().trim_end_matches(','));
        let inside = bracket.filter(|(inside, after)| after.is_empty() && is_row(inside));
        let (is_labelled, is_bracketed) = (!label.is_empty(), inside.is_some());
        let has_tab_after_label = is_labelled && rest.starts_with('\t');
        let form = Form { mark, has_tab_after_label, is_labelled, is_bracketed };
        let rest = inside.map_or(rest, |it| it.0);
        for separator in separators(rest) {
            let row = Row::read(input, rest, separator)?;
            if row.word.is_none() && has_digit(rest) && !has_loss(label) {
                let drops_digit = has_digit(label) || has_digit(&whole[body.len()..]);
                return Ok(Some((form, Row { drops_digit, ..row })));
            }
            input.cells.truncate(start);
        }
    }
    Ok(None)
}

/// The length of a label such as `1.`, `1)`, R's `[1,]`, `Row 1:` or `top =`. NumPy's `1. 2.` has none.
fn named(body: &str) -> Option<usize> {
    let label = regex!(r"^[ \t]*([0-9]+[.):][ \t]|\[[0-9]+,\]|\pL[^\[{(]*[:=])").find(body)?;
    let is_float = label.as_str().contains(". ") && body[label.end()..].contains('.');
    (!is_float).then_some(label.end())
}

/// The length of a first field that starts with a letter. Among spaces, that is all the first words.
fn first_field(body: &str) -> Option<usize> {
    let separator = separators(body).next()?;
    let is_word = |it: &str| it.starts_with(char::is_alphabetic) && cell(it).is_none();
    let words = fields(body, separator).filter(|it| !unquoted(it).is_empty());
    let words = words.take_while(|it| is_word(unquoted(it)) && !it.contains(['=', '[']));
    Some(span(body, words.take(if separator == ' ' { usize::MAX } else { 1 }).last()?).end)
}
