//! Grids as people, spreadsheets, libraries and chats write them.
//!
//! A text goes through the same steps whatever wrote it:
//!
//! 1. `blocks` finds the runs of lines that hold cells, among titles and comments. `lists` helps
//!    with nested lists.
//! 2. `sizes` takes off the lines that give a size, and `frame` takes off borders.
//! 3. `table` splits the rows into tokens, or `spaces` does where a space is a cell.
//! 4. `labels` takes off row and column labels.
//! 5. `choice`, which matrices share, decides which symbol is the mine.
//! 6. `doubts` warns of an edge that may be no part of the board.
//!
//! Where a step can go two ways, both are tried, and the digits decide or the text is refused.

mod blocks;
pub mod choice;
mod doubts;
mod frame;
mod labels;
mod lists;
mod rows;
mod sizes;
mod spaces;
pub mod symbols;
mod table;
mod text;

use std::vec::Vec;

use crate::input::{InputError, InputErrorKind as Kind, Setting};
use blocks::Block;
use choice::{InferredBoard, Support};
use text::{Context, Line};

pub use text::{BITS_CAVEAT, MOST_BYTES, tidy, too_large};

/// The boards of a text, up to its first fault.
#[derive(Default)]
pub struct Found {
    pub boards: Vec<InferredBoard>,
    pub error: Option<InputError>,
}

impl Found {
    /// The rows of all its boards.
    pub fn rows(&self) -> usize {
        self.boards.iter().map(|found| found.board.rows()).sum()
    }
}

/// What the caller knows about a text.
#[derive(Clone, Copy)]
pub struct Given<'a> {
    /// The number of its first line.
    pub line: u64,
    /// The canonical symbol of a mine.
    pub mine: Option<&'a str>,
    /// Whether the format was named, so that what can be a row of cells is one.
    pub is_literal: bool,
}

/// Reads a [`tidy`] text.
pub fn read(text: &str, given: Given) -> Found {
    let mut found = Found::default();
    found.error = read_into(&mut found.boards, text, given).err();
    found
}

fn read_into(boards: &mut Vec<InferredBoard>, text: &str, given: Given) -> Result<(), InputError> {
    let mut blocks = blocks::find(text, given.line, given.mine)?;
    let context = Context {
        mine: given.mine,
        is_literal: given.is_literal,
        spells_safe: blocks.iter().any(spells_safe),
        spacing: blocks::spacing(text, &blocks),
    };
    if context.spells_safe {
        blocks = blocks::split_at_void_lines(blocks);
    }
    let bare = read_blocks(boards, &blocks, &context);
    if bare.is_ok() && !given.is_literal && is_lone_column(text, boards) {
        return Err(blocks[0].lines[0].doubt("the blank lines can be empty cells of one column"));
    }
    let Some(header) = sizes::header(&blocks) else {
        return bare;
    };
    let support = boards
        .first()
        .map(|board| board.support)
        .filter(|_| bare.is_ok());
    let is_bare_sound = support >= Some(Support::Conventional);
    match sizes::read(&blocks, &context) {
        Ok(_) if is_bare_sound && header.is_pair() && !given.is_literal => {
            Err(header.line.doubt("the line can be a size or a row"))
        }
        Ok(_) if is_bare_sound => Ok(()),
        Ok(sized) => {
            *boards = sized;
            Ok(())
        }
        Err(error) => match bare {
            Err(bare) if bare.kind() == Kind::Ambiguous => Err(bare),
            Err(_) => Err(error),
            Ok(()) if support == Some(Support::Contradicted) && text.contains('.') => Err(header
                .line
                .doubt("the line is a heading with the wrong size, or a row")),
            Ok(()) => Ok(()),
        },
    }
}

/// A sheet of one column writes an empty cell as an empty line.
fn is_lone_column(text: &str, boards: &[InferredBoard]) -> bool {
    let is_marks = |found: &InferredBoard| {
        let board = &found.board;
        board.cols() == 1 && board.mines().count() == board.rows() && found.mine != "*"
    };
    let has_empty_line = text.starts_with('\n') || text.contains("\n\n");
    has_empty_line
        && !boards.is_empty()
        && boards.iter().all(is_marks)
        && !text.contains(['[', '`'])
}

fn spells_safe(block: &Block) -> bool {
    let has_size = !block.is_list && sizes::is_size(block.lines[0]);
    rows::spell_safe(&block.lines[usize::from(has_size)..])
}

fn read_blocks(
    boards: &mut Vec<InferredBoard>,
    blocks: &[Block],
    context: &Context,
) -> Result<(), InputError> {
    if let Some(joined) = read_double_spaced(blocks, context)? {
        *boards = joined;
        return Ok(());
    }
    let has_fence = blocks.iter().any(|block| block.is_fenced);
    for block in blocks {
        if blocks.len() > 1 && block.is_rule() {
            continue;
        }
        let found = rows::read(&block.lines, context).and_then(|found| {
            block.check_neighbours(found.first().map_or(0, |first| first.board.cols()))?;
            Ok(found)
        });
        // Around fenced code, what is no board is prose.
        if found.is_err() && has_fence && !block.is_fenced {
            continue;
        }
        for mut board in found? {
            check_start(&mut board, block, context);
            check_same_mine(boards, &board, block.lines[0])?;
            boards.push(board);
        }
    }
    check_gaps(boards, blocks, context);
    Ok(())
}

/// Notes a doubt on a board that only words part from the one before.
fn check_start(found: &mut InferredBoard, block: &Block, context: &Context) {
    if let Some(prose) = block.parted_by.filter(|_| !context.is_literal) {
        let cause = "the words may stand within a board, but were taken to start another";
        found.doubt = Some(prose.warning(cause));
    }
}

/// Notes a doubt on boards whose digits are wrong, but right if their rows are one board.
fn check_gaps(boards: &mut [InferredBoard], blocks: &[Block], context: &Context) {
    let is_wrong = |found: &InferredBoard| found.support == Support::Contradicted;
    if blocks.len() < 2 || context.is_literal || !boards.iter().any(is_wrong) {
        return;
    }
    let lines: Vec<Line> = blocks
        .iter()
        .flat_map(|block| &block.lines)
        .copied()
        .collect();
    if let Ok([joined]) = rows::read(&lines, context).as_deref()
        && joined.support == Support::Proven
    {
        let cause = "the digits fit one board that goes on here, but it was read as several";
        for found in boards {
            found.doubt = Some(blocks[1].lines[0].warning(cause));
        }
    }
}

/// A stray line such as `#1` or `10` reads as a board too, but with another mine than the others.
fn check_same_mine(
    earlier: &[InferredBoard],
    board: &InferredBoard,
    line: Line,
) -> Result<(), InputError> {
    if board.mine.is_empty() {
        return Ok(());
    }
    // The earlier ones agree, and a search from the end passes each board without mines once.
    let Some(other) = earlier.iter().rfind(|other| !other.mine.is_empty()) else {
        return Ok(());
    };
    let is_same =
        board.mine == other.mine || (board.has_certain_mine() && other.has_certain_mine());
    if is_same {
        return Ok(());
    }
    let cause = format_args!(
        "the mine would be {:?} here, but {:?} on an earlier board",
        board.mine, other.mine
    );
    Err(line.error(Kind::Ambiguous, cause).settled_by(Setting::Mine))
}

/// Single rows with one blank line between them are the rows of one board, or boards of one row.
/// Gives `None` for the latter, and for any other text.
fn read_double_spaced(
    blocks: &[Block],
    context: &Context,
) -> Result<Option<Vec<InferredBoard>>, InputError> {
    if blocks.len() < 2
        || blocks
            .iter()
            .any(|block| block.lines.len() > 1 || block.is_list)
    {
        return Ok(None);
    }
    let mut boards = Vec::new();
    for group in blocks.chunk_by(|_, next| next.gap == Some(1)) {
        let lines: Vec<Line> = group.iter().map(|block| block.lines[0]).collect();
        let is_plain = lines.iter().all(|line| line.is_plain());
        let joined = match rows::read(&lines, context) {
            Ok(joined) => joined,
            Err(error) if !is_plain && error.kind() == Kind::Ambiguous => return Err(error),
            Err(_) => return Ok(None),
        };
        for mut board in joined {
            check_start(&mut board, &group[0], context);
            if lines.len() > 1 && !is_one_board(&board, &lines, context)? {
                return Ok(None);
            }
            check_same_mine(&boards, &board, lines[0])?;
            boards.push(board);
        }
    }
    Ok(Some(boards))
}

/// The digits decide if they can. Otherwise only a few short rows of a plain grid are boards.
fn is_one_board(
    joined: &InferredBoard,
    lines: &[Line],
    context: &Context,
) -> Result<bool, InputError> {
    let support = |&line: &Line| Some(rows::read(&[line], context).ok()?.first()?.support);
    let worst_apart = lines.iter().map(support).min().flatten();
    if joined.support == Support::Proven || worst_apart.is_none() {
        return Ok(true);
    }
    if worst_apart > Some(joined.support) {
        return Ok(false);
    }
    if !joined.is_plain() || !lines.iter().all(|line| line.is_plain()) {
        return Ok(true);
    }
    match (lines.len(), joined.board.cols()) {
        (..=3, ..=4) => Ok(false),
        (2, _) => Err(lines[1].doubt("this is a second board, or a second row of the first")),
        _ => Ok(true),
    }
}
