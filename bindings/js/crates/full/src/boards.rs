//! Making boards, and questions about a board that no game is played on.

use lastmove::mines::{Analyzer, Board, Dealer, Level, Question, Report, Solver};
use wasm_bindgen::prelude::*;

use crate::host::{Thrown, analysis_of, json, refused, unreadable};
use crate::packed::{self, pack, unpack};
use crate::search;

/// The library's boards may start with no rows and grow. Those of JavaScript never change.
fn check_rows(rows: usize, cols: usize) -> Thrown<()> {
    if rows > 0 {
        return Ok(());
    }
    Err(refused(format_args!(
        "a board needs a row and a column, and this is 0×{cols}"
    )))
}

#[wasm_bindgen]
pub fn board_with_mines(rows: usize, cols: usize, mines: &[u32]) -> Thrown<Vec<u32>> {
    check_rows(rows, cols)?;
    let board = Board::with_mines(rows, cols, packed::cells(mines)).map_err(refused)?;
    Ok(pack(&board))
}

#[wasm_bindgen]
pub fn board_from_matrix(
    rows: usize,
    cols: usize,
    cells: &[i32],
    mine: Option<i32>,
) -> Thrown<Vec<u32>> {
    let board = Board::from_matrix(rows, cols, cells, mine).map_err(unreadable)?;
    Ok(pack(&board))
}

/// The names, with a space between them.
#[wasm_bindgen]
pub fn level_names() -> String {
    let names: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
    names.join(" ")
}

/// The rows, columns and mines of each.
#[wasm_bindgen]
pub fn level_sizes() -> Vec<usize> {
    let size = |level: &Level| [level.rows(), level.cols(), level.mines()];
    Level::ALL.iter().flat_map(size).collect()
}

/// The boards stand end to end.
#[wasm_bindgen]
pub fn deal(
    rows: usize,
    cols: usize,
    mines: usize,
    seed: u64,
    disjoint: bool,
    count: usize,
) -> Thrown<Vec<u32>> {
    check_rows(rows, cols)?;
    let mut dealer = Dealer::new(rows, cols, mines, seed).map_err(refused)?;
    if disjoint {
        dealer = dealer.disjoint().map_err(refused)?;
    }
    let each = packed::len_of(rows, cols);
    packed::check_total(count as u64 * each as u64)?;
    let mut boards = Vec::with_capacity(count * each);
    for board in dealer.take(count) {
        boards.extend(pack(&board));
    }
    Ok(boards)
}

fn ask(board: &[u32], question: Question, clicks: &[u32], solver: Solver) -> Thrown<Report> {
    let question = question.after(packed::cells(clicks));
    let cols = packed::cols(board);
    let mut analyzer = Analyzer::new(cols, question, solver).map_err(refused)?;
    packed::feed(board, &mut analyzer).map_err(refused)?;
    analyzer.finish().map_err(refused)
}

/// The report as an `Analysis`. Its clicks cross as words, which is quicker and smaller than JSON.
pub fn analysis(mut report: Report) -> Thrown<JsValue> {
    search::check_memory(report.undecided())?;
    let Some(clicks) = report.winning().filter(|clicks| !clicks.is_empty()) else {
        return Ok(analysis_of(&json(&report), &[]));
    };
    let clicks = packed::flat("winning clicks", clicks.iter())?;
    report.winning_clicks = None;
    Ok(analysis_of(&json(&report), &clicks))
}

#[wasm_bindgen]
pub fn board_stats(board: &[u32]) -> Thrown<String> {
    Ok(json(&ask(board, Question::stats(), &[], Solver::new())?))
}

#[wasm_bindgen]
pub fn board_analyze(
    board: &[u32],
    clicks: &[u32],
    winner_only: bool,
    to: Option<u32>,
    budget: Option<f64>,
) -> Thrown<JsValue> {
    let question = search::question(winner_only, to);
    analysis(ask(board, question, clicks, search::solver(budget))?)
}

/// The number of vertices, then the ends of each edge.
#[wasm_bindgen]
pub fn board_graph(board: &[u32]) -> Thrown<Vec<u32>> {
    let graph = unpack(board)?.opening_graph().map_err(refused)?;
    let mut flat = vec![graph.vertex_count()];
    for &(a, b) in graph.edges() {
        flat.extend([a, b]);
    }
    Ok(flat)
}
