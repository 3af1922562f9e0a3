//! A board as JavaScript holds it: the rows, the columns, then each row's bits in 32-bit halves of
//! the library's words.

use lastmove::mines::{Board, BoardError, RowSink};

use crate::host::{Thrown, check_list, refused, reserve};

const HEADER: usize = 2;

fn halves_per_row(cols: usize) -> usize {
    2 * cols.div_ceil(64)
}

/// The number of values in a board of a size that the library holds.
pub fn len_of(rows: usize, cols: usize) -> usize {
    HEADER + rows * halves_per_row(cols)
}

/// Refuses boards of this many values in all, if they are more than an array of the module holds.
pub fn check_total(values: u64) -> Thrown<()> {
    if values * 4 <= isize::MAX as u64 {
        return Ok(());
    }
    Err(refused(
        "the boards are too large: together they take over 2 GiB",
    ))
}

pub fn pack(board: &Board) -> Vec<u32> {
    let stride = halves_per_row(board.cols());
    let mut packed = vec![0; len_of(board.rows(), board.cols())];
    packed[0] = board.rows() as u32;
    packed[1] = board.cols() as u32;
    for (row, col) in board.mines() {
        packed[HEADER + row * stride + col / 32] |= 1 << (col % 32);
    }
    packed
}

/// The number of values in the first of some boards that stand end to end.
pub fn len(packed: &[u32]) -> usize {
    len_of(rows(packed), cols(packed))
}

pub fn rows(packed: &[u32]) -> usize {
    packed[0] as usize
}

pub fn cols(packed: &[u32]) -> usize {
    packed[1] as usize
}

pub fn feed(packed: &[u32], sink: &mut dyn RowSink) -> Result<(), BoardError> {
    let stride = halves_per_row(cols(packed));
    let mut words = vec![0; stride / 2];
    for row in packed[HEADER..].chunks_exact(stride) {
        for (word, &[low, high]) in words.iter_mut().zip(row.as_chunks().0) {
            *word = u64::from(high) << 32 | u64::from(low);
        }
        sink.push_row(&words)?;
    }
    Ok(())
}

pub fn unpack(packed: &[u32]) -> Thrown<Board> {
    let mut board = Board::new(0, cols(packed)).map_err(refused)?;
    feed(packed, &mut board).map_err(refused)?;
    Ok(board)
}

/// Cells from a flat list of rows and columns.
pub fn cells(flat: &[u32]) -> impl Iterator<Item = (usize, usize)> {
    let pairs = flat.as_chunks().0.iter();
    pairs.map(|&[row, col]| (row as usize, col as usize))
}

/// The reverse of [`cells`]. A list that is too long, or that memory cannot hold, is refused.
pub fn flat(items: &str, cells: impl Iterator<Item = (usize, usize)>) -> Thrown<Vec<u32>> {
    let mut flat = Vec::new();
    for (row, col) in cells {
        check_list(items, flat.len() / 2 + 1)?;
        reserve(items, &mut flat, 2)?;
        flat.extend([row as u32, col as u32]);
    }
    Ok(flat)
}
