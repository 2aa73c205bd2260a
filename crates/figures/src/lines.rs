use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::axis::Axis;
use crate::page::{
    Area, CHART_WIDTH, Colour, Drawn, FAINT_INK, INK, MARGIN, RULE, bold, page, text, text_width,
};

const LABEL_SIZE: f64 = 13.0;
const LABEL_HEIGHT: i32 = 16;

/// A measurement, with the least and the most of its samples.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    x: f64,
    y: f64,
    spread: (f64, f64),
}

impl Point {
    /// A point with no spread.
    pub fn new(x: f64, y: f64) -> Point {
        Point { x, y, spread: (y, y) }
    }

    /// The same point, in a band from `low` to `high`.
    #[must_use]
    pub fn within(self, low: f64, high: f64) -> Point {
        Point { spread: (low, high), ..self }
    }
}

/// A line that is labelled where it ends.
#[derive(Clone, Debug)]
pub struct Line {
    label: String,
    colour: Colour,
    dashed: bool,
    points: Vec<Point>,
}

impl Line {
    /// A solid line through `points`, which go from left to right.
    pub fn new(label: impl Into<String>, colour: Colour, points: Vec<Point>) -> Line {
        Line { label: label.into(), colour, dashed: false, points }
    }

    /// The same line, dashed.
    #[must_use]
    pub fn dashed(self) -> Line {
        Line { dashed: true, ..self }
    }
}

/// A caption and the lines under it.
pub type Panel = (String, Vec<Line>);

/// Panels side by side, which share their y scale.
pub fn line_chart(
    title: &str,
    subtitle: &str,
    x: Axis<'_>,
    y: Axis<'_>,
    panels: &[Panel],
) -> String {
    page(title, subtitle, (CHART_WIDTH, 420), |area| {
        let areas = area.margin(0, 8, MARGIN / 2, 0).split_evenly((1, panels.len()));
        areas.iter().zip(panels).try_for_each(|(area, panel)| draw_panel(area, panel, x, y, panels))
    })
}

fn draw_panel(
    area: &Area<'_>,
    (caption, lines): &Panel,
    x: Axis<'_>,
    y: Axis<'_>,
    all: &[Panel],
) -> Drawn {
    let x_scale = x.spanning(lines.iter().flat_map(|line| &line.points).map(|point| point.x));
    let all_points = all.iter().flat_map(|(_, lines)| lines).flat_map(|line| &line.points);
    let y_scale = y.spanning(all_points.flat_map(|point| [point.spread.0, point.spread.1]));
    let label_room =
        lines.iter().map(|line| text_width(&line.label, LABEL_SIZE * 1.12)).max().unwrap_or(0);
    area.draw_text(caption, &bold(14.0, INK, HPos::Left), (70, 14))?;
    let mut chart = ChartBuilder::on(area)
        .margin_top(if caption.is_empty() { 12 } else { 32 })
        .margin_right(label_room + 14)
        .x_label_area_size(44)
        .y_label_area_size(70)
        .build_cartesian_2d(x_scale, y_scale)?;
    chart
        .configure_mesh()
        .bold_line_style(RULE)
        .axis_style(FAINT_INK)
        .label_style(text(12.0, FAINT_INK, HPos::Center))
        .axis_desc_style(text(13.0, INK, HPos::Center))
        .x_desc(x.name())
        .y_desc(y.name())
        .draw()?;

    let mut ends: Vec<((i32, i32), &Line)> = Vec::new();
    for line in lines {
        let colour = line.colour.rgb();
        let middle = || line.points.iter().map(|point| (point.x, point.y));
        let lows = line.points.iter().map(|point| (point.x, point.spread.0));
        let highs = line.points.iter().rev().map(|point| (point.x, point.spread.1));
        chart.draw_series([Polygon::new(
            lows.chain(highs).collect::<Vec<(f64, f64)>>(),
            colour.mix(0.2),
        )])?;
        if line.dashed {
            chart.draw_series(DashedLineSeries::new(middle(), 6, 4, colour.stroke_width(2)))?;
        } else {
            chart.draw_series(LineSeries::new(middle(), colour.stroke_width(2)))?;
            chart.draw_series(middle().map(|point| Circle::new(point, 3, colour.filled())))?;
        }
        ends.extend(middle().next_back().map(|end| (chart.backend_coord(&end), line)));
    }
    draw_labels(area, ends)
}

/// Puts each label after its line's end, and moves it down if another is in the way.
fn draw_labels(area: &Area<'_>, mut ends: Vec<((i32, i32), &Line)>) -> Drawn {
    let (left, top) = area.get_base_pixel();
    ends.sort_by_key(|&((_, y), _)| y);
    let mut placed: Vec<(i32, i32)> = Vec::new();
    for ((x, y), line) in ends {
        let near = placed.iter().filter(|(other, _)| (other - x).abs() < 100);
        let y = near.map(|(_, other)| other + LABEL_HEIGHT).fold(y, i32::max);
        placed.push((x, y));
        area.draw_text(
            &line.label,
            &bold(LABEL_SIZE, line.colour.rgb(), HPos::Left),
            (x - left + 9, y - top),
        )?;
    }
    Ok(())
}
