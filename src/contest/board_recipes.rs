//! The tests of the mines problem.

use std::string::String;
use std::{iter, vec::Vec};

use super::boards::{
    any_density, any_size, between, dealt, either_way, formula, input, laid, promised_winner,
    shuffled, turned, with_opposites,
};
use super::limits::Limits;
use super::recipe::Recipe;
use crate::mines::{Board, Dealer, Solver};
use crate::util::random::Random;
use crate::{Grundy, Winner};

/// The boards of a test, and whether their mines are listed in random order.
pub enum Boards {
    Sorted(Vec<Board>),
    Shuffled(Vec<Board>),
}

use Boards::{Shuffled, Sorted};

/// Every board of these keeps the promise.
const RECIPES: &[Recipe<Limits, Boards>] = &[
    Recipe {
        purposes: ["the sample", "the sample, as far as it fits the limits"],
        make: |limits, _| {
            let side = at_most(3, limits);
            let is_centre = |row, col| (row, col) == (side / 2, side / 2);
            Sorted([laid(side, side, |_, _| false), laid(side, side, is_centre)].into())
        },
    },
    Recipe {
        purposes: [
            "every board of 1×1, 1×2, 2×1, 1×3, 3×1 and 2×2",
            "boards of up to four cells",
        ],
        make: |limits, _| Sorted(tiny(limits)),
    },
    Recipe {
        purposes: ["single rows"; 2],
        make: |limits, random| Sorted(single_rows(limits, random)),
    },
    Recipe {
        purposes: ["single columns"; 2],
        make: |limits, random| Sorted(single_rows(limits, random).iter().map(turned).collect()),
    },
    Recipe {
        purposes: ["no mines, and hardly any"; 2],
        make: |limits, random| Sorted(with_opposites(&plain(limits, false), random)),
    },
    Recipe {
        purposes: ["all mines, and nearly all"; 2],
        make: |limits, random| Sorted(with_opposites(&plain(limits, true), random)),
    },
    Recipe {
        purposes: ["openings whose blanks are joined only at a corner"; 2],
        make: |limits, random| Sorted(many(limits, random, corner_joined)),
    },
    Recipe {
        purposes: ["small boards"; 2],
        make: |limits, random| Sorted(many(limits, random, small)),
    },
    Recipe {
        purposes: ["mines in random order"; 2],
        make: |limits, random| {
            let make = |limits: &Limits, random: &mut Random| any_size(at_most(60, limits), random);
            Shuffled(many(limits, random, make))
        },
    },
    Recipe {
        purposes: ["mixed sizes: large, small, tall and wide boards follow each other"; 2],
        make: |limits, random| Sorted(many(limits, random, any_shape)),
    },
    Recipe {
        purposes: ["the deepest flood fills: an empty board, and corridors that wind through a whole board";
            2],
        make: |limits, random| {
            let side = limits.max_size as usize;
            let boards = [
                laid(side, side, |_, _| false),
                corridor(side),
                turned(&corridor(side)),
            ];
            Sorted(with_opposites(&boards, random))
        },
    },
    Recipe {
        purposes: [
            "62,500 openings on one board",
            "an opening for each 16 cells of the largest board",
        ],
        make: |limits, random| {
            let side = limits.max_size as usize;
            let rooms = laid(side, side, |row, col| row % 4 == 3 || col % 4 == 3);
            Sorted(with_opposites(&[rooms], random))
        },
    },
    Recipe {
        purposes: [
            "the largest input: 50 boards of 1000×1000, from nearly empty to nearly full",
            "the largest input: the most boards of the largest size, from nearly empty to nearly full",
        ],
        make: largest,
    },
];

const SHARED: Recipe<Limits, Boards> = Recipe {
    purposes: ["numbers that border two openings, where the published formula can fail"; 2],
    make: |limits, random| {
        let boards = (0..limits.cases).map(|_| with_shared_cells(limits, random));
        Sorted(boards.collect())
    },
};

pub fn recipes(limits: &Limits) -> impl Iterator<Item = &'static Recipe<Limits, Boards>> + use<> {
    RECIPES.iter().chain(limits.allow_shared.then_some(&SHARED))
}

/// The input of one recipe, and its winners.
pub fn test(limits: &Limits, recipe: usize, random: &mut Random) -> (String, Vec<Winner>) {
    let recipe = recipes(limits).nth(recipe).expect("it is one of them");
    let (mut boards, write): (_, fn(&[Board], &mut Random) -> String) =
        match (recipe.make)(limits, random) {
            Sorted(boards) => (boards, |boards, _| input(boards, |_| {})),
            Shuffled(boards) => (boards, shuffled),
        };
    limits.thin_out(&mut boards, random);
    let winner = |board| promised_winner(board).or_else(|| exact_winner(board));
    let winners = boards.iter().map(winner).collect::<Option<_>>();
    (
        write(&boards, random),
        winners.expect("every recipe makes boards that are decided"),
    )
}

fn at_most(side: usize, limits: &Limits) -> usize {
    side.min(limits.max_size as usize)
}

/// A side from `low` to `high`, or the longest if that is less.
fn side_between(low: usize, high: usize, limits: &Limits, random: &mut Random) -> usize {
    between(at_most(low, limits), at_most(high, limits), random)
}

/// Boards that are all of one kind of cell.
fn plain(limits: &Limits, is_mine: bool) -> [Board; 7] {
    let long = usize::MAX;
    let sizes = [
        (1, 1),
        (2, 2),
        (1, long),
        (long, 1),
        (7, 4),
        (30, 31),
        (long, long),
    ];
    sizes.map(|(rows, cols)| laid(at_most(rows, limits), at_most(cols, limits), |_, _| is_mine))
}

fn exact_winner(board: &Board) -> Option<Winner> {
    let value = board.analyze(Solver::new()).grundy;
    value.ok().map(Grundy::winner)
}

/// The first of some boards on which the formula is wrong, or else the last. Half are drawn once.
fn with_shared_cells(limits: &Limits, random: &mut Random) -> Board {
    let tries = [1, 30][between(0, 1, random)];
    let mut board = laid(1, 1, |_, _| false);
    for _ in 0..tries {
        let [rows, cols] = [(); 2].map(|()| side_between(4, 16, limits, random));
        let dealer = Dealer::new(
            rows,
            cols,
            (rows * cols).div_ceil(8),
            random.below(u64::MAX),
        );
        let candidate = dealer.expect("the sizes are valid").deal();
        let Some(winner) = exact_winner(&candidate) else {
            continue;
        };
        board = candidate;
        if formula(&board).is_ok_and(|report| report.winner != Some(Ok(winner))) {
            break;
        }
    }
    board
}

/// As many boards as an input may have, with even chances for the two players.
fn many(
    limits: &Limits,
    random: &mut Random,
    mut make: impl FnMut(&Limits, &mut Random) -> Board,
) -> Vec<Board> {
    let boards = iter::repeat_with(|| either_way(make(limits, random), random));
    boards.take(limits.cases).collect()
}

/// With about as many mines as leave a few openings.
fn small(limits: &Limits, random: &mut Random) -> Board {
    let rows = side_between(4, 12, limits, random);
    let cols = side_between(4, 12, limits, random);
    let mines = between(rows * cols / 12, rows * cols / 5, random);
    dealt(rows, cols, mines, random)
}

fn any_shape(limits: &Limits, random: &mut Random) -> Board {
    let longest = limits.max_size as usize;
    let ranges = [
        (2, 5),
        (6, 30),
        (31, 200),
        (longest - longest / 10, longest),
    ];
    let mut side = || {
        let (low, high) = ranges[between(0, 3, random)];
        side_between(low, high, limits, random)
    };
    let rows = side();
    let cols = side();
    let mines = between(0, rows * cols / 6, random);
    dealt(rows, cols, mines, random)
}

fn tiny(limits: &Limits) -> Vec<Board> {
    let mut boards = Vec::new();
    for (rows, cols) in [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)] {
        for mines in 0..1 << (rows * cols) {
            let is_mine = |row, col| mines >> (row * cols + col) & 1 == 1;
            boards.push(laid(rows, cols, is_mine));
        }
    }
    boards.retain(|board| board.rows().max(board.cols()) <= limits.max_size as usize);
    boards
}

fn single_rows(limits: &Limits, random: &mut Random) -> Vec<Board> {
    many(limits, random, |limits, random| {
        let short = side_between(4, 40, limits, random);
        let cols = [short, limits.max_size as usize][between(0, 1, random)];
        any_density(1, cols, random)
    })
}

/// A diagonal of blanks through solid mines, or a diagonal of mines whose numbers leave gaps
/// between their corners.
fn corner_joined(limits: &Limits, random: &mut Random) -> Board {
    let side = side_between(4, 30, limits, random);
    let through_mines = between(0, 1, random) == 1;
    let mirrored = between(0, 1, random) == 1;
    laid(side, side, |row, col| {
        let col = if mirrored { side - 1 - col } else { col };
        if through_mines {
            row.abs_diff(col) > 2
        } else {
            row == col && row % 3 == 0
        }
    })
}

/// One blank wide, so that the fill is deep in whatever order it tries the neighbours.
fn corridor(side: usize) -> Board {
    laid(side, side, |row, col| match row % 8 {
        3 => col + 2 < side,
        7 => col >= 2,
        _ => false,
    })
}

/// Most of the boards are sparse, since fifty full ones would take 390 MB.
fn largest(limits: &Limits, random: &mut Random) -> Boards {
    let side = limits.max_size as usize;
    let percent = |percent: usize| side * side * percent / 100;
    // Small boards need more than one mine in a hundred to have any.
    let sparse = percent(1).max(percent(20).min(1000));
    let mut dense = [99, 30, 10].map(percent).into_iter();
    let mut boards = many(limits, random, |_, random| {
        let mines = dense.next().unwrap_or_else(|| between(0, sparse, random));
        dealt(side, side, mines, random)
    });
    random.shuffle(&mut boards);
    Shuffled(boards)
}
