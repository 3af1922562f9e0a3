//! The count of states that makes giving up reproducible.

use alloc::boxed::Box;
use core::fmt;
use core::ops::ControlFlow;
#[cfg(feature = "std")]
use std::sync::Arc;

use crate::progress::{Progress, Task};
#[cfg(feature = "std")]
use crate::util::threads::Seats;

/// The search has used the states that it was allowed, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

pub type Callback = Box<dyn FnMut(Progress) -> ControlFlow<()> + Send + Sync>;

pub struct Budget {
    pub spent: u64,
    /// [`Self::spend`] refuses to go past this.
    pub limit: u64,
    /// The limit of the whole question, while `limit` may be that of a part.
    whole: u64,
    /// The steps of [`Self::charge`] that are still free.
    free_steps: u64,
    /// The steps that do not yet make a state.
    odd_steps: u64,
    pub progress: Option<Callback>,
    /// Whether `progress` has asked to stop. Nothing can be spent after that.
    pub cancelled: bool,
    /// Those of the threads that this search runs among.
    #[cfg(feature = "std")]
    pub seats: Option<Arc<Seats>>,
}

impl Budget {
    const STATES_PER_REPORT: u64 = 1 << 16;
    const STEPS_PER_STATE: u64 = 8;
    /// Some milliseconds, so that a budget of 0 still finds moves by formulas.
    const FREE_STEPS: u64 = 1 << 21;

    pub fn new(limit: u64) -> Self {
        Self {
            spent: 0,
            free_steps: Self::FREE_STEPS,
            odd_steps: 0,
            limit,
            whole: limit,
            progress: None,
            cancelled: false,
            #[cfg(feature = "std")]
            seats: None,
        }
    }

    /// Starts a new question.
    pub fn renew(&mut self, limit: u64) {
        *self = Self {
            progress: self.progress.take(),
            #[cfg(feature = "std")]
            seats: self.seats.take(),
            ..Self::new(limit)
        };
    }

    /// Gives the question at least `limit` states.
    pub fn raise(&mut self, limit: u64) {
        self.limit = self.limit.max(limit);
        self.whole = self.whole.max(limit);
    }

    /// Pays for work other than search, in vertices and edges visited.
    pub fn charge(&mut self, steps: u64) -> Result<(), Spent> {
        let free = steps.min(self.free_steps);
        self.free_steps -= free;
        let owed = steps - free + self.odd_steps;
        self.odd_steps = owed % Self::STEPS_PER_STATE;
        self.spend(owed / Self::STEPS_PER_STATE)
    }

    /// Whether [`Self::charge`] would accept this many steps.
    pub fn affords(&self, steps: u64) -> bool {
        steps.saturating_sub(self.free_steps) / Self::STEPS_PER_STATE <= self.left()
    }

    pub fn left(&self) -> u64 {
        if self.cancelled {
            0
        } else {
            self.limit.saturating_sub(self.spent)
        }
    }

    #[inline(always)]
    pub fn spend(&mut self, states: u64) -> Result<(), Spent> {
        if states > self.left() {
            return Err(Spent);
        }
        let reports = self.spent / Self::STATES_PER_REPORT;
        self.spent += states;
        if self.spent / Self::STATES_PER_REPORT > reports {
            self.expect(0)?;
            self.report()?;
        }
        Ok(())
    }

    /// Among other threads, waits for the memory that `more` states may take.
    #[cfg_attr(
        not(feature = "std"),
        allow(unused_variables, reason = "it needs threads")
    )]
    pub fn expect(&mut self, more: u64) -> Result<(), Spent> {
        #[cfg(feature = "std")]
        if let Some(seats) = &self.seats
            && seats.admit(self.spent.saturating_add(more)).is_break()
        {
            self.cancelled = true;
            return Err(Spent);
        }
        Ok(())
    }

    pub fn report(&mut self) -> Result<(), Spent> {
        if let Some(progress) = self.progress.as_mut().filter(|_| !self.cancelled) {
            let task = Task::Search(self.spent);
            // In f32, which a small processor may divide without a library.
            let done = (self.spent.min(self.whole) as f32 / self.whole.max(1) as f32).into();
            self.cancelled = progress(Progress { task, done }).is_break();
        }
        if self.cancelled { Err(Spent) } else { Ok(()) }
    }
}

/// A callback cannot be copied, so the copy has none. It has no seats either, as it may outlive
/// their threads.
impl Clone for Budget {
    fn clone(&self) -> Self {
        Self {
            progress: None,
            #[cfg(feature = "std")]
            seats: None,
            ..*self
        }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} states", self.spent, self.limit)
    }
}
