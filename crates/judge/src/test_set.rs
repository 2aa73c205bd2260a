//! A few grids that between them defeat wrong solutions. `tests/slips` holds them to that.

use std::sync::LazyLock;

use dungeon_core::{Grid, try_vec};
use dungeon_harness::construct::WALL;
use dungeon_harness::{Family, GenerateError, construct};

/// LeetCode's limits.
const SIDE: usize = 200;
const CELL: i32 = 1000;

/// A route whose gains meet the need ahead in each way. From the end, 9 is more than that need, 1
/// equals it, and 3 is less. A floor hides most slips beyond it; in this order it hides few.
const FLOORS: &[i32] = &[0, -2, 3, -4, 1, 9, -3];

/// Each grid of the test set with the name of what it catches, by rising number of cells.
pub fn test_set() -> &'static [(&'static str, Grid)] {
    static CASES: LazyLock<Vec<(&str, Grid)>> =
        LazyLock::new(|| cases().expect("the set's grids are small rectangles"));
    &CASES
}

fn cases() -> Result<Vec<(&'static str, Grid)>, GenerateError> {
    let of = |rows: &[&[i32]]| Grid::from_rows(rows);
    let all = |rows: usize, cols: usize, cell: i32| flat(rows, cols, cell, cell);
    let known = |name: &'static str| {
        (name, dungeon_mistakes::named(name).expect("it is in the catalogue").counterexample())
    };
    let climb_and_fall = (0..SIDE).map(|col| if col < SIDE / 2 - 1 { CELL } else { -CELL });
    let (ladder, detour) =
        (construct::ladder(SIDE / 2, 80), Family::Detour.generate(SIDE, SIDE, 0)?);
    let floors_below = of(&[&[0, WALL, WALL, WALL, WALL, WALL, WALL], FLOORS])?;
    let mut cases = vec![
        known("base-off-by-one"),
        known("missing-clamp"),
        known("total-only"),
        known("best-sum"),
        known("greedy"),
        known("best-low-point"),
        known("mixed-routes"),
        known("unsorted-merge"),
        known("both-winners"),
        known("k-best"),
        // The largest losses also catch a search bound that is wrong only on the smallest shapes.
        ("open-border", all(1, 2, -CELL)?),
        ("open-border-downward", all(2, 1, -CELL)?),
        ("mirrored", of(&[&[5, -2]])?),
        ("mirrored-downward", of(&[&[5], &[-2]])?),
        ("floor-in-single-row", of(&[FLOORS])?),
        ("floor-in-single-column", of(&[FLOORS])?.transposed()),
        ("floor-in-last-column", floors_below.transposed()),
        ("floor-in-last-row", floors_below),
        ("floor-between-two-ways", of(&[&[-2, 1, 0], &[-9, 0, 0]])?),
        ("floor-on-the-way-down", of(&[&[-2, WALL], &[9, WALL], &[-3, 0]])?),
        // Python's `is` and Java's `==` on an `Integer` work only for small numbers.
        (
            "floor-at-a-large-need",
            of(&[&[-2, 3, -4, 300, -299, 0], &[WALL, WALL, WALL, WALL, WALL, 0]])?,
        ),
        ("rows-and-columns-swapped", of(&[&[-3, -7], &[-9, 2], &[-1, 0]])?),
        ("step-up-or-left", of(&[&[0, -9, 0, 0, 0], &[0, -9, 0, -9, 0], &[0, 0, 0, -9, 0]])?),
        ("best-low-point-downward", construct::ladder(2, 1).transposed()),
        ("best-sum-downward", construct::ladder(2, 0).transposed()),
        ("visited-flag-or-stale-memo", Family::Steep.generate(8, 9, 1)?),
        ("memo-keys-collide", Family::Steep.generate(40, 50, 2)?),
        ("health-capped", Grid::new(1, SIDE, climb_and_fall.collect())?),
        ("few-states-kept-downward", ladder.transposed()),
        ("few-states-kept", ladder),
        ("hundreds-of-states-kept", construct::lanes(28, 18, 400)),
        ("one-narrow-route", Family::Corridor.generate(SIDE, SIDE - 1, 3)?),
        ("every-route-tried", Family::Steep.generate(SIDE, SIDE, 4)?),
        ("memo-forgets-zero", all(SIDE, SIDE, CELL)?),
        ("memo-forgets-minus-one", flat(SIDE, SIDE, 0, -1)?),
        ("bound-too-low-for-a-row", all(1, SIDE, -CELL)?),
        ("bound-too-low-for-a-column", all(SIDE, 1, -CELL)?),
        ("infinity-too-small", all(SIDE, SIDE, -CELL)?),
        ("far-corner-skipped", detour.transposed()),
        ("other-far-corner-skipped", detour),
    ];
    cases.sort_by_key(|(_, grid)| grid.cells().len());
    Ok(cases)
}

/// A grid with `cell` everywhere but in its `last` cell.
pub(crate) fn flat(rows: usize, cols: usize, cell: i32, last: i32) -> Result<Grid, GenerateError> {
    let mut cells = try_vec(cell, rows.saturating_mul(cols))?;
    cells[rows * cols - 1] = last;
    Ok(Grid::new(rows, cols, cells)?)
}
