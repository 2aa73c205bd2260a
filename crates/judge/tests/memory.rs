//! The command's tests cover the judge from end to end. This one needs a limit that has no flag.
#![cfg(unix)]

use std::time::Duration;

use dungeon_judge::{Settings, Solution, Verdict, judge};

#[test]
fn runaway_memory_in_any_child_ends_in_a_verdict() {
    let mut settings = Settings::default();
    (settings.max_memory, settings.timeout) = (32 << 20, Duration::from_secs(20));
    let hog = "awk 'BEGIN { while (n < 2e7) kept[n++] = n }'; echo 0";
    let solution = Solution::Command("sh".into(), vec!["-c".into(), hog.into()]);
    let verdict = judge(&solution, &settings, &mut |_| {}).unwrap().verdict;
    assert!(
        matches!(&verdict, Verdict::Crashed { error, .. } if error.contains("over 32 MiB")),
        "{verdict:?}"
    );
}
