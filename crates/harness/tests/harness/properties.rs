use dungeon_core::Grid;
use dungeon_harness::{Family, certificate};
use dungeon_table::Table;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{agreed_quickly as answer, grid};

fn grids() -> impl Strategy<Value = Grid> {
    let side = || prop_oneof![1..=8usize, 1..=70usize];
    let of_family = (prop::sample::select(Family::ALL), side(), side(), any::<u64>())
        .prop_map(|(family, rows, cols, seed)| family.generate(rows, cols, seed).unwrap());
    let cell = || prop_oneof![Just(i32::MIN), Just(i32::MAX), any::<i32>(), -3..=3];
    let of_any_cells = (1..=14usize, 1..=14usize).prop_flat_map(move |(rows, cols)| {
        prop::collection::vec(cell(), rows * cols)
            .prop_map(move |cells| Grid::new(rows, cols, cells).unwrap())
    });
    prop_oneof![3 => of_family, 1 => of_any_cells]
}

fn without_first_row(grid: &Grid) -> Option<Grid> {
    Grid::new(grid.rows() - 1, grid.cols(), grid.cells()[grid.cols()..].to_vec()).ok()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn routes_and_bisection_give_the_answer(grid in grids()) {
        let route = Table.needs(&grid).unwrap().route().unwrap();
        prop_assert_eq!(certificate::replay(&grid, &route), Some(answer(&grid)));
        prop_assert_eq!(certificate::bisect(&grid).0, answer(&grid));
    }

    #[test]
    fn transposing_keeps_the_answer(grid in grids()) {
        prop_assert_eq!(answer(&grid.transposed()), answer(&grid));
    }

    #[test]
    fn raising_a_cell_lowers_the_answer_by_at_most_as_much(grid in grids(), at: prop::sample::Index, by in 0..3000) {
        let mut raised = grid.clone();
        let cell = at.get_mut(raised.cells_mut());
        *cell = cell.saturating_add(by);
        let (before, after) = (answer(&grid), answer(&raised));
        prop_assert!(after <= before && before - after <= by as u64);
    }

    #[test]
    fn scaling_the_cells_scales_the_answer(mut grid in grids(), k in 1..=2_000_000) {
        grid.cells_mut().iter_mut().for_each(|cell| *cell = (*cell).clamp(i32::MIN / k, i32::MAX / k));
        let mut scaled = grid.clone();
        scaled.cells_mut().iter_mut().for_each(|cell| *cell *= k);
        prop_assert_eq!(answer(&scaled) - 1, k as u64 * (answer(&grid) - 1));
    }

    #[test]
    fn the_answer_follows_from_the_two_smaller_grids(grid in grids()) {
        let smaller = [without_first_row(&grid), without_first_row(&grid.transposed())];
        let onward = smaller.iter().flatten().map(answer).min().unwrap_or(1);
        prop_assert_eq!(answer(&grid) as i64, (onward as i64 - i64::from(grid.cell(0, 0))).max(1));
    }
}

#[test]
fn turning_the_grid_around_changes_the_answer() {
    assert_eq!((answer(&grid![[-1, 1]]), answer(&grid![[1, -1]])), (2, 1));
}
