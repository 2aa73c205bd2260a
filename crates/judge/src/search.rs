//! From the first grid to the verdict.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use dungeon_core::Grid;
use dungeon_harness::{GenerateError, shrink};

use crate::plan::{Recipe, plan};
use crate::runner::{Reply, Runner};
use crate::{Case, Error, Repeats, Report, Settings, Verdict, naming};

/// Shrinking ends in a local minimum, so more failures are shrunk, up to either of these amounts.
const FAILURES_SHRUNK: usize = 6;
const SEEKING_CELLS: usize = 300_000;

/// For slow solutions: after these times, no more failures are sought, and shrinking stops where it is.
const SEEKING_TIME: Duration = Duration::from_secs(4);
const SHRINKING_TIME: Duration = Duration::from_secs(8);

#[derive(Clone)]
struct Failure {
    case: Case,
    reply: Reply,
}

/// A failure among some cases.
struct Found {
    failure: Failure,
    position: usize,
    /// How many grids its process was given from this one on.
    latest: usize,
}

struct Search<'a> {
    runner: Runner<'a>,
    settings: &'a Settings,
    cells_tried: usize,
    /// The failures that were shrunk, as they were found, with the answers given.
    unshrunk: Vec<(Grid, Option<i64>)>,
}

pub(crate) fn search<'a>(
    runner: Runner<'a>,
    settings: &'a Settings,
    progress: &mut dyn FnMut(&str),
) -> Result<Report, Error> {
    let (started, recipes) = (Instant::now(), plan(settings));
    let mut search = Search { runner, settings, unshrunk: Vec::new(), cells_tried: 0 };
    let mut done = 0;
    let (verdict, first_failure) = loop {
        let mut cases = recipes[done..].iter().map(|recipe| {
            progress(&format!("trying {} grids", recipe.kind));
            recipe.make()
        });
        let Some(found) = search.first_failure(&mut cases, |_| true)? else {
            done = recipes.len();
            break (Verdict::Passed, None);
        };
        done += found.position;
        let first_failure = Some((recipes[done].kind, started.elapsed()));
        progress("shrinking a failure");
        match search.investigate(found, &recipes[done..])? {
            Some(verdict) => break (verdict, first_failure),
            None => done += 1,
        }
    };
    let passed =
        recipes[..done].chunk_by(|a, b| a.kind == b.kind).map(|same| (same[0].kind, same.len()));
    Ok(Report { verdict, passed: passed.collect(), first_failure })
}

impl Failure {
    fn of(case: Case, reply: Reply) -> Option<Failure> {
        (reply.number() != Some(case.expected as i64)).then_some(Failure { case, reply })
    }

    fn is_like(&self, other: &Failure) -> bool {
        discriminant(&self.reply) == discriminant(&other.reply)
    }

    /// Fewer cells first, then smaller ones.
    fn size(&self) -> (usize, u64) {
        let cells = self.case.grid.cells();
        (cells.len(), cells.iter().map(|cell| u64::from(cell.unsigned_abs())).sum())
    }
}

impl Search<'_> {
    fn first_failure(
        &mut self,
        cases: &mut dyn Iterator<Item = Result<Case, GenerateError>>,
        counts: impl Fn(&Failure) -> bool,
    ) -> Result<Option<Found>, Error> {
        let (mut batch, mut done): (Vec<Case>, usize) = (Vec::new(), 0);
        loop {
            let mut cells: usize = batch.iter().map(|case| case.grid.cells().len()).sum();
            // Batches start small, since a failure wastes the rest of its batch.
            while batch.is_empty()
                || !(self.runner.is_full(batch.len(), cells) || batch.len() >= 32 + 4 * done)
            {
                let Some(case) = cases.next().transpose()? else { break };
                cells += case.grid.cells().len();
                batch.push(case);
            }
            if batch.is_empty() {
                return Ok(None);
            }
            let grids: Vec<Grid> = batch.iter().map(|case| case.grid.clone()).collect();
            let replies = self.runner.run(&grids)?;
            let answered = replies.len();
            self.cells_tried += cells;
            for (index, (case, reply)) in batch.drain(..answered).zip(replies).enumerate() {
                if let Some(failure) = Failure::of(case, reply).filter(&counts) {
                    return Ok(Some(Found {
                        failure,
                        position: done + index,
                        latest: grids.len() - index,
                    }));
                }
            }
            done += answered;
        }
    }

    fn fresh(&mut self, before: &[Grid], case: &Case) -> Result<Option<Failure>, Error> {
        Ok(Failure::of(case.clone(), self.runner.run_fresh(before, &case.grid)?))
    }

    /// The verdict, or `None` if the failure was a timeout that does not happen again.
    /// `recipes` starts with that of the failure.
    fn investigate(&mut self, found: Found, recipes: &[Recipe]) -> Result<Option<Verdict>, Error> {
        let history = self.runner.history(found.latest).to_vec();
        let (Failure { case, reply }, repeats) = match self.fresh(&[], &found.failure.case)? {
            Some(alone) if matches!(alone.reply, Reply::Timeout) => {
                (self.smallest_slow(alone)?, Repeats::Alone)
            }
            Some(alone) => (self.smallest(alone, recipes)?, Repeats::Alone),
            None if matches!(found.failure.reply, Reply::Timeout) => return Ok(None),
            None => self.after_fewest(history, found.failure)?,
        };
        let (number, alone) = (reply.number(), repeats == Repeats::Alone);
        Ok(Some(match reply {
            Reply::Timeout => Verdict::TooSlow { case },
            Reply::Crash(error) => {
                let error =
                    if alone { self.runner.locate_crash(&case.grid, error)? } else { error };
                Verdict::Crashed { case, error, repeats }
            }
            Reply::Answer(got) => {
                let mistake = if alone && number.is_some() {
                    naming::name(&mut self.runner, self.settings, &self.unshrunk)?
                } else {
                    None
                };
                Verdict::Wrong { case, got, number, repeats, mistake }
            }
        }))
    }

    /// Shrinks `first` and some later failures like it, and confirms the smallest in a fresh process.
    fn smallest(&mut self, first: Failure, recipes: &[Recipe]) -> Result<Failure, Error> {
        let (started, enough) = (Instant::now(), self.cells_tried + SEEKING_CELLS);
        let mut shrunk = vec![self.shrink(first.clone(), started + SHRINKING_TIME, false)?];
        let similar =
            recipes[1..].iter().filter(|recipe| recipe.is_random() == recipes[0].is_random());
        let mut cases =
            similar.take_while(|_| started.elapsed() < SEEKING_TIME).map(|recipe| recipe.make());
        while shrunk.len() < FAILURES_SHRUNK && self.cells_tried < enough && shrunk[0].size().0 > 2
        {
            match self.first_failure(&mut cases, |_| true)? {
                Some(found) if found.failure.is_like(&first) => {
                    shrunk.push(self.shrink(found.failure, started + SHRINKING_TIME, false)?);
                }
                _ => break,
            }
        }
        let best = shrunk.into_iter().min_by_key(Failure::size).expect("the first was shrunk");
        match self.fresh(&[], &best.case)? {
            Some(confirmed) if confirmed.is_like(&first) => Ok(confirmed),
            // It also keeps state, which misled the shrinker.
            _ => self.shrink(first, Instant::now() + SHRINKING_TIME, true),
        }
    }

    fn shrink(
        &mut self,
        mut failure: Failure,
        deadline: Instant,
        always_fresh: bool,
    ) -> Result<Failure, Error> {
        self.unshrunk.push((failure.case.grid.clone(), failure.reply.number()));
        let mut error: Option<Error> = None;
        shrink(failure.case.grid.clone(), self.settings.max_cell, |candidates| {
            let going = error.is_none();
            let mut cases =
                candidates.take_while(|_| going && Instant::now() < deadline).map(Case::new);
            let found = if always_fresh {
                self.first_fresh_failure(&mut cases, &failure)
            } else {
                let found = self.first_failure(&mut cases, |other| other.is_like(&failure));
                found.map(|found| found.map(|found| (found.position, found.failure)))
            };
            let (position, smaller) = found.map_err(|cause| error = Some(cause)).ok()??;
            failure = smaller;
            Some(position)
        });
        error.map_or(Ok(failure), Err)
    }

    fn first_fresh_failure(
        &mut self,
        cases: &mut dyn Iterator<Item = Result<Case, GenerateError>>,
        like: &Failure,
    ) -> Result<Option<(usize, Failure)>, Error> {
        for (position, case) in cases.enumerate() {
            if let Some(failure) = self.fresh(&[], &case?)?.filter(|failure| failure.is_like(like))
            {
                return Ok(Some((position, failure)));
            }
        }
        Ok(None)
    }

    /// Each try may cost a whole timeout, so this only bisects on the size of a top left corner.
    fn smallest_slow(&mut self, mut slow: Failure) -> Result<Failure, Error> {
        let whole = slow.case.grid.clone();
        let (mut quick_side, mut slow_side) = (0, whole.rows().max(whole.cols()));
        while slow_side - quick_side > 1 {
            let side = quick_side.midpoint(slow_side);
            let corner: Vec<&[i32]> =
                whole.iter_rows().take(side).map(|row| &row[..side.min(row.len())]).collect();
            let case = Case::new(Grid::from_rows(&corner).map_err(GenerateError::from)?)?;
            match self.fresh(&[], &case)?.filter(|failure| failure.is_like(&slow)) {
                Some(failure) => (slow, slow_side) = (failure, side),
                None => quick_side = side,
            }
        }
        Ok(slow)
    }

    /// For a grid that is right alone: the fewest earlier grids, by halving, that make it fail.
    fn after_fewest(
        &mut self,
        mut before: Vec<Grid>,
        seen: Failure,
    ) -> Result<(Failure, Repeats), Error> {
        let Some(mut failure) =
            self.fresh(&before, &seen.case)?.filter(|failure| failure.is_like(&seen))
        else {
            return Ok((seen, Repeats::Never));
        };
        'halving: while before.len() > 1 {
            let middle = before.len() / 2;
            for half in [before[middle..].to_vec(), before[..middle].to_vec()] {
                if let Some(again) =
                    self.fresh(&half, &seen.case)?.filter(|again| again.is_like(&seen))
                {
                    (failure, before) = (again, half);
                    continue 'halving;
                }
            }
            break;
        }
        Ok((failure, if before.is_empty() { Repeats::Never } else { Repeats::After(before) }))
    }
}
