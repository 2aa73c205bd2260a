//! The table for the terminal.

use dungeon_figures::Unit;
use dungeon_measure::{Run, Timed, median};

use super::{Part, change, grid_name};
use crate::render::shown::{error_in_words, percent, slower_or_faster, time};

impl Part<'_> {
    /// The times, and how they have changed since a baseline if there is one `before`.
    pub fn table(&self, before: Option<&Run>) -> String {
        let against = format!("against {}", self.yardstick());
        let mut headings =
            vec!["grid", "method", "threads", "seeds", "mean", "median", "slowest", &against];
        headings.extend(before.iter().flat_map(|_| ["before", "now"]));
        let mut rows: Vec<Vec<String>> = vec![headings.into_iter().map(String::from).collect()];
        for timed in self.grids.iter().flat_map(|grid| self.shown(grid)) {
            let mut row = self.cells(&timed);
            row.extend(before.iter().flat_map(|before| self.change(&timed, before)));
            rows.push(row);
        }
        let sight = before.map(|before| self.sight(before)).unwrap_or_default();
        format!("{}\n{}\n{sight}", aligned(&rows), error_in_words(self.all()))
    }

    fn cells(&self, timed: &Timed) -> Vec<String> {
        let if_timed = |text: String| if timed.has_time() { text } else { String::new() };
        let yardstick = self.run.find(timed.case.by(self.yardstick()).on(1));
        let against = yardstick.filter(|own| own.case != timed.case).map(|own| {
            let differs = own.beats(timed) || timed.beats(&own);
            if differs { slower_or_faster(own.against(timed)) } else { "level".to_owned() }
        });
        vec![
            grid_name(timed.case),
            timed.case.method.to_string(),
            timed.case.threads.to_string(),
            if_timed(timed.seeds.to_string()),
            time(timed),
            if_timed(Unit::Seconds.format(timed.median)),
            if_timed(Unit::Seconds.format(timed.slowest)),
            if_timed(against.unwrap_or_default()),
        ]
    }

    /// A case's times before and now, on the seeds that both runs have.
    fn both(&self, timed: &Timed, before: &Run) -> Option<[Timed; 2]> {
        let old = before.find_within(timed.case, timed.seeds)?;
        Some([old, self.run.find_within(timed.case, old.seeds)?])
    }

    /// Its time in the baseline, and what has become of it.
    fn change(&self, timed: &Timed, before: &Run) -> [String; 2] {
        let Some([old, new]) = self.both(timed, before) else {
            return ["none".to_owned(), String::new()];
        };
        let others = self.all().filter(|other| other.case.method != timed.case.method);
        let ratios = others.filter_map(|other| self.both(other, before));
        let ratios = ratios.map(|[old, new]| old.against(&new)).filter(|ratio| ratio.is_finite());
        [time(&old), change::verdict(&old, &new, median(ratios.collect()))]
    }

    /// The least change that could be seen in any of the picked cases, and in the worst of them.
    fn sight(&self, before: &Run) -> String {
        let picked = self.all().filter(|own| own.has_time() && self.picked.contains(&own.case));
        let pairs = picked.filter_map(|own| self.both(own, before));
        let seen = pairs.filter_map(|[old, new]| change::least_seen(&old, &new).ok());
        let seen: Vec<f64> = seen.collect();
        match [f64::min, f64::max].map(|pick| seen.iter().copied().reduce(pick).map(percent)) {
            [Some(best), Some(worst)] if best != worst => {
                format!("The least change that this run could see is {best} to {worst}, by case.\n")
            }
            [Some(all), _] => format!("The least change that this run could see is {all}.\n"),
            _ => "This run could not be sure of any change, however large.\n".to_owned(),
        }
    }
}

/// The first two columns are words, and stand to the left.
fn aligned(rows: &[Vec<String>]) -> String {
    let width = |col: usize| rows.iter().map(|row| row[col].chars().count()).max().unwrap_or(0);
    let padded = |(col, cell): (usize, &String)| match width(col) {
        width if col < 2 => format!("{cell:<width$}"),
        width => format!("{cell:>width$}"),
    };
    let line =
        |row: &Vec<String>| row.iter().enumerate().map(padded).collect::<Vec<String>>().join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}

#[cfg(test)]
mod tests {
    use dungeon_measure::{Case, Filter, Machine, Method, Timing};

    use super::*;

    /// Each run has the time of `table`, that of the others, and their error.
    fn table(filter: &str, now: [f64; 3], before: Option<[f64; 3]>) -> String {
        let filter = Filter::new(filter, false, 1).unwrap();
        let orders = filter.orders();
        let run = |[own, others, error]: [f64; 3]| {
            let timing = |case: Case| {
                let seconds = if case.method == Method::solver("table") { own } else { others };
                Timing::new(case, 0, 9, [seconds, seconds * (1.0 + error)])
            };
            Run::new(Machine::default(), orders.iter().map(|order| timing(order.case)).collect())
        };
        Part::new(&run(now), &orders, &filter.picked).table(before.map(run).as_ref())
    }

    #[test]
    fn wins_and_losses_read_alike_and_noise_is_neither() {
        for (now, said) in [
            ([1.0, 50.0, 0.0], "50.0× faster"),
            ([50.0, 1.0, 0.0], "50.0× slower"),
            ([1.2, 1.0, 0.0], "1.20× slower"),
            ([1.2, 1.0, 0.1], "level"),
        ] {
            assert!(table("table/steep/3x5", now, None).contains(said), "{said}");
        }
    }

    #[test]
    fn a_baseline_is_judged_against_the_yardstick_and_says_what_it_could_see() {
        let said = |now| table("table/steep/3x5", now, Some([9.0, 1.0, 0.01]));
        assert!(said([18.0, 1.0, 0.03]).contains("  2.0× slower\n"));
        assert!(said([18.0, 2.0, 0.03]).contains("the other methods moved too"));
        assert!(said([18.0, 1.0, 0.03]).contains("could see is 8%"));
    }

    #[test]
    fn the_yardstick_has_a_row_on_every_grid() {
        let text = table("table", [1.0, 2.0, 0.0], None);
        assert_eq!(text.matches("  antidiagonal").count(), text.matches("  table").count());
    }
}
