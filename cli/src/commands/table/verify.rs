//! `lastmove table verify`

use std::io::Write;

use lastmove::stones::{Error, MAX_BOUND, Solver};

use super::solving::show_progress;
use super::source::{TableArgument, damaged};
use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams::Output;
use crate::ui::words::counted;

/// Check a table: its checksums, its pairs against a new sieve, and samples from the rules alone
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lastmove table verify million.table
  lastmove table verify --full ten-million.table")]
pub struct Args {
    #[command(flatten)]
    file: TableArgument,
    /// Compare every pair, also past 2000000, which takes as long as building the table
    #[arg(long)]
    full: bool,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let source = self.file.open()?;
        let name = source.name();
        let table = source.table();
        let exact_to = if self.full {
            MAX_BOUND
        } else {
            Solver::DEFAULT_SIEVE_LIMIT
        };
        let verified = table
            .verify(exact_to, show_progress())
            .map_err(|error| match error {
                Error::OutOfMemory => Failure::file(&name, error),
                _ => damaged(&name, error),
            })?;
        writeln!(
            out,
            "{name}: ok: the checksums hold, every pair up to {} matches a new sieve, \
             and the rules confirm {} and {}",
            verified.exact_to,
            counted(verified.rows, "whole row"),
            counted(verified.positions, "position")
        )?;
        if verified.exact_to < table.bound() {
            writeln!(
                out,
                "Past {} the table was only sampled; --full checks every pair.",
                verified.exact_to
            )?;
        }
        Ok(())
    }
}
