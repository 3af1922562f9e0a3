//! The inputs of the mines problem. Every board here keeps the promise.

use std::fmt::Write;
use std::string::String;
use std::{format, iter, vec::Vec};

use super::problem::{Problem, Recipe};
use crate::Winner;
use crate::mines::{Board, BoardError, Dealer, Judge};
use crate::util::random::Random;

const MAX_CASES: usize = Problem::Mines.max_cases() as usize;
const MAX_SIDE: usize = Problem::Mines.max_size() as usize;

/// The sizes of the boards that are all of one kind of cell.
const PLAIN_SIZES: [(usize, usize); 7] = [
    (1, 1),
    (2, 2),
    (1, MAX_SIDE),
    (MAX_SIDE, 1),
    (7, 4),
    (30, 31),
    (MAX_SIDE, MAX_SIDE),
];

pub const RECIPES: &[Recipe] = &[
    ("the sample", |_| {
        sorted(&[
            laid(3, 3, |_, _| false),
            laid(3, 3, |r, c| (r, c) == (1, 1)),
        ])
    }),
    (
        "every board of 1×1, 1×2, 2×1, 1×3, 3×1 and 2×2",
        |_| sorted(&tiny()),
    ),
    ("single rows", |random| sorted(&single_rows(random))),
    ("single columns", |random| {
        sorted(&single_rows(random).iter().map(turned).collect::<Vec<_>>())
    }),
    ("no mines, and hardly any", |random| {
        let boards = PLAIN_SIZES.map(|(rows, cols)| laid(rows, cols, |_, _| false));
        sorted(&with_opposites(&boards, random))
    }),
    ("all mines, and nearly all", |random| {
        let boards = PLAIN_SIZES.map(|(rows, cols)| laid(rows, cols, |_, _| true));
        sorted(&with_opposites(&boards, random))
    }),
    (
        "openings whose blanks are joined only at a corner",
        |random| sorted(&many(random, corner_joined)),
    ),
    ("small boards", |random| sorted(&many(random, small))),
    ("mines in random order", |random| {
        random_input(MAX_CASES, 60, random)
    }),
    (
        "mixed sizes: large, small, tall and wide boards follow each other",
        |random| sorted(&many(random, any_shape)),
    ),
    (
        "the deepest flood fills: an empty board, and corridors that wind through a whole board",
        |random| {
            let empty = laid(MAX_SIDE, MAX_SIDE, |_, _| false);
            let boards = [empty, corridor(), turned(&corridor())];
            sorted(&with_opposites(&boards, random))
        },
    ),
    ("62,500 openings on one board", |random| {
        let rooms = laid(MAX_SIDE, MAX_SIDE, |row, col| row % 4 == 3 || col % 4 == 3);
        sorted(&with_opposites(&[rooms], random))
    }),
    (
        "the largest input: 50 boards of 1000×1000, from nearly empty to nearly full",
        largest,
    ),
];

/// The winner by the published formula, or `None` if a shared cell makes that unsound.
pub fn promised_winner(board: &Board) -> Option<Winner> {
    try_promised_winner(board).expect("a contest's board needs little memory")
}

/// The same for a board of any size. Only a lack of memory is an error.
pub fn try_promised_winner(board: &Board) -> Result<Option<Winner>, BoardError> {
    let mut judge = Judge::classic(board.cols())?;
    board.feed(&mut judge)?;
    let verdict = judge.finish();
    Ok(verdict.winner.ok().filter(|_| verdict.shared == 0))
}

/// Lays or lifts the mine of a cell on the board.
pub fn set(board: &mut Board, (row, col): (usize, usize), mine: bool) {
    let done = board.set_mine(row, col, mine);
    done.expect("the cell is on the board");
}

pub fn random_input(cases: usize, max_side: usize, random: &mut Random) -> String {
    let boards = iter::repeat_with(|| either_way(any_size(max_side, random), random));
    shuffled(&boards.take(cases).collect::<Vec<_>>(), random)
}

fn input(boards: &[Board], mut arrange: impl FnMut(&mut [(usize, usize)])) -> String {
    let mut text = format!("{}\n", boards.len());
    for board in boards {
        let mut mines: Vec<_> = board.mines().collect();
        arrange(&mut mines);
        text += &format!("{} {} {}\n", board.rows(), board.cols(), mines.len());
        for (row, col) in mines {
            writeln!(text, "{row} {col}").expect("a string takes any text");
        }
    }
    text
}

fn sorted(boards: &[Board]) -> String {
    input(boards, |_| {})
}

fn shuffled(boards: &[Board], random: &mut Random) -> String {
    input(boards, |mines| random.shuffle(mines))
}

/// A number from `low` to `high`.
fn between(low: usize, high: usize, random: &mut Random) -> usize {
    low + random.below((high - low + 1) as u64) as usize
}

fn laid(rows: usize, cols: usize, is_mine: impl Fn(usize, usize) -> bool) -> Board {
    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let mines = cells.filter(|&(row, col)| is_mine(row, col));
    Board::with_mines(rows, cols, mines).expect("the contest's sizes are valid")
}

fn turned(board: &Board) -> Board {
    laid(board.cols(), board.rows(), |row, col| {
        board.is_mine(col, row)
    })
}

fn dealt(rows: usize, cols: usize, mines: usize, random: &mut Random) -> Board {
    let dealer = Dealer::new(rows, cols, mines, random.below(u64::MAX));
    let dealer = dealer.and_then(Dealer::disjoint);
    dealer.expect("the contest's sizes are valid").deal()
}

/// Changes a few cells until `winner` wins. It gives up on a board that resists.
///
/// Left to chance, the second player would win a quarter of the boards at best.
fn steered(mut board: Board, winner: Winner, random: &mut Random) -> Board {
    const PATCHES: usize = 50;
    const CHANGES_IN_A_PATCH: usize = 12;
    // Only mines that are close together make an isolated number or close off an opening.
    const PATCH_SIDE: usize = 4;
    if promised_winner(&board) == Some(winner) {
        return board;
    }
    let height = PATCH_SIDE.min(board.rows());
    let width = PATCH_SIDE.min(board.cols());
    for _ in 0..PATCHES {
        let top = often_at_an_end(board.rows() - height, random);
        let left = often_at_an_end(board.cols() - width, random);
        for _ in 0..CHANGES_IN_A_PATCH {
            let row = between(top, top + height - 1, random);
            let col = between(left, left + width - 1, random);
            let was_mine = board.is_mine(row, col);
            set(&mut board, (row, col), !was_mine);
            match promised_winner(&board) {
                Some(now) if now == winner => return board,
                Some(_) => {}
                None => set(&mut board, (row, col), was_mine),
            }
        }
    }
    board
}

/// The parity of an opening's border changes most readily at the edge of the board.
fn often_at_an_end(last: usize, random: &mut Random) -> usize {
    let anywhere = between(0, last, random);
    [0, anywhere, last][between(0, 2, random)]
}

fn either_way(board: Board, random: &mut Random) -> Board {
    let winner = [Winner::First, Winner::Second][between(0, 1, random)];
    steered(board, winner, random)
}

/// The boards as they are and, for each, a slightly different one that the other player wins.
fn with_opposites(boards: &[Board], random: &mut Random) -> Vec<Board> {
    let mut all = boards.to_vec();
    for board in boards {
        let other = match promised_winner(board) {
            Some(Winner::First) => Winner::Second,
            _ => Winner::First,
        };
        all.push(steered(board.clone(), other, random));
    }
    random.shuffle(&mut all);
    all
}

/// As many boards as an input may have, with even chances for the two players.
fn many(random: &mut Random, mut make: impl FnMut(&mut Random) -> Board) -> Vec<Board> {
    let boards = iter::repeat_with(|| either_way(make(random), random));
    boards.take(MAX_CASES).collect()
}

fn any_density(rows: usize, cols: usize, random: &mut Random) -> Board {
    // Openings are rare above a third.
    let most_percent = [5, 15, 30, 100][between(0, 3, random)];
    let most = (rows * cols * most_percent).div_ceil(100);
    dealt(rows, cols, between(0, most, random), random)
}

fn any_size(max_side: usize, random: &mut Random) -> Board {
    let rows = between(1, max_side, random);
    any_density(rows, between(1, max_side, random), random)
}

/// With about as many mines as leave a few openings.
fn small(random: &mut Random) -> Board {
    let rows = between(4, 12, random);
    let cols = between(4, 12, random);
    let mines = between(rows * cols / 12, rows * cols / 5, random);
    dealt(rows, cols, mines, random)
}

fn any_shape(random: &mut Random) -> Board {
    let mut side = || {
        let (low, high) = [(2, 5), (6, 30), (31, 200), (900, MAX_SIDE)][between(0, 3, random)];
        between(low, high, random)
    };
    let rows = side();
    let cols = side();
    let mines = between(0, rows * cols / 6, random);
    dealt(rows, cols, mines, random)
}

fn tiny() -> Vec<Board> {
    let mut boards = Vec::new();
    for (rows, cols) in [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)] {
        for mines in 0..1 << (rows * cols) {
            let is_mine = |row, col| mines >> (row * cols + col) & 1 == 1;
            boards.push(laid(rows, cols, is_mine));
        }
    }
    boards
}

fn single_rows(random: &mut Random) -> Vec<Board> {
    many(random, |random| {
        let short = between(4, 40, random);
        let cols = [short, MAX_SIDE][between(0, 1, random)];
        any_density(1, cols, random)
    })
}

/// A diagonal of blanks through solid mines, or a diagonal of mines whose numbers leave gaps
/// between their corners.
fn corner_joined(random: &mut Random) -> Board {
    let side = between(4, 30, random);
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
fn corridor() -> Board {
    laid(MAX_SIDE, MAX_SIDE, |row, col| match row % 8 {
        3 => col < MAX_SIDE - 2,
        7 => col >= 2,
        _ => false,
    })
}

/// Most of the boards are sparse, since fifty full ones would take 390 MB.
fn largest(random: &mut Random) -> String {
    let mut dense = [990_000, 300_000, 100_000].into_iter();
    let mut boards = many(random, |random| {
        let mines = dense.next().unwrap_or_else(|| between(0, 10_000, random));
        dealt(MAX_SIDE, MAX_SIDE, mines, random)
    });
    random.shuffle(&mut boards);
    shuffled(&boards, random)
}
