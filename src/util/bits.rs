//! The bits of a word.

/// The positions of the set bits of a word, lowest first.
#[cfg(feature = "alloc")]
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// The set bits of some words.
#[cfg(feature = "alloc")]
#[inline(always)]
pub fn count_ones(words: &[u64]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}

/// Scrambles a word, as colour refinement needs.
#[cfg(feature = "alloc")]
#[inline]
pub fn mix(colour: u64) -> u64 {
    let product = (colour ^ 0x2545_f491_4f6c_dd1d).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

/// The positions of the set bits of 32, lowest first. A small processor needs no more than that.
#[inline(always)]
pub fn ones_of_32(mut word: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
