//! The inputs of the stones problem.

use std::string::String;
use std::sync::LazyLock;
use std::{format, iter, vec::Vec};

use super::limits::Limits;
use super::problem::Problem;
use super::recipe::Recipe;
use crate::Winner;
use crate::stones::{Solver, Table};
use crate::util::random::Random;

type Piles = (u32, u32);

/// What a near miss adds to the smaller and the larger pile of a losing pair.
const ONE_PILE: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const BOTH_PILES: [(i32, i32); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub const RECIPES: &[Recipe<Stock, Vec<Piles>>] = &[
    Recipe {
        purposes: ["the sample", "the sample, as far as it fits the limits"],
        make: |_, _| [(2, 3), (3, 5), (5, 7), (7, 5), (7, 7)].into(),
    },
    Recipe {
        purposes: [
            "one query alone: the largest losing pair",
            "the largest losing pair alone, if there is one",
        ],
        make: |stock, _| stock.losing_pairs.last().copied().into_iter().collect(),
    },
    Recipe {
        purposes: ["the extremes: the smallest and the largest piles and losing pairs"; 2],
        make: Stock::extremes,
    },
    Recipe {
        purposes: [
            "every position with piles up to 30",
            "positions of the 30 smallest piles",
        ],
        make: |stock, _| square(&(stock.limits.min_size..).take(30).collect::<Vec<_>>()),
    },
    Recipe {
        purposes: [
            "every losing pair in both orders, among random piles",
            "losing pairs in both orders, among random piles",
        ],
        make: |stock, random| {
            let others = iter::repeat_with(|| stock.draw(stock.limits.min_size, random));
            let others = others.take(2 * stock.losing_pairs.len()).collect();
            stock.among_losses(others, random)
        },
    },
    Recipe {
        purposes: [
            "near misses: every losing pair with one pile off by 1, the smaller pile first",
            "near misses: losing pairs with one pile off by 1, the smaller pile first",
        ],
        make: |stock, random| stock.among_losses(stock.near_misses(ONE_PILE), random),
    },
    Recipe {
        purposes: [
            "near misses: every losing pair with one pile off by 1, the larger pile first",
            "near misses: losing pairs with one pile off by 1, the larger pile first",
        ],
        make: |stock, random| stock.among_losses(swapped(&stock.near_misses(ONE_PILE)), random),
    },
    Recipe {
        purposes: [
            "near misses: every losing pair with both piles off by 1, the smaller pile first",
            "near misses: losing pairs with both piles off by 1, the smaller pile first",
        ],
        make: |stock, random| stock.among_losses(stock.near_misses(BOTH_PILES), random),
    },
    Recipe {
        purposes: [
            "near misses: every losing pair with both piles off by 1, the larger pile first",
            "near misses: losing pairs with both piles off by 1, the larger pile first",
        ],
        make: |stock, random| stock.among_losses(swapped(&stock.near_misses(BOTH_PILES)), random),
    },
    Recipe {
        purposes: ["wins that have only one winning move, among losing pairs"; 2],
        make: Stock::narrow_wins,
    },
    Recipe {
        purposes: ["a random mix of losing pairs, near misses and other piles"; 2],
        make: Stock::mix,
    },
    Recipe {
        purposes: [
            "the largest input: 10,000 queries, each with a pile of 4,000 or more",
            "the largest input: the most queries, each with a pile in the top fifth",
        ],
        make: Stock::largest,
    },
];

/// The built-in table may have been compiled with a lower bound than the contest's.
static CONTEST: LazyLock<Table<Vec<u8>>> = LazyLock::new(|| table(Problem::Stones.max_size()));

fn table(bound: u32) -> Table<Vec<u8>> {
    let table = Solver::new().table(bound);
    table.expect("a suite's piles are within the sieve's limit")
}

/// The piles must be within the contest's limit.
pub fn winner((a, b): Piles) -> Winner {
    CONTEST.winner(a, b).expect("the table covers the contest")
}

pub fn random_input(cases: usize, max_pile: u32, seed: u64) -> String {
    let table = CONTEST.truncated(max_pile);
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

/// What the recipes draw on.
pub struct Stock {
    limits: Limits,
    table: Table<Vec<u8>>,
    /// Those within the limits: the smaller pile first, in order of the larger one.
    losing_pairs: Vec<Piles>,
}

impl Stock {
    pub fn new(limits: Limits) -> Self {
        let table = table(limits.max_size);
        let pairs = table.pairs().filter(|pair| pair.smaller >= limits.min_size);
        let mut losing_pairs: Vec<_> = pairs.map(|pair| (pair.smaller, pair.larger)).collect();
        losing_pairs.sort_unstable_by_key(|&(_, larger)| larger);
        Self {
            limits,
            table,
            losing_pairs,
        }
    }

    /// The input of one recipe, and its winners. A recipe that has nothing within the limits gives
    /// way to a random mix.
    pub fn test(&self, recipe: usize, random: &mut Random) -> (String, Vec<Winner>) {
        let mut queries = (RECIPES[recipe].make)(self, random);
        queries.retain(|&piles| self.allows(piles));
        if queries.is_empty() {
            queries = self.mix(random);
        }
        self.limits.thin_out(&mut queries, random);
        let winner = |&(a, b): &Piles| self.table.winner(a, b).expect("the piles were checked");
        (input(&queries), queries.iter().map(winner).collect())
    }

    fn allows(&self, (a, b): Piles) -> bool {
        a.min(b) >= self.limits.min_size && a.max(b) <= self.limits.max_size
    }

    fn draw(&self, min_pile: u32, random: &mut Random) -> Piles {
        let choices = self.limits.max_size - min_pile + 1;
        let mut pile = || min_pile + random.below(choices.into()) as u32;
        (pile(), pile())
    }

    /// Nearly all other positions are wins, so a file needs the losing pairs to have both outcomes.
    fn among_losses(&self, mut queries: Vec<Piles>, random: &mut Random) -> Vec<Piles> {
        queries.extend(both_orders(&self.losing_pairs));
        random.shuffle(&mut queries);
        queries
    }

    fn extremes(&self, random: &mut Random) -> Vec<Piles> {
        let Limits {
            min_size: min,
            max_size: max,
            ..
        } = self.limits;
        let mut piles = [
            min,
            min + 1,
            min + 2,
            (min + max) / 2,
            max.saturating_sub(1),
            max,
        ];
        piles.sort_unstable();
        let mut piles = piles.to_vec();
        piles.dedup();
        let mut queries = square(&piles);
        let (smallest, others) = self.losing_pairs.split_at(self.losing_pairs.len().min(8));
        queries.extend(both_orders(smallest));
        queries.extend(both_orders(&others[others.len().saturating_sub(8)..]));
        random.shuffle(&mut queries);
        queries
    }

    fn near_misses(&self, offsets: [(i32, i32); 4]) -> Vec<Piles> {
        let mut misses = Vec::new();
        for &(a, b) in &self.losing_pairs {
            for (to_a, to_b) in offsets {
                misses.push((a.saturating_add_signed(to_a), b.saturating_add_signed(to_b)));
            }
        }
        misses.retain(|&piles| self.allows(piles));
        misses
    }

    /// A solution that overlooks some kind of move goes wrong on these first.
    fn narrow_wins(&self, random: &mut Random) -> Vec<Piles> {
        const EACH: usize = 200;
        // Each try reads the whole table, and some limits have no such win.
        let tries = (1 << 30) / self.limits.max_size.max(5000) as usize;
        let has_one_move = |&(a, b): &Piles| {
            let moves = self.table.winning_moves(a, b);
            moves.is_ok_and(|moves| moves.take(2).count() == 1)
        };
        let tried = iter::repeat_with(|| self.draw(self.limits.min_size, random)).take(tries);
        let mut queries: Vec<_> = tried.filter(has_one_move).take(EACH).collect();
        let mut losses = both_orders(&self.losing_pairs);
        random.shuffle(&mut losses);
        queries.extend(losses.iter().cycle().take(queries.len()));
        random.shuffle(&mut queries);
        queries
    }

    /// Sampled piles start from 1. Where they are too small, a loss or any position stands in.
    fn mix(&self, random: &mut Random) -> Vec<Piles> {
        let samples = self.table.sample_queries(random.below(u64::MAX));
        let losses = both_orders(&self.losing_pairs);
        let fitting = |piles| match self.allows(piles) {
            true => piles,
            false => self.loss_or_draw(&losses, self.limits.min_size, random),
        };
        samples.take(self.limits.cases).map(fitting).collect()
    }

    fn loss_or_draw(&self, losses: &[Piles], min_pile: u32, random: &mut Random) -> Piles {
        match random.below(2) {
            0 if !losses.is_empty() => losses[random.below(losses.len() as u64) as usize],
            _ => self.draw(min_pile, random),
        }
    }

    fn largest(&self, random: &mut Random) -> Vec<Piles> {
        let Limits {
            min_size, max_size, ..
        } = self.limits;
        let min_pile = min_size.max(max_size - max_size / 5);
        let mut losses = both_orders(&self.losing_pairs);
        losses.retain(|&(a, b)| a.max(b) >= min_pile);
        let queries = iter::repeat_with(|| self.loss_or_draw(&losses, min_pile, random));
        queries.take(self.limits.cases).collect()
    }
}
