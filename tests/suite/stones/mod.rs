//! The stones game.

mod damage;
mod game;
mod grundy;
pub mod oracle;
mod solver;
mod tables;
mod verify;

use lastmove::stones::{Error, Table, Verified};

use crate::support::skipped;

/// Checks every pair of a table.
fn verify(table: &Table<impl AsRef<[u8]>>) -> Result<Verified, Error> {
    table.verify(table.bound(), |_| std::ops::ControlFlow::Continue(()))
}
