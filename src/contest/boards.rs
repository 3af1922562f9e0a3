//! Boards that keep the promise of the mines problem, and their input.

use std::fmt::Write;
use std::string::String;
use std::{format, iter, vec::Vec};

use crate::Winner;
use crate::mines::{Board, BoardError, Dealer, Question, Report, Solver};
use crate::util::random::Random;

pub fn formula(board: &Board) -> Result<Report, BoardError> {
    let question = Question::classic().without_islands();
    question.ask(board, &mut Solver::new())
}

/// The winner by the published formula, or `None` if a shared cell makes that unsound.
pub fn promised_winner(board: &Board) -> Option<Winner> {
    try_promised_winner(board).expect("a contest's board needs little memory")
}

/// The same for a board of any size. Only a lack of memory is an error.
pub fn try_promised_winner(board: &Board) -> Result<Option<Winner>, BoardError> {
    let report = formula(board)?;
    Ok(report
        .winner
        .and_then(Result::ok)
        .filter(|_| report.stats.shared == 0))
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

pub fn input(boards: &[Board], mut arrange: impl FnMut(&mut [(usize, usize)])) -> String {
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

pub fn shuffled(boards: &[Board], random: &mut Random) -> String {
    input(boards, |mines| random.shuffle(mines))
}

/// A number from `low` to `high`.
pub fn between(low: usize, high: usize, random: &mut Random) -> usize {
    low + random.below((high - low + 1) as u64) as usize
}

pub fn laid(rows: usize, cols: usize, is_mine: impl Fn(usize, usize) -> bool) -> Board {
    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let mines = cells.filter(|&(row, col)| is_mine(row, col));
    Board::with_mines(rows, cols, mines).expect("the contest's sizes are valid")
}

pub fn turned(board: &Board) -> Board {
    laid(board.cols(), board.rows(), |row, col| {
        board.is_mine(col, row)
    })
}

pub fn dealt(rows: usize, cols: usize, mines: usize, random: &mut Random) -> Board {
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

pub fn either_way(board: Board, random: &mut Random) -> Board {
    let winner = [Winner::First, Winner::Second][between(0, 1, random)];
    steered(board, winner, random)
}

/// The boards as they are and, for each, a slightly different one that the other player wins.
pub fn with_opposites(boards: &[Board], random: &mut Random) -> Vec<Board> {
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

pub fn any_density(rows: usize, cols: usize, random: &mut Random) -> Board {
    // Openings are rare above a third.
    let most_percent = [5, 15, 30, 100][between(0, 3, random)];
    let most = (rows * cols * most_percent).div_ceil(100);
    dealt(rows, cols, between(0, most, random), random)
}

pub fn any_size(max_side: usize, random: &mut Random) -> Board {
    let rows = between(1, max_side, random);
    any_density(rows, between(1, max_side, random), random)
}
