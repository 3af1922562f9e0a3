//! `lastmove table cache`

use std::io::Write;

use lastmove::stones::{Cache, Table};

use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams::{Output, name};

/// Show the tables that were sieved for earlier questions. LASTMOVE_CACHE names another folder
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lastmove table cache
  lastmove table cache --clear")]
pub struct Args {
    /// Remove them
    #[arg(long)]
    clear: bool,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let cache = Cache::user();
        let Some(folder) = cache.folder() else {
            return Ok(writeln!(
                out,
                "There is no cache folder; LASTMOVE_CACHE can name one."
            )?);
        };
        if folder.is_file() {
            let name = name(&folder);
            return Ok(writeln!(
                out,
                "{name} is not a folder, so nothing is kept."
            )?);
        }
        if self.clear {
            cache
                .clear()
                .map_err(|error| Failure::file(&name(&folder), error))?;
        }
        writeln!(out, "folder: {}", name(&folder))?;
        let files = cache.files();
        if files.is_empty() {
            writeln!(out, "The cache is empty.")?;
        }
        for path in files {
            writeln!(out, "table: {}", name(&path))?;
            match Table::read(&path) {
                Ok(table) => super::info::describe(table.borrowed(), out)?,
                Err(error) => writeln!(out, "not used: {error}")?,
            }
        }
        Ok(())
    }
}
