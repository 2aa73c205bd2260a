//! The pictures in the README and the report on performance that need no measurement.

use dungeon_figures::{Board, Progress, picture, wavefront_picture};

use super::pictures::{solved, states};
use crate::Output;
use crate::study::leetcode_example;

pub(super) fn add(output: &mut Output) {
    output.figure("dungeon", dungeon());
    output.figure("wavefront", wavefront());
}

fn dungeon() -> String {
    let grid = leetcode_example();
    let (needs, route) = solved(&grid);
    let start = needs.at(0, 0);
    let health_after = |row: usize, col: usize| {
        let steps = route.positions().position(|at| at == (row, col))?;
        Some(format!("health {}", start as i64 + states(&grid, &route)[steps].sum))
    };
    let board = Board::new(&grid)
        .route(&route)
        .notes(|row, col| health_after(row, col).unwrap_or_default());
    picture(
        &format!("This dungeon takes {start} health"),
        "His health after each cell must be 1 or more.",
        &board,
    )
}

/// The kernel of `antidiagonal`, while its lanes pass from the first strip to the second.
fn wavefront() -> String {
    let (lanes, block, rows, cols, now) = (8, 4, 16, 48, 64);
    let progress = |row: usize, col: usize| {
        let (strip, lag) = ((rows - 1 - row) / lanes, (rows - 1 - row) % lanes);
        match strip * cols + lag * block + (cols - 1 - col) {
            step if step == now => Progress::Now,
            step if step < now => Progress::Solved,
            step if step / block == now / block => Progress::Loaded,
            _ => Progress::Waiting,
        }
    };
    let subtitle = "Each lane sweeps a row from right to left, one block behind the lane below it. \
        The black line parts two strips. The lower lanes have started strip 2 while the upper ones finish strip 1. \
        These are eight lanes. AVX-512 has sixteen.";
    wavefront_picture(
        "One vector solves a cell in each row of a strip",
        subtitle,
        (rows, cols),
        lanes,
        progress,
    )
}
