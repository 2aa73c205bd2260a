//! Times the C++ baseline and the fast solvers in turns. `scripts/compare-cpp` builds and runs it.

use anyhow::Result;
use dungeon_measure::{BASELINE, Program, measure, plan};
use dungeon_report::render;

fn main() -> Result<()> {
    if std::env::var_os(BASELINE).is_none() {
        println!("C++ was not timed; scripts/compare-cpp does that");
        return Ok(());
    }
    measure(&plan::against_cpp(), plan::EFFORT)?.save(Program::CompareCpp)?;
    let output = render::timings()?;
    output.publish()?;
    println!("\n{}", output.marked("cpp").unwrap_or_default());
    Ok(())
}
