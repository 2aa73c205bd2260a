//! The records of a run. `reports/data/machines` has a folder for each machine, with its latest.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files::{self, read_csv, write_csv};
use crate::{Case, Machine, Method, Timed, Timing};

/// The program that made a run.
#[derive(Clone, Copy, Debug)]
pub enum Program {
    /// `cargo bench`.
    Bench,
    /// `scripts/compare-cpp`.
    CompareCpp,
}

impl Program {
    /// In a machine's folder: the timings, and the set-up.
    fn files(self, folder: &Path) -> [PathBuf; 2] {
        let name = self.name();
        [format!("{name}.csv"), format!("{name}-machine.csv")].map(|file| folder.join(file))
    }

    /// The file that names the machine on which it ran last.
    fn latest(self) -> PathBuf {
        files::data(format!("latest-{}.txt", self.name()))
    }

    fn name(self) -> &'static str {
        match self {
            Program::Bench => "timing",
            Program::CompareCpp => "cpp",
        }
    }
}

/// Timings that can be compared with each other.
pub struct Run {
    /// Where they were taken.
    pub machine: Machine,
    timings: Vec<Timing>,
    by_case: HashMap<String, Vec<Timing>>,
}

impl Run {
    /// A run with a record for each case and seed.
    pub fn new(machine: Machine, timings: Vec<Timing>) -> Run {
        let mut by_case: HashMap<String, Vec<Timing>> = HashMap::new();
        for timing in &timings {
            by_case.entry(timing.case.clone()).or_default().push(timing.clone());
        }
        Run { machine, timings, by_case }
    }

    /// The case's times, if the run has a record of it.
    pub fn find(&self, case: Case) -> Option<Timed> {
        self.find_within(case, usize::MAX)
    }

    /// The same on no more than the first so many seeds.
    pub fn find_within(&self, case: Case, seeds: usize) -> Option<Timed> {
        let all = self.by_case.get(&case.to_string())?;
        Some(Timed::new(case, &all[..seeds.min(all.len())]))
    }

    /// Whether the run has a record of this method on any grid.
    pub fn has(&self, method: Method) -> bool {
        let start = format!("{method}/");
        self.by_case.keys().any(|case| case.starts_with(&start))
    }

    /// Writes it to its machine's folder, in place of that program's last run there.
    pub fn save(&self, program: Program) -> Result<()> {
        let name = self.machine.folder();
        self.write(program.files(&files::data("machines").join(&name)))?;
        files::write(&program.latest(), format!("{name}\n").as_bytes())
    }

    /// The last run that was saved, on any machine.
    pub fn latest(program: Program) -> Result<Run> {
        let path = program.latest();
        let name = fs::read_to_string(&path);
        let name = name.with_context(|| format!("cannot read {}", path.display()))?;
        Run::read(program.files(&files::data("machines").join(name.trim())))
    }

    /// For each machine, in the order of their names, its latest run of each program.
    pub fn of_each_machine() -> Result<Vec<[Option<Run>; 2]>> {
        let entries = fs::read_dir(files::data("machines"))?;
        let mut folders =
            entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<PathBuf>>>()?;
        folders.retain(|folder| folder.is_dir());
        folders.sort();
        let runs = |folder: &PathBuf| {
            let [bench, cpp] = [Program::Bench, Program::CompareCpp].map(|own| own.files(folder));
            Ok([Run::read_if_there(bench)?, Run::read_if_there(cpp)?])
        };
        folders.iter().map(runs).collect()
    }

    /// The baseline of this name, if there is one.
    pub fn baseline(name: &str) -> Result<Option<Run>> {
        Run::read_if_there(baseline_files(name)?)
    }

    /// Adds its cases to the baseline of this name, in place of their earlier times.
    pub fn save_baseline(&self, name: &str) -> Result<()> {
        let mut timings = Run::baseline(name)?.map_or(Vec::new(), |old| old.timings);
        timings.retain(|timing| !self.by_case.contains_key(&timing.case));
        timings.extend_from_slice(&self.timings);
        Run::new(self.machine.clone(), timings).write(baseline_files(name)?)
    }

    fn write(&self, [timings, machine]: [PathBuf; 2]) -> Result<()> {
        write_csv(&machine, &[&self.machine])?;
        write_csv(&timings, &self.timings)
    }

    fn read([timings, machine]: [PathBuf; 2]) -> Result<Run> {
        let setup = read_csv(&machine)?.pop();
        let setup = setup.with_context(|| format!("{} is empty", machine.display()))?;
        Ok(Run::new(setup, read_csv(&timings)?))
    }

    fn read_if_there(files: [PathBuf; 2]) -> Result<Option<Run>> {
        files[0].exists().then(|| Run::read(files)).transpose()
    }
}

fn baseline_files(name: &str) -> Result<[PathBuf; 2]> {
    Ok(Program::Bench.files(&files::target()?.join(format!("baseline-{name}"))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_baseline_with_no_column_for_a_busy_machine_opens() {
        let folder = tempfile::tempdir().unwrap();
        let [timings, machine] = Program::Bench.files(folder.path());
        let header = "case,seed,visits,fastest_ns,second_ns,skipped";
        fs::write(&timings, format!("{header}\nroute/steep/2x2/threads=1,0,40,8.0,10.0,\n"))
            .unwrap();
        fs::write(&machine, "cpu,simd,threads,compiler,commit\nZ80,none,1,rustc,1234567").unwrap();
        let run = Run::read([timings, machine]).unwrap();
        let timed = run.find(Case::steep(Method::Route, (2, 2))).unwrap();
        assert_eq!((timed.mean, timed.error, timed.busy), (8e-9, 0.25, false));
    }
}
