//! The value of a graph, by the cheapest means that applies.

use alloc::boxed::Box;

use super::bit_graph::{BitGraph, Subgraph};
use super::budget::{Budget, Spent};
use super::memo::{Knowledge, Memo};
use super::search::Workspace;
use super::sweep::{Plan, Sweep};
use crate::util::bits::ones;
use crate::util::cpu::Cpu;

/// The limits of the exact search, and its memo.
///
/// The budget counts states and not time, so the same board and limits give the same result on every machine.
///
/// ```
/// let small_device = lastmove::mines::Solver::new().budget(100_000).memory(16 << 10);
/// ```
#[derive(Debug)]
#[must_use]
pub struct Solver {
    workspace: Box<Workspace>,
    /// The memory left for a sweep.
    sweep_bytes: u64,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The default number of states for a board: a few seconds on a desktop processor.
    pub const DEFAULT_BUDGET: u64 = 15_000_000;
    /// The default memory limit in bytes. Memory is taken only as a search needs it.
    pub const DEFAULT_MEMORY: usize = 240 << 20;
    /// Most components are settled in this many states, with no need to plan a sweep.
    const QUICK_STATES: u64 = 1500;

    /// A solver with the default limits.
    pub fn new() -> Self {
        let budget = Budget {
            spent: 0,
            limit: Self::DEFAULT_BUDGET,
            progress: None,
        };
        Self {
            workspace: Box::new(Workspace::new(Memo::new(0), budget, Cpu::best())),
            sweep_bytes: 0,
        }
        .memory(Self::DEFAULT_MEMORY)
    }

    /// Gives up on a board after this many states. With 0, only formulas apply.
    pub fn budget(mut self, states: u64) -> Self {
        self.workspace.budget.limit = states;
        self
    }

    /// Keeps the memo and the search's tables within this many bytes. Less memory costs states, never correctness.
    pub fn memory(mut self, bytes: usize) -> Self {
        // A small limit is better spent on the memo, which serves every component.
        let memo = (bytes / 8).max(bytes.min(1 << 20));
        (self.workspace.memo, self.sweep_bytes) = (Memo::new(memo), (bytes - memo) as u64);
        self
    }

    /// Calls `progress` with the states used so far, now and then during a long search.
    pub fn on_progress(mut self, progress: impl FnMut(u64) + Send + Sync + 'static) -> Self {
        self.workspace.budget.progress = Some(Box::new(progress));
        self
    }

    pub(crate) fn has_little_memory(&self) -> bool {
        self.sweep_bytes == 0
    }

    /// Starts the count of states again, and keeps the memo.
    pub(crate) fn renew(&mut self) {
        self.workspace.budget.spent = 0;
    }

    /// The value of a connected graph.
    pub(super) fn solve(&mut self, graph: &BitGraph) -> Result<u32, Spent> {
        if let Ok(value) = self.search(graph, Self::QUICK_STATES) {
            return Ok(value);
        }
        if let Some(plan) = Plan::new(graph, self.workspace.budget.left(), self.sweep_bytes) {
            // On graphs with a hub, cancellation often lets the search finish in a fraction of the sweep's time.
            let spare = self.workspace.budget.left() - plan.states();
            if let Ok(value) = self.search(graph, spare.min(plan.states() / 4)) {
                return Ok(value);
            }
            if let Some(sweep) =
                Sweep::run(graph, plan, &mut self.workspace.budget, self.workspace.cpu)?
            {
                // The positions after one move are the next thing that a player asks for.
                let mut remember = |&part: &Subgraph| {
                    self.workspace
                        .remember(graph, part, Knowledge::exact(sweep.value(part)))
                };
                let whole = graph.whole;
                graph.splits(whole, |pieces| pieces.iter().for_each(&mut remember));
                ones(whole.loops).for_each(|vertex| {
                    remember(&Subgraph {
                        loops: whole.loops ^ 1 << vertex,
                        ..whole
                    })
                });
                remember(&whole);
                return Ok(sweep.value(whole));
            }
        }
        self.search(graph, u64::MAX)
    }

    fn search(&mut self, graph: &BitGraph, states: u64) -> Result<u32, Spent> {
        let budget = &mut self.workspace.budget;
        let limit = budget.limit;
        budget.limit = limit.min(budget.spent.saturating_add(states));
        let result = self.workspace.search(graph);
        self.workspace.budget.limit = limit;
        result
    }
}
