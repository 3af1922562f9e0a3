//! Answers read in place from the bytes of a table.

mod c_header;
#[cfg(feature = "mmap")]
pub mod file;
#[cfg(feature = "std")]
mod first_pairs;
pub mod format;
pub mod lookups;
pub mod moves;
pub mod partners;
#[cfg(feature = "alloc")]
mod sample;
#[cfg(feature = "std")]
mod scan;
#[cfg(feature = "std")]
mod search;
#[cfg(feature = "alloc")]
pub mod shared;
#[cfg(feature = "std")]
mod unpack;
#[cfg(feature = "alloc")]
pub mod writer;

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;

use self::format::{FormatError, HEADER_LEN, Header, Sections, VERSION, field};
use crate::Winner;
use crate::stones::rules::LosingPair;
#[cfg(feature = "alloc")]
use crate::stones::{Error, memory::reserved};

/// A pile is larger than the table's bound, so the table cannot answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BeyondTable {
    /// The larger pile of the query.
    pub pile: u32,
    /// The largest pile that the table covers.
    pub bound: u32,
}

impl fmt::Display for BeyondTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "a pile of {} is beyond the table, which ends at {}",
            self.pile, self.bound
        )
    }
}

impl core::error::Error for BeyondTable {}

/// Every losing pair up to a bound, over built-in, owned or mapped bytes.
///
/// A single query reads the bytes in place and allocates nothing; a [batch](Self::lookups) may unpack
/// them. All queries take `&self`, so threads can share a table.
///
/// ```
/// use lastmove::{Winner, stones::Table};
///
/// let table = Table::builtin();
/// assert_eq!(table.winner(5, 7)?, Winner::Second);
/// assert_eq!(table.winning_move(3, 5)?, Some((3, 2)));
/// assert!(table.winner(u32::MAX, 1).is_err());
/// # Ok::<(), lastmove::stones::BeyondTable>(())
/// ```
#[derive(Clone, Copy)]
pub struct Table<D = &'static [u8]> {
    bytes: D,
    header: Header,
    sections: Sections,
}

impl Table {
    /// The table that was sieved when the crate was built.
    ///
    /// Its bound is 10,000, or the value of the environment variable `LASTMOVE_MAX_PILE` at build
    /// time.
    #[inline]
    pub const fn builtin() -> Self {
        const HEADER: Header = include!(concat!(env!("OUT_DIR"), "/builtin_header.rs"));
        // An array and not a slice, so that other crates see its length and fold it into their
        // bounds checks.
        static BYTES: [u8; HEADER.sections().end] =
            *include_bytes!(concat!(env!("OUT_DIR"), "/builtin.table"));
        Self::trusted(HEADER, &BYTES)
    }
}

impl<D> Table<D> {
    #[inline]
    pub(super) const fn trusted(header: Header, bytes: D) -> Self {
        Self {
            bytes,
            header,
            sections: header.sections(),
        }
    }

    pub(super) fn header(&self) -> &Header {
        &self.header
    }

    /// The largest pile that the table answers for.
    #[inline]
    pub const fn bound(&self) -> u32 {
        self.header.bound
    }

    /// How many losing pairs the table holds, (0, 0) included.
    pub const fn pair_count(&self) -> u32 {
        self.header.pairs
    }

    /// The format version of the table's bytes.
    pub const fn format_version(&self) -> u32 {
        VERSION
    }
}

impl<D: AsRef<[u8]>> Table<D> {
    /// Opens the bytes of a table file, after checking its header, its length and its checksums.
    ///
    /// ```
    /// use lastmove::stones::{FormatError, Table};
    ///
    /// let mut bytes = Table::builtin().as_bytes().to_vec();
    /// assert!(Table::from_bytes(&bytes).is_ok());
    /// bytes[50] ^= 1;
    /// assert_eq!(Table::from_bytes(&bytes).err(), Some(FormatError::BodyChecksum));
    /// ```
    pub fn from_bytes(bytes: D) -> Result<Self, FormatError> {
        Ok(Self::trusted(Header::check(bytes.as_ref())?, bytes))
    }

    /// The bytes of the table, as a table file holds them.
    #[inline(always)]
    pub fn as_bytes(&self) -> &[u8] {
        self.bytes.as_ref()
    }

    /// The same table over a plain slice, which gives built-in, owned and mapped tables one type.
    #[inline]
    pub fn borrowed(&self) -> Table<&[u8]> {
        Table {
            bytes: self.as_bytes(),
            header: self.header,
            sections: self.sections,
        }
    }

    /// Who wins from these piles, in constant time.
    #[inline]
    pub fn winner(&self, a: u32, b: u32) -> Result<Winner, BeyondTable> {
        let smaller = a.min(b);
        let larger = a.max(b);
        if larger > self.bound() {
            return Err(BeyondTable {
                pile: larger,
                bound: self.bound(),
            });
        }
        // Unlike a plain `-`, this shows the compiler that the difference is within the bound,
        // which saves a check.
        let lost = larger
            .checked_sub(smaller)
            .is_some_and(|difference| self.holds(smaller, difference));
        Ok(if lost { Winner::Second } else { Winner::First })
    }

    /// Every losing pair, in no particular order. Sorting them orders them by the smaller pile.
    pub fn pairs(&self) -> impl Iterator<Item = LosingPair> {
        (0..self.header.slots).filter_map(|slot| self.pair_at(slot))
    }

    #[inline(always)]
    fn pair_at(&self, slot: u32) -> Option<LosingPair> {
        let difference = self.owner(slot)?;
        self.pair_in(slot, difference)
            .filter(|_| self.slot(difference) == Some(slot))
    }

    /// Every losing pair, in order of the smaller pile. It fails only if memory runs out.
    ///
    /// ```
    /// let pairs = lastmove::stones::Table::builtin().sorted_pairs()?;
    /// let first: Vec<_> = pairs[..3].iter().map(|pair| (pair.smaller, pair.larger)).collect();
    /// assert_eq!(first, [(0, 0), (2, 3), (5, 7)]);
    /// # Ok::<(), lastmove::stones::Error>(())
    /// ```
    #[cfg(feature = "alloc")]
    pub fn sorted_pairs(&self) -> Result<Vec<LosingPair>, Error> {
        let mut pairs = reserved(self.pair_count() as usize)?;
        pairs.extend(self.pairs());
        pairs.sort_unstable();
        Ok(pairs)
    }

    /// One byte rejects 255 of 256 winning positions, so the common path has no unpredictable
    /// branch.
    #[inline(always)]
    fn may_hold(&self, smaller: u32, difference: u32) -> bool {
        self.slot(difference)
            .is_some_and(|slot| self.low(slot) == Some(smaller as u8))
    }

    /// The common path of [`Self::winner`] alone, for a caller that cannot inline the rest: `true`
    /// means that the first player wins, and `false` means nothing.
    #[doc(hidden)]
    #[inline(always)]
    pub fn is_plain_win(&self, a: u64, b: u64) -> bool {
        let (smaller, larger) = (a.min(b), a.max(b));
        larger <= self.bound().into() && !self.may_hold(smaller as u32, (larger - smaller) as u32)
    }

    #[inline(always)]
    fn holds(&self, smaller: u32, difference: u32) -> bool {
        if !self.may_hold(smaller, difference) {
            return false;
        }
        rarely();
        self.pair(difference)
            .is_some_and(|pair| pair.smaller == smaller)
    }

    #[inline(always)]
    fn slot(&self, difference: u32) -> Option<u32> {
        let (offsets, _) = self.as_bytes().get(HEADER_LEN..)?.as_chunks();
        let offset = offsets.get((difference >> self.header.block_shift) as usize)?;
        Some(difference.wrapping_sub(u32::from_le_bytes(*offset)))
    }

    /// A slot past the last one gives some other byte or none, and has no owner.
    #[inline(always)]
    fn low(&self, slot: u32) -> Option<u8> {
        self.as_bytes()
            .get(self.sections.lows.wrapping_add(slot as usize))
            .copied()
    }

    /// The difference that a slot stands for.
    #[inline(always)]
    fn owner(&self, slot: u32) -> Option<u32> {
        match slot.checked_sub(self.header.direct_slots) {
            None => Some(slot),
            Some(_) if slot >= self.header.slots => None,
            Some(named) => field(
                self.as_bytes(),
                self.sections.differences,
                self.header.difference_bits,
                named,
            ),
        }
    }

    #[inline(always)]
    fn pair_in(&self, slot: u32, difference: u32) -> Option<LosingPair> {
        let high = field(
            self.as_bytes(),
            self.sections.highs,
            self.header.high_bits,
            slot,
        )?;
        let smaller = high << 8 | u32::from(self.low(slot)?);
        let larger = smaller + difference;
        // A pile of 0 marks an empty slot, except for the pair (0, 0).
        ((smaller != 0 || difference == 0) && larger <= self.bound())
            .then_some(LosingPair { smaller, larger })
    }

    #[inline(always)]
    fn pair(&self, difference: u32) -> Option<LosingPair> {
        let slot = self.slot(difference)?;
        if self.owner(slot)? == difference {
            self.pair_in(slot, difference)
        } else {
            None
        }
    }
}

/// Moves the code after it out of the common path.
#[cold]
#[inline]
fn rarely() {}

impl<D: AsRef<[u8]>> AsRef<[u8]> for Table<D> {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl<D> fmt::Debug for Table<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("bound", &self.bound())
            .field("pairs", &self.pair_count())
            .finish_non_exhaustive()
    }
}
