//! Where a command gets its grids.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::{error, fmt};

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dungeon_core::Grid;
use dungeon_input::{Format, Reading};

#[derive(clap::Args)]
pub(crate) struct GridInput {
    /// A file of grids, in brackets or in rows. With none, or with -, standard input
    file: Option<PathBuf>,

    /// How to read rows that could mean more than one thing
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// Bad input, laid out with its own heading.
#[derive(Debug)]
pub(crate) struct Refusal(String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for Refusal {}

impl From<PathBuf> for GridInput {
    fn from(file: PathBuf) -> GridInput {
        GridInput { file: Some(file), format: Format::Auto }
    }
}

impl GridInput {
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub(crate) fn read(&self) -> Result<Vec<Grid>> {
        let (name, reading) = match self.path() {
            Some(path) => {
                if !path.exists() && path.to_string_lossy().starts_with("[[") {
                    bail!(
                        "this takes a file, not a grid; pipe the grid in, as in: echo '[[-2,3],[5,-1]]' | dungeon solve"
                    );
                }
                let file = File::open(path).with_context(|| format!("cannot open {path:?}"))?;
                let len =
                    file.metadata().ok().filter(|data| data.is_file()).map_or(0, |data| data.len());
                let name = path.to_string_lossy();
                (name.clone(), Reading::read(&name, file, len, self.format))
            }
            None => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    eprintln!(
                        "Paste a grid, such as [[-2,3],[5,-1]] or rows of numbers. Then press Enter and {end}."
                    );
                }
                ("<stdin>".into(), Reading::read("<stdin>", io::stdin().lock(), 0, self.format))
            }
        };
        let reading = reading.map_err(|error| Refusal(error.to_string()))?;
        if let Some(note) = reading.note {
            // A closed standard error is no reason to hold back the answers.
            let _ = writeln!(
                io::stderr(),
                "note: {}: {note}",
                crate::layout::harmless((*name).as_ref())
            );
        }
        Ok(reading.grids)
    }
}

/// Parses the name of one of `all`, and lists the names in the help.
pub(crate) fn one_of<T: Sync>(
    all: &'static [T],
    name: fn(&T) -> &'static str,
) -> impl TypedValueParser<Value = &'static T> {
    let find = move |given: String| {
        all.iter().find(|item| name(item) == given).expect("clap checked the name")
    };
    PossibleValuesParser::new(all.iter().map(name)).map(find)
}
