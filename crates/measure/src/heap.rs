//! Each solver's peak heap.

use anyhow::{Result, ensure};
use dungeon_harness::{Family, certificate, solvers};
use serde::{Deserialize, Serialize};

use crate::{files, pool};

/// The most heap that a solver held on a square grid, beyond the grid itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Heap {
    /// The solver's name.
    pub solver: String,
    /// The grid's family.
    pub family: String,
    /// The grid's rows and columns.
    pub side: usize,
    /// Empty if the solver declined.
    pub bytes: Option<usize>,
}

/// Solves grids of each size. `peak` gives the most heap that some work holds.
pub fn measure(peak: fn(&mut dyn FnMut()) -> usize) -> Result<Vec<Heap>> {
    let one_thread = pool(1)?;
    let mut records: Vec<Heap> = Vec::new();
    for entry in solvers() {
        let typical = [4, 8, 12, 20, 64, 200, 1000, 4000].map(|side| (Family::Steep, side));
        let sides_of = |family: Family| [12, 25, 50, 100, 200].map(|side| (family, side));
        let hard = entry.hard_family.into_iter().flat_map(sides_of);
        for (family, side) in typical.into_iter().chain(hard) {
            let (grid, mut answer) = (family.generate(side, side, 0)?, None);
            let bytes =
                one_thread.install(|| peak(&mut || answer = entry.solver().min_health(&grid).ok()));
            let is_right = answer.is_none_or(|health| certificate::certifies(&grid, health));
            ensure!(is_right, "{} is wrong; `cargo test` shows a grid", entry.name());
            let (solver, family) = (entry.name().to_owned(), family.name().to_owned());
            records.push(Heap { solver, family, side, bytes: answer.map(|_| bytes) });
        }
    }
    Ok(records)
}

/// Writes the records to `reports/data`.
pub fn save(records: &[Heap]) -> Result<()> {
    files::write_csv(&files::data("heap.csv"), records)
}

/// The records in `reports/data`.
pub fn load() -> Result<Vec<Heap>> {
    files::read_csv(&files::data("heap.csv"))
}
