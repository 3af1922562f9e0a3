//! Cancels what a symmetry of order 2 moves, if it joins no vertex to its image.
//!
//! Whatever one player does there, the other mirrors. The cheapest cases go first: twins that hang
//! apart, then vertices with the same neighbours, and then any reflection.

use alloc::{vec, vec::Vec};

use super::colouring::Colouring;
use super::reflection::{Allowance, mark_reflections};
use super::trees::mark_trees;
use super::twins::{Cancellations, MAX_ROUNDS, mark_twins};
use crate::graph::model::edges::Lists;
use crate::graph::model::simple::SimpleGraph;
use crate::util::bits::mix;
use crate::util::probe::{self, Route};
use crate::util::sort;

/// A graph with fewer edges has no twins that the search would not cancel more cheaply.
pub const TWIN_EDGES: usize = 8;
/// A graph with fewer edges is searched sooner than a reflection is found.
const MIRROR_EDGES: usize = 20;
/// A graph with fewer edges loses its equal trees soon enough in rounds of twins.
const TREE_EDGES: usize = 1000;
/// The work that takes nothing from the budget, in vertices and edges visited. Each of the first
/// cancellations earns as much again.
const FREE_STEPS: u64 = 1 << 21;

/// Takes out the edges of every vertex that a symmetry cancels, as far as some milliseconds go.
pub fn reduce(graph: &mut SimpleGraph, least_edges: usize) -> Cancellations {
    if graph.edges.len() < least_edges {
        return Cancellations::new(graph.vertex_count());
    }
    reduce_within(graph, &mut |cancelled| {
        cancelled.steps < FREE_STEPS * u64::from(1 + cancelled.count.min(7))
    })
}

/// [`reduce`], as far as `may_go_on` allows. The first rounds of twins need no leave.
pub fn reduce_within(graph: &mut SimpleGraph, may_go_on: Allowance) -> Cancellations {
    let mut cancelled = Cancellations::new(graph.vertex_count());
    let unpinned = vec![false; graph.vertex_count()];
    if graph.edges.len() >= probe::threshold(Route::Trees, TREE_EDGES) {
        mark_trees(graph, &mut cancelled);
        cancelled.remove_edges(&mut graph.edges);
        if cancelled.count > 0 {
            probe::note(Route::Trees);
        }
    }
    for round in 1.. {
        let neighbours = graph.neighbours();
        let mut colouring = Colouring::new(&graph.loops, &unpinned, &neighbours);
        cancelled.steps += 3 * graph.size() + core::mem::take(&mut colouring.steps);
        if colouring.next_shared(0).is_none() {
            break;
        }
        let before = cancelled.count;
        if mark_twins(
            &graph.loops,
            &unpinned,
            &graph.edges,
            &colouring,
            &mut cancelled,
        ) {
            probe::note(Route::Twins);
            cancelled.is_unfinished = round >= MAX_ROUNDS && !may_go_on(&cancelled);
        } else if graph.edges.len() >= probe::threshold(Route::Mirror, MIRROR_EDGES)
            && graph.formula().is_none()
        {
            let is_stopped = !mark_equal_neighbours(graph, &neighbours, &mut cancelled)
                && mark_reflections(&graph.loops, colouring, &mut cancelled, may_go_on).is_err();
            if cancelled.count > before {
                probe::note(Route::Mirror);
                cancelled.is_unfinished = !may_go_on(&cancelled);
            }
            cancelled.is_unfinished |= is_stopped;
        }
        cancelled.remove_edges(&mut graph.edges);
        if cancelled.count == before || cancelled.is_unfinished {
            break;
        }
    }
    cancelled
}

/// Pairs up the vertices with the same loop and the same neighbours. Returns whether any are.
pub fn mark_equal_neighbours(
    graph: &SimpleGraph,
    neighbours: &Lists<u32>,
    cancelled: &mut Cancellations,
) -> bool {
    // The edges are sorted, so each list of neighbours is.
    let form = |&vertex: &u32| (graph.loops[vertex as usize], neighbours.get(vertex));
    let hash = |vertex: &u32| {
        let (looped, around) = form(vertex);
        around.iter().fold(
            u64::from(looped),
            |hash, &to| mix(mix(hash) ^ u64::from(to)),
        ) as u32
    };
    let mut vertices: Vec<u32> = (0..graph.vertex_count() as u32).collect();
    vertices.retain(|&vertex| !neighbours.get(vertex).is_empty());
    sort::by_key(&mut vertices, hash);
    cancelled.steps += graph.size();
    let before = cancelled.count;
    for equal in vertices.chunk_by(|a, b| form(a) == form(b)) {
        for pair in equal.chunks_exact(2) {
            cancelled.add(pair.iter().copied());
        }
    }
    cancelled.count > before
}
