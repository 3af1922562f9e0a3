//! Finds the losing pairs row by row. `docs/stones-mathematics.md` explains the method.
//!
//! Row x holds the cells (x, y) with y > x, and at most one of them is lost: the lowest that reaches no earlier
//! losing *point*. A pair (a, b) gives two points, (a, b) in row a and its mirror (b, a) in row b.
//!
//! Everything on the hot path is `#[inline(always)]` plain loops, so that each kernel compiles it for its own vector
//! instructions.

mod bits;
mod lines;
mod points;
mod strides;
mod worker;

use alloc::vec::Vec;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::rules::LosingPair;
pub use worker::Worker;

/// The partner of each pile, as far as it is known. An entry is set once, and only to the truth.
pub struct Partners(Vec<AtomicU32>);

impl Partners {
    const UNKNOWN: u32 = u32::MAX;

    pub fn new(bound: u32) -> Self {
        let partners = Self((0..=bound).map(|_| AtomicU32::new(Self::UNKNOWN)).collect());
        partners.join(0, 0);
        partners
    }

    #[inline(always)]
    pub fn bound(&self) -> u32 {
        self.0.len() as u32 - 1
    }

    #[inline(always)]
    pub fn of(&self, pile: u32) -> Option<u32> {
        let partner = self.0[pile as usize].load(Relaxed);
        if partner == Self::UNKNOWN {
            None
        } else {
            Some(partner)
        }
    }

    #[inline(always)]
    pub fn join(&self, a: u32, b: u32) {
        self.0[a as usize].store(b, Relaxed);
        self.0[b as usize].store(a, Relaxed);
    }

    /// The first row from `start` (at least 1) on that may hold a new pair.
    ///
    /// A row with a partner has no second one, and a mirror point in the row before is one move from every cell.
    #[inline(always)]
    pub fn next_open_row(&self, start: u32) -> Option<u32> {
        (start..self.bound())
            .find(|&x| self.of(x).is_none() && self.of(x - 1).is_none_or(|partner| partner > x))
    }

    pub fn into_pairs(self) -> Vec<LosingPair> {
        let pair = |smaller| {
            self.of(smaller)
                .filter(|&b| b >= smaller)
                .map(|larger| LosingPair { smaller, larger })
        };
        (0..=self.bound()).filter_map(pair).collect()
    }
}

/// The losing pairs within `bound`, sorted, on one thread and without run-time dispatch.
#[cfg_attr(
    feature = "std",
    allow(dead_code, reason = "then only build.rs calls it")
)]
pub fn losing_pairs(bound: u32) -> Vec<LosingPair> {
    let partners = Partners::new(bound);
    let mut worker = Worker::new(&partners);
    let mut start = 1;
    while let Some(x) = partners.next_open_row(start) {
        if let Some(y) = worker.solve_row(x, |_| x) {
            partners.join(x, y);
        }
        if worker.lowest_cell(x) > bound {
            break;
        }
        start = x + 1;
    }
    drop(worker);
    partners.into_pairs()
}
