//! Writes a file without losing one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use atomic_write_file::AtomicWriteFile;

use crate::signals::uninterrupted;

/// Puts `text` at `path` in one step, so that it is never half written.
///
/// It replaces only an empty file, or one whose start `recognises` takes for the same `kind`. A
/// device, a pipe, or the file behind one of our own streams is written through instead.
pub(super) fn save(
    path: &Path,
    text: &str,
    kind: &str,
    recognises: fn(&[u8]) -> bool,
) -> Result<()> {
    if is_stdout(path) {
        io::stdout().write_all(text.as_bytes())?;
    } else if is_same(path, "/dev/stderr") {
        io::stderr().write_all(text.as_bytes())?;
    } else if path.is_file() {
        // Opening it for writing respects a file that is read-only, which renaming would not.
        let mut start: Vec<u8> = Vec::new();
        File::options().read(true).write(true).open(path)?.take(1024).read_to_end(&mut start)?;
        ensure!(
            start.is_empty() || recognises(&start),
            "it exists, and is not a {kind} that dungeon made; name another file, or remove it"
        );
        in_one_step(&fs::canonicalize(path)?, text)?;
    } else if is_free(path) {
        in_one_step(path, text)?;
    } else {
        fs::write(path, text)?;
    }
    Ok(())
}

fn in_one_step(path: &Path, text: &str) -> io::Result<()> {
    uninterrupted(|| {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    })
}

/// Whether `path` names a file that is not there. `out/` names none, though `Path` reads it as `out`.
fn is_free(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    path.as_os_str().as_encoded_bytes().ends_with(name) && path.symlink_metadata().is_err()
}

/// Whether `path` stands for standard output, as `-` does.
pub(super) fn is_stdout(path: &Path) -> bool {
    path.as_os_str() == "-" || is_same(path, "/dev/stdout")
}

/// Whether `path` leads where `stream` does. Both are looked up by name, since a Mac gives a
/// stream's name and its descriptor different devices.
#[cfg(unix)]
fn is_same(path: &Path, stream: &str) -> bool {
    use std::os::unix::fs::MetadataExt;

    let identity = |path: &Path| path.metadata().ok().map(|data| (data.dev(), data.ino()));
    identity(path).is_some_and(|own| identity(stream.as_ref()) == Some(own))
}

/// Elsewhere, no path stands for a stream.
#[cfg(not(unix))]
fn is_same(_: &Path, _: &str) -> bool {
    false
}
