//! Many lookups at once, at a cost that does not depend on how many positions are lost.

#[cfg(feature = "alloc")]
use alloc::{borrow::Cow, vec::Vec};
use core::fmt;
use core::hint::select_unpredictable;

use super::Table;
use super::format::field;

/// Why a batch of positions was not answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LookupError {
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

impl fmt::Display for LookupError {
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

impl core::error::Error for LookupError {}

/// A pile that does not fit becomes one that is beyond every table.
#[inline(always)]
fn narrowed(pile: impl TryInto<u32>) -> u32 {
    pile.try_into().unwrap_or(u32::MAX)
}

/// A table that is ready for many lookups, given in one slice or in several.
#[derive(Clone)]
pub struct Lookups<'a> {
    table: Table<&'a [u8]>,
    /// The partner of each pile, or `u32::MAX`.
    #[cfg(feature = "alloc")]
    partners: Option<Cow<'a, [u32]>>,
}

impl<D: AsRef<[u8]>> Table<D> {
    /// Sets `lost[i]` to whether the player to move loses from the piles `a[i]` and `b[i]`.
    ///
    /// The piles may be of any integer type. After an error, `lost` holds nothing of use. For
    /// positions that come in several slices, keep one [`Self::lookups`].
    ///
    /// ```
    /// let mut lost = [false; 3];
    /// lastmove::stones::Table::builtin().are_losing(&[2, 3, 7], &[3, 5, 5], &mut lost)?;
    /// assert_eq!(lost, [true, false, true]);
    /// # Ok::<(), lastmove::stones::LookupError>(())
    /// ```
    pub fn are_losing<P>(&self, a: &[P], b: &[P], lost: &mut [bool]) -> Result<(), LookupError>
    where
        P: Copy + TryInto<u32>,
    {
        self.lookups(lost.len()).are_losing(a, b, lost)
    }

    /// Gets ready for about this many positions in all.
    ///
    /// With the `alloc` feature, and more positions than the table has piles, it unpacks the table
    /// into 4 bytes a pile if there is memory for that. With `std`, a built-in table for less than
    /// 65,536 is unpacked once, for all batches.
    #[cfg_attr(not(feature = "alloc"), allow(unused_variables))]
    pub fn lookups(&self, positions: usize) -> Lookups<'_> {
        Lookups {
            table: self.borrowed(),
            #[cfg(feature = "alloc")]
            partners: self.partners_for(positions),
        }
    }

    #[cfg(feature = "alloc")]
    fn partners_for(&self, positions: usize) -> Option<Cow<'static, [u32]>> {
        #[cfg(feature = "std")]
        if self.bound() < 1 << 16 && core::ptr::eq(self.as_bytes(), Table::builtin().as_bytes()) {
            static BUILTIN: std::sync::OnceLock<Option<Vec<u32>>> = std::sync::OnceLock::new();
            let partners = BUILTIN.get_or_init(|| self.unpacked());
            return partners.as_deref().map(Cow::Borrowed);
        }
        if positions <= self.bound() as usize {
            return None;
        }
        self.unpacked().map(Cow::Owned)
    }

    #[cfg(feature = "alloc")]
    fn unpacked(&self) -> Option<Vec<u32>> {
        let piles = self.bound() as usize + 1;
        let mut partners = crate::stones::memory::filled(piles, u32::MAX).ok()?;
        for pair in self.pairs() {
            partners[pair.smaller as usize] = pair.larger;
            partners[pair.larger as usize] = pair.smaller;
        }
        Some(partners)
    }
}

impl Lookups<'_> {
    /// As [`Table::are_losing`].
    pub fn are_losing<P>(&self, a: &[P], b: &[P], lost: &mut [bool]) -> Result<(), LookupError>
    where
        P: Copy + TryInto<u32>,
    {
        if a.len() != lost.len() || b.len() != lost.len() {
            return Err(LookupError::Lengths);
        }
        let table = self.table;
        let bound = table.bound();
        let outside = |index| LookupError::Outside { index, bound };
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
        let groups = a.chunks(GROUP).zip(b.chunks(GROUP));
        for (group, ((a, b), lost)) in groups.zip(lost.chunks_mut(GROUP)).enumerate() {
            let mut positions = Group {
                smaller: [0; GROUP],
                difference: [0; GROUP],
            };
            let mut largest = 0;
            for (index, (&a, &b)) in a.iter().zip(b).enumerate() {
                let smaller = narrowed(a).min(narrowed(b));
                let larger = narrowed(a).max(narrowed(b));
                positions.smaller[index] = smaller;
                positions.difference[index] = larger - smaller;
                largest = largest.max(larger);
            }
            if largest > bound {
                let is_inside = |&(&a, &b): &(&P, &P)| narrowed(a).max(narrowed(b)) <= bound;
                let inside = a.iter().zip(b).take_while(is_inside).count();
                return Err(outside(group * GROUP + inside));
            }
            table.look_up(&positions, lost);
        }
        Ok(())
    }
}

impl fmt::Debug for Lookups<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lookups")
            .field("table", &self.table)
            .finish_non_exhaustive()
    }
}

/// How many positions are looked up together in the packed table.
const GROUP: usize = 128;

struct Group {
    smaller: [u32; GROUP],
    difference: [u32; GROUP],
}

impl Table<&[u8]> {
    /// `holds` for as many positions as `lost` has. In a mixed batch the answer is a coin toss, so
    /// each step keeps its candidates without a branch.
    fn look_up(&self, positions: &Group, lost: &mut [bool]) {
        let header = self.header;
        let mut candidates = [(0, 0); GROUP];
        let mut count = 0;
        for index in 0..lost.len().min(GROUP) {
            let slot = self.slot(positions.difference[index]).unwrap_or(u32::MAX);
            // Some slot is read in any case. It is the right one only if the difference owns it.
            let slot = select_unpredictable(slot < header.slots, slot, 0);
            candidates[count % GROUP] = (index as u32, slot);
            count += usize::from(self.low(slot) == Some(positions.smaller[index] as u8));
        }
        lost.fill(false);
        let mut unsure = 0;
        for candidate in 0..count.min(GROUP) {
            let (index, slot) = candidates[candidate];
            let smaller = positions.smaller[index as usize % GROUP];
            let difference = positions.difference[index as usize % GROUP];
            let high = field(self.bytes, self.sections.highs, header.high_bits, slot);
            let matches = high == Some(smaller >> 8);
            lost[index as usize] = matches;
            // Few pairs are in named slots, and few won positions match the pile of an empty slot.
            let is_direct = (slot < header.direct_slots) & (slot == difference);
            candidates[unsure % GROUP].0 = index;
            unsure += usize::from(matches & (!is_direct | (smaller == 0)));
        }
        for &(index, _) in &candidates[..unsure] {
            let index = index as usize;
            lost[index] = self.holds(positions.smaller[index], positions.difference[index]);
        }
    }
}
