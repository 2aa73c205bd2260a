//! One visit to a case: a few brief samples, which go round the case's grids.

use std::time::{Duration, Instant};

use crate::work::{Failure, Timer};

/// A visit samples each grid, and goes on to the most samples as long as it is brief. It takes a few
/// even so: a run that maps much fresh memory can take twice as long the first time.
const LEAST_SAMPLES: usize = 3;
const MOST_SAMPLES: usize = 10;
const BRIEF_VISIT: Duration = Duration::from_millis(30);

/// A sample takes at least this long, which is 1,000 ticks of the coarsest clock, that of Windows. A
/// longer one is less likely to run undisturbed.
const SHORTEST: Duration = Duration::from_micros(100);

/// A run that takes longer is a sample by itself.
const LONG_RUN: Duration = Duration::from_millis(2);

/// For each grid's timer, the seconds for one run in its fastest sample. If one fails, it gives that
/// one's index instead.
pub(crate) fn visit(timers: &[Timer<'_>]) -> Result<Vec<f64>, (usize, Failure)> {
    let (started, mut fastest) = (Instant::now(), vec![f64::INFINITY; timers.len()]);
    for round in 1..=MOST_SAMPLES.div_ceil(timers.len()) {
        for (index, (timer, fastest)) in timers.iter().zip(&mut fastest).enumerate() {
            *fastest = fastest.min(sample(timer).map_err(|failure| (index, failure))?);
        }
        if round * timers.len() >= LEAST_SAMPLES && started.elapsed() > BRIEF_VISIT {
            break;
        }
    }
    Ok(fastest)
}

/// The seconds for one run. The first run of a short case only brings its grid into the cache.
fn sample(timer: &Timer<'_>) -> Result<f64, Failure> {
    let (mut runs, mut time) = (1, timer(1)?);
    if time < LONG_RUN {
        time = timer(1)?;
    }
    while time < SHORTEST {
        runs *= 2;
        time = timer(runs)?;
    }
    Ok(time.as_secs_f64() / runs as f64)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering};

    use super::*;

    /// A run takes `ns`, on a clock that ticks every 100.
    fn coarse<'a>(ns: u64) -> Timer<'a> {
        Box::new(move |runs| Ok(Duration::from_nanos(runs * ns / 100 * 100)))
    }

    #[test]
    fn each_grid_gets_its_own_time_even_on_a_coarse_clock() {
        let times = [5, 700, 3_000_000];
        for (seconds, ns) in visit(&times.map(coarse)).unwrap().into_iter().zip(times) {
            assert!((seconds * 1e9 / ns as f64 - 1.0).abs() < 0.01, "{seconds} for {ns} ns");
        }
    }

    #[test]
    fn a_grid_counts_with_its_fastest_sample() {
        let calls = AtomicU64::new(0);
        let mostly_slow: Timer<'_> = Box::new(|runs| {
            let ms = if calls.fetch_add(1, Ordering::Relaxed) == 1 { 3 } else { 5 };
            Ok(Duration::from_millis(ms * runs))
        });
        assert_eq!(visit(&[mostly_slow]), Ok(vec![0.003]));
    }

    #[test]
    fn a_failure_on_any_grid_leaves_no_time() {
        let wrong: Timer<'_> = Box::new(|_| Err(Failure::Wrong));
        assert_eq!(visit(&[coarse(5), wrong]), Err((1, Failure::Wrong)));
    }
}
