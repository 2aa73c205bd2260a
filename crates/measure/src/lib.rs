//! What the benchmarks time, how they time it, and the records that they keep. It draws nothing.
//!
//! A [`Case`] is a [`Method`] on one kind of grid. [`plan`] lists those of a full run, and [`Filter`]
//! picks those of a user's own. [`measure`] visits each many times, and gives a [`Run`].
//! [`prepare`] gives the timer of one case on one grid, for criterion to sample instead.

mod arguments;
mod case;
mod cpp;
pub mod files;
mod filter;
pub mod heap;
mod load;
mod machine;
mod method;
pub mod plan;
mod rivals;
mod run;
mod sampler;
mod schedule;
pub mod settled;
mod steps;
mod stock;
mod timed;
mod trial;
mod work;

pub use arguments::{Arguments, Task};
pub use case::{Case, Shape};
pub use cpp::BASELINE;
pub use filter::{Filter, spelled_out};
pub use machine::{Machine, threads};
pub use method::{Method, ReadPass, Rows};
pub use rivals::{RIVALS, Rival};
pub use run::{Program, Run};
pub use schedule::measure;
pub use stock::Solved;
pub use timed::{LEAST_LEAD, Skip, Timed, Timing, median, nanoseconds};
pub use trial::{Effort, Order};
pub use work::{Failure, prepare};

use anyhow::{Context, Result};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// A pool whose `install` gives a method this many threads, and the stack for a deep recursion.
pub fn pool(threads: usize) -> Result<ThreadPool> {
    let builder = ThreadPoolBuilder::new().num_threads(threads).stack_size(rivals::STACK_BYTES);
    builder.build().with_context(|| format!("cannot start {threads} threads"))
}
