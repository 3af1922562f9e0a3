//! CSV and TSV: an edge a row, with or without a header. Further columns are ignored.

mod shape;
mod sheet;
mod slips;

use std::format;

pub use shape::has_shape;

use super::draft::Draft;
use super::header::{TOP_ROWS, folded, is_usual, named_ends, stand_apart};
use super::text::{ONE_EDGE_A_LINE, SEPARATORS, Text, is_number, is_unbalanced, quoted, whole};
use crate::input::{InputError, InputErrorKind as Kind, ReadWarning};
use sheet::{Row, Sheet};

/// The rows that hold the graph, and the columns of the two ends.
struct Table<'s> {
    header: Option<Row<'s>>,
    rows: &'s [Row<'s>],
    ends: [usize; 2],
}

impl<'s> Table<'s> {
    fn under(header: Option<Row<'s>>, rows: &'s [Row<'s>], ends: [usize; 2]) -> Self {
        Self { header, rows, ends }
    }

    /// The cells of a row that hold the ends.
    fn pair(&self, row: Row<'s>) -> [&'s str; 2] {
        self.ends.map(|end| row.cell(end))
    }

    fn names(&self) -> impl Iterator<Item = &'s str> {
        let names = self.rows.iter().flat_map(|&row| self.pair(row));
        names.filter(|name| !name.is_empty())
    }

    fn is_numbers(&self, column: usize) -> bool {
        let cells = self.rows.iter().map(|row| row.cell(column));
        let mut cells = cells.filter(|cell| !cell.is_empty()).peekable();
        // A comma may be a decimal point.
        cells.peek().is_some() && cells.all(|cell| cell.split(',').all(is_number))
    }

    /// Whether the first column counts the rows from `first`.
    fn has_index(&self, first: u64) -> bool {
        let mut numbered = self.rows.iter().zip(first..);
        !self.rows.is_empty() && numbered.all(|(row, number)| whole(row.cell(0)) == Some(number))
    }

    /// The table under a header that names the ends, with only titles above it.
    fn under_named_header(rows: &'s [Row<'s>]) -> Result<Option<Self>, InputError> {
        for (place, &row) in rows.iter().take(TOP_ROWS).enumerate() {
            let Some(ends) = named_ends(row.cells.iter().copied()) else {
                continue;
            };
            let table = Self::under(Some(row), &rows[place + 1..], ends);
            let names = table.pair(row);
            if (place == 0 && is_usual(names)) || stand_apart(names, table.names()) {
                let Some(above) = rows[..place].iter().find(|row| row.filled() > 1) else {
                    return Ok(Some(table));
                };
                let cause = "this row stands above the header, and may be a title or an edge";
                return Err(above.line.error(Kind::Ambiguous, cause));
            }
        }
        Ok(None)
    }

    /// The table of some rows, and whether its first row may be a header or a title after all.
    fn find(rows: &'s [Row<'s>]) -> Result<(Self, bool), InputError> {
        if let Some(table) = Self::under_named_header(rows)? {
            return Ok((table, false));
        }
        let first = rows[0];
        let all = Self::under(None, rows, [0, 1]);
        let rest = Self::under(Some(first), &rows[1..], [0, 1]);
        refuse_labels(first, &rest)?;
        let is_words = !first.cells.iter().any(|cell| is_number(cell));
        if rest.rows.is_empty() || !is_words || !stand_apart(rest.pair(first), rest.names()) {
            return Ok((all, false));
        }
        let is_missing = |cell| ["", "na", "nan", "none", "null"].contains(&&*folded(cell));
        let heads_numbers = |column| !is_missing(first.cell(column)) && rest.is_numbers(column);
        let is_above_numbers = (0..first.cells.len().min(64)).any(heads_numbers);
        let is_letters = all.names().all(|name| name.len() == 1);
        let is_u_v = rest.pair(first) == ["u", "v"];
        if (first.filled() > 1 && is_above_numbers) || (is_u_v && !is_letters) {
            return Ok((rest, false));
        }
        Ok((all, is_u_v || !is_letters))
    }

    /// The faults of a table under a header.
    fn check_under(&self, header: Row<'s>) -> Result<(), InputError> {
        if let Some(row) = self.rows.iter().find(|row| row.cells == header.cells) {
            return Err(row.line.error(Kind::Syntax, "the header comes again"));
        }
        // A table of vertices, or one of edges that has lost a column.
        let is_no_end = |name: &&str| ["type", "weight", "label"].contains(&&*folded(name));
        if let Some(name) = self.pair(header).into_iter().find(is_no_end) {
            let name = quoted(name);
            let cause = format_args!(
                "the column {name} holds no vertices: name the two ends source and target"
            );
            return Err(header.line.error(Kind::Mismatch, cause));
        }
        // R writes the names of rows with no header above them.
        if self.has_index(1)
            && self
                .rows
                .iter()
                .all(|row| row.cells.len() > header.cells.len())
        {
            let cause = "the rows have more cells than the header, and the first may be a label";
            return Err(header.line.error(Kind::Ambiguous, cause));
        }
        Ok(())
    }

    /// Refuses a name that shows that the delimiters are there for another reason.
    fn check_names(&self, draft: &Draft) -> Result<(), InputError> {
        let is_vertex = |word: &str| is_number(word) || draft.has_name(word);
        let is_several =
            |name: &str| name.contains([' ', ';']) && name.split([' ', ';']).all(is_vertex);
        let is_miscut = |name: &&str| {
            is_unbalanced(name)
                || name.ends_with(SEPARATORS)
                || is_several(name)
                || draft.arcs.is_empty()
        };
        for &row in self.rows {
            if let Some(name) = self.pair(row).into_iter().find(is_miscut) {
                let name = quoted(name);
                let cause = format_args!(
                    "{name} would be one name, as only format csv takes it: {ONE_EDGE_A_LINE}"
                );
                return Err(row.line.error(Kind::Ambiguous, cause));
            }
        }
        Ok(())
    }

    /// Refuses further columns that may hold vertices.
    fn check_further_columns(&self, draft: &Draft) -> Result<(), InputError> {
        let first = self.rows[0];
        let further = || self.rows.iter().flat_map(|row| row.cells.iter().skip(2));
        if further().next().is_none() {
            return Ok(());
        }
        let is_path = draft.arcs.iter().rev().skip(1).all(|&(a, b)| a + 1 == b);
        if self.has_index(0)
            && !is_path
            && further().all(|cell| whole(cell).is_some() || !is_number(cell))
        {
            let cause = "the first column may be an index: name the two ends source and target";
            return Err(first.line.doubt(&["csv", "lists"], cause));
        }
        let width = first.cells.len();
        let is_ragged = self
            .rows
            .iter()
            .any(|row| ![1, width].contains(&row.cells.len()));
        let is_one_long_row = self.rows.len() == 1 && width > 3;
        // Every vertex heads one list, and is not its own neighbour.
        let is_list = |row: &Row| {
            let is_neighbour = |&cell: &&str| cell != row.cell(0) && draft.has_name(cell);
            row.cells[1..].iter().all(is_neighbour)
        };
        let are_lists = self.rows.len() == draft.vertices as usize && self.rows.iter().all(is_list);
        let has_vertex = further().any(|cell| !is_number(cell) && draft.has_name(cell));
        if is_ragged || is_one_long_row || are_lists || has_vertex {
            let cause = "the cells after the second may be ignored, or may be more neighbours";
            return Err(first.line.doubt(&["csv", "lists"], cause));
        }
        Ok(())
    }
}

/// Refuses a matrix with labels, and an index before two columns that are not named as the ends.
fn refuse_labels(first: Row, rest: &Table) -> Result<(), InputError> {
    let order = rest.rows.len();
    let corner = first.cell(0);
    let first_column = rest.rows.iter().map(|row| row.cell(0));
    let is_full = rest.rows.iter().all(|row| row.cells.len() == order + 1);
    let has_labels = order > 1 && is_full && first_column.eq(first.cells[1..].iter().copied());
    let is_bits = |row: &Row| {
        row.cells.len() == order && row.cells.iter().all(|cell| ["0", "1"].contains(cell))
    };
    let is_matrix = order > 2 && rest.rows.iter().all(is_bits);
    let has_index =
        first.cells.len() > 2 && (corner.is_empty() || ["id", "index"].contains(&&*folded(corner)));
    // Under words, an id or a year may come before the ends. In `u,v,w`, a path counts rows too.
    let is_under_words = first.cells.len() > 2 && !first.cells.iter().any(|cell| is_number(cell));
    let counts_rows = order > 1 && (rest.has_index(0) || rest.has_index(1));
    let has_other_ends = is_under_words
        && rest.is_numbers(0)
        && (!rest.is_numbers(1)
            || (counts_rows && rest.pair(first).iter().any(|name| name.len() > 1)));
    let is_numbered_by_pandas = first
        .cells
        .iter()
        .zip(0..)
        .all(|(cell, number)| whole(cell) == Some(number))
        && first.cells.len() > 1
        && order > 1
        && !rest.names().any(is_number);
    if (has_labels && !is_number(corner))
        || is_matrix
        || has_index
        || has_other_ends
        || is_numbered_by_pandas
    {
        let cause = "this table may have labels: name the two ends source and target, or save a \
                     matrix without its labels";
        return Err(first.line.error(Kind::Ambiguous, cause));
    }
    Ok(())
}

pub fn read(text: Text, is_detected: bool) -> Result<Draft, InputError> {
    let sheet = Sheet::parse(text)?;
    let cells = sheet.cells()?;
    let rows = sheet.rows(&cells)?;
    let first = rows.first().ok_or_else(|| text.ended("any cell"))?;
    let (table, may_have_header) = Table::find(&rows)?;
    let mut draft = Draft::named(first.line.number);
    for &row in table.rows {
        match table.pair(row) {
            ["", ""] => {}
            [name, ""] | ["", name] => draft.add_named(row.line, name, None)?,
            [a, b] => draft.add_named(row.line, a, Some(b))?,
        }
    }
    if let Some(header) = table.header {
        table.check_under(header)?;
    } else if is_detected {
        table.check_names(&draft)?;
        table.check_further_columns(&draft)?;
    }
    if is_detected && !may_have_header {
        slips::refuse(&table, &draft)?;
    }
    if may_have_header {
        let cause = format!(
            "{} is in no other row, so this may be a header or a title. A first row \
             `source,target` settles that",
            quoted(first.cell(0))
        );
        if is_detected {
            return Err(first.line.error(Kind::Ambiguous, cause));
        }
        let cause = format_args!("{cause}; here it was read as part of the graph");
        draft
            .warnings
            .push(ReadWarning::new(first.line.number, cause));
    }
    Ok(draft)
}
