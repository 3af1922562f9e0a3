//! Minesweeper.

mod command;
mod folders;
mod lists;
