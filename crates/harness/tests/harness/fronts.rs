use dungeon_core::{Grid, Solver, TooLarge};
use dungeon_harness::Family;
use dungeon_harness::construct::{doubling, ladder, lanes};
use dungeon_pareto::{MAX_ROW_STATES, Pareto};

use crate::grid;

/// The (low, sum) of every route to a cell, found without merging.
fn all_states(grid: &Grid, row: usize, col: usize) -> Vec<(i64, i64)> {
    let cell = i64::from(grid.cell(row, col));
    if (row, col) == (0, 0) {
        return vec![(cell, cell)];
    }
    let above = row.checked_sub(1).map(|row| all_states(grid, row, col));
    let left = col.checked_sub(1).map(|col| all_states(grid, row, col));
    above
        .into_iter()
        .chain(left)
        .flatten()
        .map(|(low, sum)| (low.min(sum + cell), sum + cell))
        .collect()
}

#[test]
fn fronts_are_strictly_ordered_and_equal_those_found_by_brute_force() {
    let mut grids = vec![
        ladder(6, 3),
        lanes(3, 3, 2),
        doubling(4),
        grid![[-3, -1, 2, -3, 1], [0, 0, -2, 0, 0]],
    ];
    for (family, seed) in
        Family::ALL.iter().flat_map(|family| (0..144).map(move |seed| (family, seed)))
    {
        grids.push(family.generate(1 + seed % 6, 1 + seed / 6 % 8, seed as u64).unwrap());
    }
    for grid in grids {
        let mut visited = 0;
        let check = |row, col, front: &[dungeon_pareto::State]| {
            let front: Vec<_> = front.iter().map(|state| (state.low, state.sum)).collect();
            assert!(front.is_sorted_by(|a, b| a.0 > b.0 && a.1 < b.1), "{grid}");
            let all = all_states(&grid, row, col);
            let mut undominated = all.clone();
            undominated.retain(|a| !all.iter().any(|b| b != a && b.0 >= a.0 && b.1 >= a.1));
            undominated.sort_by(|a, b| b.cmp(a));
            undominated.dedup();
            assert_eq!(front, undominated, "at ({row}, {col}) of {grid}");
            visited += 1;
        };
        Pareto.visit_fronts(&grid, check).unwrap();
        assert_eq!(visited, grid.cells().len());
    }
}

#[test]
fn pareto_declines_fronts_beyond_its_budget() {
    let declined = Pareto.min_health(&ladder(10_000, 5));
    assert!(matches!(declined, Err(TooLarge::Limit { limit: MAX_ROW_STATES, .. })), "{declined:?}");
}
