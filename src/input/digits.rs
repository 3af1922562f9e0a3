//! From the places where numbers end in a chunk of text to their values, with no branch for each.

use crate::util::cpu::Cpu;

/// Numbers are copied this many at a time. A chunk of contest input holds 13 to 18, which is always
/// three rounds.
const ROUND: usize = 6;
/// The most numbers that end in one chunk, in whole rounds.
pub const PER_CHUNK: usize = 32usize.next_multiple_of(ROUND);
/// Among digits and white space, only the digits have this bit.
const DIGIT_BITS: u32 = 0x1010_1010;

/// For each bit of `ends`, copies the `N` bytes of `text` from that position on, as one word.
///
/// It may fill [`PER_CHUNK`] words. Rubbish after the last is cheaper than a mispredicted branch.
#[inline(always)]
pub fn copy_ends<T, const N: usize>(
    text: &[u8],
    mut ends: u64,
    words: &mut [T],
    to_word: impl Fn([u8; N]) -> T,
) {
    let text = &text[..64 + N];
    let rounds = (ends.count_ones() as usize).div_ceil(ROUND);
    for round in words[..PER_CHUNK].chunks_exact_mut(ROUND).take(rounds) {
        for word in round {
            let bytes = text[ends.trailing_zeros() as usize..].first_chunk();
            *word = to_word(*bytes.expect("a position is at most 64"));
            ends &= ends.wrapping_sub(1);
        }
    }
}

/// [`copy_ends`] for four bytes as a big-endian word, from 128 bytes of `text`.
///
/// The bits of `ends` are below 60, and no two are side by side.
#[inline(always)]
#[cfg_attr(
    not(target_arch = "x86_64"),
    allow(unused_variables, reason = "only x86-64 has vector paths")
)]
pub fn copy_four_byte_ends(text: &[u8], ends: u64, words: &mut [u32], cpu: Cpu) {
    #[cfg(target_arch = "x86_64")]
    if cpu.permutes_bytes() {
        // SAFETY: the processor has the instructions.
        return unsafe { permute_ends(text, ends, words) };
    } else if cpu != Cpu::PORTABLE {
        // SAFETY: every `Cpu` above the portable one has AVX2.
        return unsafe { shuffle_ends(text, ends, words) };
    }
    copy_ends(text, ends, words, u32::from_be_bytes);
}

/// For each byte of `ends`, the shuffle that gathers four bytes from each of its first four bits.
#[cfg(target_arch = "x86_64")]
static SHUFFLES: [[u8; 16]; 256] = {
    let mut shuffles = [[0; 16]; 256];
    let mut ends = 0;
    while ends < 256 {
        let mut left = ends as u8;
        let mut index = 0;
        while index < 16 {
            shuffles[ends][index] = left.trailing_zeros() as u8 + 3 - index as u8 % 4;
            index += 1;
            if index % 4 == 0 {
                left &= left.wrapping_sub(1);
            }
        }
        ends += 1;
    }
    shuffles
};

/// Eight positions at a time, which end at most four numbers.
///
/// # Safety
///
/// The processor must have AVX2.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn shuffle_ends(text: &[u8], ends: u64, words: &mut [u32]) {
    use core::arch::x86_64::*;

    let text = &text[..128];
    let words = &mut words[..PER_CHUNK];
    assert!(ends.count_ones() as usize + 4 <= PER_CHUNK);
    let mut count = 0;
    for (index, eight) in ends.to_le_bytes().into_iter().enumerate() {
        // SAFETY: the caller promises the instructions. The unaligned loads read 16 bytes of `text`
        // and a row of the table. `count` is at most the bits of `ends`, so by the assertion the
        // store of four words is within `words`.
        unsafe {
            let bytes = _mm_loadu_si128(text[8 * index..].as_ptr().cast());
            let shuffle = _mm_loadu_si128(SHUFFLES[usize::from(eight)].as_ptr().cast());
            let place = words.as_mut_ptr().add(count);
            _mm_storeu_si128(place.cast(), _mm_shuffle_epi8(bytes, shuffle));
        }
        count += eight.count_ones() as usize;
    }
}

/// # Safety
///
/// The processor must have AVX-512 F, BW, VBMI and VBMI2.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn permute_ends(text: &[u8], ends: u64, words: &mut [u32]) {
    use core::arch::x86_64::*;

    /// Byte i is i / `repeats`.
    const fn counting(repeats: usize) -> __m512i {
        let mut bytes = [0; 64];
        let mut index = 0;
        while index < 64 {
            bytes[index] = (index / repeats) as u8;
            index += 1;
        }
        // SAFETY: any 64 bytes are a vector.
        unsafe { core::mem::transmute::<[u8; 64], __m512i>(bytes) }
    }

    // SAFETY: the caller promises the instructions. The unaligned load reads 64 bytes of `text`,
    // and each store writes the 16 words of `half`.
    unsafe {
        let bytes = _mm512_loadu_si512(text[..64].as_ptr().cast());
        let positions = _mm512_maskz_compress_epi8(ends, const { counting(1) });
        let mut number_of_byte = const { counting(4) };
        for half in words[..32].chunks_exact_mut(16) {
            let firsts = _mm512_permutexvar_epi8(number_of_byte, positions);
            let sources = _mm512_add_epi8(firsts, _mm512_set1_epi32(0x0001_0203));
            let gathered = _mm512_permutexvar_epi8(sources, bytes);
            _mm512_storeu_si512(half.as_mut_ptr().cast(), gathered);
            if ends.count_ones() <= 16 {
                break;
            }
            number_of_byte = _mm512_add_epi8(number_of_byte, _mm512_set1_epi8(16));
        }
    }
}

/// Replaces each word by its [`last_four`]. Returns the largest first and second of a pair.
#[inline(always)]
#[cfg_attr(
    not(target_arch = "x86_64"),
    allow(unused_variables, unused_mut, reason = "only x86-64 has vector paths")
)]
pub fn to_values(mut pairs: &mut [[u32; 2]], cpu: Cpu) -> [u32; 2] {
    let mut largest = [0; 2];
    #[cfg(target_arch = "x86_64")]
    if cpu != Cpu::PORTABLE {
        let fours;
        (fours, pairs) = pairs.as_chunks_mut();
        // SAFETY: every `Cpu` above the portable one has AVX2.
        largest = unsafe { to_values_in_fours(fours) };
    }
    for pair in pairs {
        *pair = pair.map(last_four);
        largest = [largest[0].max(pair[0]), largest[1].max(pair[1])];
    }
    largest
}

/// # Safety
///
/// The processor must have AVX2.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn to_values_in_fours(fours: &mut [[[u32; 2]; 4]]) -> [u32; 2] {
    use core::arch::x86_64::*;

    // SAFETY: the caller promises the instructions. Each unaligned access is the 32 bytes of
    // `four`, and any bytes are pairs.
    let largest: [[u32; 2]; 4] = unsafe {
        let mut largest = _mm256_setzero_si256();
        for four in fours {
            let words = _mm256_loadu_si256(four.as_ptr().cast());
            let others = _mm256_cmpgt_epi8(_mm256_set1_epi8(b'0' as i8), words);
            let below_others = _mm256_add_epi32(others, _mm256_set1_epi32(-1));
            let digits = _mm256_and_si256(words, _mm256_set1_epi8(0x0f));
            let digits = _mm256_and_si256(digits, _mm256_andnot_si256(others, below_others));
            let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
            let values = _mm256_madd_epi16(twos, _mm256_set1_epi32(100 << 16 | 1));
            _mm256_storeu_si256(four.as_mut_ptr().cast(), values);
            largest = _mm256_max_epu32(largest, values);
        }
        core::mem::transmute(largest)
    };
    [0, 1].map(|side| largest.iter().fold(0, |most, pair| most.max(pair[side])))
}

/// The number at the end of four bytes of digits and white space, as a big-endian word.
#[inline(always)]
fn last_four(word: u32) -> u32 {
    // Everything from the lowest byte that is no digit up is dropped.
    let others = (!word & DIGIT_BITS) >> 4;
    let digits = word & 0x0f0f_0f0f & others.wrapping_sub(1) & !others;
    let twos = (digits + 10 * (digits >> 8)) & 0x00ff_00ff;
    (twos & 0xffff) + 100 * (twos >> 16)
}

/// The same for eight bytes.
#[inline(always)]
pub fn last_eight(word: u64) -> u32 {
    let earlier = (word >> 32) as u32;
    let later = word as u32;
    let is_long = later & DIGIT_BITS == DIGIT_BITS;
    last_four(later) + u32::from(is_long) * last_four(earlier) * 10_000
}
