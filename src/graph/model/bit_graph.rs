//! Graphs that fit in machine words, and how each move splits them.

use super::edges::Edge;
use crate::graph::formulas::{bipartite_value, lone_vertex};
use crate::util::bits::ones;

/// The most vertices, and the most edges, of a graph that can be searched.
pub const MAX_SIZE: usize = 64;

/// What is left of a [`BitGraph`] graph, a bit for each element.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Subgraph {
    pub vertices: u64,
    pub edges: u64,
    pub loops: u64,
}

impl Subgraph {
    #[inline(always)]
    pub fn size(self) -> u32 {
        self.vertices.count_ones()
    }

    /// The parity of the number of elements, which is usually that of the value. It only orders the
    /// search.
    #[inline(always)]
    pub fn parity(self) -> u32 {
        (self.vertices ^ self.edges ^ self.loops).count_ones() % 2
    }

    #[inline(always)]
    pub fn without(self, vertices: u64, edges: u64) -> Self {
        Self {
            vertices: self.vertices & !vertices,
            edges: self.edges & !edges,
            loops: self.loops & !vertices,
        }
    }

    #[inline(always)]
    pub fn without_loop(self, vertex: usize) -> Self {
        Self {
            loops: self.loops & !(1 << vertex),
            ..self
        }
    }

    #[inline(always)]
    fn within(self, vertices: u64, edges: u64) -> Self {
        self.without(!vertices, !edges)
    }
}

/// A connected graph without parallel edges.
#[derive(Clone, Debug)]
pub struct BitGraph {
    pub whole: Subgraph,
    /// The edges at each vertex.
    incident: [u64; MAX_SIZE],
    ends: [(u8, u8); MAX_SIZE],
}

impl BitGraph {
    /// `None` if the graph is too large.
    pub fn new(loops: &[bool], edges: &[Edge]) -> Option<Self> {
        if loops.len().max(edges.len()) > MAX_SIZE {
            return None;
        }
        let mut graph = Self {
            whole: Subgraph::default(),
            incident: [0; MAX_SIZE],
            ends: [(0, 0); MAX_SIZE],
        };
        for (vertex, &looped) in loops.iter().enumerate() {
            graph.whole.vertices |= 1 << vertex;
            graph.whole.loops |= u64::from(looped) << vertex;
        }
        for (edge, &(a, b)) in edges.iter().enumerate() {
            graph.whole.edges |= 1 << edge;
            graph.incident[a as usize] |= 1 << edge;
            graph.incident[b as usize] |= 1 << edge;
            graph.ends[edge] = (a as u8, b as u8);
        }
        Some(graph)
    }

    #[inline(always)]
    pub fn incident(&self, vertex: usize) -> u64 {
        self.incident[vertex % MAX_SIZE]
    }

    #[inline(always)]
    pub fn ends(&self, edge: usize) -> (usize, usize) {
        let (a, b) = self.ends[edge % MAX_SIZE];
        (a as usize % MAX_SIZE, b as usize % MAX_SIZE)
    }

    #[inline(always)]
    pub fn other_end(&self, edge: usize, vertex: usize) -> usize {
        let (a, b) = self.ends(edge);
        (a ^ b ^ vertex) % MAX_SIZE
    }

    /// The value of a connected part, if a formula gives it.
    #[inline(always)]
    pub fn formula(&self, part: Subgraph) -> Option<u32> {
        if part.loops != 0 {
            return (part.edges == 0).then_some(lone_vertex(true));
        }
        let edges = part.edges.count_ones();
        (edges < part.size() || self.is_bipartite(part))
            .then(|| bipartite_value(part.size() as usize, edges as usize))
    }

    /// Breadth first: an odd cycle shows as an edge within one layer.
    fn is_bipartite(&self, part: Subgraph) -> bool {
        let mut layer = part.vertices & part.vertices.wrapping_neg();
        let mut edges = part.edges;
        while layer != 0 {
            let mut next = 0;
            let mut used = 0;
            for vertex in ones(layer) {
                used |= self.incident(vertex);
                ones(self.incident(vertex) & edges)
                    .for_each(|edge| next |= 1 << self.other_end(edge, vertex));
            }
            if next & layer != 0 {
                return false;
            }
            layer = next;
            edges &= !used;
        }
        true
    }

    /// Calls `visit` with the connected pieces that each deletion of a vertex or an edge leaves of
    /// a connected part.
    #[inline(always)]
    pub fn splits(&self, part: Subgraph, mut visit: impl FnMut(&[Subgraph])) {
        let tree = self.depth_first(part);
        let mut pieces = [Subgraph::default(); MAX_SIZE];
        let mut bridges = 0;
        for vertex in ones(part.vertices) {
            let own = self.incident(vertex) & part.edges;
            let mut rest = part.without(1 << vertex, own);
            let mut count = 0;
            for child in ones(tree.children[vertex]) {
                let below = tree.below[child];
                let leaving = tree.leaving[child];
                // Every edge out of the child's subtree ends at this vertex, so the subtree falls
                // off with it.
                if leaving & !own == 0 {
                    let piece = part.within(below.0, below.1 & !own);
                    if leaving.is_power_of_two() {
                        bridges |= leaving;
                        visit(&[piece, part.without(below.0, below.1)]);
                    }
                    pieces[count] = piece;
                    rest = rest.without(below.0, below.1);
                    count += 1;
                }
            }
            pieces[count] = rest;
            visit(&pieces[..count + usize::from(rest.vertices != 0)]);
        }
        for edge in ones(part.edges & !bridges) {
            visit(&[part.without(0, 1 << edge)]);
        }
    }

    #[inline(always)]
    fn depth_first(&self, part: Subgraph) -> SearchTree {
        let mut tree = SearchTree {
            children: [0; MAX_SIZE],
            below: [(0, 0); MAX_SIZE],
            leaving: [0; MAX_SIZE],
        };
        let mut parents = [0u8; MAX_SIZE];
        let root = part.vertices.trailing_zeros() as usize % MAX_SIZE;
        let mut vertex = root;
        let mut seen = 1u64 << root;
        let mut untried = part.edges;
        loop {
            if let Some(edge) = ones(self.incident(vertex) & untried).next() {
                untried &= !(1 << edge);
                let next = self.other_end(edge, vertex);
                if seen >> next & 1 == 0 {
                    seen |= 1 << next;
                    tree.children[vertex] |= 1 << next;
                    parents[next] = vertex as u8;
                    vertex = next;
                }
                continue;
            }
            if vertex == root {
                return tree;
            }
            let own = self.incident(vertex) & part.edges;
            let parent = parents[vertex] as usize % MAX_SIZE;
            tree.below[vertex] = (
                tree.below[vertex].0 | 1 << vertex,
                tree.below[vertex].1 | own,
            );
            tree.leaving[vertex] ^= own;
            tree.below[parent].0 |= tree.below[vertex].0;
            tree.below[parent].1 |= tree.below[vertex].1;
            tree.leaving[parent] ^= tree.leaving[vertex];
            vertex = parent;
        }
    }
}

/// A depth-first tree. For each vertex but the root, `below` and `leaving` describe its subtree.
struct SearchTree {
    children: [u64; MAX_SIZE],
    /// The vertices, and the edges that touch them.
    below: [(u64, u64); MAX_SIZE],
    /// The edges with exactly one end inside.
    leaving: [u64; MAX_SIZE],
}
