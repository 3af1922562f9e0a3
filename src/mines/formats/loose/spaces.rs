//! Boards whose safe cells are spaces.

use std::{vec, vec::Vec};

use super::choice::{InferredBoard, Support};
use super::frame::Unframed;
use super::symbols::{atoms, is_cell};
use super::table::TokenTable;
use super::text::{Context, Line};
use crate::input::{InputError, InputErrorKind as Kind};

/// The most characters from one cell to the next.
const WIDEST_PITCH: usize = 3;
/// So many mines on every second column are no accident.
const MANY_MINES: usize = 8;

/// Whether the spaces of these lines may be cells: no word needs more than one place.
pub fn may_be_cells(lines: &[Line]) -> bool {
    let has_long_word = |line: &Line| {
        line.words()
            .any(|word| is_cell(word) && atoms(word).count() > 1)
    };
    let has_delimiter = |line: &Line| {
        line.text
            .contains(['|', '\t', '\n', ',', ';', '"', '\'', '['])
    };
    lines.iter().any(|line| line.text.contains(' '))
        && !lines
            .iter()
            .any(|line| has_delimiter(line) || has_long_word(line))
}

pub fn unclear(line: Line) -> InputError {
    let cause = "spaces seem to stand for cells, but the rows differ in length or their digits do \
                 not count their mines: keep the spaces at the ends of the lines";
    line.error(Kind::Ambiguous, cause)
}

/// The cells at every `pitch`th place from `offset`, if there are only spaces at the others.
fn table<'a>(lines: &[Line<'a>], pitch: usize, offset: usize) -> Option<TokenTable<'a>> {
    let mut table = TokenTable::default();
    for &line in lines {
        let mut places = atoms(line.text).enumerate();
        if places.any(|(place, atom)| place % pitch != offset && atom != " ") {
            return None;
        }
        table.push_row(line, atoms(line.text).skip(offset).step_by(pitch));
    }
    Some(table)
}

/// The distinct boards that the lines give with a cell at each place, each second or each third.
fn readings(lines: &[Line], context: &Context) -> Vec<Result<InferredBoard, InputError>> {
    let width = atoms(lines[0].text).count();
    let mut readings = vec![];
    if lines.iter().any(|line| atoms(line.text).count() != width) {
        return readings;
    }
    for pitch in 1..=WIDEST_PITCH {
        for offset in 0..pitch.min(width) {
            if let Some(table) = table(lines, pitch, offset) {
                readings.push(table.choose(&table.rows, context.mine));
            }
        }
    }
    readings
}

/// Decides between spaces as cells and `as_words`, the boards if spaces only separate or indent.
pub fn read(
    unframed: &Unframed,
    as_words: Result<Vec<InferredBoard>, InputError>,
    context: &Context,
) -> Result<Vec<InferredBoard>, InputError> {
    let lines = &unframed.lines[..];
    let is_boxed = unframed.is_boxed;
    let first = lines[0];
    // Labels and bars hide the indents from the context, and a row between them is no blank line.
    let is_like_first = |line: &Line| !line.is_void() && line.indent() == first.indent();
    let is_aligned = match is_boxed || unframed.is_labelled {
        true => lines.iter().all(is_like_first),
        false => context.spacing.is_aligned,
    };
    let is_intact = is_boxed || context.spacing.is_intact;
    let as_words = as_words.and_then(|boards| {
        let is_proven = boards.iter().all(|board| board.support == Support::Proven);
        let has_void = lines.iter().any(|line| line.is_void());
        let is_sound = is_aligned || (is_proven && !has_void);
        if is_sound {
            Ok(boards)
        } else {
            Err(unclear(first))
        }
    });
    if as_words
        .as_ref()
        .is_ok_and(|boards| is_padded(unframed, boards, is_intact))
    {
        return as_words;
    }
    let mut readings = readings(lines, context).into_iter();
    let Some(each_place) = readings.next().filter(|_| is_intact) else {
        let is_ragged = |error: &InputError| error.kind() != Kind::Ambiguous;
        let is_indented = lines.iter().any(|line| line.text.starts_with(' '));
        return match as_words {
            Ok(boards) if is_aligned && boards.iter().any(shows_margin) => Ok(boards),
            Ok(_) if !is_intact && is_indented && !context.is_literal => Err(unclear(first)),
            Err(error) if is_ragged(&error) && !is_aligned => Err(unclear(first)),
            other => other,
        };
    };
    let has_digits = lines
        .iter()
        .any(|line| line.text.contains(|c| ('2'..='8').contains(&c)))
        || each_place
            .as_ref()
            .is_ok_and(|board| board.support != Support::Conventional)
        || each_place.is_err();
    let is_proven = |board: &InferredBoard| board.support == Support::Proven;
    let words_are_proven = as_words
        .as_ref()
        .is_ok_and(|boards| boards.iter().all(is_proven));
    if !has_digits && !words_are_proven {
        return without_digits(lines, each_place?, readings.count() > 0, as_words, context);
    }
    let mut proven = Vec::new();
    let mut fault = None;
    for reading in [each_place].into_iter().chain(readings) {
        match reading {
            // Spaces are no mines, though the digits of `1 2 1` count them.
            Ok(board) if is_proven(&board) && !board.mine.is_empty() => proven.push(board),
            Ok(_) => {}
            Err(error) => fault = fault.or(Some(error)),
        }
    }
    match (proven.pop(), as_words) {
        (None, Err(error)) if error.kind() != Kind::Ambiguous => {
            Err(fault.unwrap_or_else(|| unclear(first)))
        }
        (None, as_words) => as_words,
        (Some(spaced), Ok(words)) if words_are_proven => {
            let is_same = matches!(&words[..], [only] if only.board == spaced.board);
            let has_void = lines.iter().any(|line| line.is_void());
            if is_same || (context.is_literal && !has_void) {
                Ok(words)
            } else if has_void || is_boxed || lines.len() == 1 || first.text.ends_with("  ") {
                Ok(vec![spaced])
            } else {
                Err(first.doubt("the spaces can be cells or a margin"))
            }
        }
        (Some(spaced), _) => Ok(vec![spaced]),
    }
}

/// Whether a plain grid is whole without its spaces, and they are no more than an indent, one
/// between cells and one at the end. A single row or column needs less to be a board with spaces.
fn is_padded(unframed: &Unframed, as_words: &[InferredBoard], is_intact: bool) -> bool {
    let [found] = as_words else {
        return false;
    };
    let first = unframed.lines[0];
    let is_regular = |line: &Line| {
        let text = line.text.trim_start();
        line.is_plain()
            && !text.is_empty()
            && !text.contains("  ")
            && line.indent() == first.indent()
    };
    let rows = found.board.rows();
    let cols = found.board.cols();
    let is_full = found.board.mines().count() == rows * cols;
    let is_lone_row = rows == 1 && is_full && first.text.trim().contains(' ');
    let is_surrounded =
        first.indent() > 0 && (first.text.ends_with(' ') || rows * cols == 1 || !is_intact);
    let may_be_cells = is_lone_row || (rows.min(cols) == 1 && is_surrounded);
    (is_full || found.support == Support::Proven)
        && found.is_plain()
        && unframed.lines.iter().all(is_regular)
        && !(may_be_cells || unframed.is_boxed || unframed.is_labelled)
}

/// Whether a solved board has a mine beside its indent, where a cell would have a digit.
fn shows_margin(found: &InferredBoard) -> bool {
    found.support == Support::Proven && found.board.mines().any(|(_, col)| col == 0)
}

/// With only mines and spaces, each place is a cell unless the mines stand in a regular pattern.
fn without_digits(
    lines: &[Line],
    each_place: InferredBoard,
    fits_wider_pitch: bool,
    as_words: Result<Vec<InferredBoard>, InputError>,
    context: &Context,
) -> Result<Vec<InferredBoard>, InputError> {
    let first = lines[0];
    let mines = each_place.board.mines().count();
    if mines == 0 {
        return Ok(Vec::new());
    }
    if let Ok(words) = as_words {
        let has_void = lines.iter().any(|line| line.is_void());
        let rows_are_equal = lines.iter().all(|line| line.text == first.text);
        let is_block = !has_void && rows_are_equal && lines.len() > 1 && mines > lines.len();
        let is_after_blank = context.spacing.starts_with_empty_line && each_place.board.cols() == 1;
        let row = first.text.strip_suffix(' ').unwrap_or(first.text);
        let is_separated =
            rows_are_equal && mines > 1 && row.split(' ').all(|word| atoms(word).count() == 1);
        let is_regular = !first.text.trim().contains("  ");
        if (is_block && is_regular) || is_after_blank || (is_separated && context.is_literal) {
            return Ok(words);
        }
        if is_separated {
            return Err(first.doubt("the spaces can be cells or separators"));
        }
    }
    let first_col = each_place.board.mines().map(|(_, col)| col).min();
    let has_columns = each_place
        .board
        .mines()
        .any(|(_, col)| Some(col) != first_col);
    if fits_wider_pitch && mines >= MANY_MINES && has_columns && !context.is_literal {
        return Err(first.doubt("the spaces between the columns can be cells or separators"));
    }
    Ok(vec![each_place])
}
