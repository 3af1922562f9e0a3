//! The inputs of the stones problem.

use std::string::String;
use std::sync::LazyLock;
use std::{format, iter, vec::Vec};

use super::problem::{Problem, Recipe};
use crate::Winner;
use crate::stones::{Solver, Table};
use crate::util::random::Random;

type Piles = (u32, u32);

const MAX_CASES: usize = Problem::Stones.max_cases() as usize;
const MAX_PILE: u32 = Problem::Stones.max_size();

/// What a near miss adds to the smaller and the larger pile of a losing pair.
const ONE_PILE: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const BOTH_PILES: [(i32, i32); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub const RECIPES: &[Recipe] = &[
    ("the sample", |_| {
        input(&[(2, 3), (3, 5), (5, 7), (7, 5), (7, 7)])
    }),
    ("one query alone: the largest losing pair", |_| {
        input(&losing_pairs()[losing_pairs().len() - 1..])
    }),
    (
        "the extremes: the smallest and the largest piles and losing pairs",
        extremes,
    ),
    ("every position with piles up to 30", |_| {
        let piles: Vec<u32> = (1..=30).collect();
        input(&square(&piles))
    }),
    (
        "every losing pair in both orders, among random piles",
        |random| {
            let count = 2 * losing_pairs().len();
            let others = iter::repeat_with(|| draw(1, random)).take(count).collect();
            among_losses(others, random)
        },
    ),
    (
        "near misses: every losing pair with one pile off by 1, the smaller pile first",
        |random| among_losses(near_misses(ONE_PILE), random),
    ),
    (
        "near misses: every losing pair with one pile off by 1, the larger pile first",
        |random| among_losses(swapped(&near_misses(ONE_PILE)), random),
    ),
    (
        "near misses: every losing pair with both piles off by 1, the smaller pile first",
        |random| among_losses(near_misses(BOTH_PILES), random),
    ),
    (
        "near misses: every losing pair with both piles off by 1, the larger pile first",
        |random| among_losses(swapped(&near_misses(BOTH_PILES)), random),
    ),
    (
        "wins that have only one winning move, among losing pairs",
        narrow_wins,
    ),
    (
        "a random mix of losing pairs, near misses and other piles",
        |random| random_input(MAX_CASES, MAX_PILE, random.below(u64::MAX)),
    ),
    (
        "the largest input: 10,000 queries, each with a pile of 4,000 or more",
        largest,
    ),
];

/// The built-in table may have been compiled with a lower bound than the contest's.
static TABLE: LazyLock<Table<Vec<u8>>> = LazyLock::new(|| {
    let table = Solver::new().table(MAX_PILE);
    table.expect("the contest's piles are within the sieve's limit")
});

/// The piles must be within the contest's limit.
pub fn winner((a, b): Piles) -> Winner {
    TABLE.winner(a, b).expect("the table covers the contest")
}

pub fn random_input(cases: usize, max_pile: u32, seed: u64) -> String {
    let table = TABLE.truncated(max_pile);
    let queries = table
        .expect("the table covers the contest")
        .sample_queries(seed);
    input(&queries.take(cases).collect::<Vec<_>>())
}

fn input(queries: &[Piles]) -> String {
    let mut text = format!("{}\n", queries.len());
    for (a, b) in queries {
        text += &format!("{a} {b}\n");
    }
    text
}

/// The smaller pile first, in order of the larger one, without (0, 0).
fn losing_pairs() -> Vec<Piles> {
    let pairs = TABLE.pairs().filter(|pair| pair.smaller > 0);
    let mut pairs: Vec<_> = pairs.map(|pair| (pair.smaller, pair.larger)).collect();
    pairs.sort_unstable_by_key(|&(_, larger)| larger);
    pairs
}

fn swapped(queries: &[Piles]) -> Vec<Piles> {
    queries.iter().map(|&(a, b)| (b, a)).collect()
}

fn both_orders(queries: &[Piles]) -> Vec<Piles> {
    [queries, &swapped(queries)].concat()
}

fn square(piles: &[u32]) -> Vec<Piles> {
    let row = |&a| piles.iter().map(move |&b| (a, b));
    piles.iter().flat_map(row).collect()
}

fn draw(min_pile: u32, random: &mut Random) -> Piles {
    let mut pile = || min_pile + random.below((MAX_PILE - min_pile + 1).into()) as u32;
    (pile(), pile())
}

/// Nearly all other positions are wins, so a file needs the losing pairs to have both outcomes.
fn among_losses(mut queries: Vec<Piles>, random: &mut Random) -> String {
    queries.extend(both_orders(&losing_pairs()));
    random.shuffle(&mut queries);
    input(&queries)
}

fn extremes(random: &mut Random) -> String {
    let mut queries = square(&[1, 2, 3, MAX_PILE / 2, MAX_PILE - 1, MAX_PILE]);
    let pairs = losing_pairs();
    queries.extend(both_orders(&pairs[..8]));
    queries.extend(both_orders(&pairs[pairs.len() - 8..]));
    random.shuffle(&mut queries);
    input(&queries)
}

fn near_misses(offsets: [(i32, i32); 4]) -> Vec<Piles> {
    let mut misses = Vec::new();
    for (a, b) in losing_pairs() {
        for (to_a, to_b) in offsets {
            misses.push((a.saturating_add_signed(to_a), b.saturating_add_signed(to_b)));
        }
    }
    misses.retain(|&(a, b)| a.min(b) >= 1 && a.max(b) <= MAX_PILE);
    misses
}

/// A solution that overlooks some kind of move goes wrong on these first.
fn narrow_wins(random: &mut Random) -> String {
    const EACH: usize = 200;
    let mut solver = Solver::with_table(TABLE.clone());
    let has_one_move = |&(a, b): &Piles| {
        let moves = solver.winning_moves(a.into(), b.into());
        moves.is_ok_and(|moves| moves.len() == 1)
    };
    let wins = iter::repeat_with(|| draw(1, random)).filter(has_one_move);
    let mut queries: Vec<_> = wins.take(EACH).collect();
    let mut losses = both_orders(&losing_pairs());
    random.shuffle(&mut losses);
    queries.extend(&losses[..EACH]);
    random.shuffle(&mut queries);
    input(&queries)
}

fn largest(random: &mut Random) -> String {
    const MIN_PILE: u32 = 4000;
    let mut losses = both_orders(&losing_pairs());
    losses.retain(|&(a, b)| a.max(b) >= MIN_PILE);
    let query = || match random.below(2) {
        0 => losses[random.below(losses.len() as u64) as usize],
        _ => draw(MIN_PILE, random),
    };
    input(&iter::repeat_with(query).take(MAX_CASES).collect::<Vec<_>>())
}
