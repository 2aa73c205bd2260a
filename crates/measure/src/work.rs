//! What each method does with a grid, and how its result is checked.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dungeon_antidiagonal::AntiDiagonal;
use dungeon_core::{Grid, Solver};
use dungeon_harness::{catch_panic, certificate};

use crate::cpp::Baseline;
use crate::stock::Solved;
use crate::{Method, ReadPass, Rows, steps};

/// Why a run has no time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The method does not take the grid.
    Declined,
    /// Its result is not the certified one.
    Wrong,
    /// It panicked, with this message.
    Panicked(String),
}

/// Gives the time that a number of runs take.
pub(crate) type Timer<'a> = Box<dyn Fn(u64) -> Result<Duration, Failure> + Send + Sync + 'a>;

/// The method's timer on this grid.
pub fn prepare(method: Method, solved: &Solved) -> Timer<'_> {
    let (grid, health) = (&solved.grid, solved.health);
    let (fastest, unseen) = (AntiDiagonal::default(), move || black_box(grid));
    let is_32_bit = match method {
        Method::Rival(rival) => !rival.is_exact,
        _ => matches!(method, Method::TextbookRow | Method::Rows(Rows::Textbook)),
    };
    match method {
        _ if is_32_bit && !solved.fits_32_bits => answers(health, || None),
        Method::Solver(entry) => answers(health, move || entry.solver().min_health(unseen()).ok()),
        Method::Rival(rival) => answers(health, move || (rival.solve)(unseen())),
        Method::Level(name) => {
            let level =
                AntiDiagonal::at_each_simd_level().into_iter().find(|at| at.simd_level() == name);
            answers(health, move || level?.min_health(unseen()).ok())
        }
        Method::TextbookRow => {
            answers(health, move || Some(steps::textbook_row(unseen().iter_rows(), grid.cols())))
        }
        Method::Cpp => {
            let baseline = Baseline::start(solved).expect("the C++ program starts");
            Box::new(move |runs: u64| match baseline.run(runs) {
                Ok((answer, time)) => (answer == health).then_some(time).ok_or(Failure::Wrong),
                Err(error) => Err(Failure::Panicked(error.to_string())),
            })
        }
        Method::RayonDiagonals => answers(health, move || Some(steps::rayon_diagonals(unseen()))),
        Method::Rows(way) => {
            let rows: Vec<Vec<i32>> = grid.iter_rows().map(<[i32]>::to_vec).collect();
            answers(health, move || match (way, black_box(&rows)) {
                (Rows::Textbook, rows) => {
                    Some(steps::textbook_row(rows.iter().map(Vec::as_slice), grid.cols()))
                }
                (Rows::Copied, rows) => fastest.min_health(&Grid::from_rows(rows).ok()?).ok(),
                (Rows::InPlace, rows) => fastest.min_health_of(rows).ok(),
            })
        }
        Method::Route => timer(
            move || fastest.route(unseen()).or(Err(Failure::Declined)),
            move |route| certificate::replay(grid, route) == Some(health),
        ),
        Method::ReadPass(way) => {
            let read = move || match way {
                ReadPass::Near => steps::read_pass::<false>(unseen(), 128),
                ReadPass::Far => steps::read_pass::<false>(unseen(), 512),
                ReadPass::FarToL2 => steps::read_pass::<true>(unseen(), 512),
            };
            let sum = grid.cells().iter().fold(0, |sum: i32, &cell| sum.wrapping_add(cell));
            timer(move || Ok(read()), move |read| *read == sum)
        }
    }
}

/// Checks the answer of every run.
fn answers<'a>(health: u64, solve: impl Fn() -> Option<u64> + Send + Sync + 'a) -> Timer<'a> {
    let run = move || match solve() {
        Some(answer) if answer == health => Ok(()),
        Some(_) => Err(Failure::Wrong),
        None => Err(Failure::Declined),
    };
    timer(run, |()| true)
}

/// Checks the last result, once the clock has stopped.
fn timer<'a, T>(
    run: impl Fn() -> Result<T, Failure> + Send + Sync + 'a,
    is_right: impl Fn(&T) -> bool + Send + Sync + 'a,
) -> Timer<'a> {
    let time = move |runs: u64| {
        let started = Instant::now();
        (1..runs).try_for_each(|_| run().map(|result| drop(black_box(result))))?;
        let (result, time) = (run()?, started.elapsed());
        if is_right(&result) { Ok(time) } else { Err(Failure::Wrong) }
    };
    Box::new(move |runs: u64| catch_panic(|| time(runs)).map_err(Failure::Panicked)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rivals::fits_32_bits;

    fn run(method: Method, grid: &Grid, health: u64) -> Result<Duration, Failure> {
        prepare(method, &Solved { grid: grid.clone(), health, fits_32_bits: fits_32_bits(grid) })(3)
    }

    #[test]
    fn a_wrong_result_a_refusal_or_a_panic_has_no_time() {
        let grid = Grid::from_rows(&[[-1]]).unwrap();
        for method in [Method::rolling(), Method::Rows(Rows::InPlace), Method::Route] {
            assert!(run(method, &grid, 2).is_ok());
            assert_eq!(run(method, &grid, 1), Err(Failure::Wrong));
        }
        assert_eq!(answers(1, || None)(3), Err(Failure::Declined));
        let panicked = answers(1, || panic!("oh"))(3);
        assert!(matches!(panicked, Err(Failure::Panicked(message)) if message.contains("oh")));
    }

    #[test]
    fn no_method_is_wrong_where_sums_leave_32_bits() {
        let grid = Grid::from_rows(&[[i32::MAX, i32::MAX, i32::MIN, i32::MIN, i32::MIN]]).unwrap();
        for method in crate::plan::methods() {
            let time = run(method, &grid, (1 << 31) + 3);
            assert!(matches!(time, Ok(_) | Err(Failure::Declined)), "{method}");
        }
    }
}
