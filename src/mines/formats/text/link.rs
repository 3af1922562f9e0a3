//! Links of the ZiNi calculator and LlamaSweeper, which hold their board. Nothing is fetched.

use std::{format, string::String};

use crate::input::{InputError, InputErrorKind as Kind, ReadWarning};
use crate::mines::formats::codec::Codec;
use crate::mines::formats::codec::incoming::IncomingBoard;
use crate::mines::{Board, Level};

pub const CODEC: Codec = Codec {
    has_marks: |lines| lines.iter().any(|line| line.split(' ').any(is_link)),
    ..Codec::new("link", read)
};

const LONGEST_SIDE: usize = 100;
/// Well above the 2,000 characters of the largest board.
const LONGEST_LINK: usize = 1 << 14;

/// Whether a word is a link that holds a board, rather than the name of a file. To decode it, read
/// it like any other text.
///
/// ```
/// use lastmove::mines::{Board, is_link};
///
/// let link = "https://llamasweeper.com/#/game/board-editor?b=32&m=gg";
/// assert!(is_link(link));
/// assert_eq!(link.parse::<Board>()?.to_string(), "*..\n..*");
/// # Ok::<(), lastmove::InputError>(())
/// ```
pub fn is_link(word: &str) -> bool {
    parameter(word, "b=").is_some() && parameter(word, "m=").is_some()
}

/// The value of a parameter, without the punctuation of the text around the link.
fn parameter<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    let (_, query) = link.split_once('?')?;
    let mut entries = query
        .split(['&', '?'])
        .map(|entry| entry.trim_start_matches("amp;"));
    let value = entries.find_map(|entry| entry.strip_prefix(key))?;
    let value = value.split(['#', ')', ']', '>', '<', '"', '\'']).next()?;
    Some(value.trim_end().trim_end_matches(['.', ',', ';', '!', '`']))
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

fn decode(link: &str) -> Result<Board, (Kind, String)> {
    let code = parameter(link, "b=").unwrap_or_default();
    let Some((rows, cols)) = size(code) else {
        let cause = format!("b={code} is no size: it is 1, 2, 3 or two sides up to {LONGEST_SIDE}");
        return Err((Kind::Range, cause));
    };
    let too_long = || {
        (
            Kind::Mismatch,
            format!("m= has more cells than a {rows}×{cols} board"),
        )
    };
    let mut board = Board::new(rows, cols).map_err(|_| too_long())?;
    for (index, c) in parameter(link, "m=")
        .unwrap_or_default()
        .chars()
        .enumerate()
    {
        let Some(bits) = c.to_digit(32).filter(|_| !c.is_ascii_uppercase()) else {
            return Err((
                Kind::Syntax,
                format!("m= has {c:?}, which is not 0 to 9 or a to v"),
            ));
        };
        if 5 * index >= rows * cols {
            return Err(too_long());
        }
        for place in (0..5).filter(|place| bits & (0x10 >> place) != 0) {
            let cell = 5 * index + place;
            board
                .set_mine(cell / cols, cell % cols, true)
                .map_err(|_| too_long())?;
        }
    }
    Ok(board)
}

/// A link may leave out its last safe cells, and then looks like one that was cut.
fn doubt_if_short(link: &str, decoded: &Board, line: u64) -> Option<ReadWarning> {
    let given = 5 * parameter(link, "m=")?.len();
    let cells = decoded.rows() * decoded.cols();
    let cause = format_args!(
        "the link may be cut: m= gives {given} of the {cells} cells, and the rest were taken as safe"
    );
    (given < cells).then(|| ReadWarning::new(line, cause))
}

/// Reads the next link, and skips the words before it.
fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    while board.input.skip_white()?.is_some() {
        board.input.last_line = board.input.line;
        let word = board
            .input
            .take_while(|c| !c.is_ascii_whitespace(), LONGEST_LINK)?;
        if is_link(&word) {
            let decoded = decode(&word).map_err(|(kind, cause)| board.error(kind, cause))?;
            let warning = doubt_if_short(&word, &decoded, board.input.last_line);
            board.notes.warnings.extend(warning);
            return board.send(&decoded);
        }
        if parameter(&word, "b=").is_some() {
            return Err(board.error(Kind::Truncated, "the link has b= but no m="));
        }
    }
    if board.number == 1 {
        return Err(board.input.ended("any link with b= and m="));
    }
    Ok(())
}
