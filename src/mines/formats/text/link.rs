//! Links of the ZiNi calculator and LlamaSweeper, which hold their board. Nothing is fetched.

use std::{format, string::String};

use crate::input::{AnyInput, Bytes, Input, InputError, InputErrorKind as Kind};
use crate::mines::formats::codec::Codec;
use crate::mines::formats::codec::incoming::IncomingBoard;
use crate::mines::{Board, Level};

pub const CODEC: Codec = Codec {
    has_signature: |text| {
        let first = || next_link(&mut Input::new(Bytes::unboxed(text.as_bytes())));
        text.contains("b=")
            && matches!(first(), Ok(Some((code, mines))) if mines.is_some() || size(&code).is_some())
    },
    ..Codec::new("link", read)
};

const LONGEST_SIDE: usize = 100;
/// Well above the 2,000 characters of the largest board.
const LONGEST_VALUE: usize = 1 << 14;

/// The values of `b=` and `m=` in the next link. Only a cut link has no `m=`.
fn next_link(input: &mut AnyInput) -> Result<Option<(String, Option<String>)>, InputError> {
    let (mut size, mut mines) = (None, None);
    // Whether the word at hand has had a `?`. Without one, a lone `b=` is no link.
    let mut is_query = false;
    while input.peek()?.is_some() {
        let key = match input.bytes.peek_line(2)? {
            &[key @ (b'b' | b'm'), b'='] => Some(key),
            _ => None,
        };
        if let Some(key) = key {
            input.bytes.consume(2);
            input.last_line = input.line;
            let mut value =
                input.take_while(|c| matches!(c, '0'..='9' | 'a'..='v'), LONGEST_VALUE)?;
            // The next link may follow with nothing between.
            if input.peek()? == Some(':') {
                value.truncate(value.rfind("http").unwrap_or(value.len()));
            }
            if key == b'm' {
                mines = Some(value);
            } else if value.starts_with(|c: char| c.is_ascii_digit()) {
                size = Some(value);
            }
        }
        if size.is_some() && mines.is_some() {
            break;
        }
        // Within a link, other keys and their values may stand between the two.
        let is_within = size.is_some() || mines.is_some();
        input.skip(|c| c.is_ascii_alphanumeric() || (is_within && "=_%+-.".contains(c)))?;
        if take_ampersand(input)? {
            continue;
        }
        if size.is_some() && is_query {
            break;
        }
        (size, mines) = (None, None);
        let next = input.take(|_| true)?;
        is_query = next.is_some_and(|c| c == '?' || (is_query && !c.is_ascii_whitespace()));
    }
    Ok(size
        .filter(|_| is_query || mines.is_some())
        .map(|size| (size, mines)))
}

/// Takes an `&`, also as HTML, JSON and shells write it.
fn take_ampersand(input: &mut AnyInput) -> Result<bool, InputError> {
    if !matches!(input.peek()?, Some('&' | '\\')) {
        return Ok(false);
    }
    let bytes = input.bytes.peek_line(6)?;
    let spellings = ["&amp;", "&", "\\u0026", "\\&"];
    let found = spellings.iter().find(|it| bytes.starts_with(it.as_bytes()));
    input.bytes.consume(found.map_or(0, |it| it.len()));
    Ok(found.is_some())
}

/// The rows and columns.
fn size(code: &str) -> Option<(usize, usize)> {
    let standard = |level: Level| Some((level.rows(), level.cols()));
    match code {
        "1" => standard(Level::Beginner),
        "2" => standard(Level::Intermediate),
        "3" => standard(Level::Expert),
        _ if code.bytes().all(|byte| byte.is_ascii_digit()) => {
            let side = |text: &str| text.parse().ok().filter(|n| (1..=LONGEST_SIDE).contains(n));
            let (width, height) = code.split_at(code.len() / 2);
            Some((side(height)?, side(width)?))
        }
        _ => None,
    }
}

fn decode(code: &str, mines: &str) -> Result<Board, (Kind, String)> {
    let Some((rows, cols)) = size(code) else {
        let cause = format!("b={code} is no size: it is 1, 2, 3 or two sides up to {LONGEST_SIDE}");
        return Err((Kind::Range, cause));
    };
    let wanted = (rows * cols).div_ceil(5);
    if mines.len() < wanted {
        let found = mines.len();
        let cause = format!(
            "the link is cut: m= has {found} of the {wanted} characters of a {rows}×{cols} board"
        );
        return Err((Kind::Truncated, cause));
    }
    let values = mines.chars().filter_map(|c| c.to_digit(32));
    let bits = values.flat_map(|value| (0..5).rev().map(move |bit| value >> bit & 1 == 1));
    let cells = bits.enumerate().filter(|&(_, is_mine)| is_mine);
    let board = Board::with_mines(
        rows,
        cols,
        cells.map(|(cell, _)| (cell / cols, cell % cols)),
    );
    let too_long = || {
        (
            Kind::Mismatch,
            format!("m= has more cells than a {rows}×{cols} board"),
        )
    };
    board
        .ok()
        .filter(|_| mines.len() == wanted)
        .ok_or_else(too_long)
}

/// Reads the next link, and skips the text before it.
fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    match next_link(board.input)? {
        Some((code, Some(mines))) => {
            let decoded =
                decode(&code, &mines).map_err(|(kind, cause)| board.error(kind, cause))?;
            board.send(&decoded)
        }
        Some(_) => Err(board.error(Kind::Truncated, "the link is cut: it has b= but no m=")),
        None if board.number == 1 => Err(board.input.ended("any link with b= and m=")),
        None => Ok(()),
    }
}
