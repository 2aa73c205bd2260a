//! Lists of cells with no outer bracket: rows one after another, or MATLAB's `[1 2; 3 4]`.

use dungeon_core::Grid;

use super::strict::Strict;
use crate::Format;
use crate::fault::{Cause, Result, push};
use crate::number::is_number_like;
use crate::token::{Kind, Lexer, Separator, Token, line_start};

pub(crate) struct Lists {
    first: Token,
    last: Token,
    marked: bool,
    /// One of them has a line to itself, or is a whole MATLAB matrix.
    pub(crate) stand_alone: bool,
    semicolons: bool,
}

impl Lists {
    pub(super) fn starting_at(first: Token, marked: bool) -> Lists {
        Lists { first, last: first, marked, stand_alone: false, semicolons: false }
    }

    /// Takes note of the list that `open` starts.
    pub(super) fn note(&mut self, mut lexer: Lexer<'_>, open: Token, starts_line: bool) {
        self.last = open;
        if self.stand_alone {
            return;
        }
        // `[3 rows x 4 columns]` has more words than numbers.
        let (mut lines, mut spare_numbers): (usize, isize) = (1, 0);
        loop {
            let token = lexer.next();
            match token.kind {
                Kind::Word => {
                    spare_numbers += if is_number_like(lexer.bytes(token)) { 1 } else { -1 }
                }
                Kind::Separator(Separator::Semicolon) => self.semicolons = true,
                Kind::Newline => lines += 1,
                Kind::Open(_) | Kind::End => return,
                Kind::Close(_) => break,
                _ => {}
            }
        }
        self.stand_alone = self.semicolons
            || lines > 2
            || (starts_line && spare_numbers >= 0 && lexer.peek().kind != Kind::Word);
    }

    pub(crate) fn read(&self, text: &[u8], format: Format) -> Result<Vec<Grid>> {
        let mut strict = Strict::new(Lexer::new(text, self.first.start), self.marked);
        let mut grids: Vec<Grid> = Vec::new();
        let mut row_ended_at: Option<usize> = None;
        while strict.lexer.pos <= self.last.start {
            let token = strict.next()?;
            match token.kind {
                Kind::Open(_) => {
                    if row_ended_at.is_some_and(|newlines| strict.newlines > newlines + 1)
                        && strict.rows > 0
                    {
                        match format {
                            Format::Auto => return Err(one_or_several().at(token.span())),
                            Format::Blocks => push(&mut grids, strict.take_grid()?)?,
                            _ => {}
                        }
                    }
                    let opened_at = strict.newlines;
                    strict.row(token, self.semicolons)?;
                    row_ended_at = Some(strict.newlines);
                    if self.semicolons {
                        push(&mut grids, strict.take_grid()?)?;
                    } else if self.first.start == self.last.start {
                        self.check_neighbours(text, strict.lexer)?;
                        let outside = [&text[..token.start], &text[strict.lexer.pos..]];
                        if strict.newlines > opened_at {
                            return Err(Cause::BrokenList.at(token.span()));
                        } else if format != Format::Rows && outside.into_iter().any(has_number) {
                            return Err(Cause::FlatList.at(token.span()));
                        }
                    }
                }
                Kind::Separator(_) => {}
                Kind::End => break,
                // A list item in YAML, or the text between two matrices.
                Kind::Word if self.semicolons || strict.lexer.bytes(token) == b"-" => {}
                _ => return Err(Cause::ExpectedRow.at(token.span())),
            }
        }
        if !self.semicolons {
            self.check_neighbours(text, strict.lexer)?;
            push(&mut grids, strict.take_grid()?)?;
        }
        Ok(grids)
    }

    /// No outer bracket says where the rows end, so a damaged row beside them must not pass for text.
    fn check_neighbours(&self, text: &[u8], rest: Lexer<'_>) -> Result<()> {
        let own_start = line_start(text, self.first.start);
        let above = line_start(text, text[..own_start].trim_ascii_end().len());
        let mut below = rest;
        below.skip_line();
        below.pos = text.len() - text[below.pos..].trim_ascii_start().len();
        let before = &text[..self.first.start];
        for mut lexer in [Lexer::new(before, above), Lexer::new(before, own_start), rest, below] {
            lexer.skip_comment_marks();
            let mut tokens =
                lexer.rest_of_line().filter(|token| !matches!(token.kind, Kind::Separator(_)));
            let is_row = |token: &Token| {
                let word = lexer.bytes(*token);
                token.kind != Kind::Word || (is_number_like(word) && word != b"-")
            };
            if let Some(token) = tokens.next().filter(is_row) {
                if let Kind::Open(_) = token.kind {
                    Strict::new(Lexer::new(text, token.end), self.marked).row(token, false)?;
                }
                let cause = if let Kind::Close(_) = token.kind {
                    Cause::Unopened
                } else {
                    Cause::ExpectedRow
                };
                return Err(cause.at(token.span()));
            }
        }
        Ok(())
    }
}

fn one_or_several() -> Cause {
    let several = ("a new grid after each blank line".to_owned(), Format::Blocks);
    Cause::Ambiguous(vec![("one grid".to_owned(), Format::Rows), several])
}

/// Whether `text` has a number that could be a size. Digits in a name, as in `grid1`, are not.
fn has_number(text: &[u8]) -> bool {
    let mut words = text.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_');
    words.any(|word| word.first().is_some_and(u8::is_ascii_digit))
}
