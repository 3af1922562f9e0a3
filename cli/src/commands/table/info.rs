//! `lastmove table info`

use std::io::Write;

use lastmove::stones::Table;

use super::source::TableArgument;
use crate::ui::failure::Outcome;
use crate::ui::streams::Output;
use crate::ui::words::json_line;

/// Print the bound and the size of a table
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lastmove table info
  lastmove table info million.table --json")]
pub struct Args {
    #[command(flatten)]
    file: TableArgument,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Info {
    format_version: u32,
    bound: u32,
    pairs: u32,
    bytes: usize,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let source = self.file.open()?;
        let table = source.table();
        if !self.json {
            writeln!(out, "table: {}", source.name())?;
            return describe(table, out);
        }
        let info = Info {
            format_version: table.format_version(),
            bound: table.bound(),
            pairs: table.pair_count(),
            bytes: table.as_bytes().len(),
        };
        Ok(json_line(out, &info)?)
    }
}

fn describe(table: Table<&[u8]>, out: &mut Output) -> Outcome {
    let bytes = table.as_bytes().len();
    let each = bytes as f64 / f64::from(table.pair_count());
    writeln!(out, "format version: {}", table.format_version())?;
    writeln!(out, "bound: {}", table.bound())?;
    writeln!(out, "losing pairs: {}", table.pair_count())?;
    Ok(writeln!(out, "bytes: {bytes} ({each:.2} a pair)")?)
}
