//! A verdict and its evidence, as paragraphs.

use anyhow::Result;
use dungeon_core::Solver;
use dungeon_harness::certificate::{self, Death};
use dungeon_judge::{Case, Repeats, Report, Settings, Verdict};
use dungeon_table::Table;

use crate::layout::{self, REPORT, some_of, wrapped};
use crate::{BAD, BOLD, GOOD};

pub(super) fn verdict(report: &Report, settings: &Settings) -> Result<String> {
    let passed: usize = report.passed.iter().map(|(_, count)| count).sum();
    let mut paragraphs: Vec<String> = Vec::new();
    match &report.verdict {
        Verdict::Passed => {
            let (side, cell) = (settings.max_side, settings.max_cell);
            paragraphs.push(format!("{GOOD}passed{GOOD:#}: right on {passed} grids, up to {side}x{side}, with cells within ±{cell}"));
            let kinds: Vec<String> =
                report.passed.iter().map(|(kind, count)| format!("{count:>7}  {kind}")).collect();
            paragraphs.push(kinds.join("\n"));
            paragraphs
                .push("This is evidence, not proof. Another --seed tries other grids.".to_owned());
        }
        Verdict::Wrong { case, got, number, repeats, mistake, .. } => {
            let expected = case.expected;
            let got = if got.contains('\n') {
                format!("more than one line: {got:?}")
            } else {
                got.clone()
            };
            paragraphs.push(format!(
                "{BAD}wrong{BAD:#}: this grid needs {expected}, but your solution gives {got}"
            ));
            paragraphs.push(format!("  {}", case.grid));
            paragraphs.push(match *number {
                Some(..1) => "The knight must start alive, so no answer is below 1.".to_owned(),
                Some(low) if (low as u64) < expected => every_route_dies(case, low as u64),
                _ => a_route_survives(case)?,
            });
            paragraphs.extend(when(repeats));
            paragraphs.extend(mistake.map(|mistake| {
                let (name, explanation) = (mistake.name(), wrapped(mistake.explanation(), ""));
                format!("It behaves like the mistake {BOLD}{name}{BOLD:#}.\n{explanation}\nSee {REPORT}#{}", mistake.section())
            }));
        }
        Verdict::Crashed { case, error, repeats, .. } => {
            paragraphs
                .push(format!("{BAD}crashed{BAD:#} on this grid, which needs {}", case.expected));
            paragraphs.extend([format!("  {}", case.grid), error.clone()]);
            paragraphs.extend(when(repeats));
        }
        Verdict::TooSlow { case, .. } => {
            let (rows, cols, seconds) =
                (case.grid.rows(), case.grid.cols(), settings.timeout.as_secs_f64());
            paragraphs.push(format!("{BAD}too-slow{BAD:#}: no answer within {seconds} s on a {rows}x{cols} grid, the smallest found"));
            paragraphs.push(if rows * cols <= 400 {
                format!("  {}", case.grid)
            } else {
                "--json shows the grid.".to_owned()
            });
            paragraphs.push(match passed {
                0 => "It gave no answer at all, so look for an endless loop.".to_owned(),
                _ => format!("The {passed} answers before it were right."),
            });
        }
    }
    Ok(paragraphs.join("\n\n"))
}

fn a_route_survives(Case { grid, expected, .. }: &Case) -> Result<String> {
    let route = Table.needs(grid)?.route()?;
    let Some(cells) = layout::cells(grid, &route.positions().collect::<Vec<(usize, usize)>>())
    else {
        return Ok(format!(
            "The knight survives on {expected} by this route (R is right, D is down):\n  {route}"
        ));
    };
    let healths: Vec<String> =
        layout::healths(grid, &route, *expected).map(|health| health.to_string()).collect();
    let healths = wrapped(&format!("His health: {}.", healths.join(", ")), "");
    Ok(format!("The knight survives on {expected} by the route in brackets:\n{cells}\n{healths}"))
}

fn every_route_dies(Case { grid, .. }: &Case, health: u64) -> String {
    let deaths = certificate::deaths(grid, health);
    let tell = |&Death { row, col, arrives_with }: &Death| {
        format!(
            "  at row {row}, column {col} he has at most {arrives_with} and meets {}",
            grid.cell(row, col)
        )
    };
    let list = some_of(&deaths.iter().map(tell).collect::<Vec<String>>(), 6, "\n");
    match layout::cells(
        grid,
        &deaths.iter().map(|death| (death.row, death.col)).collect::<Vec<(usize, usize)>>(),
    ) {
        Some(cells) => format!(
            "Starting with {health}, every route dies, at a cell in brackets:\n{cells}\n{list}"
        ),
        None => format!("Starting with {health}, every route dies:\n{list}"),
    }
}

fn when(repeats: &Repeats) -> Option<String> {
    let advice =
        "Look for a global, a static or class variable, or a default argument that is never reset.";
    let earlier = match repeats {
        Repeats::Alone => return None,
        Repeats::Never => {
            return Some(wrapped(
                "It did not do so again in a fresh process. Look for randomness or uninitialised memory.",
                "",
            ));
        }
        Repeats::After(grids) => match &grids[..] {
            [grid] if grid.cells().len() <= 400 => format!("this one:\n\n  {grid}\n"),
            _ => format!("{} others, which --json lists.", grids.len()),
        },
    };
    Some(format!(
        "{BOLD}Your solution keeps state between calls.{BOLD:#}\nIt is right on that grid alone, and fails after {earlier}\n{}",
        wrapped(advice, "")
    ))
}
