//! Runs portable code with the vector instructions that this processor has.
//!
//! A kernel is an `#[inline(always)]` closure over `#[inline(always)]` functions. It is compiled
//! once for the target's baseline and once inside each wrapper here, so the portable twin of a
//! vector path is the same source. Where the compiler's vector code is poor, a kernel is generic
//! over a small trait, which `Avx2` or `Avx512` implements by hand.

/// Proof that the processor has a set of instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu(Tier);

/// Each tier has the instructions of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    not(all(feature = "std", target_arch = "x86_64")),
    allow(dead_code, reason = "nothing detects them")
)]
enum Tier {
    Portable,
    Avx2,
    Avx512,
    /// AVX-512 with the instructions that move single bytes.
    Vbmi2,
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86 {
    use std::is_x86_feature_detected as has;

    use super::Tier;

    pub fn detect() -> Tier {
        if !(has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")) {
            Tier::Portable
        } else if !(has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl")) {
            Tier::Avx2
        } else if !(has!("avx512vbmi") && has!("avx512vbmi2")) {
            Tier::Avx512
        } else {
            Tier::Vbmi2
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

    #[cfg(feature = "formats")]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512dq,avx512vl")]
    #[target_feature(enable = "avx512vbmi,avx512vbmi2")]
    pub fn vbmi2<R>(kernel: impl FnOnce() -> R) -> R {
        kernel()
    }
}

/// Proof that the processor has AVX2, for kernels that name its instructions.
#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[derive(Clone, Copy)]
pub struct Avx2(());

#[cfg(all(feature = "std", target_arch = "x86_64"))]
impl Avx2 {
    #[inline(always)]
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        // SAFETY: this type exists only after `detect` has found all of these features.
        unsafe { x86::avx2(kernel) }
    }
}

/// Proof that the processor has AVX-512, for kernels that name its instructions.
#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[derive(Clone, Copy)]
pub struct Avx512(());

#[cfg(all(feature = "std", target_arch = "x86_64"))]
impl Avx512 {
    #[inline(always)]
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        // SAFETY: this type exists only after `detect` has found all of these features.
        unsafe { x86::avx512(kernel) }
    }
}

impl Cpu {
    pub const PORTABLE: Self = Self(Tier::Portable);

    pub fn best() -> Self {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        return Self(x86::detect());
        #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
        Self::PORTABLE
    }

    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    pub fn avx2(self) -> Option<Avx2> {
        (self.0 >= Tier::Avx2).then_some(Avx2(()))
    }

    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    pub fn avx512(self) -> Option<Avx512> {
        (self.0 >= Tier::Avx512).then_some(Avx512(()))
    }

    /// Whether the processor has AVX-512 F, BW, VBMI and VBMI2.
    #[cfg(all(feature = "formats", target_arch = "x86_64"))]
    #[inline(always)]
    pub fn permutes_bytes(self) -> bool {
        self.0 == Tier::Vbmi2
    }

    /// Every tier that this processor has. It says once which ones the tests go without.
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        use std::io::Write;

        static TOLD: std::sync::Once = std::sync::Once::new();
        let tiers = [Tier::Portable, Tier::Avx2, Tier::Avx512, Tier::Vbmi2].into_iter();
        let (present, missing): (Vec<_>, Vec<_>) = tiers.partition(|&tier| tier <= Self::best().0);
        if !missing.is_empty() {
            TOLD.call_once(|| {
                drop(writeln!(
                    std::io::stderr(),
                    "skipped: the kernels for {missing:?}, which this processor or build lacks"
                ))
            });
        }
        present.into_iter().map(Self)
    }

    /// Runs `kernel` with up to AVX2.
    #[inline(always)]
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        if self != Self::PORTABLE {
            // SAFETY: these tiers exist only after `detect` has found all of these features.
            return unsafe { x86::avx2(kernel) };
        }
        kernel()
    }

    /// Runs a kernel over text, with VBMI2 or else with up to AVX2. It gets its tier as a constant,
    /// so that its own choices cost nothing.
    #[cfg(feature = "formats")]
    #[inline(always)]
    pub fn run_with_level<R>(self, kernel: impl FnOnce(Self) -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.permutes_bytes() {
            // SAFETY: this tier exists only after `detect` has found all of these features.
            return unsafe {
                x86::vbmi2(
                    #[inline(always)]
                    || kernel(Self(Tier::Vbmi2)),
                )
            };
        } else if let Some(avx2) = self.avx2() {
            return avx2.run(
                #[inline(always)]
                || kernel(Self(Tier::Avx2)),
            );
        }
        kernel(Self::PORTABLE)
    }
}
