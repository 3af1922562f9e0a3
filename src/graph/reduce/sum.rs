//! Splits graphs into reduced components, and adds up their values.

use alloc::vec::Vec;

use super::symmetry;
use crate::graph::engine::effort::effort;
use crate::graph::engine::solver::Solver;
use crate::graph::formulas::lone_vertex;
use crate::graph::model::edges::Edge;
use crate::graph::model::simple::SimpleGraph;
use crate::graph::undecided::{Limit, Undecided, ensure_memory};
use crate::util::probe::{self, Route};

/// A connected graph that has been through [`symmetry::reduce`].
#[derive(Clone, Debug)]
pub struct Reduced {
    pub graph: SimpleGraph,
    /// Whether a longer search might find a reflection in it.
    pub is_unfinished: bool,
}

/// The XOR of many components.
///
/// The large ones wait until the end, where the hardest goes first: if it is out of reach, no time
/// is spent on the rest, and the error names the real obstacle.
#[derive(Clone, Debug, Default)]
pub struct Sum {
    value: u32,
    /// Each with its effort, the easiest first.
    waiting: Vec<(u64, Reduced)>,
    waiting_edges: usize,
    /// The work that reductions have taken.
    steps: u64,
}

impl Sum {
    /// Past this, all but the hardest component stop waiting, however much memory there is.
    const MAX_WAITING_EDGES: usize = 1 << 16;
    /// An edge takes up to 16 bytes, and the open components of a board need room too.
    const BYTES_PER_WAITING_EDGE: usize = 64;

    /// From this many edges on, a component may take enough search to be worth planning for.
    pub(crate) fn large_edges() -> usize {
        probe::threshold(Route::Waiting, 20)
    }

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
        if let Some(value) = short_path_value(loops, edges) {
            self.value ^= value;
            return Ok(());
        }
        ensure_memory(loops.len().min(edges.len() + 1), edges.len())?;
        let mut graph = SimpleGraph::spanned(loops, edges);
        let twin_edges = probe::threshold(Route::Twins, symmetry::TWIN_EDGES);
        if edges.len() < twin_edges {
            return self.add_reduced(solver, graph, false);
        }
        if edges.len() >= Self::large_edges()
            && let Some(value) = graph.formula()
        {
            self.value ^= value;
            return Ok(());
        }
        let cancelled = symmetry::reduce(&mut graph, twin_edges);
        self.steps += cancelled.steps;
        self.value ^= graph.lone_value(|vertex| cancelled.stays(vertex as u32));
        for component in graph.components().iter() {
            let component = SimpleGraph::spanned(&graph.loops, component);
            self.add_reduced(solver, component, cancelled.is_unfinished)?;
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

    fn add_reduced(
        &mut self,
        solver: &mut Solver,
        graph: SimpleGraph,
        is_unfinished: bool,
    ) -> Result<(), Undecided> {
        if graph.edges.len() < Self::large_edges() {
            self.value ^= solver.solve(&graph)?;
            return Ok(());
        }
        if let Some(value) = graph.formula() {
            self.value ^= value;
            return Ok(());
        }
        probe::note(Route::Waiting);
        self.waiting_edges += graph.edges.len();
        let effort = effort(&graph);
        let place = self.waiting.partition_point(|&(other, _)| other <= effort);
        self.waiting.insert(
            place,
            (
                effort,
                Reduced {
                    graph,
                    is_unfinished,
                },
            ),
        );
        let affordable = solver.component_bytes() / Self::BYTES_PER_WAITING_EDGE;
        if self.waiting_edges > affordable.min(Self::MAX_WAITING_EDGES) {
            self.solve_all_but(1, solver)?;
        }
        Ok(())
    }

    /// Solves the waiting components from the hardest down, except the `kept` hardest.
    fn solve_all_but(&mut self, kept: usize, solver: &mut Solver) -> Result<(), Undecided> {
        while let Some(next) = self.waiting.len().checked_sub(kept + 1) {
            self.value ^= solver.value_of_reduced(&self.waiting[next].1)?;
            self.waiting_edges -= self.waiting.remove(next).1.graph.edges.len();
        }
        Ok(())
    }

    /// The XOR of everything added so far. After an error, [`Self::winner`] may still succeed.
    pub fn value(&mut self, solver: &mut Solver) -> Result<u32, Undecided> {
        self.solve_all_but(0, solver)?;
        Ok(self.value)
    }

    /// Whether the XOR of everything added so far is `number`.
    pub(crate) fn equals(mut self, number: u32, solver: &mut Solver) -> Result<bool, Undecided> {
        if let Some((_, hardest)) = self.waiting.last()
            && !hardest.is_unfinished
            && solver.is_out_of_reach(&hardest.graph)
        {
            return Err(hardest.graph.beyond(Limit::Size));
        }
        match self.hardest_and_rest(solver)? {
            (Some(hardest), rest) if hardest.is_unfinished => {
                Ok(solver.value_of_reduced(hardest)? == number ^ rest)
            }
            (Some(hardest), rest) => solver.has_value(&hardest.graph, number ^ rest),
            (None, value) => Ok(value == number),
        }
    }

    /// Solves all but the hardest component. Returns that one, if any, and the XOR of the rest.
    pub(crate) fn hardest_and_rest(
        &mut self,
        solver: &mut Solver,
    ) -> Result<(Option<&Reduced>, u32), Undecided> {
        self.solve_all_but(1, solver)?;
        Ok((self.waiting.last().map(|(_, graph)| graph), self.value))
    }

    /// Takes the value of the component that [`Self::hardest_and_rest`] left.
    pub(crate) fn settle_hardest(&mut self, value: u32) {
        self.value ^= value;
        self.waiting.clear();
        self.waiting_edges = 0;
    }

    /// The XOR of everything added so far, if that needs no more search.
    pub fn known_value(&self) -> Option<u32> {
        self.waiting.is_empty().then_some(self.value)
    }
}

/// The value of a connected graph of one edge or two, as most components of a board are.
fn short_path_value(loops: &[bool], edges: &[Edge]) -> Option<u32> {
    let looped = |vertex: u32| loops[vertex as usize];
    match *edges {
        [(a, b)] => Some([2, 0, 1][usize::from(looped(a)) + usize::from(looped(b))]),
        [(a, b), (c, d)] => {
            let middle = if a == c || a == d { a } else { b };
            // Two ends that are alike are twins, and cancel.
            Some(if looped(a ^ b ^ middle) == looped(c ^ d ^ middle) {
                lone_vertex(looped(middle))
            } else {
                4 + u32::from(looped(middle))
            })
        }
        _ => None,
    }
}

impl Solver {
    /// Reduces a graph, at the cost of the budget if it is large: there may be one for each move.
    pub(crate) fn sum_of(&mut self, graph: &SimpleGraph) -> Result<Sum, Undecided> {
        let mut sum = Sum::default();
        sum.add_graph(self, graph)?;
        if graph.edges.len() >= Sum::large_edges() {
            self.charge(2 * graph.size() + sum.steps, graph)?;
        }
        Ok(sum)
    }

    /// The value of the graph after a move, or of one of many like it.
    pub(crate) fn value_after(&mut self, graph: &SimpleGraph) -> Result<u32, Undecided> {
        self.sum_of(graph)?.value(self)
    }

    pub(crate) fn value_of(&mut self, graph: &SimpleGraph) -> Result<u32, Undecided> {
        let mut sum = Sum::default();
        sum.add_graph(self, graph)?;
        sum.value(self)
    }

    /// The value of a component. If no engine finds it, the search for a reflection goes on.
    pub(crate) fn value_of_reduced(&mut self, reduced: &Reduced) -> Result<u32, Undecided> {
        let graph = &reduced.graph;
        if let Some(value) = graph.formula() {
            return Ok(value);
        }
        match self.solve(graph) {
            Err(undecided) if reduced.is_unfinished => self.value_by_symmetry(graph, undecided),
            result => result,
        }
    }

    /// Reduces a graph that was `undecided` further, at the cost of the budget.
    fn value_by_symmetry(
        &mut self,
        graph: &SimpleGraph,
        undecided: Undecided,
    ) -> Result<u32, Undecided> {
        /// From about this many vertices on, a step waits ever longer for memory.
        const CACHED_VERTICES: u64 = 1 << 14;
        /// It is not worth starting with fewer steps for each vertex and edge.
        const LEAST_PASSES: u64 = 8;
        ensure_memory(graph.vertex_count(), graph.edges.len())?;
        let price = (1 + graph.vertex_count() as u64 / CACHED_VERTICES).min(8);
        let mut rest = graph.clone();
        // Most of the states are kept for what a reflection leaves, and for cuts.
        let cancelled = self.within(self.left().min(self.value_budget()) / 4, |solver| {
            solver.afford(LEAST_PASSES * graph.size() * price, graph)?;
            let mut paid = 0;
            Ok(symmetry::reduce_within(&mut rest, &mut |cancelled| {
                let steps = cancelled.steps - core::mem::replace(&mut paid, cancelled.steps);
                solver.charge(steps * price, graph).is_ok()
            }))
        })?;
        let value = if cancelled.count == 0 {
            Err(undecided)
        } else {
            let lone = rest.lone_value(|vertex| cancelled.stays(vertex as u32));
            rest.components().iter().try_fold(lone, |sum, edges| {
                let reduced = Reduced {
                    graph: SimpleGraph::spanned(&rest.loops, edges),
                    is_unfinished: false,
                };
                Ok(sum ^ self.value_of_reduced(&reduced)?)
            })
        };
        value.map_err(|mut undecided| {
            if cancelled.is_unfinished && undecided.limit == Limit::Size {
                undecided.limit = Limit::Budget;
            }
            self.with_true_cause(undecided)
        })
    }
}
