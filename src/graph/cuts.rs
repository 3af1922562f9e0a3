//! Looks for a move to a given value, which can be far cheaper than the value of the graph.

use super::effort::effort;
use super::multigraph::Move;
use super::simple::SimpleGraph;
use super::solver::Solver;
use super::sum::Sum;
use super::undecided::{Limit, Undecided};
use crate::util::sort;

/// What comparing a graph with a number found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// This move leaves that number, so the graph's value is another one.
    Move(Move),
    /// The graph has this value.
    Value(u32),
}

impl Solver {
    /// Whether a connected graph has the value `number`, with the proof.
    pub(super) fn compare(
        &mut self,
        graph: &SimpleGraph,
        number: u32,
    ) -> Result<Comparison, Undecided> {
        match self.value_of(graph) {
            Ok(value) => Ok(Comparison::Value(value)),
            Err(undecided) if undecided.limit == Limit::Cancelled => Err(undecided),
            Err(undecided) => {
                self.renew();
                let step = self.move_to(graph, number).ok().flatten();
                step.map(Comparison::Move).ok_or(undecided)
            }
        }
    }

    /// A move in a connected graph that leaves the value `wanted`, if there is one.
    pub(super) fn move_to(
        &mut self,
        graph: &SimpleGraph,
        wanted: u32,
    ) -> Result<Option<Move>, Undecided> {
        let mut moves = graph.moves();
        if graph.edges.len() >= Sum::LARGE_EDGES {
            let cost = |&step: &Move| effort(&graph.after(step)).try_into().unwrap_or(u32::MAX);
            sort::by_key(&mut moves, cost);
        }
        for step in moves {
            if self.value_of(&graph.after(step))? == wanted {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    pub(crate) fn value_of(&mut self, graph: &SimpleGraph) -> Result<u32, Undecided> {
        let mut sum = Sum::default();
        sum.add_graph(self, graph)?;
        sum.value(self)
    }
}
