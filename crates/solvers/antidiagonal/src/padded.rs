//! Gives every tile whole strips and blocks.

use dungeon_core::{TooLarge, try_vec};

use crate::cells::{Cells, Layout};
use crate::unroll::by_lane;

/// The grid, padded to whole strips and blocks without being copied.
///
/// Rows under the grid are zeros, which keep a wall a wall. Left of the grid any cells will do, since
/// debts move only up and left. Where rows lie end to end, those are the cells of the row above.
/// Where they lie apart, a tile may overhang the grid by less than a block.
#[derive(Clone, Copy)]
pub(crate) struct Padded<'a> {
    pub(crate) cells: Cells<'a>,
    /// What [`padding`] gave.
    pub(crate) padding: &'a [i32],
}

/// A tile's width of zeros, and then as many of the grid's first cells, if its rows are joined.
#[inline(always)]
pub(crate) fn padding(cells: Cells<'_>, tile_cols: usize) -> Result<Vec<i32>, TooLarge> {
    let mut padding = try_vec(0, 2 * tile_cols)?;
    if let Layout::Joined(cells) = cells.layout {
        let len = tile_cols.min(cells.len());
        padding[tile_cols..][..len].copy_from_slice(&cells[..len]);
    }
    Ok(padding)
}

impl<'a> Padded<'a> {
    /// For each row from `top` on, the `len` cells that end just before column `end`.
    #[inline(always)]
    pub(crate) fn strip<const LANES: usize>(
        &self,
        top: usize,
        end: usize,
        len: usize,
    ) -> [&'a [i32]; LANES] {
        let Cells { rows, cols, layout } = self.cells;
        match layout {
            Layout::Joined(cells) if top + LANES <= rows && top * cols + end >= len => {
                let cells = &cells[top * cols + end - len..];
                by_lane!(|lane| &cells[lane * cols..][..len])
            }
            Layout::Apart(own) if top + LANES <= rows => {
                let own = &own[top..][..LANES];
                by_lane!(|lane| &own[lane][end - len..][..len])
            }
            _ => {
                let strip = self.strip_at_border::<LANES>(top, end, len);
                by_lane!(|lane| &strip[lane][..len])
            }
        }
    }

    /// The same for a strip that needs padding. Its rows may be longer than `len`.
    #[inline(always)]
    fn strip_at_border<const LANES: usize>(
        &self,
        top: usize,
        end: usize,
        len: usize,
    ) -> [&'a [i32]; LANES] {
        let mut strip = [self.padding; LANES];
        for (own, row) in strip.iter_mut().zip(top..self.cells.rows) {
            let end_in_all = row * self.cells.cols + end;
            *own = match self.cells.layout {
                Layout::Apart(rows) => &rows[row][end - len..],
                Layout::Joined(cells) if end_in_all >= len => &cells[end_in_all - len..],
                Layout::Joined(_) => &self.padding[self.padding.len() / 2 + end_in_all - len..],
            };
        }
        strip
    }
}
