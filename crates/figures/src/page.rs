//! What all figures share: the page, its heading, type and colours.

use std::error::Error;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub(crate) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(crate) type Drawn = Result<(), Box<dyn Error>>;

pub(crate) const CHART_WIDTH: i32 = 880;
pub(crate) const MARGIN: i32 = 20;
pub(crate) const INK: RGBColor = RGBColor(0x1F, 0x23, 0x28);
pub(crate) const FAINT_INK: RGBColor = RGBColor(0x59, 0x63, 0x6E);
pub(crate) const RULE: RGBColor = RGBColor(0xE1, 0xE4, 0xE8);

const TITLE_SIZE: f64 = 19.0;
const SUBTITLE_SIZE: f64 = 13.0;

/// A colour from a palette that colour-blind readers can tell apart (Okabe and Ito's).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// The palette's colour at this index, which wraps around.
    Series(usize),
    /// Grey, for a yardstick.
    Neutral,
}

impl Colour {
    pub(crate) fn rgb(self) -> RGBColor {
        const PALETTE: [RGBColor; 7] = [
            RGBColor(0xD5, 0x5E, 0x00),
            RGBColor(0xCC, 0x79, 0xA7),
            RGBColor(0xE6, 0x9F, 0x00),
            RGBColor(0x00, 0x9E, 0x73),
            RGBColor(0x00, 0x72, 0xB2),
            RGBColor(0x56, 0xB4, 0xE9),
            RGBColor(0x00, 0x00, 0x00),
        ];
        match self {
            Colour::Series(index) => PALETTE[index % PALETTE.len()],
            Colour::Neutral => RGBColor(0x80, 0x88, 0x90),
        }
    }
}

/// Draws a heading, and lets `draw` fill an area of `size` under it. The page widens to fit its heading.
pub(crate) fn page(
    title: &str,
    subtitle: &str,
    size: (i32, i32),
    draw: impl FnOnce(&Area<'_>) -> Drawn,
) -> String {
    let heading = 46 + 19 * subtitle.lines().count() as i32;
    let widths = subtitle.lines().map(|line| text_width(line, SUBTITLE_SIZE));
    let width =
        widths.chain([text_width(title, TITLE_SIZE * 1.08)]).max().unwrap_or(0) + 2 * MARGIN;
    let mut svg = String::new();
    let fill = |root: Area<'_>| -> Drawn {
        root.fill(&WHITE)?;
        root.draw_text(title, &bold(TITLE_SIZE, INK, HPos::Left), (MARGIN, 26))?;
        for (y, line) in (50..).step_by(19).zip(subtitle.lines()) {
            root.draw_text(line, &text(SUBTITLE_SIZE, FAINT_INK, HPos::Left), (MARGIN, y))?;
        }
        draw(&root.margin(heading, 0, 0, 0))?;
        Ok(root.present()?)
    };
    let size = (width.max(size.0) as u32, (heading + size.1) as u32);
    fill(SVGBackend::with_string(&mut svg, size).into_drawing_area())
        .expect("drawing into a string cannot fail");
    svg
}

/// Type of `size` pixels, centred vertically on its position.
pub(crate) fn text(size: f64, colour: RGBColor, align: HPos) -> TextStyle<'static> {
    styled(size, colour, align, FontStyle::Normal)
}

pub(crate) fn bold(size: f64, colour: RGBColor, align: HPos) -> TextStyle<'static> {
    styled(size, colour, align, FontStyle::Bold)
}

fn styled(size: f64, colour: RGBColor, align: HPos, style: FontStyle) -> TextStyle<'static> {
    // The SVG back end divides sizes by 1.24.
    let font = FontDesc::new(FontFamily::Name("Helvetica, Arial, sans-serif"), size * 1.24, style);
    font.color(&colour).pos(Pos::new(align, VPos::Center))
}

/// An estimate, since the viewer picks the font.
pub(crate) fn text_width(text: &str, size: f64) -> i32 {
    (text.chars().count() as f64 * size * 0.5) as i32
}
