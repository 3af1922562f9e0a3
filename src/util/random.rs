//! Seeded numbers that never change: the xxh3 hashes of a counter.
//!
//! Generated tests must be reproducible in later releases, which random-number crates do not
//! promise.

use xxhash_rust::xxh3::xxh3_64;

#[derive(Clone, Debug)]
pub struct Random {
    seed: u64,
    count: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { seed, count: 0 }
    }

    /// A number below `limit`, or 0 if that is 0. The bias is under `limit` / 2⁶⁴.
    pub fn below(&mut self, limit: u64) -> u64 {
        self.count += 1;
        let bits = xxh3_64(&(u128::from(self.seed) << 64 | u128::from(self.count)).to_le_bytes());
        ((u128::from(bits) * u128::from(limit)) >> 64) as u64
    }

    /// Draws `count` different numbers below `limit`, which must be no less. `insert` takes a number
    /// and says whether it is new.
    ///
    /// This is Floyd's sampling: one draw for each, however few are left.
    pub fn sample(&mut self, count: usize, limit: usize, mut insert: impl FnMut(usize) -> bool) {
        for last in limit - count..limit {
            if !insert(self.below(last as u64 + 1) as usize) {
                insert(last);
            }
        }
    }

    #[cfg(feature = "alloc")]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last as u64 + 1) as usize));
    }
}
