//! Why the solver gave up.

use core::fmt;

#[cfg(feature = "alloc")]
use crate::util::memory;

/// What stopped the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Limit {
    /// The states that it may search. A larger budget goes further.
    Budget,
    /// The memory that it may take, or the workspace that it was given.
    Memory,
    /// The size of a component that no formula covers: 32,767 vertices, edges and loops in all, or
    /// more connected subgraphs than the memory of any budget holds. No budget helps.
    ///
    /// The solver for small boards has a far lower limit of its own.
    Size,
    /// The progress callback cancelled it.
    Cancelled,
    /// The system refused memory that the solver's own limit allows. No budget helps.
    #[cfg_attr(feature = "serde", serde(rename = "system-memory"))]
    SystemMemory,
}

impl Limit {
    /// Its name in JSON: `budget`, `memory`, `size`, `cancelled` or `system-memory`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Budget => "budget",
            Self::Memory => "memory",
            Self::Size => "size",
            Self::Cancelled => "cancelled",
            Self::SystemMemory => "system-memory",
        }
    }
}

/// The solver gave up on a connected part of a graph.
///
/// On a board, the vertices are openings and the edges are the cells that they share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Undecided {
    /// The vertices of the component in the way, after reductions.
    pub vertices: usize,
    /// The edges that join them, after reductions.
    pub edges: usize,
    /// What stopped the solver.
    pub limit: Limit,
}

impl Undecided {
    #[cfg(feature = "alloc")]
    pub(crate) fn out_of_memory(vertices: usize, edges: usize) -> Self {
        Self {
            vertices,
            edges,
            limit: Limit::SystemMemory,
        }
    }

    /// Whether the component is within the solver's size limit, so that other limits may decide it.
    pub fn is_searchable(&self) -> bool {
        self.limit != Limit::Size
    }

    /// The sentence of `Display`, with the caller's words for "vertices" and "edges".
    pub(crate) fn in_words(self, vertices: &'static str, edges: &'static str) -> impl fmt::Display {
        Sentence {
            undecided: self,
            vertices,
            edges,
        }
    }
}

/// What reducing a graph takes at its peak, for each vertex and each edge.
#[cfg(feature = "alloc")]
const BYTES_PER_ELEMENT: usize = 96;

/// Checks that the system has the memory to reduce a graph of this size.
#[cfg(feature = "alloc")]
pub fn ensure_memory(vertices: usize, edges: usize) -> Result<(), Undecided> {
    let elements = vertices.saturating_add(edges);
    memory::ensure(elements.saturating_mul(BYTES_PER_ELEMENT))
        .map_err(|_| Undecided::out_of_memory(vertices, edges))
}

struct Sentence {
    undecided: Undecided,
    vertices: &'static str,
    edges: &'static str,
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Undecided {
            vertices,
            edges,
            limit,
        } = self.undecided;
        let limit = match limit {
            Limit::Budget => "the search budget",
            Limit::Memory => "the memory limit",
            Limit::Size => "the search's size limit",
            Limit::Cancelled => return f.write_str("the search was cancelled"),
            Limit::SystemMemory => return f.write_str("there is not enough memory for the search"),
        };
        write!(f, "a component of {vertices} {} ", self.vertices)?;
        write!(f, "and {edges} {} is beyond {limit}", self.edges)
    }
}

impl fmt::Display for Undecided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_words("vertices", "edges").fmt(f)
    }
}

impl core::error::Error for Undecided {}

#[cfg(all(test, feature = "serde"))]
mod tests {
    use super::*;

    #[test]
    fn a_limit_has_its_name_in_json() {
        use Limit::*;
        for limit in [Budget, Memory, Size, Cancelled, SystemMemory] {
            assert_eq!(serde_json::to_value(limit).unwrap(), limit.name());
        }
    }
}
