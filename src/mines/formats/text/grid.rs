//! Grids of cells, a row a line. Other formats put them under a header.

use std::io::{self, Write};
use std::string::String;

use crate::input::{
    AnyInput, Bytes, Chunk, Input, InputError, InputErrorKind as Kind, MARGIN, Setting,
};
use crate::mines::Board;
use crate::mines::formats::codec::incoming::{IncomingBoard, State};
use crate::mines::formats::codec::row::{Alphabet, Row, Seen};
use crate::mines::formats::codec::{Codec, Writer};
use crate::mines::formats::loose::{Step, choice::Found, line::Line};
use crate::util::cpu::Cpu;

/// A board that is plain for this many bytes is taken to stay so. Until it shows a mine, that may
/// still be written in any way, and it takes more.
const PLAIN_START: usize = 16 << 10;
const EMPTY_START: usize = 256 << 10;

pub const CODEC: Codec = Codec {
    writer: Some(Writer {
        between_boards: "\n",
        ..Writer::new(|out, board| write_rows(out, board, b'.'))
    }),
    ..Codec::new("grid", read)
};

/// Reads lines up to one with cells. Returns whether there was one.
fn next_row(board: &mut IncomingBoard, alphabet: Alphabet) -> Result<bool, InputError> {
    while board.input.peek()?.is_some() {
        board.state.row.read(board.input, alphabet)?;
        if board.state.row.cols > 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A plain board streams, and any other is held until its end.
fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    let alphabet = board.state.alphabet();
    let is_named = board.state.named_mine.is_some();
    board.state.inferred_mine = None;
    loop {
        if let Some(found) = board.state.loose.take() {
            board.send(&found.board)?;
            board.state.inferred_mine = (!is_named && !found.is_plain()).then_some(found.mine);
            return Ok(());
        }
        if board.state.loose.is_between_boards()
            && matches!(alphabet, Alphabet::Grid | Alphabet::Named('*'))
        {
            board.input.skip(|c| c == '\n')?;
            if take_bare_board(board)? {
                return Ok(());
            }
            if board.input.cpu.run_with_level(
                #[inline(always)]
                |cpu| starts_plainly(board.input, cpu),
            )? {
                board.state.row.read(board.input, alphabet)?;
                board.start(board.state.row.cols)?;
                board.push_row()?;
                return stream(board, board.state.row.cols, board.state.row.seen);
            }
        }
        let (loose, given) = board.state.loose();
        match loose.advance(board.input, given)? {
            Step::Read => {}
            Step::Long(lines, found) => {
                if let Some(seen) = plain_cells(&lines, &found, alphabet) {
                    loose.hand_over();
                    board.send(&found.board)?;
                    return stream(board, found.board.cols(), seen);
                }
            }
            Step::End if board.number > 1 => return Ok(()),
            Step::End => {
                return Err(InputError::new(
                    Kind::Truncated,
                    Some(1),
                    "the input is empty, or has no row of cells",
                ));
            }
        }
    }
}

/// Whether the next board is two or more rows of `*`, `.` and digits, with no size and no labels.
/// It waits for nothing after the blank line that ends the board.
#[inline(always)]
fn starts_plainly(input: &mut AnyInput, cpu: Cpu) -> Result<bool, InputError> {
    // Each step sees two more bytes than it passes, which is enough to tell a blank line.
    const STEP: usize = 62;
    let (mut mines, mut digits) = (0, 0);
    let mut at = 0;
    let len = loop {
        let hand = input.bytes.at_hand().len() - at;
        let chunk = Chunk::new(&input.bytes.with_margins()[MARGIN + at..], cpu);
        let arrived = u64::MAX.unbounded_shr(64u32.saturating_sub(hand.min(64) as u32));
        let (feeds, returns) = (chunk.equal(b'\n') & arrived, chunk.equal(b'\r') & arrived);
        let endings = feeds | (returns & feeds >> 1);
        let end = (feeds & endings >> 1).trailing_zeros() as usize;
        let len = end.min(hand).min(STEP);
        let passed = (1 << len) - 1;
        let (stars, numbers) = (chunk.equal(b'*'), chunk.between(b'0', b'9'));
        let others = passed & !(stars | numbers | chunk.equal(b'.') | endings);
        // A return may yet get its line feed.
        let is_open = end == 64 && hand < 64 && others & !returns == 0;
        if is_open && input.bytes.peek(at + hand + 1)?.len() > at + hand {
            continue;
        }
        if others != 0 {
            return Ok(false);
        }
        mines |= stars & passed;
        digits |= numbers & passed;
        at += len;
        if len < STEP || at >= if mines == 0 { EMPTY_START } else { PLAIN_START } {
            break at;
        }
    };
    let text = input.bytes.at_hand()[..len].trim_ascii_end();
    let Some(step) = text
        .iter()
        .position(|&byte| byte == b'\n')
        .map(|end| end + 1)
    else {
        return Ok(len >= PLAIN_START && (mines != 0 || digits == 0));
    };
    let counts = |step: usize| {
        let [a, b, c] = [0, 1, 2].map(|index| text.get(index * step).copied().unwrap_or(0));
        a.is_ascii_digit() && b == a + 1 && c == a + 2
    };
    let is_as_wide = text.get(2 * step - 1).is_none_or(|&byte| byte == b'\n');
    Ok(digits == 0 || (mines != 0 && step > 4 && is_as_wide && !counts(1) && !counts(step)))
}

/// The kinds of cell in the first rows of a long board, if a stream would read them the same.
fn plain_cells(lines: &[Line], found: &Found, alphabet: Alphabet) -> Option<Seen> {
    let text: String = lines.iter().flat_map(|line| [line.text, "\n"]).collect();
    let mut input = Input::new(Bytes::unboxed(text.as_bytes()));
    let (mut row, mut seen) = (Row::default(), Seen::default());
    for index in 0..found.board.rows() {
        row.read(&mut input, alphabet).ok()?;
        seen.add(row.seen);
        if row.cols != found.board.cols() || row.words != found.board.row(index) {
            return None;
        }
    }
    let is_telling = text.contains('.') || (seen.mines != 0 && text.contains('0'));
    (is_telling && lines.len() == found.board.rows()).then_some(seen)
}

/// Streams the rest of a board, whose rows so far have the cells of `seen`.
fn stream(board: &mut IncomingBoard, cols: usize, seen: Seen) -> Result<(), InputError> {
    let alphabet = board.state.alphabet();
    let line = board.input.last_line;
    board.state.seen = seen;
    loop {
        if cols <= 64 && matches!(alphabet, Alphabet::Grid | Alphabet::Named('*')) {
            stream_bare_rows(board, cols)?;
        }
        let (loose, given) = board.state.loose();
        let is_plain = matches!(
            board.input.bytes.peek(1)?,
            [] | [b'*' | b'.' | b'0'..=b'9' | b'\r' | b'\n', ..]
        );
        if !is_plain && loose.ends_stream(board.input, cols, given)? {
            break;
        }
        board.state.row.read(board.input, alphabet)?;
        if board.state.row.cols == 0 {
            board.state.loose.forget_title();
            break;
        }
        board.check_width(cols, "the first row of its board has")?;
        board.push_row()?;
        board.state.seen.add(board.state.row.seen);
    }
    if board.state.seen.mines != 0 && board.state.named_mine.is_none() {
        board.state.loose.check_mine("*", line)?;
    }
    check_symbols(board.state, line)
}

/// The first rows at hand that [`Row::peek_bare`] shows.
struct BareRows {
    mines: [u64; 32],
    count: usize,
    bytes: usize,
}

impl BareRows {
    fn peek(input: &AnyInput, cols: usize) -> Self {
        let mut rows = Self {
            mines: [0; 32],
            count: 0,
            bytes: 0,
        };
        input.cpu.run_with_level(
            #[inline(always)]
            |cpu| {
                while rows.count < rows.mines.len()
                    && let Some((mines, len)) = Row::peek_bare(input, rows.bytes, cols, cpu)
                {
                    rows.mines[rows.count] = mines;
                    rows.count += 1;
                    rows.bytes += len;
                }
            },
        );
        rows
    }

    /// Returns whether they have a mine.
    fn send(&self, board: &mut IncomingBoard, cols: usize) -> Result<bool, InputError> {
        let mines = &self.mines[..self.count];
        board.input.bytes.consume(self.bytes);
        board.input.line += self.count as u64;
        board.input.last_line = board.input.line - 1;
        board.push_rows(cols, mines)?;
        Ok(mines.iter().any(|&row| row != 0))
    }
}

/// Takes a small board of `*` and `.` at once, if it has arrived with the blank line after it.
fn take_bare_board(board: &mut IncomingBoard) -> Result<bool, InputError> {
    let hand = board.input.bytes.at_hand();
    let cols = hand
        .iter()
        .take(64)
        .take_while(|byte| matches!(byte, b'*' | b'.'))
        .count();
    let rows = BareRows::peek(board.input, cols.max(1));
    if rows.count < 2 || !matches!(hand[rows.bytes..], [b'\n', ..] | [b'\r', b'\n', ..]) {
        return Ok(false);
    }
    let line = board.input.line;
    board.start(cols)?;
    if rows.send(board, cols)? {
        board.state.loose.check_mine("*", line)?;
    }
    Ok(true)
}

fn stream_bare_rows(board: &mut IncomingBoard, cols: usize) -> Result<(), InputError> {
    loop {
        let rows = BareRows::peek(board.input, cols);
        if rows.count > 0 {
            board.state.seen.mines |= u8::from(rows.send(board, cols)?);
        }
        if rows.count < rows.mines.len() {
            return Ok(());
        }
    }
}

fn doubt(line: u64, cause: &str) -> InputError {
    InputError::new(Kind::Ambiguous, Some(line), cause).settled_by(Setting::Mine)
}

/// Refuses a board whose mines must be written some other way, since it has clues and no mine.
pub fn check_clues(state: &State, line: u64) -> Result<(), InputError> {
    if state.seen.has_clue && state.seen.mines == 0 {
        return Err(doubt(
            line,
            "the board has a digit above 0 but no symbol of a mine",
        ));
    }
    Ok(())
}

/// A stream keeps no digits to check, so it refuses the boards that only digits could decide.
pub fn check_symbols(state: &State, line: u64) -> Result<(), InputError> {
    if state.is_detected && state.seen.has_clue && state.seen.mines.count_ones() > 1 {
        return Err(doubt(
            line,
            "the board has two symbols of a mine, and one may be a covered cell",
        ));
    }
    check_clues(state, line)
}

/// Reads the rows of a contest's case.
pub fn read_case(board: &mut IncomingBoard, rows: u64, cols: usize) -> Result<(), InputError> {
    let header_line = board.input.last_line;
    read_sized(board, rows, cols)?;
    check_symbols(board.state, header_line)
}

/// Reads the rows that a header announces, and counts their mines.
pub fn read_sized(board: &mut IncomingBoard, rows: u64, cols: usize) -> Result<u64, InputError> {
    board.start_sized(rows, cols)?;
    let alphabet = board.state.alphabet();
    board.state.seen = Seen::default();
    let mut mines = 0;
    for row in 0..rows {
        if board.input.skip_white()? == Some('E') || !next_row(board, alphabet)? {
            let cause = format_args!(
                "board {} ends at a height of {row}, but its header says {rows}",
                board.number
            );
            return Err(InputError::new(
                Kind::Mismatch,
                Some(board.input.last_line),
                cause,
            ));
        }
        board.check_width(cols, "the header says")?;
        board.push_row()?;
        board.state.seen.add(board.state.row.seen);
        mines += board.state.row.mines();
    }
    Ok(mines)
}

/// Refuses a further row where only the next header, which is digits, may follow.
pub fn expect_header(board: &mut IncomingBoard) -> Result<(), InputError> {
    match board.input.skip_white()? {
        Some(c) if Alphabet::Grid.is_mine(c).is_some() && !c.is_ascii_digit() => {
            Err(board.too_many_rows())
        }
        _ => Ok(()),
    }
}

/// Writes each row as a line of `*` and `safe`.
pub fn write_rows(out: &mut dyn Write, board: &Board, safe: u8) -> io::Result<()> {
    for row in 0..board.rows() {
        spell_row(board, row, safe, |cells| out.write_all(cells))?;
        out.write_all(b"\n")?;
    }
    Ok(())
}

/// Gives `write` the symbols of a row, a piece at a time.
pub fn spell_row<E>(
    board: &Board,
    row: usize,
    safe: u8,
    mut write: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    for (word, start) in board.row(row).iter().zip((0..).step_by(64)) {
        let cell = |col| if word >> col & 1 == 1 { b'*' } else { safe };
        let cells: [u8; 64] = core::array::from_fn(cell);
        write(&cells[..cells.len().min(board.cols() - start)])?;
    }
    Ok(())
}
