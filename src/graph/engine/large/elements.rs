//! A subgraph as a set of bits.

use alloc::vec::Vec;

use crate::graph::model::edges::Lists;
use crate::graph::model::simple::SimpleGraph;
use crate::util::bits::ones;

/// A bit for each vertex, then for each edge, then for each loop.
pub type Elements = Vec<u64>;

pub fn has(set: &[u64], bit: u32) -> bool {
    set[bit as usize / 64] >> (bit % 64) & 1 == 1
}

pub fn insert(set: &mut [u64], bit: u32) {
    set[bit as usize / 64] |= 1 << (bit % 64);
}

pub fn remove(set: &mut [u64], bit: u32) {
    set[bit as usize / 64] &= !(1 << (bit % 64));
}

pub fn subtract(set: &mut [u64], other: &[u64]) {
    for (word, other) in set.iter_mut().zip(other) {
        *word &= !other;
    }
}

pub fn members(set: &[u64]) -> impl Iterator<Item = u32> {
    let words = set.iter().zip(0..);
    words.flat_map(|(&word, index)| ones(word).map(move |bit| 64 * index + bit as u32))
}

/// How many members of `set` are below `end`.
pub fn count_below(set: &[u64], end: u32) -> u32 {
    let (whole, rest) = set.split_at(end as usize / 64);
    let partial = rest
        .first()
        .map_or(0, |word| word & ((1 << (end % 64)) - 1));
    whole.iter().map(|word| word.count_ones()).sum::<u32>() + partial.count_ones()
}

/// The numbering of a graph's elements.
pub struct Layout {
    pub vertices: u32,
    pub first_loop: u32,
    pub elements: u32,
    /// For each vertex: the far end and the bit of each of its edges, and of its loop.
    pub incident: Lists<(u32, u32)>,
}

impl Layout {
    pub fn new(graph: &SimpleGraph) -> Self {
        let vertices = graph.vertex_count() as u32;
        let first_loop = vertices + graph.edges.len() as u32;
        let edges = graph.edges.iter().zip(vertices..);
        let edges = edges.flat_map(|(&(a, b), bit)| [(a, (b, bit)), (b, (a, bit))]);
        let looped = (0..vertices).filter(|&vertex| graph.loops[vertex as usize]);
        let loops = looped
            .zip(first_loop..)
            .map(|(vertex, bit)| (vertex, (vertex, bit)));
        let elements = first_loop + loops.clone().count() as u32;
        let incident = Lists::group(vertices as usize, edges.chain(loops));
        Self {
            vertices,
            first_loop,
            elements,
            incident,
        }
    }

    pub fn words(&self) -> usize {
        self.elements.div_ceil(64) as usize
    }

    /// The memory of one subgraph, with its place in a list.
    pub fn set_bytes(&self) -> usize {
        8 * self.words() + 40
    }

    /// The vertices, the edges and the loops of a subgraph.
    pub fn counts(&self, set: &[u64]) -> [u32; 3] {
        let ends = [self.vertices, self.first_loop, self.elements].map(|end| count_below(set, end));
        [ends[0], ends[1] - ends[0], ends[2] - ends[1]]
    }

    pub fn has_loop(&self, set: &[u64]) -> bool {
        let mut words = set[self.first_loop as usize / 64..].iter();
        words
            .next()
            .is_some_and(|word| word >> (self.first_loop % 64) != 0)
            || words.any(|&word| word != 0)
    }

    pub fn remove_vertex(&self, set: &mut [u64], vertex: u32) {
        remove(set, vertex);
        for &(_, bit) in self.incident.get(vertex) {
            remove(set, bit);
        }
    }
}
