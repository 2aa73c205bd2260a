//! The pictures of grids and graphs, and the links from them to the walkthrough.

mod constructions;
mod knights;
mod links;
mod routes;

use dungeon_figures::{Board, Edge, front_picture, needs_picture, picture};
use dungeon_pareto::State;

pub(super) use self::constructions::{small_combs, small_ladder, small_lanes};
pub(super) use self::routes::{solved, states};
use crate::Output;
use crate::study::{Keeper, front_example, worked_example};

pub(super) fn add(output: &mut Output) {
    knights::add(output);
    front(output);
    output.figure("ladder-grid", constructions::ladder_picture());
    output.figure("ladder-graphs", constructions::ladder_graphs());
    output.figure("lanes-grid", constructions::lanes_picture());
    output.figure("comb-first", constructions::comb_picture(0));
    output.figure("comb-second", constructions::comb_picture(1));
    let example = worked_example();
    let (needs, route) = solved(&example);
    output.figure("needs", needs_picture(&example, &route, |row, col| needs.at(row, col)));
    links::add(output);
}

fn front(output: &mut Output) {
    let grid = front_example();
    let (row, col) = (grid.rows() - 1, grid.cols() - 1);
    let [front, mut others] = [Keeper::Pareto, Keeper::Unpruned].map(|keeper| {
        let pair = |state: &State| (state.low, state.sum);
        keeper.lists(&grid).last().into_iter().flatten().map(pair).collect::<Vec<(i64, i64)>>()
    });
    let routes = others.len();
    others.retain(|state| !front.contains(state));
    let board = Board::new(&grid).outline(row, col).tag(Edge::Bottom, col, "junction", None);
    let title = format!("{routes} routes reach the junction");
    let subtitle = "Think of these cells as the start of a larger grid.";
    output.figure("front-grid", picture(&title, subtitle, &board));
    let title = format!("Only {} of them might still win", front.len());
    let subtitle = "Each dot is a route's state. The black ones are the front, \
        and dominate all in the grey region.";
    output.figure("front", front_picture(&title, subtitle, &front, &others));
}
