//! Counts each solver's peak heap.

use anyhow::Result;
use dungeon_measure::{Arguments, Task, heap};
use dungeon_report::render;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() -> Result<()> {
    if Arguments::if_valid().is_some_and(|arguments| arguments.task() == Task::Full) {
        heap::save(&heap::measure(peak)?)?;
        render::heap()?.publish()?;
    }
    Ok(())
}

fn peak(work: &mut dyn FnMut()) -> usize {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    work();
    HEAP.peak_usage() - before
}
