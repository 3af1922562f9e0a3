//! `lastmove table cache`

use std::io::Write;

use lastmove::stones::Cache;

use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams::{Output, name};

/// List what is kept between runs: sieved tables, Grundy values, and shared copies of table files.
/// LASTMOVE_CACHE names another folder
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
        if self.clear {
            cache
                .clear()
                .map_err(|error| Failure::file(&name(&folder), error))?;
        }
        writeln!(out, "folder: {}", name(&folder))?;
        // The folder is made when it is needed, inside the nearest one that there is.
        let nearest = folder.ancestors().find(|path| path.exists());
        if let Err(error) = tempfile::tempfile_in(nearest.unwrap_or(".".as_ref())) {
            writeln!(out, "Nothing more can be kept there: {}.", error.kind())?;
        }
        let files = cache.files();
        if files.is_empty() {
            writeln!(out, "The cache is empty.")?;
        }
        for path in files {
            // Another run may have removed it.
            if let Ok(metadata) = path.symlink_metadata() {
                let file = name(path.strip_prefix(&folder).unwrap_or(&path));
                writeln!(out, "{file}: {} bytes", metadata.len())?;
            }
        }
        Ok(())
    }
}
