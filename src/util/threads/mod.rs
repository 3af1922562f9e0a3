//! Many jobs on many cores, with their results in order.

mod crew;
mod room;
mod seats;
#[cfg(test)]
mod tests;

use core::num::NonZeroUsize;
use std::thread;
use std::time::{Duration, Instant};

pub use seats::Seats;

/// Shorter work is over before a thread would pay for its start, above all on a busy machine.
const WARM_UP: Duration = Duration::from_millis(1);

/// How many cores some work may use. Nothing in this crate starts a thread unless it is given one
/// of these.
///
/// ```
/// use std::convert::Infallible;
/// use lastmove::Threads;
/// use lastmove::mines::{Dealer, Solver};
///
/// let mut dealer = Dealer::new(16, 30, 99, 1)?;
/// let mut bbbvs = Vec::new();
/// Threads::ALL.run(
///     (0..1000).map(|_| dealer.deal()),
///     |board| board.analyze(Solver::new()),
///     |analysis| Ok::<_, Infallible>(bbbvs.push(analysis.stats.bbbv())),
/// )?;
/// assert_eq!(bbbvs[..3], [174, 172, 194]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threads(NonZeroUsize);

impl Threads {
    /// The caller's thread alone.
    pub const ONE: Self = Self(NonZeroUsize::MIN);
    /// A thread for each core.
    pub const ALL: Self = Self(NonZeroUsize::MAX);

    /// A thread for each core, but no more than `count`. The caller's is one of them.
    pub const fn at_most(count: NonZeroUsize) -> Self {
        Self(count)
    }

    /// How many threads that is at present. Each needs a core, and 400 MiB that the system would
    /// grant, so that a limit on memory gives fewer threads and no failure.
    pub fn count(self) -> usize {
        if self == Self::ONE {
            return 1;
        }
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        room::threads_with_room(cores.min(self.0).get())
    }

    /// Does `work` for each job, and gives the results to `finish` in the order of the jobs, until
    /// that fails.
    ///
    /// - Threads start once a job ends after the first millisecond, and have ended when this
    ///   returns. It does without those that the system refuses.
    /// - Any of them may take the next job or finish the next result, one at a time. A result
    ///   never waits for a later job, so `jobs` can read a pipe that stays open.
    /// - Jobs are taken only a little ahead of `finish`. A result is held whole, so a job that has
    ///   much to say is better split.
    pub fn run<J: Send, R: Send, E: Send>(
        self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J) -> R + Sync,
        finish: impl FnMut(R) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        self.run_seated(&Seats::default(), jobs, work, finish)
    }

    /// [`Self::run`] for jobs whose solvers have been given these new `seats`.
    pub(crate) fn run_seated<J: Send, R: Send, E: Send>(
        self,
        seats: &Seats,
        mut jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J) -> R + Sync,
        mut finish: impl FnMut(R) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let mut start = (self != Self::ONE).then(Instant::now);
        while let Some(job) = jobs.next() {
            finish(work(job))?;
            if start.take_if(|start| start.elapsed() > WARM_UP).is_some()
                && let Some(outcome) = crew::run(self.count(), seats, &mut jobs, &work, &mut finish)
            {
                return outcome;
            }
        }
        Ok(())
    }
}
