//! The chart of time against size, and the steps toward the speed of memory.

use dungeon_antidiagonal::limits::MIN_PARALLEL_CELLS;
use dungeon_figures::{Axis, Bar, Line, Point, Unit, bar_chart, line_chart};
use dungeon_harness::{Entry, Family};
use dungeon_measure::plan::{LARGE, SMALL};
use dungeon_measure::{Case, Method, Timed};

use super::FullRun;
use crate::Output;
use crate::render::shown::{by, colour, percent, time, with_threads};

pub(super) fn add(run: &FullRun, output: &mut Output) {
    output.figure("time", time_chart(run));
    output.figure("steps", steps_chart(run));
    for (mark, _, timed) in steps(run) {
        output.inline(mark, time(&timed));
    }
}

fn time_chart(run: &FullRun) -> String {
    let line = |entry: &'static Entry, family: Family, threads: usize, label: String| {
        let mut squares = run.squares(entry, family, threads);
        // Smaller grids stay on one thread, so a gap between the lines would be noise.
        squares.retain(|timed| threads == 1 || timed.case.cells() >= MIN_PARALLEL_CELLS);
        let points = squares.iter().map(|timed| Point::new(timed.case.cells() as f64, timed.mean));
        let line = Line::new(label, colour(Method::Solver(entry)), points.collect());
        if (family, threads) == (Family::Steep, 1) { line } else { line.dashed() }
    };
    let (mut lines, mut largest): (Vec<Line>, Vec<f64>) = (Vec::new(), Vec::new());
    for entry in run.solvers() {
        for threads in run.threads_of(entry) {
            lines.push(line(entry, Family::Steep, threads, with_threads(entry.name(), threads)));
            largest.push(run.timed(Case::steep(Method::Solver(entry), LARGE).on(threads)).mean);
        }
        let hard =
            |family: Family| line(entry, family, 1, format!("{}, hard family", entry.name()));
        lines.extend(entry.hard_family.map(hard));
    }
    let [most, least] =
        [f64::max, f64::min].map(|pick| largest.iter().copied().fold(f64::NAN, pick));
    line_chart(
        &format!("The solvers that can finish {} are {:.0}× apart there", by(LARGE), most / least),
        &format!(
            "Square steep grids: random cells from −1000 to 200. One thread unless marked.\n{}",
            run.machine().setup()
        ),
        Axis::log("cells in the grid", Unit::Count)
            .marked(&[((SMALL.0 * SMALL.1) as f64, "LeetCode's largest, 200×200")]),
        Axis::log("time to solve", Unit::Seconds),
        &[(String::new(), lines)],
    )
}

/// For each step: the name of its mark, its title and its time.
fn steps(run: &FullRun) -> [(&'static str, String, Timed); 8] {
    let (one, all) = (1, run.machine().threads);
    let case = |method: Method, threads: usize| Case::steep(method, LARGE).on(threads);
    let solve = |method: Method, threads: usize| run.timed(case(method, threads));
    let read = |threads: usize| run.read_pass(case(Method::fastest(), threads));
    [
        ("step-table", "1. The 2D table", solve(Method::solver("table"), one)),
        ("step-textbook", "2. The textbook row", solve(Method::TextbookRow, one)),
        ("step-rolling", "3. The branch-free row", solve(Method::rolling(), one)),
        ("step-rayon", "4. rayon over each diagonal", solve(Method::RayonDiagonals, all)),
        ("step-lanes", "5. antidiagonal: SIMD lanes", solve(Method::fastest(), one)),
        ("step-tiles", "6. antidiagonal: tiles", solve(Method::fastest(), all)),
        ("read-one", "The limit: only reading", read(one)),
        ("read-all", "The limit: only reading", read(all)),
    ]
    .map(|(mark, title, timed)| (mark, with_threads(title, timed.case.threads), timed))
}

fn steps_chart(run: &FullRun) -> String {
    let solve = run.timed(Case::steep(Method::fastest(), LARGE));
    let share = percent(solve.against(&run.read_pass(solve.case)));
    let bar = |timed: Timed| Bar::new(1.0 / timed.mean, time(&timed), colour(timed.case.method));
    bar_chart(
        &format!(
            "On one thread, {} solves a grid at {share} of the speed of reading it",
            solve.case.method
        ),
        &format!(
            "Longer is faster: bars are cells a second on a steep {} grid, and labels are times.\n\
             Grey bars are not among the solvers.",
            by(LARGE)
        ),
        &steps(run).map(|(_, title, timed)| (title, vec![bar(timed)])),
    )
}
