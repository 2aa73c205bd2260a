//! The figures and tables of time, in the README and the report on performance.

mod charts;
mod comparison;
mod full_run;
mod machines;
mod settings;
mod settled;
mod tables;
mod threads;

use anyhow::Result;
use dungeon_measure::{Program, Run};

use self::full_run::FullRun;
use super::illustrations;
use crate::Output;

/// All that follows from the saved runs of `cargo bench` and `scripts/compare-cpp`.
pub fn timings() -> Result<Output> {
    let run = FullRun { run: Run::latest(Program::Bench)? };
    let mut output = Output::default();
    comparison::add(&run, &mut output);
    charts::add(&run, &mut output);
    tables::add(&run, &mut output);
    output.figure("settled", settled::chart(&dungeon_measure::settled::load()?));
    threads::add(&run, &mut output);
    machines::add(&Run::latest(Program::CompareCpp)?, &Run::of_each_machine()?, &mut output);
    illustrations::add(&mut output);
    settings::add(&mut output);
    Ok(output)
}
