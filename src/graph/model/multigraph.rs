//! The graph that a caller builds.

use alloc::vec::Vec;
use core::fmt;

use crate::util::memory;

/// A vertex is not in the graph, or a graph is too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GraphError {
    /// An edge ends at this vertex, which the graph does not have.
    NoSuchVertex(u32),
    /// The graph would have more than 2³² − 1 vertices, or more than 2³⁰ edges.
    TooLarge,
    /// The system refused the memory for the edges.
    OutOfMemory,
}

impl fmt::Display for GraphError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchVertex(vertex) => write!(f, "the graph has no vertex {vertex}"),
            Self::TooLarge => write!(
                f,
                "the graph is too large: the limits are {} vertices and {} edges",
                u32::MAX,
                Graph::MAX_EDGES
            ),
            Self::OutOfMemory => f.write_str("there is not enough memory for the graph"),
        }
    }
}

impl core::error::Error for GraphError {}

/// A move of the deletion game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Deletes a vertex, with every edge and loop that touches it.
    Vertex(u32),
    /// Deletes one edge between two vertices, the lower first. With equal ends it is a loop.
    Edge(u32, u32),
}

impl Move {
    /// The vertex, or the two ends of the edge. A move serializes as this list.
    pub fn ends(self) -> impl Iterator<Item = u32> {
        match self {
            Self::Vertex(vertex) => [vertex; 2].into_iter().take(1),
            Self::Edge(a, b) => [a, b].into_iter().take(2),
        }
    }

    /// The same move under other numbers, which must be in the same order.
    pub(crate) fn renamed(self, name: impl Fn(u32) -> u32) -> Self {
        match self {
            Self::Vertex(vertex) => Self::Vertex(name(vertex)),
            Self::Edge(a, b) => Self::Edge(name(a), name(b)),
        }
    }
}

/// A graph with vertices numbered from 0. It may have loops and parallel edges.
///
/// A vertex without edges takes no memory. It displays as an edge list that `lastmove graph` reads.
///
/// ```
/// use lastmove::graph::Graph;
///
/// let mut graph = Graph::with_edges(3, [(0, 1), (1, 1)])?;
/// graph.add_edge(1, 0)?;
/// assert_eq!(graph.to_string(), "# 3 vertices, 3 edges\n0 1\n1 1\n0 1\n2\n");
/// # Ok::<(), lastmove::graph::GraphError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Graph {
    vertices: u32,
    edges: Vec<(u32, u32)>,
}

impl Graph {
    /// The solver counts both ends of every edge in 32 bits.
    const MAX_EDGES: usize = 1 << 30;

    /// A graph without edges.
    pub fn new(vertices: u32) -> Self {
        Self {
            vertices,
            edges: Vec::new(),
        }
    }

    /// A graph with these edges. An edge with equal ends is a loop.
    pub fn with_edges(
        vertices: u32,
        edges: impl IntoIterator<Item = (u32, u32)>,
    ) -> Result<Self, GraphError> {
        let mut graph = Self::new(vertices);
        for (a, b) in edges {
            graph.add_edge(a, b)?;
        }
        Ok(graph)
    }

    /// Adds an edge, or a loop if the ends are equal.
    pub fn add_edge(&mut self, a: u32, b: u32) -> Result<(), GraphError> {
        if a.max(b) >= self.vertices {
            return Err(GraphError::NoSuchVertex(a.max(b)));
        }
        if self.edges.len() == Self::MAX_EDGES {
            return Err(GraphError::TooLarge);
        }
        memory::reserve(&mut self.edges, 1).map_err(|_| GraphError::OutOfMemory)?;
        self.edges.push((a.min(b), a.max(b)));
        Ok(())
    }

    /// Makes room for more edges, as far as a graph can have them.
    #[cfg(feature = "formats")]
    pub(crate) fn reserve(&mut self, edges: usize) -> Result<(), GraphError> {
        let edges = edges.min(Self::MAX_EDGES);
        memory::reserve(&mut self.edges, edges).map_err(|_| GraphError::OutOfMemory)
    }

    /// How many vertices there are.
    pub fn vertex_count(&self) -> u32 {
        self.vertices
    }

    /// The edges and loops in the order of adding, each with its lower end first.
    pub fn edges(&self) -> &[(u32, u32)] {
        &self.edges
    }
}

impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "# {} vertices, {} edges",
            self.vertices,
            self.edges.len()
        )?;
        for (a, b) in &self.edges {
            writeln!(f, "{a} {b}")?;
        }
        let ends = super::edges::vertices(&self.edges);
        for vertex in (0..self.vertices).filter(|vertex| ends.binary_search(vertex).is_err()) {
            writeln!(f, "{vertex}")?;
        }
        Ok(())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Graph {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(rename = "Graph")]
        struct Fields {
            vertices: u32,
            edges: Vec<(u32, u32)>,
        }
        let Fields { vertices, edges } = Fields::deserialize(deserializer)?;
        Self::with_edges(vertices, edges).map_err(serde::de::Error::custom)
    }
}
