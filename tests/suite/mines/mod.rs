//! Minesweeper.

mod analysis;
mod command;
mod hard;
mod questions;
mod small;
