//! The stones game. Piles cross as 64-bit integers, never as JSON, which would round them.

use std::cell::RefCell;

use lastmove::Grundy;
use lastmove::stones::{Game, SolveError, Solver};
use wasm_bindgen::prelude::*;

use crate::host::{self, Thrown, json, refused, undecided};
use crate::search;

thread_local! {
    /// It keeps what it has sieved. No answer depends on that.
    static SOLVER: RefCell<Solver> =
        RefCell::new(Solver::new().cancellable(|progress| host::progress(progress.done)));
}

/// More legal moves than this are refused, since the list would not fit in memory for long.
const MOST_LEGAL_MOVES: usize = 1 << 20;

fn with_solver<T>(sieve_to: Option<u32>, ask: impl FnOnce(&mut Solver) -> T) -> T {
    SOLVER.with_borrow_mut(|solver| {
        let limit = sieve_to.unwrap_or(Solver::DEFAULT_SIEVE_LIMIT);
        *solver = std::mem::take(solver).sieve_to(limit);
        ask(solver)
    })
}

fn unanswered(error: SolveError) -> JsValue {
    match error.next_limit() {
        Some(limit) => undecided(format_args!("{error}; try sieveTo: {limit}")),
        None if error == SolveError::OutOfMemory => refused(error),
        None => undecided(error),
    }
}

fn flat(pairs: impl IntoIterator<Item = (u64, u64)>) -> Vec<u64> {
    let mut flat = Vec::new();
    for (a, b) in pairs {
        flat.extend([a, b]);
    }
    flat
}

/// The piles after one winning move, or nothing if the position is lost.
#[wasm_bindgen]
pub fn stones_move(a: u64, b: u64, sieve_to: Option<u32>) -> Thrown<Vec<u64>> {
    let after = with_solver(sieve_to, |solver| solver.winning_move(a, b));
    Ok(flat(after.map_err(unanswered)?))
}

#[wasm_bindgen]
pub fn stones_moves(a: u64, b: u64, to: u32, sieve_to: Option<u32>) -> Thrown<Vec<u64>> {
    let moves = with_solver(sieve_to, |solver| solver.moves_to(a, b, Grundy(to)));
    Ok(flat(moves.map_err(unanswered)?))
}

#[wasm_bindgen]
pub fn stones_grundy(a: u64, b: u64) -> Thrown<u32> {
    let grundy = with_solver(None, |solver| solver.grundy(a, b));
    Ok(grundy.map_err(unanswered)?.0)
}

#[wasm_bindgen]
pub fn stones_partner(pile: u64, sieve_to: Option<u32>) -> Thrown<Option<u64>> {
    let answer = with_solver(sieve_to, |solver| solver.partner(pile));
    Ok(answer.map_err(unanswered)?.partner)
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
    Ok(flat([game.piles()]))
}

#[wasm_bindgen]
pub fn stones_legal_moves(a: u64, b: u64) -> Thrown<Vec<u64>> {
    let moves = flat(Game::new(a, b).legal_moves().take(MOST_LEGAL_MOVES + 1));
    if moves.len() > 2 * MOST_LEGAL_MOVES {
        return Err(refused(format_args!(
            "piles of {a} and {b} have more than {MOST_LEGAL_MOVES} moves to list"
        )));
    }
    Ok(moves)
}

#[wasm_bindgen]
pub fn stones_hint(a: u64, b: u64, sieve_to: Option<u32>) -> Thrown<Vec<u64>> {
    let amounts = with_solver(sieve_to, |solver| Game::new(a, b).hint(solver));
    Ok(flat(amounts.map_err(unanswered)?))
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
