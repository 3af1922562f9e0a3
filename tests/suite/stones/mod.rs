//! The stones game.

mod changes;
mod command;
mod command_cache;
mod command_files;
mod command_tables;
mod damage;
mod game;
mod grundy;
pub mod oracle;
mod solver;
mod stream;
mod tables;
mod verify;

use crate::run::skipped;
