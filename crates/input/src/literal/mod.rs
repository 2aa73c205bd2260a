//! Finds bracketed grids in prose and source code.
//!
//! The search is lenient until it meets a bracket that starts with a cell. The bracket around that
//! one is then a grid, and is read strictly from its beginning, so that a damaged first row is an
//! error rather than more prose.

mod lists;
mod strict;

use dungeon_core::Grid;
use memchr::{memchr_iter, memchr2, memchr3, memrchr3};

pub(crate) use self::lists::Lists;
use self::strict::Strict;
use crate::MAX_DEPTH;
use crate::fault::{Cause, Result, push};
use crate::number::{is_ellipsis, is_number_like};
use crate::token::{Kind, Lexer, Separator, Token, line_start, space_len};

pub(crate) enum Found {
    Grids(Vec<Grid>),
    /// Lists of cells with no bracket around them.
    Lists(Lists),
    Nothing,
}

pub(crate) fn find(text: &[u8]) -> Result<Found> {
    let found =
        if memchr2(b'[', b'{', text).is_some() { search(text, false)? } else { Found::Nothing };
    // Parentheses are also calls, so they count only where no other bracket holds cells.
    let has_parens = || memchr_iter(b'(', text).any(|at| space_len(&text[at..]).is_none());
    if matches!(found, Found::Nothing)
        && has_parens()
        && let Found::Grids(grids) = search(text, true)?
    {
        return Ok(Found::Grids(grids));
    }
    Ok(found)
}

/// A bracket that is still open.
struct Frame {
    open: Token,
    /// The state of its line, when it was opened.
    line: Line,
    /// It is known to hold statements or named fields, not rows.
    is_code: bool,
}

#[derive(Clone, Copy)]
struct Line {
    /// It starts with a comment mark.
    marked: bool,
    /// The position of its first token after any marks.
    first: usize,
}

impl Line {
    fn begin(lexer: &mut Lexer<'_>) -> Line {
        let marked = lexer.skip_comment_marks();
        let first =
            lexer.rest_of_line().find(|token| token.kind != Kind::Separator(Separator::Tab));
        Line { marked, first: first.map_or(lexer.pos, |token| token.start) }
    }
}

fn search(text: &[u8], parens: bool) -> Result<Found> {
    let first = memchr3(b'[', b'{', b'(', text).unwrap_or(0);
    let last = memrchr3(b'[', b'{', if parens { b'(' } else { b'[' }, text).unwrap_or(0);
    let mut lexer = Lexer { parens, ..Lexer::new(text, line_start(text, first)) };
    let mut line = Line::begin(&mut lexer);
    let mut stack: Vec<Frame> = Vec::new();
    let mut grids: Vec<Grid> = Vec::new();
    let mut lists: Option<Lists> = None;
    // What came last, if only separators have come since.
    let (mut after_grid, mut after_list): (bool, Option<Token>) = (false, None);
    let mut outer_list: Option<Token> = None;

    while lexer.pos <= last || !stack.is_empty() || after_grid {
        let token = lexer.next();
        match token.kind {
            Kind::End => break,
            Kind::Newline => line = Line::begin(&mut lexer),
            Kind::Separator(_) => {}
            Kind::Word if after_grid && !stack.is_empty() && is_ellipsis(lexer.bytes(token)) => {
                return Err(Cause::Elided.at(token.span()));
            }
            Kind::Word => (after_grid, after_list) = (false, None),
            Kind::Close(bracket) => {
                match stack.iter().rposition(|frame| frame.open.kind == Kind::Open(bracket)) {
                    Some(depth) => {
                        stack.truncate(depth);
                        if depth == 0 {
                            after_list = outer_list.take();
                        }
                        after_grid &= bracket == b'[';
                    }
                    None if after_grid && bracket == b'[' => {
                        return Err(Cause::Unopened.at(token.span()));
                    }
                    None => {}
                }
            }
            Kind::Open(_) if stack.len() == MAX_DEPTH => {
                return Err(Cause::TooDeep.at(token.span()));
            }
            Kind::Open(bracket) => {
                let starts_with_cell = starts_with_cell(lexer, line);
                if let Some(parent) = stack.last_mut()
                    && (bracket == b'(') == parens
                    && (starts_with_cell || is_damaged_row(lexer, parent, token))
                    && holds_rows(lexer, parent, token)
                {
                    if let Some(list) = after_list {
                        return Err(Cause::StrayRow.at(list.span()));
                    }
                    lexer.pos = parent.open.end;
                    let mut strict = Strict::new(lexer, parent.line.marked);
                    push(&mut grids, strict.grid(parent.open)?)?;
                    let mut rest = strict.lexer.rest_of_line();
                    if let Some(times) = rest.next().filter(|token| matches!(lexer.bytes(*token), [b'*'] | [b'*', b'0'..=b'9' | b'a'..=b'z', ..]))
                        && (times.span().len() > 1 || rest.next().is_some()) {
                        return Err(Cause::Computed.at(times.span()));
                    }
                    (lexer, after_grid, outer_list) = (strict.lexer, true, None);
                    stack.pop();
                    continue;
                }
                if starts_with_cell && stack.is_empty() && bracket != b'(' {
                    if after_grid {
                        return Err(Cause::StrayRow.at(token.span()));
                    }
                    let lists = lists.get_or_insert_with(|| Lists::starting_at(token, line.marked));
                    lists.note(lexer, token, line.first == token.start);
                    outer_list = Some(token);
                }
                stack.push(Frame { open: token, line, is_code: false });
            }
        }
    }

    // Prose and snippets of code leave brackets open too, but not `[[` or `{"`.
    let is_data = |frame: &&Frame| {
        let next = Strict::new(Lexer { pos: frame.open.end, ..lexer }, frame.line.marked).peek();
        let cut_off = next.kind == Kind::End && frame.open.kind == Kind::Open(b'[');
        cut_off
            || matches!(next.kind, Kind::Open(_))
            || (lexer.bytes(next).starts_with(b"\"") && !parens)
    };
    match stack.iter().find(is_data) {
        Some(frame) => Err(Cause::Unclosed.at(frame.open.span())),
        None if grids.is_empty() => Ok(lists.map_or(Found::Nothing, Found::Lists)),
        None => Ok(Found::Grids(grids)),
    }
}

/// Whether the bracket that the lexer has just passed starts with a number, or a damaged one.
fn starts_with_cell(lexer: Lexer<'_>, line: Line) -> bool {
    let first = Strict::new(near(lexer, lexer.pos), line.marked).peek();
    let word = lexer.bytes(first);
    let is_key = word.ends_with(b":") || memchr::memmem::find(word, b"\":").is_some();
    first.kind == Kind::Word && !word.starts_with(b"(") && is_number_like(word) && !is_key
}

/// Whether `open` is the second bracket of a `[[` that starts with no cell, yet is not a type as
/// `[[Int]]` and `[[i32; 4]; 3]` are.
fn is_damaged_row(mut lexer: Lexer<'_>, parent: &Frame, open: Token) -> bool {
    let square = Kind::Open(b'[');
    let adjacent =
        || lexer.text[parent.open.end..open.start].iter().rev().all(u8::is_ascii_whitespace);
    if parent.open.kind != square || open.kind != square || !adjacent() {
        return false;
    }
    let mut kinds = std::iter::repeat_with(|| lexer.next().kind)
        .filter(|kind| !matches!(kind, Kind::Newline | Kind::Separator(Separator::Tab)));
    let (first, second) = (kinds.next(), kinds.next());
    let is_type = first == Some(Kind::Word)
        && matches!(second, Some(Kind::Close(_) | Kind::Separator(Separator::Semicolon)))
        && parent.line.first != parent.open.start;
    // With another bracket inside, it is no row; that bracket will have its turn.
    let is_innermost = || {
        let mut all = first.into_iter().chain(second).chain(kinds);
        !matches!(
            all.find(|kind| matches!(kind, Kind::Open(_) | Kind::Close(_) | Kind::End)),
            Some(Kind::Open(_))
        )
    };
    !is_type && is_innermost()
}

/// Whether `parent` is a list, as opposed to a block of code or an object with named fields.
fn holds_rows(lexer: Lexer<'_>, parent: &mut Frame, child: Token) -> bool {
    if parent.open.kind != Kind::Open(b'[') && !parent.is_code {
        let mut strict = Strict::new(
            Lexer { pos: parent.open.end, ..near(lexer, child.end) },
            parent.line.marked,
        );
        parent.is_code = loop {
            let Ok(token) = strict.next() else { break false };
            let bytes = lexer.bytes(token);
            let colons = bytes.iter().filter(|&&byte| byte == b':').count();
            if token.start >= child.start {
                break token.start > child.start;
            } else if colons % 2 == 1 || bytes.contains(&b'=') || bytes == b";" {
                break true;
            }
        };
    }
    !parent.is_code
}

/// A lexer that sees only a little past `at`. Looking ahead through long comments from every
/// bracket would take quadratic time.
fn near(lexer: Lexer<'_>, at: usize) -> Lexer<'_> {
    Lexer { text: &lexer.text[..lexer.text.len().min(at + 4096)], ..lexer }
}
