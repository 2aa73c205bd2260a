//! Under a header or beside labels, some numbers may be no cells: indexes, totals and coordinates.

use regex::regex;

use crate::cell::{GROUPED, cell, has_loss};
use crate::fault::{Result, refuse_if};
use crate::find::{Find, Input, Rank::Lone};
use crate::format::Format::*;
use crate::row::{fields, unmarked, unquoted, words};
use crate::table::block::{Block, Gap};
use crate::text::{first_line, lines, span};

const NUMBERED: &str = "this can be read in more than one way: column numbers (`--format header`), \
    or a row (`--format rows`)";
const INDEX: &str = "this can be read in more than one way: the first column may number the rows \
    (delete it, or under a header use `--format indexed`), or be cells (`--format rows`)";
const NO_CELLS: &str = "this can be read in more than one way: with totals or other numbers that \
    are no cells (delete them), or without (`--format rows`, or `indexed` if the rows are numbered)";
const WRAPPED: &str = "THIS may head one part of a wrapped table; join the parts, or use `--format \
    blocks` if they are several grids";
const UNFILLED: &str = "THIS names an empty column; fill that in, or delete its name";
const LABELLED: &str = "THIS may be no row of a grid; delete its label, or use `--format rows`";

/// Drops what the format or a certain index says, and refuses what else may be no cells.
pub(super) fn review(find: &mut Find, input: &mut Input, all: &[Block], alone: bool) -> Result<()> {
    let (format, block, separator) = (input.format, &all[0], all[0].row.separator);
    let (top, line, is_labelled) = (first_line(find.text), block.above.0, block.form.is_labelled);
    let (names, has_corner) = names(block);
    // pandas gives the name of an index a line of its own, and pads it.
    let is_padded = names.len() == 1 && line.ends_with("  ");
    let widths = find.cols..=find.cols + usize::from(is_labelled);
    let is_headed = has_corner || widths.contains(&names.len()) || is_padded;
    let needs_header = format == Header && !is_headed || format == Indexed && names.is_empty();
    if needs_header && find.rows > 1 && !has_loss(top) {
        (find.start, find.rows, find.needs_note) = (find.start + find.cols, find.rows - 1, true);
    }
    let column = Vec::from_iter(find.cells(&input.cells).iter().step_by(find.cols).copied());
    let may_have_index = !names.is_empty() || column.starts_with(&[0, 1, 2]);
    let may_count = may_have_index && !is_labelled && find.cols > 1 && counts(&column);
    let is_certain = has_corner && may_count && matches!(format, Auto | Blocks);
    if is_certain || format == Indexed {
        for (row, start) in (find.start..).step_by(find.cols).take(find.rows).enumerate() {
            input.cells.copy_within(start + 1..start + find.cols, start - row);
        }
        (find.cols, find.needs_note) = (find.cols - 1, true);
    }
    if format != Auto {
        return Ok(());
    }

    let (cells, is_square) = (find.cells(&input.cells), find.rows.min(find.cols) > 1);
    let place = if names.is_empty() { top } else { line.trim() };
    let is_ruled = block.rows == 1 && all.get(1).is_some_and(|it| it.gap == Gap::Rule);
    let may_be_title = !is_headed || separator == ' ' && !has_corner;
    let is_numbered = (is_square || is_ruled) && may_be_title && counts(&cells[..find.cols]);
    refuse_if(is_numbered && (cells[0] == 0 || is_labelled || is_ruled), top, NUMBERED)?;
    refuse_if(!alone && is_headed && (is_certain || is_labelled), place, WRAPPED)?;
    let may_be_index = has_corner && !is_labelled || may_count && (is_square || !is_headed);
    let may_rise = names.len() > 1 && names.len() + 1 == find.cols && is_square && rises(&column);
    refuse_if((may_be_index || may_rise) && !is_certain && find.cols > 1, place, INDEX)?;
    let mut are_grouped = lines(find.text).map(|it| cell(it) == Some(Err(GROUPED)));
    let has_one_name = names.len() == 1 && block.above.1 && !line.contains(',');
    refuse_if(has_one_name && find.cols == 2 && are_grouped.all(|it| it), top, GROUPED)?;
    let reach = |it: &str| fields(it.trim_end_matches([' ', '"', separator]), separator).count();
    let is_prose = separator == ' ' || line.contains(", ") && !top.ends_with(',');
    refuse_if(names.len() > find.cols && reach(line) > reach(top) && !is_prose, place, UNFILLED)?;
    find.needs_note |= !alone || is_numbered || is_square && counts(&column);
    if !is_headed && !is_labelled {
        return Ok(());
    }

    let is_setting = find.rank == Lone && !(top.contains([':', '=']) && top.contains(['-', '[']));
    let are_lists = is_labelled && block.form.is_bracketed && find.rows > 1;
    refuse_if(is_setting && !is_headed || are_lists, top, LABELLED)?;
    let has_total = is_labelled && regex!(r"(?i-u)\b(total|sum|min|max)\b").is_match(find.text);
    refuse_if(has_total || is_derived(cells, find.cols), place, NO_CELLS)?;
    refuse_if(is_square && !is_certain && rises(&column), place, INDEX)?;
    let known = regex!(r"(?i)^\(?(id|index|row|no\.?|total|sum|mean|min|max|Unnamed: [0-9]+)\)?$");
    let is_named = names.iter().rev().take(find.cols).any(|name| known.is_match(name));
    refuse_if(is_headed && is_named, place, NO_CELLS)
}

/// The names in the line over a block, unless it is surely a title, and whether the first is missing.
fn names<'a>(block: &Block<'a>) -> (Vec<&'a str>, bool) {
    let ((line, touches), separator) = (block.above, block.row.separator);
    let (body, row, names) = (unmarked(line).1, first_line(block.text), words(line, separator));
    let is_indented = if separator == ' ' {
        // Such a header ends where the rows do, and starts after their first field.
        let first = fields(unmarked(row).1, ' ').next().map_or(0, |it| span(row, it).end);
        let width = |it: &str| it.trim_end().chars().count();
        body.starts_with("  ") && width(line) == width(row) && span(line, body.trim()).start > first
    } else {
        fields(body, separator).take_while(|it| unquoted(it).is_empty()).count() > block.row.indent
    };
    let is_apart = separator == ' ' && !touches && !is_indented || block.gap < Gap::Text;
    if is_apart || line.trim_end().ends_with([':', '=']) || names.is_empty() {
        return (Vec::new(), false);
    }
    // A title may have one word less than a row by chance, so names must look like names.
    let are_short = names.iter().all(|it| it.len() <= 2 || it.ends_with(char::is_numeric));
    let are_names = names.len() > 1 && (are_short || separator != ' ' && !line.contains(", "));
    let is_one_short = names.len() + 1 == block.row.len && (are_names || line.starts_with('"'));
    (names, is_indented || is_one_short)
}

/// Whether these are 0, 1, 2… or 1, 2, 3…
fn counts(values: &[i32]) -> bool {
    matches!(values[0], 0 | 1) && values.iter().copied().eq((values[0]..).take(values.len()))
}

/// Whether they only rise from 0 or more, as an index does, or fall by one, as floors do.
fn rises(values: &[i32]) -> bool {
    let falls = values.windows(2).all(|pair| pair[1].checked_add(1) == Some(pair[0]));
    values[0] >= 0 && values.is_sorted_by(|a, b| a < b) || falls && values.len() > 2
}

/// Whether two columns are places, or each row or column ends in the sum or mean of the rest.
fn is_derived(cells: &[i32], cols: usize) -> bool {
    let rows = cells.len() / cols;
    let is_place = |col: usize| cells.chunks(cols).all(|row| (row[col] as usize) < rows);
    // There are `count` lines of `len` cells. They start `apart`, and have a cell every `step`.
    let have_totals = |count: usize, len: usize, apart: usize, step: usize| {
        let ends_in = |line: usize, times: usize| {
            let cell = |at: usize| i64::from(cells[line * apart + at * step]);
            (0..len - 1).map(cell).sum::<i64>() == cell(len - 1) * times as i64
        };
        len > 2 && [1, len - 1].iter().any(|&times| (0..count).all(|line| ends_in(line, times)))
    };
    let are_places = cols == 3 && rows > 3 && is_place(1) && (is_place(0) || is_place(2));
    let varies = cells.iter().any(|&cell| cell != cells[0]);
    varies && (are_places || have_totals(rows, cols, cols, 1) || have_totals(cols, rows, 1, cols))
}
