//! Minesweeper.

mod command;
mod folders;
