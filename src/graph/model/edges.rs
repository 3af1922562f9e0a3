//! Graphs of any size, as a list of edges beside a loop flag for each vertex.

use alloc::{vec, vec::Vec};

use crate::util::forest::Forest;
use crate::util::sort;

/// Two different vertices.
pub type Edge = (u32, u32);

/// Lists that are stored end to end.
#[derive(Clone, Debug)]
pub struct Lists<T> {
    items: Vec<T>,
    /// List i is `items[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
}

impl<T: Copy + Default> Lists<T> {
    /// Sorts each item into the list that comes with it, in a stable order.
    pub fn group(lists: usize, items: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        let mut bounds = vec![0; lists + 2];
        items
            .clone()
            .for_each(|(list, _)| bounds[list as usize + 2] += 1);
        (2..bounds.len()).for_each(|list| bounds[list] += bounds[list - 1]);
        let mut sorted = vec![T::default(); bounds.pop().unwrap_or(0) as usize];
        for (list, item) in items {
            sorted[bounds[list as usize + 1] as usize] = item;
            bounds[list as usize + 1] += 1;
        }
        Self {
            items: sorted,
            bounds,
        }
    }

    pub fn get(&self, list: u32) -> &[T] {
        &self.items[self.bounds[list as usize] as usize..self.bounds[list as usize + 1] as usize]
    }

    /// The lists that are not empty.
    pub fn iter(&self) -> impl Iterator<Item = &[T]> {
        self.bounds
            .windows(2)
            .filter(|ends| ends[0] < ends[1])
            .map(|ends| &self.items[ends[0] as usize..ends[1] as usize])
    }
}

/// The place of each vertex in a sorted list.
pub struct Places<'a> {
    sorted: &'a [u32],
    /// Indexed by vertex, for a long list with few gaps, where a search would miss the cache.
    table: Vec<u32>,
}

impl<'a> Places<'a> {
    const ABSENT: u32 = u32::MAX;

    pub fn new(sorted: &'a [u32]) -> Self {
        let mut table = Vec::new();
        if sorted.len() >= 256 && sorted[sorted.len() - 1] as usize / 8 < sorted.len() {
            for (&vertex, place) in sorted.iter().zip(0..) {
                table.resize(vertex as usize, Self::ABSENT);
                table.push(place);
            }
        }
        Self { sorted, table }
    }

    #[inline]
    pub fn get(&self, vertex: u32) -> Option<u32> {
        match self.table.get(vertex as usize) {
            Some(&place) => (place != Self::ABSENT).then_some(place),
            None => Some(self.sorted.binary_search(&vertex).ok()? as u32),
        }
    }

    /// An edge between two vertices of the list, as their places.
    #[inline]
    pub fn edge(&self, (a, b): Edge) -> Edge {
        let ends = self.get(a).zip(self.get(b));
        ends.expect("the list has both ends")
    }
}

/// The edges of each connected component that has any.
pub fn components(vertices: usize, edges: &[Edge]) -> Lists<Edge> {
    let mut forest = Forest::joining(vertices, edges);
    let roots = forest.roots();
    Lists::group(
        vertices,
        edges.iter().map(|&edge| (roots[edge.0 as usize], edge)),
    )
}

pub fn neighbours(vertices: usize, edges: &[Edge]) -> Lists<u32> {
    Lists::group(vertices, edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]))
}

/// The edges in order, each with its lower end first.
fn sorted(edges: &[Edge]) -> Vec<Edge> {
    let mut packed: Vec<u64> = edges
        .iter()
        .map(|&(a, b)| sort::pack(a.min(b), a.max(b)))
        .collect();
    sort::words(&mut packed);
    packed
        .into_iter()
        .map(|edge| ((edge >> 32) as u32, edge as u32))
        .collect()
}

/// Sorts the edges, the lower end first, and cancels parallel ones in pairs.
pub fn cancel_parallel(edges: &mut Vec<Edge>) {
    let all = sorted(edges);
    edges.clear();
    let odd = all
        .chunk_by(|a, b| a == b)
        .filter(|parallel| parallel.len() % 2 == 1);
    edges.extend(odd.map(|parallel| parallel[0]));
}

/// The ends of the edges, sorted.
pub fn vertices(edges: &[Edge]) -> Vec<u32> {
    let highest = edges
        .iter()
        .fold(0, |highest, &(a, b)| a.max(b).max(highest));
    // Where the numbers have few gaps, marking them is far quicker than sorting.
    if highest as usize / 8 < edges.len() {
        let mut is_end = vec![false; highest as usize + 1];
        for &(a, b) in edges {
            is_end[a as usize] = true;
            is_end[b as usize] = true;
        }
        return (0..=highest)
            .filter(|&vertex| is_end[vertex as usize])
            .collect();
    }
    let mut ends: Vec<u64> = edges
        .iter()
        .flat_map(|&(a, b)| [a.into(), b.into()])
        .collect();
    sort::words(&mut ends);
    ends.chunk_by(|a, b| a == b)
        .map(|same| same[0] as u32)
        .collect()
}

/// The edges without repeats, sorted.
pub fn distinct(edges: &[Edge]) -> Vec<Edge> {
    let mut edges = sorted(edges);
    edges.dedup();
    edges
}

/// The edges less one copy of each of `taken`, which must all be among them.
pub fn without(edges: &[Edge], taken: &[Edge]) -> Vec<Edge> {
    let mut taken = sorted(taken).into_iter().peekable();
    let mut edges = sorted(edges);
    edges.retain(|edge| taken.next_if_eq(edge).is_none());
    edges
}

/// Whether the graph has no odd cycle: then no vertex meets its own copy in the double cover.
pub fn is_bipartite(vertices: usize, edges: &[Edge]) -> bool {
    let mut cover = Forest::with_len(2 * vertices);
    for &(a, b) in edges {
        cover.union(2 * a, 2 * b + 1);
        cover.union(2 * a + 1, 2 * b);
    }
    cover
        .roots()
        .chunks_exact(2)
        .all(|copies| copies[0] != copies[1])
}
