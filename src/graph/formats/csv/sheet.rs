//! The cells of a sheet, as the csv crate parts them.

use std::ops::Range;
use std::vec::Vec;

use super::shape;
use crate::graph::formats::text::{self, Line, Text};
use crate::input::{InputError, InputErrorKind as Kind};
use crate::util::memory::{self, OutOfMemory};

/// The cells of a text, trimmed, without comments, empty rows, and empty cells at a row's end.
#[derive(Default)]
pub struct Sheet {
    letters: Vec<u8>,
    /// The place of each cell in `letters`.
    cells: Vec<Range<usize>>,
    /// The line of each row, and its place in `cells`.
    rows: Vec<(u64, Range<usize>)>,
}

#[derive(Clone, Copy)]
pub struct Row<'s> {
    pub line: Line<'static>,
    pub cells: &'s [&'s str],
}

impl<'s> Row<'s> {
    pub fn cell(self, column: usize) -> &'s str {
        self.cells.get(column).copied().unwrap_or_default()
    }

    pub fn filled(self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

impl Sheet {
    pub fn parse(text: Text) -> Result<Self, InputError> {
        let delimiter = shape::delimiter(text).unwrap_or(' ');
        // The parser's record may grow to the whole text, and cannot fail.
        memory::ensure(text.body.len().saturating_mul(2))?;
        let mut parser = csv::ReaderBuilder::new()
            .delimiter(delimiter as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.body.as_bytes());
        let has_open_quote = text.body.matches('"').count() % 2 == 1;
        let mut sheet = Self::default();
        let mut record = csv::StringRecord::new();
        loop {
            // The parser stands before the blank lines that it will skip.
            let rest = &text.body[parser.position().byte() as usize..];
            let blank_lines = rest.len() - rest.trim_start_matches('\n').len();
            let line = Line {
                number: text.start + parser.position().line() - 1 + blank_lines as u64,
                text: rest[blank_lines..].lines().next().unwrap_or_default(),
            };
            let has_record = parser.read_record(&mut record);
            if !has_record.map_err(|error| line.error(Kind::Syntax, error))? {
                return Ok(sheet);
            }
            // A name may start with `#`, and a header may be `#,source,target`.
            let is_row = delimiter != ' ' && record.len() > 1 && !record[0].contains(' ');
            let is_comment = text.is_comment(line) && !is_row;
            if (has_open_quote || is_comment) && record.as_slice().contains('\n') {
                return Err(line.error(Kind::Syntax, "a quote is not closed on this line"));
            }
            if !is_comment && !line.text.starts_with("sep=") {
                let cells = record
                    .iter()
                    .filter(|cell| delimiter != ' ' || !cell.is_empty());
                sheet.add_row(line.number, cells)?;
            }
        }
    }

    fn add_row<'c>(
        &mut self,
        line: u64,
        cells: impl Iterator<Item = &'c str>,
    ) -> Result<(), OutOfMemory> {
        let start = self.cells.len();
        let mut end = start;
        for cell in cells.map(str::trim) {
            // The parser takes quotes after a space for letters.
            let unquoted = cell
                .strip_prefix('"')
                .and_then(|cell| cell.strip_suffix('"'));
            let cell = unquoted.unwrap_or(cell).as_bytes();
            memory::reserve(&mut self.letters, cell.len())?;
            memory::reserve(&mut self.cells, 1)?;
            self.cells
                .push(self.letters.len()..self.letters.len() + cell.len());
            self.letters.extend_from_slice(cell);
            if !cell.is_empty() {
                end = self.cells.len();
            }
        }
        self.cells.truncate(end);
        if end > start {
            memory::reserve(&mut self.rows, 1)?;
            self.rows.push((line, start..end));
        }
        Ok(())
    }

    /// Every cell, for [`Self::rows`] to borrow.
    pub fn cells(&self) -> Result<Vec<&str>, OutOfMemory> {
        let letters = text::as_str(&self.letters);
        let mut cells = memory::reserved(self.cells.len())?;
        cells.extend(self.cells.iter().map(|place| &letters[place.clone()]));
        Ok(cells)
    }

    /// The rows, without the columns at the left that are empty in all of them.
    pub fn rows<'s>(&self, cells: &'s [&'s str]) -> Result<Vec<Row<'s>>, OutOfMemory> {
        let mut rows = memory::reserved(self.rows.len())?;
        rows.extend(self.rows.iter().map(|&(number, ref place)| Row {
            line: Line { number, text: "" },
            cells: &cells[place.clone()],
        }));
        let indent = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
        let indent = rows.iter().map(indent).min().unwrap_or(0);
        for row in &mut rows {
            row.cells = &row.cells[indent..];
        }
        Ok(rows)
    }
}
