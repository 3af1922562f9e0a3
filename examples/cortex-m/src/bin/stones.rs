//! The smallest use: a lookup and a winning move, with no allocator.

#![no_std]
#![no_main]

use core::hint::black_box;

use lastmove::{Winner, stones::Table};

#[cortex_m_rt::entry]
fn main() -> ! {
    let table = Table::builtin();
    let lost = table.winner(black_box(3753), black_box(4953)) == Ok(Winner::Second);
    lastmove_cortex_m::exit(
        lost && table.winning_move(black_box(3), black_box(5)) == Ok(Some((3, 2))),
    )
}
