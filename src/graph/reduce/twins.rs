//! Cancels twins: two equal pieces that hang from the same vertices and do not touch each other.
//!
//! Whatever one player does in a twin, the other copies, so both can go. Colour refinement only
//! suggests where to cut. Pieces are compared in full, so a poor colouring costs a cancellation and
//! never a wrong value.

use alloc::{vec, vec::Vec};

use super::colouring::Colouring;
use crate::graph::model::edges::{Edge, neighbours};
use crate::util::bits::mix;
use crate::util::forest::Forest;
use crate::util::sort;

/// Each round of cancelling can uncover more twins, and costs a pass over the whole graph.
pub const MAX_ROUNDS: usize = 24;

/// Marks the pairs of twins that one round finds. Returns whether there are any.
pub fn mark_twins(
    loops: &[bool],
    pinned: &[bool],
    edges: &[Edge],
    colouring: &Colouring,
    cancelled: &mut Cancellations,
) -> bool {
    let neighbours = colouring.neighbours;
    let shares_colour = |vertex: u32| colouring.class(colouring.colour(vertex)).len() > 1;
    let is_loose = |(&pinned, vertex): (&bool, u32)| !pinned && shares_colour(vertex);
    let loose: Vec<bool> = pinned.iter().zip(0..).map(is_loose).collect();
    cancelled.steps += (loops.len() + edges.len()) as u64;
    let mut forest = Forest::with_len(loops.len());
    for &(a, b) in edges
        .iter()
        .filter(|&&(a, b)| loose[a as usize] && loose[b as usize])
    {
        forest.union(a, b);
    }
    let roots = forest.roots();
    let mut members: Vec<u32> = (0..loops.len() as u32).collect();
    members.retain(|&vertex| loose[vertex as usize] && !neighbours.get(vertex).is_empty());
    sort::by_key(&mut members, |&vertex| colouring.colour(vertex));
    sort::by_key(&mut members, |&vertex| roots[vertex as usize]);

    // A form lists the neighbours of each member: an outside vertex by its number, and a member by
    // its place.
    let mut names: Vec<u32> = (0..loops.len() as u32).collect();
    let mut forms = Vec::new();
    let mut pieces = Vec::new();
    for piece in members.chunk_by(|&a, &b| roots[a as usize] == roots[b as usize]) {
        piece
            .iter()
            .zip(loops.len() as u32..)
            .for_each(|(&vertex, place)| names[vertex as usize] = place);
        let start = forms.len();
        for &vertex in piece {
            forms.push(u64::MAX - u64::from(loops[vertex as usize]));
            let list = forms.len();
            forms.extend(
                neighbours
                    .get(vertex)
                    .iter()
                    .map(|&to| u64::from(names[to as usize])),
            );
            sort::words(&mut forms[list..]);
        }
        pieces.push((start, forms.len(), piece));
    }
    let form = |&(start, end, _): &(usize, usize, &[u32])| &forms[start..end];
    sort::by_key(&mut pieces, |piece| {
        form(piece).iter().fold(0, |hash, &word| mix(hash ^ word)) as u32
    });
    let before = cancelled.count;
    for equal in pieces.chunk_by(|a, b| form(a) == form(b)) {
        for twins in equal.rchunks_exact(2) {
            cancelled.add(twins.iter().flat_map(|twin| twin.2).copied());
        }
    }
    cancelled.count > before
}

/// The vertices that symmetries have cancelled, in groups: all that one symmetry moves.
#[derive(Clone, Debug)]
pub struct Cancellations {
    /// The group of each vertex, numbered from 1 in the order of cancelling, or 0 if it stays.
    pub groups: Vec<u32>,
    pub count: u32,
    /// The work so far, in vertices and edges visited.
    pub steps: u64,
    /// Whether the work was stopped, so that more of it might cancel more.
    pub is_unfinished: bool,
}

impl Cancellations {
    pub fn new(vertices: usize) -> Self {
        Self {
            groups: vec![0; vertices],
            count: 0,
            steps: 0,
            is_unfinished: false,
        }
    }

    pub fn add(&mut self, group: impl Iterator<Item = u32>) {
        self.count += 1;
        for vertex in group {
            self.groups[vertex as usize] = self.count;
        }
    }

    pub fn stays(&self, vertex: u32) -> bool {
        self.groups[vertex as usize] == 0
    }

    pub fn remove_edges(&self, edges: &mut Vec<Edge>) {
        edges.retain(|&(a, b)| self.stays(a) && self.stays(b));
    }
}

/// Takes the edges of twins out of a graph without parallel edges, and returns each vertex's group.
///
/// A `pinned` vertex is in no twin. The result holds even if pinned vertices later merge or gain
/// edges.
pub fn cancel_twins(loops: &[bool], pinned: &[bool], edges: &mut Vec<Edge>) -> Vec<u32> {
    let mut cancelled = Cancellations::new(loops.len());
    for _ in 0..MAX_ROUNDS {
        let neighbours = neighbours(loops.len(), edges);
        let colouring = Colouring::new(loops, pinned, &neighbours);
        if !mark_twins(loops, pinned, edges, &colouring, &mut cancelled) {
            break;
        }
        cancelled.remove_edges(edges);
    }
    cancelled.groups
}
