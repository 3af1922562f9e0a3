//! The sieve's operations in 256-bit vectors.

use core::arch::x86_64::*;

use crate::stones::sieve::bits::{Block, Vectors, WORDS};
use crate::stones::sieve::chunk::{Chunk, LANES};
use crate::util::cpu::Avx2;

const WORDS_IN_VECTOR: usize = 4;

impl Avx2 {
    #[inline(always)]
    fn load_words(self, words: &[u64]) -> __m256i {
        // SAFETY: the slice is as long as the vector, and `self` proves the instruction.
        unsafe { _mm256_loadu_si256(words[..WORDS_IN_VECTOR].as_ptr().cast()) }
    }

    #[inline(always)]
    fn add_marks(self, words: &mut [u64], marks: __m256i) {
        // SAFETY: as in `load_words`.
        unsafe {
            let all = _mm256_or_si256(self.load_words(words), marks);
            _mm256_storeu_si256(words[..WORDS_IN_VECTOR].as_mut_ptr().cast(), all);
        }
    }
}

impl Vectors for Avx2 {
    #[inline(always)]
    fn mark(self, block: &mut Block, words: &[u64; WORDS + 1], shift: u32) {
        // SAFETY: `self` proves these instructions.
        unsafe {
            let down = _mm256_set1_epi64x(shift.into());
            let up = _mm256_set1_epi64x((64 - shift).into());
            for vector in 0..WORDS / WORDS_IN_VECTOR {
                let at = vector * WORDS_IN_VECTOR;
                let low = _mm256_srlv_epi64(self.load_words(&words[at..]), down);
                let high = _mm256_sllv_epi64(self.load_words(&words[at + 1..]), up);
                self.add_marks(&mut block.0[at..], _mm256_or_si256(low, high));
            }
        }
    }

    #[inline(always)]
    fn mark_from(self, block: &mut Block, words: &[u64; WORDS], first: i32) {
        // SAFETY: `self` proves these instructions.
        unsafe {
            let before = _mm256_set1_epi32(first - 1);
            let mut cells = _mm256_setr_epi32(0, 0, 64, 64, 128, 128, 192, 192);
            for vector in 0..WORDS / WORDS_IN_VECTOR {
                let at = vector * WORDS_IN_VECTOR;
                let late = _mm256_cmpgt_epi32(cells, before);
                let marks = _mm256_and_si256(self.load_words(&words[at..]), late);
                self.add_marks(&mut block.0[at..], marks);
                cells = _mm256_add_epi32(cells, _mm256_set1_epi32(256));
            }
        }
    }

    #[inline(always)]
    fn open_words(self, block: &Block) -> u32 {
        let mut full = 0;
        for vector in 0..WORDS / WORDS_IN_VECTOR {
            let at = vector * WORDS_IN_VECTOR;
            // SAFETY: `self` proves these instructions.
            unsafe {
                let equal =
                    _mm256_cmpeq_epi64(self.load_words(&block.0[at..]), _mm256_set1_epi64x(-1));
                full |= (_mm256_movemask_pd(_mm256_castsi256_pd(equal)) as u32) << at;
            }
        }
        !full
    }

    /// The processor's reciprocal is off by at most 1.5·2⁻¹², so a small multiple is off by less
    /// than one half. An integer product confirms it.
    #[inline(always)]
    fn reach_by_small_multiple(self, chunk: &Chunk, x: u32, y: u32) -> bool {
        // SAFETY: `self` proves these instructions, and each load reads a slice of eight lanes.
        unsafe {
            let load = |lanes: &[i32]| _mm256_loadu_si256(lanes[..8].as_ptr().cast());
            let mut reached = _mm256_setzero_si256();
            for lane in (0..LANES).step_by(8) {
                let take = _mm256_sub_epi32(_mm256_set1_epi32(x as i32), load(&chunk.near[lane..]));
                let rest = _mm256_sub_epi32(_mm256_set1_epi32(y as i32), load(&chunk.far[lane..]));
                let inverse = _mm256_rcp_ps(_mm256_cvtepi32_ps(take));
                let multiple = _mm256_cvtps_epi32(_mm256_mul_ps(_mm256_cvtepi32_ps(rest), inverse));
                let product = _mm256_mullo_epi32(multiple, take);
                reached = _mm256_or_si256(reached, _mm256_cmpeq_epi32(product, rest));
            }
            _mm256_movemask_epi8(reached) != 0
        }
    }
}
