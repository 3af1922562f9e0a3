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

/// [`copy_ends`] for four bytes, with no two bits of `ends` side by side and 128 bytes of `text`.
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
    copy_ends(text, ends, words, u32::from_le_bytes);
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
            shuffles[ends][index] = left.trailing_zeros() as u8 + index as u8 % 4;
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

    let text = &text[..128];
    // SAFETY: the caller promises the instructions. The unaligned loads read the two halves of
    // `text`, and each store writes the 16 words of `half`.
    unsafe {
        let low = _mm512_loadu_si512(text.as_ptr().cast());
        let high = _mm512_loadu_si512(text[64..].as_ptr().cast());
        let positions = _mm512_maskz_compress_epi8(ends, const { counting(1) });
        let mut number_of_byte = const { counting(4) };
        for half in words[..32].chunks_exact_mut(16) {
            let firsts = _mm512_permutexvar_epi8(number_of_byte, positions);
            let sources = _mm512_add_epi8(firsts, _mm512_set1_epi32(0x0302_0100));
            let bytes = _mm512_permutex2var_epi8(low, sources, high);
            _mm512_storeu_si512(half.as_mut_ptr().cast(), bytes);
            number_of_byte = _mm512_add_epi8(number_of_byte, _mm512_set1_epi8(16));
        }
    }
}

/// The number at the end of four bytes of digits and white space.
#[inline(always)]
pub fn last_four(word: u32) -> u32 {
    // Everything up to the last byte that is no digit is dropped.
    let mut others = !word & DIGIT_BITS;
    others |= others >> 8;
    others |= others >> 16;
    let digits = word & 0x0f0f_0f0f & !(others - (others >> 4));
    let twos = (digits * 10 + (digits >> 8)) & 0x00ff_00ff;
    (twos & 0xffff) * 100 + (twos >> 16)
}

/// The number at the end of eight bytes of digits and white space.
#[inline(always)]
pub fn last_eight(word: u64) -> u32 {
    let earlier = word as u32;
    let later = (word >> 32) as u32;
    let is_long = later & DIGIT_BITS == DIGIT_BITS;
    last_four(later) + u32::from(is_long) * last_four(earlier) * 10_000
}
