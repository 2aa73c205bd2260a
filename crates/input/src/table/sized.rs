//! Judges' input files: `R C` before each grid, and perhaps a count before them all.
//!
//! A size is only ever compared with cells that were read, so it allocates nothing. The cells may
//! come as R lines of C, all on one line, or one to a line. Any other layout suggests that the
//! size is wrong, or is `C R`.

use super::{Piece, Run, Table};
use crate::fault::{Cause, Fault, Result, push};

/// A place among a table's cells.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    table: &'a Table<'a>,
    /// The runs that are not used up.
    runs: &'a [Run],
    /// The cells used of the first of those.
    used: usize,
    cell: usize,
}

impl Table<'_> {
    pub(super) fn sized(&self) -> Result<Vec<Piece>> {
        let mut cursor = Cursor { table: self, runs: &self.runs, used: 0, cell: 0 };
        let inline = self.is_one_line();
        let mut pieces = vec![cursor.grid(inline)?];
        while let (Some(run), Some(&Piece { rows, cols, .. })) =
            (cursor.runs.first(), pieces.last())
        {
            if inline || run.form.width != 2 || self.cells[cursor.cell] < 1 {
                return Err(cursor.fault(Cause::TooManyRows { rows, cols }));
            }
            push(&mut pieces, cursor.grid(false)?)?;
        }
        Ok(pieces)
    }

    pub(super) fn cases(&self) -> Result<Vec<Piece>> {
        let mut cursor = Cursor { table: self, runs: &self.runs, used: 0, cell: 0 };
        let count_line = cursor;
        let promised = cursor.size("the number of grids")?;
        if cursor.mid_line() && !self.is_one_line() {
            return Err(count_line.fault(Cause::BadSize("the number of grids alone on its line")));
        }
        let mut pieces: Vec<Piece> = Vec::new();
        while pieces.len() < promised {
            if cursor.runs.is_empty() {
                return Err(count_line.fault(Cause::WrongCount { promised, found: pieces.len() }));
            }
            push(&mut pieces, cursor.grid(true)?)?;
        }
        if cursor.runs.is_empty() {
            Ok(pieces)
        } else {
            Err(cursor.fault(Cause::BeyondCount(promised)))
        }
    }

    fn is_one_line(&self) -> bool {
        self.runs[0].form.width == self.cells.len()
    }
}

impl Cursor<'_> {
    /// Reads a size and its cells. With `inline`, they may share a line.
    fn grid(&mut self, inline: bool) -> Result<Piece> {
        let size_line = *self;
        let rows = self.size("the number of rows")?;
        let is_split = !self.mid_line();
        if self.runs.is_empty() {
            return Err(size_line.fault(Cause::BadSize("the number of rows and then of columns")));
        }
        let cols = self.size("the number of columns")?;
        let (start, len) = (self.cell, rows.saturating_mul(cols));
        let too_few = |cells: usize| {
            size_line.fault(Cause::TooFewRows { promised: rows, cols, found: cells / cols })
        };
        let first = self.runs.first().ok_or_else(|| too_few(0))?;
        let width = first.form.width;

        if self.mid_line() {
            let left = width - self.used % width;
            if !inline {
                return Err(size_line
                    .fault(Cause::BadSize("a line with the numbers of rows and columns, each")));
            } else if left < len {
                return Err(too_few(left));
            }
            self.skip(len);
        } else {
            // A size over two lines is believed only if whole rows follow, or any column would fit.
            let fits =
                if is_split { width == cols && cols > 1 } else { [cols, len, 1].contains(&width) };
            while self.cell - start < len {
                let done = self.cell - start;
                let run = self.runs.first().ok_or_else(|| too_few(done))?;
                let (row, found) = (done / width + 1, run.form.width);
                if !fits || found != width {
                    return Err(self.fault(Cause::WrongWidth { rows, cols, row, found }));
                }
                // A size line that looks like the rows under it must be written like them too.
                let like = if done == 0 && size_line.runs[0].form.width == width {
                    &size_line.runs[0]
                } else {
                    first
                };
                if self.used == 0 {
                    self.table.continues(like, run, row)?;
                }
                self.skip((run.rows * width - self.used).min(len - done));
            }
        }
        Ok(Piece { start, rows, cols, indexed: false })
    }

    fn size(&mut self, what: &'static str) -> Result<usize> {
        let size = usize::try_from(self.table.cells[self.cell]).ok().filter(|&size| size > 0);
        let size = size.ok_or_else(|| self.fault(Cause::BadSize(what)))?;
        self.skip(1);
        Ok(size)
    }

    fn mid_line(&self) -> bool {
        self.runs.first().is_some_and(|run| !self.used.is_multiple_of(run.form.width))
    }

    /// Passes cells of the first run.
    fn skip(&mut self, cells: usize) {
        (self.used, self.cell) = (self.used + cells, self.cell + cells);
        if self.used == self.runs[0].rows * self.runs[0].form.width {
            (self.runs, self.used) = (&self.runs[1..], 0);
        }
    }

    /// A fault in the current line.
    fn fault(&self, cause: Cause) -> Box<Fault> {
        cause.at(self.table.row_span(&self.runs[0], self.used / self.runs[0].form.width))
    }
}
