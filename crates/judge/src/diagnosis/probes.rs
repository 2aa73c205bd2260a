//! The table of probes: kinds of grid, simplest first, and what a failure on each suggests.

use super::sample::Mix::{self, Any, Level, Losses, Modest, Times};
use super::sample::Shapes::{self, Others, Own, Where};
use super::sample::{SMALL_CELL, SMALL_SIDE, has_gain, largest_cell};
use crate::runner::Failure;

/// The first probe that holds gives the hint. Whatever that says is right must be in `right_on`.
pub(super) struct Probe {
    /// The shrunk failure is of this sort,
    pub(super) when: fn(&Failure) -> bool,
    /// and the solution fails on some grid of this kind,
    pub(super) fails_on: (Shapes, Mix),
    /// and on none of these.
    pub(super) right_on: &'static [(Shapes, Mix)],
    /// `{shape}` stands for that of the failure.
    pub(super) seen: &'static str,
    /// Examples of faults that fail in this way.
    pub(super) examples: &'static str,
    /// Whether those lie there, and not in a size or a bound.
    pub(super) in_recurrence: bool,
}

const SMALL: Shapes = Where(|rows, cols| rows.max(cols) <= SMALL_SIDE);
const SQUARE: Shapes = Where(|rows, cols| rows == cols);
const CELL: Shapes = Where(|rows, cols| rows * cols == 1);
const ROW: Shapes = Where(|rows, cols| rows == 1 && cols > 1);
const COLUMN: Shapes = Where(|rows, cols| rows > 1 && cols == 1);
const LINE: Shapes = Where(|rows, cols| rows == 1 || cols == 1);
const BLOCK: Shapes = Where(|rows, cols| rows > 1 && cols > 1);

const fn probe(fails_on: (Shapes, Mix), seen: &'static str, examples: &'static str) -> Probe {
    Probe { when: |_| true, fails_on, right_on: &[], seen, examples, in_recurrence: true }
}

impl Probe {
    const fn when(self, when: fn(&Failure) -> bool) -> Probe {
        Probe { when, ..self }
    }

    const fn but_right_on(self, right_on: &'static [(Shapes, Mix)]) -> Probe {
        Probe { right_on, ..self }
    }

    const fn spares_recurrence(self) -> Probe {
        Probe { in_recurrence: false, ..self }
    }
}

/// Whether it is a wrong number on a grid where the best way to a cell depends on what lies ahead.
fn is_contest(failure: &Failure) -> bool {
    let grid = &failure.case.grid;
    grid.rows().min(grid.cols()) > 1 && has_gain(grid) && failure.reply.number().is_some()
}

/// Whether it did not shrink to a small grid. A ladder defeats any forward rule, so in a contest
/// one long side says nothing about size.
fn is_large(failure: &Failure) -> bool {
    let (rows, cols) = (failure.case.grid.rows(), failure.case.grid.cols());
    SMALL_SIDE < if is_contest(failure) { rows.min(cols) } else { rows.max(cols) }
}

pub(super) const PROBES: &[Probe] = &[
    probe(
        (Own, Level),
        "It fails on {shape} grids, and on no other shape that was tried",
        "a special case or a loop's range is wrong for just that shape",
    )
    .but_right_on(&[(Others, Level), (Others, Any)])
    .spares_recurrence(),
    probe(
        (Where(|rows, cols| rows != cols && rows.min(cols) > 1), Losses),
        "It is right on the square grids that were tried, but fails on other shapes",
        "rows and columns are swapped in a size, a loop, an index or a memo's key",
    )
    .but_right_on(&[(SQUARE, Level), (SQUARE, Any)])
    .spares_recurrence(),
    probe(
        (CELL, Losses),
        "It fails on a single cell that is 0 or a loss",
        "the base case is at fault: the last cell needs max(1, 1 - cell), so check the sign, the \
         1, and any value that is read from beyond the border",
    )
    .when(|failure| !matches!(failure.case.grid.cells(), &[cell] if cell > 0)),
    probe(
        (CELL, Any),
        "It fails on a single cell that is a gain",
        "the base case or the result lacks its floor or has the wrong sign: any gain needs \
         max(1, 1 - cell), which is 1",
    ),
    probe(
        (ROW, Any),
        "It fails on a single row, where there is no choice, though not on a single column",
        "the code for the edge row has a wrong index, range or formula, or what lies beyond that \
         row counts as a way out",
    )
    .but_right_on(&[(COLUMN, Any)]),
    probe(
        (COLUMN, Any),
        "It fails on a single column, where there is no choice, though not on a single row",
        "the code for the edge column has a wrong index, range or formula, or what lies beyond \
         that column counts as a way out, as when a table's rows are all the same list",
    )
    .but_right_on(&[(ROW, Any)]),
    probe(
        (LINE, Losses),
        "It is right on a single cell, but fails on a single row or column, even one of losses alone",
        "the step along an edge skips a cell, counts it twice or has the wrong sign; a value \
         beyond the border overflows or is too small; or a search's upper bound is too low",
    )
    .but_right_on(&[(CELL, Any)]),
    probe(
        (LINE, Any),
        "It fails on a single row or column, where there is no choice, but only if a gain is in it",
        "the floor of 1 is missing or misplaced, a gain is dropped or ends the work early, or a \
         forward pass loses track of the lowest point: a gain must pay for the losses after it, \
         and for none before it",
    )
    .but_right_on(&[(LINE, Losses)]),
    probe(
        (BLOCK, Level),
        "It is right on a single row or column, but fails on larger grids, even if every route meets the same numbers",
        "the step for a cell with two neighbours has a wrong index, sign, floor or move; a memo \
         stores something other than the cell's need; or a table's rows are all the same list",
    )
    .but_right_on(&[(LINE, Any)]),
    probe(
        (Own, Any),
        "It is right on the small grids that were tried, but fails at {shape}",
        "something depends on the size: a table that is too small, a memo whose keys collide, or \
         a limit or a shortcut that leaves cells or routes out",
    )
    .when(is_large)
    .but_right_on(&[(SMALL, Level), (SMALL, Any)])
    .spares_recurrence(),
    probe(
        (BLOCK, Losses),
        "It fails only where routes compete, even if they have no gains",
        "it chooses by the wrong number, as with max for min, or a forward pass that goes by the \
         health in hand; or one route spoils another, through a visited flag, a memo that ignores \
         the health, or a shared variable",
    )
    .but_right_on(&[(LINE, Any), (BLOCK, Level)]),
    probe(
        (Own, Times(2, 1)),
        "It fails only where routes compete and have gains",
        "it settles too early on one state at a cell, as a forward pass, a visited set or a memo \
         that ignores the health does, when the best state depends on the cells ahead",
    )
    .when(|failure| is_contest(failure) && !is_large(failure))
    .but_right_on(&[(LINE, Any), (BLOCK, Level), (BLOCK, Losses)]),
    probe(
        (Own, Times(1, 1)),
        "It is right on the {shape} grids of small cells that were tried, but fails with large ones",
        "an infinity, a bound, a cap on the health or a number type has too low a limit; numbers \
         are compared as objects, by Python's `is` or by `==` on Java's Integer; or a shortcut \
         holds only for some values",
    )
    .when(|failure| largest_cell(&failure.case.grid) > SMALL_CELL)
    .but_right_on(&[(Own, Modest), (Own, Times(1, SMALL_CELL as i64))])
    .spares_recurrence(),
];
