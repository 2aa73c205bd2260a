use rayon::prelude::*;

use crate::{agreed, small_grids};

#[test]
fn solvers_agree_on_every_grid_of_up_to_8_cells_and_every_3x3() {
    let shapes = (1..=8).flat_map(|rows| (1..=8 / rows).map(move |cols| (rows, cols)));
    let check =
        |(rows, cols)| small_grids(rows, cols, 2, 0).filter(|grid| agreed(grid) >= 1).count();
    assert_eq!(shapes.chain([(3, 3)]).map(check).sum::<usize>(), 3_742_805);
}
