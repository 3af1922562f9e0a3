//! What three rows of a sheet say about their cells.
//!
//! Each function covers `rows` rows at once: the first from rows 0 to 2 of the sheet, the next from
//! rows 1 to 3, and so on. It returns a function that gives each word, for [`Sheet::fill`].

use super::sheet::{Sheet, Word};

/// Three words, one over the other.
#[inline(always)]
fn stacked(sheet: &Sheet, rows: usize) -> impl Fn(usize) -> [Word; 3] {
    let top = sheet.rows(0, rows);
    let middle = sheet.rows(1, rows);
    let bottom = sheet.rows(2, rows);
    #[inline(always)]
    move |index| [top.word(index), middle.word(index), bottom.word(index)]
}

/// The cells of the middle row that have a set cell in the 3×3 square around them.
#[inline(always)]
fn near([top, middle, bottom]: [Word; 3]) -> u64 {
    (top | middle | bottom).spread()
}

/// The blanks of the middle row.
#[inline(always)]
pub fn blanks_of(mines: &Sheet, rows: usize) -> impl Fn(usize) -> u64 {
    let mines = stacked(mines, rows);
    #[inline(always)]
    move |index| !near(mines(index))
}

/// The isolated numbers of the middle row of blanks, whose `mines` start at row 0.
#[inline(always)]
pub fn isolated_of(mines: &Sheet, blanks: &Sheet, rows: usize) -> impl Fn(usize) -> u64 {
    let mines = mines.rows(0, rows).bits;
    let blanks = stacked(blanks, rows);
    #[inline(always)]
    move |index| !(mines[index] | near(blanks(index)))
}

/// The columns of the links that lead up from a blank of the bottom row.
#[inline(always)]
pub fn links_of(blanks: &Sheet, rows: usize) -> impl Fn(usize) -> u64 {
    let blanks = stacked(blanks, rows);
    #[inline(always)]
    move |index| {
        let [top, middle, bottom] = blanks(index);
        // One cell with blanks above and below it, and none beside it.
        let between = top.spread() & bottom.spread() & !middle.spread();
        // Two cells, one over the other, between blanks that are a knight's move apart.
        let knight = bottom.left() & middle.right() | bottom.right() & middle.left();
        between | knight & !bottom.bits & !middle.bits
    }
}
