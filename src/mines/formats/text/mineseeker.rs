//! MineSeeker's form: `width height`, a count, and then `x y` for each mine.
//!
//! It starts as UVa's does. It has no reader of its own, since `coords` takes the same numbers.

use std::{string::String, vec::Vec};

use crate::input::{InputError, InputErrorKind as Kind};

fn numbers<const N: usize>(line: &str) -> Option<[u64; N]> {
    let words = line.split_ascii_whitespace().take(N + 1);
    let numbers: Option<Vec<u64>> = words.map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}

/// `is_complete` tells whether the lines are all there is.
fn fits(lines: &[String], is_complete: bool) -> Option<bool> {
    let mut lines = lines.iter().filter(|line| !line.is_empty());
    let [width, height] = numbers(lines.next()?)?;
    let count_line = lines.next()?;
    let [count] = numbers(count_line)?;
    let listed = lines.clone().count() as u64;
    let is_mine = |line: &String| numbers(line).is_some_and(|[x, y]| x < width && y < height);
    // In `1 3`, `000`, `0 0`, the count is UVa's row.
    let is_row = count_line.len() as u64 == height && (count_line.starts_with('0') || width == 1);
    Some(!is_row && lines.all(is_mine) && (listed == count || (listed < count && !is_complete)))
}

/// Refuses a text in this form, and says how to read it.
pub fn refuse(lines: &[String], is_complete: bool) -> Result<(), InputError> {
    if fits(lines, is_complete) != Some(true) {
        return Ok(());
    }
    let cause = "this looks like MineSeeker's form: `width height`, a count, and `x y` for each \
                 mine. It can be read with x as the row and y as the column, which keeps the value";
    Err(InputError::new(Kind::Ambiguous, Some(1), cause).read_by(&["coords"]))
}
