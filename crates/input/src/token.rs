//! The one tokenizer. It drops spaces and LeetCode's `(K)` and `(P)` marks.

use std::ops::Range;

use memchr::{memchr2, memrchr2};

/// What stands between two cells. Where several do, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Separator {
    Space,
    Tab,
    Comma,
    Semicolon,
    Bar,
}

impl Separator {
    pub(crate) fn name(self) -> &'static str {
        ["spaces", "tabs", "commas", "semicolons", "bars"][self as usize]
    }

    pub(crate) fn byte(self) -> u8 {
        b" \t,;|"[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Anything else, up to the next token: a cell, a name or a piece of prose.
    Word,
    /// A bracket, known by its opening form.
    Open(u8),
    Close(u8),
    Separator(Separator),
    Newline,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Token {
    pub(crate) fn span(self) -> Range<usize> {
        self.start..self.end
    }

    pub(crate) fn ends_line(self) -> bool {
        matches!(self.kind, Kind::Newline | Kind::End)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Lexer<'a> {
    pub(crate) text: &'a [u8],
    pub(crate) pos: usize,
    /// Parentheses are brackets, not parts of words.
    pub(crate) parens: bool,
    /// A comma before a digit is part of its word.
    pub(crate) decimal_commas: bool,
}

/// The longest quoted number, and the longest run of indexes such as `[3][4]`.
const LOOK_AHEAD: usize = 48;

const COMMENT_MARKS: [&str; 10] = ["///", "//!", "//", "/**", "/*", "*", "#", "%", ">", "-- "];

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a [u8], pos: usize) -> Lexer<'a> {
        Lexer { text, pos, parens: false, decimal_commas: false }
    }

    pub(crate) fn bytes(&self, token: Token) -> &'a [u8] {
        &self.text[token.span()]
    }

    pub(crate) fn peek(mut self) -> Token {
        self.next()
    }

    pub(crate) fn next(&mut self) -> Token {
        self.skip_spaces();
        let start = self.pos;
        let (kind, len) = match self.punctuation(start) {
            Some(found) if self.indexes(start) == 0 => found,
            _ => (Kind::Word, self.word_len(start)),
        };
        self.pos += len;
        Token { kind, start, end: self.pos }
    }

    /// The tokens up to the end of the line.
    pub(crate) fn rest_of_line(mut self) -> impl Iterator<Item = Token> + 'a {
        std::iter::repeat_with(move || self.next()).take_while(|token| !token.ends_line())
    }

    /// Moves to the end of the line, but not past it.
    pub(crate) fn skip_line(&mut self) {
        let rest = &self.text[self.pos..];
        self.pos += memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
    }

    /// Passes the comment marks that start a line, and says whether there were any.
    pub(crate) fn skip_comment_marks(&mut self) -> bool {
        let mut marked = false;
        loop {
            self.skip_spaces();
            let rest = &self.text[self.pos..];
            let tabs = rest.iter().take_while(|byte| b"\t ".contains(byte)).count();
            // A spreadsheet's `#N/A` is a damaged cell, not a comment.
            let is_word = matches!(rest[tabs..], [b'#' | b'%' | b'*' | b'>', next, ..] if next.is_ascii_alphabetic());
            match COMMENT_MARKS
                .iter()
                .find(|mark| !is_word && rest[tabs..].starts_with(mark.as_bytes()))
            {
                Some(mark) => (self.pos, marked) = (self.pos + tabs + mark.len(), true),
                None => return marked,
            }
        }
    }

    fn skip_spaces(&mut self) {
        while let Some(len) = space_len(&self.text[self.pos..]) {
            self.pos += len;
        }
    }

    #[inline]
    fn punctuation(&self, at: usize) -> Option<(Kind, usize)> {
        let separator = |separator: Separator, len: usize| (Kind::Separator(separator), len);
        Some(match self.text[at..] {
            [] => (Kind::End, 0),
            // Windows programs that write "\r\n" in text mode end their lines with "\r\r\n".
            [b'\r', b'\r', b'\n', ..] => (Kind::Newline, 3),
            [b'\r', b'\n', ..] => (Kind::Newline, 2),
            [b'\n' | b'\r', ..] => (Kind::Newline, 1),
            [b'[' | b'{', ..] => (Kind::Open(self.text[at]), 1),
            [b']', ..] => (Kind::Close(b'['), 1),
            [b'}', ..] => (Kind::Close(b'{'), 1),
            [b'\\', b'[', ..] => (Kind::Open(b'['), 2),
            [b'\\', b']', ..] => (Kind::Close(b'['), 2),
            [b'(', ..] if self.parens => (Kind::Open(b'('), 1),
            [b')', ..] if self.parens => (Kind::Close(b'('), 1),
            [b',', b'0'..=b'9', ..] if self.decimal_commas => return None,
            [b',', ..] => separator(Separator::Comma, 1),
            [b';', ..] => separator(Separator::Semicolon, 1),
            [b'\t', ..] => separator(Separator::Tab, 1),
            [b'|', ..] => separator(Separator::Bar, 1),
            // ， and 、
            [0xEF, 0xBC, 0x8C, ..] | [0xE3, 0x80, 0x81, ..] => separator(Separator::Comma, 3),
            // │, ┃ and ║
            [0xE2, 0x94, 0x82 | 0x83, ..] | [0xE2, 0x95, 0x91, ..] => separator(Separator::Bar, 3),
            _ => return None,
        })
    }

    fn word_len(&self, start: usize) -> usize {
        let mut end = start + quoted_number_len(&self.text[start..]);
        loop {
            end += self.text[end..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
            let indexes = self.indexes(end);
            if indexes == 0
                && (self.punctuation(end).is_some() || space_len(&self.text[end..]).is_some())
            {
                return end - start;
            }
            end += indexes.max(1);
        }
    }

    /// The length of the square brackets at `at`, if they belong to a name or a type: `d[3][4]`,
    /// `[][]int`, `int [] {`.
    #[inline]
    fn indexes(&self, at: usize) -> usize {
        if self.text.get(at) != Some(&b'[') {
            return 0;
        }
        let after_name =
            at > 0 && (self.text[at - 1].is_ascii_alphanumeric() || self.text[at - 1] == b'_');
        let ahead = &self.text[at..self.text.len().min(at + LOOK_AHEAD)];
        let mut len = 0;
        while let [b'[', inside @ ..] = &ahead[len..] {
            let fits =
                |byte: &&u8| !b"[]{}\r\n".contains(byte) && (after_name || !b",; ".contains(byte));
            let inner = inside.iter().take_while(fits).count();
            if inside.get(inner) != Some(&b']') {
                break;
            }
            len += inner + 2;
        }
        let before_name = matches!(ahead[len..], [b'a'..=b'z' | b'{', ..] | [b' ', b'{', ..]);
        if after_name || before_name { len } else { 0 }
    }
}

/// The start of the line that holds `at`.
pub(crate) fn line_start(text: &[u8], at: usize) -> usize {
    memrchr2(b'\n', b'\r', &text[..at]).map_or(0, |newline| newline + 1)
}

/// The length of the space, or of what counts as one, that `bytes` starts with.
#[inline]
pub(crate) fn space_len(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b' ' | 0x0B | 0x0C | 0x1A, ..] => Some(1),
        // A no-break space, and an empty quoted field.
        [0xC2, 0xA0, ..] | [b'"', b'"', ..] => Some(2),
        // Typographic and ideographic spaces, and the byte-order mark of a joined file.
        [0xE2, 0x80, 0x82..=0x8A, ..] | [0xE3, 0x80, 0x80, ..] | [0xEF, 0xBB, 0xBF, ..] => Some(3),
        [b'(', b'K' | b'P', b')', ..] => Some(3),
        [0xEF, 0xBC, 0x88, b'K' | b'P', 0xEF, 0xBC, 0x89, ..] => Some(7),
        _ => None,
    }
}

/// Keeps `"-1,000"` in one piece.
fn quoted_number_len(bytes: &[u8]) -> usize {
    let [quote @ (b'"' | b'\''), rest @ ..] = bytes else { return 0 };
    let numeric = |byte: &&u8| byte.is_ascii_digit() || b"+-., (KP)".contains(byte);
    let len = rest.iter().take(LOOK_AHEAD).take_while(numeric).count();
    if rest.get(len) == Some(quote) { len + 2 } else { 0 }
}
