//! The grids of a run, with their certified answers. Making one takes longer than most visits to it.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use dungeon_core::Grid;
use dungeon_harness::{certificate, fastest};

use crate::rivals::fits_32_bits;
use crate::{Case, Shape};

/// Beyond this many cells, which is 1.6 GB, the stock is emptied. A full run stays under it.
const MOST_CELLS: usize = 400_000_000;

/// A grid, and what is known of it.
pub struct Solved {
    pub(crate) grid: Grid,
    pub(crate) health: u64,
    pub(crate) fits_32_bits: bool,
}

impl Solved {
    /// The case's grid of this seed.
    pub fn new(case: Case, seed: u64) -> Result<Solved> {
        let (family, (rows, cols)) = case.grid();
        let grid = family.generate(rows, cols, seed);
        let grid = grid.with_context(|| format!("cannot make a {rows}x{cols} grid"))?;
        let (name, health) = (fastest().name(), fastest().solver().min_health(&grid)?);
        ensure!(certificate::certifies(&grid, health), "{name} is wrong on {}", source(case, seed));
        Ok(Solved { fits_32_bits: fits_32_bits(&grid), grid, health })
    }
}

/// For each family and shape, the grids of the first seeds.
#[derive(Default)]
pub(crate) struct Stock(HashMap<(&'static str, Shape), Vec<Solved>>);

impl Stock {
    /// The case's grids of so many seeds.
    pub(crate) fn grids(&mut self, case: Case, seeds: u64) -> Result<&[Solved]> {
        let key = (case.family.name(), case.shape);
        let held: usize = self.0.values().flatten().map(|own| own.grid.cells().len()).sum();
        let wanted = case.cells().saturating_mul(seeds as usize);
        if !self.0.contains_key(&key) && held.saturating_add(wanted) > MOST_CELLS {
            self.0.clear();
        }
        let grids = self.0.entry(key).or_default();
        for seed in grids.len() as u64..seeds {
            grids.push(Solved::new(case, seed)?);
        }
        Ok(&grids[..seeds as usize])
    }
}

/// How to get a case's grid.
pub(crate) fn source(Case { family, shape: (rows, cols), .. }: Case, seed: u64) -> String {
    format!("the grid of `dungeon generate {} {rows}x{cols} --seed {seed}`", family.name())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan;

    #[test]
    fn a_full_run_makes_each_grid_once() {
        let mut cells: HashMap<(&str, Shape), usize> = HashMap::new();
        for crate::Order { case, seeds, .. } in plan::orders(2) {
            let most = cells.entry((case.family.name(), case.shape)).or_default();
            *most = (case.cells() * seeds as usize).max(*most);
        }
        let all: usize = cells.values().sum();
        assert!(all <= MOST_CELLS, "the plan has {all} cells; drop a large grid, or allow more");
    }
}
