//! Makes a failing grid smaller and plainer while it still fails.

use std::iter;
use std::ops::Range;

use dungeon_core::Grid;

/// Simpler grids to try, the boldest first. They are made only as they are taken.
pub type Candidates<'a> = &'a mut dyn Iterator<Item = Grid>;

/// Rows, columns or cells are cut into at most this many pieces, which bounds a pass.
const MAX_PIECES: usize = 256;

/// Up to this many cells, the moves whose number grows faster than the grid are tried too.
const FEW_CELLS: usize = 64;

/// Shrinks `grid`: deletes and merges rows and columns, and moves cells toward zero.
///
/// `first_failing` returns the position of the first candidate that still fails. It is handed them
/// all, so that it can test them in batches, and it may return `None` unasked to give up. No side
/// grows, and no merge makes a cell beyond ±`max_cell`.
pub fn shrink(
    mut grid: Grid,
    max_cell: u32,
    mut first_failing: impl FnMut(Candidates<'_>) -> Option<usize>,
) -> Grid {
    let mut pass = |grid: &mut Grid, moves_for: fn(&Grid) -> Vec<Move>| {
        // After a success the pass goes on from the same place, so it stays linear.
        let (mut from, mut changed) = (0, false);
        loop {
            let moves = moves_for(grid);
            let mut offered: Vec<usize> = Vec::new();
            let mut candidates = (from..moves.len()).filter_map(|index| {
                moves[index].apply(grid, max_cell).inspect(|_| offered.push(index))
            });
            let Some(position) = first_failing(&mut candidates) else { return changed };
            from = offered[position];
            *grid = moves[from].apply(grid, max_cell).expect("this move was offered");
            changed = true;
        }
    };
    while pass(&mut grid, deletions)
        || pass(&mut grid, merges)
        || pass(&mut grid, reductions)
        || pass(&mut grid, joint_reductions)
    {}
    grid
}

enum Move {
    /// The same move, on columns instead of rows.
    Transposed(Box<Move>),
    Delete(Range<usize>),
    /// Adds the next row to this one.
    Add(usize),
    /// Joins this row and the next as a route would that steps down at `col`.
    Splice {
        row: usize,
        col: usize,
    },
    /// Multiplies these cells by a number of sixteenths.
    Scale {
        cells: Range<usize>,
        sixteenths: i64,
    },
    /// Moves one or two cells toward zero.
    Nudge {
        cells: [usize; 2],
        by: u32,
    },
}

fn deletions(grid: &Grid) -> Vec<Move> {
    let mut moves: Vec<(usize, Move)> = Vec::new();
    moves.extend(pieces(grid.rows()).map(|rows| (rows.len() * grid.cols(), Move::Delete(rows))));
    moves.extend(
        pieces(grid.cols()).map(|cols| (cols.len() * grid.rows(), Move::Delete(cols).transposed())),
    );
    moves.sort_by_key(|(cells, _)| usize::MAX - cells);
    moves.into_iter().map(|(_, deletion)| deletion).collect()
}

fn merges(grid: &Grid) -> Vec<Move> {
    let few = grid.cells().len() <= FEW_CELLS;
    let of_rows = |rows: usize, cols: usize| {
        (0..(rows - 1).min(MAX_PIECES)).flat_map(move |row| {
            let splices = (0..if few { cols } else { 0 }).map(move |col| Move::Splice { row, col });
            iter::once(Move::Add(row)).chain(splices)
        })
    };
    of_rows(grid.rows(), grid.cols())
        .chain(of_rows(grid.cols(), grid.rows()).map(Move::transposed))
        .collect()
}

fn reductions(grid: &Grid) -> Vec<Move> {
    let len = grid.cells().len();
    let mut moves: Vec<Move> =
        [0, 1, 4, 8, 12, 15].map(|sixteenths| Move::Scale { cells: 0..len, sixteenths }).into();
    moves.extend(pieces(len).map(|cells| Move::Scale { cells, sixteenths: 0 }));
    if len <= FEW_CELLS {
        moves.extend((0..len).flat_map(|cell| nudges(grid, [cell, cell])));
    }
    moves
}

/// A loss and the gain that repays it can often shrink only together.
fn joint_reductions(grid: &Grid) -> Vec<Move> {
    let len = if grid.cells().len() <= FEW_CELLS { grid.cells().len() } else { 0 };
    let pairs = (0..len).flat_map(|second| (0..second).map(move |first| [first, second]));
    pairs.flat_map(|cells| nudges(grid, cells)).collect()
}

fn nudges(grid: &Grid, cells: [usize; 2]) -> impl Iterator<Item = Move> + use<> {
    let room = grid.cells()[cells[0]].unsigned_abs().min(grid.cells()[cells[1]].unsigned_abs());
    let steps = iter::successors(Some(room), |by| Some(by / 2)).take_while(|&by| by > 0);
    steps.map(move |by| Move::Nudge { cells, by })
}

/// The halves of `0..len`, then its quarters, and so on, each time from the end.
fn pieces(len: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        iter::successors((len > 1).then_some(len / 2), |&size| (size > 1).then_some(size / 2));
    sizes.take_while(move |size| len / size <= MAX_PIECES).flat_map(move |size| {
        (1..=len).rev().step_by(size).map(move |end| end.saturating_sub(size)..end)
    })
}

impl Move {
    fn transposed(self) -> Move {
        Move::Transposed(Box::new(self))
    }

    /// The grid after this move, unless that is the same grid or breaks `max_cell`.
    fn apply(&self, grid: &Grid, max_cell: u32) -> Option<Grid> {
        let cols = grid.cols();
        let add = |a: i32, b: i32| a.checked_add(b).filter(|sum| sum.unsigned_abs() <= max_cell);
        let mut cells = grid.cells().to_vec();
        match *self {
            Move::Transposed(ref on_rows) => {
                return Some(on_rows.apply(&grid.transposed(), max_cell)?.transposed());
            }
            Move::Delete(ref rows) => drop(cells.drain(rows.start * cols..rows.end * cols)),
            Move::Add(row) => {
                for index in row * cols..(row + 1) * cols {
                    cells[index] = add(cells[index], cells[index + cols])?;
                }
                cells.drain((row + 1) * cols..(row + 2) * cols);
            }
            Move::Splice { row, col } => {
                let index = row * cols + col;
                cells[index] = add(cells[index], cells[index + cols])?;
                cells.drain(index + 1..=index + cols);
            }
            Move::Scale { cells: ref range, sixteenths } => {
                for cell in &mut cells[range.clone()] {
                    *cell = (i64::from(*cell) * sixteenths / 16) as i32;
                }
            }
            Move::Nudge { cells: indexes, by } => {
                for index in indexes {
                    let cell = i64::from(grid.cells()[index]);
                    cells[index] = (cell - cell.signum() * i64::from(by)) as i32;
                }
            }
        }
        (cells != grid.cells()).then(|| Grid::new(cells.len() / cols, cols, cells).ok())?
    }
}
