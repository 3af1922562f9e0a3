//! Minesweeper.

mod analysis;
mod command;
mod questions;
