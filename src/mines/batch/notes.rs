//! Tells the boards in a folder from what else people keep there.
//!
//! A grid has no signature, so a `...` or an `x` in a note reads as a tiny board.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::{format, vec::Vec};

use same_file::Handle;

use super::{Origin, Unread};
use crate::mines::{BoardError, Format, ReadOptions, Reader, RowSink};
use crate::{InputError, InputErrorKind, Setting};

/// Besides the names of the formats.
const BOARD_ENDINGS: [&str; 6] = ["txt", "in", "csv", "tsv", "json", "abf"];

/// How the names of notes start.
const NOTE_NAMES: [&str; 4] = ["readme", "note", "todo", "licen"];

/// A file that gives no board is at fault only if its name promises one.
pub fn excuse_other_kinds(path: &Path, unread: Unread) -> Unread {
    let ending = path.extension().unwrap_or_default();
    let formats = Format::READABLE.iter().map(|format| format.name());
    let mut endings = formats.chain(BOARD_ENDINGS);
    let name = path.file_name().unwrap_or_default().to_ascii_lowercase();
    let is_note = |start: &&str| name.as_encoded_bytes().starts_with(start.as_bytes());
    let is_note = NOTE_NAMES.iter().any(is_note) || holds_answers(path);
    match unread {
        _ if !is_note && endings.any(|known| ending.eq_ignore_ascii_case(known)) => unread,
        Unread::Input(ref error) if error.kind() == InputErrorKind::Io => unread,
        Unread::PassedOver(_) => unread,
        _ => Unread::PassedOver(format!("it is no file of boards: {unread}")),
    }
}

/// Whether an earlier run has left its table here.
fn holds_answers(path: &Path) -> bool {
    let mut start = [0; 11];
    // Opening a pipe would wait for its writer.
    path.is_file()
        && File::open(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
        && start == *b"file,board,"
}

/// In `lastmove mines . > answers.txt`, the folder holds the output.
pub fn refuse_own_output(file: &File) -> Result<(), Unread> {
    let own = Handle::stdout().ok();
    if own.is_some() && own == file.try_clone().and_then(Handle::from_file).ok() {
        return Err(Unread::PassedOver("the output goes to it".into()));
    }
    Ok(())
}

/// Refuses a file of grids unless one of them looks like a real board.
pub fn refuse_note(origin: &Origin, options: &ReadOptions) -> Result<(), Unread> {
    let path = &origin.path;
    let mut start = Vec::new();
    File::open(path)?.take(4096).read_to_end(&mut start)?;
    let text = Text::of(&start);

    let mut reader = Reader::with_options(File::open(path)?, options)?;
    let mut is_real = false;
    loop {
        let is_real_so_far = &mut is_real;
        let start = move |cols| {
            let is_real = is_real_so_far;
            Ok(Glance::new(cols, text, is_real))
        };
        let has_board = reader.read_into(start).map(|board| board.is_some());
        if is_real {
            return Ok(());
        }
        if !has_board? {
            let reason = "it looks like a note, and not a board; format grid takes it as it stands";
            if origin.is_in_folder {
                return Err(Unread::PassedOver(reason.into()));
            }
            let error = InputError::new(InputErrorKind::Ambiguous, None, reason);
            return Err(error.settled_by(Setting::Format).into());
        }
    }
}

/// What a file starts with.
#[derive(Clone, Copy, PartialEq)]
enum Text {
    /// Nothing but `*` and `.`.
    Bare,
    Symbols,
    Words,
}

impl Text {
    fn of(bytes: &[u8]) -> Self {
        let is_bare = |byte: &u8| b"*.\xef\xbb\xbf".contains(byte) || byte.is_ascii_whitespace();
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && !b"xXmM".contains(byte);
        if bytes.iter().all(is_bare) {
            Self::Bare
        } else if bytes.windows(2).any(|two| two.iter().all(is_letter)) {
            Self::Words
        } else {
            Self::Symbols
        }
    }
}

/// Looks at a board until it seems real, and then stops the reader with an error.
struct Glance<'a> {
    rows: u64,
    cols: u64,
    mines: u64,
    text: Text,
    is_real: &'a mut bool,
}

impl<'a> Glance<'a> {
    fn new(cols: usize, text: Text, is_real: &'a mut bool) -> Self {
        Self {
            rows: 0,
            cols: cols as u64,
            mines: 0,
            text,
            is_real,
        }
    }

    fn add(&mut self, rows: u64, mines: u64) -> Result<(), BoardError> {
        self.rows += rows;
        self.mines += mines;
        let is_mixed = self.mines > 0 && self.mines < self.rows * self.cols;
        *self.is_real = match self.rows.min(self.cols) {
            0 | 1 => is_mixed && self.text == Text::Bare,
            2 => is_mixed && self.text != Text::Words,
            _ => is_mixed || self.text != Text::Words,
        };
        if *self.is_real {
            return Err(BoardError::RowShape);
        }
        Ok(())
    }
}

impl RowSink for Glance<'_> {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        self.add(
            1,
            mines.iter().map(|word| u64::from(word.count_ones())).sum(),
        )
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        self.add(count, 0)
    }
}
