//! The table, the figures and the chart of a run that measured only some cases.

mod change;
mod table;

use dungeon_figures::times_chart;
use dungeon_measure::{Case, Method, Order, Run, Skip, Timed, files, nanoseconds};
use serde::Serialize;

use super::shown::{SPREAD_KEY, by, ranked, spreads};

/// With more kinds of grid than this, each shows only the picked cases, the best other, and the yardstick.
const FEW_GRIDS: usize = 4;

/// A filtered run.
pub struct Part<'a> {
    run: &'a Run,
    picked: &'a [Case],
    /// The cases on each kind of grid.
    grids: Vec<Vec<Timed>>,
}

/// A line of `bench.csv`.
#[derive(Serialize)]
struct Figures {
    method: String,
    family: &'static str,
    rows: usize,
    cols: usize,
    threads: usize,
    seeds: usize,
    visits: usize,
    mean_ns: Option<f64>,
    median_ns: Option<f64>,
    slowest_ns: Option<f64>,
    skipped: Option<Skip>,
}

impl<'a> Part<'a> {
    /// The `run` of these `orders`, among which are the cases that the filter `picked`.
    pub fn new(run: &'a Run, orders: &[Order], picked: &'a [Case]) -> Part<'a> {
        let mut grids: Vec<Vec<Timed>> = Vec::new();
        for timed in orders.iter().filter_map(|order| run.find(order.case)) {
            match grids.iter_mut().find(|own| own[0].case.grid() == timed.case.grid()) {
                Some(same) => same.push(timed),
                None => grids.push(vec![timed]),
            }
        }
        grids.sort_by_key(|own| (own[0].case.family as usize, own[0].case.cells()));
        Part { run, picked, grids }
    }

    fn all(&self) -> impl Iterator<Item = &Timed> {
        self.grids.iter().flatten()
    }

    /// The method that the others are held to, on one thread.
    fn yardstick(&self) -> Method {
        let is_ours = |own: &Timed| own.case == own.case.by(Method::fastest()).on(1);
        if self.all().any(is_ours) { Method::fastest() } else { Method::rolling() }
    }

    /// The rows for one kind of grid, the fastest first.
    fn shown(&self, grid: &[Timed]) -> Vec<Timed> {
        let mut shown = ranked(grid);
        if self.grids.len() > FEW_GRIDS {
            let is_picked = |timed: &Timed| self.picked.contains(&timed.case);
            let best_other = shown.iter().find(|own| !is_picked(own)).map(|own| own.case);
            shown.retain(|own| {
                is_picked(own)
                    || Some(own.case) == best_other
                    || own.case.method == self.yardstick()
            });
        }
        shown
    }

    /// An SVG with the rows of the table.
    pub fn chart(&self) -> String {
        let group = |grid: &Vec<Timed>| (grid_name(grid[0].case), spreads(&self.shown(grid)));
        let subtitle = format!("{SPREAD_KEY}\n{}", self.run.machine.setup());
        let groups: Vec<_> = self.grids.iter().map(group).collect();
        times_chart("Time to solve, in this run", &subtitle, &groups)
    }

    /// A line for each case that was timed.
    pub fn csv(&self) -> String {
        let figures = |timed: &Timed| {
            let Case { method, family, shape: (rows, cols), threads } = timed.case;
            Figures {
                method: method.to_string(),
                family: family.name(),
                rows,
                cols,
                threads,
                seeds: if timed.has_time() { timed.seeds } else { 0 },
                visits: timed.visits,
                mean_ns: nanoseconds(timed.mean),
                median_ns: nanoseconds(timed.median),
                slowest_ns: nanoseconds(timed.slowest),
                skipped: timed.skipped,
            }
        };
        files::csv(&self.all().map(figures).collect::<Vec<Figures>>())
    }
}

fn grid_name(case: Case) -> String {
    format!("{} {}", case.family.name(), by(case.shape))
}
