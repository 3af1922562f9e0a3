//! Takes off a line that gives the size of the board below it: `5 7`, `7x5`, `5`, `5 7 10`, or `# 5 7`.

use std::{vec, vec::Vec};

use super::choice::{Found, Support};
use super::line::Line;
use super::{Given, labels};
use crate::input::{InputError, InputErrorKind as Kind};

struct Size {
    /// The rows and the columns, in either order.
    sides: [usize; 2],
    mines: Option<usize>,
    /// How many numbers the line has.
    numbers: usize,
}

fn size(line: Line) -> Option<Size> {
    let text = line.text.strip_prefix("# ").unwrap_or(line.text);
    let pieces = text.split([' ', '\t', ',', ';', 'x', 'X', '×']);
    let mut numbers = [0; 3];
    let mut count = 0;
    for piece in pieces.filter(|piece| !piece.is_empty()) {
        *numbers.get_mut(count)? = piece.parse().ok()?;
        count += 1;
    }
    let is_padded = text.starts_with('0') && count == 1;
    (text.trim_start().starts_with(|c: char| c.is_ascii_digit()) && !is_padded).then_some(Size {
        sides: [numbers[0], numbers[usize::from(count > 1)]],
        mines: (count == 3).then_some(numbers[2]),
        numbers: count,
    })
}

pub fn is_size(line: Line) -> bool {
    size(line).is_some()
}

/// Whether a line is the `0 0` with which a contest's input ends.
pub fn is_closing(line: Line) -> bool {
    size(line).is_some_and(|size| size.sides == [0, 0] && size.numbers == 2)
}

/// The boards of some rows, whose first may be a size.
pub fn read(lines: &[Line], given: Given) -> Result<Vec<Found>, InputError> {
    let bare = labels::read(lines, given);
    let Some(size) = size(lines[0]).filter(|size| !size.sides.contains(&0)) else {
        return Ok(vec![bare?]);
    };
    let support = bare.as_ref().ok().map(|found| found.support);
    // The `#` of a comment is a mine too, if the digits count it.
    let rival = match lines[0].text.starts_with('#') {
        true => Support::Partial,
        false => Support::Conventional,
    };
    match (read_sized(lines, given), bare) {
        (Ok(sized), _) if support < Some(rival) => Ok(sized),
        (Ok(_), bare) => {
            given.doubt(
                lines[0],
                "the line can be a size (then delete it), or a row",
            )?;
            Ok(vec![bare?])
        }
        (Err(sized), _)
            if lines.len() == 1 && size.numbers == 2 && size.sides[0].min(size.sides[1]) > 1 =>
        {
            Err(sized)
        }
        (Err(_), Ok(bare)) => {
            // Beside a number that is named as the mine, the others need be no clues.
            let has_clues = given.mine.is_none_or(|mine| mine.parse::<i64>().is_err());
            if has_clues && bare.support == Support::Contradicted && size.numbers > 1 {
                given.doubt(
                    lines[0],
                    "the line can be a wrong size (then delete it), or a row",
                )?;
            }
            Ok(vec![bare])
        }
        // A first line that is unlike the second is no row.
        (Err(sized), Err(bare)) => {
            let is_unlike = bare.kind() == Kind::Mismatch
                && bare.line() == lines.get(1).map(|line| line.number);
            Err(if is_unlike { sized } else { bare })
        }
    }
}

/// Boards that each follow their size, perhaps after a line that counts them.
pub fn read_sized(lines: &[Line], given: Given) -> Result<Vec<Found>, InputError> {
    let uncounted = read_cases(lines, given);
    match lines {
        [count, next, ..]
            if uncounted.is_err()
                && size(*count).is_some_and(|it| it.numbers == 1)
                && is_size(*next) =>
        {
            let mut boards = read_cases(&lines[1..], given)?;
            boards[0].count = size(*count).map(|size| size.sides[0]);
            Ok(boards)
        }
        _ => uncounted,
    }
}

fn read_cases(mut lines: &[Line], given: Given) -> Result<Vec<Found>, InputError> {
    let mut boards = Vec::new();
    while let [header, rest @ ..] = lines {
        if rest.is_empty() && !boards.is_empty() && is_closing(*header) {
            break;
        }
        let Some(size) = size(*header) else {
            return Err(header.error(Kind::Mismatch, "the board has more rows than its size says"));
        };
        let [a, b] = size.sides;
        let read = |[len, cols]: [usize; 2]| {
            let Some(rows) = rest.get(..len).filter(|rows| !rows.is_empty()) else {
                let cause = format_args!(
                    "the size says {a}×{b}, but the rows end after {}",
                    rest.len()
                );
                return Err(header.error(Kind::Mismatch, cause));
            };
            let found = labels::read(
                rows,
                Given {
                    cols: Some(cols),
                    ..given
                },
            )?;
            size.check(&found, *header)?;
            Ok((found, len))
        };
        // Labels take a line of their own.
        let others = [[b, a], [a.saturating_add(1), b], [b.saturating_add(1), a]];
        let (found, len) = read([a, b]).or_else(|error| {
            others
                .into_iter()
                .find_map(|shape| read(shape).ok())
                .ok_or(error)
        })?;
        boards.push(Found {
            is_sized: true,
            ..found
        });
        lines = &rest[len..];
    }
    Ok(boards)
}

impl Size {
    fn check(&self, found: &Found, header: Line) -> Result<(), InputError> {
        let [a, b] = self.sides;
        let (rows, cols) = (found.board.rows(), found.board.cols());
        if ![[a, b], [b, a]].contains(&[rows, cols]) {
            let cause = format_args!("the size says {a}×{b}, but the board is {rows}×{cols}");
            return Err(header.error(Kind::Mismatch, cause));
        }
        match self.mines.map(|said| (said, found.board.mines().count())) {
            Some((said, mines)) if said != mines => {
                let cause = format_args!("the size says {said} mines, but the board has {mines}");
                Err(header.error(Kind::Mismatch, cause))
            }
            _ => Ok(()),
        }
    }
}
