//! What has been found in a text so far.

use crate::fault::Fault;
use crate::format::Format;

pub(crate) struct Input<'a> {
    pub(crate) text: &'a str,
    pub(crate) format: Format,
    /// The cells of all finds, one after another.
    pub(crate) cells: Vec<i32>,
    pub(crate) finds: Vec<Find<'a>>,
}

/// A literal or a table, sound or not.
#[derive(Default)]
pub(crate) struct Find<'a> {
    pub(crate) text: &'a str,
    pub(crate) rank: Rank,
    /// Where it starts in [`Input::cells`].
    pub(crate) start: usize,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// Whether a digit in its text is no cell, or its cells may be numbering.
    pub(crate) needs_note: bool,
    pub(crate) fault: Option<Fault>,
}

/// How surely a find is a grid. Only the best are answered, and only their faults are shown.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    /// One number, a setting, or code such as `[[0] * n for _ in rows]`.
    Lone,
    /// One row or one column.
    Thin,
    /// A bracket of rows, or a table with two rows of two.
    #[default]
    Real,
}

impl Find<'_> {
    pub(crate) fn cells<'a>(&self, all: &'a [i32]) -> &'a [i32] {
        &all[self.start..][..self.rows * self.cols]
    }
}
