//! The partner of a pile, and proofs that a pile has none. See `docs/stones-mathematics.md`.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use super::Table;
#[cfg(feature = "alloc")]
use crate::stones::{Error, memory::filled};
#[cfg(feature = "std")]
use {super::scan::Sift, crate::util::cpu::Cpu};

/// A proof uses the losing points whose distance from the pile divides this.
const PERIOD: u32 = 5040;
const DIVISORS: [u32; 60] = {
    let mut divisors = [0; 60];
    let mut count = 0;
    let mut k = 1;
    while k <= PERIOD {
        if PERIOD.is_multiple_of(k) {
            divisors[count] = k;
            count += 1;
        }
        k += 1;
    }
    divisors
};
const ABSENT: u32 = u32::MAX;

/// What a table knows about the pile that makes a losing pair with a given one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partner {
    /// This pile does.
    Is(u32),
    /// It is proved that no pile does, however large.
    Never,
    /// The table has none, but a larger table may.
    Unknown,
}

/// The partners of a run of piles, as the table for some bound has them.
#[cfg(feature = "alloc")]
pub struct Window {
    first: u32,
    bound: u32,
    partners: Vec<u32>,
}

#[cfg(feature = "alloc")]
impl Window {
    /// Holds what [`Self::partner`] needs for the piles `first..=last`, from pairs within `bound`.
    pub fn new(
        table: &Table<impl AsRef<[u8]>>,
        bound: u32,
        first: u32,
        last: u32,
    ) -> Result<Self, Error> {
        let first = first.saturating_sub(PERIOD);
        let len = (last.min(bound) + 1).saturating_sub(first);
        let mut partners = filled(len as usize, ABSENT)?;
        for pair in table.pairs().filter(|pair| pair.larger <= bound) {
            for (pile, partner) in [(pair.smaller, pair.larger), (pair.larger, pair.smaller)] {
                if let Some(place) = partners.get_mut(pile.wrapping_sub(first) as usize) {
                    *place = partner;
                }
            }
        }
        Ok(Self {
            first,
            bound,
            partners,
        })
    }

    fn listed(&self, pile: u32) -> Option<u32> {
        Some(self.partners[(pile - self.first) as usize]).filter(|&partner| partner != ABSENT)
    }

    pub fn partner(&self, pile: u32) -> Partner {
        if pile > self.bound {
            return Partner::Unknown;
        }
        partner_from(pile, |pile| self.listed(pile))
    }
}

/// `listed` gives the table's partner of the pile, and of each that is a divisor of [`PERIOD`] below.
fn partner_from(pile: u32, listed: impl Fn(u32) -> Option<u32>) -> Partner {
    match listed(pile) {
        Some(partner) => Partner::Is(partner),
        None if wins_beyond_the_bound(pile, listed) => Partner::Never,
        None => Partner::Unknown,
    }
}

/// A point (pile − k, b) is one move from every (pile, y) with y ≥ b and y ≡ b mod k. Every b
/// is within the bound, so classes that cover the integers cover every y beyond it.
fn wins_beyond_the_bound(pile: u32, listed: impl Fn(u32) -> Option<u32>) -> bool {
    // Nearly every proof is this one.
    if pile > 0 && listed(pile - 1).is_some() {
        return true;
    }
    let class_of = |k: u32| listed(pile.checked_sub(k)?)?.checked_rem(k);
    let classes = DIVISORS.map(|k| (k, class_of(k)));
    let covers =
        |y: u32, (k, class): (u32, Option<u32>)| class.is_some() && y.checked_rem(k) == class;
    (0..PERIOD).all(|y| classes.iter().any(|&class| covers(y, class)))
}

/// Passes the pairs that have a pile at most `distance` below `pile`.
#[cfg(feature = "std")]
#[derive(Clone, Copy)]
struct Near {
    pile: u32,
    distance: u32,
}

#[cfg(feature = "std")]
impl Sift for Near {
    #[inline(always)]
    fn most(self) -> u32 {
        self.pile
    }

    #[inline(always)]
    fn passes(self, smaller: i32, larger: i32) -> bool {
        let is_near = |other: i32| self.pile.wrapping_sub(other as u32) <= self.distance;
        is_near(smaller) | is_near(larger)
    }
}

impl<D: AsRef<[u8]>> Table<D> {
    /// What this table proves about the partner of one pile. It reads the whole table, and needs no
    /// allocator.
    ///
    /// ```
    /// use lastmove::stones::{Partner, Table};
    ///
    /// assert_eq!([5, 6].map(|pile| Table::builtin().partner(pile)), [Partner::Is(7), Partner::Never]);
    /// ```
    pub fn partner(&self, pile: u32) -> Partner {
        self.partner_within(pile, self.bound())
    }

    /// [`Self::partner`], as the table for `bound` has it.
    pub(in crate::stones) fn partner_within(&self, pile: u32, bound: u32) -> Partner {
        if pile > bound {
            return Partner::Unknown;
        }
        // Nearly every proof needs only the pile just below, which a scan finds sooner.
        #[cfg(feature = "std")]
        if let known @ (Partner::Is(_) | Partner::Never) = self.partner_by(pile, 1, bound) {
            return known;
        }
        self.partner_by(pile, PERIOD, bound)
    }

    /// What the pairs show that have a pile at most `distance` below this one.
    #[cfg_attr(not(feature = "std"), allow(unused_variables))]
    fn partner_by(&self, pile: u32, distance: u32, bound: u32) -> Partner {
        #[cfg(feature = "std")]
        let pairs = self
            .borrowed()
            .scan(bound, Near { pile, distance }, Cpu::best());
        #[cfg(not(feature = "std"))]
        let pairs = self.pairs();
        // The partner of the pile itself, and then of the pile each divisor below it.
        let mut partners = [ABSENT; 1 + DIVISORS.len()];
        let place = |other: u32| match pile.checked_sub(other)? {
            0 => Some(0),
            distance if distance > PERIOD => None,
            distance => DIVISORS
                .binary_search(&distance)
                .ok()
                .map(|index| index + 1),
        };
        for pair in pairs.filter(|pair| pair.larger <= bound) {
            for (other, partner) in [(pair.smaller, pair.larger), (pair.larger, pair.smaller)] {
                if let Some(known) = place(other).and_then(|place| partners.get_mut(place)) {
                    *known = partner;
                }
            }
        }
        let listed = |other| partners.get(place(other)?).copied();
        partner_from(pile, |other| {
            listed(other).filter(|&partner| partner != ABSENT)
        })
    }

    /// What this table proves about the partner of each pile from 0 to its bound.
    ///
    /// It takes 4 bytes a pile, and fails only for lack of them.
    ///
    /// ```
    /// use lastmove::stones::{Builder, Partner};
    ///
    /// let partners: Vec<Partner> = Builder::new(10_000).build()?.partners()?.collect();
    /// assert_eq!(partners[5..7], [Partner::Is(7), Partner::Never]);
    /// assert_eq!(partners[4401], Partner::Unknown); // It is 10,310.
    /// # Ok::<(), lastmove::stones::Error>(())
    /// ```
    #[cfg(feature = "alloc")]
    pub fn partners(&self) -> Result<impl Iterator<Item = Partner> + use<D>, Error> {
        let window = Window::new(self, self.bound(), 0, self.bound())?;
        Ok((0..=self.bound()).map(move |pile| window.partner(pile)))
    }
}
