//! Contest input: grids that each follow their size, perhaps after a count.

use crate::fault::{Result, push, raise, refuse_if};
use crate::find::{Find, Input};
use crate::table::block::Block;
use crate::text::{first_line, join, lines};

const UNFILLED: &str = "THIS is not the size, `R C`, of the rows after it; mend it, or them";
const MISCOUNTED: &str = "THIS is not the count of the sized grids after it; mend it, or delete it";

/// The cells of a grid come as its rows, on one line, or one to a line.
pub(super) fn read<'a>(input: &Input<'a>, run: &[Block], has_count: bool) -> Result<Vec<Find<'a>>> {
    run.iter().try_for_each(|block| raise(&block.row.fault))?;
    let mut rows = run.iter().flat_map(|block| lines(block.text).map(|line| (line, block.row.len)));
    let (mut line, mut left, mut at) = ("", 0, run[0].start);
    // Takes at most so many numbers from the current line, and gives their place in `cells`.
    let mut take = |most: usize| {
        if left == 0 {
            (line, left) = rows.next()?;
        }
        let len = left.min(most);
        (left, at) = (left - len, at + len);
        Some((at - len..at, line))
    };
    let (top, is_one_line) = (first_line(run[0].text), run.len() == 1 && run[0].rows == 1);
    let (count, mut grids) = (has_count.then(|| take(1)).flatten(), Vec::new());
    while let Some((at, size)) = take(1) {
        let side = |at: usize| input.cells.get(at).map_or(0, |&side| side.max(0) as usize);
        let (start, rows, cols) = (at.start + 2, side(at.start), side(at.start + 1));
        let is_split = take(1).is_none_or(|c| !std::ptr::eq(c.1, size) && c.1.trim().contains(' '));
        refuse_if(is_split || rows == 0 || cols == 0, size, UNFILLED)?;
        let (len, mut done, mut step, mut last) = (rows.saturating_mul(cols), 0, None, size);
        while done < len {
            let (at, line) = take(if is_one_line { len } else { usize::MAX }).unwrap_or_default();
            let is_even = *step.get_or_insert(at.len()) == at.len();
            refuse_if(!is_even || ![cols, len, 1].contains(&at.len()), size, UNFILLED)?;
            (done, last) = (done + at.len(), line);
        }
        let text = join(input.text, if grids.is_empty() { top } else { size }, last);
        push(&mut grids, Find { text, start, rows, cols, ..Find::default() })?;
    }
    let is_miscounted = count.is_some_and(|(at, _)| input.cells[at.start] as usize != grids.len());
    refuse_if(grids.is_empty() || is_miscounted, top, MISCOUNTED)?;
    Ok(grids)
}
