//! Many graphs on many threads.
//!
//! What a shared memo holds depends on how the threads happened to run. So it serves only graphs
//! that are decided whatever it holds, and the others wait for their turn at one solver.

use alloc::{sync::Arc, vec};

use super::engine::effort::effort;
use super::engine::memo::SharedMemo;
use super::engine::solver::{Solver, memo_share};
use super::model::edges;
use super::model::multigraph::Graph;
use super::model::simple::SimpleGraph;
use crate::util::threads::{Seats, Threads};

/// All the graphs up to this many vertices, without loops, fit the memo.
const FEW_VERTICES: u32 = 9;
/// A graph within this many vertices and edges needs no memory but the memo's.
const MOST_ELEMENTS: usize = 64;

impl Solver {
    /// Calls `work` on each job with a solver for its `graph`, and `finish` on the results in order.
    ///
    /// Under the default limits or higher ones, small graphs such as those of `geng` are solved on
    /// any thread, share a memo, and are always decided. The others get this solver, one at a time.
    /// No answer depends on the threads.
    ///
    /// ```
    /// use lastmove::graph::{Graph, Solver};
    /// use lastmove::{Grundy, Threads};
    ///
    /// let mut values = Vec::new();
    /// Solver::new().for_each(
    ///     Threads::ALL,
    ///     (0..3).map(Graph::new),
    ///     |graph| Some(graph),
    ///     |graph, solver| solver.grundy(&graph),
    ///     |value| value.map(|Grundy(value)| values.push(value)),
    /// )?;
    /// assert_eq!(values, [0, 1, 0]);
    /// # Ok::<(), lastmove::graph::Undecided>(())
    /// ```
    pub fn for_each<J: Send, R: Send, E: Send>(
        &mut self,
        threads: Threads,
        mut jobs: impl Iterator<Item = J> + Send,
        graph: impl Fn(&J) -> Option<&Graph> + Sync,
        work: impl Fn(J, &mut Self) -> R + Sync,
        mut finish: impl FnMut(R) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        if !self.has_default_limits() {
            return jobs.try_for_each(|job| finish(work(job, self)));
        }
        let memo = SharedMemo::new(memo_share(Self::DEFAULT_MEMORY));
        let seats = Arc::new(Seats::default());
        let if_small = |job| match graph(&job).and_then(|graph| solver_for(graph, &memo, &seats)) {
            Some(mut solver) => Ok(work(job, &mut solver)),
            None => Err(job),
        };
        self.set_seats(Some(seats.clone()));
        let outcome = threads.run_seated(&seats, jobs, if_small, |tried| {
            finish(tried.unwrap_or_else(|job| work(job, self)))
        });
        self.set_seats(None);
        outcome
    }
}

/// A solver with no budget, if `graph` is so small that any question about it takes seconds at most.
fn solver_for(graph: &Graph, memo: &SharedMemo, seats: &Arc<Seats>) -> Option<Solver> {
    if (graph.vertex_count() as usize).max(graph.edges().len()) > MOST_ELEMENTS {
        return None;
    }
    // Where the memo comes to hold every subgraph, a sweep would only find them again.
    let may_sweep = !fits_the_memo(graph);
    if may_sweep && !has_short_sweep(graph) {
        return None;
    }
    let mut solver = Solver::unbounded(memo.clone(), may_sweep);
    // Only a sweep takes memory besides the memo.
    solver.set_seats(may_sweep.then(|| seats.clone()));
    Some(solver)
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
