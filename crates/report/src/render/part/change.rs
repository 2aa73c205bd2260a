//! What a run dares to say of a case that a baseline has too.

use dungeon_measure::Timed;

use crate::render::shown::{percent, slower_or_faster};

/// However well the visits agree, no smaller change counts: each process lays its memory out anew, and
/// that moves all its visits alike.
const LEAST_CHANGE: f64 = 0.05;

/// A case is called the same only if a change of this size would have been seen.
const WORTH_SEEING: f64 = 0.10;

/// With fewer, the odd and the even visits can agree by falling into one slow spell.
const LEAST_VISITS: usize = 4;

/// The least change that can be seen between these two timings of a case, or why none can.
pub(super) fn least_seen(before: &Timed, now: &Timed) -> Result<f64, &'static str> {
    match (before.busy, now.busy) {
        (_, true) => Err("the machine is busy"),
        (true, _) => Err("the machine was busy for the baseline"),
        _ if before.visits.min(now.visits) < LEAST_VISITS => Err("too few visits"),
        _ => Ok(before.margin(now).max(LEAST_CHANGE)),
    }
}

/// The other methods take `drift` times as long as before. A machine that has slowed down slows them
/// too, so a case has changed only if it has also moved against them.
pub(super) fn verdict(before: &Timed, now: &Timed, drift: f64) -> String {
    let ratio = before.against(now);
    let shift = format!("{:+}%", (100.0 * (ratio - 1.0)).round() as i64);
    let unsure = |why: &str| format!("unsure ({shift}): {why}");
    let least = match least_seen(before, now) {
        _ if ratio.is_nan() => return String::new(),
        Ok(least) => least,
        Err(why) => return unsure(why),
    };
    // It is 1 for slower, -1 for faster, and 0 for neither.
    let way = |ratio: f64| i8::from(ratio > 1.0 + least) - i8::from(1.0 / ratio > 1.0 + least);
    match way(ratio) {
        0 if least <= WORTH_SEEING => format!("same ({shift})"),
        0 => unsure(&format!("its visits differ by {}", percent(before.error.max(now.error)))),
        own if own == way(ratio / drift) => slower_or_faster(ratio),
        _ => unsure("the other methods moved too"),
    }
}

#[cfg(test)]
mod tests {
    use dungeon_measure::{Case, Machine, Method, Run, Timing};

    use super::*;

    fn timed(halves: [f64; 2]) -> Timed {
        let case = Case::steep(Method::Route, (2, 2));
        Run::new(Machine::default(), vec![Timing::new(case, 0, 9, halves)]).find(case).unwrap()
    }

    #[test]
    fn a_case_has_changed_only_beyond_its_noise_and_against_the_others() {
        let said = |halves, drift| verdict(&timed([1.0, 1.0]), &timed(halves), drift);
        assert_eq!(said([1.1, 1.11], 1.0), "1.10× slower");
        assert_eq!(said([0.5, 0.5], 1.0), "2.0× faster");
        assert_eq!(said([0.999, 0.999], 1.3), "same (+0%)");
        assert_eq!(said([1.3, 1.3], 1.3), "unsure (+30%): the other methods moved too");
        assert_eq!(said([1.3, 1.56], 1.0), "unsure (+30%): its visits differ by 20%");
    }

    #[test]
    fn visits_that_agree_prove_nothing_if_they_are_few_or_the_machine_is_busy() {
        let (slow, fast) = (timed([2.0, 2.0]), timed([1.0, 1.0]));
        for (before, now) in [
            (Timed { busy: true, ..slow }, fast),
            (slow, Timed { busy: true, ..fast }),
            (slow, Timed { visits: 2, ..fast }),
        ] {
            assert!(verdict(&before, &now, 1.0).starts_with("unsure (-50%): "));
        }
    }
}
