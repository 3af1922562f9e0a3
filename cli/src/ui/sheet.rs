//! The rows of `--csv`.

use std::io::{self, Write};

use serde::Serialize;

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
        return format!("'{text}");
    }
    text.into()
}

/// A field of a report that is a list or an object, as its JSON. It is empty if it is not there.
pub fn json_cell(report: &impl Serialize, field: &str) -> io::Result<String> {
    use serde_json::value::RawValue;
    let json = serde_json::to_string(report)?;
    let fields: std::collections::BTreeMap<&str, Option<&RawValue>> = serde_json::from_str(&json)?;
    let value = fields.get(field).copied().flatten();
    Ok(value.map_or("", RawValue::get).into())
}
