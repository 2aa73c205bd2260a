use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::axis::Unit;
use crate::page::{CAPTION, CHART_WIDTH, Colour, FAINT_INK, INK, MARGIN, RULE, TEXT, TICK, page};

const ROW_HEIGHT: i32 = 18;
const AXIS_HEIGHT: i32 = 40;

/// The seconds that one method took on several grids. If they are NaN, only the words are shown.
#[derive(Clone, Debug)]
pub struct Times {
    /// It starts the row.
    pub name: String,
    /// It stands between the name and the plot.
    pub label: String,
    /// The colour of the line and its marks.
    pub colour: Colour,
    /// Where the line starts.
    pub fastest: f64,
    /// A tick across the line.
    pub median: f64,
    /// A dot on the line.
    pub mean: f64,
    /// Where the line ends.
    pub slowest: f64,
}

/// Named groups of times, on a log scale, where a bar's length would mean nothing.
pub fn times_chart(title: &str, subtitle: &str, groups: &[(String, Vec<Times>)]) -> String {
    let dots = || groups.iter().flat_map(|(_, dots)| dots);
    let powers = || dots().flat_map(|dot| [dot.fastest, dot.slowest]);
    let least = powers().fold(1.0, f64::min).log10().floor();
    let most = powers().map(f64::log10).fold(least + 1.0, f64::max);
    let height: i32 = groups.iter().map(|(_, dots)| ROW_HEIGHT * (dots.len() as i32 + 2)).sum();
    let left = TEXT.widest(dots().map(|dot| &dot.name)) + TEXT.widest(dots().map(|dot| &dot.label));
    let left = CAPTION.widest(groups.iter().map(|(name, _)| name)).max(left + 10) + 20;

    page(title, subtitle, (CHART_WIDTH, height + AXIS_HEIGHT + MARGIN), |area| {
        let area = area.margin(0, AXIS_HEIGHT + MARGIN - 1, MARGIN + left, 2 * MARGIN);
        let mut chart = ChartBuilder::on(&area).build_cartesian_2d(least..most, height..0)?;
        for power in (least as i32..=most.floor() as i32).map(f64::from) {
            let tick = Unit::Seconds.format(10f64.powf(power));
            let tick = Text::new(tick, (0, 12), TICK.style(FAINT_INK, HPos::Center));
            chart.draw_series(LineSeries::new([(power, 0), (power, height)], RULE))?;
            chart.draw_series([EmptyElement::at((power, height)) + tick])?;
        }
        let axis = Text::new("time to solve", (0, 32), TEXT.style(INK, HPos::Center));
        chart.draw_series([EmptyElement::at((least.midpoint(most), height)) + axis])?;

        let mut rows = (ROW_HEIGHT..).step_by(ROW_HEIGHT as usize);
        for (name, dots) in groups {
            let (top, ink) = (rows.next().unwrap_or(0), CAPTION.style(INK, HPos::Left));
            let name = Text::new(name.clone(), (-left, 0), ink);
            chart.draw_series([EmptyElement::at((least, top)) + name])?;
            for (dot, y) in dots.iter().zip(&mut rows) {
                let at = |seconds: f64| (seconds.log10().max(least), y);
                let (ink, ends) = (dot.colour.rgb(), [at(dot.fastest), at(dot.slowest)]);
                if dot.mean > 0.0 {
                    chart.draw_series(LineSeries::new([(least, y), ends[0]], RULE))?;
                    chart.draw_series(LineSeries::new(ends, ink.stroke_width(2)))?;
                    let tick = PathElement::new([(0, -7), (0, 7)], ink.stroke_width(2));
                    chart.draw_series([EmptyElement::at(at(dot.median)) + tick])?;
                    chart.draw_series([Circle::new(at(dot.mean), 4, ink.filled())])?;
                }
                let name = Text::new(dot.name.clone(), (-left, 0), TEXT.style(INK, HPos::Left));
                let label = Text::new(dot.label.clone(), (-12, 0), TEXT.style(INK, HPos::Right));
                chart.draw_series([EmptyElement::at((least, y)) + name + label])?;
            }
            rows.next();
        }
        Ok(())
    })
}
