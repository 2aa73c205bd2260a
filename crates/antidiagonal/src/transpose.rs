//! Turns one vector from each row into one vector for each step.

use fearless_simd::{Simd, prelude::*};

use crate::lane::MAX_LANES;

/// Transposes the first `V::LEN` vectors, by log₂ `V::LEN` perfect shuffles.
#[inline(always)]
pub(crate) fn by_shuffles<S: Simd, V: SimdBase<S>>(mut vectors: [V; MAX_LANES]) -> [V; MAX_LANES] {
    for _ in 0..V::LEN.ilog2() {
        let old = vectors;
        for k in 0..V::LEN / 2 {
            (vectors[2 * k], vectors[2 * k + 1]) = old[k].interleave(old[k + V::LEN / 2]);
        }
    }
    vectors
}

/// The same for 32-bit lanes. AVX2 is slow to move anything between the halves of a vector, and a
/// perfect shuffle always does, so there the halves are swapped once and then transposed in place.
#[inline(always)]
pub(crate) fn narrow<S: Simd>(vectors: [S::i32s; MAX_LANES]) -> [S::i32s; MAX_LANES] {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let simd = vectors[0].token()
        && let fearless_simd::Level::Avx2(avx2) = simd.level()
        && S::i32s::LEN == 8
    {
        let mut rows = [fearless_simd::i32x8::splat(avx2, 0); 8];
        for k in 0..8 {
            rows[k] = fearless_simd::i32x8::from_slice(avx2, vectors[k].as_slice());
        }
        let (steps, mut vectors) = (avx2::by_halves(avx2, rows), vectors);
        for k in 0..8 {
            vectors[k] = S::i32s::from_slice(simd, steps[k].as_slice());
        }
        return vectors;
    }
    by_shuffles(vectors)
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2 {
    #[cfg(target_arch = "x86")]
    use std::arch::x86::*;
    #[cfg(target_arch = "x86_64")]
    use std::arch::x86_64::*;

    use fearless_simd::{Avx2, SimdInto, i32x8};

    fearless_simd::kernel!(
        #[inline(always)]
        pub(super) fn by_halves(avx2: Avx2, rows: [i32x8<Avx2>; 8]) -> [i32x8<Avx2>; 8] {
            let mut new: [__m256i; 8] = [_mm256_setzero_si256(); 8];
            for k in 0..4 {
                new[k] = _mm256_permute2x128_si256::<0x20>(rows[k].into(), rows[k + 4].into());
                new[k + 4] = _mm256_permute2x128_si256::<0x31>(rows[k].into(), rows[k + 4].into());
            }
            for _ in 0..2 {
                let old = new;
                for (to, from) in [(0, 0), (2, 1), (4, 4), (6, 5)] {
                    new[to] = _mm256_unpacklo_epi32(old[from], old[from + 2]);
                    new[to + 1] = _mm256_unpackhi_epi32(old[from], old[from + 2]);
                }
            }
            new.map(|vector| vector.simd_into(avx2))
        }
    );
}
