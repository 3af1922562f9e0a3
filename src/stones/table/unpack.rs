//! The steps of a [scan](super::scan) for which the compiler finds no good vector code.

#[cfg(target_arch = "x86_64")]
use core::{arch::x86_64::*, mem::transmute};

#[cfg(target_arch = "x86_64")]
use crate::util::cpu::{Avx2, Avx512};

/// Operations on `N` lanes.
pub trait Unpack<const N: usize>: Copy {
    /// Fields of up to 26 bits, of which the first begins at `bit`, below 8. It may be `None` if the
    /// bytes end within a vector's length.
    fn fields(self, bytes: &[u8], bit: u32, width: u32) -> Option<[u32; N]>;
    /// A bit for each lane that is negative.
    fn mask(self, signs: [i32; N]) -> u32;
    /// `first`, and the numbers after it.
    #[inline(always)]
    fn count_from(self, first: u32) -> [u32; N] {
        core::array::from_fn(|lane| first.wrapping_add(lane as u32))
    }
}

/// Evaluates `$kernel` with the widest [`Unpack`] that the processor has. Whatever it calls on its
/// hot path must be `#[inline(always)]`.
macro_rules! with_unpack {
    ($cpu:expr, |$unpack:ident| $kernel:expr) => {
        match $cpu {
            #[cfg(target_arch = "x86_64")]
            cpu if cpu.avx512().is_some() => {
                let $unpack = cpu.avx512().unwrap();
                $unpack.run(
                    #[inline(always)]
                    || $kernel,
                )
            }
            #[cfg(target_arch = "x86_64")]
            cpu if cpu.avx2().is_some() => {
                let $unpack = cpu.avx2().unwrap();
                $unpack.run(
                    #[inline(always)]
                    || $kernel,
                )
            }
            _ => {
                let $unpack = super::unpack::Portable;
                $kernel
            }
        }
    };
}
pub(super) use with_unpack;

/// What the target has without a choice at run time.
#[derive(Clone, Copy)]
pub struct Portable;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
impl Unpack<8> for Portable {
    #[inline(always)]
    fn fields(self, bytes: &[u8], bit: u32, width: u32) -> Option<[u32; 8]> {
        let span: &[u8; 32] = bytes.first_chunk()?;
        Some(core::array::from_fn(|lane| {
            let bit = bit + lane as u32 * width;
            let at = (bit as usize / 8).min(28);
            let word = u32::from_le_bytes(core::array::from_fn(|byte| span[at + byte]));
            word >> (bit % 8) & ((1 << width) - 1)
        }))
    }

    #[inline(always)]
    fn mask(self, signs: [i32; 8]) -> u32 {
        (0..8).fold(0, |mask, lane| mask | u32::from(signs[lane] < 0) << lane)
    }
}

/// Each field is put together from the two words that it may lie in.
#[cfg(target_arch = "x86_64")]
impl Unpack<8> for Avx2 {
    #[inline(always)]
    fn fields(self, bytes: &[u8], bit: u32, width: u32) -> Option<[u32; 8]> {
        use _mm256_set1_epi32 as all;

        let span: &[u8; 32] = bytes.first_chunk()?;
        // SAFETY: `self` proves AVX2, and any 32 bytes are a vector.
        unsafe {
            let words = transmute::<[u8; 32], __m256i>(*span);
            let lanes = transmute::<[u32; 8], __m256i>(self.count_from(0));
            let bits = _mm256_add_epi32(
                all(bit as i32),
                _mm256_mullo_epi32(lanes, all(width as i32)),
            );
            let (word, shift) = (
                _mm256_srli_epi32::<5>(bits),
                _mm256_and_si256(bits, all(31)),
            );
            let first = _mm256_permutevar8x32_epi32(words, word);
            let second = _mm256_permutevar8x32_epi32(words, _mm256_add_epi32(word, all(1)));
            let rest = _mm256_sllv_epi32(second, _mm256_sub_epi32(all(32), shift));
            let fields = _mm256_or_si256(_mm256_srlv_epi32(first, shift), rest);
            Some(transmute::<__m256i, [u32; 8]>(_mm256_and_si256(
                fields,
                all((1 << width) - 1),
            )))
        }
    }

    #[inline(always)]
    fn mask(self, signs: [i32; 8]) -> u32 {
        // SAFETY: `self` proves AVX2, and any 32 bytes are a vector.
        unsafe { _mm256_movemask_ps(transmute::<[i32; 8], __m256>(signs)) as u32 }
    }

    #[inline(always)]
    fn count_from(self, first: u32) -> [u32; 8] {
        // SAFETY: `self` proves AVX2, and any 32 bytes are eight words.
        unsafe {
            let lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
            transmute(_mm256_add_epi32(lanes, _mm256_set1_epi32(first as i32)))
        }
    }
}

#[cfg(target_arch = "x86_64")]
impl Unpack<16> for Avx512 {
    #[inline(always)]
    fn fields(self, bytes: &[u8], bit: u32, width: u32) -> Option<[u32; 16]> {
        use _mm512_set1_epi32 as all;

        // SAFETY: `self` proves AVX-512, a masked load touches only the bytes that there are, and
        // any 64 bytes are a vector.
        unsafe {
            let words = match bytes.first_chunk::<64>() {
                Some(span) => transmute::<[u8; 64], __m512i>(*span),
                None => _mm512_maskz_loadu_epi8((1 << bytes.len()) - 1, bytes.as_ptr().cast()),
            };
            let lanes = transmute::<[u32; 16], __m512i>(self.count_from(0));
            let bits = _mm512_add_epi32(
                all(bit as i32),
                _mm512_mullo_epi32(lanes, all(width as i32)),
            );
            let (word, shift) = (
                _mm512_srli_epi32::<5>(bits),
                _mm512_and_si512(bits, all(31)),
            );
            let first = _mm512_permutexvar_epi32(word, words);
            let second = _mm512_permutexvar_epi32(_mm512_add_epi32(word, all(1)), words);
            let rest = _mm512_sllv_epi32(second, _mm512_sub_epi32(all(32), shift));
            let fields = _mm512_or_si512(_mm512_srlv_epi32(first, shift), rest);
            Some(transmute::<__m512i, [u32; 16]>(_mm512_and_si512(
                fields,
                all((1 << width) - 1),
            )))
        }
    }

    #[inline(always)]
    fn mask(self, signs: [i32; 16]) -> u32 {
        // SAFETY: `self` proves AVX-512, and any 64 bytes are a vector.
        unsafe { _mm512_movepi32_mask(transmute::<[i32; 16], __m512i>(signs)).into() }
    }

    #[inline(always)]
    fn count_from(self, first: u32) -> [u32; 16] {
        // SAFETY: `self` proves AVX-512, and any 64 bytes are sixteen words.
        unsafe {
            let lanes = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
            transmute(_mm512_add_epi32(lanes, _mm512_set1_epi32(first as i32)))
        }
    }
}

/// WebAssembly has no choice at run time: a module that is built with vectors needs them.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
impl Unpack<8> for Portable {
    #[inline(always)]
    fn fields(self, bytes: &[u8], bit: u32, width: u32) -> Option<[u32; 8]> {
        use core::arch::wasm32::*;

        let span: &[u8; 32] = bytes.first_chunk()?;
        let four = |first: u32| {
            let skipped = (first / 8).min(16);
            let steps = u32x4_mul(u32x4(0, 1, 2, 3), u32x4_splat(width));
            let bits = u32x4_add(u32x4_splat(first - 8 * skipped), steps);
            let starts = u32x4_mul(u32x4_shr(bits, 3), u32x4_splat(0x0101_0101));
            let places = u32x4_add(starts, u32x4_splat(0x0302_0100));
            // Lanes cannot shift by different amounts, so a product takes each field to the top.
            // Its factor is 2 to the power of 7 - bit % 8, which is looked up, and of 25 - width.
            let in_byte = v128_or(v128_and(bits, u32x4_splat(7)), u32x4_splat(!0xff));
            let powers = u8x16_swizzle(u64x2(0x0102_0408_1020_4080, 0), in_byte);
            let lifts = u32x4_shl(powers, 25u32.saturating_sub(width));
            let lifts = u32x4_shr(lifts, width.saturating_sub(25));
            // SAFETY: the 16 bytes end within the span, and the load needs no alignment.
            let bytes = unsafe { v128_load(span.as_ptr().add(skipped as usize).cast()) };
            // Fields of no width begin at bit 0, so their factor has overflowed to 0.
            u32x4_shr(u32x4_mul(u8x16_swizzle(bytes, places), lifts), 32 - width)
        };
        let halves = [four(bit), four(bit + 4 * width)];
        // SAFETY: any 32 bytes are eight words.
        Some(unsafe { core::mem::transmute::<[v128; 2], [u32; 8]>(halves) })
    }

    #[inline(always)]
    fn mask(self, signs: [i32; 8]) -> u32 {
        use core::arch::wasm32::*;

        // SAFETY: any 32 bytes are two vectors.
        let [low, high] = unsafe { core::mem::transmute::<[i32; 8], [v128; 2]>(signs) };
        i16x8_bitmask(i16x8_narrow_i32x4(low, high)).into()
    }

    #[inline(always)]
    fn count_from(self, first: u32) -> [u32; 8] {
        use core::arch::wasm32::*;

        let first = u32x4_splat(first);
        let halves = [u32x4(0, 1, 2, 3), u32x4(4, 5, 6, 7)].map(|lanes| u32x4_add(first, lanes));
        // SAFETY: any 32 bytes are eight words.
        unsafe { core::mem::transmute::<[v128; 2], [u32; 8]>(halves) }
    }
}
