//! Charts and pictures of grids, as SVG.
//!
//! It is handed data and solves nothing. The same data always gives the same bytes, and every
//! figure has an opaque background, so that it reads in dark mode.

mod axis;
mod bars;
mod board;
mod dots;
mod font;
mod front;
mod graphs;
mod journey;
mod labels;
mod lines;
mod mesh;
mod page;
mod wavefront;

pub use axis::{Axis, Unit};
pub use bars::{Bar, bar_chart};
pub use board::{Board, Edge, is_needs_picture, needs_picture, picture};
pub use dots::{Times, times_chart};
pub use font::minus;
pub use front::front_picture;
pub use graphs::{Dot, Graph, Guide, graphs_picture};
pub use journey::Journey;
pub use lines::{Line, Panel, Point, line_chart};
pub use page::Colour;
pub use wavefront::{Progress, wavefront_picture};
