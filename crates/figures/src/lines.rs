use std::ops::Range;

use plotters::coord::ranged1d::{AsRangedCoord, ValueFormatter};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::axis::Axis;
use crate::labels::{self, Trace};
use crate::mesh::mesh;
use crate::page::{Area, CAPTION, CHART_WIDTH, Colour, Drawn, FAINT_INK, INK, MARGIN, TEXT, page};

/// Left of the plot, for the y axis's name and ticks.
const Y_ROOM: i32 = 76;
/// The chart widens rather than let its labels squeeze a plot below this.
const LEAST_PLOT_WIDTH: i32 = 220;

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
    let least_width = |(caption, lines): &Panel| {
        Y_ROOM + CAPTION.width(caption).max(LEAST_PLOT_WIDTH + label_room(lines))
    };
    let widest = panels.iter().map(least_width).max().unwrap_or(0);
    let width = CHART_WIDTH.max(MARGIN + widest * panels.len() as i32);
    let points = panels.iter().flat_map(|(_, lines)| lines).flat_map(|line| &line.points);
    let ys = y.spanning(points.flat_map(|point| [point.spread.0, point.y, point.spread.1]));

    page(title, subtitle, (width, 420), |area| {
        let areas = area.margin(0, 8, MARGIN / 2, 0).split_evenly((1, panels.len()));
        areas.iter().zip(panels).try_for_each(|(area, (caption, lines))| {
            let xs = x.spanning(lines.iter().flat_map(|line| &line.points).map(|point| point.x));
            let plot = Plot { caption, lines, x: (x, xs.clone()), y: (y, ys.clone()) };
            let log = |range: &Range<f64>| range.clone().log_scale();
            match (x.is_log, y.is_log) {
                (true, true) => plot.draw(area, log(&xs), log(&ys)),
                (true, false) => plot.draw(area, log(&xs), ys.clone()),
                (false, true) => plot.draw(area, xs, log(&ys)),
                (false, false) => plot.draw(area, xs, ys.clone()),
            }
        })
    })
}

fn label_room(lines: &[Line]) -> i32 {
    labels::room(lines.iter().map(|line| line.label.as_str()))
}

struct Plot<'a> {
    caption: &'a str,
    lines: &'a [Line],
    x: (Axis<'a>, Range<f64>),
    y: (Axis<'a>, Range<f64>),
}

impl Plot<'_> {
    fn draw<X, Y>(&self, area: &Area<'_>, x_scale: X, y_scale: Y) -> Drawn
    where
        X: AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
        Y: AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
    {
        let ((x, xs), (y, ys)) = (&self.x, &self.y);
        area.draw_text(self.caption, &CAPTION.style(INK, HPos::Left), (Y_ROOM, 14))?;
        let mut chart = ChartBuilder::on(area)
            .margin_top(if self.caption.is_empty() && x.marks.is_empty() { 12 } else { 32 })
            .margin_right(label_room(self.lines))
            .x_label_area_size(44)
            .y_label_area_size(Y_ROOM)
            .build_cartesian_2d(x_scale, y_scale)?;
        let plot = chart.plotting_area().get_pixel_range();
        mesh(&mut chart, x.name, y.name)
            .x_labels(x.ticks(xs).min(plot.0.len() / 48))
            .y_labels(y.ticks(ys))
            .x_label_formatter(&|value| x.unit.format(*value))
            .y_label_formatter(&|value| y.unit.format(*value))
            .draw()?;

        for &(at, name) in x.marks {
            let ends = [(at, ys.start), (at, ys.end)];
            chart.draw_series(DashedLineSeries::new(ends, 3, 3, FAINT_INK.into()))?;
            let name = Text::new(name.to_owned(), (0, -10), TEXT.style(INK, HPos::Center));
            chart.draw_series([EmptyElement::at(ends[1]) + name])?;
        }
        let mut traces: Vec<Trace<'_>> = Vec::new();
        for line in self.lines {
            let colour = line.colour.rgb();
            let middle = || line.points.iter().map(|point| (point.x, point.y));
            let lows = line.points.iter().map(|point| (point.x, point.spread.0));
            let highs = line.points.iter().rev().map(|point| (point.x, point.spread.1));
            let band: Vec<(f64, f64)> = lows.chain(highs).collect();
            chart.draw_series([Polygon::new(band, colour.mix(0.2))])?;
            if line.dashed {
                chart.draw_series(DashedLineSeries::new(middle(), 6, 4, colour.stroke_width(2)))?;
            } else {
                chart.draw_series(LineSeries::new(middle(), colour.stroke_width(2)))?;
                chart.draw_series(middle().map(|point| Circle::new(point, 3, colour.filled())))?;
            }
            let pixels = middle().map(|point| chart.backend_coord(&point)).collect();
            traces.push(Trace { label: &line.label, colour, pixels });
        }
        labels::draw(area, plot, &traces)
    }
}
