//! `lastmove._native`, the private half of the Python package.
//!
//! The Python modules check arguments and give the public names. This crate converts values and
//! errors, and lets long work run without the GIL. Every decision is the library's.

#[cfg(panic = "abort")]
compile_error!("a panic would end the interpreter: leave out --release, for the profile `binding`");

mod arrays;
mod board;
mod cells;
mod contest;
mod errors;
mod files;
mod game;
mod graph;
mod memory;
mod opponent;
mod output;
mod reading;
mod report;
mod rows;
mod source;
mod stack;
mod stones;
mod table;
mod watch;

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

// Nothing tests the module without the GIL, so a free-threaded Python is told to turn it on.
#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::{
        board::{Board, Dealer, save_bytes, write_boards},
        contest::{contest_limits, save_suite, suite, validate},
        files::analyze_files,
        game::Game,
        graph::{Graph, GraphReader},
        opponent::Opponent,
        reading::{BoardReader, analyze_rows, formats, is_link, judge_mines},
        stack::Stack,
        stones::{LegalTakes, StonesGame},
        stones::{cache_files, cache_folder, clear_cache},
        stones::{grundy_grid, judge_stones, partner, partners, stones, table_for},
        table::Table,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_BOUND: u32 = lastmove::stones::MAX_BOUND;
}
