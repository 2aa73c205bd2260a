//! A case's record on each grid, and its times summed up over them.

use serde::{Deserialize, Serialize};

use crate::Case;

/// The time that a case took on the grid of one seed, or why it has none. It is a line of a run's file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Timing {
    pub(crate) case: String,
    seed: u64,
    visits: usize,
    /// For one run, in the fastest sample of all.
    fastest_ns: Option<f64>,
    /// The same by the odd visits alone or by the even ones, whichever is slower.
    second_ns: Option<f64>,
    pub(crate) skipped: Option<Skip>,
    /// Whether other programs took the cores during its run. Saved baselines may lack this column.
    #[serde(default)]
    pub busy: bool,
}

/// Why a case has no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skip {
    /// The method does not take such grids.
    #[serde(rename = "declines")]
    Declines,
    /// It would have taken too long.
    #[serde(rename = "too slow")]
    TooSlow,
}

impl Timing {
    /// From the seconds for one run by the odd visits, and by the even ones.
    pub fn new(case: Case, seed: u64, visits: usize, [odd, even]: [f64; 2]) -> Timing {
        let [fastest_ns, second_ns] = [odd.min(even), odd.max(even)].map(nanoseconds);
        let case = case.to_string();
        Timing { case, seed, visits, fastest_ns, second_ns, skipped: None, busy: false }
    }

    /// For a case that was left out.
    pub fn skipped(case: Case, skip: Skip) -> Timing {
        Timing { skipped: Some(skip), ..Timing::new(case, 0, 0, [f64::NAN; 2]) }
    }
}

/// A time as the files hold it, if there is one.
pub fn nanoseconds(seconds: f64) -> Option<f64> {
    seconds.is_finite().then(|| (seconds * 1e10).round() / 10.0)
}

/// However well their visits agree, two methods that are closer than this are level.
pub const LEAST_LEAD: f64 = 0.10;

/// The seconds for one run of a case. They are all NaN if it was skipped.
#[derive(Clone, Copy)]
pub struct Timed {
    /// What was timed.
    pub case: Case,
    /// Why it has no time.
    pub skipped: Option<Skip>,
    /// The number of grids, each of which counts with its fastest sample.
    pub seeds: usize,
    /// How often each was visited.
    pub visits: usize,
    /// The mean of the grids. This is *the* time.
    pub mean: f64,
    /// Their median.
    pub median: f64,
    /// The fastest grid.
    pub fastest: f64,
    /// The slowest grid.
    pub slowest: f64,
    /// The share by which the odd and the even visits differ: the one measure of noise.
    pub error: f64,
    /// Whether other programs took the cores meanwhile.
    pub busy: bool,
}

impl Timed {
    pub(crate) fn new(case: Case, seeds: &[Timing]) -> Timed {
        let seconds = |ns: Option<f64>| ns.unwrap_or(f64::NAN) / 1e9;
        let times: Vec<f64> = seeds.iter().map(|seed| seconds(seed.fastest_ns)).collect();
        let sum: f64 = times.iter().sum();
        Timed {
            case,
            skipped: seeds[0].skipped,
            seeds: seeds.len(),
            visits: seeds[0].visits,
            mean: sum / seeds.len() as f64,
            fastest: times.iter().copied().fold(f64::NAN, f64::min),
            slowest: times.iter().copied().fold(f64::NAN, f64::max),
            median: median(times),
            error: seeds.iter().map(|seed| seconds(seed.second_ns)).sum::<f64>() / sum - 1.0,
            busy: seeds[0].busy,
        }
    }

    /// Whether it was timed.
    pub fn has_time(&self) -> bool {
        self.skipped.is_none()
    }

    /// How many times as fast as `other` it is.
    pub fn against(&self, other: &Timed) -> f64 {
        other.mean / self.mean
    }

    /// The share by which it could differ from `other` through noise alone.
    pub fn margin(&self, other: &Timed) -> f64 {
        2.0 * (self.error + other.error)
    }

    /// Whether it is faster than `other` by enough to say so.
    pub fn beats(&self, other: &Timed) -> bool {
        self.against(other) > 1.0 + self.margin(other).max(LEAST_LEAD)
    }
}

/// The middle value, or NaN if there is none.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    match values.len() {
        0 => f64::NAN,
        count => values[(count - 1) / 2].midpoint(values[count / 2]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Method;

    #[test]
    fn one_slow_seed_moves_the_mean_and_not_the_median() {
        let case = Case::steep(Method::Route, (2, 2));
        let seeds = [1.0, 25.0, 2.0, 4.0].map(|own| Timing::new(case, 0, 2, [own + 2.0, own]));
        let Timed { fastest, median, mean, slowest, error, .. } = Timed::new(case, &seeds);
        assert_eq!([fastest, median, mean, slowest, error], [1.0, 3.0, 8.0, 25.0, 0.25]);
    }
}
