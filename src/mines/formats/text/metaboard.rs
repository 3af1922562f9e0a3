//! The `.board` files of Metasweeper: `key: value` lines, then the rows under `[real]`.

use super::counted::{self, LONGEST_LINE};
use crate::input::{InputError, InputErrorKind as Kind};
use crate::mines::formats::codec::Codec;
use crate::mines::formats::codec::incoming::IncomingBoard;
use crate::mines::formats::loose::symbols::{Meaning, meaning};

pub const CODEC: Codec = Codec {
    has_signature: |text| text.trim_start().lines().next().is_some_and(is_signature),
    check_end,
    ..Codec::new("board", read)
};

fn is_signature(line: &str) -> bool {
    line.starts_with('#') && line.contains("MINESWEEPER-BOARD")
}

fn is_mine(symbol: &str) -> Option<bool> {
    match meaning(symbol) {
        Meaning::Count(_) => Some(false),
        _ => matches!(symbol, "*" | "💣").then_some(true),
    }
}

fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    let mut rows = None;
    let mut cols = None;
    let mut mines = None;
    // After the first board, the lines that are left may be only its view.
    let mut has_begun = board.number == 1;
    loop {
        let has_ended = board.input.skip_white()?.is_none();
        if has_ended && !has_begun {
            return Ok(());
        }
        let line = board.input.take_line(LONGEST_LINE)?;
        if has_ended || (is_signature(&line) && rows.is_some()) {
            let cause = "there is no [real] section, and a [view] alone does not show the mines";
            return Err(board.error(Kind::Truncated, cause));
        }
        if line.trim_end() == "[real]" {
            break;
        }
        has_begun |= is_signature(&line);
        let (key, value) = line.split_once(':').unwrap_or_default();
        let field = match key.trim_end() {
            "rows" => &mut rows,
            "columns" => &mut cols,
            "mines" => &mut mines,
            _ => continue,
        };
        let Ok(number) = value.trim().parse::<u32>() else {
            return Err(board.error(Kind::Syntax, format_args!("{key} is not a whole number")));
        };
        *field = Some(number);
    }
    let (Some(rows), Some(cols), Some(mines)) = (rows, cols, mines) else {
        return Err(board.error(
            Kind::Syntax,
            "rows, columns and mines must come before [real]",
        ));
    };
    let found = counted::read_rows(board, rows.into(), cols as usize, |symbol| {
        Ok(is_mine(symbol))
    })?;
    if found != u64::from(mines) {
        let cause = format_args!("the header says {mines} mines, but the board has {found}");
        return Err(board.error(Kind::Mismatch, cause));
    }
    Ok(())
}

fn check_end(board: &mut IncomingBoard) -> Result<(), InputError> {
    match board.input.skip_white()? {
        Some('0'..='8' | '*' | '💣') => Err(board.too_many_rows()),
        _ => Ok(()),
    }
}
