//! Whether other programs are taking the cores.
//!
//! A steady load slows every visit to a long case alike, so the visits agree and are all wrong. Only a
//! thread that does nothing but watch the clock can see that it was stopped.

use std::time::{Duration, Instant};

/// Several turns of a scheduler.
const WATCH: Duration = Duration::from_millis(25);

/// A clock that jumps by more than this between two looks was not being watched.
const JUMP: Duration = Duration::from_micros(100);

/// A machine is busy if it takes over this share of the time away.
pub(crate) const BUSY: f64 = 0.1;

/// The share of a short while for which this thread was not running.
pub(crate) fn lost_share() -> f64 {
    let started = Instant::now();
    let (mut last, mut lost) = (started, Duration::ZERO);
    while last - started < WATCH {
        let step = last.elapsed();
        if step > JUMP {
            lost += step;
        }
        last += step;
    }
    lost.div_duration_f64(last - started)
}
