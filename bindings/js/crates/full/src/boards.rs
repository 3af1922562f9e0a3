//! Making boards, and questions about a board that no game is played on.

use lastmove::mines::{Board, Dealer, Depth, Inquiry, Level, Question, Report, Solver};
use wasm_bindgen::prelude::*;

use crate::host::{Thrown, check_list, json, refused, unreadable};
use crate::packed::{self, pack, unpack};
use crate::search;

/// The longest string of V8, which has the lowest limit of the JavaScript engines.
const LONGEST_TEXT: usize = (1 << 29) - 24;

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

#[wasm_bindgen]
pub fn board_mines(board: &[u32]) -> Thrown<Vec<u32>> {
    packed::flat(unpack(board)?.mines())
}

#[wasm_bindgen]
pub fn board_text(board: &[u32]) -> Thrown<String> {
    let (rows, cols) = (packed::rows(board), packed::cols(board));
    if rows * (cols + 1) > LONGEST_TEXT {
        return Err(refused(format_args!(
            "a board of {rows}×{cols} is too large for a string"
        )));
    }
    Ok(unpack(board)?.to_string())
}

/// A list of `[name, rows, cols, mines]`.
#[wasm_bindgen]
pub fn levels() -> String {
    let fields = |level: &Level| (level.name(), level.rows(), level.cols(), level.mines());
    json(&Level::ALL.iter().map(fields).collect::<Vec<_>>())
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
    check_list("boards", count)?;
    let each = packed::len_of(rows, cols);
    packed::check_total(count as u64 * each as u64)?;
    let mut boards = Vec::with_capacity(count * each);
    for board in dealer.take(count) {
        boards.extend(pack(&board));
    }
    Ok(boards)
}

fn ask(board: &[u32], question: Question, clicks: &[u32], solver: Solver) -> Thrown<String> {
    let clicks: Vec<_> = packed::cells(clicks).collect();
    let cols = packed::cols(board);
    let mut inquiry = Inquiry::new(cols, question, &clicks, solver).map_err(refused)?;
    packed::feed(board, &mut inquiry).map_err(refused)?;
    let (report, _) = inquiry.finish().map_err(refused)?;
    report_json(&report)
}

pub fn report_json(report: &Report) -> Thrown<String> {
    search::check_memory(report.undecided())?;
    check_list(
        "winning clicks",
        report.winning().map_or(0, |clicks| clicks.len()),
    )?;
    Ok(json(report))
}

#[wasm_bindgen]
pub fn board_stats(board: &[u32]) -> Thrown<String> {
    ask(board, Question::new(Depth::Stats), &[], Solver::new())
}

#[wasm_bindgen]
pub fn board_analyze(
    board: &[u32],
    clicks: &[u32],
    winner_only: bool,
    to: Option<u32>,
    budget: Option<f64>,
) -> Thrown<String> {
    let question = search::question(winner_only, to);
    ask(board, question, clicks, search::solver(budget))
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
