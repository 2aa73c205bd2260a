//! Numbers that label columns or rows, as pandas and R write them.

use super::{Piece, Run, Table};
use crate::fault::Result;
use crate::token::{Separator, line_start};

/// Whether the first column holds row numbers.
#[derive(PartialEq, Eq)]
pub(super) enum Index {
    None,
    Possible,
    Certain,
}

impl Table<'_> {
    /// The grid under the header, which is the text over the rows, or else the first row.
    pub(super) fn under_header(&self) -> Result<Piece> {
        let is_first_row = self.runs[0].before.text.is_none() || self.first_row_counts(true);
        self.rows(&self.runs, usize::from(is_first_row), 0)
    }

    /// Whether the first row numbers the columns, with no labels over it. Cells often count up
    /// from 1, so that takes `known_header` or a rule under them.
    pub(super) fn first_row_counts(&self, known_header: bool) -> bool {
        let Run { form, before, rows, .. } = &self.runs[0];
        let over_rule = *rows == 1 && self.runs.get(1).is_some_and(|next| next.before.rule);
        let telling = form.width > 2 || (form.width == 2 && form.separator != Separator::Space);
        let has_corner = before.labels == Some(form.width - 1) && self.header_is_indented(false);
        before.labels != Some(form.width)
            && !has_corner
            && (known_header || (telling && (self.cells[0] == 0 || over_rule)))
            && counts_up(&self.cells[..form.width], 1)
    }

    /// A first column that counts up is an index for certain if the header has no label for it.
    pub(super) fn index(&self) -> Index {
        let Ok(Piece { start, rows, cols: cols @ 2.., .. }) = self.under_header() else {
            return Index::None;
        };
        let labels = match start {
            0 => self.runs[0].before.labels,
            _ => self.first_row_counts(true).then_some(start),
        };
        let has_corner = labels == Some(cols - 1) && self.header_is_indented(start > 0);
        match counts_up(&self.cells[start..], cols) {
            true if has_corner => Index::Certain,
            true if labels == Some(cols) && start == 0 && rows > 2 => Index::Possible,
            false if has_corner => Index::Possible,
            _ => Index::None,
        }
    }

    /// Tells a header with an empty corner from a title that has one word fewer than a row.
    fn header_is_indented(&self, header_is_row: bool) -> bool {
        let Run { span, form, .. } = &self.runs[0];
        let above = line_start(self.text, self.text[..span.start].trim_ascii_end().len());
        let header = &self.text[if header_is_row { span.start } else { above }..];
        form.separator == Separator::Bar
            || header[0] == form.separator.byte()
            || header.starts_with(b"\"\"")
    }
}

/// Whether every `step`th cell counts up from 0 or from 1.
fn counts_up(cells: &[i32], step: usize) -> bool {
    matches!(cells[0], 0 | 1)
        && cells.iter().step_by(step).zip(cells[0]..).all(|(&cell, count)| cell == count)
}
