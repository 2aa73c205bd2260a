//! The methods that keep a list of states at each cell, right or wrong.

use dungeon_core::{Grid, Solver, TooLarge};
use dungeon_mistakes::Mistake;
use dungeon_pareto::{Pareto, State};

/// The mistakes that give wrong answers.
pub fn wrong_mistakes() -> impl Iterator<Item = &'static Mistake> {
    dungeon_mistakes::all().iter().filter(|mistake| mistake.is_wrong())
}

/// Those of them that carry states forward.
pub(crate) fn state_rules() -> impl Iterator<Item = &'static Mistake> {
    wrong_mistakes().filter(|mistake| mistake.keeps_states())
}

/// The rule whose code the lesson shows.
pub fn best_low_point() -> &'static Mistake {
    named("best-low-point")
}

/// The rule of the case study.
pub fn published_merge() -> &'static Mistake {
    named("unsorted-merge")
}

pub(crate) fn named(name: &str) -> &'static Mistake {
    dungeon_mistakes::named(name).expect("it is in the catalogue")
}

/// A method whose lists the reports count.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Keeper {
    /// The state of every route.
    Unpruned,
    /// The blog's merge.
    Published,
    /// That merge repaired, which keeps the fronts.
    Pareto,
}

impl Keeper {
    pub(crate) const ALL: [Keeper; 3] = [Keeper::Unpruned, Keeper::Published, Keeper::Pareto];

    fn mistake(self) -> Option<&'static Mistake> {
        match self {
            Keeper::Unpruned => Some(named("unpruned")),
            Keeper::Published => Some(published_merge()),
            Keeper::Pareto => None,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.mistake().map_or(Pareto.name(), Mistake::name)
    }

    /// What `measure` makes of each cell's list, in row-major order.
    pub(crate) fn each<T>(
        self,
        grid: &Grid,
        measure: impl Fn(&[State]) -> T,
    ) -> Result<Vec<T>, TooLarge> {
        let mut measures: Vec<T> = Vec::new();
        let visit = |_: usize, _: usize, states: &[State]| measures.push(measure(states));
        match self.mistake() {
            Some(mistake) => mistake.visit_states(grid, visit)?,
            None => drop(Pareto.visit_fronts(grid, visit)?),
        }
        Ok(measures)
    }

    /// Each cell's list, on a grid that the method can afford.
    pub(crate) fn lists(self, grid: &Grid) -> Vec<Vec<State>> {
        self.each(grid, <[State]>::to_vec).expect("it can afford the grid")
    }

    /// The length of each cell's list, on a grid that the method can afford.
    pub(crate) fn lengths(self, grid: &Grid) -> Vec<usize> {
        self.each(grid, <[State]>::len).expect("it can afford the grid")
    }
}
