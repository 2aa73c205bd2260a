use std::sync::LazyLock;

use dungeon_antidiagonal::AntiDiagonal;
use dungeon_core::Solver;
use dungeon_exhaustive::Exhaustive;
use dungeon_pareto::Pareto;
use dungeon_rolling::Rolling;
use dungeon_table::Table;

/// Every right solver, the slowest first. A new one needs only a line here.
pub fn solvers() -> &'static [Entry] {
    static SOLVERS: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        vec![
            entry::<Exhaustive>("Walks every route", "O(C(m+n, m))", "O(m+n)"),
            entry::<Pareto>("Forward, a Pareto front in each cell", "O((mn)²)", "O(mn²)"),
            entry::<Table>("Backward, the whole table", "O(mn)", "O(mn)"),
            entry::<Rolling>("Backward, one row", "O(mn)", "O(n)"),
            entry::<AntiDiagonal>("Backward, in SIMD lanes and threads", "O(mn)", "O(m+n)"),
        ]
    });
    &SOLVERS
}

/// A solver and what the reports say of it.
pub struct Entry {
    solver: Box<dyn Solver + Send>,
    /// How it works, in a few words.
    pub method: &'static str,
    /// Its worst-case time on m rows and n columns.
    pub time: &'static str,
    /// Its worst-case space beyond the grid.
    pub space: &'static str,
}

impl Entry {
    /// The solver itself.
    pub fn solver(&self) -> &dyn Solver {
        self.solver.as_ref()
    }

    /// The solver's name.
    pub fn name(&self) -> &'static str {
        self.solver.name()
    }
}

fn entry<S: Solver + Send + Default + 'static>(
    method: &'static str,
    time: &'static str,
    space: &'static str,
) -> Entry {
    Entry { solver: Box::new(S::default()), method, time, space }
}
