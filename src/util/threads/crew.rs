//! Threads that take turns to read jobs and to finish results, and do the work side by side.
//!
//! No thread has a role of its own, so each core is busy whichever step is the slowest, and a
//! thread mostly works on the jobs that it has just read.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{thread, vec::Vec};

use super::seats::Seats;

/// A thread takes about this much work at once, which hides the cost of the lock.
const LOT_TIME: Duration = Duration::from_micros(400);
const MOST_JOBS_IN_A_LOT: usize = 256;
/// A thread reads for no longer than this, which bounds the memory of large jobs.
const READING_TIME: Duration = Duration::from_millis(1);
/// A thread holds results back for no longer than this, and a few jobs.
const HOLDING_TIME: Duration = Duration::from_millis(10);
/// For each thread, so many jobs may always be read and not finished.
const FEW_JOBS: u64 = 4;
/// So many may, while the results that wait for a slow job took less than [`MOST_BACKLOG`] to read
/// and make. That time stands for their size, which is not known.
const MANY_JOBS: u64 = 4096;
const MOST_BACKLOG: Duration = Duration::from_millis(100);
/// What a main thread usually has, so that no search needs more.
const STACK_BYTES: usize = 8 << 20;

type Jobs<'a, J> = &'a mut (dyn Iterator<Item = J> + Send);
type Work<'a, J, R> = &'a (dyn Fn(J) -> R + Sync);
type Finish<'a, R, E> = &'a mut (dyn FnMut(R) -> Result<(), E> + Send);

/// [`Threads::run`](super::Threads::run) on `count` threads. `None`, with nothing done, if there is
/// no second one.
pub fn run<J: Send, R: Send, E: Send>(
    count: usize,
    seats: &Seats,
    jobs: Jobs<J>,
    work: Work<J, R>,
    finish: Finish<R, E>,
) -> Option<Result<(), E>> {
    let state = State {
        jobs: Some(jobs),
        finish: Some(finish),
        waiting: VecDeque::new(),
        results: BTreeMap::new(),
        read: 0,
        finished: 0,
        reading: Duration::ZERO,
        backlog: Duration::ZERO,
        is_all_read: false,
        error: None,
        sleepers: 0,
        is_waking: false,
    };
    let crew = Crew {
        count: count as u64,
        work,
        state: Mutex::new(state),
        changed: Condvar::new(),
        seats,
    };
    let is_shared = thread::scope(|scope| {
        let builder = || thread::Builder::new().stack_size(STACK_BYTES);
        let spawn = |_| builder().spawn_scoped(scope, || crew.serve()).ok();
        // The first helper may be at work before the last has started.
        seats.set_helpers(count - 1);
        seats.set_helpers((1..count).map_while(spawn).count());
        seats.is_shared().then(|| crew.serve())
    });
    is_shared.map(|()| crew.lock().error.take().map_or(Ok(()), Err))
}

struct Crew<'a, J, R, E> {
    count: u64,
    work: Work<'a, J, R>,
    state: Mutex<State<'a, J, R, E>>,
    changed: Condvar,
    seats: &'a Seats,
}

/// Jobs are numbered from 0 as they are read.
struct State<'a, J, R, E> {
    /// `None` while a thread reads, and after the last job.
    jobs: Option<Jobs<'a, J>>,
    /// `None` while a thread finishes results.
    finish: Option<Finish<'a, R, E>>,
    /// The latest jobs, which no thread has taken.
    waiting: VecDeque<J>,
    /// Runs of results by the number of the first, each with the time that it took.
    results: BTreeMap<u64, (Vec<R>, Duration)>,
    read: u64,
    finished: u64,
    /// The time spent reading that no run has yet.
    reading: Duration,
    /// The sum of the times in `results`.
    backlog: Duration,
    is_all_read: bool,
    error: Option<E>,
    sleepers: usize,
    /// One sleeper is woken at a time, since that costs as much as many small jobs.
    is_waking: bool,
}

type Locked<'s, 'a, J, R, E> = MutexGuard<'s, State<'a, J, R, E>>;

/// The jobs that one thread has taken.
struct Hand<J> {
    jobs: VecDeque<J>,
    /// The number of the first.
    number: u64,
    /// How many to take next time.
    lot: usize,
}

/// Times a lot. The clock costs a hundredth of a small job, so it is read for only some of them.
struct Watch {
    start: Instant,
    stride: usize,
    jobs: usize,
}

impl Watch {
    fn new(lot: usize) -> Self {
        Self {
            start: Instant::now(),
            stride: lot.div_ceil(16).min(4).next_power_of_two(),
            jobs: 0,
        }
    }

    /// Counts a job.
    fn is_past(&mut self, limit: Duration) -> bool {
        self.jobs += 1;
        self.jobs & (self.stride - 1) == 0 && self.start.elapsed() > limit
    }
}

impl<J, R, E> State<'_, J, R, E> {
    fn is_done(&self) -> bool {
        self.is_all_read && self.finished == self.read
    }

    fn can_finish(&self) -> bool {
        self.finish.is_some() && self.results.contains_key(&self.finished)
    }

    fn can_read(&self, threads: u64) -> bool {
        // Reading ahead gains nothing where finishing is the slow step.
        let is_piling_up = self.finish.is_none() && self.results.len() as u64 >= FEW_JOBS * threads;
        let allowed = if self.backlog < MOST_BACKLOG && !is_piling_up {
            MANY_JOBS
        } else {
            FEW_JOBS
        };
        self.jobs.is_some() && self.read - self.finished < allowed * threads
    }
}

impl<'a, J, R, E> Crew<'a, J, R, E> {
    fn lock(&self) -> Locked<'_, 'a, J, R, E> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Unlocks before a step that takes time, and wakes a sleeper if it could do something.
    fn unlock(&self, mut state: Locked<'_, 'a, J, R, E>) {
        let has_task = !state.waiting.is_empty() || state.can_read(self.count);
        let wakes = has_task && state.sleepers > 0 && !state.is_waking;
        state.is_waking |= wakes;
        drop(state);
        if wakes {
            self.changed.notify_one();
        }
    }

    fn serve(&self) {
        let _leaving = Leaving(self);
        let mut hand = Hand {
            jobs: VecDeque::new(),
            number: 0,
            lot: 1,
        };
        let mut state = self.lock();
        while !self.seats.is_closed() && !state.is_done() {
            state = if state.can_finish() {
                self.finish(state)
            } else if !hand.jobs.is_empty() || !state.waiting.is_empty() {
                self.work(state, &mut hand)
            } else if state.can_read(self.count) {
                self.read(state, hand.lot)
            } else {
                self.sleep(state)
            };
        }
    }

    /// Each job is handed over at once, since the next may be long in coming.
    fn read<'s>(
        &'s self,
        mut state: Locked<'s, 'a, J, R, E>,
        lot: usize,
    ) -> Locked<'s, 'a, J, R, E> {
        let jobs = state.jobs.take().expect("no other thread reads");
        let mut watch = Watch::new(lot);
        loop {
            self.unlock(state);
            let job = jobs.next();
            self.seats.leave();
            let is_late = watch.is_past(READING_TIME) || self.seats.is_closed();
            state = self.lock();
            let Some(job) = job else {
                state.is_all_read = true;
                return state;
            };
            state.waiting.push_back(job);
            state.read += 1;
            if state.waiting.len() >= lot || is_late {
                state.reading += watch.start.elapsed();
                state.jobs = Some(jobs);
                return state;
            }
        }
    }

    fn work<'s>(
        &'s self,
        mut state: Locked<'s, 'a, J, R, E>,
        hand: &mut Hand<J>,
    ) -> Locked<'s, 'a, J, R, E> {
        if hand.jobs.is_empty() {
            let count = hand.lot.min(state.waiting.len());
            hand.number = state.read - state.waiting.len() as u64;
            hand.jobs.extend(state.waiting.drain(..count));
        }
        self.unlock(state);

        let mut watch = Watch::new(hand.lot);
        let mut results = Vec::with_capacity(hand.jobs.len());
        while let Some(job) = hand.jobs.pop_front() {
            results.push((self.work)(job));
            self.seats.leave();
            if watch.is_past(HOLDING_TIME) {
                break;
            }
        }
        let time = watch.start.elapsed();
        let fitting = LOT_TIME.as_nanos() * results.len() as u128 / time.as_nanos().max(1);
        hand.lot = (fitting as usize).clamp(1, MOST_JOBS_IN_A_LOT.min(2 * hand.lot));

        let first = hand.number;
        hand.number += results.len() as u64;
        let mut state = self.lock();
        let time = time + core::mem::take(&mut state.reading);
        state.backlog += time;
        state.results.insert(first, (results, time));
        state
    }

    fn finish<'s>(&'s self, mut state: Locked<'s, 'a, J, R, E>) -> Locked<'s, 'a, J, R, E> {
        let finish = state.finish.take().expect("no other thread finishes");
        let (_, (results, time)) = state.results.pop_first().expect("the next ones are there");
        self.unlock(state);
        let count = results.len() as u64;
        let outcome = results.into_iter().try_for_each(&mut *finish);
        self.seats.leave();
        let mut state = self.lock();
        match outcome {
            Ok(()) => state.finish = Some(finish),
            Err(error) => {
                state.error = Some(error);
                self.seats.close();
            }
        }
        state.finished += count;
        state.backlog -= time;
        state
    }

    fn sleep<'s>(&'s self, mut state: Locked<'s, 'a, J, R, E>) -> Locked<'s, 'a, J, R, E> {
        state.sleepers += 1;
        let woken = self.changed.wait(state);
        let mut state = woken.unwrap_or_else(PoisonError::into_inner);
        state.sleepers -= 1;
        state.is_waking = false;
        state
    }
}

/// When one thread leaves, at the end or by a panic, so do the others.
struct Leaving<'c, 'a, J, R, E>(&'c Crew<'a, J, R, E>);

impl<J, R, E> Drop for Leaving<'_, '_, J, R, E> {
    fn drop(&mut self) {
        let _state = self.0.lock();
        self.0.seats.close();
        self.0.seats.leave();
        self.0.changed.notify_all();
    }
}
