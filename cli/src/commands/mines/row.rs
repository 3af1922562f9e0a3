//! A board or a bad file as a row of `--csv`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use lastmove::mines::{Finding, Format, Report};

use crate::ui::sheet::{json_cell, text_cell, write_row};
use crate::ui::streams::input_name;

pub fn write_header(out: &mut impl Write) -> io::Result<()> {
    write_row(out, Vec::from_iter(Finding::columns()))
}

/// `error` is the cause of a failure, or empty.
pub fn write(out: &mut impl Write, finding: &Finding, error: &str) -> io::Result<()> {
    let report = finding.report.as_ref().ok();
    let file = text_cell(&input_name(&finding.path));
    let origin = (file, finding.number, finding.format.map(Format::name));
    let counts = report.map_or([None; 8], |report| report.stats.counts().map(Some));
    let grundy = report.and_then(|report| report.grundy?.ok());
    let winner = report.and_then(|report| report.winner?.ok());
    let mut start = Vec::with_capacity(128);
    write_row(&mut start, (origin, counts, grundy, winner, ""))?;
    out.write_all(start.trim_ascii_end())?;
    json_cell(&mut *out, report.and_then(Report::winning))?;
    out.write_all(b",")?;
    json_cell(
        &mut *out,
        report.and_then(Report::component).map(BTreeMap::from),
    )?;
    match error {
        "" => out.write_all(b",\n"),
        _ => write_row(out, ("", text_cell(error))),
    }
}
