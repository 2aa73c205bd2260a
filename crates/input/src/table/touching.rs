//! A line that touches a table is a header, a sentence, or an error.

use regex::regex;

use crate::cell::{cell, has_digit, has_loss, integers, tally};
use crate::fault::{Result, refuse_if};
use crate::find::Input;
use crate::format::Format;
use crate::row::words;
use crate::table::block::{Block, Gap, height};
use crate::text::{lines, span};

const DAMAGED: &str = "THIS is not a number, and its line may be a row; mend or delete the line, \
    or if it is a header use `--format header` or `--format indexed`";
const UNLIKE: &str = "THIS is not written like the rows beside it; mend or delete the line";

pub(super) fn check(input: &Input, table: &[Block]) -> Result<()> {
    let (first, last, rows) = (&table[0], &table[table.len() - 1], height(table));
    // In a table with a blank line after each row, such a line parts nothing.
    let is_spaced = rows > 1 && table.len() == rows && last.gap == Gap::Blank;
    let (title, touches) = first.above;
    let size = regex!(r"[0-9]+ ?[x×] ?[0-9]+|[:#] \(?[0-9]+,? [0-9]+\)?$").find(title);
    let is_size = size.is_some_and(|size| integers(size.as_str()).eq([rows, first.row.len]));
    let is_header = matches!(input.format, Format::Header | Format::Indexed) || first.is_numbered();
    if has_loss(title) || !is_header && !is_size {
        check_line(title, touches || is_spaced, first, false)?;
    }
    let after = lines(&input.text[span(input.text, last.text).end..]).skip(1);
    let mut after = after.filter(|line| Gap::of(line) != Gap::Rule).enumerate();
    let below = after.find(|(_, line)| Gap::of(line) != Gap::Blank);
    below.map_or(Ok(()), |(at, line)| check_line(line, at == 0 || is_spaced, last, true))
}

fn check_line(line: &str, touches: bool, block: &Block, is_below: bool) -> Result<()> {
    let (fields, (numbers, names)) = (words(line, block.row.separator), tally(line));
    let (cols, has_spaces) = (block.row.len, block.row.separator == ' ');
    let is_as_wide = fields.len() == cols + usize::from(block.form.is_labelled);
    let is_like_row = is_as_wide && !line.contains([':', '=']);
    let is_numbers = numbers > names && (is_as_wide || numbers > 1 && 2 * numbers >= cols);
    // Among spaces, a title such as `Level 3` has a cell too, though not in the first place.
    let mut cells = fields.iter().take(if has_spaces && !is_below { 1 } else { usize::MAX });
    let has_cell = cells.any(|field| !field.ends_with('.') && cell(field).is_some());
    let is_damaged = has_cell && (!has_spaces || is_like_row)
        || is_as_wide
            && cols > 1
            && (names == 0 || !has_spaces && line.starts_with(char::is_numeric));
    // `col-1,col-2` is a header, but in `x-5,y` a letter may have slipped before a loss.
    let dashed = fields.iter().filter(|field| regex!(r"[A-Za-z]-[0-9]").is_match(field));
    let has_slip = (1..cols).contains(&dashed.count()) && line.contains(block.row.separator);
    // No header stands under a table, and a sentence there starts with a letter.
    let is_footer = has_digit(line) && !line.trim_start().starts_with(char::is_alphabetic)
        || is_like_row && names > 0 && (!has_spaces || cols == 1);
    let is_near = cols > 1 && (is_like_row || has_slip && block.rows == 1);
    let may_be_row = (has_loss(line) || has_slip || is_numbers) && (touches || is_near)
        || touches && (is_damaged || is_below && is_footer);
    // The first field may be a label, so the last is blamed.
    let word = fields.into_iter().rfind(|field| cell(field).is_none());
    refuse_if(may_be_row, word.unwrap_or(line), if word.is_some() { DAMAGED } else { UNLIKE })
}
