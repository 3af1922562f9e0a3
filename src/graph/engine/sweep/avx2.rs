//! A row of a sweep in two 256-bit vectors.

use core::arch::x86_64::*;

use super::lanes::{Lanes, Row, Seen};
use crate::util::cpu::Avx2;

impl Lanes for Avx2 {
    #[inline(always)]
    fn note(self, seen: &mut Seen, a: &Row, b: &Row) {
        // SAFETY: `self` proves the instructions. The accesses are whole rows and halves of `seen`.
        unsafe {
            let a = _mm256_broadcastsi128_si256(_mm_loadu_si128(a.as_ptr().cast()));
            let b = _mm256_broadcastsi128_si256(_mm_loadu_si128(b.as_ptr().cast()));
            let sums = _mm256_xor_si256(a, b);
            for half in [0, 8] {
                // Each lane takes its own byte, and zeros above it.
                let lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
                let widen = _mm256_or_si256(lanes, _mm256_set1_epi32(!0xff | half as i32));
                let wide_sums = _mm256_shuffle_epi8(sums, widen);
                let powers = _mm256_sllv_epi32(_mm256_set1_epi32(1), wide_sums);
                let place = seen[half..].as_mut_ptr().cast();
                _mm256_storeu_si256(place, _mm256_or_si256(_mm256_loadu_si256(place), powers));
            }
        }
    }

    #[inline(always)]
    fn least_unseen(self, seen: &Seen, lane_loops: usize, values: &mut Row) -> bool {
        // SAFETY: `self` proves the instructions. Each load is one half of `seen`, and the store is
        // all of `values`.
        unsafe {
            let counts = [0, 1, 2, 3].map(|place| -((lane_loops >> place & 1) as i32));
            let low = settle(_mm256_loadu_si256(seen.as_ptr().cast()), counts);
            let from_low = _mm256_and_si256(low, _mm256_set1_epi32(counts[3]));
            let high_seen = _mm256_loadu_si256(seen[8..].as_ptr().cast());
            let high = settle(_mm256_or_si256(high_seen, from_low), counts);

            // As a float, 2 to the power v has the exponent 127 + v, and 0 has the exponent 0.
            let low = _mm256_srli_epi32::<23>(_mm256_castps_si256(_mm256_cvtepi32_ps(low)));
            let high = _mm256_srli_epi32::<23>(_mm256_castps_si256(_mm256_cvtepi32_ps(high)));
            let both = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi32(low, high));
            // 2³¹ converts as a negative number, and this drops its sign.
            let both = _mm256_and_si256(both, _mm256_set1_epi16(0xff));
            let upper = _mm256_extracti128_si256::<1>(both);
            let exponents = _mm_packus_epi16(_mm256_castsi256_si128(both), upper);
            let found = _mm_sub_epi8(exponents, _mm_set1_epi8(127));
            _mm_storeu_si128(values.as_mut_ptr().cast(), found);
            _mm_movemask_epi8(found) == 0
        }
    }
}

/// The values of eight lanes as powers of two. `counts` is all ones for each loop that counts.
///
/// After round n, the lanes with up to n loops are right.
///
/// # Safety
///
/// The processor must have AVX2.
#[inline(always)]
unsafe fn settle(seen: __m256i, counts: [i32; 4]) -> __m256i {
    // SAFETY: the caller promises the instructions.
    unsafe {
        let one = _mm256_set1_epi32(1);
        let mut powers = _mm256_andnot_si256(seen, _mm256_add_epi32(seen, one));
        for _ in 0..3 {
            // For each loop, the lanes without it move up into the lanes with it.
            let without = [
                _mm256_slli_epi64::<32>(powers),
                _mm256_bslli_epi128::<8>(powers),
                _mm256_permute2x128_si256::<0x08>(powers, powers),
            ];
            let mut all = seen;
            for place in 0..3 {
                let counted = _mm256_and_si256(without[place], _mm256_set1_epi32(counts[place]));
                all = _mm256_or_si256(all, counted);
            }
            powers = _mm256_andnot_si256(all, _mm256_add_epi32(all, one));
        }
        powers
    }
}

#[cfg(test)]
mod tests {
    use super::super::lanes::{LANES, NOTHING, Portable};
    use super::*;
    use crate::util::cpu::Cpu;

    #[test]
    fn rows_agree_with_the_portable_twin() {
        let Some(avx2) = Cpu::all().find_map(Cpu::avx2) else {
            return;
        };
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let run = rng.u32(..32);
            let word = |_| rng.u32(..) & rng.u32(..) | ((1 << rng.u32(run / 2..=run)) - 1);
            let mut seen: Seen = core::array::from_fn(word);
            let mut twin = seen;
            let [a, b] =
                [40, 255].map(|top| core::array::from_fn(|_| rng.u8(..=top) >> rng.u8(..4)));
            avx2.note(&mut seen, &a, &b);
            Portable.note(&mut twin, &a, &b);
            assert_eq!(seen, twin);

            let lane_loops = rng.usize(..LANES);
            let mut values = NOTHING;
            let mut twin = NOTHING;
            let fits = avx2.least_unseen(&seen, lane_loops, &mut values);
            let twin_fits = Portable.least_unseen(&seen, lane_loops, &mut twin);
            assert_eq!(fits.then_some(values), twin_fits.then_some(twin));
        }
    }
}
