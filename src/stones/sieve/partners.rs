//! The partner of each pile, and the moves that take few stones from one of the piles.

use alloc::vec::Vec;

use super::super::memory::{OutOfMemory, Pause, filled_with_pauses};

/// In place of a partner: above every pile, also as a signed number.
pub const ABSENT: u32 = i32::MAX as u32;
/// The longest take that is tested here.
pub const REACH: usize = 256;

/// For each take k from [`REACH`] down to 1, a test of "k divides n" without a division.
///
/// With k = d·2ᵗ and d odd, multiplying by the inverse of d modulo 2³² gives n/d if d divides n.
/// The mask has the t low bits, and the high bits that such a quotient of a pile cannot have.
/// A product that has none of them, times d, is below 2³¹, so a negative n never passes.
#[repr(align(64))]
struct Divisors {
    inverses: [u32; REACH],
    masks: [u32; REACH],
}

impl Divisors {
    fn new() -> Self {
        let mut divisors = Self {
            inverses: [0; REACH],
            masks: [0; REACH],
        };
        for (index, take) in (1..=REACH as u32).rev().enumerate() {
            let twos = take.trailing_zeros();
            let odd = take >> twos;
            // Newton's method: each step doubles the number of right bits.
            let mut inverse = odd;
            while odd.wrapping_mul(inverse) != 1 {
                inverse = inverse.wrapping_mul(2_u32.wrapping_sub(odd.wrapping_mul(inverse)));
            }
            let quotient_bits = (1 << 31) / odd.next_power_of_two() - (1 << twos);
            divisors.inverses[index] = inverse;
            divisors.masks[index] = !quotient_bits;
        }
        divisors
    }
}

pub struct PartnerList {
    /// The partner of pile 0 comes after [`REACH`] absent ones.
    padded: Vec<u32>,
    divisors: Divisors,
}

impl PartnerList {
    pub fn new<E: From<OutOfMemory>>(bound: u32, pause: Pause<E>) -> Result<Self, E> {
        Ok(Self {
            padded: filled_with_pauses(REACH + bound as usize + 1, ABSENT, pause)?,
            divisors: Divisors::new(),
        })
    }

    /// The partner of each pile from 0.
    pub fn all(&self) -> &[u32] {
        &self.padded[REACH..]
    }

    #[inline(always)]
    pub fn of(&self, pile: u32) -> u32 {
        self.padded[REACH + pile as usize]
    }

    /// The partners of the [`REACH`] piles below this one, the nearest last.
    #[inline(always)]
    pub fn before(&self, pile: u32) -> &[u32] {
        &self.padded[pile as usize..][..REACH]
    }

    #[inline(always)]
    pub fn join(&mut self, a: u32, b: u32) {
        self.padded[REACH + a as usize] = b;
        self.padded[REACH + b as usize] = a;
    }

    /// Whether taking k from `pile` and a multiple of k from `other` reaches a point, for some k
    /// above `after` and at most `last`.
    #[inline(always)]
    pub fn reached(&self, pile: u32, other: u32, after: usize, last: usize) -> bool {
        let partners = self.before(pile);
        let Divisors { inverses, masks } = &self.divisors;
        let mut reached = false;
        let mut i = REACH - last;
        while i < REACH - after {
            let rest = other.wrapping_sub(partners[i]);
            reached |= rest.wrapping_mul(inverses[i]) & masks[i] == 0;
            i += 1;
        }
        reached
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::rules::MAX_BOUND;
    use super::*;

    #[test]
    fn the_products_agree_with_remainders() {
        let mut rng = fastrand::Rng::with_seed(1);
        let pile = REACH as u32;
        for take in 1..=pile {
            let mut partners = PartnerList::new::<OutOfMemory>(pile, &mut || Ok(())).unwrap();
            assert!(!partners.reached(pile, rng.u32(..=MAX_BOUND), 0, REACH));
            for _ in 0..300 {
                let partner = rng.u32(..=MAX_BOUND) >> rng.u32(..26);
                partners.padded[2 * REACH - take as usize] = partner;
                let in_step = rng.u32(..MAX_BOUND) / take * take + partner % take;
                for other in [partner, in_step, in_step + 1, in_step + take / 2] {
                    let is_move = other >= partner && (other - partner).is_multiple_of(take);
                    assert_eq!(partners.reached(pile, other, 0, REACH), is_move);
                }
            }
        }
    }
}
