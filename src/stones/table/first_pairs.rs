//! The first pairs of every table, which the build script also lays out unpacked.
//!
//! Most questions need no others. Here they need no unpacking, as they do in a
//! [scan](super::scan), and their order leaves out those that no move can reach.

use core::ops::Range;

use super::unpack::Unpack;
use crate::stones::LosingPair;

// `BOUND` is their largest pile. `SMALLER` and `LARGER` have each pair at the place of its
// difference, and again among the `SORTED` places. All other places hold piles above the bound.
include!(concat!(env!("OUT_DIR"), "/first_pairs.rs"));

/// Adding this leaves a smaller float no bits for a fraction.
const ROUNDING: f32 = (1 << 23) as f32;

/// The pairs at some places that may be one move from two piles. It misses none that is.
pub struct FirstPairs {
    piles: (f32, f32),
    places: Range<usize>,
    /// A bit for each of the 32 places before these that has passed.
    hits: u32,
}

impl FirstPairs {
    /// Whether they serve a search up to `bound`, and floats hold these piles exactly.
    pub fn serve((a, b): (u32, u32), bound: u32) -> bool {
        (..=BOUND).contains(&bound) && a.max(b) < ROUNDING as u32
    }

    #[inline(always)]
    fn at((a, b): (u32, u32), places: Range<usize>) -> Self {
        Self {
            piles: (a as f32, b as f32),
            places,
            hits: 0,
        }
    }

    /// All of them, and perhaps some above their bound.
    #[inline(always)]
    pub fn all(from: (u32, u32)) -> Self {
        let count = SMALLER[SORTED].partition_point(|&pile| u32::from(pile) <= from.0.min(from.1));
        Self::at(from, SORTED.start..SORTED.start + count)
    }

    /// Those with these differences, and perhaps some more.
    #[inline(always)]
    pub fn with_differences(from: (u32, u32), Range { start, end }: Range<u32>) -> Self {
        Self::at(from, start as usize..SORTED.start.min(end as usize))
    }

    #[inline(always)]
    pub fn next<const N: usize>(&mut self, unpack: impl Unpack<N>) -> Option<LosingPair> {
        let (a, b) = self.piles;
        while self.hits == 0 {
            let start = self.places.next()?;
            self.places.start = start + N;
            let smaller: &[u16; N] = SMALLER.get(start..)?.first_chunk()?;
            let larger: &[u16; N] = LARGER.get(start..)?.first_chunk()?;
            let mut signs = [0; N];
            for lane in 0..N {
                let (x, y) = (f32::from(smaller[lane]), f32::from(larger[lane]));
                signs[lane] = sign_of_move(a - x, b - y) | sign_of_move(a - y, b - x);
            }
            self.hits = unpack.mask(signs) << (32 - N);
        }
        let place = self.places.start + self.hits.trailing_zeros() as usize - 32;
        self.hits &= self.hits - 1;
        Some(LosingPair {
            smaller: SMALLER[place].into(),
            larger: LARGER[place].into(),
        })
    }
}

/// It is negative if the smaller amount is 0 or divides the other, and seldom otherwise.
///
/// It meets no NaN and divides by no 0. Those set flags of the processor, of which numpy warns.
#[inline(always)]
fn sign_of_move(left: f32, right: f32) -> i32 {
    let less = if left < right { left } else { right };
    let more = if left > right { left } else { right };
    let times = more / if less > 1.0 { less } else { 1.0 };
    -i32::from(times + ROUNDING - ROUNDING == times) & !less.to_bits().cast_signed()
}
