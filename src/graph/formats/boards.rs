//! Signs that a text is a Minesweeper board, and no graph.

use super::text::{Line, Text, is_number, whole};

/// Whether it has a header that only boards have.
pub fn has_header(text: Text) -> bool {
    let mut lines = text
        .all_lines()
        .map(|line| line.text.trim())
        .filter(|line| !line.is_empty());
    let first = lines.next().unwrap_or_default();
    let is_size = |line: &str| line.split('x').count() == 3 && line.split('x').all(is_number);
    let is_row = |line: &str| !line.contains([' ', '\t']) && !is_size(line);
    (is_size(first) && lines.next().is_some_and(is_row))
        || first.starts_with("RawVF_Version")
        || first == "# MINESWEEPER-BOARD"
}

/// Whether a line has `*` or `.` as a cell, and not in a name or a number.
fn shows_cells(line: &str) -> bool {
    let mut words = line
        .split([' ', '\t', ',', ';'])
        .filter(|word| !word.is_empty());
    let is_symbol = |word: &str| word == "*" || word == ".";
    match words.clone().count() {
        1 => line.len() > 1 && (line.contains('*') || line.contains("..") || line.contains("#.")),
        2 => words.all(is_symbol),
        _ => words.clone().all(|word| word.len() == 1) && words.any(is_symbol),
    }
}

/// Whether it is rows of cells, perhaps under their size. A row may start with `#`.
pub fn has_cells(text: Text) -> bool {
    let is_cell = |c: char| c.is_ascii_digit() || "*.#? \t\n,;".contains(c);
    let shows = |line: Line| shows_cells(line.text.trim());
    let is_all_comments = text.lines().next().is_none();
    text.body.chars().all(is_cell)
        && (text.lines().any(shows) || (is_all_comments && text.all_lines().any(shows)))
}

/// Whether it is rows of digits that are no numbers, since one starts with 0, perhaps under their
/// size.
pub fn has_digits(text: Text) -> bool {
    let is_size = |line: &Line| line.wholes::<2>().is_some();
    let is_header = |line: &Line| is_size(line) || line.text.trim().len() < 3;
    let rows = text
        .lines()
        .skip_while(is_header)
        .take_while(|line| !is_size(line));
    let rows = rows.map(|line| line.text.trim());
    let width = || rows.clone().next().map(str::len);
    // Any pair but a size at the top and a closing `0 0` is an edge.
    let mut body = text.lines().skip_while(is_header);
    body.all(|line| line.only_word().is_some() || line.text.trim() == "0 0")
        && text.lines().take_while(is_header).nth(2).is_none()
        && rows.clone().nth(1).is_some()
        && rows.clone().any(|row| row.starts_with('0'))
        && width().is_some_and(|width| {
            rows.clone()
                .all(|row| row.len() == width && whole(row).is_some())
        })
}

/// Whether it is MineSeeker's form: `width height`, a count, and then that many cells.
pub fn is_list_of_mines(text: Text) -> bool {
    let mut lines = text.lines();
    let size = lines.next().and_then(Line::wholes);
    let Some(([width, height], [count])) = size.zip(lines.next().and_then(Line::wholes)) else {
        return false;
    };
    let is_cell = |line: Line| line.wholes().is_some_and(|[x, y]| x < width && y < height);
    count > 2 && lines.clone().all(is_cell) && lines.count() as u64 == count
}
