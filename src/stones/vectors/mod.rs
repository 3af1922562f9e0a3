//! The sieve on the vector instructions of this processor.
//!
//! It is apart from `sieve/`, which the build script compiles without the rest of the crate.

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod avx2;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod avx512;

use super::memory::OutOfMemory;
use super::sieve::{Sieve, bits::Portable};
#[cfg(all(feature = "std", target_arch = "x86_64"))]
use crate::util::cpu::{Avx2, Avx512, Cpu};

/// The instructions that the sieve runs on. Every kernel makes the same bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// Whatever the compilation target guarantees.
    Portable,
    /// 256-bit vectors on x86-64.
    Avx2,
    /// 512-bit vectors on x86-64.
    Avx512,
}

impl Kernel {
    /// Whether this processor runs the kernel. Without `std`, only the portable one does.
    pub fn is_supported(self) -> bool {
        Supported::detect(self).is_some()
    }
}

/// A kernel that this processor has.
#[derive(Clone, Copy)]
pub enum Supported {
    Portable,
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    Avx2(Avx2),
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    Avx512(Avx512),
}

impl Supported {
    pub fn detect(kernel: Kernel) -> Option<Self> {
        match kernel {
            Kernel::Portable => Some(Self::Portable),
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            Kernel::Avx2 => Cpu::best().avx2().map(Self::Avx2),
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            Kernel::Avx512 => Cpu::best().avx512().map(Self::Avx512),
            #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
            Kernel::Avx2 | Kernel::Avx512 => None,
        }
    }

    /// Settles the next `rows` rows. Not generic, so that each kernel is compiled once.
    ///
    /// A WebAssembly engine optimises a function only between its calls. Inlined into the builder's
    /// one long call, the sieve would take half as long again.
    #[inline(never)]
    pub fn run(self, sieve: &mut Sieve, rows: u32) -> Result<(), OutOfMemory> {
        match self {
            Self::Portable => sieve.run(Portable, rows),
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            Self::Avx2(vectors) => vectors.run(
                #[inline(always)]
                || sieve.run(vectors, rows),
            ),
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            Self::Avx512(vectors) => vectors.run(
                #[inline(always)]
                || sieve.run(vectors, rows),
            ),
        }
    }
}

#[cfg(all(test, feature = "std", target_arch = "x86_64"))]
mod tests {
    use std::io::Write;

    use super::super::sieve::bits::{Block, CELLS, Vectors, WORDS};
    use super::super::sieve::chunk::{Chunk, INEXACT_TAKE, LANES, SMALL_MULTIPLE};
    use super::*;
    use crate::stones::rules::MAX_BOUND;

    fn skipped(missing: &str) {
        drop(writeln!(
            std::io::stderr(),
            "skipped: this processor has no {missing}"
        ));
    }

    fn agrees_with_the_portable_twin(vectors: impl Vectors) {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let words: [u64; WORDS + 1] = core::array::from_fn(|_| rng.u64(..));
            let word = |_| if rng.bool() { u64::MAX } else { rng.u64(..) };
            let mut block = Block(core::array::from_fn(word));
            let mut twin = block.clone();
            assert_eq!(vectors.open_words(&block), Portable.open_words(&twin));

            let shift = rng.u32(..64);
            vectors.mark(&mut block, &words, shift);
            Portable.mark(&mut twin, &words, shift);
            assert_eq!(block, twin, "shift {shift}");

            let first = rng.i32(-100..CELLS as i32 + 100);
            vectors.mark_from(&mut block, words.first_chunk().unwrap(), first);
            Portable.mark_from(&mut twin, words.first_chunk().unwrap(), first);
            assert_eq!(block, twin, "from {first}");
        }
    }

    #[test]
    fn small_multiples_agree_with_remainders_and_the_portable_twin() {
        let Some(vectors) = Cpu::best().avx2() else {
            return skipped("AVX2");
        };
        let mut rng = fastrand::Rng::with_seed(2);
        let mut hits = 0;
        for _ in 0..20_000 {
            let hit = rng.usize(..2 * LANES);
            let moves: [_; LANES] = core::array::from_fn(|lane| {
                let longest = MAX_BOUND >> rng.u32(1..19);
                let take = rng.u32(INEXACT_TAKE as u32 + 1..longest);
                let most = SMALL_MULTIPLE.min(MAX_BOUND / take - 1);
                let exact = take * (most - rng.u32(..most.min(50)));
                (take, exact - u32::from(lane != hit))
            });
            let chunk = Chunk {
                near: moves.map(|(take, _)| (MAX_BOUND - take) as i32),
                far: moves.map(|(_, rest)| (MAX_BOUND - rest) as i32),
            };
            let expected = moves.iter().any(|(take, rest)| rest % take == 0);
            let cell = MAX_BOUND;
            assert_eq!(
                vectors.reach_by_small_multiple(&chunk, cell, cell),
                expected
            );
            assert_eq!(
                Portable.reach_by_small_multiple(&chunk, cell, cell),
                expected
            );
            hits += u32::from(expected);
        }
        assert!((9000..11_000).contains(&hits));
    }

    #[test]
    fn block_operations_agree_with_the_portable_twin() {
        match Cpu::best().avx2() {
            Some(vectors) => agrees_with_the_portable_twin(vectors),
            None => skipped("AVX2"),
        }
        match Cpu::best().avx512() {
            Some(vectors) => agrees_with_the_portable_twin(vectors),
            None => skipped("AVX-512"),
        }
    }
}
