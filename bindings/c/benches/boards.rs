//! A board's value through each call of C, beside the same question in Rust.

use std::ffi::{c_char, c_void};
use std::hint::black_box;
use std::ptr::null;
use std::time::Instant;

use lastmove::mines::{Board, BoardError, Dealer, Question, Solver};

type Handle = *const c_void;
/// It has the alignment of `lm_mines_answer`, and at least its size.
type Answer = [u64; 16];

const DEFAULT: u64 = u64::MAX;
/// Where `lm_mines_answer` has its 3BV.
const BBBV: usize = 7;

unsafe extern "C" {
    fn lm_analyzer_new(width: usize, budget: u64, memory: u64, analyzer: *mut Handle) -> i32;
    fn lm_analyzer_push_cells(analyzer: Handle, cells: *const u8, width: usize) -> i32;
    fn lm_analyzer_finish(analyzer: Handle, answer: *mut Answer) -> i32;
    fn lm_analyzer_close(analyzer: Handle);
    fn lm_reader_new(
        bytes: *const u8,
        size: usize,
        format: *const c_char,
        mine: *const c_char,
        reader: *mut Handle,
    ) -> i32;
    fn lm_reader_next(reader: Handle, board: *mut Handle) -> i32;
    fn lm_reader_close(reader: Handle);
    fn lm_board_answer(board: Handle, budget: u64, memory: u64, answer: *mut Answer) -> i32;
    fn lm_board_close(board: Handle);
}

/// The sum of the boards' 3BV, and the least microseconds that a board took.
fn timed<T>(boards: &[T], bbbv: impl Fn(&T) -> u64) -> (u64, f64) {
    let round = |_| {
        let start = Instant::now();
        let sum = black_box(boards).iter().map(&bbbv).sum();
        (sum, start.elapsed())
    };
    let (sum, time) = (0..9).map(round).min().unwrap_or_default();
    (sum, time.as_secs_f64() * 1e6 / boards.len() as f64)
}

fn by_cells(cells: &[u8], cols: usize) -> u64 {
    let (mut analyzer, mut answer) = (null(), [0; 16]);
    // SAFETY: the handle is open until it is closed, and each row has `cols` cells.
    unsafe {
        assert_eq!(lm_analyzer_new(cols, DEFAULT, DEFAULT, &mut analyzer), 0);
        for row in cells.chunks_exact(cols) {
            assert_eq!(lm_analyzer_push_cells(analyzer, row.as_ptr(), cols), 0);
        }
        assert_eq!(lm_analyzer_finish(analyzer, &mut answer), 0);
        lm_analyzer_close(analyzer);
    }
    answer[BBBV]
}

fn by_text(text: &str) -> u64 {
    let (mut reader, mut board, mut answer) = (null(), null(), [0; 16]);
    // SAFETY: the text outlives the reader, and each handle is open until it is closed.
    unsafe {
        let status = lm_reader_new(text.as_ptr(), text.len(), null(), null(), &mut reader);
        assert_eq!((status, lm_reader_next(reader, &mut board)), (0, 0));
        assert_eq!(lm_board_answer(board, DEFAULT, DEFAULT, &mut answer), 0);
        lm_board_close(board);
        lm_reader_close(reader);
    }
    answer[BBBV]
}

pub fn race(rows: usize, cols: usize, mines: usize, count: usize) -> Result<(), BoardError> {
    let boards: Vec<Board> = Dealer::new(rows, cols, mines, 7)?.take(count).collect();
    let texts: Vec<String> = boards.iter().map(Board::to_string).collect();
    let cells_of = |text: &String| {
        let symbols = text.bytes().filter(|&symbol| symbol != b'\n');
        symbols.map(|symbol| u8::from(symbol == b'*')).collect()
    };
    let cells: Vec<Vec<u8>> = texts.iter().map(cells_of).collect();
    let in_rust = |question: Question| {
        timed(&boards, |board| {
            let report = question.ask(board, &mut Solver::new());
            report.map_or(0, |report| report.stats.bbbv())
        })
    };
    for (name, c, rust) in [
        (
            "the value by lm_analyzer_push_cells",
            timed(&cells, |cells| by_cells(cells, cols)),
            in_rust(Question::value()),
        ),
        (
            "a click by lm_reader_new and lm_board_answer",
            timed(&texts, |text| by_text(text)),
            in_rust(Question::value().suggest(true)),
        ),
    ] {
        assert_eq!(c.0, rust.0);
        let (c, rust) = (c.1, rust.1);
        println!("{rows}×{cols}, {name}: C {c:.1} µs, Rust {rust:.1} µs");
    }
    Ok(())
}
