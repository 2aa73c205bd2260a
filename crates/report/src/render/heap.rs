//! The chart of peak heap.

use anyhow::Result;
use dungeon_figures::{Axis, Line, Point, Unit, line_chart};
use dungeon_harness::{Entry, Family, solvers};
use dungeon_measure::Method;
use dungeon_measure::heap::{self, Heap};

use super::shown::colour;
use crate::Output;

/// All that follows from the saved peaks.
pub fn heap() -> Result<Output> {
    let records = heap::load()?;
    let was_measured = |entry: &&Entry| records.iter().any(|heap| heap.solver == entry.name());
    let series = solvers().iter().filter(was_measured).flat_map(|entry| {
        [Family::Steep].into_iter().chain(entry.hard_family).map(move |family| (entry, family))
    });
    let mut lines: Vec<Line> = Vec::new();
    for (entry, family) in series {
        let (solver, is_typical, family) = (entry.name(), family == Family::Steep, family.name());
        let label = if is_typical { solver.to_owned() } else { format!("{solver}, hard family") };
        let own = records.iter().filter(|heap| heap.solver == solver && heap.family == family);
        let point = |heap: &Heap| {
            Some(Point::new(heap.side.pow(2) as f64, heap.bytes.filter(|&bytes| bytes > 0)? as f64))
        };
        let line = Line::new(
            label,
            colour(Method::Solver(entry)),
            own.clone().filter_map(point).collect(),
        );
        if own.clone().all(|heap| heap.bytes.is_some()) {
            lines.push(if is_typical { line } else { line.dashed() });
        }
    }

    let mut output = Output::default();
    let chart = line_chart(
        &title(&records),
        "Peak heap beyond the grid itself, on square steep grids and one thread. Exhaustive search declines too early to show.",
        Axis::log("cells in the grid", Unit::Count),
        Axis::log("peak heap", Unit::Bytes),
        &[(String::new(), lines)],
    );
    output.figure("heap", chart);
    Ok(output)
}

fn title(records: &[Heap]) -> String {
    let side = records.iter().map(|heap| heap.side).max().unwrap_or(0);
    let largest = records.iter().filter(|heap| heap.side == side);
    let mut peaks: Vec<(usize, &str)> =
        largest.filter_map(|heap| Some((heap.bytes?, &*heap.solver))).collect();
    peaks.sort_unstable();
    let [.., (next, _), (most, solver)] = peaks[..] else { return "Peak heap".to_owned() };
    let [most, next] = [most, next].map(|bytes| Unit::Bytes.format(bytes as f64));
    format!("On {side}×{side}, {solver} holds {most}, and no other solver over {next}")
}
