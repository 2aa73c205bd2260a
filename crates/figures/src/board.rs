use dungeon_core::{Grid, Route};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::page::{Area, Colour, Drawn, FAINT_INK, INK, MARGIN, bold, page, text, text_width};

const CELL_HEIGHT: i32 = 48;
/// Between cells, where the route's arrows go.
const GAP: i32 = 16;
const LINE_HEIGHT: i32 = 19;
const ON_ROUTE: RGBColor = RGBColor(0xD6, 0xEA, 0xF8);
/// Off the route: a loss, zero and a gain.
const OFF_ROUTE: [RGBColor; 3] =
    [RGBColor(0xFB, 0xEA, 0xDD), RGBColor(0xF3, 0xF4, 0xF6), RGBColor(0xE1, 0xF3, 0xE4)];

/// A grid to draw, and what to show on it.
#[derive(Clone, Debug)]
pub struct Board<'a> {
    grid: &'a Grid,
    caption: String,
    route: Vec<(usize, usize)>,
    notes: Vec<String>,
    ringed: Option<(usize, usize)>,
}

impl<'a> Board<'a> {
    /// The bare grid.
    pub fn new(grid: &'a Grid) -> Board<'a> {
        Board { grid, caption: String::new(), route: Vec::new(), notes: Vec::new(), ringed: None }
    }

    /// With lines of text under it. The first is bold.
    #[must_use]
    pub fn caption(self, caption: impl Into<String>) -> Board<'a> {
        Board { caption: caption.into(), ..self }
    }

    /// With a route, shaded and joined by arrows.
    #[must_use]
    pub fn route(self, route: &Route) -> Board<'a> {
        Board { route: route.positions().collect(), ..self }
    }

    /// With a small note in each cell, which `note` makes from its row and column.
    #[must_use]
    pub fn notes(self, note: impl Fn(usize, usize) -> String) -> Board<'a> {
        let cols = self.grid.cols();
        Board {
            notes: (0..self.grid.cells().len())
                .map(|index| note(index / cols, index % cols))
                .collect(),
            ..self
        }
    }

    /// With a ring around one cell.
    #[must_use]
    pub fn ring(self, row: usize, col: usize) -> Board<'a> {
        Board { ringed: Some((row, col)), ..self }
    }

    fn cell_width(&self) -> i32 {
        let cells = self.grid.cells().iter().map(|cell| text_width(&cell.to_string(), 21.0));
        cells.chain(self.notes.iter().map(|note| text_width(note, 12.5))).fold(52, i32::max) + 12
    }

    fn size(&self) -> (i32, i32) {
        let width = (self.cell_width() + GAP) * self.grid.cols() as i32 - GAP;
        let width = self.caption.lines().map(|line| text_width(line, 13.5)).fold(width, i32::max);
        (
            width,
            (CELL_HEIGHT + GAP) * self.grid.rows() as i32
                + LINE_HEIGHT * self.caption.lines().count() as i32,
        )
    }

    fn draw(&self, area: &Area<'_>) -> Drawn {
        let (width, blue) = (self.cell_width(), Colour::Series(4).rgb());
        let centre = |(row, col): (usize, usize)| {
            (
                (width + GAP) * col as i32 + width / 2,
                (CELL_HEIGHT + GAP) * row as i32 + CELL_HEIGHT / 2,
            )
        };
        for (index, cell) in self.grid.cells().iter().enumerate() {
            let at = (index / self.grid.cols(), index % self.grid.cols());
            let (x, y) = centre(at);
            let corners =
                [(x - width / 2, y - CELL_HEIGHT / 2), (x + width / 2, y + CELL_HEIGHT / 2)];
            let tint = OFF_ROUTE[(cell.signum() + 1) as usize];
            let (fill, edge) =
                if self.route.contains(&at) { (ON_ROUTE, blue) } else { (tint, tint) };
            area.draw(&Rectangle::new(corners, fill.filled()))?;
            area.draw(&Rectangle::new(corners, edge))?;
            if self.ringed == Some(at) {
                let [(left, top), (right, bottom)] = corners;
                let outline = [
                    (x, top),
                    (right, top),
                    (right, bottom),
                    (left, bottom),
                    (left, top),
                    (x, top),
                ];
                area.draw(&PathElement::new(outline, Colour::Series(0).rgb().stroke_width(4)))?;
            }
            let note = self.notes.get(index).map_or("", String::as_str);
            let lift = if self.notes.is_empty() { 0 } else { 8 };
            area.draw_text(
                &minus(&cell.to_string()),
                &bold(18.0, INK, HPos::Center),
                (x, y - lift),
            )?;
            area.draw_text(&minus(note), &text(12.0, FAINT_INK, HPos::Center), (x, y + 13))?;
        }
        for step in self.route.windows(2) {
            let (from, to) = (centre(step[0]), centre(step[1]));
            let (x, y) = (from.0.midpoint(to.0), from.1.midpoint(to.1));
            let arrow = [(-5, -7), (6, 0), (-5, 7)];
            let arrow = arrow.map(|(along, across)| {
                if to.1 == y { (x + along, y + across) } else { (x + across, y + along) }
            });
            area.draw(&Polygon::new(arrow, blue))?;
        }
        let under = (CELL_HEIGHT + GAP) * self.grid.rows() as i32 + 4;
        for (index, line) in (0..).zip(self.caption.lines()) {
            let style =
                if index == 0 { bold(14.0, INK, HPos::Left) } else { text(13.0, INK, HPos::Left) };
            area.draw_text(line, &style, (0, under + LINE_HEIGHT * index))?;
        }
        Ok(())
    }
}

/// Boards side by side.
pub fn picture(title: &str, subtitle: &str, boards: &[Board<'_>]) -> String {
    let width: i32 = boards.iter().map(|board| board.size().0 + 2 * MARGIN).sum();
    let height = boards.iter().map(|board| board.size().1).max().unwrap_or(0);
    page(title, subtitle, (width, height + MARGIN), |area| {
        let mut left = MARGIN;
        for board in boards {
            board.draw(&area.margin(10, 0, left, 0))?;
            left += board.size().0 + 2 * MARGIN;
        }
        Ok(())
    })
}

/// A grid with each cell's need, which `need` gives by row and column, and a best route.
pub fn needs_picture(grid: &Grid, route: &Route, need: impl Fn(usize, usize) -> u64) -> String {
    let board = Board::new(grid).route(route).notes(|row, col| format!("need {}", need(row, col)));
    let subtitle = "A cell's need is the least health with which he can enter it.\nThe blue route always steps to the smaller need.";
    picture(&format!("The knight needs {} health", need(0, 0)), subtitle, &[board])
}

fn minus(text: &str) -> String {
    text.replace('-', "−")
}
