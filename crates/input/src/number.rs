//! One word to one cell, exactly or not at all.

use crate::fault::{Cause, Result};
use crate::token::{Lexer, Separator, Token, space_len};

const MINUS_SIGNS: [&str; 7] = ["-", "−", "–", "‐", "‑", "－", "\\-"];
const PLACEHOLDERS: [&str; 10] =
    ["nan", "na", "n/a", "#n/a", "inf", "null", "none", "?", "...", "…"];

/// The cell that `token` spells. `after` is the separator between it and the cell before it.
pub(crate) fn cell(lexer: &Lexer<'_>, token: Token, after: Option<Separator>) -> Result<i32> {
    let word = lexer.bytes(token);
    // `-4,00` and `1 000` must not pass for two cells.
    let follows_digit = token.start >= 2 && lexer.text[token.start - 2].is_ascii_digit();
    let is_tail = match (after, word) {
        (Some(Separator::Comma), [b'0', b'0'..=b'9', ..]) => follows_digit,
        (Some(Separator::Space), b"000") => true,
        _ => false,
    };
    if is_tail { Err(Cause::LeadingZero) } else { parse(word) }
        .map_err(|cause| cause.at(token.span()))
}

/// Whether a word is a number, or could be a damaged one. Names, dates and times are not.
pub(crate) fn is_number_like(word: &[u8]) -> bool {
    let word = unquoted(word);
    if word.first().is_some_and(u8::is_ascii_digit) {
        let is_date = matches!(word, [_, _, _, _, b'-', b'0' | b'1', _, b'-', _, _, ..]);
        return !is_date && !word.iter().take(16).any(|byte| b":/".contains(byte));
    }
    if word.starts_with(b"[") {
        // A type, such as `[3]int`.
        return false;
    }
    let start = String::from_utf8_lossy(&word[..word.len().min(16)]).to_lowercase();
    let first_alphanumeric = start.chars().find(|c| c.is_alphanumeric());
    first_alphanumeric.is_some_and(char::is_numeric)
        || MINUS_SIGNS
            .iter()
            .any(|sign| start.strip_prefix(sign).is_some_and(|rest| !rest.starts_with(['-', '>'])))
        || PLACEHOLDERS.contains(&start.as_str())
        || (start.starts_with('#') && start.ends_with(['!', '?']))
}

/// Whether a cell reads as a thousand times more in much of Europe, as `1.000` does.
pub(crate) fn may_be_thousands(word: &[u8]) -> bool {
    let (whole, rest) = digits(sign(unquoted(word)).1);
    rest == b".000" && matches!(whole, [b'1'..=b'9', ..]) && whole.len() <= 3
}

pub(crate) fn is_ellipsis(word: &[u8]) -> bool {
    ["...", "…", "⋮", "⋯"].iter().any(|dots| word.starts_with(dots.as_bytes()))
}

fn parse(word: &[u8]) -> Result<i32, Cause> {
    let (negative, unsigned) = sign(unquoted(word));
    let (whole, rest) = digits(unsigned);
    let (fraction, rest) = match rest {
        [b',', rest @ ..] if digits(rest).0.len() == 3 => return Err(Cause::Grouped),
        [b'.' | b',', rest @ ..] => digits(rest),
        _ => (&rest[..0], rest),
    };
    let exponent = match rest {
        _ if whole.is_empty() && fraction.is_empty() => None,
        [] => Some(0),
        [b'e' | b'E', rest @ ..] => {
            str::from_utf8(rest).ok().and_then(|rest| rest.parse::<i32>().ok())
        }
        _ => None,
    };
    let exponent = exponent
        .ok_or_else(|| if is_ellipsis(word) { Cause::Elided } else { Cause::NotANumber })?;

    // Digit by digit, because a float would round 1.00000000000000000001 to a whole number.
    let point = whole.len() as i64 + i64::from(exponent);
    let mut size: i64 = 0;
    for (place, digit) in (0..).zip(whole.iter().chain(fraction)) {
        if place < point {
            size = size.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
        } else if *digit != b'0' {
            return Err(Cause::Fraction);
        }
    }
    let zeros = (point - (whole.len() + fraction.len()) as i64).clamp(0, 10);
    let size = size.saturating_mul(10i64.pow(zeros as u32));
    i32::try_from(if negative { -size } else { size }).map_err(|_| Cause::OutOfRange)
}

fn unquoted(word: &[u8]) -> &[u8] {
    let [open @ (b'"' | b'\''), inside @ .., close] = word else { return word };
    let inside = inside.trim_ascii();
    let mark = inside.len().checked_sub(3).filter(|&at| space_len(&inside[at..]) == Some(3));
    if open == close { inside[..mark.unwrap_or(inside.len())].trim_ascii() } else { word }
}

fn sign(word: &[u8]) -> (bool, &[u8]) {
    match word {
        [b'0'..=b'9', ..] => (false, word),
        [b'+', rest @ ..] => (false, rest),
        _ => MINUS_SIGNS
            .iter()
            .find_map(|sign| word.strip_prefix(sign.as_bytes()))
            .map_or((false, word), |rest| (true, rest)),
    }
}

fn digits(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().take_while(|byte| byte.is_ascii_digit()).count())
}
