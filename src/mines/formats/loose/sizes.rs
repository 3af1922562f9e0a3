//! Boards under a line that gives their size: `5`, `5 7`, `5x7` or `5 7 10`, perhaps with a count
//! of boards before them all.

use std::vec::Vec;

use super::blocks::Block;
use super::choice::InferredBoard;
use super::rows;
use super::text::{Context, Line, SEPARATORS};
use crate::input::{InputError, InputErrorKind as Kind};

pub struct Header<'a> {
    pub line: Line<'a>,
    /// A side, two sides in either order, or those and the number of mines.
    numbers: Vec<usize>,
}

impl<'a> Header<'a> {
    fn parse(line: Line<'a>) -> Option<Self> {
        let text = line.text.strip_prefix("# ").unwrap_or(line.text);
        let words = text.split(|c| SEPARATORS.contains(&c) || "xX×\"".contains(c));
        let mut numbers = Vec::new();
        for word in words.filter(|word| !word.is_empty()).take(4) {
            let is_plain = word == "0" || word.starts_with(|c| ('1'..='9').contains(&c));
            numbers.push(word.parse().ok().filter(|_| is_plain)?);
        }
        let inside = text.trim_matches(SEPARATORS);
        let is_row = inside.starts_with(['x', 'X']) || inside.ends_with(['x', 'X']);
        ((1..=3).contains(&numbers.len()) && !is_row).then_some(Self { line, numbers })
    }

    pub fn is_pair(&self) -> bool {
        self.numbers.len() == 2
    }

    /// The shorter side and the longer.
    fn sides(&self) -> (usize, usize) {
        let first = self.numbers[0];
        let second = *self.numbers.get(1).unwrap_or(&first);
        (first.min(second), first.max(second))
    }

    fn fits(&self, found: &InferredBoard) -> bool {
        let rows = found.board.rows();
        let cols = found.board.cols();
        self.sides() == (rows.min(cols), rows.max(cols))
            && self
                .numbers
                .get(2)
                .is_none_or(|&mines| mines == found.board.mines().count())
    }

    /// Reads its board from the start of `lines`, and gives the number of lines used. The first
    /// `block_len` follow each other, and may be more than the rows if they have labels or borders.
    fn read_board(
        &self,
        lines: &[Line],
        block_len: usize,
        context: &Context,
    ) -> Result<(InferredBoard, usize), InputError> {
        let (short, long) = self.sides();
        let mut doubt = None;
        // With the shortest first, no try that fails costs more than the one that succeeds.
        let mut lens = [short, long, block_len];
        lens.sort_unstable();
        for len in lens {
            // What follows must be the next header.
            let is_whole = lines
                .get(len)
                .is_none_or(|&next| Header::parse(next).is_some());
            let Some(body) = lines.get(..len).filter(|_| len > 0 && is_whole) else {
                continue;
            };
            match rows::read(body, context) {
                Ok(mut found) if found.len() == 1 && self.fits(&found[0]) => {
                    return Ok((found.remove(0), len));
                }
                Err(error) if error.kind() != Kind::Mismatch => doubt = Some(error),
                _ => {}
            }
        }
        let size = self.line.text.trim();
        let cause = format_args!("the board below does not have the size {size:?}");
        Err(doubt.unwrap_or_else(|| self.line.error(Kind::Mismatch, cause)))
    }
}

/// Whether a line is more likely a size than a row of cells.
pub fn is_size(line: Line) -> bool {
    Header::parse(line).is_some_and(|header| header.sides().0 > 0 && header.sides().1 > 1)
}

/// The first line, if it can be a size or a count.
pub fn header<'a>(blocks: &[Block<'a>]) -> Option<Header<'a>> {
    let first = blocks.first().filter(|block| !block.is_list)?;
    let is_alone = blocks.len() == 1 && first.lines.len() == 1;
    Header::parse(first.lines[0]).filter(|header| header.sides().0 > 0 && !is_alone)
}

pub fn read(blocks: &[Block], context: &Context) -> Result<Vec<InferredBoard>, InputError> {
    let mut lines = Vec::new();
    // For each line, how many its block has from there on.
    let mut block_lens = Vec::new();
    for block in blocks {
        lines.extend(&block.lines);
        block_lens.extend((1..=block.lines.len()).rev());
    }
    let uncounted = read_from(&lines, &block_lens, context);
    let (Err(_), Some(first)) = (&uncounted, Header::parse(lines[0])) else {
        return uncounted;
    };
    let [count] = first.numbers[..] else {
        return uncounted;
    };
    match read_from(&lines[1..], &block_lens[1..], context) {
        Ok(boards) if boards.len() == count => Ok(boards),
        Ok(boards) if !boards.is_empty() => {
            let cause = format_args!("the count is {count}, but {} boards follow", boards.len());
            Err(first.line.error(Kind::Mismatch, cause))
        }
        Err(error) if error.kind() == Kind::Ambiguous => Err(error),
        _ => uncounted,
    }
}

fn read_from(
    lines: &[Line],
    block_lens: &[usize],
    context: &Context,
) -> Result<Vec<InferredBoard>, InputError> {
    let mut boards = Vec::new();
    let mut at = 0;
    while let Some(&line) = lines.get(at) {
        let Some(header) = Header::parse(line) else {
            return Err(line.error(Kind::Mismatch, "the size of the next board should be here"));
        };
        at += 1;
        if header.numbers == [0, 0] && at == lines.len() {
            break;
        }
        let block_len = block_lens.get(at).copied().unwrap_or(0);
        let (board, used) = header.read_board(&lines[at..], block_len, context)?;
        boards.push(board);
        at += used;
    }
    Ok(boards)
}
