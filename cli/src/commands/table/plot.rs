//! `lastmove table plot`

use std::path::PathBuf;

use lastmove::picture::Plot;

use super::solving::{SieveLimit, refusal};
use super::source::TableArgument;
use crate::ui::failure::Outcome;
use crate::ui::save;
use crate::ui::streams::{self, Output};
use crate::ui::words::whole;

/// Draw the losing pairs as SVG
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lastmove table plot -o pairs.svg
  lastmove table plot --max 100 -o small.svg
  lastmove table plot million.table --ratio -o million.svg")]
pub struct Args {
    #[command(flatten)]
    file: TableArgument,
    /// The picture to write, or - for standard output
    #[arg(short, long, value_name = "FILE.svg")]
    output: PathBuf,
    /// Draw only the pairs with both piles up to N [default: the table's bound]
    #[arg(long, value_name = "N", value_parser = whole::<u32>, allow_negative_numbers = true)]
    max: Option<u32>,
    /// Draw b/a, the larger pile divided by the smaller, in place of the larger pile
    #[arg(long)]
    ratio: bool,
    #[command(flatten)]
    limit: SieveLimit,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let source = self.file.open()?;
        let bound = self.max.unwrap_or(source.table().bound());
        let is_file = source.is_file();
        let name = if bound > source.table().bound() {
            "sieved".into()
        } else {
            source.name()
        };
        let table = self.limit.solver(&source).table(bound).map_err(|error| {
            let ratio = if self.ratio { " --ratio" } else { "" };
            let output = streams::name(&self.output);
            refusal(
                error,
                &format!("table plot --max {bound}{ratio} -o {output}"),
                is_file,
            )
        })?;
        let picture = Plot::new(&table)
            .source(&name)
            .ratio(self.ratio)
            .to_string();
        save::picture(&self.output, &picture, out)
    }
}
