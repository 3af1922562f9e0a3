//! The sieve on several threads, with the best vector instructions of this processor.
//!
//! Threads claim rows in order and settle them in order. Each searches its row while the rows before it are still
//! in other hands, so the pairs never depend on the number of threads or on their timing.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::{hint, ops::ControlFlow, thread, vec::Vec};

use super::rules::LosingPair;
use super::sieve::{Partners, Worker};
use crate::util::cpu::Cpu;

/// A value alone in its cache line.
#[repr(align(128))]
struct Alone<T>(T);

struct Rows {
    partners: Partners,
    /// The first row that no thread has claimed.
    claimed: Alone<AtomicU32>,
    /// The rows below this have their final partners.
    settled: Alone<AtomicU32>,
    /// No later row has a pair within the bound, or a thread has panicked.
    finished: Alone<AtomicBool>,
}

/// Lets the other threads end if this one unwinds, from the caller's progress function for one.
struct FinishOnPanic<'a>(&'a Rows);

impl Drop for FinishOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.finished.0.store(true, Release);
        }
    }
}

impl Rows {
    const ROWS_PER_REPORT: u32 = 1024;
    /// A row takes microseconds. A longer wait means that its thread has no core, so this one gives way.
    const SPINS: u32 = 256;

    /// The first row of a claim, and its only open row, which is its last.
    #[inline(always)]
    fn claim(&self) -> Option<(u32, u32)> {
        let mut start = self.claimed.0.load(Relaxed);
        while !self.finished.0.load(Relaxed) {
            let x = self.partners.next_open_row(start)?;
            match self
                .claimed
                .0
                .compare_exchange_weak(start, x + 1, Relaxed, Relaxed)
            {
                Ok(_) => return Some((start, x)),
                Err(now) => start = now,
            }
        }
        None
    }

    #[inline(always)]
    fn work(&self, progress: &mut dyn FnMut(u32) -> ControlFlow<()>) {
        let _guard = FinishOnPanic(self);
        let mut worker = Worker::new(&self.partners);
        let mut reported = 0;
        while let Some((start, x)) = self.claim() {
            let mut spins = 0;
            let mut settled = |idle: bool| {
                let settled = self.settled.0.load(Acquire);
                if settled >= start || (idle && self.finished.0.load(Acquire)) {
                    return x;
                }
                spins += u32::from(idle);
                match idle {
                    true if spins > Self::SPINS => thread::yield_now(),
                    true => hint::spin_loop(),
                    false => {}
                }
                settled
            };
            if let Some(y) = worker.solve_row(x, &mut settled) {
                self.partners.join(x, y);
            }
            while settled(true) < x {}
            self.settled.0.store(x + 1, Release);
            if worker.lowest_cell(x) > self.partners.bound() {
                self.finished.0.store(true, Release);
            } else if x - reported >= Self::ROWS_PER_REPORT {
                reported = x;
                if progress(worker.lowest_cell(x)).is_break() {
                    self.finished.0.store(true, Release);
                }
            }
        }
    }

    fn work_on(&self, cpu: Cpu, progress: &mut dyn FnMut(u32) -> ControlFlow<()>) {
        cpu.run_wide(
            #[inline(always)]
            || self.work(progress),
        );
    }
}

/// The losing pairs within `bound`, sorted. `progress` runs on the calling thread.
pub fn losing_pairs(
    bound: u32,
    cpu: Cpu,
    threads: usize,
    progress: &mut dyn FnMut(u32) -> ControlFlow<()>,
) -> Option<Vec<LosingPair>> {
    let mut cancelled = false;
    let rows = Rows {
        partners: Partners::new(bound),
        claimed: Alone(AtomicU32::new(1)),
        settled: Alone(AtomicU32::new(1)),
        finished: Alone(AtomicBool::new(false)),
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // A thread that the system refuses claims no rows, and the others do its share.
            drop(thread::Builder::new().spawn_scoped(scope, || {
                rows.work_on(cpu, &mut |_| ControlFlow::Continue(()))
            }));
        }
        rows.work_on(cpu, &mut |pile| {
            let flow = progress(pile);
            cancelled |= flow.is_break();
            flow
        });
    });
    (!cancelled).then(|| rows.partners.into_pairs())
}
