use dungeon_core::{Grid, Route, Solver, Step};
use dungeon_exhaustive::Exhaustive;
use dungeon_harness::{Family, certificate, solvers};
use dungeon_table::Table;

use crate::{agreed, grid};

#[test]
fn large_answers_are_certified_and_their_routes_replay() {
    for &family in Family::ALL {
        let shapes: &[_] = if family.is_random() {
            &[(1500, 1400), (70, 40_000), (20_000, 90)]
        } else {
            &[(150, 210)]
        };
        for &(rows, cols) in shapes {
            let grid = family.generate(rows, cols, 1).unwrap();
            let route = Table.needs(&grid).unwrap().route().unwrap();
            assert_eq!(certificate::replay(&grid, &route), Some(agreed(&grid)), "{family:?}");
        }
    }
}

#[test]
fn every_solver_takes_ten_million_cells_in_a_line() {
    for (rows, cols) in [(1, 10_000_000), (10_000_000, 1)] {
        let grid = Family::Extreme.generate(rows, cols, 2).unwrap();
        for entry in solvers() {
            assert!(certificate::certifies(&grid, entry.solver().min_health(&grid).unwrap()));
        }
    }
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
