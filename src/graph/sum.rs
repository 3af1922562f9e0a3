//! Splits graphs into reduced components, and adds up their values.

use alloc::{vec, vec::Vec};

use super::cuts::Comparison;
use super::edges::Edge;
use super::simple::SimpleGraph;
use super::solver::Solver;
use super::twins::cancel_twins;
use super::undecided::Undecided;
use crate::{Grundy, Winner};

/// The XOR of many components.
///
/// The large ones wait until the end, where the largest goes first: if it is out of reach, no time
/// is spent on the rest, and the error names the real obstacle.
#[derive(Clone, Debug, Default)]
pub struct Sum {
    value: u32,
    waiting: Vec<SimpleGraph>,
    waiting_edges: usize,
}

impl Sum {
    /// A graph with fewer edges has no twins that the search would not cancel more cheaply.
    const TWIN_EDGES: usize = 8;
    pub(super) const LARGE_EDGES: usize = 20;
    /// Past this, all but the largest component stop waiting.
    const MAX_WAITING_EDGES: usize = 1 << 16;

    pub fn add_value(&mut self, value: u32) {
        self.value ^= value;
    }

    /// Adds a connected graph without parallel edges. Its vertices are the ends of `edges`, and
    /// index `loops`.
    pub fn add(
        &mut self,
        solver: &mut Solver,
        loops: &[bool],
        edges: &[Edge],
    ) -> Result<(), Undecided> {
        if let [(a, b)] = *edges {
            // Half of all components are one edge, with no loop, one or two.
            self.value ^=
                [2, 0, 1][usize::from(loops[a as usize]) + usize::from(loops[b as usize])];
            return Ok(());
        }
        let mut graph = SimpleGraph::spanned(loops, edges);
        if edges.len() < Self::TWIN_EDGES {
            return self.add_reduced(solver, graph);
        }
        let pinned = vec![false; graph.vertex_count()];
        let pairs = cancel_twins(&graph.loops, &pinned, &mut graph.edges);
        self.value ^= graph.lone_value(|vertex| pairs[vertex] == 0);
        for component in graph.components().iter() {
            self.add_reduced(solver, SimpleGraph::spanned(&graph.loops, component))?;
        }
        Ok(())
    }

    /// Adds any graph.
    pub fn add_graph(&mut self, solver: &mut Solver, graph: &SimpleGraph) -> Result<(), Undecided> {
        self.value ^= graph.lone_value(|_| true);
        for component in graph.components().iter() {
            self.add(solver, &graph.loops, component)?;
        }
        Ok(())
    }

    fn add_reduced(&mut self, solver: &mut Solver, graph: SimpleGraph) -> Result<(), Undecided> {
        if graph.edges.len() < Self::LARGE_EDGES {
            self.value ^= solver.solve(&graph)?;
            return Ok(());
        }
        if let Some(value) = graph.formula() {
            self.value ^= value;
            return Ok(());
        }
        self.waiting_edges += graph.edges.len();
        let place = self
            .waiting
            .partition_point(|other| other.edges.len() <= graph.edges.len());
        self.waiting.insert(place, graph);
        if self.waiting_edges > Self::MAX_WAITING_EDGES {
            self.solve_all_but(1, solver)?;
        }
        Ok(())
    }

    /// Solves the waiting components from the largest down, except the `kept` largest.
    fn solve_all_but(&mut self, kept: usize, solver: &mut Solver) -> Result<(), Undecided> {
        while let Some(next) = self.waiting.len().checked_sub(kept + 1) {
            self.value ^= solver.solve(&self.waiting[next])?;
            self.waiting_edges -= self.waiting.remove(next).edges.len();
        }
        Ok(())
    }

    /// The XOR of everything added so far. After an error, [`Self::winner`] may still succeed.
    pub fn value(&mut self, solver: &mut Solver) -> Result<u32, Undecided> {
        self.solve_all_but(0, solver)?;
        Ok(self.value)
    }

    /// Who wins everything added so far. The largest component is only compared with the rest.
    pub fn winner(&mut self, solver: &mut Solver) -> Result<Winner, Undecided> {
        self.solve_all_but(1, solver)?;
        if let Some(largest) = self.waiting.last() {
            match solver.compare(largest, self.value)? {
                Comparison::Move(_) => return Ok(Winner::First),
                Comparison::Value(value) => self.value ^= value,
            }
            self.waiting.clear();
            self.waiting_edges = 0;
        }
        Ok(Grundy(self.value).winner())
    }

    /// The XOR of everything added so far, if that needs no more search.
    pub fn known_value(&self) -> Option<u32> {
        self.waiting.is_empty().then_some(self.value)
    }
}
