//! One line of a table: a row, decoration, or something else.

use crate::fault::{Cause, Fault, Result, push};
use crate::number::{cell, may_be_thousands};
use crate::plain;
use crate::token::{Kind, Lexer, Separator, Token};

/// How many tokens of a line are enough to tell what kind of line it is.
pub(super) const SAMPLED_TOKENS: usize = 1000;

/// What the rows of one grid have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Form {
    pub(super) width: usize,
    /// `Space` in a row of one cell and no empty ones.
    pub(super) separator: Separator,
    /// The empty columns on the left.
    pub(super) indent: usize,
    /// It stands behind a comment mark.
    pub(super) marked: bool,
}

pub(super) enum Line {
    Row(Form),
    Blank,
    /// A table rule, such as `|---|---|`.
    Rule,
    /// Text or a damaged row, and why it is not a row.
    Other(Box<Fault>),
}

/// Reads lines, and gathers the cells of those that are rows.
pub(super) struct Lines<'a> {
    pub(super) lexer: Lexer<'a>,
    pub(super) cells: Vec<i32>,
    /// The separator to try first.
    separator: Separator,
    /// The cells such as `1.000`: how many, and the first.
    pub(super) dotted: (usize, Option<Token>),
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a [u8], pos: usize) -> Lines<'a> {
        Lines {
            lexer: Lexer::new(text, pos),
            cells: Vec::new(),
            separator: Separator::Comma,
            dotted: (0, None),
        }
    }

    /// Reads one line and its line break.
    pub(super) fn next(&mut self) -> Result<Line> {
        let marked = self.lexer.skip_comment_marks();
        let (start, len, dotted) = (self.lexer, self.cells.len(), self.dotted);
        loop {
            let fault = match self.row(marked) {
                Ok(line) => return Ok(line),
                Err(fault) if matches!(fault.cause, Cause::Memory) => return Err(fault),
                Err(fault) => fault,
            };
            (self.lexer, self.dotted) = (start, dotted);
            self.cells.truncate(len);
            let own = separator_of(start);
            if own == std::mem::replace(&mut self.separator, own) {
                self.lexer.skip_line();
                let is_rule = is_rule(&start.text[start.pos..self.lexer.pos]);
                self.lexer.next();
                return Ok(if is_rule { Line::Rule } else { Line::Other(fault) });
            }
        }
    }

    fn row(&mut self, marked: bool) -> Result<Line> {
        let (separator, start) = (self.separator, self.cells.len());
        let mut lexer = Lexer {
            decimal_commas: !matches!(separator, Separator::Space | Separator::Comma),
            ..self.lexer
        };
        // Since the last cell: the greatest separator, how many there were, and the second.
        let (mut gap, mut repeats, mut second): (Separator, usize, Option<Token>) =
            (Separator::Space, 0, None);
        let mut indent: (usize, Separator) = (0, Separator::Space);
        loop {
            let started = self.cells.len() > start;
            if started
                && gap == separator
                && repeats <= 1
                && plain::take_cells(&mut lexer, separator, &mut self.cells)?
            {
                repeats = 1;
            }
            let token = lexer.next();
            let word = lexer.bytes(token);
            match token.kind {
                Kind::Newline | Kind::End => break,
                Kind::Separator(next) if next < gap && next == Separator::Tab => {}
                Kind::Separator(next) if gap <= Separator::Tab && next > gap => {
                    (gap, repeats) = (next, 1)
                }
                Kind::Separator(_) => (repeats, second) = (repeats + 1, second.or(Some(token))),
                _ if started && matches!(word, b"#" | b"//" | b"*/") => lexer.skip_line(),
                _ => {
                    let cell = cell(&lexer, token, started.then_some(gap))?;
                    if !started {
                        indent = (repeats, gap);
                    } else if gap != separator {
                        return Err(
                            Cause::MixedSeparators(separator.name(), gap.name()).at(token.span())
                        );
                    } else if let Some(second) = second.filter(|_| repeats > 1) {
                        return Err(Cause::EmptyCell.at(second.span()));
                    }
                    if may_be_thousands(word) {
                        self.dotted = (self.dotted.0 + 1, self.dotted.1.or(Some(token)));
                    }
                    push(&mut self.cells, cell)?;
                    (gap, repeats, second) = (Separator::Space, 0, None);
                }
            }
        }
        self.lexer.pos = lexer.pos;
        let width = self.cells.len() - start;
        let alone = matches!(indent.1, Separator::Comma | Separator::Semicolon).then_some(indent.1);
        let separator = if width > 1 { separator } else { alone.unwrap_or(Separator::Space) };
        let indent = if indent.1 == separator { indent.0 } else { 0 };
        Ok(if width == 0 {
            Line::Blank
        } else {
            Line::Row(Form { width, separator, indent, marked })
        })
    }
}

/// The separator between a line's words. Where there are several, commas may be decimal marks and
/// spaces padding, so any other wins.
fn separator_of(lexer: Lexer<'_>) -> Separator {
    let mut seen = [false; 5];
    let mut gap: Option<Separator> = None;
    for token in lexer.rest_of_line().take(SAMPLED_TOKENS) {
        match token.kind {
            Kind::Separator(next) => gap = gap.map(|gap| gap.max(next)),
            _ if matches!(lexer.bytes(token), b"#" | b"//") => break,
            _ => {
                gap.replace(Separator::Space).into_iter().for_each(|gap| seen[gap as usize] = true)
            }
        }
    }
    let ranked = [Separator::Bar, Separator::Semicolon, Separator::Tab, Separator::Comma];
    ranked.into_iter().find(|&separator| seen[separator as usize]).unwrap_or(Separator::Space)
}

fn is_rule(line: &[u8]) -> bool {
    let Ok(line) = str::from_utf8(line) else { return false };
    let is_box = |c: char| ('\u{2500}'..='\u{257F}').contains(&c);
    // A few loose dashes may stand for missing cells.
    line.chars().all(|c| "-=_+:| \t".contains(c) || is_box(c))
        && (line.contains(is_box)
            || ["--", "==", "__", "|-", ":-", "-:", "+-"].iter().any(|run| line.contains(run)))
}
