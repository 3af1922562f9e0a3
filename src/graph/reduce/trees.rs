//! Cancels equal trees that hang from one vertex, in one pass from the leaves inwards.
//!
//! They are twins, but a round of twins cancels only one level of them, and a large sparse graph has
//! many levels.

use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};

use super::twins::Cancellations;
use crate::graph::model::edges::Lists;
use crate::graph::model::simple::SimpleGraph;
use crate::util::sort;

/// Marks every pair of equal hanging trees, also those that are equal only after a cancellation.
pub fn mark_trees(graph: &SimpleGraph, cancelled: &mut Cancellations) {
    let count = graph.vertex_count() as u32;
    let mut peeler = Peeler {
        loops: &graph.loops,
        neighbours: graph.neighbours(),
        trees: vec![None; count as usize],
        shapes: BTreeMap::new(),
    };
    // For each vertex, the neighbours that are not peeled yet.
    let mut degrees: Vec<u32> = (0..count)
        .map(|vertex| peeler.neighbours.get(vertex).len() as u32)
        .collect();
    let mut leaves: Vec<u32> = (0..count)
        .filter(|&vertex| degrees[vertex as usize] == 1)
        .collect();
    let mut next = 0;
    while let Some(&leaf) = leaves.get(next) {
        next += 1;
        let mut around = peeler.neighbours.get(leaf).iter();
        let Some(&parent) = around.find(|&&other| peeler.trees[other as usize].is_none()) else {
            continue;
        };
        peeler.peel(leaf, parent, cancelled);
        degrees[parent as usize] -= 1;
        leaves.extend((degrees[parent as usize] == 1).then_some(parent));
    }
    for root in (0..count).filter(|&vertex| peeler.trees[vertex as usize].is_none()) {
        peeler.cancel_children(root, cancelled);
    }
    cancelled.steps += 2 * graph.size();
}

/// A tree that hangs from `parent`. Equal trees have the same `shape`.
#[derive(Clone, Copy)]
struct Tree {
    parent: u32,
    shape: u32,
}

struct Peeler<'a> {
    loops: &'a [bool],
    neighbours: Lists<u32>,
    /// What hangs by each peeled vertex.
    trees: Vec<Option<Tree>>,
    /// The number of each shape, by the sorted shapes of its children and then its loop.
    shapes: BTreeMap<Vec<u32>, u32>,
}

impl Peeler<'_> {
    /// Each child with its shape.
    fn children(&self, vertex: u32) -> impl Iterator<Item = (u32, u32)> {
        self.neighbours
            .get(vertex)
            .iter()
            .filter_map(move |&child| {
                let tree = self.trees[child as usize]?;
                (tree.parent == vertex).then_some((child, tree.shape))
            })
    }

    fn peel(&mut self, vertex: u32, parent: u32, cancelled: &mut Cancellations) {
        let mut key = self.cancel_children(vertex, cancelled);
        key.push(self.loops[vertex as usize].into());
        let unused = self.shapes.len() as u32;
        let shape = *self.shapes.entry(key).or_insert(unused);
        self.trees[vertex as usize] = Some(Tree { parent, shape });
    }

    /// Cancels equal children in pairs, and returns the sorted shapes of the others.
    fn cancel_children(&self, vertex: u32, cancelled: &mut Cancellations) -> Vec<u32> {
        let mut children: Vec<(u32, u32)> = self.children(vertex).collect();
        sort::by_key(&mut children, |&(_, shape)| shape);
        let mut shapes = Vec::new();
        for equal in children.chunk_by(|a, b| a.1 == b.1) {
            for pair in equal.rchunks_exact(2) {
                let mut members = vec![pair[0].0, pair[1].0];
                let mut next = 0;
                while let Some(&member) = members.get(next) {
                    let below = self.children(member).map(|(child, _)| child);
                    members.extend(below.filter(|&child| cancelled.stays(child)));
                    next += 1;
                }
                cancelled.add(members.into_iter());
            }
            shapes.extend((equal.len() % 2 == 1).then_some(equal[0].1));
        }
        shapes
    }
}
