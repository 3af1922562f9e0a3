//! Which table a command uses.

use std::ffi::OsString;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use lastmove::stones::{MAX_BOUND, Mapped, OpenError, Table};

use crate::failure::{Failure, Outcome};
use crate::streams;

const VARIABLE: &str = "LASTMOVE_TABLE";

fn variable() -> Option<OsString> {
    std::env::var_os(VARIABLE).filter(|value| !value.is_empty())
}

#[derive(Debug, Default, clap::Args)]
pub struct Choice {
    /// Answer from this table file alone [default: LASTMOVE_TABLE, if it is set]
    #[arg(long, value_name = "FILE")]
    pub table: Option<PathBuf>,
}

impl Choice {
    pub fn open(&self) -> Outcome<Source> {
        Source::open(self.table.as_deref())
    }

    pub fn is_named(&self) -> bool {
        self.table.is_some() || variable().is_some()
    }
}

#[derive(clap::Args)]
pub struct File {
    /// A table file [default: LASTMOVE_TABLE, else the built-in table]
    file: Option<PathBuf>,
    /// The same as FILE
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    table: Option<PathBuf>,
}

impl File {
    pub fn open(&self) -> Outcome<Source> {
        Source::open(self.file.as_deref().or(self.table.as_deref()))
    }
}

/// A mapped file with its name, or the built-in table.
pub struct Source(Option<(String, Table<Mapped>)>);

impl Source {
    pub const BUILTIN: Self = Self(None);

    fn open(path: Option<&Path>) -> Outcome<Self> {
        let variable = variable();
        let (path, name) = match (path, &variable) {
            (Some(path), _) => (path, streams::name(path)),
            (None, Some(value)) => (
                value.as_ref(),
                format!("{} (from {VARIABLE})", streams::name(value.as_ref())),
            ),
            (None, None) => return Ok(Self::BUILTIN),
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

    pub fn is_file(&self) -> bool {
        self.0.is_some()
    }

    pub fn into_file(self) -> Option<Table<Mapped>> {
        self.0.map(|(_, table)| table)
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
