//! Measures the stack of every call on small boards, and the instructions of the opponent's moves.
//!
//! It reads the number of Expert games from the serial port.

#![no_std]
#![no_main]

use core::hint::black_box;

use lastmove::mines::small::{Board, Dealer, Game, Solver};
use lastmove::{Opponent, Outlook};
use lastmove_cortex_m::serial::{self, print};
use lastmove_cortex_m::{exit, ram};

/// The registers of a CMSDK timer, which counts down at 25 MHz.
const TIMER_CONTROL: *mut u32 = 0x4000_0000 as *mut u32;
const TIMER_VALUE: *mut u32 = 0x4000_0004 as *mut u32;
/// Under `-icount shift=0`, an instruction takes a nanosecond.
const INSTRUCTIONS_PER_TICK: u32 = 40;
/// The median is found among moves of fewer ticks than this.
const BINS: usize = 8192;

fn ticks_of<T>(work: impl FnOnce() -> T) -> (T, u32) {
    // SAFETY: these are the registers of a timer that nothing else uses.
    unsafe {
        TIMER_VALUE.write_volatile(u32::MAX);
        TIMER_CONTROL.write_volatile(1);
        let result = black_box(work());
        (result, u32::MAX - TIMER_VALUE.read_volatile())
    }
}

/// Makes every call. With a small budget, the opponent also meets undecided positions.
#[inline(never)]
fn call_everything(game: &mut Game, solver: &mut Solver, opponent: &mut Opponent) {
    black_box(game.board().stats());
    black_box(solver.analyze(game.board()));
    while let Some(choice) = game.choose(solver, opponent) {
        black_box(game.grundy(solver).is_ok());
        black_box(
            game.winning_clicks(solver)
                .map(|clicks| clicks.len())
                .is_ok(),
        );
        black_box(game.board().number(choice.play.0, choice.play.1));
        if game.click(choice.play.0, choice.play.1).is_err() {
            exit(false);
        }
    }
}

#[inline(never)]
fn measure_stack(workspace: &mut [u8]) -> Option<u32> {
    let mut dealer = black_box(Dealer::new(black_box(12), black_box(12), black_box(16), 1).ok()?);
    black_box(Board::from_bits(black_box(&[1, 0, 4]), black_box(3)).is_ok());
    for budget in [3, 100, 10_000] {
        let mut game = Game::new(dealer.deal());
        let solver = &mut Solver::new(black_box(workspace)).budget(budget);
        call_everything(&mut game, solver, black_box(&mut Opponent::beatable(1)));
    }
    Some(cortex_m::register::msp::read() - ram::stack_bottom())
}

/// The perfect opponent against a beatable one, which starts every other game.
#[inline(never)]
fn measure_moves(games: u32, workspace: &mut [u8], bins: &mut [u32; BINS]) -> Option<()> {
    let mut dealer = Dealer::new(16, 30, 99, 1).ok()?;
    let solver = &mut Solver::new(workspace);
    let (mut moves, mut worst, mut unproved) = (0, 0, 0);
    for seed in 0..games {
        let mut game = Game::new(dealer.deal());
        let mut players = [Opponent::perfect(), Opponent::beatable(seed.into())];
        let mut turn = seed as usize % 2;
        while let (Some(choice), ticks) = ticks_of(|| game.choose(solver, &mut players[turn])) {
            if turn == 0 {
                bins[(ticks as usize).min(BINS - 1)] += 1;
                moves += 1;
                worst = worst.max(ticks);
                unproved += u32::from(choice.outlook == Outlook::Unproved);
            }
            game.click(choice.play.0, choice.play.1).ok()?;
            turn ^= 1;
        }
    }
    let mut quicker = 0;
    let median = bins.iter().position(|&count| {
        quicker += count;
        2 * quicker >= moves
    })?;
    let [median, worst] = [median as u32, worst].map(|ticks| ticks * INSTRUCTIONS_PER_TICK);
    print(
        "% moves in % Expert games, % unproved: a median of % instructions, and at most %\n",
        &[moves, games, unproved, median, worst],
    );
    Some(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut WORKSPACE: [u8; 1024] = [0; 1024];
    static mut TIMES: [u32; BINS] = [0; BINS];
    serial::open();
    print("games: ", &[]);
    let games = serial::read_line().and_then(|line| line.numbers[0]);
    let Some((games, stack)) = games.zip(measure_stack(WORKSPACE)) else {
        exit(false)
    };
    print("stack: % bytes\n", &[stack]);
    exit(measure_moves(games, WORKSPACE, TIMES).is_some())
}
