//! Proves a table's answers from the rules. It shares no code with the sieve, not even the test
//! for a move.
//!
//! A position is proved when the table calls it lost exactly if no move reaches one of its pairs.

use alloc::vec::Vec;

use crate::Winner;
use crate::stones::memory::{filled, filled_with_pauses, reserved};
use crate::stones::progress::Watcher;
use crate::stones::{Error, Progress, Table, Task};
use crate::util::random::Random;

const ABSENT: u32 = u32::MAX;
/// The rows and the positions each get about this many steps of work.
const WORK: u64 = 600_000_000;
/// The steps between two reports of progress.
const STEPS_IN_STRETCH: u32 = 1 << 18;
/// Every position with both piles up to this is proved.
const CORNER: u32 = 64;

/// Whether taking these amounts from the two piles is a move.
fn is_legal(left: u32, right: u32) -> bool {
    (left > 0 && right.is_multiple_of(left)) || (right > 0 && left.is_multiple_of(right))
}

struct Meter<'a> {
    watcher: Watcher<'a>,
    steps: u32,
    done: f64,
}

impl Meter<'_> {
    #[inline]
    fn step(&mut self) -> Result<(), Error> {
        self.steps += 1;
        if self.steps < STEPS_IN_STRETCH {
            return Ok(());
        }
        self.report()
    }

    fn report(&mut self) -> Result<(), Error> {
        self.steps = 0;
        let progress = Progress {
            task: Task::Verify,
            done: self.done,
        };
        if (self.watcher)(progress).is_break() {
            return Err(Error::Cancelled);
        }
        Ok(())
    }
}

pub struct Proof<'a> {
    table: Table<&'a [u8]>,
    /// Every lost position of the table, both ways round, sorted.
    lost: Vec<(u32, u32)>,
    partners: Vec<u32>,
    pair_count: u32,
    meter: Meter<'a>,
}

impl<'a> Proof<'a> {
    pub fn new(table: Table<&'a [u8]>, watcher: Watcher<'a>) -> Result<Self, Error> {
        let mut meter = Meter {
            watcher,
            steps: 0,
            done: 0.0,
        };
        let mut partners =
            filled_with_pauses(table.bound() as usize + 1, ABSENT, &mut || meter.report())?;
        let mut pair_count = 0;
        for pair in table.pairs() {
            meter.step()?;
            let places = [pair.smaller as usize, pair.larger as usize];
            // Of two lost positions with a pile in common, one reaches the other.
            if places.iter().any(|&place| partners[place] != ABSENT) {
                return Err(Error::WrongPosition(pair.smaller, pair.larger));
            }
            partners[places[0]] = pair.larger;
            partners[places[1]] = pair.smaller;
            pair_count += 1;
        }
        let mut lost = reserved(2 * pair_count as usize)?;
        for (pile, &partner) in (0..).zip(&partners) {
            meter.step()?;
            if partner != ABSENT {
                lost.push((pile, partner));
            }
        }
        Ok(Self {
            table,
            lost,
            partners,
            pair_count,
            meter,
        })
    }

    pub fn pair_count(&self) -> u32 {
        self.pair_count
    }

    /// Proves a row from each of many equal stretches, and the rows after the last pair, where a
    /// raised bound shows. Returns how many.
    pub fn prove_rows(&mut self) -> Result<u64, Error> {
        let piles = u64::from(self.table.bound()) + 1;
        let stretches = (WORK / 4 / piles).clamp(12, 64);
        let mut random = Random::new(piles);
        let mut rows = Vec::new();
        for stretch in 0..stretches {
            let start = (stretch * piles + random.below(piles)) / stretches;
            rows.extend(self.telling_rows(start as u32).next());
        }
        let last = self.lost.iter().rfind(|(a, b)| a <= b);
        rows.extend(self.telling_rows(last.map_or(0, |&(a, _)| a + 1)).take(4));
        rows.sort_unstable();
        rows.dedup();
        for (index, &x) in rows.iter().enumerate() {
            self.meter.done = 0.5 * index as f64 / rows.len() as f64;
            self.prove_row(x)?;
        }
        Ok(rows.len() as u64)
    }

    /// A smaller partner of x or of x − 1 is one move from all of row x, which then tells nothing.
    fn telling_rows(&self, start: u32) -> impl Iterator<Item = u32> {
        let has_smaller_partner = |pile: u32| self.partners[pile as usize] < pile;
        (start..=self.table.bound())
            .filter(move |&x| !has_smaller_partner(x) && !has_smaller_partner(x.saturating_sub(1)))
    }

    /// Proves the positions (x, y) with y ≥ x. Those above the partner of x reach it.
    fn prove_row(&mut self, x: u32) -> Result<(), Error> {
        let partner = self.partners[x as usize];
        let top = partner.min(self.table.bound());
        let mut reached = filled((top - x) as usize / 64 + 1, 0u64)?;
        for &(a, b) in &self.lost[..self.lost.partition_point(|&(a, _)| a < x)] {
            self.meter.step()?;
            let take = x - a;
            let mut y = b + x.saturating_sub(b).next_multiple_of(take);
            while y <= top {
                self.meter.step()?;
                reached[(y - x) as usize / 64] |= 1 << ((y - x) % 64);
                y += take;
            }
        }
        for y in x..=top {
            self.meter.step()?;
            let is_marked = reached[(y - x) as usize / 64] >> ((y - x) % 64) & 1 == 1;
            // The marks are the moves that take a multiple from y. The others are nearest by y.
            if (is_marked || self.can_win(y, x)?) == (y == partner) {
                return Err(Error::WrongPosition(x, y));
            }
        }
        Ok(())
    }

    /// Proves a small corner, and evenly spread pairs with their eight neighbours: all of them in
    /// a table up to 50,000 or so. Returns how many positions.
    pub fn prove_positions(&mut self) -> Result<u64, Error> {
        let bound = self.table.bound();
        let mut positions = Vec::new();
        for a in 0..=CORNER.min(bound) {
            positions.extend((0..=CORNER.min(bound)).map(|b| (a, b)));
        }
        let affordable = (WORK / (self.lost.len() as u64 + 1)).max(1);
        let spacing = u64::from(self.pair_count).div_ceil(affordable).max(1);
        let around = |pile: u32| pile.saturating_sub(1)..=(pile + 1).min(bound);
        let pairs = self.lost.iter().rev().filter(|(a, b)| a <= b);
        for &(smaller, larger) in pairs.step_by(spacing as usize) {
            for a in around(smaller) {
                positions.extend(around(larger).map(|b| (a, b)));
            }
        }
        positions.sort_unstable();
        positions.dedup();
        for (index, &(x, y)) in positions.iter().enumerate() {
            self.meter.done = 0.5 + 0.5 * index as f64 / positions.len() as f64;
            if self.can_win(x, y)? != (self.table.winner(x, y) == Ok(Winner::First)) {
                return Err(Error::WrongPosition(x, y));
            }
        }
        self.meter.done = 1.0;
        self.meter.report()?;
        Ok(positions.len() as u64)
    }

    /// Whether a move reaches a lost position of the table, tried from the nearest first pile down.
    fn can_win(&mut self, x: u32, y: u32) -> Result<bool, Error> {
        let below = &self.lost[..self.lost.partition_point(|&(a, _)| a <= x)];
        for &(a, b) in below.iter().rev() {
            self.meter.step()?;
            if b <= y && is_legal(x - a, y - b) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use core::ops::ControlFlow;

    use super::*;
    use crate::stones::table::writer::pack;
    use crate::stones::{Builder, Error, LosingPair};

    fn prove_rows(bound: u32, pairs: Vec<LosingPair>) -> Result<u64, Error> {
        let (header, bytes) = pack::<Error>(bound, pairs, &mut || Ok(())).unwrap();
        let table = Table::trusted(header, &bytes[..]);
        Proof::new(table, &mut |_| ControlFlow::Continue(()))?.prove_rows()
    }

    /// Past the sieve's reach, the rows are all that can find what is not there.
    #[test]
    fn rows_alone_find_a_raised_bound_and_a_missing_stretch() {
        let pairs: Vec<_> = Builder::new(30_000).build().unwrap().pairs().collect();
        assert!(prove_rows(30_000, pairs.clone()).unwrap() > 40);
        for bound in [30_300, 60_000] {
            assert!(matches!(
                prove_rows(bound, pairs.clone()),
                Err(Error::WrongPosition(..))
            ));
        }
        for start in [1000, 10_000, 20_000] {
            let mut holed = pairs.clone();
            holed.retain(|pair| !(start..start + 1000).contains(&pair.smaller));
            assert!(matches!(
                prove_rows(30_000, holed),
                Err(Error::WrongPosition(..))
            ));
        }
    }
}
