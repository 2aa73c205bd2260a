//! The command's tests cover the judge from end to end. This one needs a limit that has no flag.
#![cfg(unix)]

use std::time::Duration;

use dungeon_judge::{Reply, Settings, Solution, judge};

#[test]
fn runaway_memory_in_any_child_ends_in_a_verdict() {
    let mut settings = Settings::default();
    (settings.max_memory, settings.timeout) = (32 << 20, Duration::from_secs(20));
    let hog = "awk 'BEGIN { while (n < 2e7) kept[n++] = n }'; echo 0";
    let solution = Solution::Command("sh".into(), vec!["-c".into(), hog.into()]);
    let reply = judge(&solution, &settings, &mut |_| {}).unwrap().finding.unwrap().reply;
    assert!(matches!(&reply, Reply::Crash(error) if error.contains("over 32 MiB")), "{reply:?}");
}

#[test]
fn memory_that_only_builds_up_over_many_grids_is_no_crash() {
    // It is right on single cells. For each of ours it keeps 16 MB, long enough to be measured.
    let leaky = r#"NR > 1 && NR % 2 { print ($1 < 0 ? 1 - $1 : 1) }
        $1 < -1000 { text = NR; while (length(text) < 16e6) text = text text; kept[NR] = text; system("sleep 0.3") }"#;
    let grids = vec![dungeon_core::Grid::new(1, 1, vec![-2000]).unwrap(); 8];
    let settings = Settings { max_memory: 100 << 20, max_side: 1, grids, ..Settings::default() };
    let solution = Solution::Command("awk".into(), vec![leaky.into()]);
    let report = judge(&solution, &settings, &mut |_| {}).unwrap();
    assert!(report.finding.is_none(), "{report:?}");
}
