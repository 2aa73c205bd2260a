//! The charts of the seeded experiments. Each title is worked out from the chart's data.

use dungeon_core::Solver;
use dungeon_figures::{Axis, Bar, Colour, Line, Point, Unit, bar_chart, line_chart};
use dungeon_harness::Family;
use dungeon_measure::Method;
use dungeon_mistakes::Mistake;

use crate::render::{colour, grouped};
use crate::study::{
    DOUBLING, Keeper, Rate, States, TESTED_GRIDS, TESTED_SIDE, TYPICAL_GRIDS, state_rules,
};

pub(super) fn rates(rates: &[Rate]) -> String {
    let families = [
        (Family::Harsh, Colour::Series(6)),
        (Family::Steep, Colour::Series(5)),
        (Family::Uniform, Colour::Neutral),
    ];
    let bars = |rule: &Mistake| {
        let bar = |(family, colour): (Family, Colour)| {
            let wrong = Rate::of(rates, rule, family).wrong;
            Bar::new(wrong as f64, format!("{} {}", grouped(wrong), family.name()), colour)
        };
        (rule.name().to_owned(), families.map(bar).to_vec())
    };
    let groups: Vec<(String, Vec<Bar>)> = state_rules().map(bars).collect();
    let [harsh, steep, uniform] = families.map(|(family, _)| {
        state_rules().filter(|rule| Rate::of(rates, rule, family).wrong > 0).count()
    });
    let (rules, grids) = (groups.len(), grouped(TESTED_GRIDS));
    bar_chart(
        &format!(
            "Of {rules} rules, harsh grids catch {harsh}, steep {steep} and uniform {uniform}"
        ),
        &format!("A bar counts wrong answers on {grids} grids of {TESTED_SIDE}×{TESTED_SIDE}."),
        &groups,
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
