//! A verdict and its evidence, as paragraphs.

use anyhow::Result;
use dungeon_core::{Grid, Solver};
use dungeon_harness::certificate::{self, Death};
use dungeon_judge::{Finding, Hint, Repeats, Reply, Report, Settings, Solution, TestCase, sized};
use dungeon_table::Table;

use crate::layout::{self, REPORT, some_of, wrapped};
use crate::{BAD, BOLD, GOOD};

/// A grid is written out up to this many characters, and a second time up to that many.
const MAX_SHOWN: usize = 800;
const MAX_REPEATED: usize = 120;

const RECURRENCE: &str = "\
This recurrence works. It goes backward, and keeps what each cell needs:
  need[r][c] = max(1, min(need[r+1][c], need[r][c+1]) - cell[r][c])
The need after the last cell is 1, and beyond the rest of the border infinite.";

const NO_SANITIZERS: &str = "This ran without the address and overflow sanitizers, which LeetCode \
    uses and which do not work here. An overflow or a bad index may have gone unseen.";

pub(super) fn verdict(report: &Report, solution: &Solution, settings: &Settings) -> Result<String> {
    let passed: usize = report.passed.iter().map(|(_, count)| count).sum();
    let mut paragraphs = match &report.finding {
        Some(finding) => evidence(finding, passed, settings)?,
        None => {
            let (side, cell) = (settings.max_side, settings.max_cell);
            let kinds = report.passed.iter().map(|(kind, count)| format!("{count:>7}  {kind}"));
            vec![
                format!(
                    "{GOOD}passed{GOOD:#}: right on {passed} grids, up to {side}x{side}, with cells within ±{cell}"
                ),
                kinds.collect::<Vec<String>>().join("\n"),
                "This is evidence, not proof. Another --seed tries other grids.".to_owned(),
            ]
        }
    };
    if let (Solution::Command(..), Some(Finding { case, .. })) = (solution, &report.finding)
        && written(&case.grid, MAX_REPEATED).is_some()
    {
        let input = textwrap::indent(sized(&case.grid).trim_end(), "  ");
        paragraphs.push(if report.reads_one_grid {
            format!("As input, that is its size and its rows:\n{input}")
        } else {
            format!("As input, that is the number of grids, its size and its rows:\n  1\n{input}")
        });
    }
    paragraphs.extend(report.lacked_sanitizers.then(|| wrapped(NO_SANITIZERS, "")));
    paragraphs.extend(report.finding.iter().flat_map(advice));
    Ok(paragraphs.join("\n\n"))
}

/// The verdict, the grid, and what happened on it after `passed` right answers.
fn evidence(finding: &Finding, passed: usize, settings: &Settings) -> Result<Vec<String>> {
    let Finding { case: case @ TestCase { grid, expected }, reply, repeats, .. } = finding;
    let (heading, detail) = match reply {
        Reply::Answer(got) => {
            let got =
                if got.contains('\n') { &format!("more than one line: {got:?}") } else { got };
            let proof = match reply.number() {
                Some(..1) => "The knight must start alive, so no answer is below 1.".to_owned(),
                Some(low) if (low as u64) < *expected => every_route_dies(grid, low as u64),
                _ => a_route_survives(case)?,
            };
            let claim = format!("this grid needs {expected}, but your solution gives {got}");
            (format!("{BAD}wrong{BAD:#}: {claim}"), Some(proof))
        }
        Reply::Crash(error) => (
            format!("{BAD}crashed{BAD:#} on this grid, which needs {expected}"),
            Some(error.clone()),
        ),
        Reply::Timeout => {
            let (rows, cols, seconds) = (grid.rows(), grid.cols(), settings.timeout.as_secs_f64());
            let claim = format!("no answer within {seconds} s on this {rows}x{cols} grid");
            let before =
                (passed > 0).then(|| format!("The {passed} answers before it were right."));
            (format!("{BAD}too-slow{BAD:#}: {claim}, the smallest found"), before)
        }
    };
    let origin = settings.grids.get(passed).map(|given| {
        let relation = if given == grid { "That is" } else { "That is a simpler case than" };
        format!("{relation} your grid number {}, on which it fails.", passed + 1)
    });
    Ok([heading, shown(grid)]
        .into_iter()
        .chain(origin)
        .chain(detail)
        .chain(when(repeats))
        .collect())
}

/// The grid as LeetCode writes it, if that takes at most this many characters.
fn written(grid: &Grid, most: usize) -> Option<String> {
    Some(grid.to_string()).filter(|text| text.len() <= most)
}

fn shown(grid: &Grid) -> String {
    let size =
        || format!("({}x{}, too long to show here; --json prints it)", grid.rows(), grid.cols());
    format!("  {}", written(grid, MAX_SHOWN).unwrap_or_else(size))
}

/// Why it fails, and what to do about it.
fn advice(Finding { case, reply, mistake, hint, .. }: &Finding) -> Vec<String> {
    let mut paragraphs = vec![match mistake {
        Some(mistake) => {
            let (name, explanation) = (mistake.name(), wrapped(mistake.explanation(), ""));
            format!(
                "It behaves like the mistake {BOLD}{name}{BOLD:#}.\n{explanation}\nSee {REPORT}#{}",
                mistake.section()
            )
        }
        None => wrapped(&hint.to_string(), ""),
    }];
    let slip = mistake.filter(|mistake| !mistake.goes_forward());
    paragraphs.extend(slip.and(hint.goes_forward.as_ref()).map(|it| wrapped(it, "")));
    paragraphs.extend(slip.map(|_| Hint::MAY_BE_MORE.to_owned()));
    let needs_recurrence = hint.blames_recurrence || hint.goes_forward.is_some();
    paragraphs.extend(needs_recurrence.then(|| RECURRENCE.to_owned()));
    if !matches!(reply, Reply::Timeout) {
        paragraphs.push(match written(&case.grid, MAX_REPEATED) {
            Some(grid) => format!(
                "To see what each cell of this grid needs:\n  echo '{grid}' | dungeon explain"
            ),
            None => {
                "To study this grid, save it in a file and run: dungeon explain FILE".to_owned()
            }
        });
    }
    paragraphs
}

fn a_route_survives(TestCase { grid, expected, .. }: &TestCase) -> Result<String> {
    let route = Table.needs(grid)?.route()?;
    let cells = layout::cells(grid, &route.positions().collect::<Vec<(usize, usize)>>());
    Ok(match cells.zip(layout::steps(grid, &route, *expected)) {
        Some((cells, steps)) => {
            format!(
                "The knight survives on {expected} by the route in brackets:\n{cells}\n\n{steps}"
            )
        }
        None => format!(
            "The knight survives on {expected} by this route (R is right, D is down):\n  {route}"
        ),
    })
}

fn every_route_dies(grid: &Grid, health: u64) -> String {
    let deaths = certificate::deaths(grid, health);
    let tell = |&Death { row, col, arrives_with }: &Death| {
        format!(
            "  at row {row}, column {col} he has at most {arrives_with} and meets {}",
            grid.cell(row, col)
        )
    };
    let list = some_of(&deaths.iter().map(tell).collect::<Vec<String>>(), 6, "\n");
    let places: Vec<(usize, usize)> = deaths.iter().map(|death| (death.row, death.col)).collect();
    match layout::cells(grid, &places) {
        Some(cells) => format!(
            "Starting with {health}, every route dies, at a cell in brackets:\n{cells}\n{list}"
        ),
        None => format!("Starting with {health}, every route dies:\n{list}"),
    }
}

fn when(repeats: &Repeats) -> Option<String> {
    let Repeats::After(grids) = repeats else { return None };
    Some(match &grids[..] {
        [grid] => {
            format!("It is right on that grid alone, and fails after this one:\n\n{}", shown(grid))
        }
        _ => format!(
            "It is right on that grid alone, and fails after {} others, which --json lists.",
            grids.len()
        ),
    })
}
