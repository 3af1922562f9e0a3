//! CSV and TSV: an edge a row, with or without a header. Further columns are ignored.

use std::vec::Vec;

use super::doubts::{self, Layout};
use super::draft::Draft;
use super::header::{are_alike, folded, is_usual, named_ends};
use super::reading::{Reading, note};
use super::sheet::{Row, Rows, is_markdown};
use super::text::{Text, is_number, quoted};
use crate::input::{InputError, InputErrorKind as Kind};

/// A header is looked for in this many rows, since titles may stand above it.
const TOP_ROWS: usize = 6;

/// The rows that hold the graph.
struct Table<'t> {
    titles: Vec<Row<'t>>,
    header: Option<Row<'t>>,
    /// The columns of the two ends.
    ends: [usize; 2],
    rows: Rows<'t>,
}

/// A number, perhaps with a comma for its point.
fn is_figure(cell: &str) -> bool {
    cell.split(',').all(is_number)
}

/// Whether an end of `row` has a name like one of those in `top`.
fn is_like(top: &Row, row: &Row, ends: [usize; 2]) -> bool {
    let names = ends.map(|end| row.cell(end));
    let has_like = |end| {
        names
            .iter()
            .any(|name| !name.is_empty() && are_alike(top.cell(end), name))
    };
    ends.into_iter().any(has_like)
}

/// The table under a header that names the ends, with names that no vertex has.
fn under_named_header(mut rows: Rows<'_>) -> Result<Option<Table<'_>>, InputError> {
    let mut titles = Vec::new();
    while let Some(row) = rows.next_row()?.filter(|_| titles.len() < TOP_ROWS) {
        if let Some(ends) = named_ends(row.cells.iter().map(|cell| &**cell)) {
            let names = ends.map(|end| row.cell(end));
            let mut has_like = |below: &Row| is_like(&row, below, ends);
            if (is_usual(names) && rows.delimiter != ' ') || !rows.any(&mut has_like)? {
                let header = Some(row);
                return Ok(Some(Table {
                    titles,
                    header,
                    ends,
                    rows,
                }));
            }
        }
        titles.push(row);
    }
    Ok(None)
}

/// The table whose ends are its first two columns. Words above a column of numbers are a header.
fn by_position<'t>(rows: Rows<'t>, reading: &mut Reading) -> Result<Table<'t>, InputError> {
    let mut indent = usize::MAX;
    rows.any(&mut |row| {
        indent = indent.min(row.cells.iter().take_while(|cell| cell.is_empty()).count());
        indent == 0
    })?;
    let ends = [indent, indent.saturating_add(1)];
    let mut table = Table {
        titles: Vec::new(),
        header: None,
        ends,
        rows,
    };
    let mut below = table.rows.clone();
    let Some(first) = below.next_row()? else {
        return Ok(table);
    };
    let is_words = first.filled().count() > 1 && !first.filled().any(is_figure);
    if !is_words || below.clone().next_row()?.is_none() {
        return Ok(table);
    }
    let mut numbers = [None; 3];
    let mut has_name = false;
    below.any(&mut |row| {
        for (numbers, column) in numbers.iter_mut().zip(indent..) {
            let cell = row.cell(column);
            if !cell.is_empty() {
                *numbers.get_or_insert(true) &= is_figure(cell);
            }
        }
        has_name = is_like(&first, row, ends);
        has_name
    })?;
    let heads = |column| !["", "na", "nan", "none", "null"].contains(&&*folded(first.cell(column)));
    if has_name
        || !(indent..)
            .zip(numbers)
            .any(|(column, numbers)| numbers == Some(true) && heads(column))
    {
        return Ok(table);
    }
    // An id may stand before the ends, and a table of vertices has a label after each.
    let is_wide =
        first.cells.len() > indent + 2 && numbers != [Some(false), Some(false), Some(true)];
    let is_no_end = |end| ["label", "name", "type", "weight"].contains(&&*folded(first.cell(end)));
    if is_wide || ends.into_iter().any(is_no_end) {
        let cause = "the header does not say which columns are the two ends: name them source \
                     and target. They may be the first two";
        reading.doubt = Some(first.line.doubt(cause));
    }
    (table.header, table.rows) = (Some(first), below);
    Ok(table)
}

impl Table<'_> {
    /// Notes what speaks against a row. `width` is that of the first edge.
    fn check(&self, row: &Row, width: usize, reading: &mut Reading) -> Result<(), InputError> {
        let names = self.ends.map(|end| row.cell(end));
        if self
            .header
            .as_ref()
            .is_some_and(|header| header.cells == row.cells)
        {
            return Err(row.line.error(Kind::Syntax, "the header comes again"));
        }
        let is_plain = !row.line.text.contains('"');
        if is_plain
            && self
                .rows
                .rival
                .is_some_and(|rival| names.iter().any(|name| name.contains(rival)))
        {
            let cause = "the cells may be parted by commas or by semicolons: add a first line \
                         `sep=,` or `sep=;`";
            return Err(row.line.doubt(cause));
        }
        let further = row.cells.iter().skip(self.ends[0].max(self.ends[1]) + 1);
        let mut further = further.take_while(|cell| !cell.starts_with('{'));
        let is_half = names.contains(&"");
        let (place, cause) = match &self.header {
            Some(header) if row.cells.len() > header.cells.len() => (
                &mut reading.doubt,
                "the row has more cells than the header, so its ends may be in other columns",
            ),
            _ if names == ["", ""] || (is_half && further.clone().next().is_some()) => (
                &mut reading.doubt,
                "the row lacks an end, and may be a total, a damaged edge or a vertex",
            ),
            Some(_) => return Ok(()),
            None if !is_half && row.cells.len() != width && !row.line.text.contains('{') => (
                &mut reading.unlikely,
                "this row and the first edge have different numbers of cells: name the two ends \
                 source and target. They may be the first two",
            ),
            None if further.any(|cell| !is_figure(cell)) => (
                &mut reading.doubt,
                "the row has more than two names: name the two ends source and target. They may \
                 be the first two",
            ),
            None if names.iter().any(|name| name.contains(" # ")) => (
                &mut reading.doubt,
                "CSV has no comments, so the # may be part of a name",
            ),
            None => return Ok(()),
        };
        place.get_or_insert_with(|| row.line.doubt(cause));
        Ok(())
    }
}

/// What parts the cells. It is a space if nothing else does.
pub fn delimiter(text: Text) -> char {
    Rows::new(text).delimiter
}

/// Whether the text has a header that names the ends.
pub fn has_header(text: Text) -> bool {
    under_named_header(Rows::new(text)).is_ok_and(|table| table.is_some())
}

pub fn read(text: Text<'_>) -> Result<Reading<'_>, InputError> {
    let mut reading = Reading::default();
    let rows = Rows::new(text);
    let named = under_named_header(rows.clone())?;
    let names_ends = named.is_some();
    let mut table = match named {
        Some(table) => table,
        None if is_markdown(text) => {
            let cause = "in a table of Markdown, name the two ends source and target";
            return Err(text.first().error(Kind::Unsupported, cause));
        }
        None => by_position(rows, &mut reading)?,
    };
    let mut draft = Draft::named(text.first());
    let mut layout = Layout::default();
    layout.has_header = table.header.is_some();
    let mut width = 0;
    while let Some(row) = table.rows.next_row()? {
        if draft.arcs.is_empty() {
            width = row.cells.len();
        }
        table.check(&row, width, &mut reading)?;
        let third = row.cells.get(table.ends[1] + 1);
        layout.row(row.line.number, third.map(|cell| &**cell), &draft);
        let mut vertex = |end| {
            let name = row.cells.get::<usize>(end).filter(|name| !name.is_empty());
            name.map(|name| draft.vertex(row.line, name.clone()))
                .transpose()
        };
        if let (Some(a), Some(b)) = (vertex(table.ends[0])?, vertex(table.ends[1])?) {
            draft.add((a, b))?;
        }
    }
    if draft.vertices == 0 && table.header.is_none() {
        return Err(text.ended("any cell"));
    }
    for title in &table.titles {
        let is_title = |cell| !draft.has_name(cell) && title.filled().count() == 1;
        if !title.filled().all(is_title) && !title.line.is_comment() {
            let shown = quoted(title.line.text);
            let cause = format_args!(
                "{shown} stands above the header, and may be a title or part of the graph"
            );
            return Err(title.line.doubt(cause));
        }
    }
    note(&mut reading.unlikely, doubts::unlikely(&draft, &layout)?);
    if !names_ends {
        note(&mut reading.doubt, doubts::whole_edges(&draft)?);
    }
    note(&mut reading.doubt, doubts::doubt(&draft, &layout)?);
    reading.push_listed(draft)?;
    Ok(reading)
}
