//! Making boards. They cross as `crates/full/src/packed.rs` lays them out.

use lastmove::mines::small::{Board, Dealer, MAX_SIDE};
use lastmove::mines::{BoardError, Level};

use crate::host::{Fault, give, give_cell, say, status, take, take_cell};

fn refused(error: BoardError) -> Fault {
    Fault::Range.because(error);
    if let BoardError::NotSmall { rows, cols, .. } = error
        && rows.max(cols) > MAX_SIDE
    {
        say(format_args!("; for larger ones, import from \"lastmove\""));
    }
    Fault::Range
}

pub fn take_board() -> Result<Board, Fault> {
    let (rows, cols) = take_cell();
    Board::new(rows, cols).map_err(refused)?;
    let mut bits = [0; MAX_SIDE];
    let bits = &mut bits[..rows.min(MAX_SIDE)];
    for row in bits.iter_mut() {
        (*row, _) = (take(), take());
    }
    Board::from_bits(bits, cols).map_err(refused)
}

fn give_board(board: &Board) {
    give_cell((board.rows(), board.cols()));
    for row in 0..board.rows() {
        give(board.mines().row(row));
        give(0);
    }
}

#[unsafe(no_mangle)]
extern "C" fn with_mines(rows: usize, cols: usize, count: usize) -> u32 {
    status(|| {
        let mines = (0..count).map(|_| take_cell());
        give_board(&Board::with_mines(rows, cols, mines).map_err(refused)?);
        Ok(())
    })
}

/// Takes the cells, row by row. Unless the mine is named, it is 1 among 0s, -1 or 9 among 0s, or
/// the value outside 0 to 8 that every other cell counts.
#[unsafe(no_mangle)]
extern "C" fn from_matrix(rows: usize, cols: usize, is_named: bool, named: i32) -> u32 {
    status(|| {
        Board::new(rows, cols).map_err(refused)?;
        let mut cells = [(0, 0, 0); MAX_SIDE * MAX_SIDE];
        let cells = &mut cells[..(rows * cols).min(MAX_SIDE * MAX_SIDE)];
        for (index, cell) in cells.iter_mut().enumerate() {
            *cell = (index / cols.max(1), index % cols.max(1), take() as i32);
        }
        let no_digit = cells.iter().find(|cell| !(0..=8).contains(&cell.2));
        let mine = match no_digit {
            _ if is_named => named,
            Some(&(.., value)) => value,
            None => 1,
        };
        let mines = cells.iter().filter(|cell| cell.2 == mine);
        let mines = mines.map(|&(row, col, _)| (row, col));
        let board = Board::with_mines(rows, cols, mines).map_err(refused)?;

        let others = || cells.iter().filter(|cell| cell.2 != mine);
        let has_no_clues = others().all(|cell| cell.2 == 0);
        let counts = |&(row, col, value): &_| board.number(row, col).map(i32::from) == Some(value);
        let is_uniform = no_digit.is_some_and(|first| cells.iter().all(|cell| cell.2 == first.2));
        let is_sure = match is_named {
            true => has_no_clues || is_uniform || !board.mines().is_empty(),
            false if has_no_clues => matches!(mine, -1 | 1 | 9),
            false => no_digit.is_some() && others().all(counts),
        };
        if !is_sure {
            return Err(Fault::Ambiguous.because("the cells do not tell which value is the mine"));
        }
        give_board(&board);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn deal(rows: usize, cols: usize, mines: usize, seed: u64) -> u32 {
    status(|| {
        let mut dealer = Dealer::new(rows, cols, mines, seed).map_err(refused)?;
        give_board(&dealer.deal());
        Ok(())
    })
}

/// Gives the name of each level and a space, and its rows, columns and mines.
#[unsafe(no_mangle)]
extern "C" fn levels() -> u32 {
    for level in Level::ALL {
        say(format_args!("{} ", level.name()));
        give_cell((level.rows(), level.cols()));
        give(level.mines() as u32);
    }
    0
}
