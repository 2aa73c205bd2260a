//! Gets bytes into memory and into text, within the limits, and cuts the text into lines.

use std::borrow::Cow;
use std::io::Read;
use std::iter;
use std::ops::Range;

use memchr::{memchr, memchr2, memrchr2};

use crate::fault::{Fault, Result, reserve};

const MAX_BYTES: u64 = 2 << 30;
/// How much of the input is searched for control characters other than NUL.
const SNIFFED: u64 = 8192;

pub(crate) fn load(mut source: impl Read, len: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut read = |bytes: &mut Vec<u8>, most: u64| {
        source.by_ref().take(most).read_to_end(bytes).map_err(|io| Fault::nowhere(io.to_string()))
    };
    if len <= MAX_BYTES && read(&mut bytes, SNIFFED)? as u64 == SNIFFED {
        decode(&bytes)?;
        reserve(&mut bytes, len as usize)?;
        read(&mut bytes, MAX_BYTES + 1 - SNIFFED)?;
    }
    let is_within = len.max(bytes.len() as u64) <= MAX_BYTES;
    is_within.then_some(bytes).ok_or(Fault::nowhere("the input is larger than the limit of 2 GiB"))
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let is_junk = |byte: u8| matches!(byte, 1..=6 | 0x0E..=0x19 | 0x1C..=0x1F);
    let has_junk = text.bytes().take(SNIFFED as usize).any(is_junk);
    let is_text = !has_junk && memchr(0, text.as_bytes()).is_none();
    let message = "the input is binary data, not text in UTF-8 or in UTF-16 with a byte-order mark";
    if is_text { Ok(text) } else { Err(Fault::nowhere(message)) }
}

pub(crate) fn first_line(text: &str) -> &str {
    &text[..memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())]
}

pub(crate) fn last_line(text: &str) -> &str {
    &text[memrchr2(b'\n', b'\r', text.as_bytes()).map_or(0, |end| end + 1)..]
}

/// At most `len` bytes. Looking no further back from each bracket keeps the time linear.
pub(crate) fn last_bytes(text: &str, len: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(len))..]
}

/// Lines end in LF, CR, CRLF, or the CRCRLF that Python's `csv` may write on Windows.
pub(crate) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let (line, rest) = text.split_at((!text.is_empty()).then(|| first_line(text).len())?);
        let after_crlf = rest.strip_prefix("\r\n").or_else(|| rest.strip_prefix("\r\r\n"));
        text = after_crlf.or(rest.get(1..)).unwrap_or(rest);
        Some(line)
    })
}

pub(crate) fn line_breaks(text: &str) -> usize {
    lines(text).count() - usize::from(!last_line(text).is_empty())
}

/// Where `part`, a slice of `text`, stands in it.
pub(crate) fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The slice of `text` that starts with `first` and ends with `last`.
pub(crate) fn join<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[span(text, first).start..span(text, last).end]
}
