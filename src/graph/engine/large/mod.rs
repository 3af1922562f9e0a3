//! The engine for graphs that do not fit machine words: every connected subgraph, once.
//!
//! It prunes nothing and ignores symmetry, so an option costs only a few operations on bits. That
//! suits graphs with few connected subgraphs, such as long paths and rings with some loops.

mod elements;
mod splitter;

use alloc::{vec, vec::Vec};

use super::budget::Budget;
use super::memo::{Knowledge, Memo};
use crate::graph::formulas::bipartite_value;
use crate::graph::model::simple::SimpleGraph;
use crate::graph::undecided::Limit;
use crate::util::{memory, sort};
use elements::{Elements, Layout, count_below, has, insert, members};
use splitter::Splitter;

/// A value is at most the number of vertices, edges and loops, and the memo has 15 bits for it.
pub const MAX_ELEMENTS: u64 = (1 << 15) - 1;

enum Step {
    Value(u32),
    /// The pieces whose values are not known yet.
    Needs(Vec<Elements>),
}

pub struct Large {
    splitter: Splitter,
    memo: Memo,
    /// The most subgraphs that may wait for their options.
    most_waiting: usize,
}

fn ensure_sets(layout: &Layout, sets: usize) -> Result<(), Limit> {
    memory::ensure(sets * layout.set_bytes()).map_err(|_| Limit::SystemMemory)
}

impl Large {
    pub fn new(graph: &SimpleGraph, bytes: usize) -> Result<Self, Limit> {
        debug_assert!(graph.size() <= MAX_ELEMENTS);
        let layout = Layout::new(graph);
        // A quarter of the memory is for sets of elements outside the memo.
        let sets = bytes / 4 / layout.set_bytes();
        let most_waiting = sets
            .checked_sub(graph.vertex_count())
            .ok_or(Limit::Memory)?;
        ensure_sets(&layout, graph.vertex_count())?;
        let splitter = Splitter::new(layout);
        Ok(Self {
            splitter,
            memo: Memo::new(bytes / 2),
            most_waiting,
        })
    }

    fn whole(&self) -> Elements {
        let mut whole = vec![0; self.splitter.layout.words()];
        for bit in 0..self.splitter.layout.elements {
            insert(&mut whole, bit);
        }
        whole
    }

    /// The value of a connected or empty subgraph, if it is a tree without loops or in the memo.
    fn recall(&self, set: &[u64]) -> Option<u32> {
        let layout = &self.splitter.layout;
        if !layout.has_loop(set) {
            let [vertices, edges, _] = layout.counts(set);
            if edges < vertices.max(1) {
                return Some(bipartite_value(vertices as usize, edges as usize));
            }
        }
        self.memo.get(set).value()
    }

    /// The value of a connected graph.
    pub fn solve(&mut self, budget: &mut Budget) -> Result<u32, Limit> {
        let mut waiting = vec![self.whole()];
        // The whole graph is the last to be valued.
        let mut value = 0;
        while let Some(set) = waiting.pop() {
            if let Some(known) = self.recall(&set) {
                value = known;
                continue;
            }
            let options: u32 = self.splitter.layout.counts(&set).iter().sum();
            let states = u64::from(options) * (1 + set.len() as u64 / 16);
            budget.spend(states).map_err(|_| Limit::Budget)?;
            let room = self.most_waiting.saturating_sub(waiting.len());
            // A move leaves two pieces on average. The rest covers the growth of the list.
            let more_sets = room.min(2 * options as usize + waiting.len());
            ensure_sets(&self.splitter.layout, more_sets)?;
            match self.mex(&set, room)? {
                Step::Value(mex) => {
                    self.memo.set(&set, Knowledge::exact(mex));
                    if self.memo.is_starved {
                        return Err(Limit::SystemMemory);
                    }
                    value = mex;
                }
                Step::Needs(mut unknown) => {
                    // The smallest go first, so that most of the others find their options known.
                    let elements = self.splitter.layout.elements;
                    let mut order: Vec<usize> = (0..unknown.len()).collect();
                    sort::by_key(&mut order, |&at| !count_below(&unknown[at], elements));
                    waiting.push(set);
                    waiting.extend(
                        order
                            .into_iter()
                            .map(|at| core::mem::take(&mut unknown[at])),
                    );
                }
            }
        }
        Ok(value)
    }

    /// The value of a connected subgraph, or the pieces whose values it needs first.
    fn mex(&mut self, set: &[u64], room: usize) -> Result<Step, Limit> {
        let root = members(set).next().expect("the empty graph has a formula");
        self.splitter.walk(set, root);
        let [vertices, edges, loops] = self.splitter.layout.counts(set);
        if !self.splitter.has_odd_cycle {
            return Ok(Step::Value(bipartite_value(
                vertices as usize,
                edges as usize,
            )));
        }
        let mut seen = vec![false; (vertices + edges + loops) as usize + 1];
        let mut unknown = Vec::new();
        let mut sum = 0;
        self.splitter.split(set, |piece, ends_move| {
            match self.recall(piece) {
                Some(value) => sum ^= value,
                None if unknown.len() < room => unknown.push(piece.to_vec()),
                None => {}
            }
            if ends_move {
                seen[core::mem::take(&mut sum) as usize] = true;
            }
        });
        match unknown.len() {
            count if count >= room => Err(Limit::Memory),
            0 => Ok(Step::Value(
                seen.iter().take_while(|&&seen| seen).count() as u32
            )),
            _ => Ok(Step::Needs(unknown)),
        }
    }

    /// After [`Self::solve`], shows each piece that a move leaves of `graph`, with its value.
    pub fn options(&mut self, graph: &SimpleGraph, visit: &mut dyn FnMut(SimpleGraph, u32)) {
        let whole = self.whole();
        self.splitter.walk(&whole, 0);
        let layout = &self.splitter.layout;
        self.splitter.split(&whole, |piece, _| {
            let Some(value) = self.memo.get(piece).value() else {
                return;
            };
            let has_loop = |vertex| {
                let mut incident = layout.incident.get(vertex).iter();
                incident.any(|&(to, bit)| to == vertex && has(piece, bit))
            };
            let loops: Vec<bool> = (0..layout.vertices).map(has_loop).collect();
            let edges = graph
                .edges
                .iter()
                .zip(layout.vertices..)
                .filter(|&(_, bit)| has(piece, bit));
            let edges: Vec<_> = edges.map(|(&edge, _)| edge).collect();
            visit(SimpleGraph::spanned(&loops, &edges), value);
        });
    }
}
