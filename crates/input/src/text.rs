//! Gets bytes into memory and into UTF-8, within the limits.

use std::borrow::Cow;
use std::io::{self, Read};

use dungeon_core::{try_reserve, try_vec};
use encoding_rs::{Encoding, UTF_8};

use crate::MAX_BYTES;
use crate::fault::Cause;

/// How much of the input is searched for control characters other than NUL.
const SNIFFED: usize = 8192;

const CHUNK: usize = 1 << 20;

pub(crate) fn load(mut source: impl Read, len: Option<u64>) -> Result<Vec<u8>, Cause> {
    if len > Some(MAX_BYTES) {
        return Err(Cause::TooManyBytes);
    }
    let mut bytes: Vec<u8> = Vec::new();
    let mut read_more = |bytes: &mut Vec<u8>, most: usize| {
        try_reserve(bytes, most).map_err(|_| Cause::Memory)?;
        let read = source.by_ref().take(most as u64).read_to_end(bytes);
        read.map(|read| read == most).map_err(|error: io::Error| Cause::Io(error.to_string()))
    };
    let mut more = read_more(&mut bytes, SNIFFED)?;
    decode(&bytes)?;
    let mut step = len.map_or(CHUNK, |len| (len as usize).saturating_sub(SNIFFED) + 1);
    while more {
        more = read_more(&mut bytes, step)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Cause::TooManyBytes);
        }
        step = CHUNK;
    }
    Ok(bytes)
}

/// Converts UTF-16. Other bytes stay as they are, so a title in another encoding does no harm.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Cause> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Cause::TooManyBytes);
    }
    let (encoding, mark_len) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark_len..];
    let text = if encoding == UTF_8 {
        Cow::Borrowed(bytes)
    } else {
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let room = decoder.max_utf8_buffer_length(bytes.len()).ok_or(Cause::Memory)?;
        let mut text = try_vec(0, room).map_err(|_| Cause::Memory)?;
        let (_, _, written, _) = decoder.decode_to_utf8(bytes, &mut text, true);
        text.truncate(written);
        Cow::Owned(text)
    };
    let is_junk = |byte: &u8| matches!(byte, 1..=6 | 0x0E..=0x19 | 0x1C..=0x1F);
    if text.iter().take(SNIFFED).any(is_junk) || memchr::memchr(0, &text).is_some() {
        return Err(Cause::Binary);
    }
    Ok(text)
}
