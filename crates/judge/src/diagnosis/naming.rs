//! Which known mistake a wrong solution makes, if any.
//!
//! One shared wrong answer proves little: on a tiny grid, most mistakes give the same one. So a
//! model must predict the solution on ordinary grids, and then on many with large cells where the
//! model itself is wrong, and a match by chance is out of the question.

use dungeon_core::{Grid, Solver};
use dungeon_harness::Family;
use dungeon_mistakes::{Mistake, Variant};

use crate::error::Error;
use crate::report::{Hint, TestCase};
use crate::runner::{Failure, Runner};
use crate::settings::Settings;

const ORDINARY_GRIDS: usize = 300;
const TELLING_GRIDS: usize = 30;
const FEW: usize = 5;

/// The most grids drawn in search of those on which a model is wrong.
pub(super) const MAX_DRAWS: usize = 60_000;

/// One answer in this many may differ, which allows for a tie-break that no variant has.
const ONE_MISS_IN: usize = 20;

struct Model {
    mistake: &'static Mistake,
    variant: Variant,
    /// On how many of the solution's failures it gives the same answer.
    shared: usize,
    /// On how many ordinary grids it gives another.
    misses: usize,
}

pub(crate) fn of_mistake(mistake: &Mistake) -> Hint {
    let (name, rule) = (mistake.name(), mistake.rule().to_lowercase());
    let seen = format!("It gives the answers of the mistake {name}, whose rule is: {rule}");
    Hint { blames_recurrence: true, ..Hint::bare(&seen) }
}

/// The mistake, and grids on which it is wrong in its usual form and in the solution's.
/// A model must give the same answer on at least one of `failures`.
pub(crate) fn name(
    runner: &mut Runner<'_>,
    failures: &[Failure],
) -> Result<Option<(&'static Mistake, Vec<Grid>)>, Error> {
    let (settings, budget) = (runner.settings, runner.budget());
    let mut models: Vec<Model> = Vec::new();
    for mistake in dungeon_mistakes::all().iter().filter(|mistake| mistake.is_wrong()) {
        for variant in mistake.variants() {
            let same = |seen: &&Failure| predicts(variant, &seen.case.grid, seen.reply.number());
            let shared = failures.iter().filter(same).count();
            models.extend((shared > 0).then_some(Model { mistake, variant, shared, misses: 0 }));
        }
    }

    let ordinary = (0..ORDINARY_GRIDS).map(|index| Ok(draw(settings, index)?.grid));
    let mut ordinary = ordinary.collect::<Result<Vec<Grid>, Error>>()?;
    // Small grids rule out most models, before a slow solution has to face the large ones.
    ordinary.sort_by_key(|grid| grid.cells().len());
    for grids in ordinary.chunks(TELLING_GRIDS) {
        if models.is_empty() || runner.has_spent(budget) {
            return Ok(None);
        }
        let answers = ask(runner, grids)?;
        models.retain_mut(|model| {
            model.misses += misses(model.variant, grids, &answers);
            model.misses <= ORDINARY_GRIDS / ONE_MISS_IN
        });
    }

    // The closest is tried first, since a model's rare errors are slow to find.
    models.sort_by_key(|model| (failures.len() - model.shared, model.misses));
    for model in models {
        if let Some(telling) = errs_alike(runner, &model)? {
            return Ok(Some((model.mistake, telling)));
        }
    }
    Ok(None)
}

/// Grids on which the model is wrong, if the solution gives its answers on them.
fn errs_alike(runner: &mut Runner<'_>, model: &Model) -> Result<Option<Vec<Grid>>, Error> {
    let (mut telling, mut missed): (Vec<Grid>, usize) = (Vec::new(), 0);
    for index in ORDINARY_GRIDS..MAX_DRAWS {
        let TestCase { grid, expected } = draw(runner.settings, index)?;
        let errs = |solver: &dyn Solver| solver.min_health(&grid).is_ok_and(|it| it != expected);
        if !errs(&model.variant) || !errs(model.mistake) {
            continue;
        }
        telling.push(grid);
        // They may be rare, so a few at a time are put to the solution.
        if telling.len().is_multiple_of(FEW) {
            let latest = &telling[telling.len() - FEW..];
            missed += misses(model.variant, latest, &ask(runner, latest)?);
            if missed > TELLING_GRIDS / ONE_MISS_IN {
                break;
            } else if telling.len() == TELLING_GRIDS {
                return Ok(Some(telling));
            }
        }
    }
    Ok(None)
}

pub(super) fn draw(settings: &Settings, index: usize) -> Result<TestCase, Error> {
    let families = [Family::Harsh, Family::Harsh, Family::Uniform, Family::Tiny];
    let family = families[index % if index < ORDINARY_GRIDS { 4 } else { 3 }];
    let side = |n: usize| (3 + n % 13).min(settings.max_side.max(1));
    let seed = settings.seed.wrapping_add(index as u64);
    let grid =
        family.generate_within(side(index / 12), side(index / 5), seed, settings.max_cell)?;
    Ok(TestCase::new(grid)?)
}

/// The solution's answers, as far as it gives any.
fn ask(runner: &mut Runner<'_>, grids: &[Grid]) -> Result<Vec<Option<i64>>, Error> {
    Ok(runner.run(grids)?.iter().map(|reply| reply.number()).collect())
}

fn predicts(variant: Variant, grid: &Grid, answer: Option<i64>) -> bool {
    answer.is_some() && variant.answer(grid).ok() == answer
}

fn misses(variant: Variant, grids: &[Grid], answers: &[Option<i64>]) -> usize {
    let answered = grids.iter().zip(answers);
    grids.len() - answered.filter(|(grid, answer)| predicts(variant, grid, **answer)).count()
}
