//! Every reason to refuse an input. A fault is cheap to make, since most are never shown.

use std::ops::Range;

use dungeon_core::{GridError, TooLarge};

use crate::{Format, MAX_BYTES, MAX_DEPTH};

pub(crate) type Result<T, E = Box<Fault>> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) cause: Cause,
    /// The offending bytes, if the cause has a place.
    pub(crate) span: Option<Range<usize>>,
    pub(crate) help: Option<&'static str>,
}

/// In a message, `THIS` stands for the offending text.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error("{0}")]
    Io(String),
    #[error("the input is larger than the limit of {} GiB", MAX_BYTES >> 30)]
    TooManyBytes,
    #[error("out of memory while reading the input")]
    Memory,
    #[error("the input is binary data, not text in UTF-8 or in UTF-16 with a byte-order mark")]
    Binary,
    #[error(
        "no grid found: a grid needs at least one cell, as in [[-2,3],[5,-1]] or in rows of numbers"
    )]
    NoGrid,
    #[error(transparent)]
    Shape(GridError),

    #[error("THIS is not a number")]
    NotANumber,
    #[error("THIS is not a whole number")]
    Fraction,
    #[error("THIS is outside the range of a cell, {} to {}", i32::MIN, i32::MAX)]
    OutOfRange,
    #[error(
        "THIS may have a thousands separator or a decimal mark; write cells as plain whole numbers"
    )]
    Grouped,
    #[error(
        "THIS may be a cell, or the end of the number before it; write cells without leading zeros or thousands separators"
    )]
    LeadingZero,
    #[error("THIS shows that cells were left out; print the whole grid")]
    Elided,
    #[error("the grid seems to go on here with more columns; print each row on one line")]
    Wrapped,
    #[error("empty cell")]
    EmptyCell,
    #[error("the separator changes here, from {0} to {1}")]
    MixedSeparators(&'static str, &'static str),
    #[error("row {row} has {}, but row 1 has {expected}", count(*.found, "cell"))]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("some rows are behind a comment mark and some are not")]
    PartlyCommented,

    #[error("brackets are nested deeper than the limit of {MAX_DEPTH}")]
    TooDeep,
    #[error("THIS is never closed")]
    Unclosed,
    #[error("THIS does not match the bracket that is open")]
    Mismatched,
    #[error("THIS closes a bracket that was never opened")]
    Unopened,
    #[error("empty row: a row needs at least one cell")]
    EmptyRow,
    #[error("expected a cell, found THIS")]
    ExpectedCell,
    #[error("expected a row in brackets, found THIS")]
    ExpectedRow,
    #[error(
        "THIS makes these brackets code that would have to be run; give the grid alone, with its cells written out"
    )]
    Computed,
    #[error(
        "a line break in this list may or may not end a row; put each row in brackets, or end it with `;`"
    )]
    BrokenList,
    #[error("this row is outside the brackets of the grid beside it")]
    StrayRow,
    #[error(
        "this list may be one row, or a grid whose shape is not in its brackets; use `--format rows` for one row, or put each row in brackets"
    )]
    FlatList,

    #[error("expected {0}, a number from 1 up, found THIS")]
    BadSize(&'static str),
    #[error("the size line promises {promised} rows of {cols}, but the input has {found}")]
    TooFewRows { promised: usize, cols: usize, found: usize },
    #[error("the size line promises {rows} rows of {cols}, but row {row} has {}", count(*.found, "cell"))]
    WrongWidth { rows: usize, cols: usize, row: usize, found: usize },
    #[error("the size line promises {rows} rows of {cols}, but more rows follow")]
    TooManyRows { rows: usize, cols: usize },
    #[error("the count promises {}, but the input has {found}", count(*.promised, "grid"))]
    WrongCount { promised: usize, found: usize },
    #[error("the count promises {}, but more rows follow", count(*.0, "grid"))]
    BeyondCount(usize),
    #[error("this can be read in more than one way: {}", either(.0))]
    Ambiguous(Vec<(String, Format)>),
}

impl Cause {
    pub(crate) fn at(self, span: Range<usize>) -> Box<Fault> {
        Box::new(Fault { cause: self, span: Some(span), help: None })
    }

    pub(crate) fn nowhere(self) -> Box<Fault> {
        Box::new(Fault { cause: self, span: None, help: None })
    }
}

impl Fault {
    pub(crate) fn with_help(mut self: Box<Fault>, help: &'static str) -> Box<Fault> {
        self.help = Some(help);
        self
    }
}

impl From<TooLarge> for Box<Fault> {
    fn from(_: TooLarge) -> Box<Fault> {
        Cause::Memory.nowhere()
    }
}

impl From<GridError> for Box<Fault> {
    fn from(error: GridError) -> Box<Fault> {
        Cause::Shape(error).nowhere()
    }
}

/// `Vec::push` that does not abort when memory runs out.
#[inline]
pub(crate) fn push<T>(vec: &mut Vec<T>, item: T) -> Result<(), TooLarge> {
    dungeon_core::try_reserve(vec, 1)?;
    vec.push(item);
    Ok(())
}

pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn either(readings: &[(String, Format)]) -> String {
    let name =
        |(reading, format): &(String, Format)| format!("{reading} (`--format {}`)", format.name());
    readings.iter().map(name).collect::<Vec<String>>().join(", or ")
}
