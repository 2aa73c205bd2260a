//! What the keys of a terminal, and other signals, do to a command at work.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

#[cfg(unix)]
use nix::sys::signal::{SigSet, SigmaskHow};
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

/// Makes Ctrl-C, Ctrl-\, `kill` and a closed terminal set `interrupted`, so that all is cleaned up,
/// and Ctrl-Z stop the solution along with the judge.
pub(crate) fn handle(interrupted: &Arc<AtomicBool>) -> io::Result<()> {
    for &signal in TERM_SIGNALS {
        flag::register(signal, interrupted.clone())?;
    }
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGTSTP};

        // `nohup` has hang-ups ignored. Safe Rust cannot ask for that, but a child inherits it.
        let hung_up =
            std::process::Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).status()?;
        if !hung_up.success() {
            flag::register(SIGHUP, interrupted.clone())?;
        }
        let mut stops = signal_hook::iterator::Signals::new([SIGTSTP])?;
        let stop = || _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
        std::thread::Builder::new()
            .spawn(move || stops.forever().for_each(|_| dungeon_judge::while_suspended(stop)))?;
    }
    Ok(())
}

/// On Unix, makes signals wait until `write` is done, so that none leaves a temporary file behind.
/// Another thread would take them at once, so call this before any is started.
pub(crate) fn uninterrupted(write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    #[cfg(unix)]
    let before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let outcome = write();
    #[cfg(unix)]
    before.thread_set_mask()?;
    outcome
}
