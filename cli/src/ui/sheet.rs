//! The rows of `--csv`.

use std::io::{self, Write};

use serde::Serialize;

use crate::ui::safe::{self, escaped};

/// Writes a struct's fields, or a list, as one row.
pub fn write_row(out: &mut impl Write, row: impl Serialize) -> io::Result<()> {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder
        .has_headers(false)
        .buffer_capacity(256)
        .from_writer(out);
    writer.serialize(row)?;
    writer.flush()
}

/// A spreadsheet takes a cell that starts with one of these signs for a formula, unless an
/// apostrophe comes first.
pub fn text_cell(text: &str) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        return format!("'{}", escaped(text));
    }
    escaped(text)
}

/// A cell that is written as it comes. Only its start is held, until that shows a need for quotes.
struct Cell<W> {
    out: W,
    start: Option<Vec<u8>>,
}

impl<W: Write> Write for Cell<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(start) = &mut self.start {
            if !bytes.iter().any(|byte| b",\"".contains(byte)) {
                return start.write(bytes);
            }
            self.out.write_all(b"\"")?;
            self.out.write_all(start)?;
            self.start = None;
        }
        for piece in bytes.split_inclusive(|&byte| byte == b'"') {
            self.out.write_all(piece)?;
            if piece.ends_with(b"\"") {
                self.out.write_all(b"\"")?;
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Writes a list of any length, or an object, as a cell of JSON. `None` leaves the cell empty.
pub fn json_cell(out: impl Write, value: Option<impl Serialize>) -> io::Result<()> {
    let Some(value) = value else { return Ok(()) };
    let start = Some(Vec::new());
    let mut cell = Cell { out, start };
    safe::json(&mut cell, &value)?;
    cell.out.write_all(cell.start.as_deref().unwrap_or(b"\""))
}
