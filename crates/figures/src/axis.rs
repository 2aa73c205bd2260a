use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

/// How an axis is named, spaced and labelled.
#[derive(Clone, Copy, Debug)]
pub struct Axis<'a> {
    name: &'a str,
    unit: Unit,
    logarithmic: bool,
}

/// What an axis counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// Whole things.
    Count,
    /// Any number; the axis's name gives its unit.
    Number,
    /// Seconds, shown from ns up.
    Seconds,
    /// Bytes, shown from B up in powers of 1000.
    Bytes,
}

impl<'a> Axis<'a> {
    /// An axis that starts at 0.
    pub fn linear(name: &'a str, unit: Unit) -> Axis<'a> {
        Axis { name, unit, logarithmic: false }
    }

    /// An axis with a tick at powers of ten. Its values must be positive.
    pub fn log(name: &'a str, unit: Unit) -> Axis<'a> {
        Axis { name, unit, logarithmic: true }
    }

    pub(crate) fn name(self) -> &'a str {
        self.name
    }

    pub(crate) fn spanning(self, values: impl Iterator<Item = f64>) -> Scale {
        let (least, most) =
            values.fold((f64::MAX, f64::MIN_POSITIVE), |(a, b), v| (a.min(v), b.max(v)));
        if self.logarithmic {
            let range = least.min(most) / 1.25..most * 1.25;
            let powers = range.start.log10().ceil() as i32..=range.end.log10().floor() as i32;
            return Scale {
                ticks: powers.map(|power| 10f64.powi(power)).collect(),
                range,
                unit: self.unit,
                logarithmic: true,
            };
        }
        let magnitude = 10f64.powf((most / 6.0).log10().floor());
        let step = [1.0, 2.0, 5.0, 10.0]
            .map(|step| step * magnitude)
            .into_iter()
            .find(|step| most / step <= 6.0);
        let step = step.unwrap_or(most).max(if self.unit == Unit::Count { 1.0 } else { 0.0 });
        let range = 0.0..most * 1.06;
        let ticks = (0..)
            .map(|index| f64::from(index) * step)
            .take_while(|&tick| tick <= range.end)
            .collect();
        Scale { ticks, range, unit: self.unit, logarithmic: false }
    }
}

impl Unit {
    /// The value to three significant digits, with its unit.
    pub fn format(self, value: f64) -> String {
        let (first, prefixes): (f64, &[&str]) = match self {
            Unit::Count | Unit::Number => (1.0, &["", "k", "M", "G"]),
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

/// An axis fitted to its data. One type for both spacings lets one function draw every chart.
#[derive(Clone)]
pub(crate) struct Scale {
    range: Range<f64>,
    ticks: Vec<f64>,
    unit: Unit,
    logarithmic: bool,
}

impl Ranged for Scale {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        let spaced = |value: f64| if self.logarithmic { value.ln() } else { value };
        let (start, end) = (spaced(self.range.start), spaced(self.range.end));
        from + (f64::from(to - from) * (spaced(*value) - start) / (end - start)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() { Vec::new() } else { self.ticks.clone() }
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Scale {
    fn format_ext(&self, value: &f64) -> String {
        self.unit.format(*value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_rounded_into_the_next_unit() {
        let shown =
            [0.0, 1.234e-8, 9.996e-4, 0.25, 1200.0].map(|value| Unit::Seconds.format(value));
        assert_eq!(shown, ["0 ns", "12.3 ns", "1 ms", "250 ms", "1200 s"]);
        assert_eq!([Unit::Bytes.format(8e8), Unit::Count.format(1e4)], ["800 MB", "10k"]);
    }
}
