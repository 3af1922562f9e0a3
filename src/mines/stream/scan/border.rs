//! The two things that decide whether an opening has an odd border: its links, and the board's rim.
//!
//! `docs/scan.md` proves that nothing else does.

use core::hint::select_unpredictable;

use super::openings::Openings;
use super::sheet::{Sheet, Word, has};
use crate::util::bits::ones;

const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;

/// The column of a blank at `col` or beside it, which must exist. `word` holds that column.
#[inline(always)]
fn blank_near(word: Word, col: usize) -> usize {
    let is_left = has(word.left(), col % 64);
    let is_right = !has(word.left() | word.bits, col % 64);
    col + usize::from(is_right) - usize::from(is_left)
}

/// Notes the links at `columns` of a row in the newest band, which starts at row `top`.
#[inline(always)]
pub fn add_links(openings: &mut Openings, blanks: &Sheet, top: usize, row: usize, columns: &[u64]) {
    for (group, words) in columns.chunks(64).enumerate() {
        // Whether a word has a link is a coin toss, so one loop goes through the links of many.
        let mut marked_words = 0;
        for (index, &word) in words.iter().enumerate() {
            marked_words |= u64::from(word != 0) << index;
        }
        let mut done = 0;
        while marked_words != 0 {
            let index = marked_words.trailing_zeros() as usize;
            let word = words[index];
            // Two marks side by side are the cells of one link.
            let doubles = word & word >> 1;
            let left = word & !(doubles << 1) & !done;
            let bit = left.trailing_zeros() as usize;
            let is_last = left & left.wrapping_sub(1) == 0;
            done = select_unpredictable(is_last, 0, done | 1 << bit);
            marked_words ^= u64::from(is_last) << index;
            let col = 64 * (64 * group + index) + bit;
            add_link(openings, blanks, top, (row, col), has(doubles, bit));
        }
    }
}

#[inline(always)]
fn add_link(
    openings: &mut Openings,
    blanks: &Sheet,
    top: usize,
    (row, col): (usize, usize),
    is_double: bool,
) {
    let is_knight = has(blanks.word(row - 1, col / 64).spread(), col % 64);
    let upper_row = row - 2 + usize::from(is_knight);
    let regions = &openings.regions;
    let upper_band = select_unpredictable(upper_row < top, &regions.previous, &regions.newest);
    let upper_col = blank_near(blanks.word(upper_row, col / 64), col);
    let lower_col = blank_near(blanks.word(row, col / 64), col);
    let upper = upper_band.label_at(upper_col);
    let lower = regions.newest.label_at(lower_col);
    openings.link(upper, lower, 1 + u64::from(is_knight | is_double));
}

/// Flips a parity for each blank with an odd number of neighbours, in a row of the newest band.
///
/// `is_end` says that the row is the first of the board or the last, and not both.
#[inline(always)]
pub fn add_rim(openings: &mut Openings, blanks: &Sheet, row: usize, is_end: bool) {
    let cells = blanks.row(row);
    if is_end {
        for index in 0..blanks.stride() {
            // A run has an odd length when it starts in an odd column or ends in an even one,
            // and not both.
            let word = cells.word(index);
            for bit in ones(word.firsts() & !EVEN_COLUMNS ^ word.lasts() & EVEN_COLUMNS) {
                openings.flip(64 * index + bit);
            }
        }
    } else if blanks.cols() > 1 {
        for col in [0, blanks.cols() - 1] {
            if cells.has(col) {
                openings.flip(col);
            }
        }
    }
}
