//! `lastmove generate mines`

use std::io::{self, IsTerminal};

use lastmove::mines::{Dealer, Format};

use crate::failure::{Failure, Outcome};
use crate::streams::Output;
use crate::words::{board_format, whole};

/// Write random boards with an exact number of mines
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove generate mines --rows 9 --cols 9 --mines 10 --format grid
  lastmove generate mines --rows 1000 --cols 1000 --mines 100000 --count 50 --disjoint > contest.in"
)]
pub struct Args {
    /// The height
    #[arg(long, value_name = "R", value_parser = whole::<usize>)]
    rows: usize,
    /// The width
    #[arg(long, value_name = "C", value_parser = whole::<usize>)]
    cols: usize,
    /// The mines on each board
    #[arg(long, value_name = "K", value_parser = whole::<usize>)]
    mines: usize,
    /// The number of boards
    #[arg(long, value_name = "T", default_value_t = 1, value_parser = whole::<usize>)]
    count: usize,
    /// The same seed gives the same boards
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = whole::<u64>)]
    seed: u64,
    /// Keep the contest's promise that no number borders two openings
    #[arg(long)]
    disjoint: bool,
    /// The format to write
    #[arg(long, value_name = "F", default_value = "hdu", value_parser = board_format())]
    format: Format,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let Self {
            rows, cols, format, ..
        } = self;
        if !format.can_hold(rows, cols) {
            let rule = "a board needs a row and a column, kickstart is square, and mbf has sides up to 255";
            return Err(Failure::usage(format_args!(
                "format {format} cannot hold a {rows}×{cols} board: {rule}"
            )));
        }
        let dealer = Dealer::new(rows, cols, self.mines, self.seed);
        let mut dealer = if self.disjoint {
            dealer.and_then(Dealer::disjoint)
        } else {
            dealer
        }
        .map_err(Failure::usage)?;
        if matches!(format, Format::Mbf | Format::Pbm) && io::stdout().is_terminal() {
            return Err(Failure::usage(format_args!(
                "format {format} is binary: redirect the output to a file"
            )));
        }
        Ok(format.write(out, (0..self.count).map(|_| dealer.deal()))?)
    }
}
