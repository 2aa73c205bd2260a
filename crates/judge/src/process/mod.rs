//! Processes that cannot make the judge wait forever, run it out of memory, or outlive it.

mod child;
#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(windows, path = "group_windows.rs")]
mod group;
mod output;
mod reply;
mod workspace;

pub(crate) use child::Process;
#[cfg(unix)]
pub use group::while_suspended;
pub(crate) use reply::NO_MEMORY;
pub use reply::Reply;
pub(crate) use workspace::Workspace;
