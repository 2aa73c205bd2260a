//! The fast path: a run of plain integers, each followed by the same separator.
//!
//! Byte by byte, the length of each number is a branch that mispredicts. Here SIMD comparisons find
//! and check all the numbers in 64 bytes at once, and each is then converted within one `u64`.
//! Whatever is not plain is left to the tokenizer, so this accepts nothing that it would not.

use dungeon_core::{TooLarge, try_reserve};
use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64};

use crate::token::{Lexer, Separator};

const BLOCK: usize = 64;

/// A block, and room to load eight bytes from anywhere in it.
const WINDOW: usize = BLOCK + 8;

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
        let Numbers { mut firsts, mut ends, negative, all_plain } =
            numbers(u8x64::from_slice(simd, &window[..BLOCK]), separator);
        let count = ends.count_ones() as usize;
        done += BLOCK - ends.leading_zeros() as usize;
        try_reserve(cells, count)?;
        cells.extend((0..count).map(|_| {
            let (first, end) = (firsts.trailing_zeros(), ends.trailing_zeros());
            (firsts, ends) = (firsts & firsts.wrapping_sub(1), ends & ends.wrapping_sub(1));
            let eight =
                window[first as usize % BLOCK..].first_chunk().expect("the window has room");
            let size = digits_value(u64::from_le_bytes(*eight), end - first);
            std::hint::select_unpredictable(negative.wrapping_shr(first) & 1 == 1, -size, size)
        }));
        if !all_plain || count == 0 {
            break;
        }
    }
    Ok(done)
}

/// The plain numbers at the start of a block, as a bit for each byte.
struct Numbers {
    /// Their first digits.
    firsts: u64,
    /// The separators after them.
    ends: u64,
    /// The first digits that follow a minus.
    negative: u64,
    all_plain: bool,
}

/// A plain number is an optional space, an optional minus, and up to eight digits with no leading zero.
#[inline(always)]
fn numbers<S: Simd>(block: u8x64<S>, separator: u8) -> Numbers {
    let splat = |byte: u8| u8x64::splat(block.token(), byte);
    let is = |byte: u8| block.simd_eq(splat(byte)).to_bitmask();
    let (separators, digits) =
        (is(separator), (block - splat(b'0')).simd_lt(splat(10)).to_bitmask());
    // Shifting left moves each mark on to the next byte.
    let starts = separators << 1 | 1;
    let spaces = starts & is(b' ') & !separators;
    let signs = (starts & !spaces) | spaces << 1;
    let minuses = signs & is(b'-');
    let firsts = (signs & !minuses) | minuses << 1;

    let two = digits & digits >> 1;
    let four = two & two >> 2;
    let nine = four & four >> 4 & digits >> 8;
    let wrong = !(digits | separators | spaces | minuses)
        | (firsts & !digits)
        | (firsts & is(b'0') & two)
        | nine;
    let before_wrong = wrong.wrapping_sub(1) & !wrong;
    Numbers {
        firsts,
        ends: separators & before_wrong,
        negative: minuses << 1,
        all_plain: wrong == 0,
    }
}

/// The value of the first `len` of eight bytes, which are digits.
#[inline(always)]
fn digits_value(bytes: u64, len: u32) -> i32 {
    // The first digit is the lowest byte, so the shift pads the number with zeros in front.
    let digits = bytes.wrapping_shl((8 * len).wrapping_neg()) & 0x0F0F_0F0F_0F0F_0F0F;
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let quads = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (quads.wrapping_mul(10_000 << 32 | 1) >> 32) as i32
}
