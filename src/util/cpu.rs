//! Runs portable code with the vector instructions that this processor has.
//!
//! A kernel is an `#[inline(always)]` closure over `#[inline(always)]` functions. It is compiled once for the target's
//! baseline and once inside each wrapper here, so the portable twin of every vector path is the same source.

/// Proof that the processor has a set of instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu(Level);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(all(feature = "std", target_arch = "x86_64")),
    allow(dead_code, reason = "nothing detects them")
)]
enum Level {
    Portable,
    Avx2,
    Avx512,
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86 {
    use std::is_x86_feature_detected as has;

    use super::Level;

    pub fn detect() -> Level {
        if !(has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")) {
            Level::Portable
        } else if has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl") {
            Level::Avx512
        } else {
            Level::Avx2
        }
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn avx2<R>(kernel: impl FnOnce() -> R) -> R {
        kernel()
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512dq,avx512vl")]
    pub fn avx512<R>(kernel: impl FnOnce() -> R) -> R {
        kernel()
    }
}

impl Cpu {
    pub const PORTABLE: Self = Self(Level::Portable);

    pub fn best() -> Self {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        return Self(x86::detect());
        #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
        Self::PORTABLE
    }

    pub fn avx2() -> Option<Self> {
        (Self::best() != Self::PORTABLE).then_some(Self(Level::Avx2))
    }

    pub fn avx512() -> Option<Self> {
        Some(Self::best()).filter(|cpu| cpu.0 == Level::Avx512)
    }

    /// Runs `kernel` with up to AVX2.
    #[inline(always)]
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        if self != Self::PORTABLE {
            // SAFETY: a level above the portable one exists only after `detect` has found all of these features.
            return unsafe { x86::avx2(kernel) };
        }
        kernel()
    }

    /// Runs `kernel` with up to AVX-512, for the loops where that measures faster.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub fn run_wide<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.0 == Level::Avx512 {
            // SAFETY: this level exists only after `detect` has found all of these features.
            return unsafe { x86::avx512(kernel) };
        }
        self.run(kernel)
    }
}
