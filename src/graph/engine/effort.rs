//! How many positions lie inside a graph, counted on a spanning forest.

use alloc::{vec, vec::Vec};

use crate::graph::model::simple::SimpleGraph;
use crate::util::sort;

/// The [`effort`] of a component with this many independent cycles is `u64::MAX`.
pub const HOPELESS_CYCLES: usize = u64::MAX.ilog(3) as usize + 1;

/// The connected subgraphs of a tree.
#[derive(Clone, Copy, Default)]
struct Counts {
    /// Without regard to loops.
    shapes: u64,
    /// With each subset of their loops.
    positions: u64,
}

/// The counts of a spanning tree of each component, and how many edges that tree leaves out.
fn count_trees(graph: &SimpleGraph) -> Vec<(Counts, u32)> {
    let neighbours = graph.neighbours();
    // For each vertex, the subgraphs of its subtree that contain it.
    let alone = |&looped: &bool| Counts {
        shapes: 1,
        positions: 1 + u64::from(looped),
    };
    let mut containing: Vec<Counts> = graph.loops.iter().map(alone).collect();
    let mut seen = vec![false; graph.vertex_count()];
    let mut components = Vec::new();
    for root in 0..graph.vertex_count() as u32 {
        if core::mem::replace(&mut seen[root as usize], true) {
            continue;
        }
        // Each vertex with its parent, breadth first.
        let mut order = vec![(root, root)];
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
        let mut total = Counts::default();
        for &(vertex, parent) in order.iter().rev() {
            let own = containing[vertex as usize];
            total.shapes = total.shapes.saturating_add(own.shapes);
            total.positions = total.positions.saturating_add(own.positions);
            let above = &mut containing[parent as usize];
            above.shapes = above.shapes.saturating_mul(own.shapes.saturating_add(1));
            above.positions = above
                .positions
                .saturating_mul(own.positions.saturating_add(1));
        }
        components.push((total, (edge_ends / 2 + 1 - order.len()) as u32));
    }
    components
}

/// About how many states a sweep of each component would take, in all. It only orders the work.
pub fn effort(graph: &SimpleGraph) -> u64 {
    let states = |(counts, cycles): (Counts, u32)| {
        // A tree without loops has a formula.
        if counts.shapes == counts.positions && counts.shapes < u64::MAX && cycles == 0 {
            return 0;
        }
        let tree = counts
            .shapes
            .saturating_mul(6)
            .saturating_add(counts.positions / 20);
        tree.saturating_mul(3u64.saturating_pow(cycles))
    };
    count_trees(graph)
        .into_iter()
        .map(states)
        .fold(0, u64::saturating_add)
}

/// At least this many connected subgraphs of a connected graph have a loop or an odd cycle, if
/// the graph itself has one.
pub fn least_positions(graph: &SimpleGraph) -> u64 {
    let (counts, cycles) = count_trees(graph)[0];
    let looped = match counts.positions {
        u64::MAX if graph.loops.contains(&true) => u64::MAX,
        positions => positions - counts.shapes,
    };
    looped.max(2u64.saturating_pow(cycles) / 2)
}

/// A stable sort, the least effort first.
pub fn sort_by_effort<T: Copy>(items: &mut Vec<(u64, T)>) {
    sort::by_key(items, |&(effort, _)| effort as u32);
    sort::by_key(items, |&(effort, _)| (effort >> 32) as u32);
}
