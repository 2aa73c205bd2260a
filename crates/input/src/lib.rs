//! Reads grids as they are written, or refuses them. The manual of the `dungeon` command gives the
//! rules. When a text defeats them, refuse more; never recognise more.
//!
//! A *literal* is a grid in brackets, and a *table* one whose rows are lines. A *label* is the name
//! before a row, and a *mark* starts a comment or a bullet. A *loss* is a number below −1, which sizes,
//! answers and places seldom have.
//!
//! 1. `text` decodes the bytes, and `symbols` puts ASCII in place of its look-alikes.
//! 2. `literal` finds the literals, and `table` the tables in the other lines. Both read each row
//!    with `row`, into one list of cells.
//! 3. `choose` keeps the finds that are grids, and `note` tells of them if anything was left out.

mod cell;
mod choose;
mod error;
mod fault;
mod find;
mod format;
mod literal;
mod note;
mod plain;
mod row;
mod symbols;
mod table;
mod text;

use std::io::Read;

use dungeon_core::Grid;

pub use crate::error::{Error, printable};
use crate::fault::Fault;
use crate::find::{Input, Rank};
pub use crate::format::Format;

/// What an input holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Every grid, in order. There is at least one.
    pub grids: Vec<Grid>,
    /// What to tell the user, unless the input is clean. It is one line, with no text from the input.
    pub note: Option<String>,
}

impl Reading {
    /// Reads `source`, which is UTF-8, or UTF-16 with a byte-order mark, and has `len` bytes if that
    /// is known, or else 0. It stops early on binary data and beyond 2 GiB. Errors give its `name`.
    pub fn read(name: &str, source: impl Read, len: u64, format: Format) -> Result<Self, Error> {
        let bytes = text::load(source, len).map_err(|fault| Error::new(fault, name, "", ""))?;
        let written = text::decode(&bytes).map_err(|fault| Error::new(fault, name, "", ""))?;
        let text = symbols::simplified(&written);
        let input = Input { text: &text, format, cells: Vec::new(), finds: Vec::new() };
        Reading::of(input, &written).map_err(|fault| Error::new(fault, name, &written, &text))
    }

    fn of(mut input: Input, written: &str) -> fault::Result<Reading> {
        literal::search(&mut input)?;
        let has_literal = input.finds.iter().any(|find| find.rank == Rank::Real);
        table::search(&mut input, has_literal)?;
        choose::choose(&mut input, written, has_literal)?;
        let mut grids = Vec::new();
        for find in &input.finds {
            let (mut cells, len) = (Vec::new(), find.rows * find.cols);
            // The only grid takes the list of cells, so that a large one is not copied.
            if input.finds.len() == 1 {
                cells = std::mem::take(&mut input.cells);
                cells.drain(..find.start);
                cells.truncate(len);
            } else {
                fault::reserve(&mut cells, len)?;
                cells.extend_from_slice(find.cells(&input.cells));
            }
            let grid = Grid::new(find.rows, find.cols, cells);
            fault::push(&mut grids, grid.map_err(|why| Fault::at(find.text, why.to_string()))?)?;
        }
        Ok(Reading { grids, note: note::note(input.text, &input.finds) })
    }
}
