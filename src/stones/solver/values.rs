//! The Grundy values that a solver has found, kept for its later questions.

use alloc::vec::Vec;

use super::SolveError;
use crate::Grundy;
use crate::stones::GrundyGrid;
use crate::stones::progress::Watcher;

/// A grid with the smaller pile first, and its corner.
#[derive(Default)]
pub struct Values(Option<(GrundyGrid, [u64; 2])>);

impl Values {
    pub fn get(&mut self, (a, b): (u64, u64), watcher: Watcher) -> Result<Grundy, SolveError> {
        let grid = self.cover([a.min(b), a.max(b)], watcher)?;
        Ok(grid.get(a.min(b), a.max(b)).expect("the grid covers them"))
    }

    /// The piles after each move that leaves `value`, sorted.
    pub fn moves_to(
        &mut self,
        (a, b): (u64, u64),
        value: Grundy,
        watcher: Watcher,
    ) -> Result<Vec<(u64, u64)>, SolveError> {
        let grid = self.cover([a.min(b), a.max(b)], watcher)?;
        let moves = grid.moves_to(a.min(b), a.max(b), value);
        let mut moves = moves.expect("the grid covers them");
        if a > b {
            moves.iter_mut().for_each(|(x, y)| core::mem::swap(x, y));
            moves.sort_unstable();
        }
        Ok(moves)
    }

    /// A side grows by at least a quarter, so that rising piles do not make a grid each.
    fn cover(&mut self, piles: [u64; 2], watcher: Watcher) -> Result<&GrundyGrid, SolveError> {
        if piles[1] > GrundyGrid::MAX_PILE {
            return Err(SolveError::GrundyTooLarge(piles[1]));
        }
        let old = self.0.as_ref().map_or([0; 2], |&(_, corner)| corner);
        let corner = [0, 1].map(|side| match piles[side] {
            pile if pile <= old[side] => old[side],
            pile => pile
                .max(old[side] + old[side] / 4)
                .min(GrundyGrid::MAX_PILE),
        });
        // The old grid goes before the new one takes its memory.
        let kept = match self.0.take().filter(|_| corner == old) {
            Some(kept) => kept,
            None => (
                GrundyGrid::new_cancellable(corner[0], corner[1], watcher)?,
                corner,
            ),
        };
        Ok(&self.0.insert(kept).0)
    }
}
