//! Minesweeper.

mod analysis;
mod command;
mod folders;
mod hard;
mod questions;
mod small;
