//! What the pictures need to know of a route.

use dungeon_core::{Grid, Route, Step};
use dungeon_figures::{Colour, Graph};
use dungeon_pareto::State;
use dungeon_table::{Needs, Table};

pub(crate) fn solved(grid: &Grid) -> (Needs, Route) {
    let needs = Table.needs(grid).expect("the grid is small");
    let route = needs.route().expect("the grid is small");
    (needs, route)
}

/// The route across a grid of two rows that steps down at this column.
pub(super) fn down_at(grid: &Grid, col: usize) -> Route {
    let step = |index: usize| if index == col { Step::Down } else { Step::Right };
    Route::new((0..grid.cols()).map(step).collect())
}

/// The state of a route after each of its cells.
pub(crate) fn states(grid: &Grid, route: &Route) -> Vec<State> {
    let step = |state: &mut State, (row, col): (usize, usize)| {
        *state = state.after(grid.cell(row, col));
        Some(*state)
    };
    route.positions().scan(State::START, step).collect()
}

/// The state at the cell before the last, of the route that is [`down_at`] this column.
pub(super) fn at_junction(grid: &Grid, col: usize) -> State {
    states(grid, &down_at(grid, col))[grid.cols() - 1]
}

/// The starting health of a route that has this state, if the rest needs `x`.
pub(super) fn start(state: State, x: i64) -> i64 {
    (state.health() as i64).max(x - state.sum)
}

/// That starting health, for each x up to `last`.
pub(super) fn graph(label: impl ToString, colour: Colour, state: State, last: i64) -> Graph {
    let points = (1..=last).map(|x| (x, start(state, x))).collect();
    Graph { label: label.to_string(), colour, points }
}
