use std::ops::Range;

/// How an axis is named, spaced and labelled.
#[derive(Clone, Copy, Debug)]
pub struct Axis<'a> {
    pub(crate) name: &'a str,
    pub(crate) unit: Unit,
    pub(crate) is_log: bool,
    pub(crate) marks: &'a [(f64, &'a str)],
}

/// What an axis counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Whole things.
    Count,
    /// Seconds, shown from ns up.
    Seconds,
    /// Bytes, shown from B up in powers of 1000.
    Bytes,
}

impl<'a> Axis<'a> {
    /// An axis that starts at 0.
    pub fn linear(name: &'a str, unit: Unit) -> Axis<'a> {
        Axis { name, unit, is_log: false, marks: &[] }
    }

    /// An axis with a tick at powers of ten. Its values must be positive.
    pub fn log(name: &'a str, unit: Unit) -> Axis<'a> {
        Axis { name, unit, is_log: true, marks: &[] }
    }

    /// The same x axis, with a named line across the plot at each of these values.
    #[must_use]
    pub fn marked(self, marks: &'a [(f64, &'a str)]) -> Axis<'a> {
        Axis { marks, ..self }
    }

    /// A range that holds `values` with a little room, and at least two ticks.
    pub(crate) fn spanning(self, values: impl Iterator<Item = f64>) -> Range<f64> {
        let (least, most) = values
            .filter(|&value| value > 0.0)
            .map(|value| (value, value))
            .reduce(|(least, most), (value, _)| (least.min(value), most.max(value)))
            .unwrap_or((1.0, 1.0));
        if !self.is_log {
            return 0.0..most * 1.06;
        }
        let (first, last) = (least.log10().ceil(), most.log10().floor());
        if first < last {
            return least / 1.25..most * 1.25;
        }
        let start = least.log10().floor();
        10f64.powf(start) / 1.25..10f64.powf(most.log10().ceil().max(start + 1.0)) * 1.25
    }

    /// The most ticks to ask plotters for. From ten up, it would tick between powers of ten.
    pub(crate) fn ticks(self, range: &Range<f64>) -> usize {
        match (self.is_log, self.unit) {
            (true, _) => 9,
            (false, Unit::Count) => (range.end as usize + 1).min(8),
            (false, _) => 8,
        }
    }
}

impl Unit {
    /// The value to three significant digits, with its unit.
    pub fn format(self, value: f64) -> String {
        let (first, prefixes): (f64, &[&str]) = match self {
            Unit::Count => (1.0, &["", "k", "M", "G"]),
            Unit::Seconds => (1e-9, &[" ns", " µs", " ms", " s"]),
            Unit::Bytes => (1.0, &[" B", " kB", " MB", " GB"]),
        };
        let (mut value, mut index) = (value / first, 0);
        while value >= 999.5 && index + 1 < prefixes.len() {
            (value, index) = (value / 1000.0, index + 1);
        }
        let decimals = if value >= 99.95 {
            0
        } else if value >= 9.995 {
            1
        } else {
            2
        };
        let digits = format!("{value:.decimals$}");
        let digits =
            if decimals > 0 { digits.trim_end_matches('0').trim_end_matches('.') } else { &digits };
        format!("{digits}{}", prefixes[index])
    }
}
