//! The caller writes a question into one array of words, and reads the answer from it.

use std::cell::RefCell;

use lastmove::mines::{Board, Question, Solver};

const UNDECIDED: u32 = u32::MAX;

thread_local! {
    static WORDS: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

/// Gives the array this length, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn words(len: usize) -> *mut u32 {
    WORDS.with_borrow_mut(|words| {
        words.resize(len, 0);
        words.as_mut_ptr()
    })
}

/// The array holds a row and a column for each of `mines` mines, then for each click so far.
///
/// Returns the length of the answer, or 0 for a bad board or click. The answer is the mines,
/// openings, isolated numbers, shared cells, islands, the Grundy value, the number of winning
/// clicks, and their rows and columns.
#[unsafe(no_mangle)]
pub extern "C" fn mines_analyze(rows: usize, cols: usize, mines: usize) -> usize {
    WORDS.with_borrow_mut(|words| {
        *words = answer(rows, cols, mines, words).unwrap_or_default();
        words.len()
    })
}

fn answer(rows: usize, cols: usize, mines: usize, words: &[u32]) -> Option<Vec<u32>> {
    let mut cells = words
        .chunks_exact(2)
        .map(|cell| (cell[0] as usize, cell[1] as usize));
    let board = Board::with_mines(rows, cols, cells.by_ref().take(mines)).ok()?;
    let question = Question::value().after(cells).every_click(true);
    let report = question.ask(&board, &mut Solver::new()).ok()?;
    let stats = report.stats;
    let grundy = report.grundy.and_then(Result::ok);
    let mut answer = [
        stats.mines,
        stats.openings,
        stats.isolated,
        stats.shared,
        stats.islands,
    ]
    .map(|count| count as u32)
    .to_vec();
    answer.push(grundy.map_or(UNDECIDED, |grundy| grundy.0));
    answer.push(
        report
            .winning()
            .map_or(UNDECIDED, |clicks| clicks.len() as u32),
    );
    for (row, col) in report.winning().iter().flat_map(|clicks| clicks.iter()) {
        answer.extend([row as u32, col as u32]);
    }
    Some(answer)
}
