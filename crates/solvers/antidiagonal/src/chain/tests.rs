//! Each way out of the chain, with boxes forced small, against the scalar loop.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::{CornerFirst, Grid, Solver, level, scalar};

/// The span at which the bounds meet. It is the same at each level and in each layout, and any answer
/// is right, as are those of `CornerFirst`.
fn way_out(grid: &Grid, boxes: usize) -> Result<usize, Miss> {
    let (joined, rows) = (Cells::of_grid(grid), grid.iter_rows().collect::<Vec<_>>());
    let (apart, answer) = (Cells::of_rows(&rows).unwrap(), scalar::solve(joined).unwrap());
    assert_eq!(CornerFirst::default().min_health(grid), Ok(answer));
    assert_eq!(CornerFirst::default().min_health_of(&rows), Ok(answer));
    let at = |level| [joined, apart].map(|cells| Chain::new(cells, level, boxes)?.settle());
    let ways: Vec<_> = level::available().flat_map(at).collect();
    assert!(ways.iter().all(|way| *way == ways[0]), "{ways:?}");
    ways[0].inspect(|met| assert_eq!(met.0, answer)).map(|(_, span)| span)
}

/// A square of zeros that gains from just before its middle on, with a `wall` in some places.
fn walled(side: usize, wall: i32, is_wall: fn(usize, usize) -> bool) -> Grid {
    let cell = |index: usize| match (index / side, index % side) {
        (row, col) if is_wall(row, col) => wall,
        (row, col) => 10 * i32::from(row + col > side - 20),
    };
    Grid::new(side, side, (0..side * side).map(cell).collect()).unwrap()
}

#[test]
fn each_way_out_is_taken_and_the_answer_stays_exact() {
    let way = |wall, is_wall| way_out(&walled(192, wall, is_wall), 12);
    assert_eq!(way(-1, |row, col| row + col == 5), Ok(1), "the bounds meet at once");
    assert_eq!(way(-1, |row, col| row + col == 50), Ok(4), "after doubling twice");
    assert_eq!(way(-1, |row, col| row + col == 150), Err(Miss::Apart), "never");
    // The best route lies far from the diagonal, and leaves the corner by only one of its sides.
    assert_eq!(way(-1, |row, col| row == 5 && col < 100), Err(Miss::Apart));
    assert_eq!(way(-1, |row, col| col == 5 && row < 100), Err(Miss::Apart));
    // The chain is good but for a wall across its far end, which its gains pay for or do not.
    assert_eq!(way(-1000, |row, col| row + col == 380), Ok(1));
    assert_eq!(way(-9000, |row, col| row + col == 380), Err(Miss::InDebt));
    assert_eq!(way(-1000, |row, col| row + col == 205), Err(Miss::Loses));
    assert_eq!(way(i32::MIN, |row, col| row + col == 5), Err(Miss::Overflow), "in the corner");
    assert_eq!(way(i32::MIN, |row, col| row + col == 380), Err(Miss::Overflow), "in the chain");
}

#[test]
fn wider_boxes_find_a_gap_that_narrow_ones_miss() {
    let grid = walled(1280, -1_000_000, |row, col| row + col == 653 && row != 258);
    assert_eq!(way_out(&grid, 20), Err(Miss::InDebt));
    assert_eq!(CornerFirst::default().settle(&grid), Some(1));
}

#[test]
fn random_grids_of_any_shape_and_scale_get_their_answer_or_none() {
    let (mut rng, mut ways) = (ChaCha8Rng::seed_from_u64(174), Vec::new());
    for scale in [1, 100, 1 << 20, 1 << 27].into_iter().cycle().take(1200) {
        let (rows, cols) = (rng.random_range(48..200), rng.random_range(32..200));
        let range = -10 * scale..=rng.random_range(3..=10) * scale;
        let cells = (0..rows * cols).map(|_| rng.random_range(range.clone())).collect();
        let boxes = rng.random_range(3..=rows / STRIP);
        ways.push(way_out(&Grid::new(rows, cols, cells).unwrap(), boxes));
    }
    let misses = [Miss::Loses, Miss::InDebt, Miss::Apart, Miss::Overflow].map(Err);
    assert!([Ok(1), Ok(2), Ok(4)].iter().chain(&misses).all(|way| ways.contains(way)));
}
