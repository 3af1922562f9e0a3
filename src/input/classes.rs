//! Classifies 64 bytes of text at once.

use crate::util::cpu::Cpu;

/// 64 bytes. Each question gives a bit for each, the first byte lowest.
#[derive(Clone, Copy)]
pub struct Chunk<'a> {
    bytes: &'a [u8; 64],
    #[cfg_attr(
        not(target_arch = "x86_64"),
        allow(dead_code, reason = "only x86-64 has a vector path")
    )]
    cpu: Cpu,
}

impl<'a> Chunk<'a> {
    /// The first 64 of `bytes`. It is quick only within [`Cpu::run_with_level`], with its `cpu`.
    #[inline(always)]
    pub fn new(bytes: &'a [u8], cpu: Cpu) -> Self {
        Self {
            bytes: bytes.first_chunk().expect("the buffer has a margin"),
            cpu,
        }
    }

    #[inline(always)]
    pub fn equal(self, byte: u8) -> u64 {
        self.between(byte, byte)
    }

    /// The bytes from `low` to `high`, which are ASCII and below 127.
    #[inline(always)]
    pub fn between(self, low: u8, high: u8) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if self.cpu.permutes_bytes() {
            return self.between_wide(low, high);
        } else if self.cpu != Cpu::PORTABLE {
            return self.between_vector(low, high);
        }
        const ONES: u64 = u64::MAX / 255;
        let mut mask = 0;
        for (index, &eight) in self.bytes.as_chunks().0.iter().enumerate() {
            let word = u64::from_le_bytes(eight);
            let at_least = |byte: u8| (word | (ONES << 7)) - ONES * u64::from(byte);
            let flags = (at_least(low) & !at_least(high + 1) & !word) >> 7 & ONES;
            // The product gathers the low bit of each byte into the top byte.
            mask |= flags.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * index);
        }
        mask
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn between_wide(self, low: u8, high: u8) -> u64 {
        use core::arch::x86_64::*;
        // SAFETY: a `Cpu` that permutes bytes has AVX-512 BW, and the load reads the 64 bytes.
        unsafe {
            let bytes = _mm512_loadu_si512(self.bytes.as_ptr().cast());
            let above = _mm512_sub_epi8(bytes, _mm512_set1_epi8(low as i8));
            _mm512_cmple_epu8_mask(above, _mm512_set1_epi8((high - low) as i8))
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn between_vector(self, low: u8, high: u8) -> u64 {
        use core::arch::x86_64::*;
        let mut mask = 0;
        for (index, half) in self.bytes.as_chunks::<32>().0.iter().enumerate() {
            // SAFETY: every `Cpu` above the portable one has AVX2, and the unaligned load reads the
            // 32 bytes of `half`.
            let bits = unsafe {
                let above = _mm256_sub_epi8(
                    _mm256_loadu_si256(half.as_ptr().cast()),
                    _mm256_set1_epi8(low as i8),
                );
                let capped = _mm256_min_epu8(above, _mm256_set1_epi8((high - low) as i8));
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(above, capped))
            };
            mask |= u64::from(bits as u32) << (32 * index);
        }
        mask
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_paths_classify_every_byte() {
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..5000 {
            let bytes: [u8; 64] = core::array::from_fn(|_| rng.u8(..));
            let low = rng.u8(..127);
            let high = rng.u8(low..127);
            let expected = (0..64).fold(0, |mask, at| {
                mask | u64::from((low..=high).contains(&bytes[at])) << at
            });
            for cpu in Cpu::all() {
                assert_eq!(Chunk::new(&bytes, cpu).between(low, high), expected);
            }
        }
    }
}
