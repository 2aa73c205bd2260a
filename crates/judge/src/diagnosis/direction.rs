//! Whether a solution goes forward, though a slip keeps it from matching any rule exactly.
//!
//! It is asked about grids on which a forward rule is wrong, and most slips are harmless. None is
//! a single row or column, and each starts with 0, so that no route needs less than 1.

use dungeon_core::{Grid, Solver};
use dungeon_mistakes::{Mistake, Variant};

use super::naming::{MAX_DRAWS, draw};
use crate::error::Error;
use crate::process::Reply;
use crate::report::TestCase;
use crate::runner::Runner;
use crate::settings::Settings;

const GRIDS_IN_ROUND: usize = 10;
const ROUNDS: usize = 3;

/// An answer may be this far from the rule's, which allows for a slip by one.
const SLACK: u64 = 1;

/// What shows that it goes forward, if anything does.
pub(crate) fn goes_forward(runner: &mut Runner<'_>) -> Result<Option<String>, Error> {
    let budget = runner.budget();
    // A backward table with no floor gives the answers of `total-only`, so those show no direction.
    let tells = |it: &&Mistake| it.goes_forward() && it.is_wrong() && it.name() != "total-only";
    let rules = dungeon_mistakes::all().iter().filter(tells);
    'rules: for rule in rules {
        let mut telling = telling_grids(rule, runner.settings);
        let mut answered: Vec<(TestCase, Option<i64>)> = Vec::new();
        let mut alike = 0;
        for _ in 0..ROUNDS {
            let cases: Vec<TestCase> = telling.by_ref().take(GRIDS_IN_ROUND).collect();
            if cases.len() < GRIDS_IN_ROUND {
                continue 'rules;
            }
            let grids: Vec<Grid> = cases.iter().map(|case| case.grid.clone()).collect();
            let replies = runner.run(&grids)?;
            if runner.has_spent(budget) || !matches!(replies.last(), Some(Reply::Answer(_))) {
                return Ok(None);
            }
            answered.extend(cases.into_iter().zip(replies.iter().map(Reply::number)));
            alike = rule.variants().map(|it| count_alike(it, &answered)).max().unwrap_or(0);
            if 3 * alike < 2 * answered.len() {
                continue 'rules;
            }
        }
        return Ok(Some(format!(
            "It acts like a solution that goes forward: on {alike} of {} grids where the rule {} \
             is wrong, it gives that rule's answer, to within {SLACK}. That rule fails even with \
             no slip, so fill a table backward instead.",
            answered.len(),
            rule.name()
        )));
    }
    Ok(None)
}

/// Grids on which the rule's answer is plainly not the right one.
fn telling_grids<'a>(
    rule: &'a Mistake,
    settings: &'a Settings,
) -> impl Iterator<Item = TestCase> + 'a {
    (0..MAX_DRAWS).filter_map(|index| {
        let mut grid = draw(settings, index).ok()?.grid;
        grid.cells_mut()[0] = 0;
        let case = TestCase::new(grid).ok()?;
        (rule.min_health(&case.grid).ok()?.abs_diff(case.expected) > 2 * SLACK).then_some(case)
    })
}

/// On how many grids the solution errs as this variant does.
fn count_alike(variant: Variant, answered: &[(TestCase, Option<i64>)]) -> usize {
    let errs_alike = |case: &TestCase, answer: Option<i64>| {
        let model = variant.answer(&case.grid).ok()?;
        Some(model.abs_diff(answer?) <= SLACK && model.abs_diff(case.expected as i64) > 2 * SLACK)
    };
    answered.iter().filter(|(case, answer)| errs_alike(case, *answer) == Some(true)).count()
}
