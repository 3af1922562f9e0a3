//! The scan with either of its collectors.

use super::classic::Classic;
use super::exact::Exact;
use super::scan::Scan;
use crate::mines::board::error::BoardError;
use crate::mines::board::rows::RowSink;

/// A board on its way through the scan.
#[derive(Debug)]
#[allow(
    clippy::large_enum_variant,
    reason = "there is one of these for a board, and both sides are large"
)]
pub enum Stream {
    Exact(Scan<Exact>),
    /// It keeps no graph, so it also serves for the statistics alone.
    Classic(Scan<Classic>),
}

impl RowSink for Stream {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        match self {
            Self::Exact(scan) => scan.push_row(mines),
            Self::Classic(scan) => scan.push_row(mines),
        }
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        match self {
            Self::Exact(scan) => scan.push_empty_rows(count),
            Self::Classic(scan) => scan.push_empty_rows(count),
        }
    }

    fn row_width(&self) -> Option<usize> {
        match self {
            Self::Exact(scan) => scan.row_width(),
            Self::Classic(scan) => scan.row_width(),
        }
    }
}

/// Passes the rows of a public type on to its field `scan`.
macro_rules! rows_go_to_the_scan {
    ($sink:ty) => {
        impl RowSink for $sink {
            fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
                self.scan.push_row(mines)
            }

            fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
                self.scan.push_empty_rows(count)
            }

            fn row_width(&self) -> Option<usize> {
                self.scan.row_width()
            }
        }
    };
}

pub(super) use rows_go_to_the_scan;
