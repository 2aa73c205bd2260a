use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use dungeon_core::{Grid, Route, Solver};
use dungeon_harness::solvers;
use dungeon_mistakes::{Errs, Lapse};
use dungeon_table::{Needs, Table};

use crate::BOLD;
use crate::layout::{self, REPORT, some_of, wrapped};
use crate::source::Source;

const MAX_STEPS_SHOWN: usize = 80;
const MAX_PICTURE_SIDE: usize = 40;

/// Each forward rule takes two passes of about 30 ns a cell.
const MAX_CELLS_FOR_RULES: usize = 4_000_000;

/// Show each cell's need, a best route, and where forward rules go wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo '[[0,-1,2,-1],[0,0,0,-2]]' | dungeon explain
  dungeon explain grid.csv --svg grid.svg")]
pub(crate) struct Explain {
    #[command(flatten)]
    source: Source,

    /// Also draw the needs and the route into this file
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
}

impl Explain {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<ExitCode> {
        let grids = self.source.read()?;
        // The picture comes first, so that a closed pipe cannot cost it.
        let drawn = self.svg.as_deref().map_or(Ok(()), |path| self.draw(&grids, path));
        for (index, grid) in grids.iter().enumerate() {
            if grids.len() > 1 {
                write!(out, "{}Grid {}: ", if index == 0 { "" } else { "\n" }, index + 1)?;
            }
            explain(grid, out)?;
        }
        drawn.context("left out the picture").map(|()| ExitCode::SUCCESS)
    }

    fn draw(&self, grids: &[Grid], path: &Path) -> Result<()> {
        let [grid] = grids else { bail!("it shows one grid, and the input has {}", grids.len()) };
        ensure!(
            grid.rows().max(grid.cols()) <= MAX_PICTURE_SIDE,
            "it shows at most {MAX_PICTURE_SIDE} cells a side"
        );
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let input = self.source.path().and_then(|input| fs::canonicalize(input).ok());
        ensure!(input.as_ref() != Some(&target), "it would overwrite the input, {path:?}");
        let needs = Table.needs(grid)?;
        let svg =
            dungeon_figures::needs_picture(grid, &needs.route()?, |row, col| needs.at(row, col));
        write_whole(&target, &svg).with_context(|| format!("cannot write {path:?}"))
    }
}

/// Replaces a file in one step, so that it is never half written.
fn write_whole(path: &Path, text: &str) -> Result<()> {
    if fs::metadata(path).is_ok_and(|data| !data.is_file()) {
        return Ok(fs::write(path, text)?);
    }
    let folder = std::path::absolute(path)?.with_file_name("");
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    file.persist(path)?;
    Ok(())
}

fn explain(grid: &Grid, out: &mut impl Write) -> Result<()> {
    let table = Table.needs(grid).and_then(|needs| Ok((needs.route()?, needs)));
    let fastest = || solvers().last().expect("there are solvers").solver().min_health(grid);
    let health = table.as_ref().map_or_else(|_| fastest(), |(_, needs)| Ok(needs.at(0, 0)))?;
    writeln!(
        out,
        "{BOLD}The knight needs {health} health{BOLD:#} for this {}x{} grid.",
        grid.rows(),
        grid.cols()
    )?;
    let (route, needs) = match table {
        Ok(table) => table,
        Err(why) => {
            return Ok(writeln!(
                out,
                "\nLeft out: all else, because the table of needs is {why}."
            )?);
        }
    };

    let mut left_out: Vec<&str> = Vec::new();
    let positions: Vec<(usize, usize)> = route.positions().take(1000).collect();
    match layout::cells(grid, &positions)
        .zip(layout::table(grid, &positions, |row, col| needs.at(row, col) as i64))
    {
        Some((cells, needs)) => {
            writeln!(out, "\nCells, with a best route in brackets:\n{cells}")?;
            writeln!(out, "\nNeeds, the least health with which to enter each cell:\n{needs}")?;
        }
        None => left_out.extend(["the cells", "the needs"]),
    }
    if positions.len() <= MAX_STEPS_SHOWN {
        steps(grid, &route, health, out)?;
    } else {
        left_out.push("the health step by step (`dungeon solve --route` gives the route)");
    }
    if grid.cells().len() <= MAX_CELLS_FOR_RULES {
        forward_rules(grid, &needs, out)?;
    } else {
        left_out.push("the forward rules");
    }
    if !left_out.is_empty() {
        writeln!(
            out,
            "\n{}",
            wrapped(&format!("Left out, as the grid is large: {}.", left_out.join(", ")), "")
        )?;
    }
    Ok(())
}

fn steps(grid: &Grid, route: &Route, start: u64, out: &mut impl Write) -> Result<()> {
    writeln!(
        out,
        "\nHealth step by step:\n  {:<14}{:>12}{:>13}\n  start{start:>34}",
        "(row, column)", "cell", "health"
    )?;
    for ((row, col), health) in route.positions().zip(layout::healths(grid, route, start).skip(1)) {
        writeln!(
            out,
            "  {:<14}{:>12}{health:>13}",
            format!("({row}, {col})"),
            grid.cell(row, col)
        )?;
    }
    Ok(())
}

fn forward_rules(grid: &Grid, needs: &Needs, out: &mut impl Write) -> Result<()> {
    writeln!(out, "\nForward rules keep states: (lowest sum so far, sum so far).")?;
    let (mut right, mut any_wrong): (Vec<&str>, bool) = (Vec::new(), false);
    for rule in dungeon_mistakes::all()
        .iter()
        .filter(|rule| rule.keeps_states() && rule.errs() != Errs::Never)
    {
        let name = rule.name();
        match rule.lapse(grid, needs) {
            Ok(None) => right.push(name),
            Err(why) => writeln!(out, "  {BOLD}{name}{BOLD:#} gives up: {why}.")?,
            Ok(Some(Lapse { answer, row, col, offered, kept, needed, .. })) => {
                let (kept, at) =
                    (some_of(&kept, 4, " and "), format!("At row {row}, column {col}"));
                let what = match needed {
                    Some(needed) => {
                        format!("{at} it kept {kept}, and dropped {needed}, which it needed.")
                    }
                    None => format!(
                        "{at} it mixed {} into {kept}, which no route has.",
                        some_of(&offered, 4, " and ")
                    ),
                };
                writeln!(
                    out,
                    "  {BOLD}{name}{BOLD:#} answers {answer}. Its rule: {}.",
                    rule.rule().to_lowercase()
                )?;
                writeln!(out, "{}", wrapped(&what, "    "))?;
                any_wrong = true;
            }
        }
    }
    if !right.is_empty() {
        writeln!(
            out,
            "{}",
            wrapped(&format!("Right on this grid, though not on all: {}.", right.join(", ")), "  ")
        )?;
    }
    if any_wrong {
        writeln!(out, "Why: {REPORT}")?;
    }
    Ok(())
}
