//! Reads grids as people write them, and refuses what it would have to guess.
//!
//! One tokenizer feeds two sets of rules. In a bracketed *literal*, the innermost brackets are
//! rows. Otherwise the text is a *table*, and lines are rows. Text before and after a grid is
//! ignored; inside it, no cell is skipped. The manual of the `dungeon` command lists the rules.
//!
//! ```
//! use dungeon_input::{Format, parse};
//!
//! let grids = parse(b"Input: dungeon = [[-2,-3],[5,1]]", Format::Auto)?;
//! assert_eq!(grids, parse(b"A;B\n-2;-3\n5;1\n", Format::Auto)?);
//!
//! let error = parse(b"1,-2\n3,-1O\n", Format::Auto).unwrap_err();
//! assert_eq!(error.to_string(), "line 2, column 3: `-1O` is not a number");
//! # Ok::<(), dungeon_input::Error>(())
//! ```

mod error;
mod fault;
mod format;
mod literal;
mod number;
mod plain;
mod table;
mod text;
mod token;

use std::io::Read;

use dungeon_core::Grid;

pub use crate::error::Error;
use crate::fault::Result;
pub use crate::format::Format;
use crate::literal::Found;

/// The most bytes that one input may have.
pub const MAX_BYTES: u64 = 2 << 30;

/// The most brackets that may be open at once.
const MAX_DEPTH: usize = 32;

/// Reads every grid from `source`, which has `len` bytes if that is known.
///
/// It stops early on binary data and beyond [`MAX_BYTES`].
pub fn read(source: impl Read, len: Option<u64>, format: Format) -> Result<Vec<Grid>, Error> {
    parse(&text::load(source, len)?, format)
}

/// Reads every grid in `bytes`. There is at least one.
pub fn parse(bytes: &[u8], format: Format) -> Result<Vec<Grid>, Error> {
    let text = text::decode(bytes)?;
    grids(&text, format).map_err(|fault| Error::at(*fault, &text))
}

fn grids(text: &[u8], format: Format) -> Result<Vec<Grid>> {
    let lists = match literal::find(text)? {
        Found::Grids(grids) => return Ok(grids),
        Found::Lists(lists) if lists.stand_alone => return lists.read(text, format),
        Found::Lists(lists) => Some(lists),
        Found::Nothing => None,
    };
    // A list in a line of prose is the grid only if no line is a row.
    let table = table::Table::scan(text)?;
    match lists {
        Some(lists) if table.is_empty() => lists.read(text, format),
        _ => table.read(format),
    }
}
