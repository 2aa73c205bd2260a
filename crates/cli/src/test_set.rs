//! Writes the test set as files for any autograder.

use std::fs;
use std::io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem, ResourceBusy};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use dungeon_core::Solver;
use dungeon_judge::{sized, test_set};
use dungeon_table::Table;
use serde_json::json;
use tempfile::TempDir;

use crate::signals::uninterrupted;

/// Write the hard test cases as files, for any autograder
///
/// Each case is NN-name.in, with `R C` and the rows, and NN-name.ans, which Kattis and DOMjudge take
/// in data/secret. cases.jsonl has them all. They are within LeetCode's limits, and the same on
/// every run.
#[derive(clap::Args)]
pub(crate) struct TestSet {
    /// A folder that is new or empty, and not the current one
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl TestSet {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<ExitCode> {
        let (folder, cases) = (&self.folder, test_set());
        let (mut files, mut lines): (Vec<(String, String)>, String) = Default::default();
        for (number, (name, grid)) in (1..).zip(cases) {
            let (name, answer) = (format!("{number:02}-{name}"), Table.min_health(grid)?);
            let rows: Vec<&[i32]> = grid.iter_rows().collect();
            lines += &format!("{}\n", json!({"name": name, "grid": rows, "answer": answer}));
            files.push((format!("{name}.in"), sized(grid)));
            files.push((format!("{name}.ans"), format!("{answer}\n")));
        }
        files.push(("cases.jsonl".to_owned(), lines));

        let place = fs::create_dir_all(folder)
            .and_then(|()| fs::canonicalize(folder))
            .with_context(|| format!("cannot use {folder:?} as a folder"))?;
        let held = fs::read_dir(&place).with_context(|| format!("cannot read {folder:?}"))?.count();
        ensure!(held == 0, "{folder:?} is not empty; name a new or empty folder");
        // The user's shell would be left in the folder that was replaced, and see no files.
        ensure!(
            fs::canonicalize(".").ok().as_ref() != Some(&place),
            "{folder:?} is the current folder, which cannot be filled in one step; name a new folder in it"
        );
        uninterrupted(|| replace(&place, &files)).map_err(|error| match error.kind() {
            // It is a mount point, or the folder around it is closed to us.
            PermissionDenied | ReadOnlyFilesystem | ResourceBusy => anyhow!(
                "cannot put the set in the place of {folder:?}: {error}; try a new folder inside it"
            ),
            _ => anyhow!("cannot write the set to {folder:?}: {error}"),
        })?;
        writeln!(out, "Wrote {} cases to {folder:?}.", cases.len())?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Replaces an empty folder in one step, since a part of the set would pass wrong solutions.
fn replace(folder: &Path, files: &[(String, String)]) -> io::Result<()> {
    let staged = TempDir::with_prefix_in(".dungeon-test-set-", folder.with_file_name(""))?;
    files.iter().try_for_each(|(name, text)| fs::write(staged.path().join(name), text))?;
    fs::set_permissions(&staged, fs::metadata(folder)?.permissions())?;
    // Some Windows drives cannot rename onto a folder, even an empty one.
    fs::remove_dir(folder)?;
    fs::rename(&staged, folder)
}
