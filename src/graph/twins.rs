//! Cancels twins: two equal pieces that hang from the same vertices and do not touch each other.
//!
//! Whatever one player does in a twin, the other copies, so both can go. Colour refinement only suggests where to
//! cut. Pieces are compared in full, so a poor colouring costs a cancellation and never a wrong value.

use alloc::{vec, vec::Vec};

use super::edges::{Edge, Lists, neighbours};
use crate::util::forest::Forest;
use crate::util::sort;

/// A long path would need as many rounds as it has vertices.
const MAX_ROUNDS: usize = 24;

pub fn mix(colour: u64) -> u64 {
    let product = (colour ^ 0x2545_f491_4f6c_dd1d).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

/// Colours that no symmetry changes, and whether each vertex shares its colour.
fn refine(loops: &[bool], pinned: &[bool], neighbours: &Lists<u32>) -> (Vec<u64>, Vec<bool>) {
    let start = |vertex: usize| {
        if pinned[vertex] {
            vertex as u64 + 2
        } else {
            loops[vertex].into()
        }
    };
    let mut colours: Vec<u64> = (0..loops.len()).map(start).collect();
    let (mut sorted, mut classes) = (Vec::new(), 0);
    for _ in 0..MAX_ROUNDS {
        let around = |vertex| {
            neighbours
                .get(vertex)
                .iter()
                .fold(0, |sum, &to| mix(colours[to as usize]).wrapping_add(sum))
        };
        let next = |vertex: u32| {
            let own = colours[vertex as usize];
            if pinned[vertex as usize] {
                own
            } else {
                mix(mix(!own).wrapping_add(around(vertex)))
            }
        };
        colours = (0..loops.len() as u32).map(next).collect();
        sorted.clone_from(&colours);
        sort::words(&mut sorted);
        let before = core::mem::replace(&mut classes, sorted.chunk_by(|a, b| a == b).count());
        if classes == before || classes == loops.len() {
            break;
        }
    }
    let repeats = |colour: &u64| {
        sorted.get(sorted.partition_point(|other| other < colour) + 1) == Some(colour)
    };
    let loose = colours
        .iter()
        .zip(pinned)
        .map(|(colour, &pinned)| !pinned && repeats(colour))
        .collect();
    (colours, loose)
}

/// Numbers the pairs of twins of one round, from `count + 1` on. Returns the new count.
fn mark_twins(
    loops: &[bool],
    pinned: &[bool],
    edges: &[Edge],
    pairs: &mut [u32],
    mut count: u32,
) -> u32 {
    let neighbours = neighbours(loops.len(), edges);
    let (colours, loose) = refine(loops, pinned, &neighbours);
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
    sort::by_key(&mut members, |&vertex| colours[vertex as usize] as u32);
    sort::by_key(&mut members, |&vertex| roots[vertex as usize]);

    // A form lists the neighbours of each member: an outside vertex by its number, and a member by its place.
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
    for equal in pieces.chunk_by(|a, b| form(a) == form(b)) {
        for twins in equal.rchunks_exact(2) {
            count += 1;
            twins
                .iter()
                .flat_map(|twin| twin.2)
                .for_each(|&vertex| pairs[vertex as usize] = count);
        }
    }
    count
}

/// Takes the edges of twins out of a graph without parallel edges.
///
/// Returns for each vertex the number of the pair that it went with, in the order of cancelling, or 0 if it stays.
/// A `pinned` vertex is in no twin. The result holds even if pinned vertices later merge or gain edges.
pub fn cancel_twins(loops: &[bool], pinned: &[bool], edges: &mut Vec<Edge>) -> Vec<u32> {
    let (mut pairs, mut count) = (vec![0; loops.len()], 0);
    for _ in 0..MAX_ROUNDS {
        let before = count;
        count = mark_twins(loops, pinned, edges, &mut pairs, count);
        if count == before {
            break;
        }
        edges.retain(|&(a, b)| pairs[a as usize] == 0 && pairs[b as usize] == 0);
    }
    pairs
}
