//! The statistics of a board, which need no search, and its value beside them.

use crate::Grundy;
use crate::graph::Undecided;

/// The statistics of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Stats {
    /// The height.
    pub rows: u64,
    /// The width.
    pub cols: usize,
    /// The mines.
    pub mines: u64,
    /// The 8-connected groups of blanks.
    pub openings: u64,
    /// The numbers that are next to no blank.
    pub isolated: u64,
    /// The numbers that border two openings.
    pub shared: u64,
    /// The 8-connected groups of isolated numbers.
    pub islands: u64,
}

impl Stats {
    /// The name of each of the [counts](Self::counts), as JSON and tables have it.
    pub const NAMES: [&'static str; 8] = [
        "rows", "cols", "mines", "openings", "isolated", "shared", "islands", "bbbv",
    ];

    /// The fields in their order, and then [3BV](Self::bbbv).
    pub fn counts(&self) -> [u64; 8] {
        [
            self.rows,
            self.cols as u64,
            self.mines,
            self.openings,
            self.isolated,
            self.shared,
            self.islands,
            self.bbbv(),
        ]
    }

    pub(crate) const fn before_any_row(cols: usize) -> Self {
        Self {
            rows: 0,
            cols,
            mines: 0,
            openings: 0,
            isolated: 0,
            shared: 0,
            islands: 0,
        }
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn cells(&self) -> u64 {
        self.rows * self.cols as u64
    }

    /// 3BV, the fewest clicks that clear the board: the openings plus the isolated numbers.
    pub fn bbbv(&self) -> u64 {
        self.openings + self.isolated
    }

    /// Each isolated number is a game of one move.
    #[cfg(feature = "alloc")]
    pub(crate) fn isolated_value(&self) -> u32 {
        (self.isolated % 2) as u32
    }
}

/// The statistics and the value of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The statistics, which never need a search.
    pub stats: Stats,
    /// The exact value of the board, unless the search gave up.
    pub grundy: Result<Grundy, Undecided>,
}
