//! Pictures of a board. Every role has its own mark, so colour is only a help.

mod drawing;
mod text;

use lastmove::mines::{Board, Game};

pub use drawing::{label, page, svg};
pub use text::terminal;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Game,
    /// The winning clicks as the mines of a board, if they are to be marked.
    pub winning: Option<&'a Board>,
}

impl Scene<'_> {
    fn wins(&self, (row, col): (usize, usize)) -> bool {
        self.winning.is_some_and(|clicks| clicks.is_mine(row, col))
    }
}

/// The letter of an opening. They repeat, and leave out O, which looks like an isolated number's mark.
fn letter(opening: u32) -> char {
    b"ABCDEFGHIJKLMNPQRSTUVWXYZ"[opening as usize % 25].into()
}

fn fits(
    rows: u64,
    cols: usize,
    most_rows: u64,
    most_cols: usize,
    place: &str,
) -> Result<(), String> {
    if rows <= most_rows && cols <= most_cols {
        return Ok(());
    }
    Err(format!(
        "a {rows}×{cols} board is too large to draw {place}: the limit is {most_rows}×{most_cols}"
    ))
}

pub fn fits_terminal(rows: u64, cols: usize) -> Result<(), String> {
    fits(rows, cols, 255, 100, "in a terminal")
}

pub fn fits_svg(rows: u64, cols: usize) -> Result<(), String> {
    fits(rows, cols, 255, 255, "as SVG")
}
