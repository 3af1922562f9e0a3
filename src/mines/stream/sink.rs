//! A board on its way in, row by row: gathered while it is small, and then scanned.

use alloc::boxed::Box;

use super::classic::Classic;
use super::exact::Exact;
use super::scan::{Scan, fixed_bytes};
use super::scanned::Scanned;
use crate::Grundy;
use crate::graph::Solver;
use crate::mines::board::Board;
use crate::mines::board::error::BoardError;
use crate::mines::board::rows::{RowSink, check_height, check_row, push_each_row};
use crate::mines::small::{self, MAX_SIDE};
use crate::util::memory;

/// The general solver is quicker on a small board that takes more steps than this.
const SMALL_STEPS: u32 = 2000;
const SMALL_WORKSPACE: usize = 2048;

/// What a board is read for.
#[derive(Debug)]
pub enum Goal {
    Stats,
    /// The published formula's value, and no islands.
    Formula,
    /// The exact value or winner, and no islands.
    Winner(Solver),
    /// The exact value, and all the statistics.
    Analysis(Solver),
}

impl Goal {
    /// Low limits must give the same verdict for a small board as they do inside a large one.
    fn suits_small_boards(&self) -> bool {
        match self {
            Self::Stats => true,
            Self::Formula => false,
            Self::Winner(solver) | Self::Analysis(solver) => solver.has_ample_limits(),
        }
    }

    fn start_scan(self, cols: usize) -> Result<Stream, BoardError> {
        let islands = matches!(self, Self::Stats | Self::Analysis(_));
        Ok(match self {
            Self::Stats | Self::Formula => {
                Stream::Classic(Box::new(Scan::new(cols, Classic::default(), islands)?))
            }
            Self::Winner(solver) | Self::Analysis(solver) => {
                Stream::Exact(Box::new(Scan::new(cols, Exact::new(solver), islands)?))
            }
        })
    }
}

/// The rows of a board that is small so far.
#[derive(Debug)]
pub struct Gathered {
    goal: Goal,
    cols: usize,
    rows: [u32; MAX_SIDE],
    height: usize,
}

impl Gathered {
    /// Takes the goal, and scans the rows so far.
    #[cold]
    fn scan(&mut self) -> Stream {
        let goal = core::mem::replace(&mut self.goal, Goal::Stats);
        let mut stream = goal.start_scan(self.cols).expect("the width is valid");
        for &row in &self.rows[..self.height] {
            stream.push_row(&[row.into()]).expect("the row is valid");
        }
        stream
    }

    fn finish(mut self) -> Scanned {
        let Ok(board) = small::Board::from_bits(&self.rows[..self.height], self.cols) else {
            return self.scan().finish();
        };
        if matches!(self.goal, Goal::Stats) {
            return Scanned::without_value(board.stats());
        }
        let mut workspace = [0; SMALL_WORKSPACE];
        let analysis = small::Solver::new(&mut workspace)
            .budget(SMALL_STEPS)
            .analyze(&board);
        match (analysis.grundy, self.goal) {
            (Ok(value), Goal::Winner(solver) | Goal::Analysis(solver)) => {
                Scanned::with_value(analysis.stats, value, solver)
            }
            (_, goal) => Self { goal, ..self }.scan().finish(),
        }
    }
}

/// The one sink behind every question.
#[derive(Debug)]
#[allow(
    clippy::large_enum_variant,
    reason = "a small board takes no allocation"
)]
pub enum Stream {
    Small(Gathered),
    Exact(Box<Scan<Exact>>),
    /// It keeps no graph, so it also serves for the statistics alone.
    Classic(Box<Scan<Classic>>),
}

impl Stream {
    pub fn new(cols: usize, goal: Goal) -> Result<Self, BoardError> {
        if (1..=MAX_SIDE).contains(&cols) && goal.suits_small_boards() {
            Ok(Self::Small(Gathered {
                goal,
                cols,
                rows: [0; MAX_SIDE],
                height: 0,
            }))
        } else {
            goal.start_scan(cols)
        }
    }

    /// Starts with the rows of a held board. They are valid, so only a lack of memory can stop that.
    pub fn of_board(board: &Board, goal: Goal) -> Result<Self, BoardError> {
        let mut stream = Self::new(board.cols(), goal)?;
        board.feed(&mut stream)?;
        Ok(stream)
    }

    /// [`Self::of_board`] for an analysis. It takes the solver only if it succeeds.
    pub fn taking_solver(board: &Board, solver: &mut Solver) -> Result<Self, BoardError> {
        memory::ensure(fixed_bytes(board.cols()))?;
        let mut stream = Self::new(board.cols(), Goal::Analysis(core::mem::take(solver)))?;
        let Err(refused) = board.feed(&mut stream) else {
            return Ok(stream);
        };
        // A small board takes no memory, so this is a scan.
        if let Self::Exact(scan) = stream {
            (_, *solver) = scan.abandon().into_parts();
        }
        Err(refused)
    }

    /// Ends the board after the last row.
    pub fn finish(self) -> Scanned {
        match self {
            Self::Small(gathered) => gathered.finish(),
            Self::Exact(scan) => {
                let (stats, exact) = scan.finish();
                let (sum, solver) = exact.into_parts();
                Scanned::new(stats, sum, solver)
            }
            Self::Classic(scan) => {
                let (stats, classic) = scan.finish();
                let value = Grundy(classic.value ^ stats.isolated_value());
                Scanned::with_value(stats, value, Solver::new())
            }
        }
    }
}

impl RowSink for Stream {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        match self {
            Self::Small(gathered) => {
                check_row(gathered.cols, mines)?;
                if gathered.height == MAX_SIDE {
                    *self = gathered.scan();
                    return self.push_row(mines);
                }
                gathered.rows[gathered.height] = mines[0] as u32;
                gathered.height += 1;
                Ok(())
            }
            Self::Exact(scan) => scan.push_row(mines),
            Self::Classic(scan) => scan.push_row(mines),
        }
    }

    fn push_rows(&mut self, cols: usize, mines: &[u64]) -> Result<(), BoardError> {
        if let Self::Small(gathered) = self
            && cols == gathered.cols
            && let Some(rows) = gathered.rows[gathered.height..].get_mut(..mines.len())
            && mines.iter().fold(0, |all, row| all | row) >> cols == 0
        {
            rows.iter_mut()
                .zip(mines)
                .for_each(|(row, &word)| *row = word as u32);
            gathered.height += mines.len();
            return Ok(());
        }
        push_each_row(self, cols, mines)
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        match self {
            Self::Small(gathered) => {
                check_height(gathered.height as u64, count, gathered.cols)?;
                if count > (MAX_SIDE - gathered.height) as u64 {
                    *self = gathered.scan();
                    return self.push_empty_rows(count);
                }
                gathered.height += count as usize;
                Ok(())
            }
            Self::Exact(scan) => scan.push_empty_rows(count),
            Self::Classic(scan) => scan.push_empty_rows(count),
        }
    }

    fn row_width(&self) -> Option<usize> {
        match self {
            Self::Small(gathered) => Some(gathered.cols),
            Self::Exact(scan) => scan.row_width(),
            Self::Classic(scan) => scan.row_width(),
        }
    }
}

/// Passes the rows of a public type on to its field `stream`.
macro_rules! rows_go_to_the_stream {
    ($sink:ty) => {
        impl RowSink for $sink {
            fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
                self.stream.push_row(mines)
            }

            fn push_rows(&mut self, cols: usize, mines: &[u64]) -> Result<(), BoardError> {
                self.stream.push_rows(cols, mines)
            }

            fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
                self.stream.push_empty_rows(count)
            }

            fn row_width(&self) -> Option<usize> {
                self.stream.row_width()
            }
        }
    };
}

pub(super) use rows_go_to_the_stream;
