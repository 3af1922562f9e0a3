//! The search for reflections finds one whenever there is one.

use std::collections::BTreeSet;

use super::{Multigraph, cases};
use crate::graph::reduce::colouring::Colouring;
use crate::graph::reduce::reflection::mark_reflections;
use crate::graph::reduce::twins::Cancellations;
use crate::graph::{Edge, SimpleGraph};

/// Marks reflections with no limit on the work. Returns whether there are any.
pub fn mark(graph: &SimpleGraph, cancelled: &mut Cancellations) -> bool {
    let neighbours = graph.neighbours();
    let colouring = Colouring::new(&graph.loops, &vec![false; graph.loops.len()], &neighbours);
    mark_reflections(&graph.loops, colouring, cancelled, &mut |_| true).unwrap();
    cancelled.count > 0
}

fn finds_one(graph: &Multigraph) -> bool {
    mark(
        &graph.simple(),
        &mut Cancellations::new(graph.vertices as usize),
    )
}

/// Tries every way to pair up the vertices from `first` on.
fn has_reflection(edges: &BTreeSet<Edge>, image: &mut [u32], first: u32) -> bool {
    let count = image.len() as u32;
    if first == count {
        let to = |vertex: u32| image[vertex as usize];
        let fits = |&(a, b): &Edge| {
            (a == b || to(a) != b) && edges.contains(&(to(a).min(to(b)), to(a).max(to(b))))
        };
        let moves_an_edge = |&(a, b): &Edge| a != b && (to(a), to(b)) != (a, b);
        return edges.iter().all(fits) && edges.iter().any(moves_an_edge);
    }
    if image[first as usize] != first {
        return has_reflection(edges, image, first + 1);
    }
    (first..count).any(|other| {
        if image[other as usize] != other {
            return false;
        }
        image.swap(first as usize, other as usize);
        let found = has_reflection(edges, image, first + 1);
        image.swap(first as usize, other as usize);
        found
    })
}

#[test]
fn it_agrees_with_trying_every_pairing() {
    let mut with_one = 0;
    for mut rng in cases(400) {
        // Whole orbits of edges under a permutation make a graph with symmetries of any order.
        let vertices = rng.u32(4..10);
        let mut next: Vec<u32> = (0..vertices).collect();
        rng.shuffle(&mut next);
        let mut edges = BTreeSet::new();
        let seeds = rng.usize(1..6);
        for (mut a, mut b) in Multigraph::random(&mut rng, vertices, seeds).edges {
            while edges.insert((a.min(b), a.max(b))) {
                (a, b) = (next[a as usize], next[b as usize]);
            }
        }
        let expected = has_reflection(&edges, &mut Vec::from_iter(0..vertices), 0);
        let edges = edges.into_iter().collect();
        let graph = Multigraph { vertices, edges };
        assert_eq!(finds_one(&graph), expected, "{graph:?}");
        with_one += usize::from(expected);
    }
    assert!((50..380).contains(&with_one), "{with_one}");
}

/// Colours do not tell rings of different lengths apart, and an odd ring has no reflection of its own.
#[test]
fn it_goes_back_on_images_that_only_look_alike() {
    let rings = |lengths: &[u32]| {
        let mut edges = Vec::new();
        let mut vertices = 0;
        for &length in lengths {
            edges.extend((0..length).map(|at| (vertices + at, vertices + (at + 1) % length)));
            vertices += length;
        }
        Multigraph { vertices, edges }
    };
    for mut rng in cases(30) {
        assert!(finds_one(&rings(&[5, 7, 9, 11, 5]).shuffled(&mut rng)));
        assert!(!finds_one(&rings(&[5, 7, 9, 11, 3]).shuffled(&mut rng)));
    }
}
