//! `lastmove generate mines`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use lastmove::mines::{Dealer, Format};

use crate::ui::failure::{Failure, Outcome};
use crate::ui::limits::MinesLimits;
use crate::ui::streams::Output;
use crate::ui::words::{board_format, whole};

/// Write random boards with an exact number of mines, or a whole suite
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove generate mines --rows 9 --cols 9 --mines 10 --format grid
  lastmove generate mines --rows 1000 --cols 1000 --mines 100000 --count 50 --disjoint > big.in
  lastmove generate mines --suite tests
  lastmove generate mines --suite subtask --max-cases 10 --max-side 8"
)]
pub struct Args {
    /// The height
    #[arg(long, value_name = "R", value_parser = whole::<usize>, required_unless_present = "suite")]
    #[arg(conflicts_with = "limits")]
    rows: Option<usize>,
    /// The width
    #[arg(long, value_name = "C", value_parser = whole::<usize>, required_unless_present = "suite")]
    cols: Option<usize>,
    /// The mines on each board
    #[arg(long, value_name = "K", value_parser = whole::<usize>, required_unless_present = "suite")]
    mines: Option<usize>,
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
    /// Write a complete set of numbered .in and .ans files into this folder
    #[arg(long, value_name = "DIR")]
    #[arg(conflicts_with_all = ["rows", "cols", "mines", "count", "disjoint", "format"])]
    suite: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Limits of a suite")]
    limits: MinesLimits,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        if let Some(folder) = &self.suite {
            return super::suite::write(self.limits.validator(), self.seed, folder, out);
        }
        let [rows, cols, mines] = [self.rows, self.cols, self.mines]
            .map(|number| number.expect("it is required without --suite"));
        let format = self.format;
        if !format.can_hold(rows, cols) {
            let rule = "a board needs a row and a column, kickstart is square, \
                        and mbf has sides up to 255";
            return Err(Failure::usage(format_args!(
                "format {format} cannot hold a {rows}×{cols} board: {rule}"
            )));
        }
        let mut dealer = Dealer::new(rows, cols, mines, self.seed).map_err(Failure::board)?;
        if self.disjoint {
            dealer = dealer.disjoint().map_err(Failure::board)?;
        }
        if matches!(format, Format::Mbf | Format::Pbm) && io::stdout().is_terminal() {
            return Err(Failure::usage(format_args!(
                "format {format} is binary: redirect the output to a file"
            )));
        }
        Ok(format.write_all(out, (0..self.count).map(|_| dealer.deal()))?)
    }
}
