//! Reduces a connected part and spells it as a key that does not depend on how its vertices are
//! numbered.
//!
//! Leaves are peeled off layer by layer into exact codes, and equal branches on one vertex cancel.
//! What is left is the *core*: the cycles and what joins them, or the centre of a tree. The key
//! spells the whole reduced graph, so equal keys always mean isomorphic graphs. The converse can
//! fail on highly regular cores, which only costs time.

use crate::graph::model::bit_graph::{BitGraph, MAX_SIZE, Subgraph};
use crate::util::bits::{mix, ones};

/// A branch takes three bits a vertex and must fit one word.
const MAX_BRANCH: u32 = 21;
/// The size of the core, three bits a vertex, and the core's adjacency triangle.
const KEY_WORDS: usize = (7 + 3 * MAX_SIZE + MAX_SIZE * (MAX_SIZE - 1) / 2).div_ceil(64) + 1;
const END: u8 = u8::MAX;

/// Scratch space, and the key of the last part.
#[derive(Clone, Debug)]
pub struct Canon {
    /// For a peeled vertex: 1, its loop, the codes of its branches in order, 0.
    codes: [u64; MAX_SIZE],
    /// The branches on each vertex, as a list in the order of their codes.
    first: [u8; MAX_SIZE],
    next: [u8; MAX_SIZE],
    /// The vertices that each vertex carries, itself included.
    carried: [u64; MAX_SIZE],
    colours: [u64; MAX_SIZE],
    /// Zeros, except while colours are being summed.
    around: [u64; MAX_SIZE],
    key: [u64; KEY_WORDS],
    key_bits: usize,
}

impl Canon {
    pub fn new() -> Self {
        let zeros = [0; MAX_SIZE];
        let ends = [END; MAX_SIZE];
        Self {
            codes: zeros,
            first: ends,
            next: ends,
            carried: zeros,
            colours: zeros,
            around: zeros,
            key: [0; KEY_WORDS],
            key_bits: 0,
        }
    }

    pub fn key(&self) -> &[u64] {
        &self.key[..self.key_bits.div_ceil(64)]
    }

    /// Returns the part without its cancelled branches, and sets the key.
    #[inline(always)]
    pub fn reduce(&mut self, graph: &BitGraph, mut part: Subgraph) -> Subgraph {
        loop {
            let (core, cancelled) = self.peel(graph, part);
            if cancelled == 0 {
                self.spell(graph, core);
                return part;
            }
            // Cancelling can move the centre.
            part = part.without(
                cancelled,
                ones(cancelled).fold(0, |edges, vertex| edges | graph.incident(vertex)),
            );
        }
    }

    #[inline(always)]
    fn branches(&self, vertex: usize) -> impl Iterator<Item = u64> {
        let mut at = self.first[vertex % MAX_SIZE];
        core::iter::from_fn(move || {
            let code = *self.codes.get(at as usize)?;
            at = self.next[at as usize];
            Some(code)
        })
    }

    /// Returns the core and the cancelled vertices.
    #[inline(always)]
    fn peel(&mut self, graph: &BitGraph, part: Subgraph) -> (Subgraph, u64) {
        let mut core = part;
        let mut cancelled = 0;
        let mut leaves = 0;
        self.first = [END; MAX_SIZE];
        for vertex in ones(part.vertices) {
            self.carried[vertex % MAX_SIZE] = 1 << vertex;
            let edges = graph.incident(vertex) & part.edges;
            leaves |= u64::from(edges & edges.wrapping_sub(1) == 0) << vertex;
        }
        // A tree ends as one vertex, or as two leaves that face each other.
        while leaves != 0 && leaves != core.vertices {
            let mut parents = 0;
            for leaf in ones(leaves).map(|leaf| leaf % MAX_SIZE) {
                if self.carried[leaf].count_ones() > MAX_BRANCH {
                    continue;
                }
                let edge = graph.incident(leaf) & core.edges;
                let parent = graph.other_end(edge.trailing_zeros() as usize, leaf);
                let head = 2 | part.loops >> leaf & 1;
                let code = self
                    .branches(leaf)
                    .fold(head, |code, branch| code << (branch.ilog2() + 1) | branch);
                self.codes[leaf] = code << 1;
                cancelled |= self.hang(leaf, parent);
                core = core.without(1 << leaf, edge);
                let edges = graph.incident(parent) & core.edges;
                parents |= u64::from(edges & edges.wrapping_sub(1) == 0) << parent;
            }
            // A leaf that was too heavy to peel may face one of the new leaves.
            leaves = if core.size() <= 2 { 0 } else { parents };
        }
        (core, cancelled)
    }

    /// Adds a branch to its parent's list, or cancels it with an equal one and returns the vertices
    /// of both.
    #[inline(always)]
    fn hang(&mut self, leaf: usize, parent: usize) -> u64 {
        let code = self.codes[leaf];
        let mut before = END;
        let mut at = self.first[parent];
        while self
            .codes
            .get(at as usize)
            .is_some_and(|&other| other < code)
        {
            before = at;
            at = self.next[at as usize];
        }
        let is_twin = self.codes.get(at as usize) == Some(&code);
        let (link, toggled, cancelled) = if is_twin {
            let twin = self.carried[at as usize];
            (self.next[at as usize], twin, twin | self.carried[leaf])
        } else {
            self.next[leaf] = at;
            (leaf as u8, self.carried[leaf], 0)
        };
        *self
            .next
            .get_mut(before as usize)
            .unwrap_or(&mut self.first[parent]) = link;
        self.carried[parent] ^= toggled;
        cancelled
    }

    /// Appends the low `bits` bits of `value` to the key.
    #[inline(always)]
    fn write(&mut self, value: u64, bits: u32) {
        let word = self.key_bits / 64;
        let used = self.key_bits as u32 % 64;
        self.key[word] |= value << used;
        self.key[word + 1] = value.unbounded_shr(64 - used);
        self.key_bits += bits as usize;
    }

    /// Writes the key: the size of the core, and then for each of its vertices the branches, a 0,
    /// the loop, and a bit for each earlier vertex that it is joined to.
    ///
    /// A branch starts with a 1, so the 0 ends the list and the key can be read in only one way.
    #[inline(always)]
    fn spell(&mut self, graph: &BitGraph, core: Subgraph) {
        let mut order = [0u8; MAX_SIZE];
        let order = &mut order[..core.size() as usize];
        for (place, vertex) in order.iter_mut().zip(ones(core.vertices)) {
            *place = vertex as u8;
        }
        if order.len() > 1 {
            self.sort(graph, core, order);
        }
        self.key[0] = order.len() as u64;
        self.key_bits = 7;
        let mut places = [0u8; MAX_SIZE];
        let mut earlier_edges = 0;
        for (place, &vertex) in order.iter().enumerate() {
            let vertex = vertex as usize % MAX_SIZE;
            self.write_branches(vertex);
            let looped = core.loops >> vertex & 1;
            self.write(looped << 1, 2);

            let mut joined = 0;
            for edge in ones(graph.incident(vertex) & earlier_edges) {
                joined |= 1 << places[graph.other_end(edge, vertex)];
            }
            self.write(joined, place as u32);
            places[vertex] = place as u8;
            earlier_edges |= graph.incident(vertex) & core.edges;
        }
    }

    #[inline(always)]
    fn write_branches(&mut self, vertex: usize) {
        let mut branch = self.first[vertex];
        while let Some(&code) = self.codes.get(branch as usize) {
            // A code reads from its highest bit, and the key from its lowest.
            let reversed = code.reverse_bits() >> code.leading_zeros();
            self.write(reversed, code.ilog2() + 1);
            branch = self.next[branch as usize];
        }
    }

    /// Orders the core by colour refinement, and breaks a tie by singling out a tied vertex.
    #[inline(always)]
    fn sort(&mut self, graph: &BitGraph, core: Subgraph, order: &mut [u8]) {
        for vertex in ones(core.vertices) {
            let looped = core.loops >> vertex & 1;
            let colour = self
                .branches(vertex)
                .fold(looped, |colour, code| mix(colour) ^ code);
            self.colours[vertex % MAX_SIZE] = mix(colour);
        }
        if let [a, b] = order {
            if self.colours[*a as usize] > self.colours[*b as usize] {
                core::mem::swap(a, b);
            }
            return;
        }
        let mut classes = 0;
        for _ in 0..2 * MAX_SIZE {
            self.refine(graph, core);
            let ties = self.order_by_colour(core, order);
            if ties == 0 {
                return;
            }
            let classes_now = order.len() as u32 - ties.count_ones();
            if classes_now == classes {
                let tied = order[ties.trailing_zeros() as usize];
                self.colours[tied as usize] ^= 1;
            }
            classes = classes_now;
        }
    }

    /// Fills `order`, and returns a bit for each place with the same colour as the one before.
    ///
    /// A vertex's place is the number of lower colours, which takes no branches to count.
    #[inline(always)]
    fn order_by_colour(&self, core: Subgraph, order: &mut [u8]) -> u64 {
        let mut colours = [u32::MAX; MAX_SIZE];
        for (colour, vertex) in colours.iter_mut().zip(ones(core.vertices)) {
            *colour = (self.colours[vertex % MAX_SIZE] >> 32) as u32;
        }
        // Whole vectors of eight, filled up with a colour that is lower than none.
        let colours = &colours[..order.len().next_multiple_of(8)];
        let mut taken = 0u64;
        let mut ties = 0;
        for (&own, vertex) in colours.iter().zip(ones(core.vertices)) {
            let mut rank = 0;
            for eight in colours.as_chunks::<8>().0 {
                rank += eight
                    .iter()
                    .map(|&other| u32::from(other < own))
                    .sum::<u32>();
            }
            let place = rank + (taken >> rank).trailing_ones();
            taken |= 1 << place;
            ties |= u64::from(place != rank) << place;
            order[place as usize] = vertex as u8;
        }
        ties
    }

    #[inline(always)]
    fn refine(&mut self, graph: &BitGraph, core: Subgraph) {
        for edge in ones(core.edges) {
            let (a, b) = graph.ends(edge);
            self.around[a] = self.around[a].wrapping_add(self.colours[b]);
            self.around[b] = self.around[b].wrapping_add(self.colours[a]);
        }
        for vertex in ones(core.vertices).map(|vertex| vertex % MAX_SIZE) {
            let around = core::mem::take(&mut self.around[vertex]);
            self.colours[vertex] = mix(self.colours[vertex].rotate_left(17).wrapping_add(around));
        }
    }
}
