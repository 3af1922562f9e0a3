//! Minesweeper.

mod analysis;
mod command;
