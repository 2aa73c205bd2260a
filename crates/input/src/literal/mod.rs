//! Finds the grids in brackets, in one pass from bracket to bracket.

mod code;
mod rows;

use memchr::{memchr3, memchr3_iter};
use regex::regex;

use crate::fault::{Result, push, raise, refuse_if};
use crate::find::{Input, Rank};
use crate::literal::rows::UNCLOSED;

/// The most brackets that may be open at once.
const MAX_DEPTH: usize = 64;
const TOO_DEEP: &str = "brackets are nested more than 64 deep here; keep only the grid";

/// Adds every literal, in order. A fault in or round a real one is an error at once.
pub(crate) fn search(input: &mut Input) -> Result<()> {
    let (text, bytes, mut names) = (input.text, input.text.as_bytes(), code::Names::new());
    let next_open = |at: usize| memchr3(b'[', b'{', b'(', &bytes[at..]).map(|len| at + len);
    // Where each open bracket starts. The first `holders` of them hold a real literal.
    let (mut open, mut holders) = (Vec::new(), 0);
    let (mut next, mut skipped) = (next_open(0), 0);
    while let Some(start) = next {
        let mut at = start + 1;
        if let Some(mut find) = rows::read(input, start, &mut skipped)? {
            at = start + find.text.len();
            find.fault = find.fault.or_else(|| code::check(text, start..at, &mut names).err());
            if find.rank == Rank::Real {
                raise(&find.fault)?;
                let goes_on = open.is_empty() && regex!(r"^,\s*[\[{] *-?\d").is_match(&text[at..]);
                refuse_if(goes_on, &text[at - 1..at], "THIS comes before the last row; delete it")?;
                holders = open.len();
            }
            push(&mut input.finds, find)?;
        } else {
            refuse_if(open.len() == MAX_DEPTH, &text[start..at], TOO_DEEP)?;
            open.push(start);
        }
        next = next_open(at);
        for len in memchr3_iter(b']', b'}', b')', &bytes[at..next.unwrap_or(text.len())]) {
            let (start, end) = (open.pop(), at + len + 1);
            match start.filter(|_| open.len() < holders) {
                // What is done to the answer of LeetCode's function changes no grid.
                Some(start) if text[..start].ends_with("calculateMinimumHP") => holders = 0,
                Some(start) => code::check(text, start..end, &mut names)?,
                None => {}
            }
            holders = holders.min(open.len());
        }
    }
    // Prose and pieces of code leave other brackets open, but JSON that is cut off has lost grids.
    for &start in &open[..holders] {
        let is_json = regex!(r#"(?-u)^(\[|\{\s*")"#).is_match(&text[start..]);
        refuse_if(is_json, &text[start..=start], UNCLOSED)?;
    }
    code::check_later_statements(text, &names)
}
