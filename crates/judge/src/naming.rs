//! Which known mistake a wrong solution makes, if any.
//!
//! One shared wrong answer proves little: on a tiny grid, most mistakes give the same one. So a
//! model must predict the solution on ordinary grids, and then on many with large cells where the
//! model itself is wrong, and a match by chance is out of the question.

use dungeon_core::Grid;
use dungeon_harness::Family;
use dungeon_mistakes::{Errs, Mistake, Variant};

use crate::runner::Runner;
use crate::{Case, Error, Settings};

const ORDINARY_GRIDS: usize = 300;
const TELLING_GRIDS: usize = 30;

/// The most grids drawn in search of those on which a model is wrong.
const MAX_DRAWS: usize = 60_000;

/// The share of answers that must match. The rest allows for a tie-break that no variant has.
const AGREEMENT: f64 = 0.95;

/// `failures` are grids with the solution's wrong answers, of which a model must share at least one.
pub(crate) fn name(
    runner: &mut Runner<'_>,
    settings: &Settings,
    failures: &[(Grid, Option<i64>)],
) -> Result<Option<&'static Mistake>, Error> {
    let draw = |index: usize| -> Result<Case, Error> {
        let families = [Family::Harsh, Family::Harsh, Family::Uniform, Family::Tiny];
        let family = if index < ORDINARY_GRIDS { families[index % 4] } else { families[index % 3] };
        let side = |n: usize| (3 + n % 13).min(settings.max_side.max(1));
        let seed = settings.seed.wrapping_add(index as u64);
        Ok(Case::new(family.generate_within(
            side(index / 12),
            side(index / 5),
            seed,
            settings.max_cell,
        )?)?)
    };
    let ordinary = (0..ORDINARY_GRIDS)
        .map(|index| Ok(draw(index)?.grid))
        .collect::<Result<Vec<Grid>, Error>>()?;
    let answers = ask(runner, &ordinary)?;

    let (failed, wrong_answers): (Vec<Grid>, Vec<Option<i64>>) = failures.iter().cloned().unzip();
    let mut models: Vec<(f64, Variant, &'static Mistake)> = Vec::new();
    for mistake in dungeon_mistakes::all().iter().filter(|mistake| mistake.errs() != Errs::Never) {
        for variant in mistake.variants() {
            let (shared, usual) = (
                agreement(variant, &failed, &wrong_answers),
                agreement(variant, &ordinary, &answers),
            );
            if shared > 0.0 && usual >= AGREEMENT {
                models.push((shared + usual, variant, mistake));
            }
        }
    }
    // The closest is tried first, since a model's rare errors are slow to find.
    models.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (_, variant, mistake) in models {
        let mut telling: Vec<Grid> = Vec::new();
        for index in ORDINARY_GRIDS..MAX_DRAWS {
            let case = draw(index)?;
            if variant.answer(&case.grid).is_ok_and(|answer| answer != case.expected as i64) {
                telling.push(case.grid);
            }
            if telling.len() == TELLING_GRIDS {
                if agreement(variant, &telling, &ask(runner, &telling)?) >= AGREEMENT {
                    return Ok(Some(mistake));
                }
                break;
            }
        }
    }
    Ok(None)
}

/// The solution's answers, as far as it gives any.
fn ask(runner: &mut Runner<'_>, grids: &[Grid]) -> Result<Vec<Option<i64>>, Error> {
    Ok(runner.run(grids)?.iter().map(|reply| reply.number()).collect())
}

fn agreement(variant: Variant, grids: &[Grid], answers: &[Option<i64>]) -> f64 {
    let same = grids
        .iter()
        .zip(answers)
        .filter(|(grid, answer)| answer.is_some() && variant.answer(grid).ok() == **answer);
    same.count() as f64 / grids.len() as f64
}
