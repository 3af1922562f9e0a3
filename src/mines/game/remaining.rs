//! What is left of a board after some clicks, as a graph.

use alloc::vec::Vec;

use super::map::Cell;
use super::roles::RoleCounts;
use crate::graph::{self, Move, Play, Position, SimpleGraph};
use crate::util::forest::renumbering;

/// The graph of the hidden openings. The hidden isolated numbers are its bare vertices.
#[derive(Clone, Debug)]
pub struct Remaining {
    pub position: Position,
    /// The vertex of each hidden opening.
    vertices: Vec<u32>,
    /// Every move in the graph, sorted.
    pub moves: Vec<Move>,
}

impl Remaining {
    /// `counts` counts the hidden cells.
    pub fn new(counts: RoleCounts, hidden: &[bool]) -> Self {
        let vertices = renumbering(hidden);
        let mut edges = counts.shared;
        for (a, b) in &mut edges {
            *a = vertices[*a as usize];
            *b = vertices[*b as usize];
        }
        let borders = counts
            .borders
            .iter()
            .zip(hidden)
            .filter(|(_, hidden)| **hidden);
        let borders: Vec<u32> = borders.map(|(&count, _)| count).collect();

        let bordered = borders.iter().zip(0..).filter(|(count, _)| **count > 0);
        let loops = bordered.map(|(_, vertex)| (vertex, vertex));
        let deletable = graph::distinct(&loops.chain(edges.iter().copied()).collect::<Vec<_>>());
        let mut moves: Vec<Move> = (0..borders.len() as u32).map(Move::Vertex).collect();
        moves.extend(deletable.into_iter().map(|(a, b)| Move::Edge(a, b)));

        let odd_borders = borders.iter().map(|count| count % 2 == 1).collect();
        let graph = SimpleGraph::cancelling(odd_borders, edges.into_iter());
        Self {
            position: Position::new(graph, counts.isolated % 2 == 1),
            vertices,
            moves,
        }
    }

    /// What a click on a hidden safe cell does.
    pub fn play(&self, cell: Cell) -> Play {
        let step = match cell {
            Cell::Blank(opening) => Move::Vertex(opening),
            Cell::Border(opening) => Move::Edge(opening, opening),
            Cell::Shared(a, b) => Move::Edge(a, b),
            Cell::Mine | Cell::Isolated => return Play::Bare,
        };
        Play::InGraph(step.renamed(|opening| self.vertices[opening as usize]))
    }
}
