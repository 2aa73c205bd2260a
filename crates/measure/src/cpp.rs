//! Times the program that `g++` made of `benches/baseline.cpp`.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::stock::Solved;

/// The variable in which `scripts/compare-cpp` gives the program's path.
pub const BASELINE: &str = "DUNGEON_CPP_BASELINE";

/// The program, holding one grid.
pub(crate) struct Baseline(Mutex<Child>);

impl Baseline {
    pub(crate) fn start(Solved { grid, .. }: &Solved) -> Result<Baseline> {
        let mut command = Command::new(env::var_os(BASELINE).context(BASELINE)?);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut input = child.stdin.as_ref().expect("it is piped");
        let sides = [grid.rows(), grid.cols()].map(|side| (side as i64).to_ne_bytes());
        let cells: Vec<[u8; 4]> = grid.cells().iter().map(|cell| cell.to_ne_bytes()).collect();
        input.write_all(sides.as_flattened())?;
        input.write_all(cells.as_flattened())?;
        Ok(Baseline(Mutex::new(child)))
    }

    /// Its answer, and the time for so many runs.
    pub(crate) fn run(&self, runs: u64) -> Result<(u64, Duration)> {
        let (mut child, mut reply) = (self.0.lock().expect("no run panics"), String::new());
        child.stdin.as_ref().expect("it is piped").write_all(&runs.to_ne_bytes())?;
        BufReader::new(child.stdout.as_mut().expect("it is piped")).read_line(&mut reply)?;
        let (health, seconds) = reply.trim().split_once(' ').context("it ended early")?;
        Ok((health.parse()?, Duration::from_secs_f64(seconds.parse()?)))
    }
}

/// Waiting closes its input, which ends it.
impl Drop for Baseline {
    fn drop(&mut self) {
        drop(self.0.get_mut().map(Child::wait));
    }
}
