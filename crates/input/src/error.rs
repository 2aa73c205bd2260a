//! Turns a fault into something short and safe to show.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use regex::{Captures, regex};

use crate::fault::Fault;
use crate::text::{first_line, last_bytes, last_line, line_breaks};

/// The most bytes shown of the offending text, and of the line on each side of it.
const SHOWN: usize = 36;
const ELIDED: &str = "THIS shows that cells were left out; print the whole grid";

/// Why an input was refused, as a compiler would show it, with ANSI colours. It holds no control
/// characters from the input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    /// `origin` names the input. The fault is in `text`, and is shown at the same characters of `written`.
    pub(crate) fn new(fault: Fault, origin: &str, written: &str, text: &str) -> Error {
        let in_written = |address: usize| {
            let chars = text[..address - text.as_ptr().addr()].chars().count();
            written.char_indices().nth(chars).map_or(written.len(), |(at, _)| at)
        };
        let place = fault.place.map(|it| (in_written(it.start), in_written(it.end)));
        let (start, end) = place.unwrap_or_default();
        let (line, before) = (1 + line_breaks(&written[..start]), last_line(&written[..start]));
        let rest = first_line(&written[start..]);
        let (marked, after) = rest.split_at(rest.len().min(end - start));

        let dots = |part: &str| if part.len() > SHOWN { "…" } else { "" };
        let head = |part: &str| printable(&part[..part.floor_char_boundary(SHOWN)]) + dots(part);
        let left = dots(before).to_owned() + &printable(last_bytes(before, SHOWN));
        let (this, right) = (head(marked), head(if marked.len() > SHOWN { "" } else { after }));
        let mark = AnnotationKind::Primary.span(left.len()..left.len() + this.len());
        let snippet = Snippet::source(left + &this + &right).line_start(line).annotation(mark);

        let at = place.map_or(String::new(), |_| format!(":{line}:{}", 1 + before.chars().count()));
        let is_elided = regex!(r"^(\.\.|…|⋮|⋯)").is_match(marked);
        let message =
            if is_elided { ELIDED } else { &fault.message }.replace("THIS", &format!("`{this}`"));
        let help = this.contains('\u{FFFD}').then(|| Level::HELP.message("the text is not UTF-8"));
        let title = Level::ERROR.primary_title(format!("{}{at}: {message}", printable(origin)));
        let group = Group::with_title(title).elements(place.map(|_| snippet)).elements(help);
        Error(Renderer::styled().render(&[group]))
    }
}

/// The text on one line, with its control characters spelled out, so that it can neither steer a
/// terminal nor hide or reorder what that shows.
pub fn printable(text: &str) -> String {
    let spelled = |it: &Captures<'_>| it[0].escape_unicode().to_string();
    regex!(r"[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]").replace_all(&text.replace('\t', " "), spelled).into()
}
