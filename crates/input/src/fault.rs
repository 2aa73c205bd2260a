//! A reason to refuse an input. Most are never shown, since most finds are no grids.

use std::borrow::Cow;
use std::ops::Range;

pub(crate) type Result<T> = std::result::Result<T, Fault>;

#[derive(Clone, PartialEq)]
pub(crate) struct Fault {
    /// The cause, and after a semicolon what settles it. `THIS` stands for the offending text.
    pub(crate) message: Cow<'static, str>,
    /// The addresses of that text.
    pub(crate) place: Option<Range<usize>>,
}

impl Fault {
    /// `part` is a slice of the input. Only its first line is shown.
    pub(crate) fn at(part: &str, message: impl Into<Cow<'static, str>>) -> Fault {
        let start = part.as_ptr().addr();
        Fault { message: message.into(), place: Some(start..start + part.len()) }
    }

    pub(crate) fn nowhere(message: impl Into<Cow<'static, str>>) -> Fault {
        Fault { message: message.into(), place: None }
    }

    /// Row `number`, from 1, has `found` cells.
    pub(crate) fn ragged(part: &str, number: usize, found: usize, first: usize) -> Fault {
        let cells = if found == 1 { "cell" } else { "cells" };
        Fault::at(part, format!("row {number} has {found} {cells}, but row 1 has {first}; mend it"))
    }
}

/// Refuses `part` if it `is_wrong`.
pub(crate) fn refuse_if(is_wrong: bool, part: &str, message: &'static str) -> Result<()> {
    if is_wrong { Err(Fault::at(part, message)) } else { Ok(()) }
}

pub(crate) fn raise(fault: &Option<Fault>) -> Result<()> {
    fault.clone().map_or(Ok(()), Err)
}

/// `Vec::reserve` that does not abort when memory runs out.
pub(crate) fn reserve<T>(vec: &mut Vec<T>, more: usize) -> Result<()> {
    vec.try_reserve(more).map_err(|_| Fault::nowhere("out of memory"))
}

pub(crate) fn push<T>(vec: &mut Vec<T>, item: T) -> Result<()> {
    reserve(vec, 1).map(|()| vec.push(item))
}
