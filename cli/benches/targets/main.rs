//! Measures every figure in `docs/performance.md`.
//!
//! ```text
//! cargo bench --bench targets -- [SECTION]… [--released BINARY]
//!                                [--stones-baseline BINARY] [--mines-baseline BINARY]
//!                                [--graphs FILE]
//! ```
//!
//! The baselines are the last release of the command, and the published C++ solutions built with
//! `g++ -O2`. Without them, only the ratios are left out.

mod decide;
mod doors;
mod formats;
mod many;
mod measure;
mod mines;
mod stones;
mod tables;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Section {
    Stones,
    Tables,
    Lookup,
    Sieve,
    Grundy,
    Mines,
    Stream,
    Wide,
    Boards,
    Hard,
    Formats,
    Many,
    Doors,
    /// The table for ten million: its build, and questions to it. Not run by default.
    TenMillion,
    /// A million small boards of each size, without an allocator. Not run by default.
    Small,
    /// The share of the hardest boards decided, which takes ten minutes. Not run by default.
    Frontier,
}

#[derive(Parser)]
struct Args {
    sections: Vec<Section>,
    /// The last release of the command.
    #[arg(long)]
    released: Option<PathBuf>,
    #[arg(long)]
    stones_baseline: Option<PathBuf>,
    #[arg(long)]
    mines_baseline: Option<PathBuf>,
    /// Graphs for the section `many`, such as the output of `geng 9`.
    #[arg(long)]
    graphs: Option<PathBuf>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn run(args: &Args) -> Outcome {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let released = args.released.as_deref();
    let stones_baseline = args.stones_baseline.as_deref();
    let mines_baseline = args.mines_baseline.as_deref();
    let defaults = &Section::value_variants()[..Section::TenMillion as usize];
    let sections = match &args.sections[..] {
        [] => defaults,
        named => named,
    };
    for section in sections {
        match section {
            Section::Stones => stones::commands(folder, released, stones_baseline)?,
            Section::Tables => tables::run(folder, released)?,
            Section::Lookup => stones::lookup()?,
            Section::Sieve => stones::sieve(folder, released, stones_baseline)?,
            Section::Grundy => stones::grundy(folder, released)?,
            Section::TenMillion => stones::ten_million(folder, released)?,
            Section::Mines => mines::judge(folder, released, mines_baseline)?,
            Section::Stream => mines::stream()?,
            Section::Wide => mines::wide(folder)?,
            Section::Boards => decide::boards()?,
            Section::Small => decide::small()?,
            Section::Hard => decide::hard()?,
            Section::Frontier => decide::frontier(folder, released)?,
            Section::Many => many::run(folder, released, args.graphs.as_deref())?,
            Section::Doors => doors::run(folder)?,
            Section::Formats => formats::run(folder, released)?,
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    run(&Args::parse())
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
