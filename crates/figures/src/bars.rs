use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::page::{CHART_WIDTH, Colour, FAINT_INK, INK, MARGIN, TEXT, TICK, page};

const BAR_HEIGHT: i32 = 18;
const GROUP_GAP: i32 = 10;
/// The chart widens rather than let its text squeeze the longest bar below this.
const LEAST_BAR_ROOM: i32 = 240;

/// One horizontal bar.
#[derive(Clone, Debug)]
pub struct Bar {
    value: f64,
    label: String,
    colour: Colour,
}

impl Bar {
    /// A bar of length `value`, with `label` at its end. If the value is NaN, only the label is shown.
    pub fn new(value: f64, label: impl Into<String>, colour: Colour) -> Bar {
        Bar { value: value.max(0.0), label: label.into(), colour }
    }
}

/// Named groups of bars, from the top down.
pub fn bar_chart(title: &str, subtitle: &str, groups: &[(String, Vec<Bar>)]) -> String {
    let bars = || groups.iter().flat_map(|(_, bars)| bars);
    let left = MARGIN + 10 + TEXT.widest(groups.iter().map(|(name, _)| name));
    let right = MARGIN + 6 + TICK.widest(bars().map(|bar| &bar.label));
    let width = CHART_WIDTH.max(left + LEAST_BAR_ROOM + right);
    let longest = bars().map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    let group_height = |bars: &[Bar]| BAR_HEIGHT * bars.len().max(1) as i32 + GROUP_GAP;
    let height: i32 = groups.iter().map(|(_, bars)| group_height(bars)).sum();

    page(title, subtitle, (width, 6 + height + MARGIN), |area| {
        let area = area.margin(6, MARGIN - 1, left, right);
        let mut chart = ChartBuilder::on(&area).build_cartesian_2d(0.0..longest, height..0)?;
        let mut y = 0;
        for (name, bars) in groups {
            let name = Text::new(name.clone(), (-10, 0), TEXT.style(INK, HPos::Right));
            chart.draw_series([EmptyElement::at((0.0, y + group_height(bars) / 2)) + name])?;
            for (top, bar) in (y + GROUP_GAP / 2..).step_by(BAR_HEIGHT as usize).zip(bars) {
                let corners = [(0.0, top + 1), (bar.value, top + BAR_HEIGHT - 1)];
                chart.draw_series([Rectangle::new(corners, bar.colour.rgb().filled())])?;
                let label = Text::new(bar.label.clone(), (6, 0), TICK.style(INK, HPos::Left));
                chart.draw_series([EmptyElement::at((bar.value, top + BAR_HEIGHT / 2)) + label])?;
            }
            y += group_height(bars);
        }
        chart.draw_series(LineSeries::new([(0.0, 0), (0.0, height)], FAINT_INK))?;
        Ok(())
    })
}
