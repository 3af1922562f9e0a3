//! The stones game.

mod command;
mod command_tables;
mod damage;
mod tables;
