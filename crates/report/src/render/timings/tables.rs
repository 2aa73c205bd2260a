//! The tables of time, and the sentences that depend on the machine.

use dungeon_antidiagonal::limits::MIN_CELLS;
use dungeon_harness::Family::{Extreme, Steep, Uniform};
use dungeon_harness::{Entry, fastest};
use dungeon_measure::plan::{AWKWARD, BEYOND_CACHE, CACHED, LARGE, MEDIUM, OWN_ROWS, SMALL, TINY};
use dungeon_measure::{Case, Method, Rows, Shape, Timed};

use super::FullRun;
use crate::Output;
use crate::render::shown::{against, by, listed, percent, table, time, times, with_threads};

/// The run may be another machine's, with levels that this one lacks.
const LEVELS: [&str; 6] = ["AVX-512", "AVX2", "SSE4.2", "SSE2", "NEON", "portable"];

pub(super) fn add(run: &FullRun, output: &mut Output) {
    output.block("solvers", headline(run));
    output.inline(
        "machine",
        format!("{}, at commit {}", run.machine().setup(), run.machine().commit),
    );
    output.inline("branches", branches(run));
    output.block("levels", levels(run));
    output.block("limit", limit(run));
    output.block("own-rows", own_rows(run));
    output.inline("route", route(run));
    output.block("shapes", shapes(run));
    output.block("pays", pays(run));
}

fn ours(shape: Shape) -> Case {
    Case::steep(Method::fastest(), shape)
}

fn headline(run: &FullRun) -> String {
    let shapes = [TINY, SMALL, LARGE];
    let row = |entry: &'static Entry, threads: usize| {
        let name = with_threads(&format!("`{}`", entry.name()), threads);
        let method = if threads == 1 { entry.method } else { "The same, in tiles on threads" };
        let time =
            |shape: Shape| time(&run.timed(Case::steep(Method::Solver(entry), shape).on(threads)));
        [name, method.into(), entry.time.into(), entry.space.into()]
            .into_iter()
            .chain(shapes.map(time))
            .collect()
    };
    let rows = run.solvers().flat_map(|entry| {
        run.threads_of(entry).into_iter().map(move |threads| row(entry, threads))
    });
    let headings = ["Solver", "Method", "Time", "Space"].map(String::from).into_iter();
    let headings: Vec<String> =
        headings.chain(shapes.map(|shape| format!(">{}", by(shape)))).collect();
    format!(
        "{}\nTimes on m×n `steep` grids: random cells from −1000 to 200. {}.",
        table(&headings, rows),
        run.machine().setup()
    )
}

fn branches(run: &FullRun) -> String {
    let [uniform, steep] = [Uniform, Steep].map(|family| {
        let case = Case::new(Method::rolling(), family, MEDIUM);
        times(run.timed(case).against(&run.timed(case.by(Method::TextbookRow))))
    });
    format!("{uniform} on `uniform` {}, and {steep} on `steep`", by(MEDIUM))
}

fn levels(run: &FullRun) -> String {
    let timed = LEVELS.into_iter().filter(|&name| run.run.has(Method::Level(name)));
    let rows = timed.map(|name| {
        let cell = |shape: Shape| {
            let timed = run.timed(Case::steep(Method::Level(name), shape));
            format!("{:.2} ns", 1e9 * timed.mean / timed.case.cells() as f64)
        };
        vec![name.to_owned(), cell(CACHED), cell(LARGE)]
    });
    let headings =
        ["Time for a cell", &format!(">{}, in cache", by(CACHED)), &format!(">{}", by(LARGE))];
    table(&headings, rows)
}

fn limit(run: &FullRun) -> String {
    let rows = BEYOND_CACHE.map(ours).map(|case| {
        let (read, solve) = (run.read_pass(case), run.timed(case));
        vec![by(case.shape), time(&read), time(&solve), percent(solve.against(&read))]
    });
    table(&["Grid", ">Read pass", ">`antidiagonal`", ">Share of its speed"], rows)
}

fn own_rows(run: &FullRun) -> String {
    let others = [Method::Rows(Rows::Copied), Method::Rows(Rows::InPlace), Method::fastest()];
    let row =
        |shape: Shape| against(&run.run, Case::steep(Method::Rows(Rows::Textbook), shape), &others);
    let headings = [
        "Rows",
        ">Textbook loop",
        ">`from_rows`, then solve",
        ">`min_health_of`",
        ">A ready `Grid`",
    ];
    table(&headings, OWN_ROWS.map(row))
}

fn route(run: &FullRun) -> String {
    let cost = |threads: usize| {
        let case = ours(LARGE).on(threads);
        let cost = run.timed(case).against(&run.timed(case.by(Method::Route)));
        format!("{} on {}", times(cost), if threads == 1 { "one thread" } else { "all" })
    };
    listed(&run.threads_of(fastest()).into_iter().map(cost).collect::<Vec<String>>())
}

fn shapes(run: &FullRun) -> String {
    let rows = AWKWARD.map(|(family, shape)| {
        let mut row =
            against(&run.run, Case::new(Method::rolling(), family, shape), &[Method::fastest()]);
        row[0] += if family == Extreme { ", 64-bit needs" } else { "" };
        row
    });
    table(&["Grid", ">`rolling`", ">`antidiagonal`"], rows)
}

fn pays(run: &FullRun) -> String {
    let sentence = |what: &str, threads: usize, rival: Method, than: &str| {
        let other = |timed: &Timed| run.timed(timed.case.by(rival).on(1));
        let pays = |timed: &&Timed| timed.case.cells() >= MIN_CELLS && timed.beats(&other(timed));
        match run.squares(fastest(), Steep, threads).iter().find(pays) {
            Some(from) => format!(
                "{what} first pay at {}, at {} the speed of {than}.\n",
                by(from.case.shape),
                times(from.against(&other(from)))
            ),
            None => format!("{what} pay on none of these grids.\n"),
        }
    };
    sentence("SIMD lanes", 1, Method::rolling(), "`rolling`")
        + &sentence("Threads", run.machine().threads, Method::fastest(), "one thread")
}
