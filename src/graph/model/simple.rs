//! Graphs of any size in which parallel edges and loops have cancelled.

use alloc::{vec, vec::Vec};

use super::edges::{self, Edge, Lists, Places};
use super::multigraph::Move;
use crate::graph::formulas::{bipartite_value, lone_vertex};
use crate::graph::undecided::{Limit, Undecided};
use crate::util::sort;

/// A graph with at most one edge between two vertices, and at most one loop on each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SimpleGraph {
    /// Whether each vertex has a loop.
    pub loops: Vec<bool>,
    /// Sorted, each with its lower end first.
    pub edges: Vec<Edge>,
}

impl SimpleGraph {
    /// Cancels parallel edges and loops in pairs. An edge with equal ends is a loop.
    pub fn cancelling(mut loops: Vec<bool>, all_edges: impl Iterator<Item = Edge>) -> Self {
        let mut edges = Vec::new();
        for (a, b) in all_edges {
            if a == b {
                loops[a as usize] ^= true;
            } else {
                edges.push((a, b));
            }
        }
        edges::cancel_parallel(&mut edges);
        Self { loops, edges }
    }

    /// The graph of these edges alone, with their ends numbered from 0 in the same order.
    pub fn spanned(loops: &[bool], edges: &[Edge]) -> Self {
        let ends = edges::vertices(edges);
        let places = Places::new(&ends);
        Self {
            loops: ends.iter().map(|&vertex| loops[vertex as usize]).collect(),
            edges: edges.iter().map(|&edge| places.edge(edge)).collect(),
        }
    }

    pub fn vertex_count(&self) -> usize {
        self.loops.len()
    }

    /// The vertices, edges and loops together.
    pub fn size(&self) -> u64 {
        let loops = self.loops.iter().filter(|&&looped| looped).count();
        (self.vertex_count() + self.edges.len() + loops) as u64
    }

    /// A key for the memo that spells the graph with its numbering. No canonical key starts alike.
    pub fn key(&self) -> Vec<u64> {
        debug_assert!(self.vertex_count() <= 1 << 15);
        let end = |vertex: u32| 2 * vertex + u32::from(self.loops[vertex as usize]);
        let edge = |&(a, b): &Edge| u64::from(end(a) << 16 | end(b));
        let word = |two: &[Edge]| two.iter().map(edge).fold(0, |word, edge| word << 32 | edge);
        [u64::MAX]
            .into_iter()
            .chain(self.edges.chunks(2).map(word))
            .collect()
    }

    pub fn neighbours(&self) -> Lists<u32> {
        edges::neighbours(self.vertex_count(), &self.edges)
    }

    /// The edges of each connected component that has any.
    pub fn components(&self) -> Lists<Edge> {
        edges::components(self.vertex_count(), &self.edges)
    }

    /// The XOR of the vertices without edges, among those that are `present`.
    pub fn lone_value(&self, present: impl Fn(usize) -> bool) -> u32 {
        let mut has_edge = vec![false; self.vertex_count()];
        for &(a, b) in &self.edges {
            has_edge[a as usize] = true;
            has_edge[b as usize] = true;
        }
        let lone = (0..self.vertex_count()).filter(|&vertex| !has_edge[vertex] && present(vertex));
        lone.fold(0, |sum, vertex| sum ^ lone_vertex(self.loops[vertex]))
    }

    /// The value, if the graph has no loop and is bipartite or complete.
    pub fn formula(&self) -> Option<u32> {
        let vertices = self.vertex_count();
        if self.loops.contains(&true) {
            None
        } else if edges::is_bipartite(vertices, &self.edges) {
            Some(bipartite_value(vertices, self.edges.len()))
        } else {
            let pairs = vertices as u64 * (vertices as u64 - 1) / 2;
            (self.edges.len() as u64 == pairs).then_some((vertices % 3) as u32)
        }
    }

    /// Every move: the vertices in order, each followed by its loop and its edges to later ones.
    pub fn moves(&self) -> Vec<Move> {
        let vertices = (0..self.vertex_count() as u32).map(Move::Vertex);
        let looped = self.loops.iter().zip(0..).filter(|(looped, _)| **looped);
        let loops = looped.map(|(_, vertex)| Move::Edge(vertex, vertex));
        let edges = self
            .edges
            .iter()
            .map(|&(a, b)| Move::Edge(a.min(b), a.max(b)));
        let mut moves = vertices.chain(loops).chain(edges).collect();
        sort::by_key(
            &mut moves,
            |&(Move::Vertex(first) | Move::Edge(first, _))| first,
        );
        moves
    }

    /// The graph after one of its moves.
    pub fn after(&self, step: Move) -> Self {
        let mut graph = self.clone();
        match step {
            Move::Edge(a, b) if a == b => graph.loops[a as usize] = false,
            Move::Edge(a, b) => graph.edges.retain(|&edge| edge != (a, b) && edge != (b, a)),
            Move::Vertex(gone) => {
                graph.loops.remove(gone as usize);
                graph.edges.retain(|&(a, b)| a != gone && b != gone);
                for (a, b) in &mut graph.edges {
                    *a -= u32::from(*a > gone);
                    *b -= u32::from(*b > gone);
                }
            }
        }
        graph
    }

    /// The error that names this graph as the obstacle.
    pub fn beyond(&self, limit: Limit) -> Undecided {
        Undecided {
            vertices: self.vertex_count(),
            edges: self.edges.len(),
            limit,
        }
    }
}
