//! The fast path: a run of plain integers, each followed by the same separator.
//!
//! Byte by byte, the length of each number is a branch that mispredicts. Here one SIMD comparison
//! finds the separators in 64 bytes, and each number between them is converted in one `u64`.
//! Whatever is not plain is left to the tokenizer, so this accepts nothing that it would not.

use dungeon_core::{TooLarge, try_reserve};
use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64};

use crate::token::{Lexer, Separator};

const BLOCK: usize = 64;

/// A block, and room to load eight bytes from anywhere in it.
const WINDOW: usize = BLOCK + 16;

const EACH_BYTE: u64 = u64::MAX / 0xFF;

/// Moves the lexer past as many `cell separator` pairs as are plain, and says if there were any.
pub(crate) fn take_cells(
    lexer: &mut Lexer<'_>,
    separator: Separator,
    cells: &mut Vec<i32>,
) -> Result<bool, TooLarge> {
    let before = cells.len();
    lexer.pos += dispatch!(Level::new(), simd => run(simd, &lexer.text[lexer.pos..], separator.byte(), cells))?;
    Ok(cells.len() > before)
}

#[inline(always)]
fn run<S: Simd>(
    simd: S,
    text: &[u8],
    separator: u8,
    cells: &mut Vec<i32>,
) -> Result<usize, TooLarge> {
    let mut done = 0;
    while let Some(window) = text[done..].first_chunk::<WINDOW>() {
        let block = u8x64::from_slice(simd, &window[..BLOCK]);
        let mut ends = block.simd_eq(u8x64::splat(simd, separator)).to_bitmask();
        let (mut batch, mut count, mut start) = ([0; BLOCK], 0, 0);
        while ends != 0 {
            let end = ends.trailing_zeros() as usize;
            let Some(cell) = integer(window, start, end) else { break };
            batch[count % BLOCK] = cell;
            (count, start, ends) = (count + 1, end + 1, ends & (ends - 1));
        }
        try_reserve(cells, count)?;
        cells.extend_from_slice(&batch[..count]);
        done += start;
        if ends != 0 || count == 0 {
            break;
        }
    }
    Ok(done)
}

/// The value of `window[start..end]`, if that is an optional space, an optional minus, and one to
/// eight digits without a leading zero.
#[inline(always)]
fn integer(window: &[u8; WINDOW], start: usize, end: usize) -> Option<i32> {
    let start = start % BLOCK;
    let start = start + usize::from(window[start] == b' ');
    let negative = window[start] == b'-';
    let start = start + usize::from(negative);
    let len = end.wrapping_sub(start);
    let bytes = u64::from_le_bytes(*window[start..].first_chunk()?) ^ (EACH_BYTE * b'0' as u64);
    // The first digit is the lowest byte, so the shift pads the number with zeros in front.
    let digits = bytes.wrapping_shl((len as u32).wrapping_mul(8).wrapping_neg());
    let not_digits = (digits.wrapping_add(EACH_BYTE * (0x80 - 10)) | digits) & (EACH_BYTE * 0x80);
    if (len.wrapping_sub(1) >= 8) | (not_digits != 0) | ((bytes as u8 == 0) & (len > 1)) {
        return None;
    }
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let quads = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    let size = (quads.wrapping_mul(10_000 << 32 | 1) >> 32) as i32;
    Some(std::hint::select_unpredictable(negative, -size, size))
}
