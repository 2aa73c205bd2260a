//! What all figures share: the page, its heading and its colours.

use std::error::Error;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::font::Font;

pub(crate) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(crate) type Drawn = Result<(), Box<dyn Error>>;

pub(crate) const CHART_WIDTH: i32 = 880;
pub(crate) const MARGIN: i32 = 20;
pub(crate) const INK: RGBColor = RGBColor(0x1F, 0x23, 0x28);
pub(crate) const FAINT_INK: RGBColor = RGBColor(0x59, 0x63, 0x6E);
pub(crate) const RULE: RGBColor = RGBColor(0xE1, 0xE4, 0xE8);
pub(crate) const BLUE: RGBColor = RGBColor(0x00, 0x72, 0xB2);
pub(crate) const ORANGE: RGBColor = RGBColor(0xD5, 0x5E, 0x00);

pub(crate) const TICK: Font = Font::plain(12.0);
pub(crate) const TEXT: Font = Font::plain(13.0);
pub(crate) const CAPTION: Font = Font::bold(14.0);
const TITLE: Font = Font::bold(19.0);

/// So that the heading of a tiny picture is not a column of words.
const LEAST_WIDTH: i32 = 400;

/// A colour from a palette that colour-blind readers can tell apart (Okabe and Ito's, and an indigo).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// The palette's colour at this index, which wraps around.
    Series(usize),
    /// Grey, for a yardstick.
    Neutral,
}

impl Colour {
    pub(crate) fn rgb(self) -> RGBColor {
        const PALETTE: [RGBColor; 8] = [
            ORANGE,
            RGBColor(0xCC, 0x79, 0xA7),
            RGBColor(0xE6, 0x9F, 0x00),
            RGBColor(0x00, 0x9E, 0x73),
            BLUE,
            RGBColor(0x56, 0xB4, 0xE9),
            RGBColor(0x00, 0x00, 0x00),
            RGBColor(0x5B, 0x3A, 0xA8),
        ];
        match self {
            Colour::Series(index) => PALETTE[index % PALETTE.len()],
            Colour::Neutral => RGBColor(0x80, 0x88, 0x90),
        }
    }
}

/// A shade of the colour on which black text can be read.
pub(crate) fn pale(RGBColor(red, green, blue): RGBColor) -> RGBColor {
    let [red, green, blue] = [red, green, blue].map(|channel| u8::MAX - (u8::MAX - channel) / 6);
    RGBColor(red, green, blue)
}

/// Draws a heading, and lets `draw` fill an area of at least `size` under it.
///
/// The heading wraps, and the page widens only for a word that is wider than it.
pub(crate) fn page(
    title: &str,
    subtitle: &str,
    size: (i32, i32),
    draw: impl FnOnce(&Area<'_>) -> Drawn,
) -> String {
    let parts = [(title, TITLE, INK), (subtitle, TEXT, FAINT_INK)];
    let words = parts.map(|(text, font, _)| font.widest(text.split([' ', '\n'])) + 2 * MARGIN);
    let width = words.into_iter().fold(size.0.max(LEAST_WIDTH), i32::max);
    let (mut lines, mut heading): (Vec<(String, TextStyle<'_>, i32)>, i32) = (Vec::new(), 14);
    for (text, font, colour) in parts {
        for line in font.wrap(text, width - 2 * MARGIN) {
            lines.push((line, font.style(colour, HPos::Left), heading + font.line_height() / 2));
            heading += font.line_height();
        }
        heading += 3;
    }

    let fill = |root: Area<'_>| -> Drawn {
        root.fill(&WHITE)?;
        for (line, style, y) in &lines {
            root.draw_text(line, style, (MARGIN, *y))?;
        }
        draw(&root.margin(heading, 0, 0, 0))?;
        Ok(root.present()?)
    };
    let mut svg = String::new();
    let size = (width as u32, (heading + size.1) as u32);
    fill(SVGBackend::with_string(&mut svg, size).into_drawing_area())
        .expect("drawing into a string cannot fail");
    svg
}
