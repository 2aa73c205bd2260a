use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::page::{CHART_WIDTH, Colour, FAINT_INK, INK, MARGIN, page, text, text_width};

const BAR_HEIGHT: i32 = 18;
const GROUP_GAP: i32 = 10;
const SIZE: f64 = 13.0;

/// One horizontal bar.
#[derive(Clone, Debug)]
pub struct Bar {
    value: f64,
    label: String,
    colour: Colour,
}

impl Bar {
    /// A bar of length `value`, with `label` at its end.
    pub fn new(value: f64, label: impl Into<String>, colour: Colour) -> Bar {
        Bar { value, label: label.into(), colour }
    }
}

/// Named groups of bars, from the top down, under a legend that may be empty.
pub fn bar_chart(
    title: &str,
    subtitle: &str,
    legend: &[(&str, Colour)],
    groups: &[(String, Vec<Bar>)],
) -> String {
    let bars = || groups.iter().flat_map(|(_, bars)| bars);
    let left =
        MARGIN + 12 + groups.iter().map(|(name, _)| text_width(name, SIZE)).max().unwrap_or(0);
    let room = CHART_WIDTH
        - left
        - MARGIN
        - bars().map(|bar| text_width(&bar.label, SIZE * 1.1)).max().unwrap_or(0);
    let longest = bars().map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    let top = if legend.is_empty() { 10 } else { 38 };
    let bottom = top + BAR_HEIGHT * bars().count() as i32 + GROUP_GAP * groups.len() as i32;

    page(title, subtitle, (CHART_WIDTH, bottom + GROUP_GAP), |area| {
        let mut x = left;
        for (name, colour) in legend {
            area.draw(&Rectangle::new([(x, 10), (x + 12, 22)], colour.rgb().filled()))?;
            area.draw_text(name, &text(SIZE, INK, HPos::Left), (x + 18, 16))?;
            x += text_width(name, SIZE) + 44;
        }
        let mut y = top;
        for (name, bars) in groups {
            let middle = y + BAR_HEIGHT * bars.len() as i32 / 2;
            area.draw_text(name, &text(SIZE, INK, HPos::Right), (left - 10, middle))?;
            for bar in bars {
                let end = left + (f64::from(room) * bar.value / longest).round() as i32;
                area.draw(&Rectangle::new(
                    [(left, y + 1), (end, y + BAR_HEIGHT - 1)],
                    bar.colour.rgb().filled(),
                ))?;
                area.draw_text(
                    &bar.label,
                    &text(12.0, INK, HPos::Left),
                    (end + 6, y + BAR_HEIGHT / 2),
                )?;
                y += BAR_HEIGHT;
            }
            y += GROUP_GAP;
        }
        Ok(area.draw(&PathElement::new(
            [(left, top - 4), (left, bottom - GROUP_GAP + 4)],
            FAINT_INK,
        ))?)
    })
}
