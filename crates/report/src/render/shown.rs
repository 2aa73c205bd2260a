//! How numbers, methods and times are shown in tables and charts.

use dungeon_figures::{Colour, Times, Unit};
use dungeon_measure::{Case, Method, Run, Shape, Skip, Timed, median};

/// A solver keeps its colour in every chart, and so does `corner-first`. All else is grey.
pub(super) fn colour(method: Method) -> Colour {
    match method {
        Method::Solver(entry) => Colour::Series(entry.colour),
        _ if method == Method::corner_first() => Colour::Series(7),
        _ => Colour::Neutral,
    }
}

/// The mean time, or why there is none.
pub(super) fn time(timed: &Timed) -> String {
    match timed.skipped {
        None => Unit::Seconds.format(timed.mean),
        Some(Skip::Declines) => "declines".to_owned(),
        Some(Skip::TooSlow) => "too slow".to_owned(),
    }
}

/// What a reader needs to know of a chart of [`spreads`].
pub(super) const SPREAD_KEY: &str = "Left is faster. Dots and labels are means, ticks are medians, and \
    thick lines run from the fastest seed to the slowest.";

/// The rows for one kind of grid in a chart of times, the fastest first.
pub(super) fn spreads(field: &[Timed]) -> Vec<Times> {
    let row = |timed: &Timed| {
        let Timed { case, fastest, median, mean, slowest, .. } = *timed;
        let (name, label) = (with_threads(&case.method.to_string(), case.threads), time(timed));
        Times { name, label, colour: colour(case.method), fastest, median, mean, slowest }
    };
    ranked(field).iter().map(row).collect()
}

/// The fastest first, and those with no time last.
pub(super) fn ranked(field: &[Timed]) -> Vec<Timed> {
    let mut ranked = field.to_vec();
    ranked.sort_by(|a, b| b.has_time().cmp(&a.has_time()).then(a.mean.total_cmp(&b.mean)));
    ranked
}

/// How well the cases of a run agree with themselves.
pub(super) fn error_in_words<'a>(cases: impl Iterator<Item = &'a Timed>) -> String {
    let cases: Vec<&Timed> = cases.filter(|own| own.has_time()).collect();
    let mut errors: Vec<f64> = cases.iter().map(|own| 100.0 * own.error).collect();
    errors.sort_by(f64::total_cmp);
    let [most, worst] = [errors.len() * 9 / 10, errors.len().saturating_sub(1)]
        .map(|index| errors.get(index).copied().unwrap_or(0.0));
    let busy = "\nOther programs kept the machine busy, so run it again when it is idle.";
    format!(
        "The odd and the even visits differ by {:.1}% in the median of the {} cases,\n\
         by at most {most:.1}% in nine of ten, and by {worst:.1}% at worst.{}",
        median(errors),
        cases.len(),
        if cases.iter().any(|own| own.busy) { busy } else { "" },
    )
}

/// For a time that is `ratio` times another.
pub(super) fn slower_or_faster(ratio: f64) -> String {
    let (factor, word) = if ratio > 1.0 { (ratio, "slower") } else { (1.0 / ratio, "faster") };
    format!("{} {word}", if factor < 2.0 { format!("{factor:.2}×") } else { times(factor) })
}

/// A row with the time of `base`, and then of each other method with its speed against that.
pub(super) fn against(run: &Run, base: Case, others: &[Method]) -> Vec<String> {
    let base = recorded(run, base);
    let cell = |&method: &Method| {
        let timed = recorded(run, base.case.by(method));
        format!("{} ({})", time(&timed), times(timed.against(&base)))
    };
    [by(base.case.shape), time(&base)].into_iter().chain(others.iter().map(cell)).collect()
}

/// The times of a case that a report shows.
pub(super) fn recorded(run: &Run, case: Case) -> Timed {
    let advice = "if plan.rs lists it, `cargo bench` or scripts/compare-cpp measures it";
    run.find(case).unwrap_or_else(|| panic!("the latest run has no record of {case}; {advice}"))
}

/// A name, and the number of threads if that is not one.
pub(super) fn with_threads(name: &str, threads: usize) -> String {
    if threads > 1 { format!("{name}, {threads} threads") } else { name.to_owned() }
}

/// A ratio. It is a dash if one of its times is missing.
pub(super) fn times(ratio: f64) -> String {
    if ratio.is_nan() {
        "–".to_owned()
    } else if ratio < 0.95 {
        format!("{ratio:.2}×")
    } else if ratio < 99.95 {
        format!("{ratio:.1}×")
    } else {
        format!("{}×", grouped(ratio.round() as usize))
    }
}

pub(super) fn percent(share: f64) -> String {
    if share.is_nan() { "–".to_owned() } else { format!("{:.0}%", 100.0 * share) }
}

pub(super) fn by((rows, cols): Shape) -> String {
    format!("{rows}×{cols}")
}

/// `a, b and c`.
pub(super) fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// A Markdown table. A heading that starts with `>` has its column aligned right.
pub(super) fn table<S: AsRef<str>>(
    headings: &[S],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let headings = || headings.iter().map(S::as_ref);
    let names = headings().map(|heading| heading.trim_start_matches('>').to_owned()).collect();
    let rules = headings()
        .map(|heading| if heading.starts_with('>') { "--:" } else { "---" }.to_owned())
        .collect();
    [names, rules].into_iter().chain(rows).map(line).collect()
}

/// `1234567` as `1,234,567`.
pub(super) fn grouped(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
