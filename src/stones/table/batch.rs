//! Many lookups at once, at a cost that does not depend on how many positions are lost.

use core::fmt;

use super::Table;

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

impl<D: AsRef<[u8]>> Table<D> {
    /// Sets `lost[i]` to whether the player to move loses from the piles `a[i]` and `b[i]`.
    ///
    /// The piles may be of any integer type. Give all of them in one call: with the `alloc`
    /// feature, a batch with more positions than the table has piles is answered from an unpacked
    /// copy, at 4 bytes a pile. After an error, `lost` holds nothing of use.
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
        if a.len() != lost.len() || b.len() != lost.len() {
            return Err(BatchError::Lengths);
        }
        let bound = self.bound();
        let outside = |index| BatchError::Outside { index, bound };
        #[cfg(feature = "alloc")]
        if lost.len() > bound as usize
            && let Some(partners) = self.unpacked()
        {
            for (index, ((&a, &b), lost)) in a.iter().zip(b).zip(lost).enumerate() {
                match partners.get(narrowed(a) as usize) {
                    Some(&partner) if narrowed(b) <= bound => *lost = partner == narrowed(b),
                    _ => return Err(outside(index)),
                }
            }
            return Ok(());
        }
        let table = self.borrowed();
        for (index, ((&a, &b), lost)) in a.iter().zip(b).zip(lost).enumerate() {
            let smaller = narrowed(a).min(narrowed(b));
            let larger = narrowed(a).max(narrowed(b));
            if larger > bound {
                return Err(outside(index));
            }
            *lost = table.holds(smaller, larger - smaller);
        }
        Ok(())
    }

    /// The partner of each pile, or `u32::MAX`, if there is memory for that.
    #[cfg(feature = "alloc")]
    fn unpacked(&self) -> Option<alloc::vec::Vec<u32>> {
        let mut partners =
            crate::stones::memory::filled(self.bound() as usize + 1, u32::MAX).ok()?;
        for pair in self.pairs() {
            partners[pair.smaller as usize] = pair.larger;
            partners[pair.larger as usize] = pair.smaller;
        }
        Some(partners)
    }
}
