//! Where records are kept, and how they are read and written.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The clone that this process runs in. A copy of a built clone has the original's programs, so the
/// folder in which they were compiled may be another.
pub fn root() -> &'static Path {
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
        let here = env::current_dir().expect("the current folder exists");
        let root = here.ancestors().find(|folder| folder.join("reports/data").is_dir());
        root.expect("this runs only inside a clone of dungeon").to_owned()
    });
    &ROOT
}

/// Cargo's `target` folder. With `--no-deps`, asking for it downloads nothing.
pub fn target() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    let said = cargo.args(["metadata", "--no-deps", "--format-version=1"]).output()?;
    let metadata: serde_json::Value = serde_json::from_slice(&said.stdout)
        .with_context(|| String::from_utf8_lossy(&said.stderr).into_owned())?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target folder")?.into())
}

pub(crate) fn data(name: impl AsRef<Path>) -> PathBuf {
    root().join("reports/data").join(name)
}

pub(crate) fn read_csv<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    let read = || csv::Reader::from_path(path)?.deserialize().collect::<csv::Result<Vec<T>>>();
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn write_csv<T: Serialize>(path: &Path, records: &[T]) -> Result<()> {
    write(path, csv(records).as_bytes())
}

/// A row for each record, under a header.
pub fn csv<T: Serialize>(records: &[T]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    records.iter().for_each(|record| writer.serialize(record).expect("records are flat"));
    String::from_utf8_lossy(&writer.into_inner().expect("it writes to memory")).into_owned()
}

/// Writes a file whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        let folder = path.with_file_name("");
        fs::create_dir_all(&folder)?;
        let mut file = tempfile::Builder::new().make_in(folder, |own| fs::File::create_new(own))?;
        file.write_all(bytes)?;
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
