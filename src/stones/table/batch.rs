//! Many lookups at once, at a cost that does not depend on how many positions are lost.

use core::fmt;

use super::Table;
use super::format::field;

/// Why a batch of positions was not answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BatchError {
    /// The three slices are not of one length.
    Lengths,
    /// A pile is negative or beyond the table.
    #[non_exhaustive]
    Outside {
        /// The first position with such a pile.
        index: usize,
        /// The largest pile that the table covers.
        bound: u32,
    },
}

impl fmt::Display for BatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lengths => f.write_str("the piles and the answers differ in length"),
            Self::Outside { index, bound } => write!(
                f,
                "position {index} has a pile outside the table, which covers 0 to {bound}"
            ),
        }
    }
}

impl core::error::Error for BatchError {}

/// A pile that does not fit becomes one that is beyond every table.
#[inline(always)]
fn narrowed(pile: impl TryInto<u32>) -> u32 {
    pile.try_into().unwrap_or(u32::MAX)
}

/// A table that is ready for many lookups, given in one slice or in several.
#[derive(Clone)]
pub struct Batch<'a> {
    table: Table<&'a [u8]>,
    /// The partner of each pile, or `u32::MAX`.
    #[cfg(feature = "alloc")]
    partners: Option<alloc::vec::Vec<u32>>,
}

impl<D: AsRef<[u8]>> Table<D> {
    /// Sets `lost[i]` to whether the player to move loses from the piles `a[i]` and `b[i]`.
    ///
    /// The piles may be of any integer type. After an error, `lost` holds nothing of use. For
    /// positions that come in several slices, keep one [`Self::batch`].
    ///
    /// ```
    /// let mut lost = [false; 3];
    /// lastmove::stones::Table::builtin().are_losing(&[2, 3, 7], &[3, 5, 5], &mut lost)?;
    /// assert_eq!(lost, [true, false, true]);
    /// # Ok::<(), lastmove::stones::BatchError>(())
    /// ```
    pub fn are_losing<P>(&self, a: &[P], b: &[P], lost: &mut [bool]) -> Result<(), BatchError>
    where
        P: Copy + TryInto<u32>,
    {
        self.batch(lost.len()).are_losing(a, b, lost)
    }

    /// Gets ready for about this many positions in all.
    ///
    /// With the `alloc` feature, and more positions than the table has piles, it unpacks the table
    /// into 4 bytes a pile if there is memory for that.
    #[cfg_attr(not(feature = "alloc"), allow(unused_variables))]
    pub fn batch(&self, positions: usize) -> Batch<'_> {
        Batch {
            table: self.borrowed(),
            #[cfg(feature = "alloc")]
            partners: (positions > self.bound() as usize)
                .then(|| self.unpacked())
                .flatten(),
        }
    }

    #[cfg(feature = "alloc")]
    fn unpacked(&self) -> Option<alloc::vec::Vec<u32>> {
        let piles = self.bound() as usize + 1;
        let mut partners = crate::stones::memory::filled(piles, u32::MAX).ok()?;
        for pair in self.pairs() {
            partners[pair.smaller as usize] = pair.larger;
            partners[pair.larger as usize] = pair.smaller;
        }
        Some(partners)
    }
}

impl Batch<'_> {
    /// As [`Table::are_losing`].
    pub fn are_losing<P>(&self, a: &[P], b: &[P], lost: &mut [bool]) -> Result<(), BatchError>
    where
        P: Copy + TryInto<u32>,
    {
        if a.len() != lost.len() || b.len() != lost.len() {
            return Err(BatchError::Lengths);
        }
        let table = self.table;
        let bound = table.bound();
        let outside = |index| BatchError::Outside { index, bound };
        #[cfg(feature = "alloc")]
        if let Some(partners) = &self.partners {
            for (index, ((&a, &b), lost)) in a.iter().zip(b).zip(lost).enumerate() {
                match partners.get(narrowed(a) as usize) {
                    Some(&partner) if narrowed(b) <= bound => *lost = partner == narrowed(b),
                    _ => return Err(outside(index)),
                }
            }
            return Ok(());
        }
        for (index, ((&a, &b), lost)) in a.iter().zip(b).zip(lost).enumerate() {
            let smaller = narrowed(a).min(narrowed(b));
            let larger = narrowed(a).max(narrowed(b));
            if larger > bound {
                return Err(outside(index));
            }
            *lost = table.holds_evenly(smaller, larger - smaller);
        }
        Ok(())
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("table", &self.table)
            .finish_non_exhaustive()
    }
}

impl Table<&[u8]> {
    /// `holds` with no branch on the answer, which in a mixed batch is a coin toss.
    #[inline(always)]
    fn holds_evenly(&self, smaller: u32, difference: u32) -> bool {
        let slot = self.slot(difference).unwrap_or(u32::MAX);
        // Some slot is read in any case. It is the right one only if the difference owns it.
        let read = slot.min(self.header.slots - 1);
        let high = field(self.bytes, self.sections.highs, self.header.high_bits, read);
        let stored = high.unwrap_or(0) << 8 | u32::from(self.low(read).unwrap_or(0));
        let is_direct = (slot < self.header.direct_slots) & (slot == difference);
        let matches = stored == smaller;
        // Few pairs are in named slots, and few won positions match the pile of an empty slot.
        if matches & (!is_direct | (smaller == 0)) {
            super::rarely();
            return self.holds(smaller, difference);
        }
        matches
    }
}
