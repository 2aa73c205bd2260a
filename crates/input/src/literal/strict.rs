//! Reads the inside of a literal, where every token must be accounted for.

use std::mem;

use dungeon_core::Grid;
use memchr::memmem;

use crate::fault::{Cause, Result, push};
use crate::number::{cell, is_ellipsis, is_number_like};
use crate::plain;
use crate::token::{Kind, Lexer, Separator, Token};

pub(super) struct Strict<'a> {
    pub(super) lexer: Lexer<'a>,
    /// The literal stands behind comment marks, so those that start a line are decoration.
    marked: bool,
    /// The line breaks passed so far.
    pub(super) newlines: usize,
    /// The separator of the cells so far.
    separator: Option<Separator>,
    cells: Vec<i32>,
    pub(super) rows: usize,
}

impl<'a> Strict<'a> {
    pub(super) fn new(lexer: Lexer<'a>, marked: bool) -> Strict<'a> {
        Strict { lexer, marked, newlines: 0, separator: None, cells: Vec::new(), rows: 0 }
    }

    /// The next token that is not white space or a comment.
    pub(super) fn next(&mut self) -> Result<Token> {
        let mut starts_line = false;
        loop {
            let token = self.lexer.next();
            match (token.kind, self.lexer.bytes(token)) {
                (Kind::Newline, _) => {
                    (self.newlines, starts_line) = (self.newlines + 1, true);
                    if self.marked {
                        self.lexer.skip_comment_marks();
                    }
                }
                (Kind::Separator(Separator::Tab), _) | (Kind::Word, b"\\" | b"\\n") => {}
                (Kind::Word, [b'/', b'*', ..]) => {
                    let rest = &self.lexer.text[token.start..];
                    let end = memmem::find(rest, b"*/")
                        .ok_or_else(|| Cause::Unclosed.at(token.span()))?;
                    self.lexer.pos = token.start + end + 2;
                }
                (Kind::Word, [b'#' | b'%'] | [b'/', b'/', ..] | [b'#', b'a'..=b'z', ..]) => {
                    if starts_line && matches!(self.lexer.peek().kind, Kind::Open(_)) {
                        return Err(Cause::PartlyCommented.at(token.span()));
                    }
                    self.lexer.skip_line();
                }
                _ => return Ok(token),
            }
        }
    }

    /// The next token, or the end if there is a fault before it.
    pub(super) fn peek(&self) -> Token {
        let end = self.lexer.text.len();
        Strict::new(self.lexer, self.marked).next().unwrap_or(Token {
            kind: Kind::End,
            start: end,
            end,
        })
    }

    /// Reads rows up to the bracket that closes `open`. A row may have words around it, as in
    /// `new int[]{…}` and `[…].to_vec()`.
    pub(super) fn grid(&mut self, open: Token) -> Result<Grid> {
        // Since the last comma: whether there was a row, and the first word.
        let (mut had_row, mut word): (bool, Option<Token>) = (false, None);
        loop {
            let token = self.next()?;
            let bytes = self.lexer.bytes(token);
            match token.kind {
                Kind::Open(_) => {
                    self.row(token, false)?;
                    had_row = true;
                }
                Kind::Word if is_ellipsis(bytes) => return Err(Cause::Elided.at(token.span())),
                Kind::Word if bytes == b"for" || bytes[0] == b'*' => {
                    return Err(Cause::Computed.at(token.span()));
                }
                Kind::Word if !is_number_like(bytes) => word = word.or(Some(token)),
                Kind::Separator(Separator::Comma) if had_row => (had_row, word) = (false, None),
                Kind::Close(_) if had_row || word.is_none() => {
                    close(open, token)?;
                    return self.take_grid();
                }
                Kind::End => return Err(Cause::Unclosed.at(open.span())),
                _ => {
                    return Err(
                        Cause::ExpectedRow.at(word.filter(|_| !had_row).unwrap_or(token).span())
                    );
                }
            }
        }
    }

    /// Reads cells up to the bracket that closes `open`. With `semicolons`, each ends a row.
    pub(super) fn row(&mut self, open: Token, semicolons: bool) -> Result<()> {
        let (mut start, mut first) = (self.cells.len(), open);
        let mut gap: Option<Separator> = None;
        loop {
            // The fast path may start where a cell is due, after the separator that is in use.
            if let Some(separator) = self.separator
                && (gap.is_none() || gap == self.separator)
                && plain::take_cells(&mut self.lexer, separator, &mut self.cells)?
            {
                gap = self.separator;
            }
            let token = self.next()?;
            match token.kind {
                Kind::Word => {
                    let cell = cell(&self.lexer, token, gap)?;
                    if let (Some(used), Some(gap)) = (self.separator, gap)
                        && used != gap
                    {
                        return Err(
                            Cause::MixedSeparators(used.name(), gap.name()).at(token.span())
                        );
                    }
                    push(&mut self.cells, cell)?;
                    (self.separator, gap) = (self.separator.or(gap), Some(Separator::Space));
                }
                Kind::Separator(Separator::Comma) if gap == Some(Separator::Space) => {
                    gap = Some(Separator::Comma)
                }
                Kind::Separator(Separator::Comma) => return Err(Cause::EmptyCell.at(token.span())),
                Kind::Separator(Separator::Semicolon) if semicolons => {
                    self.end_row(start, first, token)?;
                    (start, first, gap) = (self.cells.len(), self.peek(), None);
                }
                Kind::Close(_) => {
                    close(open, token)?;
                    let after_semicolon = gap.is_none() && first.start != open.start;
                    return if after_semicolon {
                        Ok(())
                    } else {
                        self.end_row(start, first, token)
                    };
                }
                Kind::End => return Err(Cause::Unclosed.at(open.span())),
                Kind::Open(_) if gap.is_some() => {
                    return Err(Cause::ExpectedCell
                        .at(token.span())
                        .with_help("the row before it may not be closed"));
                }
                _ => return Err(Cause::ExpectedCell.at(token.span())),
            }
        }
    }

    /// The grid of the rows so far. The next row starts another.
    pub(super) fn take_grid(&mut self) -> Result<Grid> {
        let (rows, cells) = (mem::take(&mut self.rows), mem::take(&mut self.cells));
        self.separator = None;
        Ok(Grid::new(rows, cells.len() / rows.max(1), cells)?)
    }

    fn end_row(&mut self, start: usize, first: Token, last: Token) -> Result<()> {
        let (found, span) = (self.cells.len() - start, first.start..last.end);
        let expected = start.checked_div(self.rows).unwrap_or(found);
        self.rows += 1;
        if found != expected {
            return Err(Cause::Ragged { row: self.rows, found, expected }.at(span));
        }
        if found == 0 { Err(Cause::EmptyRow.at(span)) } else { Ok(()) }
    }
}

fn close(open: Token, close: Token) -> Result<()> {
    match (open.kind, close.kind) {
        (Kind::Open(opened), Kind::Close(closed)) if opened == closed => Ok(()),
        _ => Err(Cause::Mismatched.at(close.span())),
    }
}
