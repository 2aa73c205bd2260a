//! Turns the user's filter into cases: those that it spells out, or the planned ones that match it.

use anyhow::{Context, Result, bail, ensure};
use dungeon_harness::Family;
use regex_lite::Regex;

use crate::plan::{self, distinct};
use crate::{Case, Method, Order};

/// A case that only stands beside a picked one is left out if one run would take more seconds than this.
const SLOWEST_OTHER_RUN: f64 = 0.1;

/// The grids of a run stay in memory, so its kinds of grid share this many cells. Each may have ten
/// million all the same, and always has one grid.
const MOST_CELLS: usize = 200_000_000;
const FEW_CELLS: usize = 10_000_000;

const MOST_THREADS: usize = 1024;

/// The cases that a filter asks for.
#[derive(Default)]
pub struct Filter {
    /// Those that it names or matches.
    pub picked: Vec<Case>,
    /// Those that are timed only to be compared with them.
    beside: Vec<Case>,
}

impl Filter {
    /// `text` is a pattern, or if `exact` a whole name. The machine has so many `threads`.
    pub fn new(text: &str, exact: bool, threads: usize) -> Result<Filter> {
        let pattern = if exact { format!("^{}$", regex_lite::escape(text)) } else { text.into() };
        let pattern = Regex::new(&pattern).with_context(|| format!("{text:?} is no pattern"))?;
        let planned = plan::cases(threads);
        let mut picked = planned.clone();
        picked.retain(|case| pattern.is_match(&case.to_string()));
        match spelled_out(text, threads) {
            Ok(picked) if !picked.is_empty() => return Ok(Filter { picked, beside: Vec::new() }),
            // A pattern such as `eep/200x200` only looks like a case.
            Err(error) if picked.is_empty() => return Err(error),
            _ => {}
        }
        if let Some(method) = Method::contenders().find(|own| !exact && own.to_string() == text) {
            picked.extend(planned.iter().map(|case| case.by(method).on(1)));
        }
        let picked = distinct(picked);
        let mut beside = planned;
        beside.retain(|case| {
            let is_contender =
                case.threads == 1 && Method::contenders().any(|own| own == case.method);
            is_contender && picked.iter().any(|own| own.grid() == case.grid())
        });
        Ok(Filter { picked, beside })
    }

    /// The picked cases, each with a yardstick. Those of a pattern also have the solvers and rivals that
    /// a full run times on their grids.
    pub fn orders(&self) -> Vec<Order> {
        let yardstick = |own: &Case| {
            let is_fastest = own.method == Method::fastest();
            own.by(if is_fastest { Method::rolling() } else { Method::fastest() }).on(1)
        };
        let others = self.beside.iter().copied().chain(self.picked.iter().map(yardstick));
        let cases = distinct(self.picked.iter().copied().chain(others));
        let cells = FEW_CELLS.max(MOST_CELLS / distinct(cases.iter().map(Case::grid)).len().max(1));
        let order = |case: Case| {
            let is_picked = self.picked.contains(&case);
            let seeds = if case.cells() <= 250_000 { 30 } else { 10 };
            Order {
                case,
                seeds: (cells / case.cells()).clamp(1, seeds) as u64,
                slowest_run: if is_picked { plan::SLOWEST_RUN } else { SLOWEST_OTHER_RUN },
            }
        };
        cases.into_iter().map(order).collect()
    }
}

/// The cases of `METHOD/FAMILY/ROWSxCOLS/threads=N`, which may lack its first part and its last.
/// Any other text has none.
pub fn spelled_out(text: &str, all_threads: usize) -> Result<Vec<Case>> {
    let form = Regex::new(r"^(?:([^/]+)/)?([\w-]+)/(\d+)x(\d+)(?:/threads=(\d+))?$")?;
    let Some(parts) = form.captures(text) else { return Ok(Vec::new()) };
    let count = |digits: &str| {
        let count = digits.parse().ok().filter(|&count: &usize| count > 0);
        count.with_context(|| format!("{digits} in {text:?} is no count that a case can have"))
    };
    let (family, shape) = (family_named(&parts[2])?, (count(&parts[3])?, count(&parts[4])?));
    let threads = parts.get(5).map(|digits| count(digits.as_str())).transpose()?;
    ensure!(threads <= Some(MOST_THREADS), "{text:?} has over {MOST_THREADS} threads");

    let methods: Vec<Method> = match parts.get(1) {
        Some(name) => vec![method_named(name.as_str())?],
        None => Method::solvers_and_rivals().collect(),
    };
    let mut cases: Vec<Case> = Vec::new();
    for &method in &methods {
        let case = Case::new(method, family, shape);
        match threads {
            Some(threads) if method.uses_threads() || methods.len() == 1 => {
                cases.push(case.on(threads));
            }
            None if method.uses_threads() && all_threads > 1 => {
                cases.extend([case, case.on(all_threads)]);
            }
            _ => cases.push(case),
        }
    }
    Ok(cases)
}

fn family_named(name: &str) -> Result<Family> {
    let names: Vec<&str> = Family::ALL.iter().map(|family| family.name()).collect();
    match names.iter().position(|own| *own == name) {
        Some(index) => Ok(Family::ALL[index]),
        None => bail!("no family is named {name:?}; there are {}", names.join(", ")),
    }
}

fn method_named(name: &str) -> Result<Method> {
    let methods = plan::methods();
    let names: Vec<String> = methods.iter().map(Method::to_string).collect();
    match names.iter().position(|own| own == name) {
        Some(index) => Ok(methods[index]),
        None => bail!("no method is named {name:?}; there are {}", names.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picked(text: &str, exact: bool) -> Vec<String> {
        Filter::new(text, exact, 4).unwrap().picked.iter().map(Case::to_string).collect()
    }

    #[test]
    fn a_case_that_is_not_planned_can_be_spelled_out() {
        let one = "rolling/detour/300x500/threads=3";
        assert_eq!(picked(one, false), [one]);
        assert_eq!(
            picked("antidiagonal/tiny/3x5", false),
            ["antidiagonal/tiny/3x5/threads=1", "antidiagonal/tiny/3x5/threads=4"]
        );
        let all = picked("harsh/300x500/threads=3", false);
        assert_eq!(all.len(), Method::solvers_and_rivals().count());
        assert!(all.contains(&"antidiagonal/harsh/300x500/threads=3".to_owned()));
        assert!(all.contains(&"bisection/harsh/300x500/threads=1".to_owned()));
    }

    #[test]
    fn a_filter_is_a_pattern_unless_it_is_exact() {
        for pattern in ["roll.*eep/200x", "ling/steep/200x200"] {
            assert_eq!(picked(pattern, false), ["rolling/steep/200x200/threads=1"]);
        }
        assert!(picked("rolling", true).is_empty());
    }

    #[test]
    fn a_mistyped_case_is_an_error_that_names_the_part() {
        for (text, part) in [
            ("hash/3x5", "no family is named \"hash\""),
            ("mien/harsh/3x5", "no method is named \"mien\""),
            ("harsh/0x5", "0 in"),
            ("harsh/3x5/threads=0", "0 in"),
            ("harsh/3x5/threads=9999", "over 1024 threads"),
            ("(", "no pattern"),
        ] {
            let error = Filter::new(text, false, 4).err().unwrap().to_string();
            assert!(error.contains(part), "{error}");
        }
    }

    #[test]
    fn a_full_name_times_that_case_and_its_yardstick_on_several_seeds() {
        for (own, yardstick) in [("table", "antidiagonal"), ("antidiagonal", "rolling")] {
            let [own, yardstick] =
                [own, yardstick].map(|own| format!("{own}/steep/4x250/threads=1"));
            let orders = Filter::new(&own, false, 4).unwrap().orders();
            let orders: Vec<_> =
                orders.iter().map(|own| (own.case.to_string(), own.seeds)).collect();
            assert_eq!(orders, [(own, 30), (yardstick, 30)]);
        }
    }

    #[test]
    fn a_solvers_name_times_it_on_every_planned_grid_beside_the_others() {
        let orders = Filter::new("table", false, 4).unwrap().orders();
        let has = |case: Case| orders.iter().any(|order| order.case == case);
        for case in plan::cases(1) {
            assert!(has(case.by(Method::solver("table"))) && has(case.by(Method::fastest())));
            assert!(has(case) || !matches!(case.method, Method::Rival(_)), "{case}");
        }
    }
}
