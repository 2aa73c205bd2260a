//! The ways to read a table, and the choice between them.

use super::header::Index;
use super::{Piece, Run, Table};
use crate::Format;
use crate::fault::{Cause, Result, count, push};
use crate::token::Separator;

impl Table<'_> {
    pub(super) fn pieces(&self, format: Format) -> Result<Vec<Piece>> {
        match format {
            Format::Auto => self.only_reading(),
            Format::Rows => Ok(vec![self.rows(&self.runs, 0, 0)?]),
            Format::Header => Ok(vec![self.under_header()?]),
            Format::Indexed => {
                let piece = self.under_header()?;
                Ok(vec![Piece { cols: piece.cols - 1, indexed: true, ..piece }])
            }
            Format::Blocks => self.blocks(),
            Format::Sized => self.sized(),
            Format::Cases => self.cases(),
        }
    }

    fn only_reading(&self) -> Result<Vec<Piece>> {
        let mut fits: Vec<(Format, Vec<Piece>)> = Vec::new();
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Auto) {
            match self.pieces(format) {
                Ok(pieces) if self.is_plausible(format, &pieces) => fits.push((format, pieces)),
                Err(fault) if matches!(fault.cause, Cause::Memory) => return Err(fault),
                _ => {}
            }
        }
        // Blank lines between sized grids are no reason to doubt their sizes.
        if fits.iter().any(|(format, _)| matches!(format, Format::Sized | Format::Cases)) {
            fits.retain(|(format, _)| *format != Format::Blocks);
        }
        match fits.len() {
            0 => self.pieces(self.intended()).and_then(|_| Err(Cause::NoGrid.nowhere())),
            1 => Ok(fits.remove(0).1),
            _ => {
                let readings =
                    fits.iter().map(|(format, pieces)| (describe(*format, pieces), *format));
                Err(Cause::Ambiguous(readings.collect()).at(self.row_span(&self.runs[0], 0)))
            }
        }
    }

    /// Whether anything in the table suggests a reading that fits.
    fn is_plausible(&self, format: Format, pieces: &[Piece]) -> bool {
        let one_grid_fits = || self.rows(&self.runs, 0, 0).is_ok();
        match format {
            Format::Rows => self.index() != Index::Certain,
            Format::Header => {
                pieces[0].start > 0 && self.first_row_counts(false) && one_grid_fits()
            }
            Format::Indexed => match self.index() {
                Index::Certain => true,
                Index::Possible => one_grid_fits(),
                Index::None => false,
            },
            Format::Blocks => {
                // Single rows between blank lines are double spacing.
                let tall = pieces.iter().filter(|piece| piece.rows > 1).count();
                pieces.len() > 1
                    && if one_grid_fits() {
                        tall > 0 || self.runs[1..].iter().any(|run| run.before.empty_cells)
                    } else {
                        tall == pieces.len()
                    }
            }
            _ => self.runs[0].form.separator != Separator::Bar,
        }
    }

    /// The reading whose fault to report when none fits.
    fn intended(&self) -> Format {
        let widths =
            self.runs.iter().flat_map(|run| std::iter::repeat_n(run.form.width, run.rows.min(2)));
        let positive = |count: usize| self.cells[..count].iter().all(|&cell| cell > 0);
        match widths.take(2).collect::<Vec<usize>>()[..] {
            [1, 2] if positive(3) => Format::Cases,
            [2, next]
                if next != 2
                    && self.runs[0].form.indent == 0
                    && positive(2)
                    && (next > 2 || self.cells[1] == 1) =>
            {
                Format::Sized
            }
            _ => Format::Rows,
        }
    }

    /// One grid from `runs`, less its first `skip` rows, whose cells begin at `start`.
    pub(super) fn rows(&self, runs: &[Run], skip: usize, start: usize) -> Result<Piece> {
        let start = start + skip * runs[0].form.width;
        let (runs, skip) = if runs[0].rows == skip { (&runs[1..], 0) } else { (runs, skip) };
        let first = runs.first().ok_or_else(|| Cause::NoGrid.nowhere())?;
        let mut rows = first.rows - skip;
        for run in &runs[1..] {
            self.continues(first, run, rows + 1)?;
            rows += run.rows;
        }
        Ok(Piece { start, rows, cols: first.form.width, indexed: false })
    }

    /// Checks that `run` goes on with the grid that `first` began, from row number `row`.
    pub(super) fn continues(&self, first: &Run, run: &Run, row: usize) -> Result<()> {
        let (expected, found) = (first.form, run.form);
        if let Some(fault) = &run.before.text {
            return Err(fault.clone());
        } else if expected == found {
            return Ok(());
        }
        let span = self.row_span(run, 0);
        let shorter =
            if found.width < expected.width { span.clone() } else { self.row_span(first, 0) };
        let empty_last = self.empty_last_cell(shorter.start);
        Err(if found.indent != expected.indent && found.separator == expected.separator {
            Cause::EmptyCell.at(if found.indent > expected.indent {
                span
            } else {
                self.row_span(first, 0)
            })
        } else if found.width != expected.width {
            let fault =
                Cause::Ragged { row, found: found.width, expected: expected.width }.at(span);
            match empty_last {
                Some(_) => fault.with_help("the shorter row ends in an empty cell"),
                None if run.before.blank => {
                    fault.with_help("if a blank line starts another grid, use `--format blocks`")
                }
                None => fault,
            }
        } else if found.separator != expected.separator {
            Cause::MixedSeparators(expected.separator.name(), found.separator.name()).at(span)
        } else {
            Cause::PartlyCommented.at(span)
        })
    }

    fn blocks(&self) -> Result<Vec<Piece>> {
        let mut pieces: Vec<Piece> = Vec::new();
        let mut start = 0;
        for block in self.runs.chunk_by(|_, next| !next.before.blank) {
            let piece = self.rows(block, 0, start)?;
            start += piece.rows * piece.cols;
            push(&mut pieces, piece)?;
        }
        Ok(pieces)
    }
}

fn describe(format: Format, pieces: &[Piece]) -> String {
    let grids = match pieces {
        [Piece { rows, cols, .. }] => format!("a {rows}x{cols} grid"),
        _ => count(pieces.len(), "grid"),
    };
    match format {
        Format::Header => format!("column numbers and {grids}"),
        Format::Indexed => format!("row numbers and {grids}"),
        Format::Blocks => format!("{grids} with blank lines between them"),
        Format::Sized if pieces.len() == 1 => format!("a size and {grids}"),
        Format::Sized => format!("{grids}, each after its size"),
        Format::Cases => format!("a count, then {grids} with a size"),
        _ => grids,
    }
}
