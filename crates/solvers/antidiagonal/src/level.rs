//! All that differs from one CPU to another: its SIMD levels, a shuffle and a prefetch.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use fearless_simd::{Level, Simd, i32x8, i32x16, prelude::*};

/// The SIMD levels that this CPU has, the best first.
///
/// A level below the one that the whole program is compiled for, as by `-C target-cpu=native`, is
/// left out: `dispatch!` would run the higher one under its name.
pub(crate) fn available() -> impl Iterator<Item = Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = {
        let floor = Level::baseline();
        [
            best.as_avx512().map(Level::Avx512),
            best.as_avx2().filter(|_| floor.as_avx512().is_none()).map(Level::Avx2),
            best.as_sse4_2().filter(|_| floor.as_avx2().is_none()).map(Level::Sse4_2),
            best.as_sse2().map(Level::Sse2).or(Some(best)).filter(|_| floor.as_sse4_2().is_none()),
        ]
    };
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    levels.into_iter().flatten()
}

/// Whether cells are asked for far ahead and only into the second cache, or just ahead and into the
/// first. Far ahead into the first cache is up to a third slower on Zen 4. Older Zens, which lack
/// AVX-512, can prefetch into no other.
#[inline(always)]
pub(crate) fn prefetches_far(level: Level) -> bool {
    match level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => true,
        _ => false,
    }
}

/// Whether a turn's cells are asked for as it goes, or all before it starts. Below AVX-512 the first way
/// is slower: with AVX2 on Zen 3, by 5% on 100000×200.
#[inline(always)]
pub(crate) fn prefetches_in_turn(level: Level) -> bool {
    prefetches_far(level)
}

/// Whether the top lane's debts are stored one at a time, as each is solved. Otherwise the compiler
/// gathers a block's four by shuffles, which with AVX2 on Zen 3 is about 5% slower. With SSE, single
/// stores are a tenth slower on small grids.
#[inline(always)]
pub(crate) fn stores_tops_singly(level: Level) -> bool {
    match level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => true,
        _ => false,
    }
}

pub(crate) fn name(level: Level) -> &'static str {
    match level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => "AVX-512",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => "AVX2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => "SSE4.2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse2(_) => "SSE2",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "NEON",
        _ => "portable",
    }
}

/// Interleaves two vectors within each half: `a0 b0 a1 b1 | a4 b4 a5 b5`, and
/// `a2 b2 a3 b3 | a6 b6 a7 b7`. Nothing crosses between the halves, where AVX2 is slow.
#[inline(always)]
pub(crate) fn interleave_8<S: Simd>(a: i32x8<S>, b: i32x8<S>) -> (i32x8<S>, i32x8<S>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.token().level().as_avx2() {
        fearless_simd::kernel!(
            #[inline(always)]
            fn unpack(avx2: Avx2, a: [i32; 8], b: [i32; 8]) -> [[i32; 8]; 2] {
                let (a, b) = (i32x8::load_array(avx2, a).into(), i32x8::load_array(avx2, b).into());
                let low = i32x8::simd_from(avx2, _mm256_unpacklo_epi32(a, b));
                let high = i32x8::simd_from(avx2, _mm256_unpackhi_epi32(a, b));
                [low.to_array(), high.to_array()]
            }
        );
        let [low, high] = unpack(avx2, a.to_array(), b.to_array());
        return (i32x8::load_array(a.token(), low), i32x8::load_array(a.token(), high));
    }
    let ((a0, a1), (b0, b1)) = (a.split(), b.split());
    (a0.zip_low(b0).combine(a1.zip_low(b1)), a0.zip_high(b0).combine(a1.zip_high(b1)))
}

/// The same within each quarter of sixteen lanes.
#[inline(always)]
pub(crate) fn interleave_16<S: Simd>(a: i32x16<S>, b: i32x16<S>) -> (i32x16<S>, i32x16<S>) {
    #[cfg(target_arch = "x86_64")]
    if let Level::Avx512(avx512) = a.token().level() {
        fearless_simd::kernel!(
            #[inline(always)]
            fn unpack(avx512: Avx512, a: [i32; 16], b: [i32; 16]) -> [[i32; 16]; 2] {
                let a = i32x16::load_array(avx512, a).into();
                let b = i32x16::load_array(avx512, b).into();
                let low = i32x16::simd_from(avx512, _mm512_unpacklo_epi32(a, b));
                let high = i32x16::simd_from(avx512, _mm512_unpackhi_epi32(a, b));
                [low.to_array(), high.to_array()]
            }
        );
        let [low, high] = unpack(avx512, a.to_array(), b.to_array());
        return (i32x16::load_array(a.token(), low), i32x16::load_array(a.token(), high));
    }
    let ((a0, a1), (b0, b1)) = (a.split(), b.split());
    let (first, second) = (interleave_8(a0, b0), interleave_8(a1, b1));
    (first.0.combine(second.0), first.1.combine(second.1))
}

/// Asks for `cell` into the first cache, or only `to_l2`. Nothing is dereferenced, so any address will
/// do. The benchmarks' read pass uses it too.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn prefetch<S: Simd>(simd: S, cell: *const i32, to_l2: bool) {
    fearless_simd::kernel!(
        #[inline(always)]
        fn hint(sse2: Sse2, cell: *const i32, to_l2: bool) {
            if to_l2 {
                _mm_prefetch::<_MM_HINT_T1>(cell.cast());
            } else {
                _mm_prefetch::<_MM_HINT_T0>(cell.cast());
            }
        }
    );
    if let Some(sse2) = simd.level().as_sse2() {
        hint(sse2, cell, to_l2);
    }
}

/// Stable Rust has no safe prefetch on other architectures.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub fn prefetch<S: Simd>(_: S, _: *const i32, _: bool) {}
