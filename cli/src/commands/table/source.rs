//! Which table a command uses.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use lastmove::stones::{MAX_BOUND, Mapped, OpenError, Solver, Table};

use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams;

const VARIABLE: &str = "LASTMOVE_TABLE";

/// The table file that `path` or else the environment names, and its name in messages.
fn named(path: Option<&Path>) -> Option<(PathBuf, String)> {
    if let Some(path) = path {
        return Some((path.into(), streams::name(path)));
    }
    let path = PathBuf::from(std::env::var_os(VARIABLE).filter(|value| !value.is_empty())?);
    let name = format!("{} (from {VARIABLE})", streams::name(&path));
    Some((path, name))
}

#[derive(Debug, Default, clap::Args)]
pub struct TableFlag {
    /// Answer from this table file alone [default: LASTMOVE_TABLE, if it is set]
    #[arg(long, value_name = "FILE")]
    pub table: Option<PathBuf>,
}

impl TableFlag {
    pub fn open(&self, hold: Hold) -> Outcome<OpenTable> {
        OpenTable::open(self.table.as_deref(), hold)
    }

    /// The table file, if one is named.
    pub fn path(&self) -> Option<PathBuf> {
        named(self.table.as_deref()).map(|(path, _)| path)
    }

    /// The name of the table file, if one is named.
    pub fn name(&self) -> Option<String> {
        named(self.table.as_deref()).map(|(_, name)| name)
    }
}

#[derive(clap::Args)]
pub struct TableArgument {
    /// A table file [default: LASTMOVE_TABLE, else the built-in table]
    file: Option<PathBuf>,
    /// The same as FILE
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    table: Option<PathBuf>,
}

impl TableArgument {
    pub fn open(&self) -> Outcome<OpenTable> {
        OpenTable::open(
            self.file.as_deref().or(self.table.as_deref()),
            Hold::IN_MEMORY,
        )
    }
}

/// How a table file is held. Only lookups gain from a map: other commands read every pair, or
/// last long.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Hold {
    /// Read the table file into memory and do not map it, so that no change to the file can stop
    /// this run
    #[arg(long)]
    in_memory: bool,
}

impl Hold {
    pub const IN_MEMORY: Self = Self { in_memory: true };
}

enum Opened {
    Mapped(Table<Mapped>),
    Read(Table<Vec<u8>>),
}

/// A table file with its name, or the built-in table.
pub struct OpenTable(Option<(String, Opened)>);

impl OpenTable {
    pub const BUILTIN: Self = Self(None);

    fn open(path: Option<&Path>, hold: Hold) -> Outcome<Self> {
        let Some((path, name)) = named(path) else {
            return Ok(Self::BUILTIN);
        };
        if streams::is_stdin(&path) {
            return Err(Failure::usage(streams::TABLE_IS_A_FILE));
        }
        let opened = if hold.in_memory {
            Table::read(path).map(Opened::Read)
        } else {
            Table::open(path).map(Opened::Mapped)
        };
        match opened {
            Ok(table) => Ok(Self(Some((name, table)))),
            Err(OpenError::Format(error)) => Err(damaged(&name, error)),
            Err(error) => Err(Failure::file(&name, error)),
        }
    }

    pub fn table(&self) -> Table<&[u8]> {
        match &self.0 {
            Some((_, Opened::Mapped(table))) => table.borrowed(),
            Some((_, Opened::Read(table))) => table.borrowed(),
            None => Table::builtin(),
        }
    }

    pub fn is_file(&self) -> bool {
        self.0.is_some()
    }

    /// A solver for this table alone, if it is a file.
    pub fn into_solver(self) -> Option<Solver> {
        self.0.map(|(_, opened)| match opened {
            Opened::Mapped(table) => Solver::with_table(table),
            Opened::Read(table) => Solver::with_table(table),
        })
    }

    pub fn name(&self) -> String {
        self.0
            .as_ref()
            .map_or("built-in".into(), |(name, _)| name.clone())
    }
}

pub fn damaged(name: &str, error: impl Display) -> Failure {
    Failure::usage(format_args!(
        "{name}: {error}; `lastmove table build` makes a new table"
    ))
}

/// The end of a message about a pile that the named table does not reach.
pub fn how_to_build(pile: u64) -> String {
    if pile > MAX_BOUND.into() {
        return format!("; `lastmove table build` goes no further than {MAX_BOUND}");
    }
    format!(
        "; run `lastmove table build --max {pile} -o FILE`, and use FILE with --table or {VARIABLE}"
    )
}
