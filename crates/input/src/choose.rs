//! Decides which finds are grids.

use regex::regex;

use crate::cell::{NO_NUMBER, cell, has_digit, has_loss, integers, tally};
use crate::fault::{Fault, Result, raise, refuse_if};
use crate::find::{Find, Input, Rank};
use crate::row::{separators, words};
use crate::text::{lines, span};

const ACCEPTED: &str = "a grid is rows in brackets, as in [[-2,3],[5,-1]], or lines of cells with \
    spaces, tabs, commas, semicolons or bars between them; HTML, LaTeX and YAML are not read";
const RIVAL: &str = "THIS may be part of a grid, or a grid of its own; delete it, put each grid \
    in brackets, or use `--format rows` for one table and `--format blocks` for several";
const FLAT: &str = "THIS may have lost its shape; write a row to a line, or use `--format rows`";

/// Leaves the grids in the finds, in order. `written` is the text with its decorations.
pub(crate) fn choose(input: &mut Input, written: &str, has_literal: bool) -> Result<()> {
    let Input { text, finds, cells, .. } = input;
    finds.sort_unstable_by_key(|find| find.text.as_ptr());
    let best = finds.iter().map(|find| find.rank).max().ok_or_else(|| why_none(text))?;
    let others = Vec::from_iter(finds.extract_if(.., |find| find.rank < best));
    finds.iter().try_for_each(|find| raise(&find.fault))?;
    if best < Rank::Real {
        refuse_if(finds.len() > 1, finds[finds.len() - 1].text, RIVAL)?;
        // A table on LeetCode's page is pasted as a cell to a line.
        refuse_if(finds[0].rows > 3 && written.contains("(K)"), finds[0].text, FLAT)?;
        return check_alone(text, &finds[0]);
    }
    // Beside a table, a row or a column may be a stray part of it, or a small grid.
    for thin in others.iter().filter(|find| find.rank == Rank::Thin && !has_literal) {
        let is_copy = thin.fault.is_none() && thin.cells(cells) == finds[0].cells(cells);
        let is_wide = thin.cols == finds[0].cols || thin.rows.min(thin.cols) > 1;
        refuse_if(!is_copy && (is_wide || has_loss(thin.text)), thin.text, RIVAL)?;
    }
    Ok(())
}

/// A row, a column or a number is a grid only if nothing else could be more of it, or give it a shape.
fn check_alone(text: &str, find: &Find) -> Result<()> {
    let (place, len) = (span(text, find.text), find.rows * find.cols);
    let (before, after) = (&text[..place.start], &text[place.end..]);
    let may_be_answer = len == 1 && !has_loss(find.text);
    for line in lines(before).chain(lines(after)) {
        refuse_if(has_loss(line) || may_be_answer && has_digit(line), line, RIVAL)?;
    }
    let stated = regex!(r"[=:x] *[0-9]+|[0-9] ?×").find_iter(before);
    let mut sides = stated.flat_map(|it| integers(it.as_str())).filter(|it| (2..len).contains(it));
    refuse_if(find.rows.min(find.cols) == 1 && sides.any(|it| len % it == 0), find.text, FLAT)
}

/// Points at the word that spoils the first line that is like a row.
fn why_none(text: &str) -> Fault {
    let Some(line) = lines(text).find(|it| has_loss(it) || tally(it).0 > tally(it).1) else {
        return Fault::nowhere(format!("no grid found: {ACCEPTED}"));
    };
    let words = words(line, separators(line).next().unwrap_or(' '));
    let word = words.into_iter().rfind(|word| cell(word).is_none()).unwrap_or(line);
    Fault::at(word, format!("{NO_NUMBER}: {ACCEPTED}"))
}
