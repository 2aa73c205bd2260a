//! The charts of the seeded experiments. Each title is worked out from the chart's data.

use dungeon_figures::{Axis, Bar, Colour, Line, Point, Unit, bar_chart, line_chart};
use dungeon_harness::Family;
use dungeon_measure::Method;

use crate::render::{colour, grouped};
use crate::study::{DOUBLING, Keeper, Rate, States, TESTED_SIDE, TYPICAL_GRIDS, state_rules};

pub(super) fn rates(rates: &[Rate]) -> String {
    let pair = |rule| [Family::Harsh, Family::Uniform].map(|family| Rate::of(rates, rule, family));
    let mut pairs: Vec<[&Rate; 2]> = state_rules().map(pair).collect();
    pairs.sort_by_key(|[harsh, _]| std::cmp::Reverse(harsh.wrong));
    let bar = |[harsh, uniform]: &[&Rate; 2]| {
        let label = format!("{} ({})", grouped(harsh.wrong), grouped(uniform.wrong));
        (harsh.mistake.to_owned(), vec![Bar::new(harsh.wrong as f64, label, Colour::Neutral)])
    };
    let [by_harsh, by_uniform] =
        [0, 1].map(|family| pairs.iter().filter(|pair| pair[family].wrong > 0).count());
    bar_chart(
        &format!(
            "Harsh grids catch {by_harsh} of these {} rules, and uniform grids catch {by_uniform}",
            pairs.len()
        ),
        &format!(
            "A bar counts a rule's wrong answers on {} harsh grids of {TESTED_SIDE}×{TESTED_SIDE}.\n\
             In brackets is the count on {} uniform ones.",
            grouped(pairs[0][0].grids),
            grouped(pairs[0][1].grids),
        ),
        &pairs.iter().map(bar).collect::<Vec<(String, Vec<Bar>)>>(),
    )
}

pub(super) fn states(states: &[States]) -> String {
    let records = |keeper: Keeper, family: &'static str| {
        states.iter().filter(move |own| own.method == keeper.name() && own.family == family)
    };
    let line = |keeper: Keeper, family: &'static str| {
        let point = |states: &States| {
            Point::new(states.cells as f64, states.median as f64)
                .within(states.least as f64, states.most as f64)
        };
        let (label, colour) = match keeper {
            Keeper::Unpruned => ("no pruning", Colour::Neutral),
            Keeper::Published => ("published", Colour::Series(6)),
            Keeper::Pareto => ("repaired", colour(Method::solver(keeper.name()))),
        };
        Line::new(label, colour, records(keeper, family).map(point).collect())
    };
    let panel = |caption: &str, family: &'static str| {
        (caption.to_owned(), Keeper::ALL.map(|keeper| line(keeper, family)).into())
    };
    let [typical, doubled] = [Family::Harsh.name(), DOUBLING].map(|family| {
        grouped(records(Keeper::Published, family).map(|own| own.most).max().unwrap_or(0))
    });
    line_chart(
        &format!(
            "The published merge keeps up to {typical} states on harsh grids, \
             and {doubled} on doubling grids"
        ),
        &format!(
            "In each panel, all three methods solve the same grids. \
             On the left are the median and range of {TYPICAL_GRIDS} grids at each size."
        ),
        Axis::log("cells in the grid", Unit::Count),
        Axis::log("states in the longest list", Unit::Count),
        &[panel("Harsh grids", Family::Harsh.name()), panel("Doubling grids", DOUBLING)],
    )
}
