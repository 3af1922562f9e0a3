//! The computer's click on a small board, whether or not it can win.

use core::ops::ControlFlow;

use super::cells::{At, MAX_SIDE};
use super::game::Game;
use super::options::Wanted;
use super::solver::Solver;
use crate::{Choice, Opponent, Outlook};

/// In an undecided position, one click gets at most this part of the budget.
const TRIES: u32 = 8;

impl Game {
    /// The click that `opponent` would make, or `None` when the game is over. It takes at most
    /// twice the solver's budget.
    ///
    /// From a lost position it clicks the number that leaves the largest value. That keeps the game
    /// long, and above 1 no isolated number answers it. From an undecided one it looks for an
    /// opening whose click is proved to win, and otherwise clicks a number.
    pub fn choose(
        &self,
        solver: &mut Solver,
        opponent: &mut Opponent,
    ) -> Option<Choice<(usize, usize)>> {
        let legal = self.legal_clicks();
        let any = legal.first()?;
        let (play, outlook) = match opponent.whim(|| legal.len() as u64) {
            Some(mut random) => {
                let index = random.below(legal.len() as u64) as usize;
                (legal.nth(index), Outlook::Random)
            }
            None => match self.winning_click(solver) {
                Ok(Some(click)) => (Some(click), Outlook::Wins),
                Ok(None) => (self.hardest_to_answer(solver), Outlook::Loses),
                Err(_) => match self.winning_opening(solver) {
                    Some(click) => (Some(click), Outlook::Wins),
                    None => (None, Outlook::Unproved),
                },
            },
        };
        let play = play.or_else(|| self.first_number()).unwrap_or(any);
        Some(Choice { play, outlook })
    }

    #[inline(never)]
    fn first_number(&self) -> Option<At> {
        self.survey().numbers.first()
    }

    /// The number that leaves the largest value of a lost position, as far as the limits show.
    pub(crate) fn hardest_to_answer(&self, solver: &mut Solver) -> Option<At> {
        let mut best = None;
        let mut largest = 0;
        let mut steps = solver.budget;
        // Every click loses, so the best one before a limit will do.
        let _ = self.visit_options(Wanted::Numbers, solver, &mut steps, &mut |at, value| {
            if value > largest {
                (best, largest) = (Some(at), value);
            }
            ControlFlow::Continue(())
        });
        best
    }

    /// A click on a blank that is proved to win. It can cut a cluster into pieces that are easy.
    #[inline(never)]
    fn winning_opening(&self, solver: &mut Solver) -> Option<At> {
        let mut left = solver.budget;
        let mut untried = self.board().blanks_among(self.legal_clicks());
        while let Some(blank) = untried.first() {
            let after = self.hidden_after(blank);
            let share = left.min(solver.budget / TRIES);
            let mut steps = share;
            if solver.value(self.board(), &after, &mut steps) == Ok(0) {
                return Some(blank);
            }
            left -= share - steps;
            (0..MAX_SIDE).for_each(|row| *untried.row_mut(row) &= after.row(row));
        }
        None
    }
}
