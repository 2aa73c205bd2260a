use std::io;

/// Why there is no verdict. It may quote the solution and its name, control characters too.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The solution cannot be built or started.
    #[error("{name}: {reason}; {advice}")]
    Unusable {
        /// The file or the program.
        name: String,
        /// What is wrong with it, in a few words.
        reason: String,
        /// What to do, and on later lines what its tools said.
        advice: String,
    },
    /// A grid within the settings is too large to make.
    #[error("cannot make a test grid: {0}")]
    Grid(#[from] dungeon_harness::GenerateError),
    /// The temporary folder or a process could not be used.
    #[error("cannot run the solution: {0}")]
    Io(#[from] io::Error),
    /// [`Settings::interrupted`](crate::Settings::interrupted) was set.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    pub(crate) fn unusable(name: &str, reason: &str, advice: &str) -> Error {
        Error::Unusable { name: name.into(), reason: reason.into(), advice: advice.into() }
    }
}
