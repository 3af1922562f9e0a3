//! Which table a command uses.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use lastmove::stones::{FormatError, MAX_BOUND, OpenError, SharedBytes, Solver, Table};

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

/// How a table file is held. Commands that report on the file itself always read it.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Hold {
    /// Read the table file into this process's own memory, and keep no shared copy in the cache
    #[arg(long)]
    in_memory: bool,
}

impl Hold {
    pub const IN_MEMORY: Self = Self { in_memory: true };
}

/// A table file with its name, or the built-in table.
pub struct OpenTable(Option<(String, Table<SharedBytes>)>);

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
            Table::read(path).map(Table::shared)
        } else {
            Table::open(path)
        };
        match opened {
            Ok(table) => Ok(Self(Some((name, table)))),
            // `table build` would not replace this file.
            Err(OpenError::Format(error @ FormatError::Foreign)) => {
                Err(Failure::usage(format_args!("{name}: {error}")))
            }
            Err(OpenError::Format(error)) => Err(damaged(&name, error)),
            Err(error) => Err(Failure::file(&name, error)),
        }
    }

    pub fn table(&self) -> Table<&[u8]> {
        match &self.0 {
            Some((_, table)) => table.borrowed(),
            None => Table::builtin(),
        }
    }

    pub fn is_file(&self) -> bool {
        self.0.is_some()
    }

    /// A solver for this table alone, if it is a file.
    pub fn solver(&self) -> Option<Solver> {
        let (_, table) = self.0.as_ref()?;
        Some(Solver::with_table(table.clone()))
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
