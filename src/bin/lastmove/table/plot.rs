//! `lastmove table plot`

use std::path::PathBuf;

use lastmove::picture::Plot;

use super::source::File;
use crate::failure::Outcome;
use crate::save;
use crate::streams::Output;

/// Draw the losing pairs as SVG
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lastmove table plot -o pairs.svg
  lastmove table plot million.table -o million.svg")]
pub struct Args {
    #[command(flatten)]
    file: File,
    /// The picture to write, or - for standard output
    #[arg(short, long, value_name = "FILE.svg")]
    output: PathBuf,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let source = self.file.open()?;
        let table = source.table();
        let picture = Plot::new(&table).source(&source.name()).to_string();
        save::picture(&self.output, &picture, out)
    }
}
