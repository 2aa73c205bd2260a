//! How many random grids `CornerFirst` settles without a full pass. It counts and does not time, so
//! it gives the same result everywhere.

use anyhow::Result;
use dungeon_antidiagonal::CornerFirst;
use dungeon_core::Grid;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::files;

/// The sides of the squares.
pub const SIDES: [usize; 3] = [200, 1000, 2000];
/// The seeds for each side and largest cell.
pub const GRIDS: u64 = 40;
const LARGEST_CELLS: [i32; 15] =
    [100, 200, 300, 330, 340, 350, 360, 380, 400, 450, 500, 550, 600, 700, 800];

/// The count for squares of random cells from −1000 up to `largest_cell`.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settled {
    /// The grid's rows and columns.
    pub side: usize,
    /// It is 200 for `steep` grids, and 400 for `harsh` ones.
    pub largest_cell: i32,
    /// How many of the [`GRIDS`] were settled.
    pub settled: usize,
}

/// The counts for one side.
pub fn count(side: usize) -> [Settled; LARGEST_CELLS.len()] {
    LARGEST_CELLS.map(|largest_cell| {
        let is_settled = |&seed: &u64| {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let cells = (0..side * side).map(|_| rng.random_range(-1000..=largest_cell));
            let grid = Grid::new(side, side, cells.collect()).expect("it is a square");
            CornerFirst::default().settle(&grid).is_some()
        };
        let settled = (0..GRIDS).into_par_iter().filter(is_settled).count();
        Settled { side, largest_cell, settled }
    })
}

/// Counts for every side, and writes the records to `reports/data`.
pub fn save() -> Result<()> {
    files::write_csv(&files::data("settled.csv"), SIDES.map(count).as_flattened())
}

/// The records in `reports/data`.
pub fn load() -> Result<Vec<Settled>> {
    files::read_csv(&files::data("settled.csv"))
}
