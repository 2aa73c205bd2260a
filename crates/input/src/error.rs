//! Turns a fault into something short and safe to show.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use memchr::{memchr2, memchr2_iter, memrchr2};

use crate::fault::{Cause, Fault};

/// The most bytes shown of the offending text, and of the line on each side of it.
const SHOWN: usize = 36;

/// Why an input was refused. It holds no control characters from the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    help: Option<&'static str>,
    place: Option<Box<Place>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    excerpt: String,
    marked: Range<usize>,
}

impl Error {
    pub(crate) fn at(fault: Fault, text: &[u8]) -> Error {
        let mut message = fault.cause.to_string();
        let place = fault.span.map(|span| Box::new(Place::of(span, text)));
        if let Some(place) = &place {
            message =
                message.replace("THIS", &format!("`{}`", &place.excerpt[place.marked.clone()]));
        }
        let garbled = message.contains(char::REPLACEMENT_CHARACTER);
        let help =
            if garbled { Some("the text is not UTF-8; save it as UTF-8") } else { fault.help };
        Error { message, help, place }
    }

    /// The error as a compiler would show it, with ANSI colours. `origin` names the input.
    pub fn render(&self, origin: &str) -> String {
        let at = self.place.as_ref().map(|place| format!(":{}:{}", place.line, place.column));
        let title =
            format!("{}{}: {}", printable(origin.as_bytes()), at.unwrap_or_default(), self.message);
        let snippet = self.place.as_ref().map(|place| {
            let mark = AnnotationKind::Primary.span(place.marked.clone());
            Snippet::source(&place.excerpt).line_start(place.line).annotation(mark)
        });
        let help = self.help.map(|help| Level::HELP.message(help));
        let group =
            Group::with_title(Level::ERROR.primary_title(title)).elements(snippet).elements(help);
        Renderer::styled().render(&[group])
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Error {
        Error::at(*cause.nowhere(), &[])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        f.write_str(&self.message)?;
        self.help.map_or(Ok(()), |help| write!(f, " ({help})"))
    }
}

impl std::error::Error for Error {}

impl Place {
    fn of(span: Range<usize>, text: &[u8]) -> Place {
        let (before, rest) = text.split_at(span.start);
        let ends_line = |&at: &usize| text[at] == b'\n' || text.get(at + 1) != Some(&b'\n');
        let line = 1 + memchr2_iter(b'\n', b'\r', before).filter(ends_line).count();
        let before = &before[memrchr2(b'\n', b'\r', before).map_or(0, |at| at + 1)..];
        let rest = &rest[..memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())];
        let column = 1 + before.iter().filter(|&&byte| starts_char(byte)).count();

        let (marked, after) = rest.split_at(span.len().min(rest.len()));
        let mut excerpt = tail(before);
        let start = excerpt.len();
        excerpt += &head(marked);
        let end = excerpt.len();
        if marked.len() <= SHOWN {
            excerpt += &head(after);
        }
        Place { line, column, excerpt, marked: start..end }
    }
}

fn starts_char(byte: u8) -> bool {
    byte & 0xC0 != 0x80
}

fn head(bytes: &[u8]) -> String {
    if bytes.len() <= SHOWN {
        return printable(bytes);
    }
    let end = (0..=SHOWN).rfind(|&at| starts_char(bytes[at])).unwrap_or(SHOWN);
    printable(&bytes[..end]) + "…"
}

fn tail(bytes: &[u8]) -> String {
    if bytes.len() <= SHOWN {
        return printable(bytes);
    }
    let start = (bytes.len() - SHOWN..bytes.len()).find(|&at| starts_char(bytes[at]));
    format!("…{}", printable(&bytes[start.unwrap_or(bytes.len())..]))
}

/// Spells out control characters, those that hide or reorder text included.
fn printable(bytes: &[u8]) -> String {
    let show = |c: char| match c {
        '\t' => " ".to_owned(),
        '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {
            c.escape_unicode().to_string()
        }
        _ if c.is_control() => c.escape_unicode().to_string(),
        _ => c.to_string(),
    };
    String::from_utf8_lossy(bytes).chars().map(show).collect()
}
