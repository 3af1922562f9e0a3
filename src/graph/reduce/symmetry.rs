//! Cancels what a symmetry of order 2 moves, if it joins no vertex to its image.
//!
//! Whatever one player does there, the other mirrors. Twins that hang apart are the common case
//! and have their own file. Here are the two others: vertices with the same neighbours, and
//! reflections of a whole graph. Colours only suggest a reflection, which is then checked in full.

use alloc::{vec, vec::Vec};

use super::twins::Cancellations;
use crate::graph::model::edges::Lists;
use crate::graph::model::simple::SimpleGraph;
use crate::util::bits::mix;
use crate::util::probe::{self, Route};
use crate::util::sort;

/// A graph with fewer edges has no twins that the search would not cancel more cheaply.
pub const TWIN_EDGES: usize = 8;
/// A graph with fewer edges is searched sooner than a reflection is found.
const MIRROR_EDGES: usize = 20;
/// The work that may go into looking for reflections, in vertices and edges visited.
const MIRROR_STEPS: u64 = 1 << 21;

/// Takes out the edges of every vertex that a symmetry cancels.
pub fn reduce(graph: &mut SimpleGraph, least_edges: usize) -> Cancellations {
    let mut cancelled = Cancellations::new(graph.vertex_count());
    let unpinned = vec![false; graph.vertex_count()];
    while graph.edges.len() >= least_edges {
        let before = cancelled.count;
        cancelled.twins(&graph.loops, &unpinned, &mut graph.edges);
        if cancelled.count > before {
            probe::note(Route::Twins);
        }
        let is_worth_more = graph.edges.len() >= probe::threshold(Route::Mirror, MIRROR_EDGES)
            && cancelled.steps < 8 * MIRROR_STEPS;
        if !is_worth_more || graph.formula().is_some() {
            break;
        }
        if !(mark_equal_neighbours(graph, &mut cancelled) || mark_reflection(graph, &mut cancelled))
        {
            break;
        }
        cancelled.remove_edges(&mut graph.edges);
        probe::note(Route::Mirror);
    }
    cancelled
}

/// Pairs up the vertices with the same loop and the same neighbours. Returns whether any are.
pub fn mark_equal_neighbours(graph: &SimpleGraph, cancelled: &mut Cancellations) -> bool {
    // The edges are sorted, so each list of neighbours is.
    let neighbours = graph.neighbours();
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

/// Marks the vertices that one reflection moves. Returns whether one was found.
pub fn mark_reflection(graph: &SimpleGraph, cancelled: &mut Cancellations) -> bool {
    let mut finder = Finder {
        graph,
        neighbours: graph.neighbours(),
        steps: 0,
    };
    let image = finder.reflection();
    cancelled.steps += finder.steps;
    let Some(image) = image else { return false };
    cancelled.add((0..image.len() as u32).filter(|&vertex| image[vertex as usize] != vertex));
    true
}

struct Finder<'a> {
    graph: &'a SimpleGraph,
    neighbours: Lists<u32>,
    steps: u64,
}

impl Finder<'_> {
    fn are_joined(&self, a: u32, b: u32) -> bool {
        self.neighbours.get(a).binary_search(&b).is_ok()
    }

    /// Mixes each colour with those around it, until that tells no more vertices apart.
    fn refine(&mut self, colours: &mut Vec<u64>) -> Option<()> {
        let mut classes = 0;
        loop {
            self.steps += self.graph.size();
            if self.steps > MIRROR_STEPS {
                return None;
            }
            let next = |(&own, vertex): (&u64, u32)| {
                let around = self
                    .neighbours
                    .get(vertex)
                    .iter()
                    .map(|&to| mix(colours[to as usize]));
                mix(around.fold(mix(!own), u64::wrapping_add))
            };
            *colours = colours.iter().zip(0..).map(next).collect();
            let mut sorted = colours.clone();
            sort::words(&mut sorted);
            sorted.dedup();
            if sorted.len() == core::mem::replace(&mut classes, sorted.len()) {
                return Some(());
            }
        }
    }

    /// The image of each vertex under some reflection.
    fn reflection(&mut self) -> Option<Vec<u32>> {
        let mut colours: Vec<u64> = self
            .graph
            .loops
            .iter()
            .map(|&looped| looped.into())
            .collect();
        self.refine(&mut colours)?;
        let mut vertices: Vec<u32> = (0..colours.len() as u32).collect();
        vertices.retain(|&vertex| !self.neighbours.get(vertex).is_empty());
        sort::by_key(&mut vertices, |&vertex| colours[vertex as usize] as u32);
        for alike in vertices.chunk_by(|&a, &b| colours[a as usize] == colours[b as usize]) {
            for &other in &alike[1..] {
                if self.steps > MIRROR_STEPS {
                    return None;
                }
                if let Some(image) = self.swapping(&colours, alike[0], other) {
                    return Some(image);
                }
            }
        }
        None
    }

    /// A reflection that swaps `a` and `b`, if choosing greedily finds one.
    ///
    /// There are two colourings, and a vertex may only go to one whose second colour is its first.
    fn swapping(&mut self, colours: &[u64], mut a: u32, mut b: u32) -> Option<Vec<u32>> {
        let mut from = colours.to_vec();
        let mut to = colours.to_vec();
        while !self.are_joined(a, b) {
            let marks = [mix(self.steps), mix(self.steps + 1)];
            for (mark, source, target) in [(marks[0], a, b), (marks[1], b, a)] {
                from[source as usize] = mark;
                to[target as usize] = mark;
            }
            self.refine(&mut from)?;
            self.refine(&mut to)?;
            match self.match_colours(&from, &to)? {
                Matching::Whole(image) => return self.is_reflection(&image).then_some(image),
                Matching::Open(vertex, image) => (a, b) = (vertex, image),
            }
        }
        None
    }

    fn match_colours(&self, from: &[u64], to: &[u64]) -> Option<Matching> {
        let mut targets: Vec<u32> = (0..to.len() as u32).collect();
        sort::by_key(&mut targets, |&vertex| to[vertex as usize] as u32);
        let mut image = Vec::new();
        for (&colour, vertex) in from.iter().zip(0..) {
            // A vertex stays where it is whenever it may.
            if to[vertex as usize] == colour {
                image.push(vertex);
                continue;
            }
            let first =
                targets.partition_point(|&other| (to[other as usize] as u32) < colour as u32);
            let alike = targets[first..]
                .iter()
                .take_while(|&&other| to[other as usize] == colour);
            let mut candidates = alike.filter(|&&other| !self.are_joined(vertex, other));
            let candidate = *candidates.next()?;
            if candidates.next().is_some() {
                return Some(Matching::Open(vertex, candidate));
            }
            image.push(candidate);
        }
        Some(Matching::Whole(image))
    }

    fn is_reflection(&self, image: &[u32]) -> bool {
        let loops = &self.graph.loops;
        let vertex_fits = |(&other, vertex): (&u32, u32)| {
            image[other as usize] == vertex
                && loops[other as usize] == loops[vertex as usize]
                && !self.are_joined(vertex, other)
        };
        let edge_fits =
            |&(a, b): &(u32, u32)| self.are_joined(image[a as usize], image[b as usize]);
        image.iter().zip(0..).all(vertex_fits)
            && image
                .iter()
                .zip(0..)
                .any(|(&other, vertex)| other != vertex)
            && self.graph.edges.iter().all(edge_fits)
    }
}

enum Matching {
    /// The image of every vertex.
    Whole(Vec<u32>),
    /// A vertex with several possible images, and one of them.
    Open(u32, u32),
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Colours seldom suggest a false reflection, so the check that catches one is tested alone.
    #[test]
    fn only_a_true_reflection_passes_the_check() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut reflections = 0;
        for _ in 0..300 {
            let pairs = (0..4).flat_map(|b| (0..=b).map(move |a| (a, b)));
            let edges: BTreeSet<(u32, u32)> = pairs.filter(|_| rng.u8(..3) == 0).collect();
            let graph = SimpleGraph::cancelling(vec![false; 4], edges.iter().copied());
            let finder = Finder {
                graph: &graph,
                neighbours: graph.neighbours(),
                steps: 0,
            };
            for digits in 0..256 {
                let image = [0, 2, 4, 6].map(|shift| digits >> shift & 3);
                let to = |vertex: u32| image[vertex as usize];
                let mapped = |&(a, b): &(u32, u32)| (to(a).min(to(b)), to(a).max(to(b)));
                let expected = image != [0, 1, 2, 3]
                    && (0..4).all(|vertex| to(to(vertex)) == vertex)
                    && edges.iter().map(mapped).collect::<BTreeSet<_>>() == edges
                    && edges.iter().all(|&(a, b)| a == b || to(a) != b);
                assert_eq!(
                    finder.is_reflection(&image),
                    expected,
                    "{edges:?} {image:?}"
                );
                reflections += usize::from(expected);
            }
        }
        assert!(reflections > 50);
    }
}
