//! Checks both games on the device, within a heap of 64 KiB.

#![no_std]
#![no_main]

#[path = "../board.rs"]
mod board;

use core::alloc::{GlobalAlloc, Layout};
use core::mem::MaybeUninit;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cortex_m_semihosting::hprintln;
use embedded_alloc::LlffHeap;
use lastmove::Winner;
use lastmove::mines::{Board, Game, Solver};
use lastmove::stones::{Builder, Table, is_move};

/// The whole heap, so fragmentation counts against it too.
const HEAP_BYTES: usize = 64 << 10;
const MEMO_BYTES: usize = 16 << 10;

struct Watched {
    heap: LlffHeap,
    peak: AtomicUsize,
}

#[global_allocator]
static HEAP: Watched = Watched {
    heap: LlffHeap::empty(),
    peak: AtomicUsize::new(0),
};

// SAFETY: every call goes to the inner allocator unchanged.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises carry over.
        let pointer = unsafe { self.heap.alloc(layout) };
        self.peak.fetch_max(self.heap.used(), Relaxed);
        pointer
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises carry over.
        unsafe { self.heap.dealloc(pointer, layout) }
    }
}

/// A won position has a legal move to a lost one, and a lost position has none.
fn stones_follow_the_rules() -> bool {
    let table = Table::builtin();
    let is_lost = |(a, b)| table.winner(a, b) == Ok(Winner::Second);
    let near_pairs = table
        .pairs()
        .step_by(7)
        .flat_map(|pair| [(pair.smaller, pair.larger), (pair.larger, pair.smaller + 1)]);
    let mut positions = (0..40)
        .flat_map(|a| (0..40).map(move |b| (a, b)))
        .chain(near_pairs);
    let follows = |from: (u32, u32)| match table.winning_move(from.0, from.1) {
        Ok(Some(to)) => !is_lost(from) && is_move(from, to) && is_lost(to),
        Ok(None) => {
            is_lost(from)
                && table
                    .winning_moves(from.0, from.1)
                    .is_ok_and(|mut moves| moves.next().is_none())
        }
        Err(_) => false,
    };
    table.pairs().count() == 1360 && table.winner(5001, 1).is_err() && positions.all(follows)
}

fn the_sieve_makes_the_hosts_bytes() -> bool {
    let sieved = Builder::new(1000).build();
    let embedded = Table::builtin().truncated(1000);
    sieved
        .is_ok_and(|sieved| embedded.is_ok_and(|embedded| sieved.as_bytes() == embedded.as_bytes()))
}

fn a_click_wins() -> Option<bool> {
    let mut game = Game::new(
        Board::with_mines(4, 4, [(0, 0), (2, 2)]).ok()?,
        Solver::new().memory(MEMO_BYTES),
    )
    .ok()?;
    game.click(0, 3).ok()?;
    let (row, col) = game.winning_click().ok()??;
    game.click(row, col).ok()?;
    Some(game.grundy().ok()?.winner() == Winner::Second)
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut POOL: MaybeUninit<[u8; HEAP_BYTES]> = MaybeUninit::uninit();
    // SAFETY: this runs once, before any allocation, and nothing else uses the pool.
    unsafe { HEAP.heap.init(POOL.as_mut_ptr() as usize, HEAP_BYTES) };

    let answers = board::answers(Solver::new().memory(MEMO_BYTES));
    hprintln!(
        "1000x1000 board: {:?}, peak heap {} bytes",
        answers,
        HEAP.peak.load(Relaxed)
    );
    let checks = [
        (
            "board equals the host's",
            answers == Some(include!(concat!(env!("OUT_DIR"), "/answers.rs"))),
        ),
        ("winning click", a_click_wins() == Some(true)),
        ("stones answers and moves", stones_follow_the_rules()),
        ("sieve", the_sieve_makes_the_hosts_bytes()),
    ];
    for (name, passed) in checks {
        hprintln!("{}: {}", name, if passed { "ok" } else { "WRONG" });
    }
    lastmove_cortex_m::exit(checks.iter().all(|check| check.1))
}
