//! The values that need no search.

/// The value of a vertex without edges.
#[inline]
pub fn lone_vertex(looped: bool) -> u32 {
    1 + u32::from(looped)
}

/// The value of a bipartite graph without loops.
#[inline]
pub fn bipartite_value(vertices: usize, edges: usize) -> u32 {
    (vertices % 2 + 2 * (edges % 2)) as u32
}
