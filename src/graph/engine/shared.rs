//! A memo for many threads, and the graphs that it is safe for.

use alloc::{sync::Arc, vec};
use core::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::effort::effort;
use super::memo::Memo;
use super::solver::{Solver, memo_share};
use crate::graph::model::edges;
use crate::graph::model::multigraph::Graph;
use crate::graph::model::simple::SimpleGraph;

/// So many locks are seldom wanted by two threads at once.
const PARTS: usize = 256;
/// All the graphs up to this many vertices, without loops, fit the memo.
const FEW_VERTICES: u32 = 9;
/// A graph within this many vertices and edges needs no memory but the memo's.
const MOST_ELEMENTS: usize = 64;

/// Each has its own cache lines.
#[repr(align(128))]
struct Part(Mutex<Memo>);

/// A memo through which threads share the work on small graphs, such as those of `geng`.
///
/// What it holds depends on how the threads happened to run. So it serves only graphs that are
/// decided whatever it holds, and their answers are always the same. A clone is the same memo.
///
/// ```
/// use lastmove::Grundy;
/// use lastmove::graph::{Graph, SharedMemo};
///
/// let memo = SharedMemo::new();
/// let triangle = Graph::with_edges(3, [(0, 1), (1, 2), (0, 2)])?;
/// let mut solver = memo.solver_for(&triangle).expect("it is small");
/// assert_eq!(solver.grundy(&triangle), Ok(Grundy(0)));
/// # Ok::<(), lastmove::graph::GraphError>(())
/// ```
#[derive(Clone)]
pub struct SharedMemo(Arc<[Part; PARTS]>);

impl SharedMemo {
    /// An empty memo, which grows to the size of a [`Solver`]'s.
    pub fn new() -> Self {
        let bytes = memo_share(Solver::DEFAULT_MEMORY) / PARTS;
        let part = |_| Part(Mutex::new(Memo::new(bytes)));
        Self(Arc::new(core::array::from_fn(part)))
    }

    /// A solver that uses this memo and has no budget, if `graph` is so small that any question
    /// about it takes seconds at most. Use it for that graph alone.
    pub fn solver_for(&self, graph: &Graph) -> Option<Solver> {
        if (graph.vertex_count() as usize).max(graph.edges().len()) > MOST_ELEMENTS {
            return None;
        }
        // Where the memo comes to hold every subgraph, a sweep would only find them again.
        let may_sweep = !fits_the_memo(graph);
        (!may_sweep || has_short_sweep(graph)).then(|| Solver::unbounded(self.clone(), may_sweep))
    }

    pub(super) fn part(&self, key: &[u64]) -> MutexGuard<'_, Memo> {
        let mix = |hash: u64, word: &u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let index = key.iter().fold(0, mix) >> (u64::BITS - PARTS.ilog2());
        let part = self.0[index as usize].0.lock();
        part.unwrap_or_else(PoisonError::into_inner)
    }
}

fn fits_the_memo(graph: &Graph) -> bool {
    graph.vertex_count() <= FEW_VERTICES && graph.edges().iter().all(|(a, b)| a != b)
}

/// A move can undo the cancelling of parallel edges, so each counts here.
fn has_short_sweep(graph: &Graph) -> bool {
    let vertices = graph.vertex_count();
    let edges = edges::distinct(graph.edges()).into_iter();
    let simple = SimpleGraph::cancelling(vec![false; vertices as usize], edges);
    effort(&simple) <= Solver::DEFAULT_BUDGET / 4
}

impl Default for SharedMemo {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for SharedMemo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedMemo").finish_non_exhaustive()
    }
}
