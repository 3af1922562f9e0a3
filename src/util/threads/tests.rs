//! A crew is run directly here, with any number of threads and no warm-up.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Barrier, Mutex, mpsc};

use super::*;

const PATIENCE: Duration = Duration::from_secs(60);

fn collect<J: Send, R: Send>(
    count: usize,
    mut jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::new();
    let mut finish = |result| {
        results.push(result);
        Ok::<_, Infallible>(())
    };
    assert_eq!(
        crew::run(count, &Seats::default(), &mut jobs, &work, &mut finish),
        Some(Ok(()))
    );
    results
}

#[test]
fn results_come_in_order_however_long_their_jobs_take() {
    for (count, jobs) in [(2, 0), (2, 1), (2, 30_000), (3, 30_000), (16, 30_000)] {
        let work = |job: u64| {
            if fastrand::Rng::with_seed(job).u32(..3000) == 0 {
                thread::sleep(Duration::from_millis(12));
            }
            job * job
        };
        let squares: Vec<u64> = (0..jobs).map(|job| job * job).collect();
        assert_eq!(collect(count, 0..jobs, work), squares);
    }
}

#[test]
fn every_thread_works_at_the_same_time() {
    let all_here = Barrier::new(5);
    let work = |_| (all_here.wait(), thread::current().id()).1;
    let threads: HashSet<_> = collect(5, 0..5, work).into_iter().collect();
    assert_eq!(threads.len(), 5);
}

#[test]
fn one_thread_is_the_callers() {
    let seats = Seats::default();
    let work = |_| {
        (
            thread::sleep(WARM_UP),
            thread::current().id(),
            seats.is_shared(),
        )
    };
    let expected = ((), thread::current().id(), false);
    let check = |found| if found == expected { Ok(()) } else { Err(()) };
    assert_eq!(Threads::ONE.run_seated(&seats, 0..5, work, check), Ok(()));
}

#[test]
fn a_result_does_not_wait_for_the_next_job() {
    for count in [2, 7] {
        let (answered, answers) = mpsc::channel();
        // Bursts make the lots grow, and then a job waits for the answers to all before it.
        let mut jobs = (0..5000u32).inspect(move |&job| {
            if job > 0 && (job % 500 > 490 || job < 10) {
                while answers.recv_timeout(PATIENCE).unwrap() != job - 1 {}
            }
        });
        let outcome = crew::run(
            count,
            &Seats::default(),
            &mut jobs,
            &|job| job,
            &mut |job| answered.send(job),
        );
        assert_eq!(outcome, Some(Ok(())));
    }
}

#[test]
fn an_error_ends_endless_jobs_and_no_result_follows_it() {
    let mut last = 0;
    let mut finish = |job| {
        last = job;
        if job == 7777 { Err("enough") } else { Ok(()) }
    };
    let outcome = crew::run(4, &Seats::default(), &mut (0u64..), &|job| job, &mut finish);
    assert_eq!((outcome, last), (Some(Err("enough")), 7777));
}

#[test]
fn jobs_are_read_only_a_little_ahead_of_a_slow_one() {
    let read = AtomicU64::new(0);
    let jobs = (0..200_000).inspect(|&job| read.store(job, SeqCst));
    let work = |job| {
        if job == 0 {
            thread::sleep(Duration::from_millis(300));
        }
        read.load(SeqCst) - job
    };
    let furthest = collect(2, jobs, work).into_iter().max();
    assert!(furthest < Some(20_000), "{furthest:?}");
}

#[test]
fn large_jobs_do_not_pile_up_before_a_slow_finish() {
    let read = AtomicU64::new(0);
    let mut jobs = (0..60).inspect(|&job| {
        thread::sleep(Duration::from_millis(2));
        read.store(job, SeqCst);
    });
    let mut finish = |job| {
        if job == 0 {
            thread::sleep(Duration::from_millis(300));
        }
        // A thread reads at most four slow jobs at once, and eight runs may wait.
        let ahead = read.load(SeqCst) - job;
        if ahead < 50 { Ok(()) } else { Err(ahead) }
    };
    assert_eq!(
        crew::run(2, &Seats::default(), &mut jobs, &|job| job, &mut finish),
        Some(Ok(()))
    );
}

#[test]
fn only_two_long_searches_run_at_a_time() {
    // How many are running, and the most that ever were.
    let searches = Mutex::new((0, 0));
    let seats = Seats::default();
    let short_ones = Barrier::new(6);
    let work = |_| {
        assert!(seats.admit(1000).is_continue());
        short_ones.wait();
        for states in [1 << 22, 1 << 23] {
            assert!(seats.admit(states).is_continue());
        }
        let mut counts = searches.lock().unwrap();
        *counts = (counts.0 + 1, counts.1.max(counts.0 + 1));
        drop(counts);
        thread::sleep(Duration::from_millis(20));
        searches.lock().unwrap().0 -= 1;
    };
    let outcome = crew::run(6, &seats, &mut (0..6), &work, &mut Ok::<(), ()>);
    assert_eq!(outcome, Some(Ok(())));
    assert!(searches.lock().unwrap().1 <= 2);
}

#[test]
fn an_error_cancels_the_searches_of_other_threads() {
    use crate::graph::{Graph, Limit, Solver};

    let hard = Graph::with_edges(
        60,
        (0..59).map(|a| (a, a + 1)).chain((0..50).map(|a| (a, a))),
    );
    let hard = hard.unwrap();
    let seats = std::sync::Arc::new(Seats::default());
    let both_here = Barrier::new(2);
    let stopped_by = Mutex::new(None);
    let work = |job| {
        both_here.wait();
        if job == 1 {
            let mut solver = Solver::new().budget(u64::MAX);
            solver.set_seats(Some(seats.clone()));
            let undecided = solver.grundy(&hard).unwrap_err();
            *stopped_by.lock().unwrap() = Some(undecided.limit);
        }
    };
    assert_eq!(
        crew::run(2, &seats, &mut (0..2), &work, &mut Err),
        Some(Err(()))
    );
    assert_eq!(*stopped_by.lock().unwrap(), Some(Limit::Cancelled));
}

#[test]
fn a_panic_reaches_the_caller() {
    let run = || collect(3, 0..1000, |job| assert_ne!(job, 500));
    assert!(std::panic::catch_unwind(run).is_err());
}
