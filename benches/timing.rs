//! Times the solvers, their rivals and the steps between them.

use anyhow::{Context, Result};
use dungeon_measure::{Arguments, Program, Run, Task, files, measure, plan, settled, threads};
use dungeon_report::render::{self, Part};

fn main() -> Result<()> {
    let arguments = Arguments::given()?;
    let filter = arguments.filter()?;
    match arguments.task() {
        Task::List => filter.picked.iter().for_each(|case| println!("{case}: benchmark")),
        Task::Nothing => {}
        Task::Part if filter.picked.is_empty() => println!(
            "The filter matches no case; `cargo bench -- --list` names them. The reports were left alone."
        ),
        Task::Part => part(&arguments)?,
        Task::Full => full()?,
    }
    Ok(())
}

fn full() -> Result<()> {
    measure(&plan::orders(threads()), plan::EFFORT)?.save(Program::Bench)?;
    settled::save()?;
    render::forward().publish()?;
    let output = render::timings()?;
    output.publish()?;
    for mark in ["solvers", "winners", "noise"] {
        println!("\n{}", output.marked(mark).unwrap_or_default());
    }
    let page = files::root().join("reports").join("performance.html");
    println!("\nThe charts are in {}", page.display());
    Ok(())
}

fn part(arguments: &Arguments) -> Result<()> {
    let before = match (&arguments.baseline, &arguments.save_baseline) {
        (Some(name), _) => Some(Run::baseline(name)?.with_context(|| {
            format!("there is no baseline {name}; `--save-baseline {name}` saves one")
        })?),
        (None, Some(name)) => Run::baseline(name)?,
        (None, None) => None,
    };
    let filter = arguments.filter()?;
    let orders = filter.orders();
    let run = measure(&orders, arguments.effort(orders.len()))?;
    if let Some(name) = &arguments.save_baseline {
        run.save_baseline(name)?;
    }
    let part = Part::new(&run, &orders, &filter.picked);
    println!("\n{}", part.table(before.as_ref()));
    let target = files::target()?;
    for (name, text) in [("bench.csv", part.csv()), ("bench.svg", part.chart())] {
        let path = target.join(name);
        files::write(&path, text.as_bytes())?;
        println!("wrote {}", path.display());
    }
    println!("The reports were left alone: only a run with no filter rewrites them.");
    Ok(())
}
