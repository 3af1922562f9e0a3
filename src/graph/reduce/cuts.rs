//! Looks for a move to a given value, which can be far cheaper than the value of the graph.
//!
//! A move that cuts a graph near its middle leaves pieces that are each much easier than the whole.

use alloc::vec::Vec;

use super::sum::Sum;
use crate::graph::engine::effort::{effort, sort_by_effort};
use crate::graph::engine::solver::Solver;
use crate::graph::model::multigraph::Move;
use crate::graph::model::simple::SimpleGraph;
use crate::graph::undecided::Undecided;
use crate::util::probe::{self, Route};
use crate::{Grundy, Winner};

/// What comparing a graph with a number found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// This move leaves that number, so the graph's value is another one.
    Move(Move),
    /// The graph has this value.
    Value(u32),
}

impl Sum {
    /// Who wins everything added so far. The hardest component is only compared with the rest.
    pub fn winner(&mut self, solver: &mut Solver) -> Result<Winner, Undecided> {
        solver.allow_for_cuts();
        let (hardest, rest) = self.hardest_and_rest(solver)?;
        let Some(hardest) = hardest else {
            return Ok(Grundy(rest).winner());
        };
        match solver.compare(hardest, rest)? {
            Comparison::Move(_) => Ok(Winner::First),
            Comparison::Value(value) => {
                self.settle_hardest(value);
                Ok(Grundy(value ^ rest).winner())
            }
        }
    }
}

impl Solver {
    /// Whether a connected graph has the value `number`, with the proof.
    pub(crate) fn compare(
        &mut self,
        graph: &SimpleGraph,
        number: u32,
    ) -> Result<Comparison, Undecided> {
        if self.has_states_for_cuts()
            && let Some(found) = self.compare_cheaply(graph, number)
        {
            return Ok(found);
        }
        match self.value_of(graph) {
            Ok(value) => Ok(Comparison::Value(value)),
            // The value may have been given up with states to spare.
            Err(undecided) => match self.try_cuts(graph, number, effort(graph)) {
                Some(step) => Ok(Comparison::Move(step)),
                None => Err(self.with_true_cause(undecided)),
            },
        }
    }

    /// Tries an easy value and then the cuts, and leaves the states for the value.
    fn compare_cheaply(&mut self, graph: &SimpleGraph, number: u32) -> Option<Comparison> {
        /// This many states take milliseconds, and find any value that is in the memo.
        const EASY_STATES: u64 = 30_000;
        let easy = probe::threshold(Route::Cuts, EASY_STATES).min(self.left() / 8);
        if let Ok(value) = self.within(easy, |solver| solver.value_of(graph)) {
            return Some(Comparison::Value(value));
        }
        let whole = effort(graph);
        let allowance = self.allowance_for_cuts(whole);
        let step = self.within(allowance, |solver| solver.try_cuts(graph, number, whole));
        step.map(Comparison::Move)
    }

    /// The states for cuts before the value is tried. Only the value can prove a loss.
    fn allowance_for_cuts(&self, whole: u64) -> u64 {
        let left = self.left();
        if probe::is_forced(Route::Cuts) {
            return left / 2;
        }
        let for_a_value = self.value_budget();
        if whole <= for_a_value / 4 * 3 {
            return whole.min(left) / 8;
        }
        let share = if whole / 16 > left {
            left / 2
        } else {
            left / 8
        };
        share.max(left.saturating_sub(for_a_value))
    }

    /// A move that leaves `number`, among those that are cheaper than the `whole`.
    fn try_cuts(&mut self, graph: &SimpleGraph, number: u32, whole: u64) -> Option<Move> {
        let moves = self.cheapest_first(graph).ok()?;
        for (_, step) in moves.into_iter().take_while(|&(cost, _)| cost < whole) {
            // One move must not take everything, since the guess at its cost can be far off.
            let states = self.value_budget();
            match self.within(states, |solver| solver.move_leaves(graph, step, number)) {
                Ok(true) => {
                    probe::note(Route::Cuts);
                    return Some(step);
                }
                Err(_) if self.left() < graph.size() => return None,
                _ => {}
            }
        }
        None
    }

    /// A move in a connected graph that leaves the value `wanted`, if there is one.
    pub(crate) fn move_to(
        &mut self,
        graph: &SimpleGraph,
        wanted: u32,
    ) -> Result<Option<Move>, Undecided> {
        for (_, step) in self.cheapest_first(graph)? {
            if self.move_leaves(graph, step, wanted)? {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// The moves with a guess at the states for what each leaves. Easy graphs need no guess.
    fn cheapest_first(&mut self, graph: &SimpleGraph) -> Result<Vec<(u64, Move)>, Undecided> {
        let mut moves: Vec<(u64, Move)> = graph.moves().into_iter().map(|step| (0, step)).collect();
        if graph.edges.len() < Sum::large_edges() || graph.formula().is_some() {
            return Ok(moves);
        }
        for (cost, step) in &mut moves {
            self.charge(graph.size(), graph)?;
            *cost = effort(&graph.after(*step));
        }
        sort_by_effort(&mut moves);
        Ok(moves)
    }

    fn move_leaves(
        &mut self,
        graph: &SimpleGraph,
        step: Move,
        wanted: u32,
    ) -> Result<bool, Undecided> {
        self.sum_of(&graph.after(step))?.equals(wanted, self)
    }
}
