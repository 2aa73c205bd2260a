//! Grids whose rows are lines.
//!
//! One pass gathers the cells of every line that is a row. Each [`Format`] is then a way to cut
//! those cells into grids, and `Auto` takes the one way that fits.

mod gap;
mod header;
mod line;
mod readings;
mod sized;

use std::ops::Range;

use dungeon_core::{Grid, try_reserve};

use self::gap::Gap;
use self::line::{Form, Line, Lines};
use crate::Format;
use crate::fault::{Cause, Result, push};
use crate::token::{Kind, Lexer, Separator, Token};

pub(crate) struct Table<'a> {
    text: &'a [u8],
    cells: Vec<i32>,
    runs: Vec<Run>,
    dotted: (usize, Option<Token>),
}

/// Adjacent rows of the same form.
struct Run {
    span: Range<usize>,
    rows: usize,
    form: Form,
    before: Gap,
}

/// A grid among the table's cells.
#[derive(Clone, Copy)]
struct Piece {
    start: usize,
    rows: usize,
    cols: usize,
    /// Each row has its number in front, which `cols` does not count.
    indexed: bool,
}

impl<'a> Table<'a> {
    pub(crate) fn scan(text: &'a [u8]) -> Result<Table<'a>> {
        let mut lines = Lines::new(text, 0);
        let mut runs: Vec<Run> = Vec::new();
        while lines.lexer.pos < text.len() {
            let start = lines.lexer.pos;
            let Line::Row(form) = lines.next()? else { continue };
            let end = lines.lexer.pos;
            match runs.last_mut() {
                Some(run) if run.span.end == start && run.form == form => {
                    (run.span.end, run.rows) = (end, run.rows + 1)
                }
                _ => push(
                    &mut runs,
                    Run { span: start..end, rows: 1, form, before: Gap::default() },
                )?,
            }
        }
        Ok(Table { text, cells: lines.cells, runs, dotted: lines.dotted })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub(crate) fn read(mut self, format: Format) -> Result<Vec<Grid>> {
        self.check_gaps(matches!(format, Format::Header | Format::Indexed))?;
        if let (count, Some(first)) = self.dotted
            && (count < self.cells.len() || self.runs[0].form.separator == Separator::Semicolon)
        {
            return Err(Cause::Grouped.at(first.span()));
        }
        let Run { before, form, .. } = &self.runs[0];
        if before.labels > Some(form.width)
            && let Some(last) = self.empty_last_cell(self.runs[0].span.start)
        {
            return Err(Cause::EmptyCell.at(last.span()));
        }
        if format != Format::Blocks {
            self.drop_answers();
        }
        let pieces = self.pieces(format)?;
        cut(self.cells, &pieces)
    }

    fn check_gaps(&mut self, header: bool) -> Result<()> {
        let (mut start, mut above): (usize, Option<Form>) = (0, None);
        for run in &mut self.runs {
            let header = header && above.is_none();
            run.before =
                gap::between(&self.text[..run.span.start], start, above, Some(run.form), header)?;
            (start, above) = (run.span.end, Some(run.form));
        }
        let after = gap::between(self.text, start, above, None, false)?;
        match after.text {
            _ if above.is_some() => Ok(()),
            Some(fault) if !matches!(fault.cause, Cause::NotANumber) => Err(fault),
            _ => Err(Cause::NoGrid.nowhere()),
        }
    }

    /// In `Output:` and a column of answers under a wider grid, the numbers are text.
    fn drop_answers(&mut self) {
        let wide = self.runs.iter().rposition(|run| run.form.width > 1).map_or(0, |last| last + 1);
        let (grid, rest) = self.runs.split_at(wide);
        if grid.iter().map(|run| run.rows).sum::<usize>() > 1
            && let Some(labelled) = rest.iter().position(|run| run.before.text.is_some())
            && rest[labelled + 1..].iter().all(|run| run.before.text.is_none())
        {
            let answers: usize = self.runs.drain(wide + labelled..).map(|run| run.rows).sum();
            self.cells.truncate(self.cells.len() - answers);
        }
    }

    /// The separator that ends the row at `start`, unless it is a table's border.
    fn empty_last_cell(&self, start: usize) -> Option<Token> {
        let last = Lexer::new(self.text, start).rest_of_line().last()?;
        matches!(last.kind, Kind::Separator(own) if own != Separator::Bar).then_some(last)
    }

    /// The bytes of one of a run's rows.
    fn row_span(&self, run: &Run, row: usize) -> Range<usize> {
        let mut lexer = Lexer::new(self.text, run.span.start);
        for _ in 0..row {
            lexer.skip_line();
            lexer.next();
        }
        let start = lexer.pos;
        lexer.skip_line();
        start..lexer.pos
    }
}

fn cut(mut cells: Vec<i32>, pieces: &[Piece]) -> Result<Vec<Grid>> {
    let mut grids: Vec<Grid> = Vec::new();
    try_reserve(&mut grids, pieces.len())?;
    for &Piece { start, rows, cols, indexed } in pieces {
        let stride = cols + usize::from(indexed);
        let mut own: Vec<i32> = Vec::new();
        if pieces.len() == 1 && !indexed {
            cells.drain(..start);
            own = std::mem::take(&mut cells);
        } else {
            try_reserve(&mut own, rows * cols)?;
            cells[start..]
                .chunks(stride)
                .take(rows)
                .for_each(|row| own.extend(&row[stride - cols..]));
        }
        grids.push(Grid::new(rows, cols, own)?);
    }
    Ok(grids)
}
