//! What more threads gain, and the most that the plan of tiles allows.

use dungeon_antidiagonal::gain_bound;
use dungeon_figures::{Bar, bar_chart};
use dungeon_measure::plan::{THREADED, thread_counts};
use dungeon_measure::{Case, Method, Shape, Timed};

use super::FullRun;
use crate::Output;
use crate::render::shown::{by, colour, listed, time, times, with_threads};

pub(super) fn add(run: &FullRun, output: &mut Output) {
    output.figure("threads", chart(run));
    let most = |shape: Shape| format!("{} on {}", times(gain_bound(shape, usize::MAX)), by(shape));
    output.inline("thread-bounds", listed(&THREADED.map(most)));
}

fn chart(run: &FullRun) -> String {
    let all = run.machine().threads;
    let ours = |shape: Shape, threads: usize| Case::steep(Method::fastest(), shape).on(threads);
    let group = |shape: Shape, threads: usize| {
        let bar = |name: &str, timed: &dyn Fn(Case) -> Timed| {
            let [one, many] = [1, threads].map(|threads| timed(ours(shape, threads)));
            let label = format!("{name}: {} ({})", times(many.against(&one)), time(&many));
            Bar::new(many.against(&one), label, colour(many.case.method))
        };
        let solver = bar(&Method::fastest().to_string(), &|case| run.timed(case));
        let bars = vec![solver, bar("read pass", &|case| run.read_pass(case))];
        (with_threads(&by(shape), threads), bars)
    };
    let groups = |shape: Shape| thread_counts(all).into_iter().map(move |own| group(shape, own));
    let gain = |shape: Shape| {
        let gain = run.timed(ours(shape, all)).against(&run.timed(ours(shape, 1)));
        format!("{} on {}", times(gain), by(shape))
    };
    let title = format!("{all} threads gain {}", listed(&THREADED.map(gain)));
    bar_chart(
        if all == 1 { "This run had only one thread" } else { &title },
        "Speed on each number of threads, against the same method on one. Times are in brackets.",
        &THREADED.into_iter().flat_map(groups).collect::<Vec<(String, Vec<Bar>)>>(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::timings::full_run::tests::made_up;

    #[test]
    fn each_measured_number_of_threads_has_a_bar_and_the_title_gives_the_gain_of_all() {
        let chart = chart(&made_up(16, |case| vec![1.0 / (case.threads as f64).sqrt()]));
        assert!(chart.contains("16 threads gain 4.0× on 2000×2000"));
        assert_eq!(chart.matches("antidiagonal: ").count(), 2 * [1, 2, 4, 8, 16].len());
    }
}
