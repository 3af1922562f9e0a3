//! Pruned search with a memo on canonical forms.
//!
//! It asks "is the value n?", which is Lemoine and Viennot's "is the graph plus a nim heap of n
//! lost?". One option with that value, or a smaller true value, answers no at once. When a move
//! splits the graph, only the smaller pieces need their values.

use alloc::{boxed::Box, vec::Vec};

use super::budget::{Budget, Spent};
use super::canon::Canon;
use super::memo::{Knowledge, Memo};
use crate::graph::model::bit_graph::{BitGraph, Subgraph};
use crate::util::bits::ones;
use crate::util::cpu::Cpu;
use crate::util::probe::{self, Route};
use crate::util::sort;

/// The position after a move: its largest piece, and the XOR of the others.
#[derive(Clone, Copy, Debug)]
struct Successor {
    part: Subgraph,
    offset: u32,
    /// Successors with fewer edges and loops are tried first. `None` marks a smaller piece of the next
    /// successor, which waits here until its value goes into that one's offset.
    effort: Option<u8>,
    /// What the memo said, once it has been asked.
    knowledge: Option<Knowledge>,
}

/// What outlives one search.
#[derive(Clone, Debug)]
pub struct Searcher {
    pub memo: Memo,
    pub budget: Budget,
    pub cpu: Cpu,
    /// Some kilobytes, which a question that formulas answer does without.
    canon: Option<Box<Canon>>,
    /// The successors of every graph on the path from the root.
    successors: Vec<Successor>,
    /// Room to sort the successors of one graph.
    order: Vec<u64>,
}

impl Searcher {
    pub fn new(memo: Memo, budget: Budget, cpu: Cpu) -> Self {
        Self {
            memo,
            budget,
            cpu,
            canon: None,
            successors: Vec::new(),
            order: Vec::new(),
        }
    }

    /// The value of a connected graph, or `None` as soon as it is known not to be `wanted`.
    pub fn search(&mut self, graph: &BitGraph, wanted: Option<u32>) -> Result<Option<u32>, Spent> {
        self.successors.clear();
        Ok(match wanted {
            Some(n) => self.is(graph, graph.whole, n)?.then_some(n),
            None => Some(self.value(graph, graph.whole)?),
        })
    }

    #[inline(never)]
    fn reduce(&mut self, graph: &BitGraph, part: Subgraph) -> Subgraph {
        let canon = self.canon.get_or_insert_with(|| Box::new(Canon::new()));
        self.cpu.run(
            #[inline(always)]
            || canon.reduce(graph, part),
        )
    }

    pub fn remember(&mut self, graph: &BitGraph, part: Subgraph, knowledge: Knowledge) {
        self.reduce(graph, part);
        self.memo.set(last_key(&self.canon), knowledge);
    }

    /// Reduces `part`, and tells what is known about it without search.
    #[inline(never)]
    fn recall(&mut self, graph: &BitGraph, part: &mut Subgraph) -> Knowledge {
        let mut value = graph.formula(*part);
        if value.is_none() {
            let reduced = self.reduce(graph, *part);
            if core::mem::replace(part, reduced) != reduced {
                value = graph.formula(reduced);
            }
        }
        value.map_or_else(|| self.memo.get(last_key(&self.canon)), Knowledge::exact)
    }

    fn value(&mut self, graph: &BitGraph, mut part: Subgraph) -> Result<u32, Spent> {
        let mut known = self.recall(graph, &mut part);
        if let Some(value) = known.value() {
            return Ok(value);
        }
        let first = self.expand(graph, part)?;
        let mut value = 0;
        while known.is(value).is_some()
            || self.any_successor_is(graph, first, value, true, &mut known)?
            || self.any_successor_is(graph, first, value, false, &mut known)?
        {
            value += 1;
        }
        self.successors.truncate(first);
        self.remember(graph, part, Knowledge::exact(value));
        Ok(value)
    }

    /// Whether the value of `part` is `n`.
    fn is(&mut self, graph: &BitGraph, mut part: Subgraph, n: u32) -> Result<bool, Spent> {
        // Most values are small, so the value itself is the quickest way to rule out a large
        // number.
        if n >= Knowledge::SMALL {
            return Ok(self.value(graph, part)? == n);
        }
        let mut known = self.recall(graph, &mut part);
        if let Some(answer) = known.is(n) {
            return Ok(answer);
        }
        let first = self.expand(graph, part)?;
        let answer = self.settle(graph, first, part.parity(), n, &mut known)?;
        self.successors.truncate(first);
        self.remember(graph, part, known);
        Ok(answer)
    }

    /// [`Self::is`] for a graph whose successors start at `first`. The refutations of the likely
    /// parity go first.
    fn settle(
        &mut self,
        graph: &BitGraph,
        first: usize,
        parity: u32,
        n: u32,
        known: &mut Knowledge,
    ) -> Result<bool, Spent> {
        for likely in [true, false] {
            if let Some(answer) = known.is(n) {
                return Ok(answer);
            }
            if self.any_successor_is(graph, first, n, likely, known)? {
                return Ok(false);
            }
            for smaller in (0..n).filter(|smaller| (smaller % 2 == parity) == likely) {
                if self.settle(graph, first, parity, smaller, known)? {
                    return Ok(false);
                }
            }
        }
        *known = Knowledge::exact(n);
        Ok(true)
    }

    /// Whether a successor has the value `n`, among those whose parity makes that `likely`, or among
    /// the others.
    ///
    /// The memo is asked about all of them before any is searched. Each value seen is excluded from
    /// `known`.
    fn any_successor_is(
        &mut self,
        graph: &BitGraph,
        first: usize,
        n: u32,
        likely: bool,
        known: &mut Knowledge,
    ) -> Result<bool, Spent> {
        for searching in [false, true] {
            for index in first..self.successors.len() {
                let Successor {
                    mut part,
                    offset,
                    knowledge,
                    ..
                } = self.successors[index];
                let wanted = n ^ offset;
                if (wanted % 2 == part.parity()) != likely {
                    continue;
                }
                let knowledge = knowledge.unwrap_or_else(|| self.recall(graph, &mut part));
                self.successors[index].part = part;
                self.successors[index].knowledge = Some(knowledge);
                if let Some(value) = knowledge.value() {
                    known.exclude(value ^ offset);
                }
                let found = match knowledge.is(wanted) {
                    Some(answer) => answer,
                    None => searching && self.is(graph, part, wanted)?,
                };
                if found {
                    known.exclude(n);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Pushes the successors in the order to try them, and returns where they start. Each counts as a
    /// state.
    fn expand(&mut self, graph: &BitGraph, part: Subgraph) -> Result<usize, Spent> {
        let moves = part.size() + part.edges.count_ones() + part.loops.count_ones();
        self.budget.spend(moves.into())?;
        probe::note(Route::Search);
        let first = self.successors.len();
        self.push_pieces(graph, part);
        self.fold_smaller_pieces(graph, first)?;
        self.sort_by_effort(first);
        Ok(first)
    }

    /// Solves the smaller pieces from `first` on, and keeps each only in its successor's offset.
    fn fold_smaller_pieces(&mut self, graph: &BitGraph, first: usize) -> Result<(), Spent> {
        let mut kept = first;
        let mut offset = 0;
        for index in first..self.successors.len() {
            let piece = self.successors[index];
            if piece.effort.is_none() {
                offset ^= self.value(graph, piece.part)?;
            } else {
                self.successors[kept] = Successor { offset, ..piece };
                kept += 1;
                offset = 0;
            }
        }
        self.successors.truncate(kept);
        Ok(())
    }

    /// Sorts the successors from `first` on. The sorted copies go behind them, and then move down.
    fn sort_by_effort(&mut self, first: usize) {
        let end = self.successors.len();
        self.order.clear();
        for index in first..end {
            let effort = self.successors[index].effort.unwrap_or(0);
            self.order.push(sort::pack(effort.into(), index as u32));
        }
        sort::words(&mut self.order);
        for &entry in &self.order {
            let index = entry as u32 as usize;
            self.successors.push(self.successors[index]);
        }
        self.successors.drain(first..end);
    }

    /// Apart from the recursion, so that its large arrays are on the stack only once.
    #[inline(never)]
    fn push_pieces(&mut self, graph: &BitGraph, part: Subgraph) {
        self.cpu.run(
            #[inline(always)]
            || push_pieces(&mut self.successors, graph, part),
        );
    }
}

fn last_key(canon: &Option<Box<Canon>>) -> &[u64] {
    canon.as_ref().expect("a part has been reduced").key()
}

#[inline(always)]
fn push_pieces(successors: &mut Vec<Successor>, graph: &BitGraph, part: Subgraph) {
    let piece = |part| Successor {
        part,
        offset: 0,
        effort: None,
        knowledge: None,
    };
    let successor = |part: Subgraph| Successor {
        effort: Some((2 * part.edges.count_ones() + part.loops.count_ones()) as u8),
        ..piece(part)
    };
    graph.splits(
        part,
        #[inline(always)]
        |pieces| {
            let mut largest = pieces[0];
            for &other in &pieces[1..] {
                successors.push(piece(if other.size() > largest.size() {
                    core::mem::replace(&mut largest, other)
                } else {
                    other
                }));
            }
            successors.push(successor(largest));
        },
    );
    for vertex in ones(part.loops) {
        successors.push(successor(Subgraph {
            loops: part.loops & !(1 << vertex),
            ..part
        }));
    }
}
