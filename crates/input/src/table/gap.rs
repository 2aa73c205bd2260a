//! The lines around and between rows: text to ignore, or a damaged row to report?

use super::line::{Form, Line, Lines, SAMPLED_TOKENS};
use crate::fault::{Cause, Fault, Result};
use crate::number::is_number_like;
use crate::token::{Kind, Lexer, Separator};

/// What stands before a row, or after the last.
#[derive(Debug, Default)]
pub(super) struct Gap {
    pub(super) blank: bool,
    /// A blank line has separators, so may be a row of empty cells.
    pub(super) empty_cells: bool,
    pub(super) rule: bool,
    /// Why its first line of text is not a row.
    pub(super) text: Option<Box<Fault>>,
    /// The number of labels in its last line of text, if no blank line follows that.
    pub(super) labels: Option<usize>,
}

/// Looks at the lines of `text` from `start` on, which lie between rows of these forms.
///
/// With `header`, the line over the rows below may be anything.
pub(super) fn between(
    text: &[u8],
    start: usize,
    above: Option<Form>,
    below: Option<Form>,
    header: bool,
) -> Result<Gap> {
    let mut gap = Gap::default();
    let mut lines = Lines::new(text, start);
    let marked_grid = above.or(below).is_none_or(|form| form.marked);
    // The latest line of text, unless a blank line followed it.
    let mut latest: Option<(Words, Box<Fault>)> = None;
    let mut under_header = false;
    while lines.lexer.pos < text.len() {
        let mut lexer = lines.lexer;
        let is_comment = lexer.skip_comment_marks() && !marked_grid;
        let line = lines.next()?;
        if matches!(line, Line::Blank | Line::Other(_))
            && let Some((words, fault)) = latest.take()
        {
            if words.resemble_a_row(above.or(below)) {
                return Err(fault);
            }
            under_header = matches!(line, Line::Other(_))
                && below.is_some_and(|form| words.fields == form.width);
        }
        match line {
            Line::Rule => gap.rule = true,
            Line::Other(_) if is_comment => {}
            // MATLAB and Octave print a wide matrix in parts, under `Columns 1 through 8` and so on.
            Line::Other(_)
                if above.and(below).is_some()
                    && lexer.bytes(lexer.peek()).starts_with(b"Column") =>
            {
                return Err(Cause::Wrapped.at(lexer.peek().span()));
            }
            Line::Other(fault) => {
                let words = Words::of(lexer, above.or(below));
                let touches_above = !gap.blank && gap.text.is_none();
                let fills_a_row = |form: Form| {
                    form.separator != Separator::Space && words.are_one_per_field(form)
                };
                if touches_above
                    && above.is_some_and(|form| words.could_be_row(form) || fills_a_row(form))
                {
                    return Err(fault);
                }
                gap.text.get_or_insert_with(|| fault.clone());
                latest = Some((words, fault));
            }
            Line::Blank | Line::Row(_) => {
                gap.blank = true;
                gap.empty_cells |=
                    lexer.rest_of_line().any(|token| token.kind != Kind::Separator(Separator::Tab));
            }
        }
    }
    if let Some((words, fault)) = latest {
        let damaged = words.resemble_a_row(above.or(below))
            || below.is_some_and(|form| words.could_be_row(form));
        if damaged && (!header || under_header) {
            let is_first = above.is_none() && below.is_some() && !under_header;
            return Err(if is_first {
                fault.with_help("if this line is a header, use `--format header`, or `--format indexed` if the rows are numbered")
            } else {
                fault
            });
        }
        gap.labels = Some(words.fields);
    }
    Ok(gap)
}

/// What a line that is not a row is made of.
#[derive(Default)]
struct Words {
    all: usize,
    numbers: usize,
    longest_run_of_numbers: usize,
    /// The parts between the grid's separators that are not empty.
    fields: usize,
    /// The fields that hold numbers and nothing else.
    number_fields: usize,
    /// A word ends in `:` or `=`.
    has_label: bool,
    starts_with_label: bool,
    starts_with_number: bool,
}

impl Words {
    fn of(lexer: Lexer<'_>, form: Option<Form>) -> Words {
        let separator = form.map_or(Separator::Space, |form| form.separator);
        let mut words = Words::default();
        let mut run = 0;
        // Whether the current field has only numbers, once it has a word.
        let mut field: Option<bool> = None;
        let end_field = |words: &mut Words, field: Option<bool>| {
            words.fields += usize::from(field.is_some());
            words.number_fields += usize::from(field == Some(true));
        };
        for token in lexer.rest_of_line().take(SAMPLED_TOKENS) {
            if token.kind == Kind::Word {
                let word = lexer.bytes(token);
                // In `Input:-2` and `d=-2`, the number touches its label.
                let label_len =
                    word.iter().rposition(|byte| b":=".contains(byte)).map_or(0, |at| at + 1);
                let label_len =
                    if word[0].is_ascii_digit() && label_len < word.len() { 0 } else { label_len };
                let is_number = is_number_like(&word[label_len..]);
                words.starts_with_label |= label_len > 0 && words.numbers == 0;
                words.has_label |= label_len > 0;
                words.starts_with_number |= is_number && words.all == 0;
                run = if is_number { run + 1 } else { 0 };
                words.longest_run_of_numbers = words.longest_run_of_numbers.max(run);
                words.numbers += usize::from(is_number);
                words.all += 1 + usize::from(is_number && label_len > 0);
                field = Some(is_number && label_len == 0 && field != Some(false));
            } else if matches!(token.kind, Kind::Open(_) | Kind::Close(_)) {
                field = Some(false);
            }
            if separator == Separator::Space || token.kind == Kind::Separator(separator) {
                end_field(&mut words, field.take());
            }
        }
        end_field(&mut words, field);
        words
    }

    /// Whether, even some way off, it may be a damaged row. Prose that is full of numbers, such as
    /// `Path: (0,0) -> (0,1)`, starts with a word and has another length.
    fn resemble_a_row(&self, form: Option<Form>) -> bool {
        let fits = form.is_none_or(|form| {
            self.all.abs_diff(form.width.min(SAMPLED_TOKENS / 2)) <= 1
                || self.all >= SAMPLED_TOKENS / 2
        });
        2 * self.numbers > self.all && (self.starts_with_number || fits)
    }

    fn are_one_per_field(&self, form: Form) -> bool {
        self.all == form.width && self.fields == form.width
    }

    /// Whether, next to a row of this form, it may be a row with a typo or after a label.
    fn could_be_row(&self, form: Form) -> bool {
        let holds_a_row =
            self.longest_run_of_numbers >= form.width && (form.width > 1 || self.starts_with_label);
        let has_a_cell = self.number_fields > 0
            && (form.separator != Separator::Space
                || (self.are_one_per_field(form) && !self.has_label));
        holds_a_row || has_a_cell
    }
}
