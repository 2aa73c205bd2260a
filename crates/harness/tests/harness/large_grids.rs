use dungeon_antidiagonal::{AntiDiagonal, CornerFirst};
use dungeon_core::{Grid, Route, Solver, Step};
use dungeon_exhaustive::Exhaustive;
use dungeon_harness::{Family, certificate};
use dungeon_pareto::Pareto;
use dungeon_rolling::Rolling;
use dungeon_table::Table;

use crate::grid;

#[test]
fn the_five_solvers_take_ten_million_cells_in_a_line() {
    for (rows, cols) in [(1, 10_000_000), (10_000_000, 1)] {
        let grid = Family::Extreme.generate(rows, cols, 2).unwrap();
        for solver in
            [&Exhaustive as &dyn Solver, &Pareto, &Table, &Rolling, &AntiDiagonal::default()]
        {
            assert!(certificate::certifies(&grid, solver.min_health(&grid).unwrap()));
        }
    }
}

#[test]
fn corner_first_settles_nearly_every_grid_whose_best_route_gains_and_no_steep_one() {
    let settled = |family: Family, side: usize, seeds: u64, most: u32| {
        let grids = (0..seeds).map(|seed| family.generate_within(side, side, seed, most).unwrap());
        let answers = grids.filter_map(|grid| Some((CornerFirst::default().settle(&grid)?, grid)));
        answers.inspect(|(health, grid)| assert!(certificate::certifies(grid, *health))).count()
    };
    assert!([1000, 1 << 31].iter().all(|&most| settled(Family::Uniform, 60, 200, most) >= 195));
    assert_eq!([Family::Harsh, Family::Steep].map(|own| settled(own, 700, 5, 1000)), [5, 0]);
}

#[test]
fn a_declining_solver_states_its_limit() {
    let zeros = |rows, cols| Grid::new(rows, cols, vec![0; rows * cols]).unwrap();
    let message = |solver: &dyn Solver, grid| solver.min_health(&grid).unwrap_err().to_string();
    assert_eq!(message(&Exhaustive, zeros(17, 17)), "over the limit of 1000000000 steps");
    assert_eq!(message(&Exhaustive, zeros(2, 100_000)), "over the limit of 1000000000 steps");
    assert_eq!(message(&Table, zeros(10_001, 10_000)), "over the limit of 100000000 cells");
}

#[test]
fn the_certificate_accepts_only_the_answer() {
    let grid = grid![[-2, -3, 3], [-5, -10, 1], [10, 30, -5]];
    let accepted: Vec<_> =
        (0..50).chain([u64::MAX]).filter(|&health| certificate::certifies(&grid, health)).collect();
    assert_eq!(accepted, [7]);
    let deaths: Vec<_> =
        certificate::deaths(&grid, 6).iter().map(|d| (d.row, d.col, d.arrives_with)).collect();
    assert_eq!(deaths, [(1, 0, 4), (1, 1, 1), (2, 2, 5)]);

    let route = |steps: &[Step]| certificate::replay(&grid, &Route::new(steps.to_vec()));
    assert_eq!(route(&[Step::Down, Step::Down, Step::Right, Step::Right]), Some(8));
    assert_eq!(route(&[Step::Down; 4]), None);
}
