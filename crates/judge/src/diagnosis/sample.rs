//! Sets of simple grids, chosen with a failure in view.

use dungeon_core::Grid;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::contestant::Pace;
use crate::gains::{PLACES, mostly_gains};
use crate::plan::shapes;
use crate::runner::Runner;

/// A small grid has sides and cells up to these, so no bound in a solution comes into play.
pub(super) const SMALL_SIDE: usize = 5;
pub(super) const SMALL_CELL: u32 = 30;

#[derive(Clone, Copy)]
pub(super) enum Shapes {
    /// Those whose rows and columns pass this test. A sample has only the small ones.
    Where(fn(usize, usize) -> bool),
    /// That of the failure.
    Own,
    /// All but that. A sample has the small ones, and those a row or a column away from it.
    Others,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mix {
    Any,
    /// None is beyond [`SMALL_CELL`].
    Modest,
    /// No gains. A route's lowest point is then its end, so the best way to a cell is plain.
    Losses,
    /// Every route meets the same cells in the same order, so no choice matters.
    Level,
    /// The failure's own, times this fraction, if that is within the limits.
    Times(i64, i64),
}

/// Whether `grid` is of this kind, whatever its size, where the failure is on `failed`.
pub(super) fn is_of((which, cells): (Shapes, Mix), grid: &Grid, failed: &Grid) -> bool {
    let (rows, cols) = (grid.rows(), grid.cols());
    let has_shape = match which {
        Shapes::Where(test) => test(rows, cols),
        Shapes::Own => (rows, cols) == (failed.rows(), failed.cols()),
        Shapes::Others => (rows, cols) != (failed.rows(), failed.cols()),
    };
    let is_level =
        |row: usize| (1..cols).all(|col| grid.cell(row, col - 1) == grid.cell(row - 1, col));
    let has_cells = match cells {
        Mix::Any => true,
        Mix::Modest => largest_cell(grid) <= SMALL_CELL,
        Mix::Losses => !has_gain(grid),
        Mix::Level => (1..rows).all(is_level),
        Mix::Times(..) => false,
    };
    has_shape && has_cells
}

/// Seeded grids of this kind, with small cells and within the limits. `failed` may be among them.
pub(super) fn sample(
    (which, cells): (Shapes, Mix),
    failed: &Grid,
    runner: &Runner<'_>,
) -> Vec<Grid> {
    let settings = runner.settings;
    let own @ (rows, cols) = (failed.rows(), failed.cols());
    if let Mix::Times(above, below) = cells {
        let times = |cell: i64| cell * above / below;
        let most = i64::from(settings.max_cell.min(i32::MAX as u32));
        let fits = times(largest_cell(failed).into()) <= most;
        let cell = |row: usize, col: usize| times(failed.cell(row, col).into()) as i32;
        return Vec::from_iter(fits.then(|| grid_of(own, cell)));
    }
    let near = [(rows - 1, cols), (rows, cols - 1), (rows + 1, cols), (rows, cols + 1)];
    let mut shapes: Vec<(usize, usize)> = match which {
        Shapes::Where(test) => {
            shapes(SMALL_SIDE).filter(|&(rows, cols)| test(rows, cols)).collect()
        }
        Shapes::Own => vec![own],
        Shapes::Others => shapes(SMALL_SIDE).chain(near).filter(|&shape| shape != own).collect(),
    };
    let longest = settings.max_side.max(rows).max(cols);
    shapes.retain(|&(rows, cols)| rows.min(cols) > 0 && rows.max(cols) <= longest);

    let fits = is_of((which, cells), failed, failed);
    let belongs = fits && shapes.contains(&own) && largest_cell(failed) <= SMALL_CELL;
    let mut grids = Vec::from_iter(belongs.then(|| failed.clone()));
    let most_rounds = if runner.pace() == Pace::RunPerGrid { 3 } else { 12 };
    let mut rng = ChaCha8Rng::seed_from_u64(settings.seed);
    for shape @ (rows, cols) in shapes {
        // Chance seldom gives equal rows.
        grids.push(grid_of(shape, |_, _| -1));
        for round in 0..(2000 / (rows * cols)).clamp(2, most_rounds) as u32 {
            // Every other grid has tiny cells, for their zeros and ties.
            let loss = settings.max_cell.min(if round % 2 == 0 { SMALL_CELL } else { 2 }) as i32;
            let gain = if cells == Mix::Losses || round % 3 == 0 { 0 } else { loss };
            let mut random = || rng.random_range(-loss..=gain);
            let steps: Vec<i32> = (1..rows + cols).map(|_| random()).collect();
            let level = cells == Mix::Level;
            grids.push(grid_of(shape, |row, col| if level { steps[row + col] } else { random() }));
            // Without these, a shortcut that trusts gains would seem right on all small cells.
            if matches!((which, cells), (Shapes::Own, Mix::Any | Mix::Modest)) {
                grids.extend(PLACES.map(|place| {
                    let mut grid = failed.clone();
                    mostly_gains(&mut grid, place, loss, loss as u32, rng.random());
                    grid
                }));
            }
        }
    }
    grids
}

pub(super) fn grid_of(
    (rows, cols): (usize, usize),
    mut cell: impl FnMut(usize, usize) -> i32,
) -> Grid {
    let cells = (0..rows * cols).map(|index| cell(index / cols, index % cols)).collect();
    Grid::new(rows, cols, cells).expect("a shape has cells")
}

pub(super) fn has_gain(grid: &Grid) -> bool {
    grid.cells().iter().any(|&cell| cell > 0)
}

pub(super) fn largest_cell(grid: &Grid) -> u32 {
    grid.cells().iter().map(|cell| cell.unsigned_abs()).max().unwrap_or(0)
}
