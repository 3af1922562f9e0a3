//! The engine for small boards, as the first try for a question. `None` leaves it to the general
//! solver.

use super::board::Board;
use super::board::cells::CellSet;
use super::board::stats::Stats;
use super::small::{self, MAX_SIDE};
use crate::Grundy;

/// The general solver is quicker on a value that takes more steps than this.
const STEPS_FOR_A_VALUE: u32 = 2000;
const STEPS_FOR_CLICKS: u32 = 20_000;
const WORKSPACE_BYTES: usize = 2048;

#[inline]
fn with_solver<T>(steps: u32, ask: impl FnOnce(&mut small::Solver) -> T) -> T {
    ask(&mut small::Solver::new(&mut [0; WORKSPACE_BYTES]).budget(steps))
}

#[inline]
pub fn board(board: &Board) -> Option<small::Board> {
    let mut rows = [0; MAX_SIDE];
    let rows = rows.get_mut(..board.words().len())?;
    for (row, &word) in rows.iter_mut().zip(board.words()) {
        *row = word as u32;
    }
    small::Board::from_bits(rows, board.cols()).ok()
}

#[inline]
pub fn analyze(board: &small::Board) -> Option<(Stats, Grundy)> {
    let analysis = with_solver(STEPS_FOR_A_VALUE, |solver| solver.analyze(board));
    Some((analysis.stats, analysis.grundy.ok()?))
}

pub fn value(game: &small::Game) -> Option<Grundy> {
    with_solver(STEPS_FOR_A_VALUE, |solver| game.grundy(solver)).ok()
}

/// The clicks that take a position from its `value` to `target`.
pub fn clicks_to(game: &small::Game, value: Grundy, target: Grundy) -> Option<CellSet> {
    let clicks = with_solver(STEPS_FOR_CLICKS, |solver| {
        game.clicks_changing((value ^ target).0, solver, STEPS_FOR_CLICKS)
    });
    let clicks = clicks.ok()?;
    let rows = (0..game.board().rows()).map(|row| clicks.row(row).into());
    let cells = Board::from_words(game.board().cols(), rows.collect());
    Some(CellSet(cells))
}

/// One winning click of a position with this `value`, or `Some(None)` if it is lost.
pub fn winning_click(game: &small::Game, value: Grundy) -> Option<Option<(usize, usize)>> {
    let click = with_solver(STEPS_FOR_CLICKS, |solver| {
        game.click_to_zero(value.0, solver, STEPS_FOR_CLICKS)
    });
    click.ok()
}

/// The number that the opponent clicks in a lost position.
pub fn hardest_to_answer(game: &small::Game) -> Option<(usize, usize)> {
    with_solver(small::Solver::DEFAULT_BUDGET, |solver| {
        game.hardest_to_answer(solver)
    })
}
