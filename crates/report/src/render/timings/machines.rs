//! The latest comparison with C++, and the latest runs of each machine side by side.

use dungeon_measure::plan::{AGAINST_CPP, LARGE, SMALL};
use dungeon_measure::{Case, Method, Run, Shape};

use crate::Output;
use crate::render::shown::{against, by, percent, table, times};

/// `cpp` is the latest run of `scripts/compare-cpp`, and each machine has one of either program.
pub(super) fn add(cpp: &Run, machines: &[[Option<Run>; 2]], output: &mut Output) {
    output.block("cpp", against_cpp(cpp));
    let [small, large] = [SMALL, LARGE].map(|shape| times(lead(cpp, Method::Cpp, shape)));
    output.inline(
        "cpp-ratio",
        format!(
            "{small} as fast on {}, and {large} on {}, on {}",
            by(SMALL),
            by(LARGE),
            cpp.machine.cpu
        ),
    );
    let headings = [
        "Machine",
        "SIMD",
        ">Against C++",
        ">Against `rolling`",
        ">Of the read pass",
        ">Threads gain",
        "Commit",
    ];
    output.block("machines", table(&headings, machines.iter().filter_map(row)));
}

fn against_cpp(run: &Run) -> String {
    let ours = [Method::rolling(), Method::fastest()];
    let rows = AGAINST_CPP.map(|shape| against(run, Case::steep(Method::Cpp, shape), &ours));
    format!(
        "{}\nOne thread, with the speed against C++ in brackets. {}.",
        table(&["Grid", ">C++", ">`rolling`", ">`antidiagonal`"], rows),
        run.machine.setup()
    )
}

fn seconds(run: &Run, case: Case) -> f64 {
    run.find(case).map_or(f64::NAN, |timed| timed.mean)
}

/// How many times as fast as `other` the fastest solver is.
fn lead(run: &Run, other: Method, shape: Shape) -> f64 {
    seconds(run, Case::steep(other, shape)) / seconds(run, Case::steep(Method::fastest(), shape))
}

fn row([bench, cpp]: &[Option<Run>; 2]) -> Option<Vec<String>> {
    let of = |run: &Option<Run>, figure: &dyn Fn(&Run) -> String| {
        run.as_ref().map_or("–".to_owned(), figure)
    };
    let leads = |run: &Run, other: Method| {
        [SMALL, LARGE].map(|shape| times(lead(run, other, shape))).join(", ")
    };
    let share_of_read_pass = |run: &Run| {
        let shares = Method::READ_PASSES.map(|pass| lead(run, pass, LARGE));
        percent(shares.into_iter().fold(f64::NAN, f64::min))
    };
    let gain_of_threads = |run: &Run| {
        let (case, all) = (Case::steep(Method::fastest(), LARGE), run.machine.threads);
        format!("{} on {all}", times(seconds(run, case) / seconds(run, case.on(all))))
    };
    let machine = &bench.as_ref().or(cpp.as_ref())?.machine;
    let mut commits: Vec<&str> = bench.iter().chain(cpp).map(|run| &*run.machine.commit).collect();
    commits.dedup();
    Some(vec![
        machine.cpu.clone(),
        machine.simd.clone(),
        of(cpp, &|run| leads(run, Method::Cpp)),
        of(bench, &|run| leads(run, Method::rolling())),
        of(bench, &share_of_read_pass),
        of(bench, &gain_of_threads),
        commits.join(", "),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::timings::full_run::tests::made_up;

    #[test]
    fn a_machines_row_follows_from_its_timings_and_lacks_what_it_has_not_run() {
        let run = made_up(4, |case| match case.method {
            Method::ReadPass(_) => vec![1.5],
            method if method == Method::fastest() => vec![2.0 / case.threads as f64],
            _ => vec![12.0],
        });
        let cells = row(&[Some(run.run), None]).unwrap();
        assert_eq!(cells[2..6], ["–", "6.0×, 6.0×", "75%", "4.0× on 4"]);
    }
}
