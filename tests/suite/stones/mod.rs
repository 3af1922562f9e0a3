//! The stones game.

mod damage;
mod game;
mod grundy;
pub mod oracle;
mod solver;
mod tables;
mod verify;

use crate::support::skipped;
