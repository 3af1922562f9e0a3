//! The deletion game from the rules.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use lastmove::graph::Move;

/// The rules and nothing else. A position is a bit for each vertex and each edge of `edges`.
pub struct Direct {
    vertices: u32,
    edges: Vec<(u32, u32)>,
    memo: HashMap<u64, u32>,
}

impl Direct {
    pub fn new(vertices: u32, edges: Vec<(u32, u32)>) -> Self {
        Self {
            vertices,
            edges,
            memo: HashMap::new(),
        }
    }

    /// The position before any move.
    pub fn whole(&self) -> u64 {
        (1 << (self.vertices as usize + self.edges.len())) - 1
    }

    fn options(&self, left: u64) -> Vec<(Move, u64)> {
        let edges = self.edges.iter().zip(self.vertices..);
        let mut options = Vec::new();
        for vertex in (0..self.vertices).filter(|vertex| left >> vertex & 1 == 1) {
            let touching = edges
                .clone()
                .filter(|((a, b), _)| *a == vertex || *b == vertex);
            let after = touching.fold(left ^ 1 << vertex, |left, (_, bit)| left & !(1 << bit));
            options.push((Move::Vertex(vertex), after));
        }
        for (&(a, b), bit) in edges.filter(|(_, bit)| left >> bit & 1 == 1) {
            options.push((Move::Edge(a, b), left ^ 1 << bit));
        }
        options
    }

    pub fn value(&mut self, left: u64) -> u32 {
        if let Some(&known) = self.memo.get(&left) {
            return known;
        }
        let options = self.options(left).into_iter();
        let seen = options.fold(0u64, |seen, (_, after)| seen | 1 << self.value(after));
        self.memo.insert(left, seen.trailing_ones());
        seen.trailing_ones()
    }

    pub fn winning(&mut self, left: u64) -> BTreeSet<Move> {
        self.moves_to(left, 0)
    }

    pub fn moves_to(&mut self, left: u64, value: u32) -> BTreeSet<Move> {
        let options = self.options(left).into_iter();
        options
            .filter(|&(_, after)| self.value(after) == value)
            .map(|(step, _)| step)
            .collect()
    }
}

/// The value by [`Direct`], for graphs of up to about 20 vertices and edges in all.
pub fn direct_value(vertices: u32, edges: &[(u32, u32)]) -> u32 {
    let mut direct = Direct::new(vertices, edges.to_vec());
    direct.value(direct.whole())
}

/// The value of a graph of any size, unless a component has over `most` vertices, edges and loops.
///
/// It relies on two facts that [`Direct`] confirms: parallel edges cancel, and components add.
pub fn summed_value(vertices: u32, edges: &[(u32, u32)], most: usize) -> Option<u32> {
    let mut is_odd = BTreeMap::<(u32, u32), bool>::new();
    for &(a, b) in edges {
        *is_odd.entry((a.min(b), a.max(b))).or_default() ^= true;
    }
    let mut around = vec![Vec::new(); vertices as usize];
    for (&(a, b), _) in is_odd.iter().filter(|(_, odd)| **odd) {
        around[a as usize].push(b);
        if a != b {
            around[b as usize].push(a);
        }
    }
    let mut places = vec![None; vertices as usize];
    let mut components = Vec::new();
    for first in 0..vertices {
        if places[first as usize].is_some() {
            continue;
        }
        places[first as usize] = Some(0);
        let mut members = vec![first];
        let mut edges = Vec::new();
        let mut from = 0;
        while let Some(&vertex) = members.get(from) {
            for &other in &around[vertex as usize] {
                let to = *places[other as usize].get_or_insert_with(|| {
                    members.push(other);
                    members.len() - 1
                });
                edges.extend((from <= to).then_some((from, to)));
            }
            from += 1;
        }
        if members.len() + edges.len() > most {
            return None;
        }
        components.push(Component::new(members.len(), &edges));
    }
    let values = components.into_iter().map(Component::whole_value);
    Some(values.fold(0, |sum, value| sum ^ value))
}

/// A search that splits each position into its connected pieces. An element is a bit.
struct Component {
    /// What deleting each element takes away.
    deletes: Vec<u64>,
    /// The elements that each one touches.
    touches: Vec<u64>,
    memo: HashMap<u64, u32>,
}

impl Component {
    fn new(vertices: usize, edges: &[(usize, usize)]) -> Self {
        let mut deletes: Vec<u64> = (0..vertices + edges.len()).map(|bit| 1 << bit).collect();
        let mut touches = vec![0; deletes.len()];
        for (&(a, b), edge) in edges.iter().zip(vertices..) {
            for end in [a, b] {
                deletes[end] |= 1 << edge;
                touches[end] |= 1 << edge;
                touches[edge] |= 1 << end;
            }
        }
        Self {
            deletes,
            touches,
            memo: HashMap::new(),
        }
    }

    fn whole_value(mut self) -> u32 {
        self.value((1 << self.deletes.len()) - 1)
    }

    fn value(&mut self, left: u64) -> u32 {
        if left == 0 {
            return 0;
        }
        let mut piece = 0;
        let mut reached = 1u64 << left.trailing_zeros();
        while reached != piece {
            let next = (reached & !piece).trailing_zeros();
            piece |= 1 << next;
            reached |= self.touches[next as usize] & left;
        }
        self.connected_value(piece) ^ self.value(left & !piece)
    }

    fn connected_value(&mut self, piece: u64) -> u32 {
        if let Some(&known) = self.memo.get(&piece) {
            return known;
        }
        let mut seen = 0u128;
        for element in (0..self.deletes.len()).filter(|element| piece >> element & 1 == 1) {
            seen |= 1 << self.value(piece & !self.deletes[element]);
        }
        self.memo.insert(piece, seen.trailing_ones());
        seen.trailing_ones()
    }
}
