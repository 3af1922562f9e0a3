//! Measures the heap of the current thread.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use lastmove::mines::{Analyzer, Dealer, Question, Reader, Solver};

thread_local! {
    /// The bytes in use, and the most so far.
    static USE: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
    /// The most bytes that may be in use, as under `ulimit -v`.
    static CAP: Cell<isize> = const { Cell::new(isize::MAX) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(change: isize) {
    let (now, most) = USE.get();
    USE.set((now + change, most.max(now + change)));
}

// SAFETY: every call goes to the system allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() as isize > CAP.get().saturating_sub(USE.get().0) {
            return std::ptr::null_mut();
        }
        count(layout.size() as isize);
        // SAFETY: the caller's promises carry over.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller's promises carry over.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// The result of `work`, and the most bytes that it had allocated at once.
pub fn peak<T>(work: impl FnOnce() -> T) -> (T, usize) {
    USE.set((0, 0));
    (work(), USE.get().1 as usize)
}

/// The result of `work` when the allocator refuses more than `bytes`. An allocation that cannot
/// take a refusal aborts the tests.
pub fn capped<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    USE.set((0, 0));
    CAP.set(bytes as isize);
    let result = work();
    CAP.set(isize::MAX);
    result
}

#[test]
fn memory_follows_the_width_and_not_the_height() {
    for percent in [3, 20] {
        let band = Dealer::new(2000, 1000, 20_000 * percent, 1).unwrap().deal();
        let stream = |bands| {
            let mut analyzer = Analyzer::new(1000, Question::value(), Solver::new()).unwrap();
            for _ in 0..bands {
                band.feed(&mut analyzer).unwrap();
            }
            analyzer.finish().unwrap()
        };
        let (report, bytes) = peak(|| stream(40));
        assert!(report.undecided().is_none() && report.stats.shared > 10_000);
        assert!(bytes < 200 << 10, "{bytes} bytes at {percent}%");
    }
}

#[test]
fn a_coordinate_list_is_held_in_its_smaller_form() {
    let sparse = "1\n200000 200000 2\n5 5\n199999 0\n".to_string();
    let repeated = format!("1\n20 20 300000\n{}", "5 5\n".repeat(300_000));
    for (text, mines) in [(sparse, 2), (repeated, 1)] {
        let mut reader = Reader::new(text.as_bytes(), None).unwrap();
        let (report, bytes) = peak(|| {
            reader
                .read_into(|cols| Analyzer::new(cols, Question::value(), Solver::new()))
                .unwrap()
                .unwrap()
                .finish()
                .unwrap()
        });
        assert_eq!((report.stats.openings, report.stats.mines), (1, mines));
        assert!(bytes < 1 << 20, "{bytes} bytes");
    }
}

#[test]
fn the_solver_keeps_to_its_memory_at_every_density() {
    /// The rows of the scan, and the path of the search.
    const OUTSIDE_THE_LIMIT: usize = 160 << 10;
    let mut filled = 0;
    for percent in (1..=20).chain([30, 50]) {
        let band = Dealer::new(500, 100, 500 * percent, 4).unwrap().deal();
        // Here the components that wait for the search would pile up.
        let bands = if percent == 10 { 800 } else { 50 };
        for limit in [0, 20 << 10, 2 << 20] {
            let solver = Solver::new().budget(300_000).memory(limit);
            let (_, bytes) = peak(|| {
                let mut analyzer = Analyzer::new(100, Question::value(), solver).unwrap();
                (0..bands).for_each(|_| band.feed(&mut analyzer).unwrap());
                analyzer.finish().unwrap()
            });
            assert!(
                bytes < limit + OUTSIDE_THE_LIMIT,
                "{bytes} bytes for {limit} at {percent}%"
            );
            filled += usize::from(limit == 2 << 20 && bytes > limit / 4);
        }
    }
    assert!(filled > 0, "no board needed the memory");
}
