//! Counts 8-connected groups of cells, with no branch on their shapes.
//!
//! This is Levialdi's shrinking. Each step pulls every group towards the top left corner of its
//! bounding box, and never splits or joins any. So each group ends as a cell alone, and vanishes.

use super::cells::{Cells, MAX_SIDE, spread};
use crate::util::cpu::Cpu;

/// The rows of two vectors, which are all that a standard board has.
const HALF: usize = MAX_SIDE / 2;

/// The groups of `cells`, which are all in the first `rows` rows.
#[cfg_attr(target_arch = "x86_64", inline(always))]
#[cfg_attr(
    not(all(feature = "std", target_arch = "x86_64")),
    allow(unused_variables, reason = "only x86-64 has a vector path")
)]
pub fn count_groups(cells: &Cells, rows: usize, cpu: Cpu) -> u32 {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if rows <= HALF && cpu.avx2().is_some() {
        // SAFETY: the processor has AVX2.
        return unsafe { count_in_two_vectors(cells) };
    }
    let mut now = &mut cells.clone();
    let mut next = &mut cells.clone();
    // Added up only at the end, which keeps each step to whole vectors.
    let mut counts = [0; HALF];
    loop {
        let mut left = shrink(now, next, 0, &mut counts);
        if rows > HALF {
            left |= shrink(now, next, HALF, &mut counts);
        }
        if left == 0 {
            return counts.iter().sum();
        }
        (now, next) = (next, now);
    }
}

/// One step for the half from row `top` on. Returns the columns that still have a cell.
#[inline(always)]
fn shrink(now: &Cells, next: &mut Cells, top: usize, counts: &mut [u32; HALF]) -> u32 {
    let mut left = 0;
    for (row, count) in (top..).zip(counts) {
        let [above, here, below] = now.three_rows(row);
        let alone = here & !(spread(above | below) | here << 1 | here >> 1);
        *count += alone.count_ones();
        let shrunk = here & (here >> 1 | below | below >> 1) | here >> 1 & below;
        *next.row_mut(row) = shrunk;
        left |= shrunk;
    }
    left
}

/// The same for the upper half alone, with its even rows in one vector and its odd rows in another.
/// They stay in registers: a load across the stores of the step before would wait for them.
///
/// # Safety
///
/// The processor must have AVX2.
#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[inline(always)]
unsafe fn count_in_two_vectors(cells: &Cells) -> u32 {
    use core::arch::x86_64::{
        __m256i, _mm256_and_si256 as and, _mm256_andnot_si256 as and_not, _mm256_blend_epi32,
        _mm256_or_si256 as or, _mm256_permutevar8x32_epi32 as permute, _mm256_setr_epi32 as lanes,
        _mm256_setzero_si256, _mm256_slli_epi32 as shift_left, _mm256_srli_epi32 as shift_right,
        _mm256_testz_si256,
    };
    use core::{array, mem::transmute};

    let rows = [0, 1].map(|parity| array::from_fn(|lane| cells.row(2 * lane + parity)));
    let mut counts = [0; 8];
    // SAFETY: the caller promises the instructions, and a vector is any eight words.
    unsafe {
        let [mut even, mut odd] = transmute::<[[u32; 8]; 2], [__m256i; 2]>(rows);
        let empty = _mm256_setzero_si256();
        while _mm256_testz_si256(or(even, odd), or(even, odd)) == 0 {
            let above_even = permute(odd, lanes(0, 0, 1, 2, 3, 4, 5, 6));
            let below_odd = permute(even, lanes(1, 2, 3, 4, 5, 6, 7, 0));
            let mut halves = [
                [_mm256_blend_epi32::<1>(above_even, empty), even, odd],
                [even, odd, _mm256_blend_epi32::<128>(below_odd, empty)],
            ];
            for [above, here, below] in &mut halves {
                let all = or(or(*above, *below), *here);
                let beside = or(shift_left::<1>(all), shift_right::<1>(all));
                let alone = and_not(or(or(*above, *below), beside), *here);
                for (count, row) in counts.iter_mut().zip(transmute::<__m256i, [u32; 8]>(alone)) {
                    *count += row.count_ones();
                }
                let next = shift_right::<1>(*here);
                let kept = and(*here, or(next, or(*below, shift_right::<1>(*below))));
                *here = or(kept, and(next, *below));
            }
            [[_, even, _], [_, odd, _]] = halves;
        }
    }
    counts.iter().sum()
}
