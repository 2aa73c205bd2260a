//! What the catalogue says of each mistake.

use std::collections::HashSet;

use dungeon_core::{Grid, Solver};
use dungeon_harness::construct::ladder;
use dungeon_harness::{Entry, Family, certificate, solvers};
use dungeon_mistakes::{Errs, Mistake, all, k_best, named};
use dungeon_pareto::{Pareto, State};
use dungeon_table::Table;
use rayon::prelude::*;

use crate::{agreed, grid, small_grids};

const CATALOGUE: &str = "crates/mistakes/src/catalogue.rs";

fn wrong_mistakes() -> impl Iterator<Item = &'static Mistake> {
    all().iter().filter(|mistake| mistake.is_wrong())
}

fn sample() -> impl Iterator<Item = Grid> {
    let sizes = (0..400).map(|seed| (1 + seed % 20, 1 + seed / 20, seed as u64));
    sizes.flat_map(|(rows, cols, seed)| {
        Family::ALL.iter().map(move |family| family.generate(rows, cols, seed).unwrap())
    })
}

#[test]
fn each_counterexample_defeats_its_mistake() {
    for mistake in wrong_mistakes() {
        let (grid, name) = (mistake.counterexample(), mistake.name());
        assert_ne!(
            mistake.min_health(&grid).unwrap(),
            agreed(&grid),
            "{name} is right on {grid}; in {CATALOGUE}, give it a `counterexample` that defeats it"
        );
    }
}

#[test]
fn no_two_solvers_or_mistakes_share_a_name() {
    let mut names = HashSet::new();
    for name in solvers().iter().map(Entry::name).chain(all().iter().map(Mistake::name)) {
        assert!(names.insert(name), "{name} is taken twice; a mistake is named in {CATALOGUE}");
    }
}

/// The lesson and the manual rely on these. A new mistake needs no line here.
#[test]
fn mistakes_give_their_known_answers() {
    for (name, right, given) in [
        ("best-low-point", 2, 3),
        ("best-sum", 1, 2),
        ("both-winners", 4, 5),
        ("mixed-routes", 2, 1),
        ("k-best", 3, 4),
        ("unsorted-merge", 5, 6),
        ("greedy", 2, 3),
        ("total-only", 2, 1),
        ("mirrored", 2, 1),
        ("base-off-by-one", 2, 1),
        ("missing-clamp", 1, 0),
        ("open-border", 2, 1),
    ] {
        let mistake = named(name).unwrap();
        let grid = mistake.counterexample();
        assert_eq!((agreed(&grid), mistake.min_health(&grid)), (right, Ok(given)), "{name}");
    }
    let early = named("best-low-point").unwrap().variants().nth(1).unwrap();
    assert_eq!(early.min_health(&grid![[0, -1, 2], [0, 0, -2]]), Ok(3));
    assert_eq!(named("open-border").unwrap().min_health(&grid![[0, 0], [0, -1]]), Ok(1));

    let unpruned = named("unpruned").unwrap();
    assert!(unpruned.min_health(&unpruned.counterexample()).is_err());

    for k in 1..=40 {
        assert_eq!(k_best(k).min_health(&ladder(k + 1, k)), Ok(k as u64 + 2));
        assert_eq!(k_best(k + 1).min_health(&ladder(k + 1, k)), Ok(k as u64 + 1));
    }
}

#[test]
fn no_grid_with_fewer_cells_is_a_counterexample() {
    for mistake in wrong_mistakes() {
        let limit = if mistake.name() == "unsorted-merge" { 3 } else { 2 };
        let fewer = mistake.counterexample().cells().len() - 1;
        for (rows, cols) in
            (1..=fewer).flat_map(|rows| (1..=fewer / rows).map(move |cols| (rows, cols)))
        {
            // A state rule has no choice to make on a line. The first cell shifts all its states
            // alike, and with 0 there, every error in the low shows in the answer.
            if mistake.keeps_states() && rows.min(cols) == 1 {
                continue;
            }
            let wrong = small_grids(rows, cols, limit, usize::from(mistake.keeps_states()))
                .find_any(|grid| !certificate::certifies(grid, mistake.min_health(grid).unwrap()));
            if let Some(grid) = wrong {
                let name = mistake.name();
                panic!(
                    "{grid} defeats {name} with fewer cells; make it the `counterexample` in {CATALOGUE}"
                );
            }
        }
    }
}

#[test]
fn mistakes_err_in_their_stated_direction() {
    for mistake in all() {
        let affordable = sample().filter(|grid| mistake.is_wrong() || grid.cells().len() < 64);
        let (mut high, mut low) = (false, false);
        for grid in affordable {
            let (got, truth) =
                (mistake.min_health(&grid).unwrap(), Table.min_health(&grid).unwrap());
            (high, low) = (high || got > truth, low || got < truth);
        }
        let seen = [[Errs::Never, Errs::Low], [Errs::High, Errs::BothWays]][usize::from(high)]
            [usize::from(low)];
        let name = mistake.name();
        assert_eq!(seen, mistake.errs(), "give {name} `errs: Errs::{seen:?}` in {CATALOGUE}");
    }
}

#[test]
fn a_state_rule_has_a_lapse_exactly_when_it_is_wrong() {
    for grid in sample() {
        let needs = Table.needs(&grid).unwrap();
        for mistake in wrong_mistakes().filter(|mistake| mistake.keeps_states()) {
            let lapse = mistake.lapse(&grid, &needs).unwrap();
            assert_eq!(lapse.is_some(), mistake.min_health(&grid) != Ok(needs.at(0, 0)), "{grid}");
            let Some(lapse) = lapse else { continue };
            match lapse.needed {
                Some(state) => {
                    assert!(lapse.offered.contains(&state) && !lapse.kept.contains(&state))
                }
                None => {
                    assert!(mistake.errs() == Errs::Low && !lapse.offered.contains(&lapse.kept[0]))
                }
            }
        }
    }
}

#[test]
fn a_lapse_says_whether_its_needed_state_is_on_the_front() {
    let mut dominated = 0;
    for grid in sample() {
        let needs = Table.needs(&grid).unwrap();
        let mut fronts: Vec<Vec<State>> = Vec::new();
        Pareto.visit_fronts(&grid, |_, _, front| fronts.push(front.to_vec())).unwrap();
        for lapse in wrong_mistakes().filter_map(|mistake| mistake.lapse(&grid, &needs).unwrap()) {
            let front = &fronts[lapse.row * grid.cols() + lapse.col];
            let off_front = lapse.needed.filter(|needed| !front.contains(needed));
            assert_eq!(lapse.needed_is_dominated, off_front.is_some(), "{grid}");
            let Some(needed) = off_front else { continue };
            let beats = |it: &State| *it != needed && it.low >= needed.low && it.sum >= needed.sum;
            assert!(!lapse.offered.iter().any(beats), "the better state was lost earlier: {grid}");
            dominated += 1;
        }
    }
    assert!(dominated > 0);
}
