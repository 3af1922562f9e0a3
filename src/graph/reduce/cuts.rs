//! Looks for a move to a given value, which can be far cheaper than the value of the graph.
//!
//! A move that cuts a graph near its middle leaves pieces that are each much easier than the whole.

use alloc::vec::Vec;

use super::sum::{Reduced, Sum};
use crate::graph::engine::effort::{HOPELESS_CYCLES, effort, sort_by_effort};
use crate::graph::engine::solver::Solver;
use crate::graph::model::multigraph::Move;
use crate::graph::model::simple::SimpleGraph;
use crate::graph::undecided::{Limit, Undecided};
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
        reduced: &Reduced,
        number: u32,
    ) -> Result<Comparison, Undecided> {
        if self.has_states_for_cuts()
            && let Some(found) = self.compare_cheaply(reduced, number)
        {
            return Ok(found);
        }
        let mut undecided = match self.value_of_reduced(reduced) {
            Ok(value) => return Ok(Comparison::Value(value)),
            Err(undecided) => undecided,
        };
        // The value may have been given up with states to spare.
        match self.try_cuts(&reduced.graph, number, effort(&reduced.graph)) {
            Ok(Some(step)) => return Ok(Comparison::Move(step)),
            // Other limits might prove the winner, though none reach the value.
            Err(cut) if undecided.limit == Limit::Size => undecided.limit = cut.limit,
            _ => {}
        }
        Err(self.with_true_cause(undecided))
    }

    /// Tries an easy value and then the cuts, and leaves the states for the value.
    fn compare_cheaply(&mut self, reduced: &Reduced, number: u32) -> Option<Comparison> {
        /// This many states take milliseconds, and find any value that is in the memo.
        const EASY_STATES: u64 = 30_000;
        let easy = probe::threshold(Route::Cuts, EASY_STATES).min(self.left() / 8);
        let graph = &reduced.graph;
        // No states need be kept for such a value, so the cuts come after it and get them all.
        if self.is_out_of_reach(graph) {
            return None;
        }
        if let Ok(value) = self.within(easy, |solver| solver.value_of_reduced(reduced)) {
            return Some(Comparison::Value(value));
        }
        let whole = effort(graph);
        let allowance = self.allowance_for_cuts(whole);
        let step = self.within(allowance, |solver| solver.try_cuts(graph, number, whole));
        step.ok()?.map(Comparison::Move)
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

    /// A move that leaves `number`, among those that are cheaper than the `whole`. An error is about
    /// a move that other limits might have decided.
    fn try_cuts(
        &mut self,
        graph: &SimpleGraph,
        number: u32,
        whole: u64,
    ) -> Result<Option<Move>, Undecided> {
        let Ok(mut moves) = self.guess_costs(graph) else {
            return Ok(None);
        };
        moves.retain(|&(cost, _)| cost < whole);
        sort_by_effort(&mut moves);
        let mut outcome = Ok(None);
        for (_, step) in moves {
            // One move must not take everything, since the guess at its cost can be far off.
            let states = self.value_budget();
            match self.within(states, |solver| solver.move_leaves(graph, step, number)) {
                Ok(true) => {
                    probe::note(Route::Cuts);
                    return Ok(Some(step));
                }
                Err(undecided) if undecided.is_searchable() => {
                    outcome = Err(undecided);
                    if self.left() < graph.size() {
                        break;
                    }
                }
                _ => {}
            }
        }
        outcome
    }

    /// A move in a connected graph that leaves the value `wanted`, if there is one.
    pub(crate) fn move_to(
        &mut self,
        graph: &SimpleGraph,
        wanted: u32,
    ) -> Result<Option<Move>, Undecided> {
        let mut moves = self.guess_costs(graph)?;
        sort_by_effort(&mut moves);
        for (_, step) in moves {
            if self.move_leaves(graph, step, wanted)? {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// The moves with a guess at the states for what each leaves. Easy graphs need no guess.
    fn guess_costs(&mut self, graph: &SimpleGraph) -> Result<Vec<(u64, Move)>, Undecided> {
        let mut moves: Vec<(u64, Move)> = graph.moves().into_iter().map(|step| (0, step)).collect();
        if graph.edges.len() < Sum::large_edges() || graph.formula().is_some() {
            return Ok(moves);
        }
        let neighbours = graph.neighbours();
        let cycles = graph.edges.len() + 1 - graph.vertex_count();
        for (cost, step) in &mut moves {
            // A move breaks fewer cycles than this, and leaves the rest in at most as many pieces.
            let ends = match *step {
                Move::Vertex(vertex) => neighbours.get(vertex).len().max(1),
                Move::Edge(..) => 2,
            };
            if cycles / ends > HOPELESS_CYCLES {
                *cost = u64::MAX;
            }
        }
        let size = graph.size();
        let guesses = moves.iter().filter(|&&(cost, _)| cost == 0).count() as u64;
        self.afford(guesses.saturating_mul(size), graph)?;
        for (cost, step) in moves.iter_mut().filter(|(cost, _)| *cost == 0) {
            self.charge(size, graph)?;
            *cost = effort(&graph.after(*step));
        }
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
