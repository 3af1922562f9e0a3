//! Splits graphs into reduced components, and adds up their values.

use alloc::{vec, vec::Vec};
use core::fmt;

use super::bit_graph::{BitGraph, MAX_SIZE};
use super::budget::Spent;
use super::edges::{Edge, bipartite_value, components, is_bipartite, lone_vertex, relabel};
use super::solver::Solver;
use super::twins::cancel_twins;

/// The search gave up on a group of openings that share cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Undecided {
    /// The openings of the component in the way, after reductions.
    pub vertices: usize,
    /// The shared cells that join them, after reductions.
    pub edges: usize,
}

impl Undecided {
    /// Whether the component is within the search's size limit of 64 vertices and 64 edges.
    pub fn is_searchable(&self) -> bool {
        self.vertices.max(self.edges) <= MAX_SIZE
    }
}

impl fmt::Display for Undecided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit = if self.is_searchable() {
            "the search budget"
        } else {
            "the search's size limit"
        };
        write!(
            f,
            "a component of {} openings and {} shared cells is beyond {limit}",
            self.vertices, self.edges
        )
    }
}

impl core::error::Error for Undecided {}

/// The XOR of many components. The large ones wait until the end, where the largest goes first: if it is out of
/// reach, no time is spent on the rest, and the error names the real obstacle.
#[derive(Debug, Default)]
pub struct Sum {
    value: u32,
    waiting: Vec<BitGraph>,
}

impl Sum {
    /// A graph with fewer edges has no twins that the search would not cancel more cheaply.
    const TWIN_EDGES: usize = 8;
    const LARGE_EDGES: usize = 20;
    const MAX_WAITING: usize = 1024;

    pub fn add_value(&mut self, value: u32) {
        self.value ^= value;
    }

    /// Adds a connected graph without parallel edges. Its vertices are the ends of `edges`, and index `loops`.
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
        let (loops, mut edges) = relabel(loops, edges);
        if edges.len() < Self::TWIN_EDGES {
            return self.add_reduced(solver, &loops, &edges);
        }
        let pairs = cancel_twins(&loops, &vec![false; loops.len()], &mut edges);
        self.add_lone(
            &loops,
            &edges,
            pairs.iter().map(|&pair| pair == 0).collect(),
        );
        components(loops.len(), &edges)
            .iter()
            .try_for_each(|component| {
                let (loops, edges) = relabel(&loops, component);
                self.add_reduced(solver, &loops, &edges)
            })
    }

    /// Adds any graph without parallel edges, which has a vertex for each entry of `loops`.
    pub fn add_graph(
        &mut self,
        solver: &mut Solver,
        loops: &[bool],
        edges: &[Edge],
    ) -> Result<(), Undecided> {
        self.add_lone(loops, edges, vec![true; loops.len()]);
        components(loops.len(), edges)
            .iter()
            .try_for_each(|component| self.add(solver, loops, component))
    }

    /// Adds the `present` vertices that have no edge.
    fn add_lone(&mut self, loops: &[bool], edges: &[Edge], mut present: Vec<bool>) {
        edges
            .iter()
            .for_each(|&(a, b)| (present[a as usize], present[b as usize]) = (false, false));
        loops
            .iter()
            .zip(present)
            .filter(|&(_, lone)| lone)
            .for_each(|(&looped, _)| self.value ^= lone_vertex(looped));
    }

    fn add_reduced(
        &mut self,
        solver: &mut Solver,
        loops: &[bool],
        edges: &[Edge],
    ) -> Result<(), Undecided> {
        match BitGraph::new(loops, edges) {
            Some(graph) if edges.len() < Self::LARGE_EDGES => self.solve(solver, &graph)?,
            Some(graph) => self.waiting.push(graph),
            None if !loops.contains(&true) && is_bipartite(loops.len(), edges) => {
                self.value ^= bipartite_value(loops.len(), edges.len());
            }
            None => {
                return Err(Undecided {
                    vertices: loops.len(),
                    edges: edges.len(),
                });
            }
        }
        if self.waiting.len() >= Self::MAX_WAITING {
            self.finish(solver)?;
        }
        Ok(())
    }

    fn solve(&mut self, solver: &mut Solver, graph: &BitGraph) -> Result<(), Undecided> {
        let size = Undecided {
            vertices: graph.whole.size() as usize,
            edges: graph.whole.edges.count_ones() as usize,
        };
        self.value ^= solver.solve(graph).map_err(|Spent| size)?;
        Ok(())
    }

    /// The XOR of everything added so far.
    pub fn finish(&mut self, solver: &mut Solver) -> Result<u32, Undecided> {
        while let Some(largest) =
            (0..self.waiting.len()).max_by_key(|&at| self.waiting[at].whole.edges.count_ones())
        {
            let graph = self.waiting.swap_remove(largest);
            self.solve(solver, &graph)?;
        }
        Ok(self.value)
    }
}
