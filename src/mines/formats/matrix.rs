//! Boards from matrices of integers.

use std::{fmt::Display, string::ToString};

use super::loose::choice::{FIRST_SYMBOL, Symbols};
use crate::input::{InputError, InputErrorKind as Kind, Setting};
use crate::mines::Board;
use crate::util::memory;

impl Board {
    /// A board from its cells, row by row, as arrays and nested lists hold them.
    ///
    /// With `mine` given, the cells of that value are the mines. Otherwise the rules of grids in
    /// text decide: 1 among 0s, -1 or 9 among 0s, or any value outside 0 to 8 that every other
    /// number counts. The rest is an error whose [`setting`](InputError::setting) is `Mine`.
    ///
    /// ```
    /// use lastmove::mines::Board;
    ///
    /// let board = Board::from_matrix(2, 3, &[1, 0, 0, 0, 0, 0], None)?;
    /// assert_eq!(Board::from_matrix(2, 3, &[-1, 1, 0, 1, 1, 0], None)?, board);
    /// assert!(Board::from_matrix(2, 3, &[-1, 2, 0, -1, -1, -1], None).is_err());
    /// # Ok::<(), lastmove::InputError>(())
    /// ```
    pub fn from_matrix<T: Copy + Eq + Display + TryInto<u8>>(
        rows: usize,
        cols: usize,
        cells: &[T],
        mine: Option<T>,
    ) -> Result<Self, InputError> {
        if rows == 0 || cols == 0 {
            let cause = format_args!("a board needs a row and a column, and this is {rows}×{cols}");
            return Err(InputError::new(Kind::Range, None, cause));
        }
        if rows.checked_mul(cols) != Some(cells.len()) {
            let cause = format_args!("{} cells do not make a {rows}×{cols} board", cells.len());
            return Err(InputError::new(Kind::Mismatch, None, cause));
        }
        // The codes, three sums for the digits, and the board.
        memory::ensure(cells.len().saturating_mul(5))?;
        // A digit is its own code. Any other value is marked until it has one.
        const UNCODED: u8 = u8::MAX;
        let code = |&cell: &T| match cell.try_into() {
            Ok(digit @ ..FIRST_SYMBOL) => digit,
            _ => UNCODED,
        };
        let mut symbols = Symbols {
            cols,
            cells: cells.iter().map(code).collect(),
            ..Symbols::default()
        };
        while symbols.cells.contains(&UNCODED) {
            let first = symbols.cells.iter().position(|&code| code == UNCODED);
            let value = cells[first.unwrap_or_default()];
            let new_code = symbols.code(value.to_string())?;
            for (code, &cell) in symbols.cells.iter_mut().zip(cells) {
                *code = if cell == value { new_code } else { *code };
            }
        }
        // Beside the mine, a second such value is mostly a covered cell, which may hide one.
        if let ([first, second, ..], None) = (&symbols.names[..], mine) {
            let cause = format_args!("{first} and {second} are no clues, and only one is the mine");
            return Err(InputError::new(Kind::Ambiguous, None, cause).settled_by(Setting::Mine));
        }
        let mine = mine.map(|value| value.to_string());
        Ok(symbols.choose(mine.as_deref())?.board)
    }
}
