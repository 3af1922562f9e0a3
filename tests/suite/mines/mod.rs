//! Minesweeper.

mod analysis;
mod hard;
mod questions;
mod small;
