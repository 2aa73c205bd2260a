mod save;
mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use dungeon_core::Grid;
use dungeon_figures::{is_needs_picture, needs_picture};
use dungeon_table::Table;
use dungeon_walkthrough::{is_walkthrough, walkthrough};

use crate::source::GridInput;

const MAX_PICTURE_SIDE: usize = 40;
/// The page holds pasted grids to the same limit, in `cells.js`.
const MAX_PAGE_SIDE: usize = 20;

/// Show each cell's need, a best route, the fronts, and where forward rules go wrong
#[derive(clap::Args)]
#[command(after_help = "\
OUT is replaced only if it is empty, or if the same option wrote it.
With - as OUT, that goes to standard output, and the text to standard error.

Examples:
  echo '[[0,-1,2,-1],[0,0,0,-2]]' | dungeon explain
  dungeon explain grid.csv --svg grid.svg
  dungeon explain grid.csv --html grid.html")]
pub(crate) struct Explain {
    #[command(flatten)]
    source: GridInput,

    /// Also draw the needs and the route, as SVG
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,

    /// Also write a page on which to play and edit the grid and watch it solved, for grids up to 20x20
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

/// A kind of file that the command writes.
struct Kind {
    name: &'static str,
    /// How the name of such a file ends, the usual way first.
    extensions: &'static [&'static str],
    make: fn(&[Grid]) -> Result<String>,
    /// Whether a file that starts with these bytes is of this kind.
    recognises: fn(&[u8]) -> bool,
}

const PICTURE: Kind =
    Kind { name: "picture", extensions: &["svg"], make: picture, recognises: is_needs_picture };
const PAGE: Kind = Kind {
    name: "walkthrough",
    extensions: &["html", "htm"],
    make: page,
    recognises: is_walkthrough,
};

impl Explain {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<ExitCode> {
        let wanted = [(self.svg.as_deref(), PICTURE), (self.html.as_deref(), PAGE)];
        let wanted = wanted.iter().filter_map(|(path, kind)| Some(((*path)?, kind)));
        let on_stdout = wanted.clone().filter(|(path, _)| save::is_stdout(path)).count();
        ensure!(on_stdout < 2, "--svg and --html cannot both go to standard output");
        let grids = self.source.read()?;
        // The files come first, so that a closed pipe cannot cost them.
        let written: Vec<Result<()>> =
            wanted.map(|(path, kind)| kind.write(&grids, path)).collect();
        let explained = if on_stdout > 0 {
            // After the end of a picture or a page, the text would spoil it.
            explain_each(&grids, &mut anstream::stderr())
        } else {
            explain_each(&grids, out)
        };
        written.into_iter().collect::<Result<()>>().and(explained).map(|()| ExitCode::SUCCESS)
    }
}

impl Kind {
    fn write(&self, grids: &[Grid], path: &Path) -> Result<()> {
        let save = |text: String| {
            save::save(path, &text, self.name, self.recognises)
                .with_context(|| format!("cannot write {path:?}"))
        };
        (self.make)(grids).and_then(save).with_context(|| format!("left out the {}", self.name))?;
        if let Some(extension) = path.extension()
            && !self.extensions.iter().any(|own| extension.eq_ignore_ascii_case(own))
        {
            let (usual, format) = (self.extensions[0], self.extensions[0].to_uppercase());
            // The file is written, so a note that cannot be shown is no failure.
            let _ = writeln!(
                io::stderr(),
                "note: {path:?} holds {format}, whatever its name says; to open it, end the name in .{usual}"
            );
        }
        Ok(())
    }
}

fn explain_each(grids: &[Grid], out: &mut impl Write) -> Result<()> {
    for (index, grid) in grids.iter().enumerate() {
        if grids.len() > 1 {
            write!(out, "{}Grid {}: ", if index == 0 { "" } else { "\n" }, index + 1)?;
        }
        text::explain(grid, out)?;
    }
    Ok(())
}

fn picture(grids: &[Grid]) -> Result<String> {
    let [grid] = grids else { bail!("it shows one grid, and the input has {}", grids.len()) };
    ensure!(
        grid.rows().max(grid.cols()) <= MAX_PICTURE_SIDE,
        "it shows at most {MAX_PICTURE_SIDE} cells a side"
    );
    let needs = Table.needs(grid)?;
    Ok(needs_picture(grid, &needs.route()?, |row, col| needs.at(row, col)))
}

fn page(grids: &[Grid]) -> Result<String> {
    let mut named: Vec<(String, &str, &Grid)> = Vec::new();
    for (number, grid) in (1..).zip(grids) {
        let (rows, cols) = (grid.rows(), grid.cols());
        ensure!(
            rows.max(cols) <= MAX_PAGE_SIDE,
            "it takes grids up to {MAX_PAGE_SIDE}x{MAX_PAGE_SIDE}, and {} is {rows}x{cols}",
            if grids.len() == 1 { "this one".to_owned() } else { format!("grid {number}") }
        );
        named.push((format!("Grid {number} ({rows}×{cols})"), "", grid));
    }
    // It stands alone, so it has no reports to link to.
    Ok(walkthrough(&named, 0, &[]))
}
