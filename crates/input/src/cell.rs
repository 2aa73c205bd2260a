//! One word to one cell, exactly or not at all, and what the numbers in other text look like.

use regex::regex;

pub(crate) const NO_NUMBER: &str = "THIS is not a number; mend it";
pub(crate) const GROUPED: &str = "THIS may have thousands or decimals; write plain whole numbers";

/// The cell that `word` spells, or what is wrong with it. A word that is no number at all gives `None`.
pub(crate) fn cell(word: &str) -> Option<Result<i32, &'static str>> {
    let unpadded = word.trim_end_matches('0');
    let may_be_decimal_comma = !matches!(word.len() - unpadded.len(), 0 | 3);
    let whole = unpadded.strip_suffix(|c| c == '.' || c == ',' && may_be_decimal_comma);
    if let Ok(cell) = whole.unwrap_or(word).parse() {
        return Some(Ok(cell));
    }
    // What programs write for a missing value must not pass for a label or a header.
    let is_sheet_error = word.starts_with('#') && word.ends_with(['!', '?']);
    if is_sheet_error || ["#N/A", "NA", "NaN", "nan", "None", "null", "inf"].contains(&word) {
        return Some(Err(NO_NUMBER));
    } else if !word.ends_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    } else if regex!(r"^[-+]?[0-9]{1,3}([,. \xA0\u2009\u202F][0-9]{3})+([,.]0+)?$").is_match(word) {
        return Some(Err(GROUPED));
    }
    let value: f64 = word.replace(',', ".").parse().ok()?;
    let mantissa = word.split(['e', 'E']).next()?.trim_matches(['+', '-', '0', '.', ',']);
    // A float rounds `1.00000000000000000001` and `1e-999`, but no cell has that many digits.
    let is_rounded = mantissa.len() > 11 || value == 0.0 && !mantissa.is_empty();
    Some(if !(f64::from(i32::MIN)..=f64::from(i32::MAX)).contains(&value) {
        Err("THIS is outside the range of a cell, -2147483648 to 2147483647")
    } else if value.fract() != 0.0 || is_rounded {
        Err("THIS is not a whole number; round it")
    } else {
        Ok(value as i32)
    })
}

pub(crate) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether a text has a number below −1. After a letter or a digit, a dash is no minus.
pub(crate) fn has_loss(text: &str) -> bool {
    text.contains('-') && regex!(r"(^|[^0-9A-Za-z])-0*([2-9]|1[0-9]|1\.0*[1-9])").is_match(text)
}

/// Each run of digits.
pub(crate) fn integers(text: &str) -> impl Iterator<Item = usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// How many numbers and how many words a text has. A number has a digit before any letter, and is no
/// date or time.
pub(crate) fn tally(text: &str) -> (usize, usize) {
    let is_date = |token: &str| regex!(r"[0-9]([-/.][0-9]+[-/.]|:[0-9])[0-9]").is_match(token);
    let tokens = text.split([' ', '\t', '\n', '\r', ',', ';', '|']);
    let firsts = tokens.filter_map(|it| Some((it, it.chars().find(|c| c.is_alphanumeric())?)));
    let numbers = firsts.clone().filter(|(it, c)| c.is_ascii_digit() && !is_date(it)).count();
    (numbers, firsts.count() - numbers)
}
