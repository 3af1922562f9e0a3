//! A guess at how hard a graph is. It only orders the work.

use alloc::{vec, vec::Vec};

use super::simple::SimpleGraph;

/// The connected sets of edges that hang from a vertex, and the positions on them.
#[derive(Clone, Copy)]
struct Counts {
    shapes: u64,
    positions: u64,
}

/// About how many states a sweep of each component would take, in all.
///
/// It counts the connected subgraphs of a spanning forest exactly, and triples that for each
/// further edge.
pub fn effort(graph: &SimpleGraph) -> u64 {
    let neighbours = graph.neighbours();
    let alone = |&looped: &bool| Counts {
        shapes: 1,
        positions: 1 + u64::from(looped),
    };
    let mut counts: Vec<Counts> = graph.loops.iter().map(alone).collect();
    let mut seen = vec![false; graph.vertex_count()];
    let mut total = 0u64;
    // Each vertex with its parent, breadth first.
    let mut order: Vec<(u32, u32)> = Vec::new();
    for root in 0..graph.vertex_count() as u32 {
        if core::mem::replace(&mut seen[root as usize], true) {
            continue;
        }
        order.clear();
        order.push((root, root));
        let mut edge_ends = 0;
        let mut next = 0;
        while let Some(&(vertex, _)) = order.get(next) {
            edge_ends += neighbours.get(vertex).len();
            for &child in neighbours.get(vertex) {
                if !core::mem::replace(&mut seen[child as usize], true) {
                    order.push((child, vertex));
                }
            }
            next += 1;
        }
        let mut states = 0u64;
        for &(vertex, parent) in order.iter().rev() {
            let own = counts[vertex as usize];
            states = states.saturating_add(own.shapes.saturating_mul(6));
            states = states.saturating_add(own.positions / 20);
            let above = &mut counts[parent as usize];
            above.shapes = above.shapes.saturating_mul(own.shapes.saturating_add(1));
            above.positions = above
                .positions
                .saturating_mul(own.positions.saturating_add(1));
        }
        let cycles = edge_ends / 2 + 1 - order.len();
        total = total.saturating_add(states.saturating_mul(3u64.saturating_pow(cycles as u32)));
    }
    total
}
