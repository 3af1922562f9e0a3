//! The stones game. Piles cross as 64-bit integers, never as JSON, which would round them.

use std::cell::RefCell;

use lastmove::Grundy;
use lastmove::stones::{Error, Game, Question, Solver};
use wasm_bindgen::prelude::*;

use crate::host::{self, Thrown, json, refused, reserve, undecided};
use crate::search;

thread_local! {
    /// It keeps what it has sieved. No answer depends on that.
    static SOLVER: RefCell<Solver> =
        RefCell::new(Solver::new().on_progress(|progress| host::progress(progress.done)));
}

/// More legal moves than this are refused, since the list would not fit in memory for long.
const MOST_LEGAL_MOVES: usize = 1 << 20;

fn with_solver<T>(sieve_to: Option<u32>, ask: impl FnOnce(&mut Solver) -> T) -> T {
    SOLVER.with_borrow_mut(|solver| {
        let limit = sieve_to.unwrap_or(Solver::DEFAULT_SIEVE_LIMIT);
        if solver.limit() != limit {
            *solver = std::mem::take(solver).sieve_to(limit);
        }
        ask(solver)
    })
}

fn unanswered(error: Error) -> JsValue {
    match error.next_limit() {
        Some(limit) => undecided(format_args!("{error}; try sieveTo: {limit}")),
        None if error == Error::OutOfMemory => refused(error),
        None => undecided(error),
    }
}

fn flat(pairs: impl IntoIterator<Item = (u64, u64)>) -> Thrown<Vec<u64>> {
    let mut flat = Vec::new();
    for (a, b) in pairs {
        reserve("moves", &mut flat, 2)?;
        flat.extend([a, b]);
    }
    Ok(flat)
}

/// The Grundy value or 0, then 1 if the position is won, and then the piles after one winning move
/// or (0, 0). With `to`, the piles after each move to that value follow.
#[wasm_bindgen]
pub fn stones_answer(
    a: u64,
    b: u64,
    grundy: bool,
    to: Option<u32>,
    sieve_to: Option<u32>,
) -> Thrown<Vec<u64>> {
    let question = Question::new(a, b).grundy(grundy).moves(to.is_some());
    let question = question.to(Grundy(to.unwrap_or(0)));
    let answer = with_solver(sieve_to, |solver| solver.answer(question)).map_err(unanswered)?;
    let value = answer.grundy.map_or(0, |grundy| grundy.0.into());
    let verdict = (value, answer.winning_move.is_some().into());
    let first = [verdict, answer.winning_move.unwrap_or_default()];
    flat(first.into_iter().chain(answer.moves.into_iter().flatten()))
}

#[wasm_bindgen]
pub fn stones_partner(pile: u64, sieve_to: Option<u32>) -> Thrown<Option<u64>> {
    let answer = with_solver(sieve_to, |solver| solver.partner(pile));
    answer.map_err(unanswered)
}

/// The smaller and the larger pile of each pair, sorted by the smaller.
#[wasm_bindgen]
pub fn stones_pairs(bound: u32) -> Thrown<Vec<u32>> {
    let table = with_solver(Some(bound), |solver| solver.table(bound)).map_err(refused)?;
    let pairs = table.sorted_pairs().map_err(refused)?;
    let piles = pairs.iter().flat_map(|pair| [pair.smaller, pair.larger]);
    Ok(piles.collect())
}

/// The piles after a move.
#[wasm_bindgen]
pub fn stones_take(a: u64, b: u64, first: u64, second: u64) -> Thrown<Vec<u64>> {
    let mut game = Game::new(a, b);
    game.take(first, second).map_err(refused)?;
    flat([game.piles()])
}

#[wasm_bindgen]
pub fn stones_legal_moves(a: u64, b: u64) -> Thrown<Vec<u64>> {
    let moves = flat(Game::new(a, b).legal_moves().take(MOST_LEGAL_MOVES + 1))?;
    if moves.len() > 2 * MOST_LEGAL_MOVES {
        return Err(refused(format_args!(
            "piles of {a} and {b} have more than {MOST_LEGAL_MOVES} moves to list"
        )));
    }
    Ok(moves)
}

/// The two amounts as decimal text and the outlook, or `null` when the game is over.
#[wasm_bindgen]
pub fn stones_choose(a: u64, b: u64, seed: Option<u64>, sieve_to: Option<u32>) -> String {
    let mut opponent = search::opponent(seed);
    let choice = with_solver(sieve_to, |solver| {
        Game::new(a, b).choose(solver, &mut opponent)
    });
    json(&choice.map(|choice| {
        let (first, second) = choice.play;
        (first.to_string(), second.to_string(), choice.outlook)
    }))
}
