//! Matrix Market coordinates: a banner, `n n entries`, and then `row column value` from 1.
//!
//! An entry that is not 0 is an edge, and on the diagonal a loop.

use super::draft::{Draft, merge_repeats};
use super::reading::Reading;
use super::text::{Line, Text, quoted};
use crate::input::{InputError, InputErrorKind as Kind};

pub fn banner(text: Text<'_>) -> Option<Line<'_>> {
    text.all_lines().next().filter(|line| {
        // Some collections write one `%` where there should be two.
        let name = line
            .text
            .trim_start_matches(['%', ' '])
            .split([' ', '\t'])
            .next();
        line.text.starts_with('%') && name.is_some_and(|it| it.eq_ignore_ascii_case("MatrixMarket"))
    })
}

fn is_zero(line: Line) -> Result<bool, InputError> {
    let mut values = line.words().skip(2).peekable();
    let mut is_zero = values.peek().is_some();
    for word in values {
        let Ok(value) = word.parse::<f64>() else {
            let cause = std::format!("{} is not a number", quoted(word));
            return Err(line.error(Kind::Syntax, cause));
        };
        is_zero &= value == 0.0;
    }
    Ok(is_zero)
}

pub fn read(text: Text<'_>) -> Result<Reading<'_>, InputError> {
    let says = |line: &Line, word: &str| line.words().any(|said| said.eq_ignore_ascii_case(word));
    if let Some(line) = banner(text).filter(|line| !says(line, "coordinate")) {
        let cause = "only Matrix Market coordinates can be read, not an array";
        return Err(line.error(Kind::Unsupported, cause));
    }
    let mut lines = text.lines_where(|line| !line.text.starts_with(['%', '#']));
    let size = lines.next().ok_or_else(|| text.ended("the size"))?;
    let mut words = size.words();
    let rows = size.whole(words.next(), "the number of rows")?;
    let columns = size.whole(words.next(), "the number of columns")?;
    let count = size.whole(words.next(), "the number of entries")?;
    if rows != columns {
        let cause = format_args!("an adjacency matrix is square, and this is {rows}×{columns}");
        return Err(size.error(Kind::Mismatch, cause));
    }
    let mut draft = Draft::numbered(size, rows, 1);
    let mut found = 0;
    for line in lines {
        let mut words = line.words();
        let row = draft.vertex_at(line, words.next())?;
        let column = draft.vertex_at(line, words.next())?;
        if !is_zero(line)? {
            draft.add((row, column))?;
        }
        found += 1;
    }
    if found != count {
        let cause = format_args!("this counts {count} entries, but there are {found}");
        return Err(size.error(Kind::Mismatch, cause));
    }
    let mut reading = Reading::default();
    if banner(text).is_none_or(|line| says(&line, "general")) {
        reading.not_simple = draft.pair_up()?;
    }
    merge_repeats(&mut draft.arcs)?;
    reading.push(draft)?;
    Ok(reading)
}
