//! The `lastmove` command: arguments and presentation over the library.

mod commands;
mod quick;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod startup;
mod ui;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

#[cfg(any(unix, windows))]
use commands::stress;
use commands::{
    completions, convert, generate, graph, judge, mines, play, stones, table, validate,
};
use ui::failure::Outcome;
use ui::streams::Output;

/// Perfect play for two games in which the player who cannot move loses: two piles of stones, and
/// Minesweeper for two.
#[derive(Parser)]
#[command(
    name = "lastmove",
    bin_name = "lastmove",
    version,
    after_help = "\
Examples:
  lastmove stones 3 5
  lastmove mines board.txt --show
  lastmove judge mines contest.in
  lastmove play stones 20 31

Exit codes: 0 answered, 1 the system failed, 2 bad usage or input,
3 not decided, 4 stress found a failing input."
)]
enum Command {
    Stones(stones::Args),
    Mines(mines::Args),
    Convert(convert::Args),
    Graph(graph::Args),
    #[command(subcommand)]
    Judge(judge::Command),
    #[command(subcommand)]
    Table(table::Command),
    #[command(subcommand)]
    Generate(generate::Command),
    #[command(subcommand)]
    Validate(validate::Command),
    // WASI cannot start a program.
    #[cfg(any(unix, windows))]
    #[command(subcommand)]
    Stress(stress::Command),
    #[command(subcommand)]
    Play(play::Command),
    Completions(completions::Args),
}

impl Command {
    fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Stones(args) => args.run(out),
            Self::Mines(args) => args.run(out),
            Self::Convert(args) => args.run(out),
            Self::Graph(args) => args.run(out),
            Self::Judge(command) => command.run(out),
            Self::Table(command) => command.run(out),
            Self::Generate(command) => command.run(out),
            Self::Validate(command) => command.run(out),
            #[cfg(any(unix, windows))]
            Self::Stress(command) => command.run(),
            Self::Play(command) => command.run(out),
            Self::Completions(args) => args.run(out),
        }
    }
}

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let command = quick::parse(&args).map_or_else(Command::try_parse, Ok);
    let mut out = Output;
    let outcome = match command {
        Ok(command) => command.run(&mut out),
        Err(error) if error.use_stderr() => ui::usage::harmless(error).exit(),
        // The help or the version. Clap's own `exit` ignores a failed write.
        Err(text) => text.print().map_err(Into::into),
    };
    // The answers so far go out before any error.
    match out.flush().map_err(Into::into).and(outcome) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => ExitCode::from(failure.report() as u8),
    }
}
