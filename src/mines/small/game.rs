//! A game in progress on a small board.

use core::ops::ControlFlow;

use super::board::Board;
use super::cells::{At, Cells, MAX_SIDE, bit};
use super::options::{Visit, Wanted, visit_options};
use super::solver::Solver;
use super::survey::Survey;
use crate::Grundy;
use crate::graph::Undecided;
use crate::mines::ClickError;

/// A small board and its hidden cells. Every verdict is for the player who moves next.
///
/// Each question gets the solver's whole budget. A game keeps no history: to take a click back,
/// keep a clone.
///
/// ```
/// use lastmove::Grundy;
/// use lastmove::mines::small::{Board, Game, Solver};
///
/// let mut workspace = [0; 256];
/// let mut solver = Solver::new(&mut workspace);
/// let mut game = Game::new(Board::with_mines(4, 4, [(0, 0), (2, 2)])?);
/// assert_eq!(game.grundy(&mut solver)?, Grundy(0));
/// game.click(0, 3)?;
/// let winning = game.winning_clicks(&mut solver)?;
/// assert!(winning.iter().eq([(1, 0), (2, 1), (3, 1)]));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    /// The safe cells that no click has revealed.
    hidden: Cells,
}

impl Game {
    /// Starts with every cell hidden.
    pub fn new(board: Board) -> Self {
        Self {
            hidden: board.safe_cells(),
            board,
        }
    }

    /// The mines.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The hidden safe cells.
    #[inline]
    pub fn legal_clicks(&self) -> &Cells {
        &self.hidden
    }

    /// Whether no click is left, so that the player to move has lost.
    pub fn is_over(&self) -> bool {
        self.hidden.is_empty()
    }

    /// Whether a click has revealed the cell.
    pub fn is_revealed(&self, row: usize, col: usize) -> bool {
        self.check_click(row, col) == Err(ClickError::Revealed)
    }

    fn check_click(&self, row: usize, col: usize) -> Result<(), ClickError> {
        if !self.board.has_cell(row, col) {
            Err(ClickError::OffBoard)
        } else if self.board.is_mine(row, col) {
            Err(ClickError::Mine)
        } else if !self.hidden.contains(row, col) {
            Err(ClickError::Revealed)
        } else {
            Ok(())
        }
    }

    /// Makes a move. A refused click changes nothing.
    pub fn click(&mut self, row: usize, col: usize) -> Result<(), ClickError> {
        self.check_click(row, col)?;
        self.hidden = self.hidden_after((row, col));
        Ok(())
    }

    fn is_blank(&self, (row, col): At) -> bool {
        self.board.mines.near(row) & bit(col) == 0
    }

    /// The hidden cells after a legal click.
    #[inline(never)]
    pub(super) fn hidden_after(&self, at: At) -> Cells {
        let mut survey = self.survey();
        if self.is_blank(at) {
            survey.take_blanks(at);
        }
        survey.reach.insert(at);
        Cells::from_fn(|row| self.hidden.row(row) & !survey.reach.row(row))
    }

    pub(super) fn survey(&self) -> Survey {
        Survey::new(&self.board, &self.hidden)
    }

    /// The exact value of the position.
    pub fn grundy(&self, solver: &mut Solver) -> Result<Grundy, Undecided> {
        let mut steps = solver.budget;
        self.value(solver, &mut steps).map(Grundy)
    }

    pub(super) fn value(&self, solver: &mut Solver, steps: &mut u32) -> Result<u32, Undecided> {
        solver.value(&self.board, &self.hidden, steps)
    }

    #[inline(never)]
    pub(super) fn visit_options(
        &self,
        wanted: Wanted,
        solver: &mut Solver,
        steps: &mut u32,
        visit: Visit,
    ) -> Result<(), Undecided> {
        visit_options(&mut self.survey(), wanted, solver.workspace, steps, visit)
    }

    /// One winning click, or `None` if the position is lost. This needs less search than all of
    /// them.
    pub fn winning_click(&self, solver: &mut Solver) -> Result<Option<(usize, usize)>, Undecided> {
        let mut steps = solver.budget;
        let total = self.value(solver, &mut steps)?;
        self.click_to_zero(total, solver, steps)
    }

    /// [`Self::winning_click`] of a position whose value is `total`.
    #[inline(always)]
    pub(crate) fn click_to_zero(
        &self,
        total: u32,
        solver: &mut Solver,
        mut steps: u32,
    ) -> Result<Option<At>, Undecided> {
        let Some(top_bit) = total.checked_ilog2() else {
            return Ok(None);
        };
        let mut winning = None;
        let mut visit = |at, change| {
            if change != total {
                return ControlFlow::Continue(());
            }
            winning = Some(at);
            ControlFlow::Break(())
        };
        self.visit_options(
            Wanted::WithBit(1 << top_bit),
            solver,
            &mut steps,
            &mut visit,
        )?;
        Ok(winning)
    }

    /// Every winning click.
    ///
    /// A click can undo a cancellation and so make a harder position: this may give up on a decided
    /// one.
    pub fn winning_clicks(&self, solver: &mut Solver) -> Result<Cells, Undecided> {
        self.clicks_to(solver, Grundy(0))
    }

    /// Every click that leaves `value`. Those win beside other games of that value in all.
    #[inline]
    pub fn clicks_to(&self, solver: &mut Solver, value: Grundy) -> Result<Cells, Undecided> {
        let mut steps = solver.budget;
        let total = self.value(solver, &mut steps)?;
        self.clicks_changing(total ^ value.0, solver, steps)
    }

    /// Every click for which the XOR of the values before and after it is `wanted`.
    #[inline(always)]
    pub(crate) fn clicks_changing(
        &self,
        wanted: u32,
        solver: &mut Solver,
        mut steps: u32,
    ) -> Result<Cells, Undecided> {
        let mut winning = Cells::EMPTY;
        // No click keeps the value.
        if wanted != 0 {
            self.visit_options(Wanted::All, solver, &mut steps, &mut |at, change| {
                if change == wanted {
                    winning.insert(at);
                }
                ControlFlow::Continue(())
            })?;
            self.add_same_moves(&mut winning);
        }
        Ok(winning)
    }

    /// Adds each click that makes the same move as one of `clicks`: the other blanks of an opening,
    /// the other numbers that border it alone, and the other isolated numbers.
    #[inline(never)]
    fn add_same_moves(&self, clicks: &mut Cells) {
        let mut add = |same: &dyn Fn(usize) -> u32| {
            if (0..MAX_SIDE).any(|row| clicks.row(row) & same(row) != 0) {
                (0..MAX_SIDE).for_each(|row| *clicks.row_mut(row) |= same(row));
            }
        };
        let mut survey = self.survey();
        while let Some(blank) = survey.first_blank() {
            survey.take_blanks(blank);
            add(&|row| survey.reach.row(row) & self.hidden.row(row) & !self.board.mines.near(row));
            let mut border = Cells::from_fn(|row| survey.reach.row(row) & survey.numbers.row(row));
            survey.take_border(|(row, col)| *border.row_mut(row) ^= bit(col));
            add(&|row| border.row(row));
        }
        add(&|row| survey.numbers.row(row));
    }
}
