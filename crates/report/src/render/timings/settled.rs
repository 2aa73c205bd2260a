//! Where a random grid turns hard for `corner-first`.

use dungeon_figures::{Axis, Colour, Line, Point, Unit, line_chart};
use dungeon_measure::settled::{GRIDS, SIDES, Settled};

use crate::render::shown::by;

pub(super) fn chart(records: &[Settled]) -> String {
    let of = |side: usize| records.iter().filter(move |own| own.side == side);
    let share = |own: &Settled| own.settled as f64 / GRIDS as f64;
    let line = |(side, colour): (usize, Colour)| {
        let points = of(side).map(|own| Point::new(own.largest_cell.into(), 100.0 * share(own)));
        Line::new(by((side, side)), colour, points.collect())
    };
    let colours = [Colour::Neutral, Colour::Series(5), Colour::Series(7)];
    let turn = of(SIDES[2]).find(|own| share(own) > 0.5).expect("the easiest grids are settled");
    line_chart(
        &format!("Most large grids need no full pass once their cells reach {}", turn.largest_cell),
        &format!(
            "The share that corner-first settles from its two bounds, of {GRIDS} seeded grids at each \
             point. Their cells are random, from −1000 up to the largest. The smallest size gets \
             only the greedy route, and no chain of boxes."
        ),
        Axis::linear("largest cell", Unit::Count).marked(&[(200.0, "steep"), (400.0, "harsh")]),
        Axis::linear("grids settled, %", Unit::Count),
        &[(String::new(), SIDES.into_iter().zip(colours).map(line).collect())],
    )
}
