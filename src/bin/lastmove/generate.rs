//! `lastmove generate`

use std::io::{self, IsTerminal, Write};

use lastmove::mines::{Dealer, Format};
use lastmove::stones::Builder;

use crate::failure::{Failure, Outcome};
use crate::streams::Output;
use crate::table;
use crate::words::{board_format, whole};

/// Write seeded test input for either game
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  lastmove generate mines --rows 16 --cols 30 --mines 99 --format grid
  lastmove generate stones --count 10000 --seed 7")]
pub enum Command {
    Mines(Mines),
    Stones(Stones),
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Mines(args) => args.run(out),
            Self::Stones(args) => args.run(out),
        }
    }
}

/// Write random boards with an exact number of mines
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove generate mines --rows 9 --cols 9 --mines 10 --format grid
  lastmove generate mines --rows 1000 --cols 1000 --mines 100000 --count 50 --disjoint > contest.in"
)]
pub struct Mines {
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

impl Mines {
    fn run(self, out: &mut Output) -> Outcome {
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

/// Write contest input that mixes losing pairs, near misses and random piles
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove generate stones --count 10000 > contest.in
  lastmove generate stones --count 5 --max 100 --seed 7"
)]
pub struct Stones {
    /// The number of queries
    #[arg(long, value_name = "T", value_parser = whole::<usize>)]
    count: usize,
    /// The largest pile
    #[arg(long, value_name = "N", default_value_t = 5000, value_parser = whole::<u32>)]
    max: u32,
    /// The same seed gives the same queries
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = whole::<u64>)]
    seed: u64,
}

impl Stones {
    fn run(self, out: &mut Output) -> Outcome {
        let known = table::Choice { table: None }
            .open()?
            .table()
            .truncated(self.max);
        let table = known.or_else(|_| table::sieve(Builder::new(self.max), self.max))?;
        writeln!(out, "{}", self.count)?;
        Ok(table
            .sample_queries(self.seed)
            .take(self.count)
            .try_for_each(|(a, b)| writeln!(out, "{a} {b}"))?)
    }
}
