//! Finds out whether a table with right checksums is true.

mod proof;

use core::ops::ControlFlow;

use super::progress::Watcher;
use super::{Builder, Error, LosingPair, Progress, Table};
use crate::Winner;

const FIRST_LOOK: u32 = 30_000;

/// What was checked of a table that passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    /// Up to this pile, no pair is missing, extra or moved. Below the bound, the rest was sampled.
    pub exact_to: u32,
    /// How many single positions were proved from the rules.
    pub positions: u64,
    /// How many rows, spread over the whole table, were proved from the rules. Row x is every
    /// position whose smaller pile is x.
    pub rows: u64,
}

impl<D: AsRef<[u8]>> Table<D> {
    /// Compares the pairs up to `exact_to` with a new sieve, then proves samples of the whole table
    /// from the rules, by code that shares nothing with the sieve.
    ///
    /// It calls `on_progress` as it goes, and stops if that breaks.
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use lastmove::stones::{MAX_BOUND, Table};
    ///
    /// let table = Table::builtin();
    /// let verified = table.verify(MAX_BOUND, |_| ControlFlow::Continue(()))?;
    /// assert_eq!(verified.exact_to, table.bound());
    /// # Ok::<(), lastmove::stones::Error>(())
    /// ```
    pub fn verify(
        &self,
        exact_to: u32,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Verified, Error> {
        let exact_to = exact_to.min(self.bound());
        let table = self.borrowed();
        // A false table is mostly false early on, which a short sieve shows at once.
        if exact_to > 16 * FIRST_LOOK {
            compare_with_the_sieve(table, FIRST_LOOK, &mut on_progress)?;
        }
        compare_with_the_sieve(table, exact_to, &mut on_progress)?;
        let mut proof = proof::Proof::new(table, &mut on_progress)?;
        let rows = proof.prove_rows()?;
        let positions = proof.prove_positions()?;
        if proof.pair_count() != self.pair_count() {
            return Err(Error::WrongCount);
        }
        Ok(Verified {
            exact_to,
            positions,
            rows,
        })
    }
}

fn compare_with_the_sieve(table: Table<&[u8]>, bound: u32, watcher: Watcher) -> Result<(), Error> {
    let truth = Builder::new(bound).on_progress(&mut *watcher).build()?;
    let truth = truth.borrowed();
    let mut lowest: Option<LosingPair> = None;
    for (listed, asked) in [(truth, table), (table, truth)] {
        for (index, pair) in listed.pairs().enumerate() {
            if asked.winner(pair.smaller, pair.larger) == Ok(Winner::First) {
                lowest = Some(lowest.map_or(pair, |other| other.min(pair)));
            }
            if index % (1 << 18) == 0 && watcher(Progress::of_sieve(bound, bound)).is_break() {
                return Err(Error::Cancelled);
            }
        }
    }
    match lowest {
        Some(pair) => Err(Error::WrongPosition(pair.smaller, pair.larger)),
        None => Ok(()),
    }
}
