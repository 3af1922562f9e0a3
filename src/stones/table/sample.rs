//! Test queries for problem setters.

use alloc::vec::Vec;

use super::Table;
use crate::util::random::Random;

impl<D: AsRef<[u8]>> Table<D> {
    /// Endless queries with piles from 1 to the bound, the same for a seed on every platform.
    ///
    /// Random piles are nearly always a win. So a third are losing pairs, a third are such a pair
    /// with each pile moved by up to 2, and a third are random. A table with a bound of 0 gives
    /// only (0, 0).
    pub fn sample_queries(&self, seed: u64) -> impl Iterator<Item = (u32, u32)> + use<D> {
        let mut pairs: Vec<_> = self.pairs().filter(|pair| pair.smaller > 0).collect();
        pairs.sort_unstable();
        let bound = self.bound();
        let mut random = Random::new(seed);
        core::iter::repeat_with(move || {
            let kind = random.below(3);
            let pair = pairs.get(random.below(pairs.len() as u64) as usize);
            let mut piles = match pair {
                Some(pair) if kind == 0 => [pair.smaller, pair.larger],
                Some(pair) if kind == 1 => [pair.smaller, pair.larger]
                    .map(|pile| (pile + random.below(5) as u32).saturating_sub(2)),
                _ => [(); 2].map(|()| 1 + random.below(bound.into()) as u32),
            };
            random.shuffle(&mut piles);
            piles.map(|pile| pile.max(1).min(bound)).into()
        })
    }
}
