//! Deals boards that keep the contest's promise.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::map::{Cell, OpeningMap};
use super::roles::visit_words;
use crate::mines::board::Board;
use crate::mines::board::deal::{Cancelled, Dealer};
use crate::mines::board::error::BoardError;
use crate::progress::{Progress, Task, Watcher};
use crate::util::memory::{self, Pause};
use crate::util::random::Random;

const USUAL_ROUNDS: usize = 20;
const MAX_ROUNDS: usize = 1000;

impl Dealer {
    /// Keeps the contest's promise that no number borders two openings. The size limit is that of a
    /// [`Game`].
    ///
    /// A random board is repaired by moving mines onto shared cells, so the layouts are no longer
    /// equally likely.
    ///
    /// [`Game`]: crate::mines::Game
    pub fn disjoint(self) -> Result<Self, BoardError> {
        OpeningMap::check_size(&self.empty)?;
        // A repair lists the mines, and up to one pair of openings for each.
        let listed = self.mines.saturating_mul(64);
        memory::ensure(listed.saturating_add(OpeningMap::bytes(&self.empty, self.mines)))?;
        Ok(Self {
            repair: Some(repair),
            ..self
        })
    }
}

fn repair(board: &mut Board, random: &mut Random, watcher: Watcher) -> Result<(), Cancelled> {
    for round in 0..MAX_ROUNDS {
        let progress = Progress {
            task: Task::Deal,
            done: round.min(USUAL_ROUNDS) as f64 / (USUAL_ROUNDS + 1) as f64,
        };
        let pause = &mut || watcher(progress).continue_value().ok_or(Cancelled);
        if part_openings(board, random, pause)? {
            return Ok(());
        }
    }
    // Mines packed from the top leave at most one opening.
    let mines: Vec<_> = board.mines().collect();
    let cols = board.cols();
    mines.iter().for_each(|&cell| board.toggle(cell));
    (0..mines.len()).for_each(|cell| board.toggle((cell / cols, cell % cols)));
    Ok(())
}

/// Moves a random mine between each two openings that share cells. Returns whether there were
/// none.
fn part_openings(
    board: &mut Board,
    random: &mut Random,
    pause: Pause<Cancelled>,
) -> Result<bool, Cancelled> {
    let mut shared = BTreeMap::new();
    pause()?;
    visit_words(board, &OpeningMap::new(board), pause, |word| {
        for (at, cell) in word.cells(word.borders) {
            if let Cell::Shared(a, b) = cell {
                shared.insert((a, b), at);
            }
        }
    })?;
    let mut mines: Vec<_> = board.mines().collect();
    for &cell in shared.values() {
        let moved = random.below(mines.len() as u64) as usize;
        board.toggle(core::mem::replace(&mut mines[moved], cell));
        board.toggle(cell);
    }
    Ok(shared.is_empty())
}
