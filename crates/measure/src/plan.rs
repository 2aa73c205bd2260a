//! Every case that a full `cargo bench` times. The reports look up the same shapes.

use std::iter;

use dungeon_antidiagonal::AntiDiagonal;
use dungeon_harness::Family::{self, Corridor, Extreme, Harsh, Steep, Uniform};
use dungeon_harness::solvers;

use crate::{Case, Effort, Method, Order, Rows, Shape};

/// Too small for the lanes.
pub const TINY: Shape = (12, 12);
/// LeetCode's largest grid.
pub const SMALL: Shape = (200, 200);
/// The largest square that the kernel takes to be in a core's own cache.
pub const CACHED: Shape = (512, 512);
/// Large enough for threads, and small enough for the cache that they share.
pub const MEDIUM: Shape = (2000, 2000);
/// No cache holds it.
pub const LARGE: Shape = (8000, 8000);
const TALL: Shape = (100_000, 200);

/// The families on which the solvers are compared with their rivals.
pub const FAMILIES: [Family; 4] = [Uniform, Harsh, Steep, Corridor];
/// The shapes of that comparison, and the seeds of each. Some methods are slow on one grid in ten.
pub const COMPARED: [(Shape, u64); 2] = [(SMALL, 200), ((1000, 1000), 30)];

/// Where the fastest solver is held to the read pass.
pub const BEYOND_CACHE: [Shape; 4] = [LARGE, (8192, 8192), (200, 100_000), TALL];
/// Where each number of threads is timed.
pub const THREADED: [Shape; 2] = [MEDIUM, LARGE];
/// Where the caller's own rows are timed.
pub const OWN_ROWS: [Shape; 3] = [SMALL, MEDIUM, TALL];
/// The grids that `scripts/compare-cpp` times.
pub const AGAINST_CPP: [Shape; 7] =
    [SMALL, CACHED, MEDIUM, LARGE, (8192, 8192), (200, 100_000), TALL];

/// Where lanes help least: thin grids, and `extreme` ones, whose needs take 64 bits.
pub const AWKWARD: [(Family, Shape); 12] = [
    (Steep, (1, 1_000_000)),
    (Steep, (1_000_000, 1)),
    (Steep, (4, 250)),
    (Steep, (48, 21)),
    (Steep, (4, 250_000)),
    (Steep, (250_000, 4)),
    (Steep, (50_000, 21)),
    (Extreme, (4, 250)),
    (Extreme, (64, 64)),
    (Extreme, (4, 250_000)),
    (Extreme, (50_000, 21)),
    (Extreme, MEDIUM),
];

/// How hard a full run tries.
pub const EFFORT: Effort = Effort { passes: 30, least_visits: 6, seconds_for_case: 1.7 };

/// A case is left out if one run of it would take more seconds than this.
pub(crate) const SLOWEST_RUN: f64 = 3.0;

/// 1, 2, 4 and so on, and then `all`.
pub fn thread_counts(all: usize) -> Vec<usize> {
    let powers = iter::successors(Some(1), |count: &usize| count.checked_mul(2));
    powers.take_while(|&count| count < all).chain([all]).collect()
}

/// The cases on a machine with so many threads. Each method meets its grids from small to large.
pub fn cases(threads: usize) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    let mut add = |methods: &[Method], family: Family, shapes: &[Shape], threads: usize| {
        for (&shape, &method) in shapes.iter().flat_map(|shape| iter::repeat(shape).zip(methods)) {
            cases.push(Case { method, family, shape, threads });
        }
    };
    let squares = |sides: &[usize]| sides.iter().map(|&side| (side, side)).collect::<Vec<Shape>>();
    let every: Vec<Method> = solvers().iter().map(Method::Solver).collect();
    let threaded: Vec<Method> = every.iter().copied().filter(|own| own.uses_threads()).collect();
    let contenders: Vec<Method> = Method::contenders().collect();
    let at_level = |solver: &AntiDiagonal| Method::Level(solver.simd_level());
    let levels: Vec<Method> = AntiDiagonal::at_each_simd_level().iter().map(at_level).collect();

    // An exponential solver would take seconds on 16×16.
    let sides = [2, 4, 8, 10, 12, 14, 20, 32, 64, 128, 200, 512, 1000, 2000, LARGE.0];
    add(&every, Steep, &squares(&sides), 1);
    // Threads start a little below this size.
    add(&[&threaded[..], &[Method::rolling()]].concat(), Steep, &[(1200, 1200)], 1);
    add(&threaded, Steep, &[TINY, SMALL, (1200, 1200)], threads);
    for family in FAMILIES {
        add(&contenders, family, &COMPARED.map(|(shape, _)| shape), 1);
    }
    for count in thread_counts(threads) {
        add(&[&threaded[..], &Method::READ_PASSES].concat(), Steep, &THREADED, count);
    }
    add(&[&[Method::fastest()][..], &Method::READ_PASSES].concat(), Steep, &BEYOND_CACHE, 1);
    add(&[Method::Route], Steep, &[LARGE], 1);
    add(&[Method::Route, Method::RayonDiagonals], Steep, &[LARGE], threads);
    add(&levels, Steep, &[CACHED, LARGE], 1);
    add(&[Method::TextbookRow], Steep, &[MEDIUM, LARGE], 1);
    add(&[Method::TextbookRow, Method::rolling()], Uniform, &[MEDIUM], 1);
    add(&[Rows::Textbook, Rows::Copied, Rows::InPlace].map(Method::Rows), Steep, &OWN_ROWS, 1);
    for (family, shape) in AWKWARD {
        add(&[Method::rolling(), Method::fastest()], family, &[shape], 1);
    }
    for entry in solvers() {
        if let Some(family) = entry.hard_family {
            add(&[Method::Solver(entry)], family, &squares(&[13, 25, 49, 100, 199]), 1);
        }
    }
    distinct(cases)
}

/// The same, each with its seeds.
pub fn orders(threads: usize) -> Vec<Order> {
    cases(threads).iter().map(order).collect()
}

/// What `scripts/compare-cpp` times.
pub fn against_cpp() -> Vec<Order> {
    let methods = [Method::Cpp, Method::rolling(), Method::fastest()];
    let cases = AGAINST_CPP.map(|shape| methods.map(|method| Case::steep(method, shape)));
    cases.as_flattened().iter().map(order).collect()
}

fn order(&case: &Case) -> Order {
    Order { case, seeds: seeds(case), slowest_run: SLOWEST_RUN }
}

fn seeds(case: Case) -> u64 {
    let is_compared =
        FAMILIES.contains(&case.family) && Method::contenders().any(|own| own == case.method);
    match COMPARED.iter().find(|(shape, _)| *shape == case.shape) {
        Some(&(_, seeds)) if is_compared => seeds,
        _ if case.method.depends_on_cells() && case.cells() <= CACHED.0 * CACHED.1 => 10,
        _ => 1,
    }
}

/// Every method that some case has.
pub(crate) fn methods() -> Vec<Method> {
    distinct(cases(1).iter().map(|case| case.method))
}

/// Each item once, where it first stands.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept: Vec<T> = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn threads_double_up_to_all() {
        assert_eq!([1, 2, 12].map(thread_counts), [vec![1], vec![1, 2], vec![1, 2, 4, 8, 12]]);
    }

    #[test]
    fn no_two_methods_have_one_name() {
        let mut seen = HashSet::new();
        let rivals = crate::RIVALS.iter().map(Method::Rival);
        let others = methods().into_iter().filter(|own| !matches!(own, Method::Rival(_)));
        for method in others.chain(rivals) {
            assert!(seen.insert(method.to_string()), "two methods are named {method}; rename one");
        }
    }
}
