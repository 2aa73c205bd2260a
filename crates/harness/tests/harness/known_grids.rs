use dungeon_core::Grid;
use dungeon_harness::construct::{doubling, ladder, lanes};
use dungeon_harness::{certificate, solvers};
use dungeon_table::Table;

use crate::{agreed, agreed_quickly, grid};

#[test]
fn the_published_examples_have_their_answers_and_routes() {
    let grid = grid![[-2, -3, 3], [-5, -10, 1], [10, 30, -5]];
    for entry in solvers() {
        assert_eq!(entry.solver().min_health(&grid), Ok(7), "{}", entry.name());
    }
    assert_eq!(Table.needs(&grid).unwrap().route().unwrap().to_string(), "RRDD");

    let grid =
        grid![[-2, -3, 3, -5, 1], [-5, -10, 1, -2, -3], [10, 30, -5, 4, -1], [1, -7, 2, -3, 2]];
    assert_eq!(agreed(&grid), 6);
    let needs = Table.needs(&grid).unwrap();
    assert_eq!(
        [(3, 4), (3, 3), (2, 3), (1, 1)].map(|(row, col)| needs.at(row, col)),
        [1, 4, 1, 11]
    );
    assert_eq!(certificate::replay(&grid, &needs.route().unwrap()), Some(6));
}

#[test]
fn the_grids_that_defeat_forward_rules_have_their_known_answers() {
    for (grid, answer) in [
        (grid![[0, -1, 2, -1], [0, 0, 0, 0]], 1),
        (grid![[0, -1, 2, -1], [0, 0, 0, -2]], 2),
        (grid![[-3, -1, 2, -3, 1], [0, 0, -2, 0, 0]], 5),
        (grid![[333, -333, 666, -999, 333], [0, 0, -666, 0, 0]], 1),
        (grid![[0, -1, 2], [0, 0, -2]], 2),
        (grid![[0, -1, 2], [0, 0, 0]], 1),
        (grid![[-2, 0, 0, 0], [-2, -1, 0, 0], [2, 2, 0, -2]], 4),
        (grid![[0, -1, 2, 0], [0, 0, 0, -1]], 2),
        (grid![[0, -1, 0], [0, -2, 0]], 2),
        (grid![[-1, 1]], 2),
        (grid![[-1]], 2),
        (grid![[1]], 1),
        (grid![[0, 0], [0, -1]], 2),
        (grid![[30000, -30000, -30000]], 30001),
        (grid![[i32::MIN, i32::MIN, i32::MAX]], (1 << 32) + 1),
    ] {
        assert_eq!(agreed(&grid), answer, "{grid}");
    }
}

#[test]
fn each_construction_needs_what_it_was_built_to() {
    for k in 1..=30 {
        (0..k).for_each(|s| assert_eq!(agreed(&ladder(k, s)), s as u64 + 1));
    }
    for (r, k) in (1..=6).flat_map(|r| (1..=6).map(move |k| (r, k))) {
        (0..=k * (r - 1)).for_each(|s| assert_eq!(agreed_quickly(&lanes(r, k, s)), s as u64 + 1));
    }
    assert_eq!(agreed(&lanes(28, 18, 400)), 401);

    // Gate t costs 2ᵗ by the upper way and 2·2ᵗ by the lower, so the best route loses 2ᵏ − 1.
    for k in 0..=30 {
        assert_eq!(agreed_quickly(&doubling(k)), 1 << k);
    }

    for (rows, cols) in [(1, 1), (3, 40), (40, 3), (50, 60)] {
        let grid = Grid::new(rows, cols, vec![i32::MIN; rows * cols]).unwrap();
        assert_eq!(agreed(&grid), 1 + (rows + cols - 1) as u64 * (1 << 31));
    }
}
