//! The stones game.

mod changes;
mod command;
mod command_cache;
mod command_files;
mod command_tables;
mod damage;
mod game;
mod grundy;
mod oracle;
mod solver;
mod tables;
mod verify;

/// Says so past the harness, which captures only the printing macros.
fn skipped(why: &str) {
    use std::io::Write;

    drop(writeln!(std::io::stderr(), "skipped: {why}"));
}
