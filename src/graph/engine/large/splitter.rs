//! The pieces that each move leaves, from one depth-first walk.

use alloc::{vec, vec::Vec};

use super::elements::{Elements, Layout, has, insert, members, remove, subtract};

/// What a depth-first walk knows about a vertex.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// Its distance from the root in the walk's tree, from 1. An unvisited vertex has 0.
    depth: u32,
    /// The least depth that an edge from its subtree leads to, apart from the one to its parent.
    lowest: u32,
    /// The edge to its parent.
    edge: u32,
}

/// Finds the pieces that each move leaves of a connected subgraph.
pub struct Splitter {
    pub layout: Layout,
    visits: Vec<Visit>,
    /// For each vertex: its subtree, with every edge and loop that touches that.
    below: Vec<Elements>,
    /// Whether the last walk met a loop or an odd cycle.
    pub has_odd_cycle: bool,
}

impl Splitter {
    pub fn new(layout: Layout) -> Self {
        let vertices = layout.vertices as usize;
        Self {
            visits: vec![Visit::default(); vertices],
            below: vec![vec![0; layout.words()]; vertices],
            has_odd_cycle: false,
            layout,
        }
    }

    pub fn walk(&mut self, set: &[u64], root: u32) {
        self.visits.fill(Visit::default());
        self.has_odd_cycle = false;
        // Each vertex of the path from the root, and how many of its edges have been tried.
        let mut path = vec![(root, 0)];
        self.enter(root, 1, u32::MAX);
        while let Some((vertex, tried)) = path.pop() {
            let here = self.visits[vertex as usize];
            let Some(&(to, bit)) = self.layout.incident.get(vertex).get(tried) else {
                if let Some(&(parent, _)) = path.last() {
                    self.leave(vertex, parent);
                }
                continue;
            };
            path.push((vertex, tried + 1));
            if !has(set, bit) {
                continue;
            }
            insert(&mut self.below[vertex as usize], bit);
            let depth = self.visits[to as usize].depth;
            if depth == 0 {
                self.enter(to, here.depth + 1, bit);
                path.push((to, 0));
            } else if bit != here.edge {
                self.visits[vertex as usize].lowest = here.lowest.min(depth);
                self.has_odd_cycle |= depth % 2 == here.depth % 2;
            }
        }
    }

    fn enter(&mut self, vertex: u32, depth: u32, edge: u32) {
        self.visits[vertex as usize] = Visit {
            depth,
            lowest: depth,
            edge,
        };
        self.below[vertex as usize].fill(0);
        insert(&mut self.below[vertex as usize], vertex);
    }

    fn leave(&mut self, vertex: u32, parent: u32) {
        let lowest = self.visits[vertex as usize].lowest;
        let above = &mut self.visits[parent as usize];
        above.lowest = above.lowest.min(lowest);
        let both = self
            .below
            .get_disjoint_mut([vertex as usize, parent as usize]);
        let [below, above] = both.expect("no vertex is its own parent");
        for (word, more) in above.iter_mut().zip(below) {
            *word |= *more;
        }
    }

    /// After [`Self::walk`], shows each piece of each move, and whether it is the move's last.
    pub fn split(&self, set: &[u64], mut visit: impl FnMut(&[u64], bool)) {
        let mut piece = set.to_vec();
        let mut rest = set.to_vec();
        let mut uncut = set.to_vec();
        for vertex in members(set).take_while(|&bit| bit < self.layout.vertices) {
            let depth = self.visits[vertex as usize].depth;
            remove(&mut uncut, vertex);
            rest.copy_from_slice(set);
            for &(child, bit) in self.layout.incident.get(vertex) {
                let Visit { lowest, edge, .. } = self.visits[child as usize];
                let below = &self.below[child as usize];
                // Only a child's subtree with no edge to above this vertex falls off with it.
                if child != vertex && edge == bit && has(set, bit) && lowest >= depth {
                    piece.copy_from_slice(below);
                    self.layout.remove_vertex(&mut piece, vertex);
                    visit(&piece, false);
                    subtract(&mut rest, below);
                }
            }
            self.layout.remove_vertex(&mut rest, vertex);
            visit(&rest, true);

            let Visit { lowest, edge, .. } = self.visits[vertex as usize];
            let hangs_by_a_bridge = depth > 1 && lowest == depth;
            if hangs_by_a_bridge {
                piece.copy_from_slice(&self.below[vertex as usize]);
                rest.copy_from_slice(set);
                subtract(&mut rest, &piece);
                remove(&mut piece, edge);
                remove(&mut uncut, edge);
                visit(&piece, false);
                visit(&rest, true);
            }
        }
        for bit in members(&uncut) {
            rest.copy_from_slice(set);
            remove(&mut rest, bit);
            visit(&rest, true);
        }
    }
}
