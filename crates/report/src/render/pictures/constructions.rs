//! Small members of the families that are built to defeat forward methods.

use dungeon_core::{Grid, Route, Step};
use dungeon_figures::{Board, Colour, Edge, Guide, graphs_picture, minus, picture};
use dungeon_harness::certificate;
use dungeon_harness::construct::{WALL, comb, ladder, lanes};
use dungeon_pareto::State;

use super::routes::{at_junction, graph, solved, start};
use crate::study::Keeper;

const RUNGS: usize = 4;
const NEEDED_RUNG: usize = 2;

/// The first two rungs have the states of Safe and Rich, and so their colours.
const RUNG_COLOURS: [Colour; RUNGS] =
    [Colour::Series(4), Colour::Series(0), Colour::Series(3), Colour::Series(7)];

/// The bits that the small combs hide, by tooth and gate. Each asks one tooth for its last.
const BITS: [[i64; 2]; 2] = [[1, 0], [0, 1]];
const GATES: usize = BITS[0].len();

pub(crate) fn small_ladder() -> Grid {
    ladder(RUNGS, NEEDED_RUNG)
}

pub(crate) fn small_lanes() -> Grid {
    lanes(3, 3, 0)
}

pub(crate) fn small_combs() -> [Grid; 2] {
    let state = |(t, bit): (i64, i64)| State { low: -t - bit, sum: t };
    let teeth: [Vec<State>; 2] = BITS.map(|bits| (1..).zip(bits).map(state).collect());
    [0, 1].map(|asked| comb(&teeth, asked, 2 * GATES as i64))
}

pub(super) fn ladder_picture() -> String {
    let grid = small_ladder();
    let (last, (_, route)) = (grid.cols() - 1, solved(&grid));
    let mut board = Board::new(&grid).route(&route).route_colour(RUNG_COLOURS[NEEDED_RUNG]);
    for (col, colour) in (0..).step_by(2).zip(RUNG_COLOURS) {
        board = board.tag(Edge::Top, col, &minus(at_junction(&grid, col)), Some(colour));
    }
    picture(
        &format!("{RUNGS} states, and the last cell picks one"),
        &minus(format!(
            "Over a cell is the state (low, sum) of a knight who steps down from it.\n\
             The yellow {} picks {}, the green route.",
            grid.cell(1, last),
            at_junction(&grid, 2 * NEEDED_RUNG),
        )),
        &board.outline(1, last - 1).mark(1, last).tag(Edge::Bottom, last - 1, "junction", None),
    )
}

pub(super) fn ladder_graphs() -> String {
    let grid = small_ladder();
    let rungs: [(State, Colour); RUNGS] =
        std::array::from_fn(|rung| (at_junction(&grid, 2 * rung), RUNG_COLOURS[rung]));
    let dot = |(state, colour): (State, Colour)| {
        let corner = 1 - state.low + state.sum;
        ((corner, start(state, corner)), colour, state.to_string())
    };
    graphs_picture(
        "Each graph is the lowest somewhere",
        "The grey staircase follows the lowest graph. \
         A dot marks the corner at which a state's graph turns from flat to rising.",
        &rungs.map(|(state, colour)| graph(state, colour, state, 2 * RUNGS as i64)),
        Some(Guide::Lowest),
        &rungs.map(dot),
    )
}

pub(super) fn lanes_picture() -> String {
    let grid = small_lanes();
    let (row, col) = (grid.rows() - 1, grid.cols() - 1);
    let sizes = Keeper::Pareto.lengths(&grid);
    let size = |row: usize, col: usize| sizes[row * grid.cols() + col];
    let is_wall = |row: usize, col: usize| row % 2 == 1 && grid.cell(row, col) < 0;
    let note = |row: usize, col: usize| match size(row, col) {
        _ if is_wall(row, col) => String::new(),
        1 => "1 state".to_owned(),
        size => format!("{size} states"),
    };
    picture(
        &format!("Each gate adds a state, so the last cell's front has {}", size(row, col)),
        "A gate is a loss and then a larger gain, under two dark walls.\n\
         Under each cell's number is the size of its front.",
        &Board::new(&grid).walls(is_wall).outline(row, col).notes(note),
    )
}

/// The row of the small combs' doors.
const DOOR: usize = 2 * GATES + 1;

/// The route that leaves this tooth right after the gate that is asked for. Another may tie with it.
pub(super) fn comb_route(asked: usize) -> Route {
    let legs = [
        (Step::Right, 3 * asked),
        (Step::Down, DOOR - 1),
        (Step::Right, 1),
        (Step::Down, 2),
        (Step::Right, 3 * (BITS.len() - 1 - asked)),
    ];
    Route::new(legs.into_iter().flat_map(|(step, n)| vec![step; n]).collect())
}

/// The small comb whose door is under this tooth.
pub(super) fn comb_picture(asked: usize) -> String {
    let (grid, route, exit) = (&small_combs()[asked], comb_route(asked), 3 * asked + 1);
    let answer = solved(grid).0.at(0, 0);
    assert_eq!(certificate::replay(grid, &route), Some(answer), "it is a best route");
    let note = |row: usize, col: usize| {
        let is_in_gate = (1..DOOR).contains(&row) && col.is_multiple_of(3);
        match row.div_ceil(2) {
            _ if (row, col) == (DOOR, exit) => "door".to_owned(),
            _ if !is_in_gate => String::new(),
            gate if row % 2 == 1 => format!("gate {gate}"),
            gate => format!("hides {}", BITS[col / 3][gate - 1]),
        }
    };
    let board = Board::new(grid)
        .route(&route)
        .walls(|row, col| grid.cell(row, col) == WALL)
        .notes(note)
        .mark(DOOR, exit)
        .tag(Edge::Top, 0, "tooth", None)
        .tag(Edge::Top, 3, "tooth", None);
    picture(
        &format!("The answer is {answer}, so the bit is {}", answer - 1 - GATES as u64),
        &format!(
            "The door asks its tooth for gate {GATES}, so the answer is {} plus \
             the bit that this gate hides. A best route is blue.",
            GATES + 1
        ),
        &board,
    )
}
