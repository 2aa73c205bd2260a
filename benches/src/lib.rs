//! What the benchmarks share: their records, the rungs of the ladder that are not solvers, and the
//! way from data to reports.
//!
//! Each function in [`render`] turns one set of data into figures and marked tables. A benchmark
//! publishes that, and the tests render the committed data again to see that nothing has drifted.

pub mod data;
mod output;
pub mod render;
pub mod rungs;
pub mod study;

use std::env;

pub use output::{DOCUMENTS, Output, root};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Whether this is a plain `cargo bench`. A filtered run, or one by `cargo test`, writes nothing.
pub fn is_full_run() -> bool {
    env::args().skip(1).eq(["--bench"])
}

/// The threads that this machine can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// A pool whose `install` gives a solver this many threads.
pub fn pool(threads: usize) -> ThreadPool {
    ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can start")
}
