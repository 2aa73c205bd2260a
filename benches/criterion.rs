//! The same cases under plain criterion, with its own flags, intervals and baselines:
//! `cargo bench --bench criterion -- FILTER`. Each is timed on the grid of seed 0, and checked.

use std::cell::LazyCell;
use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, bail};
use criterion::{Bencher, Criterion};
use dungeon_measure::{Case, Failure, Solved, plan, pool, prepare, spelled_out, threads};

fn main() -> Result<()> {
    let mut criterion = Criterion::default().configure_from_args();
    let mut cases = plan::cases(threads());
    let own = std::env::args().filter_map(|argument| spelled_out(&argument, threads()).ok());
    cases.extend(own.flatten());
    for case in plan::distinct(cases) {
        match bench(&mut criterion, case)? {
            None => {}
            Some(Failure::Declined) => println!("{case} declines its grid\n"),
            Some(Failure::Wrong) => bail!("{case} is wrong on the grid of seed 0"),
            Some(Failure::Panicked(message)) => bail!("{case} panics: {message}"),
        }
    }
    criterion.final_summary();
    Ok(())
}

fn bench(criterion: &mut Criterion, case: Case) -> Result<Option<Failure>> {
    // Only criterion knows whether its filter picks the case, so nothing is made until it asks.
    let solved = LazyCell::new(|| Solved::new(case, 0).expect("the grid can be made"));
    let (timer, pool) = (LazyCell::new(|| prepare(case.method, &solved)), pool(case.threads)?);
    let sample = |bencher: &mut Bencher<'_>| {
        let timer = &*timer;
        // Unwinding is the only way to leave a benchmark that criterion has begun.
        let leave = |failure: Failure| panic::resume_unwind(Box::new(failure));
        bencher.iter_custom(|runs| pool.install(|| timer(runs)).unwrap_or_else(leave));
    };
    let run = AssertUnwindSafe(|| _ = criterion.bench_function(&case.to_string(), sample));
    let left = panic::catch_unwind(run).err();
    Ok(left.map(|why| *why.downcast().unwrap_or_else(|other| panic::resume_unwind(other))))
}
