//! The count of states that makes giving up reproducible.

use alloc::boxed::Box;
use core::fmt;

/// The search has used the states that it was allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

pub struct Budget {
    pub spent: u64,
    /// [`Self::spend`] refuses to go past this.
    pub limit: u64,
    pub progress: Option<Box<dyn FnMut(u64) + Send + Sync>>,
}

impl Budget {
    const STATES_PER_REPORT: u64 = 1 << 18;

    pub fn left(&self) -> u64 {
        self.limit - self.spent
    }

    #[inline(always)]
    pub fn spend(&mut self, states: u64) -> Result<(), Spent> {
        if states > self.left() {
            return Err(Spent);
        }
        let before = self.spent / Self::STATES_PER_REPORT;
        self.spent += states;
        if self.spent / Self::STATES_PER_REPORT > before
            && let Some(progress) = &mut self.progress
        {
            progress(self.spent);
        }
        Ok(())
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} states", self.spent, self.limit)
    }
}
