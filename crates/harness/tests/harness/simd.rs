use dungeon_antidiagonal::{AntiDiagonal, CornerFirst, RowsError};
use dungeon_core::{Grid, Solver};
use dungeon_harness::Family;
use dungeon_table::Table;
use rayon::ThreadPoolBuilder;

/// Checks the answer at every SIMD level, in eight lanes and sixteen, on 1, 2, 3 and 8 threads. On 2 it
/// checks the route too, and both again from rows that lie apart.
fn check_everywhere(grids: &[Grid], tiles: &[Option<(usize, usize)>]) {
    let mut solvers = Vec::new();
    for level in AntiDiagonal::at_each_simd_level() {
        for solver in [level.with_lanes(8), level.with_lanes(16)] {
            let tiled = |&(rows, cols): &(usize, usize)| solver.with_tiles(rows, cols);
            solvers.extend(tiles.iter().map(|tile| tile.as_ref().map_or(solver, tiled)));
        }
    }
    let pools = [1, 2, 3, 8].map(|n| ThreadPoolBuilder::new().num_threads(n).build().unwrap());
    for grid in grids {
        let (health, route) = Table.needs(grid).map(|all| (all.at(0, 0), all.route())).unwrap();
        let route = route.unwrap();
        let rows: Vec<Vec<i32>> = grid.iter_rows().map(<[i32]>::to_vec).collect();
        let check = |solver: &AntiDiagonal| {
            let case = || format!("{solver:?} on {}x{}", grid.rows(), grid.cols());
            assert_eq!(solver.min_health(grid), Ok(health), "{}", case());
            if rayon::current_num_threads() == 2 {
                assert!(solver.route(grid).unwrap() == route, "{}", case());
                assert_eq!(solver.min_health_of(&rows), Ok(health), "{}", case());
                assert!(solver.route_of(&rows).unwrap() == route, "{}", case());
            }
        };
        pools.iter().for_each(|pool| pool.install(|| solvers.iter().for_each(check)));
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn each_level_that_the_cpu_has_is_there_and_the_best_is_the_default() {
    let names: Vec<_> =
        AntiDiagonal::at_each_simd_level().iter().map(AntiDiagonal::simd_level).collect();
    assert_eq!(names.contains(&"SSE2"), !cfg!(target_feature = "sse4.2"), "{names:?}");
    if is_x86_feature_detected!("avx512vbmi2") {
        assert_eq!(AntiDiagonal::default().simd_level(), "AVX-512");
    } else if is_x86_feature_detected!("avx2") {
        assert_eq!(AntiDiagonal::default().simd_level(), "AVX2");
    }
}

#[test]
fn ragged_or_empty_rows_get_an_error() {
    let mut long = vec![vec![0; 100]; 100];
    long[99].push(0);
    for rows in [vec![], vec![vec![]], vec![vec![1, 2], vec![3]], vec![vec![], vec![1]], long] {
        let error = RowsError::Grid(Grid::from_rows(&rows).unwrap_err());
        assert_eq!(AntiDiagonal::default().min_health_of(&rows), Err(error.clone()));
        assert_eq!(CornerFirst::default().min_health_of(&rows), Err(error.clone()));
        assert_eq!(AntiDiagonal::default().route_of(&rows), Err(error));
    }
}

#[test]
fn every_remainder_of_tiles_and_lanes_is_right() {
    // Rows and columns reach past two tiles, and columns past a tile that a route halves.
    let families = [Family::Steep, Family::Corridor, Family::Extreme, Family::Tiny];
    let shapes = (1..=35).flat_map(|rows| (1..=83).map(move |cols| (rows, cols)));
    let grids: Vec<_> = shapes
        .map(|(rows, cols)| {
            families[(rows + cols) % 4].generate(rows, cols, (rows * cols) as u64).unwrap()
        })
        .collect();
    check_everywhere(&grids, &[None, Some((8, 7)), Some((16, 65))]);
}

#[test]
fn many_tiles_and_fitted_tiles_are_right_on_threads() {
    let grids: Vec<_> =
        Family::ALL.iter().map(|family| family.generate(203, 331, 5).unwrap()).collect();
    check_everywhere(
        &grids,
        &[Some((1, 1)), Some((16, 16)), Some((48, 100)), Some((0, usize::MAX))],
    );

    let shapes = [(1100, 1031), (1024, 1024), (33, 40_001), (2100, 513), (14_000, 21)];
    let families = [Family::Steep, Family::Corridor, Family::Extreme];
    let grids: Vec<_> = shapes
        .iter()
        .flat_map(|&(rows, cols)| families.map(|family| family.generate(rows, cols, 3).unwrap()))
        .collect();
    check_everywhere(&grids, &[None]);
}

#[test]
fn an_overflow_is_seen_wherever_it_is_and_the_answer_stays_exact() {
    // Only one debt overflows. If it went unseen, it would pass for the cheapest way on.
    let (rows, cols) = (18, 70);
    let with_pit = |index| {
        let mut cells = vec![-1; rows * cols];
        cells[index] = i32::MIN;
        Grid::new(rows, cols, cells).unwrap()
    };
    check_everywhere(
        &(0..rows * cols).map(with_pit).collect::<Vec<_>>(),
        &[Some((8, 32)), Some((24, 72))],
    );

    let mut grids = Vec::new();
    for (rows, cols) in [(1, 3), (17, 20), (30, 31), (40, 90)] {
        // Every route crosses each anti-diagonal once, so these set the needs exactly. The gain
        // before them pulls an overflowed need back into range.
        for first in (0..rows + cols - 3).step_by(7) {
            for (gain, excess) in
                [0, i32::MAX].into_iter().flat_map(|gain| (0..4).map(move |excess| (gain, excess)))
            {
                let diagonals = [gain, -(i32::MAX - 1), -excess];
                let cell = |index: usize| {
                    *diagonals.get((index / cols + index % cols).wrapping_sub(first)).unwrap_or(&0)
                };
                grids.push(Grid::new(rows, cols, (0..rows * cols).map(cell).collect()).unwrap());
            }
        }
    }
    check_everywhere(&grids, &[None, Some((16, 33))]);
}
