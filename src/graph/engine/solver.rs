//! The limits of the search, and the choice of an engine for each component.

use alloc::boxed::Box;
use core::ops::ControlFlow;

use super::budget::{Budget, Spent};
use super::effort::least_positions;
use super::large::{self, Large};
use super::memo::{Knowledge, Memo};
use super::search::Searcher;
use super::sweep::{Plan, Sweep};
use crate::graph::model::bit_graph::{self, BitGraph, Subgraph};
use crate::graph::model::simple::SimpleGraph;
use crate::graph::undecided::{Limit, Undecided};
use crate::progress::Progress;
use crate::util::bits::ones;
use crate::util::cpu::Cpu;
use crate::util::probe::{self, Route};

/// The limits of the exact search, and its memo.
///
/// The budget counts states and not time, so the same question and limits give the same result on
/// every machine. A solver can be used again: each question gets the whole budget, and the memo
/// carries over. A clone has the same limits and memo, and no progress callback.
///
/// ```
/// let small_device = lastmove::graph::Solver::new().budget(100_000).memory(16 << 10);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver {
    searcher: Searcher,
    /// The states for the value of a graph.
    budget: u64,
    /// Whether to look for a winning cut before the value.
    tries_cuts: bool,
    /// The most states for one component, in this question.
    component_budget: u64,
    memory: usize,
    is_memory_chosen: bool,
    /// Whether the system has refused the memory for a sweep, in this question.
    missed_a_sweep: bool,
    /// The states that the search gets before a sweep is planned.
    quick_states: u64,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The default number of states for a question: a few seconds on a desktop processor.
    ///
    /// A board of more than a million cells gets this for each million, and no more than this for
    /// one component. A question for only the winner or one winning move gets twice this on top.
    pub const DEFAULT_BUDGET: u64 = 15_000_000;
    const BUDGETS_FOR_CUTS: u64 = 2;
    /// The default memory limit in bytes. Memory is taken only as a search needs it.
    pub const DEFAULT_MEMORY: usize = 256 << 20;
    /// [`Self::budget`] gives at most this many times the default memory.
    const MOST_MEMORY_SHARES: u64 = 16;
    /// Most components are settled in this many states, with no need to plan a sweep.
    const QUICK_STATES: u64 = 1500;

    /// A solver with the default limits.
    pub fn new() -> Self {
        let memo = Memo::new(memo_share(Self::DEFAULT_MEMORY));
        let budget = Budget::new(Self::DEFAULT_BUDGET);
        Self {
            searcher: Searcher::new(memo, budget, Cpu::best()),
            budget: Self::DEFAULT_BUDGET,
            tries_cuts: true,
            component_budget: Self::DEFAULT_BUDGET,
            memory: Self::DEFAULT_MEMORY,
            is_memory_chosen: false,
            missed_a_sweep: false,
            quick_states: Self::QUICK_STATES,
        }
    }

    /// Puts `states` in the place of [`Self::DEFAULT_BUDGET`]. With 0, only formulas apply.
    ///
    /// A question for only the winner or one winning move gets twice as many on top. From the
    /// default up, a large board gets no less than it does by default. Unless [`Self::memory`] sets
    /// the memory limit, that grows with the budget, up to 16 times its default.
    pub fn budget(mut self, states: u64) -> Self {
        self.budget = states;
        self.renew();
        let shares = (states / Self::DEFAULT_BUDGET).clamp(1, Self::MOST_MEMORY_SHARES) as usize;
        if !self.is_memory_chosen {
            self.set_memory(Self::DEFAULT_MEMORY.saturating_mul(shares));
        }
        self
    }

    /// Keeps within this many bytes the memo, the search's tables, and the components of a streamed
    /// board that are open or unsolved. Less memory may decide less, and is never wrong.
    ///
    /// Outside the limit are the rows of the scan, a held board or graph, and the path of the
    /// search: up to 40·n² bytes for a component of n vertices, edges and loops, where n ≤ 192.
    pub fn memory(mut self, bytes: usize) -> Self {
        self.is_memory_chosen = true;
        self.set_memory(bytes);
        self
    }

    fn set_memory(&mut self, bytes: usize) {
        if core::mem::replace(&mut self.memory, bytes) != bytes {
            self.searcher.memo = Memo::new(memo_share(bytes));
        }
    }

    /// Calls `progress` now and then during a long search. `Break` ends the question with
    /// [`Limit::Cancelled`].
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use lastmove::graph::{Graph, Limit, Solver};
    ///
    /// let path = (0..29).map(|a| (a, a + 1));
    /// let loops = (0..20).map(|a| (a, a));
    /// let hard = Graph::with_edges(30, path.chain(loops))?;
    /// let mut solver = Solver::new().on_progress(|_| ControlFlow::Break(()));
    /// assert_eq!(solver.grundy(&hard).unwrap_err().limit, Limit::Cancelled);
    /// # Ok::<(), lastmove::graph::GraphError>(())
    /// ```
    pub fn on_progress(
        mut self,
        progress: impl FnMut(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.searcher.budget.progress = Some(Box::new(progress));
        self
    }

    /// Makes its long searches take turns with those of other threads, and end when their run does.
    #[cfg(feature = "std")]
    pub(crate) fn set_seats(&mut self, seats: Option<std::sync::Arc<crate::util::threads::Seats>>) {
        self.searcher.budget.seats = seats;
    }

    /// A solver that never gives up for lack of states, and keeps what it learns in `memo`.
    #[cfg(feature = "std")]
    pub(crate) fn unbounded(memo: super::memo::SharedMemo, may_sweep: bool) -> Self {
        let mut solver = Self::new().memory(Self::DEFAULT_MEMORY).budget(u64::MAX);
        solver.tries_cuts = false;
        solver.searcher.memo.shared = Some(memo);
        if !may_sweep {
            solver.quick_states = u64::MAX;
        }
        solver
    }

    /// Whether its limits are the default ones, or more.
    #[cfg(feature = "std")]
    pub(crate) fn has_default_limits(&self) -> bool {
        self.value_budget() >= Self::DEFAULT_BUDGET && self.memory >= Self::DEFAULT_MEMORY
    }

    /// The memory for the tables of one component.
    pub(crate) fn table_bytes(&self) -> usize {
        self.memory - memo_share(self.memory) - self.component_bytes()
    }

    /// The memory for the components that are held while those tables are in use.
    pub(crate) fn component_bytes(&self) -> usize {
        (self.memory - memo_share(self.memory)) / 16
    }

    /// Whether it surely decides what a short search of a small board does.
    pub(crate) fn has_ample_limits(&self) -> bool {
        self.value_budget() >= 1_000_000 && !self.has_little_memory()
    }

    pub(crate) fn has_little_memory(&self) -> bool {
        self.table_bytes() == 0
    }

    /// The most states for the value of one component.
    pub(crate) fn value_budget(&self) -> u64 {
        self.budget
    }

    /// Starts a new question, and keeps the memo.
    pub(crate) fn renew(&mut self) {
        self.component_budget = self.value_budget();
        self.searcher.budget.renew(self.component_budget);
        self.searcher.memo.is_starved = false;
        self.missed_a_sweep = false;
    }

    /// Raises the budget of this question to that for a winner or a winning move.
    pub(crate) fn allow_for_cuts(&mut self) {
        let more = self.budget.saturating_mul(Self::BUDGETS_FOR_CUTS);
        self.component_budget = self.budget.saturating_add(more);
        let limit = self.searcher.budget.limit.saturating_add(more);
        self.searcher.budget.raise(limit);
    }

    pub(crate) fn has_states_for_cuts(&self) -> bool {
        self.tries_cuts
    }

    /// Lets the budget of this question grow to the default for a board of `cells` cells.
    pub(crate) fn cover(&mut self, cells: u64) {
        if self.value_budget() >= Self::DEFAULT_BUDGET {
            let per_cell = Self::DEFAULT_BUDGET / 1_000_000;
            self.searcher.budget.raise(cells.saturating_mul(per_cell));
        }
    }

    /// Runs `work` with at most `states` of what is left.
    pub(crate) fn within<T>(&mut self, states: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.searcher.budget.limit;
        self.searcher.budget.limit = limit.min(self.searcher.budget.spent.saturating_add(states));
        let result = work(self);
        self.searcher.budget.limit = limit;
        result
    }

    /// The error for a graph that the states ran out on.
    fn gave_up(&self, graph: &SimpleGraph) -> Undecided {
        self.with_true_cause(graph.beyond(Limit::Budget))
    }

    /// The states also run out when the search is cancelled, or has to do without its memory.
    pub(crate) fn with_true_cause(&self, mut undecided: Undecided) -> Undecided {
        let is_starved = self.missed_a_sweep || self.searcher.memo.is_starved;
        if self.searcher.budget.cancelled {
            undecided.limit = Limit::Cancelled;
        } else if is_starved && undecided.limit == Limit::Budget {
            undecided.limit = Limit::SystemMemory;
        }
        undecided
    }

    pub(crate) fn left(&self) -> u64 {
        self.searcher.budget.left()
    }

    /// Lets the progress callback cancel long work that takes no states.
    pub(crate) fn pause(&mut self) -> Result<(), Undecided> {
        self.searcher.budget.report().map_err(|Spent| Undecided {
            vertices: 0,
            edges: 0,
            limit: Limit::Cancelled,
        })
    }

    /// Pays for `steps` of work on `graph` other than search.
    pub(crate) fn charge(&mut self, steps: u64, graph: &SimpleGraph) -> Result<(), Undecided> {
        let paid = self.searcher.budget.charge(steps);
        paid.map_err(|Spent| self.gave_up(graph))
    }

    /// Fails unless there are the states to [`Self::charge`] for `steps`, so that none are wasted.
    pub(crate) fn afford(&self, steps: u64, graph: &SimpleGraph) -> Result<(), Undecided> {
        let affords = self.searcher.budget.affords(steps);
        affords.then_some(()).ok_or_else(|| self.gave_up(graph))
    }

    /// Whether no budget lets an engine solve a connected graph that has no formula.
    pub(crate) fn is_out_of_reach(&self, graph: &SimpleGraph) -> bool {
        /// The large engine holds all its positions at once, and each needs more of the memory limit.
        const BYTES_PER_POSITION: u64 = 128;
        let most_memory = Self::MOST_MEMORY_SHARES * Self::DEFAULT_MEMORY as u64;
        let most_positions = most_memory.max(self.memory as u64) / BYTES_PER_POSITION;
        graph.vertex_count().max(graph.edges.len()) > bit_graph::MAX_SIZE
            && (graph.size() > large::MAX_ELEMENTS || least_positions(graph) > most_positions)
    }

    /// The value of a connected graph.
    pub(crate) fn solve(&mut self, graph: &SimpleGraph) -> Result<u32, Undecided> {
        Ok(self.examine(graph, None)?.expect("no value was ruled out"))
    }

    /// Whether a connected graph has this value.
    pub(crate) fn has_value(&mut self, graph: &SimpleGraph, value: u32) -> Result<bool, Undecided> {
        Ok(self.examine(graph, Some(value))? == Some(value))
    }

    /// The value of a connected graph. The search may stop at `None` once it rules out `wanted`.
    fn examine(
        &mut self,
        graph: &SimpleGraph,
        wanted: Option<u32>,
    ) -> Result<Option<u32>, Undecided> {
        let result = self.within(self.component_budget, |solver| {
            let bits = BitGraph::new(&graph.loops, &graph.edges);
            match bits.filter(|_| !probe::is_forced(Route::Large)) {
                Some(bits) => solver
                    .examine_bits(&bits, wanted)
                    .map_err(|Spent| Limit::Budget),
                None => solver.solve_large(graph).map(Some),
            }
        });
        result.map_err(|limit| match limit {
            Limit::Budget => self.gave_up(graph),
            _ => graph.beyond(limit),
        })
    }

    fn solve_large(&mut self, graph: &SimpleGraph) -> Result<u32, Limit> {
        if self.is_out_of_reach(graph) {
            return Err(Limit::Size);
        }
        let key = graph.key();
        if let Some(value) = self.searcher.memo.get(&key).value() {
            return Ok(value);
        }
        // Each position takes a state for each of its options.
        if least_positions(graph).saturating_mul(4) > self.left() {
            return Err(Limit::Budget);
        }
        let mut engine = Large::new(graph, self.table_bytes())?;
        let value = engine.solve(&mut self.searcher.budget)?;
        probe::note(Route::Large);
        // The positions after one move are the next thing that a player asks for.
        let memo = &mut self.searcher.memo;
        engine.options(graph, &mut |piece, value| {
            memo.set(&piece.key(), Knowledge::exact(value))
        });
        memo.set(&key, Knowledge::exact(value));
        Ok(value)
    }

    fn examine_bits(
        &mut self,
        graph: &BitGraph,
        wanted: Option<u32>,
    ) -> Result<Option<u32>, Spent> {
        let search = |solver: &mut Self| solver.searcher.search(graph, wanted);
        let quick_states = probe::threshold(Route::Sweep, self.quick_states);
        if let Ok(found) = self.within(quick_states, search) {
            return Ok(found);
        }
        if let Some(plan) = Plan::new(graph, self.left(), self.table_bytes() as u64) {
            // On graphs with a hub, cancellation often lets the search finish in a fraction of the
            // sweep's time.
            let spare = self.left() - plan.states();
            let head_start = probe::threshold(Route::Sweep, plan.states() / 4);
            if let Ok(found) = self.within(spare.min(head_start), search) {
                return Ok(found);
            }
            let searcher = &mut self.searcher;
            if let Some(sweep) = Sweep::run(graph, plan, &mut searcher.budget, searcher.cpu)? {
                probe::note(Route::Sweep);
                self.remember_options(graph, &sweep);
                return Ok(Some(sweep.value(graph.whole)));
            }
            self.missed_a_sweep = true;
        }
        search(self)
    }

    /// The positions after one move are the next thing that a player asks for.
    fn remember_options(&mut self, graph: &BitGraph, sweep: &Sweep) {
        let mut remember = |part: Subgraph| {
            let knowledge = Knowledge::exact(sweep.value(part));
            self.searcher.remember(graph, part, knowledge);
        };
        let whole = graph.whole;
        graph.splits(whole, |pieces| {
            pieces.iter().copied().for_each(&mut remember)
        });
        for vertex in ones(whole.loops) {
            remember(whole.without_loop(vertex));
        }
        remember(whole);
    }
}

impl Undecided {
    /// A larger budget for [`Solver::budget`] that is worth trying after `budget`, if there is
    /// one. It goes further, and may still fall short.
    pub fn next_budget(&self, budget: u64) -> Option<u64> {
        let least = match self.limit {
            Limit::Budget => Solver::DEFAULT_BUDGET / 10,
            Limit::Memory if budget / Solver::DEFAULT_BUDGET < Solver::MOST_MEMORY_SHARES => {
                Solver::DEFAULT_BUDGET
            }
            _ => return None,
        };
        Some(budget.max(least).saturating_mul(10)).filter(|&more| more > budget)
    }
}

/// A small limit is all spent on the memo, which serves every component.
pub fn memo_share(bytes: usize) -> usize {
    (bytes / 8).max(bytes.min(1 << 20))
}
