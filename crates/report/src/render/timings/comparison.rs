//! The solvers and their rivals on each kind of grid: a chart, a table, and who wins.

use dungeon_figures::times_chart;
use dungeon_harness::Family;
use dungeon_measure::plan::{self, COMPARED, FAMILIES};
use dungeon_measure::{Case, LEAST_LEAD, Method, Shape, Timed};

use super::FullRun;
use crate::Output;
use crate::render::shown::{
    SPREAD_KEY, by, error_in_words, listed, percent, spreads, table, time, times,
};

pub(super) fn add(run: &FullRun, output: &mut Output) {
    output.figure("methods", chart(run));
    output.block("methods", means(run));
    output.block("winners", winners(run));
    let all = plan::cases(run.machine().threads).into_iter().filter_map(|case| run.run.find(case));
    output.block("noise", error_in_words(all.collect::<Vec<Timed>>().iter()));
    output.inline("least-lead", percent(LEAST_LEAD));
}

/// The contenders on one kind of grid, in their usual order. A solver that is newer than the data is
/// not among them.
fn field(run: &FullRun, family: Family, shape: Shape) -> Vec<Timed> {
    let methods =
        Method::contenders().filter(|&own| matches!(own, Method::Rival(_)) || run.run.has(own));
    methods.map(|method| run.timed(Case::new(method, family, shape))).collect()
}

/// Whether no other method beats it.
fn leads(timed: &Timed, field: &[Timed]) -> bool {
    timed.has_time() && !field.iter().any(|other| other.beats(timed))
}

/// The method that leads on the most of these kinds of grid, and on how many.
fn champion(fields: &[Vec<Timed>]) -> (Method, usize) {
    let wins = |row: usize| fields.iter().filter(|field| leads(&field[row], field)).count();
    let row = (0..fields[0].len()).rev().max_by_key(|&row| wins(row)).expect("there are methods");
    (fields[0][row].case.method, wins(row))
}

fn chart(run: &FullRun) -> String {
    let [_, (shape, seeds)] = COMPARED;
    let fields = FAMILIES.map(|family| field(run, family, shape));
    let (champion, wins) = champion(&fields);
    let group = |field: &Vec<Timed>| (field[0].case.family.name().to_owned(), spreads(field));
    times_chart(
        &format!(
            "{champion} is the fastest, or level with it, on {wins} of {} kinds of grid",
            fields.len()
        ),
        &format!("{seeds} grids of {}, each on one thread. {SPREAD_KEY}", by(shape)),
        &fields.each_ref().map(group),
    )
}

/// A row for each shape and method, and a column for each family.
fn means(run: &FullRun) -> String {
    let names = FAMILIES.map(|family| format!(">`{}`", family.name()));
    let headings = [&["Grid".to_owned(), "Method".to_owned()][..], &names].concat();
    let mut rows: Vec<Vec<String>> = Vec::new();
    for (shape, _) in COMPARED {
        let (columns, mut grid) = (FAMILIES.map(|family| field(run, family, shape)), by(shape));
        for (row, own) in columns[0].iter().enumerate() {
            let cells = columns.iter().map(|column| match &column[row] {
                timed if leads(timed, column) => format!("**{}**", time(timed)),
                timed => time(timed),
            });
            let names = [std::mem::take(&mut grid), format!("`{}`", own.case.method)];
            rows.push(names.into_iter().chain(cells).collect());
        }
    }
    format!(
        "{}\nTimes on one thread: the mean of {}. Bold is the best, or level with it.",
        table(&headings, rows),
        listed(&COMPARED.map(|(shape, seeds)| format!("{seeds} seeds at {}", by(shape)))),
    )
}

/// Who leads most often, and where it beats every other method, by how much.
fn winners(run: &FullRun) -> String {
    let fields = COMPARED.map(|(shape, _)| FAMILIES.map(|family| field(run, family, shape)));
    let fields = fields.as_flattened();
    let (champion, wins) = champion(fields);
    let clear_lead = |field: &Vec<Timed>| {
        let own = run.timed(field[0].case.by(champion));
        let mut others = field.iter().filter(|other| other.has_time() && other.case != own.case);
        let lead = others.clone().map(|other| own.against(other)).fold(f64::NAN, f64::min);
        let place =
            format!("{} on `{}` {}", times(lead), own.case.family.name(), by(own.case.shape));
        others.all(|other| own.beats(other)).then_some(place)
    };
    let clear: Vec<String> = fields.iter().filter_map(clear_lead).collect();
    let leads = format!("\nIt leads the next best by {}.", listed(&clear));
    format!(
        "`{champion}` is the fastest, or level with it, on {wins} of the {} kinds and sizes of grid compared.{}",
        fields.len(),
        if clear.is_empty() { "" } else { &leads },
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::timings::full_run::tests::made_up;

    /// The fastest solver takes 1 s, `corner-first` these on the seeds of `harsh`, and all else 50.
    fn said(on_harsh: &[f64]) -> String {
        winners(&made_up(1, |case| match case.method {
            method if method == Method::fastest() => vec![1.0],
            method if method != Method::corner_first() => vec![50.0],
            _ if case.family == Family::Harsh => on_harsh.to_vec(),
            _ => vec![1.05],
        }))
    }

    #[test]
    fn the_mean_ranks_and_a_small_lead_is_none() {
        let won = said(&[0.5]);
        assert!(
            won.starts_with("`corner-first` is the fastest, or level with it, on 8 of the 8"),
            "{won}"
        );
        assert!(
            won.ends_with("by 2.0× on `harsh` 200×200 and 2.0× on `harsh` 1000×1000."),
            "{won}"
        );
        for lost in [said(&[0.95]), said(&[0.1, 0.1, 29.8])] {
            assert!(
                lost.starts_with("`antidiagonal` is the fastest, or level with it, on 8"),
                "{lost}"
            );
        }
    }
}
