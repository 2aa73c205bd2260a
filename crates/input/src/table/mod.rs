//! Finds the grids whose rows are lines, and the format that fits them.

mod block;
mod header;
mod line;
mod sized;
mod touching;

use regex::regex;

use crate::cell::{GROUPED, has_loss};
use crate::fault::{Fault, Result, push, raise, refuse_if};
use crate::find::{Find, Input, Rank::*};
use crate::format::Format::{self, *};
use crate::row::EMPTY;
use crate::table::block::{Block, Gap, height, parts};
use crate::text::{first_line, join};

const MIXED: &str = "THIS has another separator, mark or label than row 1; write them alike";
const RULED: &str = "the rule over THIS may start totals or another grid; delete it, or blank it";

/// Adds the tables outside the literals that were found.
pub(crate) fn search(input: &mut Input, has_literal: bool) -> Result<()> {
    // A label and one number are a setting, unless there is nothing else.
    let mut blocks = block::scan(input, false)?;
    if blocks.is_empty() && input.finds.is_empty() {
        blocks = block::scan(input, true)?;
    }
    let (text, format, mut runs) = (input.text, input.format, parts(&blocks, Gap::Text));
    let is_alone = runs.iter().filter(|run| find(text, run).rank > Lone).count() < 2;
    if !matches!(format, Auto | Blocks) {
        // All rows belong together, but for the answers that follow them.
        let is_answer = |it: &Block| it.gap == Gap::Text && it.row.len == 1 && !has_loss(it.text);
        runs = blocks.iter().rposition(|it| !is_answer(it)).map_or(runs, |at| vec![&blocks[..=at]]);
    }
    for run in runs {
        let drops = run.iter().any(|block| block.row.drops_digit || block.gap == Gap::Comment);
        let faulty = |fault| vec![Find { fault: Some(fault), ..find(text, run) }];
        for find in read(input, run, is_alone).unwrap_or_else(faulty) {
            let rank = if format == Auto || has_literal { find.rank } else { Real };
            push(&mut input.finds, Find { rank, needs_note: find.needs_note || drops, ..find })?;
        }
    }
    Ok(())
}

/// A run, which is rows with no text between them, is sized grids, one table or several.
fn read<'a>(input: &mut Input<'a>, run: &[Block<'a>], is_alone: bool) -> Result<Vec<Find<'a>>> {
    parts(run, Gap::Text).iter().try_for_each(|part| touching::check(input, part))?;
    let tables = match if input.format == Auto { fit(input, run)? } else { input.format } {
        format @ (Sized | Cases) => return sized::read(input, run, format == Cases),
        Blocks if parts(run, Gap::Blank).len() > 1 => parts(run, Gap::Blank),
        Blocks => parts(run, Gap::Comment),
        _ => vec![run],
    };
    let is_alone = is_alone && tables.iter().filter(|it| height(it) > 1).count() < 2;
    tables.iter().map(|table| stack(input, table, is_alone)).collect()
}

/// The one format that fits a run, or else the one that it was meant to have.
fn fit<'a>(input: &Input<'a>, run: &[Block<'a>]) -> Result<Format> {
    let (first, rows, tables) = (&run[0], height(run), parts(run, Gap::Comment));
    let is_bare = !first.form.is_labelled && !first.form.is_bracketed && !first.text.contains('"');
    let (cols, is_like_count) = (first.row.len, !has_loss(first_line(first.text)));
    let is_even = run.iter().all(|block| block.row.len == cols);
    let may_start = |len: usize| is_bare && (cols <= len && is_like_count || rows == 1);
    let fits = |len, has_count| may_start(len) && sized::read(input, run, has_count).is_ok();
    // Parts are apart if each has its own width and several rows.
    let are_apart = tables.windows(2).all(|it| it[0][0].row.len != it[1][0].row.len);
    let is_like_size = may_start(2) && first.rows == 1 && !first.text.contains(['-', ',']);
    let other = match (fits(2, false), fits(1, true)) {
        (true, false) if !is_even => return Ok(Sized),
        (false, true) if !is_even => return Ok(Cases),
        (true, _) => "a size and its grid (`--format sized`)",
        (false, true) => "a count, a size and its grid (`--format cases`)",
        _ if is_like_size && !is_even => return Ok(if cols == 1 { Cases } else { Sized }),
        _ if tables.len() == 1 || is_even && parts(run, Gap::Blank).len() == rows => {
            return Ok(Rows);
        }
        _ if are_apart && tables.iter().all(|table| height(table) > 1) => return Ok(Blocks),
        _ => "several grids (`--format blocks`)",
    };
    let ways = format!("more than one way: a {rows}x{cols} grid (`--format rows`), or {other}");
    Err(Fault::at(first.text, format!("this can be read in {ways}")))
}

/// The table as it stands. Beside labels, one row or no loss may be a result or a size.
fn find<'a>(text: &'a str, table: &[Block]) -> Find<'a> {
    let (first, text) = (&table[0], join(text, table[0].text, table[table.len() - 1].text));
    let (start, rows, cols) = (first.start, height(table), first.row.len);
    let is_sure = !first.form.is_labelled || rows > 1 && has_loss(text);
    let signs = [rows > 1, table.iter().any(|block| block.row.len > 1), is_sure];
    let rank = [Lone, Lone, Thin, Real][signs.into_iter().filter(|&sign| sign).count()];
    Find { text, rank, start, rows, cols, ..Find::default() }
}

/// Every row must be sound, and written as the first is.
fn stack<'a>(input: &mut Input<'a>, table: &[Block], is_alone: bool) -> Result<Find<'a>> {
    let (first, is_auto) = (&table[0], input.format == Auto);
    for (at, Block { text, form, row, gap, .. }) in table.iter().enumerate() {
        raise(&row.fault)?;
        if row.len != first.row.len {
            return Err(Fault::ragged(text, height(&table[..at]) + 1, row.len, first.row.len));
        }
        // Tabs and spaces count as one separator, and a single cell has none.
        let is_mixed = row.len > 1 && row.separator.max(' ') != first.row.separator.max(' ');
        refuse_if(is_mixed || *form != first.form, text, MIXED)?;
        refuse_if(row.indent != first.row.indent, text, EMPTY)?;
        refuse_if(is_auto && at > 0 && *gap == Gap::Rule && table[at - 1].rows > 1, text, RULED)?;
    }
    let mut find = find(input.text, table);
    let from_dot = memchr::memchr(b'.', find.text.as_bytes()).map_or("", |at| &find.text[at..]);
    let mut dotted = regex!(r"(?-u)\.000\b").find_iter(from_dot);
    if let Some(zeros) = dotted.next() {
        let are_all = 1 + dotted.count() == find.rows * find.cols;
        refuse_if(!are_all || is_auto && first.row.separator == '\t', zeros.as_str(), GROUPED)?;
    }
    header::review(&mut find, input, table, is_alone).map(|()| find)
}
