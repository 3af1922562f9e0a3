//! Which table a command uses.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use lastmove::stones::{BeyondTable, MAX_BOUND, Mapped, OpenError, Table};

use crate::failure::{Exit, Failure, Outcome};
use crate::streams;

const VARIABLE: &str = "LASTMOVE_TABLE";

#[derive(Debug, clap::Args)]
pub struct Choice {
    /// A table file [default: LASTMOVE_TABLE, else the built-in table]
    #[arg(long, value_name = "FILE")]
    pub table: Option<PathBuf>,
}

impl Choice {
    pub fn open(&self) -> Outcome<Source> {
        Source::open(self.table.as_deref())
    }
}

#[derive(clap::Args)]
pub struct File {
    /// A table file [default: LASTMOVE_TABLE, else the built-in table]
    file: Option<PathBuf>,
}

impl File {
    pub fn open(&self) -> Outcome<Source> {
        Source::open(self.file.as_deref())
    }
}

/// A mapped file with its name, or the built-in table.
pub struct Source(Option<(String, Table<Mapped>)>);

impl Source {
    fn open(path: Option<&Path>) -> Outcome<Self> {
        let variable = std::env::var_os(VARIABLE).filter(|value| !value.is_empty());
        let (path, name) = match (path, &variable) {
            (Some(path), _) => (path, streams::name(path)),
            (None, Some(value)) => (
                value.as_ref(),
                format!("{} (from {VARIABLE})", streams::name(value.as_ref())),
            ),
            (None, None) => return Ok(Self(None)),
        };
        if streams::is_stdin(path) {
            return Err(Failure::usage(streams::TABLE_IS_A_FILE));
        }
        match Table::open(path) {
            Ok(table) => Ok(Self(Some((name, table)))),
            Err(OpenError::Format(error)) => Err(damaged(&name, error)),
            Err(error) => Err(Failure::file(&name, error)),
        }
    }

    pub fn table(&self) -> Table<&[u8]> {
        self.0
            .as_ref()
            .map_or(Table::builtin(), |(_, table)| table.borrowed())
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

pub fn beyond(error: BeyondTable) -> Failure {
    let further = match error.pile {
        pile @ ..=MAX_BOUND => {
            format!(
                "run `lastmove table build --max {pile} -o FILE`, and use FILE with --table or {VARIABLE}"
            )
        }
        _ => format!("`lastmove table build` goes no further than {MAX_BOUND}"),
    };
    Failure::new(
        Exit::Undecided,
        format_args!("not decided: {error}; {further}"),
    )
}
