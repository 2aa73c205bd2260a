//! The fast path: plain integers, with white space and the same separator between them.
//!
//! Byte by byte, the length of each number is a branch that mispredicts. Here SIMD comparisons find
//! and check all the numbers in 64 bytes at once, and they are converted eight at a time.
//! Whatever is not plain is left to `row`, so this accepts nothing that it would not.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64};

use crate::fault::{Result, reserve};
use crate::find::Input;
use crate::text::span;

const BLOCK: usize = 64;
const BATCH: usize = 8;

/// Appends the cells of `part` and counts them, if all of it is plain.
pub(crate) fn read(input: &mut Input, part: &str, separator: char) -> Result<usize> {
    let (start, part) = (input.cells.len(), part.trim_ascii_end());
    if !dispatch!(Level::new(), simd => run(simd, input, part, separator as u8))? {
        input.cells.truncate(start);
    }
    Ok(input.cells.len() - start)
}

#[inline(always)]
fn run<S: Simd>(simd: S, input: &mut Input, part: &str, separator: u8) -> Result<bool> {
    let (mut rest, cells, mut padded) = (span(input.text, part), &mut input.cells, [0; BLOCK + 8]);
    while !rest.is_empty() {
        // A block, and room to load eight bytes from anywhere in it. Past the part, all is space.
        let text = &input.text.as_bytes()[rest.start..];
        let inside = u64::MAX >> BLOCK.saturating_sub(rest.len());
        let window = text.first_chunk().unwrap_or_else(|| {
            padded[..text.len()].copy_from_slice(text);
            &padded
        });
        // Each mask has a bit for each byte, so shifting left moves a mark on to the next byte.
        let block = u8x64::from_slice(simd, &window[..BLOCK]);
        let splat = |byte: u8| u8x64::splat(simd, byte);
        let is = |byte: u8| block.simd_eq(splat(byte)).to_bitmask() & inside;
        let digits = (block - splat(b'0')).simd_lt(splat(10)).to_bitmask() & inside;
        let tabs = if separator.is_ascii_whitespace() { 0 } else { is(b'\t') };
        let spaces = is(b' ') | is(b'\n') | is(b'\r') | tabs | !inside;
        let (numbers, mut ends) = (digits | is(b'-'), !digits & digits << 1);

        // Adding carries the end of each number through the spaces after it, to its separator.
        let mut due = ends | u64::from(rest.len() < part.len());
        if separator != b' ' {
            due = spaces.wrapping_add(due) & !spaces;
        }
        let two = numbers & numbers >> 1;
        let four = two & two >> 2;
        // A plain number is an optional minus and digits with no leading zero, in eight bytes.
        let wrong = !(numbers | spaces | due)
            | (due & !(is(separator) | spaces))
            | (is(b'-') << 1 & !digits)
            | (is(b'0') & !(digits << 1) & digits >> 1)
            | (four & four >> 4 & numbers >> 8);
        if wrong != 0 || ends == 0 {
            return Ok(false);
        }
        rest.start += ends.ilog2() as usize;

        let mut starts = numbers & !(numbers << 1);
        let len = cells.len() + ends.count_ones() as usize;
        reserve(cells, BLOCK)?;
        while ends != 0 {
            let mut words = [0u64; BATCH];
            for word in &mut words {
                let (start, end) = (starts.trailing_zeros(), ends.trailing_zeros());
                (starts, ends) = (starts & starts.wrapping_sub(1), ends & ends.wrapping_sub(1));
                let eight = window[start as usize..].first_chunk().expect("there is room");
                // The first byte is the lowest, so the shift pads the number with zeros in front.
                *word = u64::from_le_bytes(*eight).wrapping_shl(8 * (start + 64 - end));
            }
            let mut values = [0; BATCH];
            for (value, word) in values.iter_mut().zip(words) {
                *value = value_of(word);
            }
            cells.extend_from_slice(&values);
        }
        cells.truncate(len);
    }
    Ok(true)
}

/// The value of eight bytes: zeros, perhaps a minus, and digits. It works in halves, which fit
/// SIMD lanes of 32 bits. Other bytes, which fill a batch up, give any value.
#[inline(always)]
fn value_of(word: u64) -> i32 {
    let half = |bytes: u32| {
        // Digits are 0x30 to 0x39, and a minus is 0x2D.
        let is_digit = bytes >> 4 & 0x0101_0101;
        let digits = bytes & (is_digit * 0x0F);
        let pairs = (digits.wrapping_mul(10) + (digits >> 8)) & 0x00FF_00FF;
        ((pairs.wrapping_mul(100) + (pairs >> 16)) & 0xFFFF, bytes >> 5 & !is_digit & 0x0101_0101)
    };
    let ((high, minus), (low, or_minus)) = (half(word as u32), half((word >> 32) as u32));
    let size = (high * 10_000 + low) as i32;
    if minus | or_minus == 0 { size } else { -size }
}
