//! The answer about a board, of any size.

use lastmove::Grundy;
use lastmove::mines::Stats;
use lastmove::mines::small::{Limit, Undecided};

/// As a budget or a memory limit, the default one.
pub const LM_DEFAULT: u64 = 0xffff_ffff_ffff_ffff;

/// What stopped a search. Later versions may add to this list.
#[repr(i32)]
pub enum lm_limit {
    /// Nothing did.
    LM_LIMIT_NONE = 0,
    /// The budget. A larger one goes further.
    LM_LIMIT_BUDGET = 1,
    /// The workspace, or the memory limit.
    LM_LIMIT_MEMORY = 2,
    /// The size of one group of linked openings or vertices, which no budget or memory reaches.
    LM_LIMIT_SIZE = 3,
}

impl From<Option<Undecided>> for lm_limit {
    fn from(undecided: Option<Undecided>) -> Self {
        match undecided.map(|undecided| undecided.limit) {
            None => Self::LM_LIMIT_NONE,
            Some(Limit::Budget) => Self::LM_LIMIT_BUDGET,
            Some(Limit::Size) => Self::LM_LIMIT_SIZE,
            Some(_) => Self::LM_LIMIT_MEMORY,
        }
    }
}

/// What is known about a board. The counts are always there, and are of the whole board.
#[repr(C)]
pub struct lm_mines_answer {
    /// The height.
    pub rows: u64,
    /// The width.
    pub cols: u64,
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
    /// 3BV: the openings plus the isolated numbers.
    pub bbbv: u64,
    /// Whether `first_wins` is known. It can be where the value is not.
    pub has_winner: bool,
    /// Whether the player who moves next wins.
    pub first_wins: bool,
    /// Whether `grundy` is known.
    pub has_grundy: bool,
    /// Whether `click` is a winning click.
    pub has_click: bool,
    /// The value of the position. The player who moves next loses just when it is 0.
    pub grundy: u32,
    /// The row and the column of a winning click.
    pub click: [u32; 2],
    /// With LM_UNDECIDED, the cause.
    pub limit: lm_limit,
    reserved: [u64; 4],
}

impl lm_mines_answer {
    pub(crate) fn new(
        stats: Stats,
        grundy: Option<Grundy>,
        click: Option<(usize, usize)>,
        undecided: Option<Undecided>,
    ) -> Self {
        Self {
            rows: stats.rows,
            cols: stats.cols as u64,
            mines: stats.mines,
            openings: stats.openings,
            isolated: stats.isolated,
            shared: stats.shared,
            islands: stats.islands,
            bbbv: stats.bbbv(),
            has_winner: grundy.is_some(),
            first_wins: grundy.is_some_and(|value| value.0 != 0),
            has_grundy: grundy.is_some(),
            has_click: click.is_some(),
            grundy: grundy.map_or(0, |value| value.0),
            click: click.map_or([0; 2], |(row, col)| [row as u32, col as u32]),
            limit: undecided.into(),
            reserved: [0; 4],
        }
    }
}
