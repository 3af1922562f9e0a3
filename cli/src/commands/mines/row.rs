//! A board or a bad file as a row of `--csv`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use lastmove::mines::{Field, Finding};

use crate::ui::sheet::{json_cell, text_cell, write_row};
use crate::ui::streams::input_name;

pub fn write_header(out: &mut impl Write) -> io::Result<()> {
    write_row(out, Vec::from_iter(Finding::columns()))
}

/// `error` is the cause of a failure, or empty.
pub fn write(out: &mut impl Write, finding: &Finding, error: &str) -> io::Result<()> {
    for (column, field) in finding.row().enumerate() {
        if column > 0 {
            out.write_all(b",")?;
        }
        match field {
            None => {}
            Some(Field::Path(path)) => write_text(out, &input_name(path))?,
            Some(Field::Number(number)) => serde_json::to_writer(&mut *out, &number)?,
            Some(Field::Format(format)) => out.write_all(format.name().as_bytes())?,
            Some(Field::Winner(winner)) => write!(out, "{winner}")?,
            Some(Field::Clicks(clicks)) => json_cell(&mut *out, Some(clicks))?,
            Some(Field::Component(size)) => json_cell(&mut *out, Some(BTreeMap::from(size)))?,
            Some(Field::Error) => write_text(out, error)?,
        }
    }
    out.write_all(b"\n")
}

fn write_text(out: &mut impl Write, text: &str) -> io::Result<()> {
    let mut row = Vec::new();
    write_row(&mut row, [text_cell(text)])?;
    out.write_all(row.strip_suffix(b"\n").unwrap_or(&row))
}
