//! Board files. `docs/board-formats.md` describes each format. A reader only produces rows.

mod detect;
mod grid;
mod hdu;
mod mbf;
mod pbm;
mod rawvf;
mod reader;
mod row;
mod writer;

use core::fmt;

pub use reader::Reader;

/// A way to write boards down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A row a line, with `*` for a mine and `.` for a safe cell. A blank line separates boards.
    Grid,
    /// UVa 10189: `rows cols` and a grid, repeated until `0 0`.
    Uva,
    /// Kick Start 2014 round C: a count, then for each board N and an N×N grid.
    KickStart,
    /// HDU 4678: a count, then for each board `rows cols mines` and the cells of the mines.
    Hdu,
    /// Minesweeper Board Format, as bytes or as hex pairs.
    Mbf,
    /// The board of a RAWVF replay.
    RawVf,
    /// Netpbm P1 or P4, with 1 for a mine.
    Pbm,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Grid,
        Self::Uva,
        Self::KickStart,
        Self::Hdu,
        Self::Mbf,
        Self::RawVf,
        Self::Pbm,
    ];

    /// The name in lower case, as `--format` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Uva => "uva",
            Self::KickStart => "kickstart",
            Self::Hdu => "hdu",
            Self::Mbf => "mbf",
            Self::RawVf => "rawvf",
            Self::Pbm => "pbm",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
