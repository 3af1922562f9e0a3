//! Gathers the rows of the next board from among titles, comments and blank lines.

use std::string::String;

use super::held::{self, Held, MOST_BYTES};
use super::line::{self, Line, is_separator};
use super::{Given, frame, labels, lists, sizes};
use crate::input::{AnyInput, InputError, InputErrorKind as Kind};
use crate::util::memory::OutOfMemory;

/// Rows of more bytes than this are worth streaming.
const LONG: usize = 1 << 20;

/// Why the gathering has stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// At a blank line, or at the end of the input.
    Blank,
    /// Before a line of words.
    Words,
    /// Before a nested list, which starts this many bytes into its line.
    List(usize),
    /// Within rows that have just grown long.
    Long,
}

/// Single rows one blank line apart, and then rows with nothing between them. Either may be missing.
#[derive(Default)]
pub struct Passage {
    pub rows: Held,
    /// How many rows have a blank line after them, and another row after that.
    pub spaced: usize,
    /// The number and the text of the line of words just above the rows.
    title: Option<(u64, String)>,
    /// The blank lines since the last row.
    gap: usize,
    /// How many rows are known not to spell a safe cell.
    unspelled: usize,
    /// The line at hand, and its bytes in the input.
    next: String,
    next_len: usize,
}

impl Passage {
    /// Whether nothing of the next board has been taken yet.
    pub fn is_empty(&self) -> bool {
        self.rows.rows() == 0 && self.title.is_none()
    }

    /// Takes lines up to the end of the passage, and waits for none after it.
    pub fn gather(&mut self, input: &mut AnyInput, given: Given) -> Result<Stop, InputError> {
        loop {
            while self.gap == 0 && self.take_plain_row(input)? {}
            if let Some(stop) = self.look(input)? {
                return Ok(stop);
            }
            let line = self.line(input);
            let count = self.rows.rows();
            if line.text.is_empty() || (line.is_void() && self.spells_safe()) {
                self.take_line(input)?;
                self.gap += 1;
                // A size waits for its board, and a single row for more of a double-spaced one.
                let is_waiting = count == self.spaced + 1
                    && (self.gap == 1 || (count == 1 && sizes::is_size(self.rows.line(0))));
                if !is_waiting {
                    return Ok(Stop::Blank);
                }
                continue;
            }
            let line = self.line(input);
            if is_prose(line, given) {
                if count > 0 {
                    return Ok(Stop::Words);
                }
                self.take_title(input)?;
                continue;
            }
            let was_short = self.rows.text().len() <= LONG;
            let text = line::without_markdown(&self.next);
            self.rows.push(Line {
                number: input.line,
                text,
            })?;
            self.take_line(input)?;
            if core::mem::take(&mut self.gap) > 0 {
                self.spaced = count;
            }
            if was_short && self.rows.text().len() > LONG {
                return Ok(Stop::Long);
            }
        }
    }

    /// Takes a short line that has arrived whole, if it is plainly a row. Most lines are.
    fn take_plain_row(&mut self, input: &mut AnyInput) -> Result<bool, InputError> {
        let (row, rest) = input.bytes.at_hand().split_at(line::plain_len(input));
        let is_row = matches!((row, rest), ([b'*' | b'-'..=b'9', ..], [b'\n' | b'\r', ..]));
        if !is_row || self.rows.text().len() + row.len() > LONG {
            return Ok(false);
        }
        let text = str::from_utf8(row).unwrap_or_default();
        self.rows.push(Line {
            number: input.line,
            text,
        })?;
        self.next_len = row.len();
        self.take_line(input).map(|()| true)
    }

    /// Refuses a title that may be the first row, or that may have an empty row of its own.
    pub fn check_title(&self, given: Given) -> Result<(), InputError> {
        let Some((number, text)) = &self.title else {
            return Ok(());
        };
        let first = self.rows.line(0);
        check_prose(
            Line {
                number: *number,
                text,
            },
            self.rows.text(),
            marks(first),
        )?;
        let is_in_sheet = text.ends_with([',', ';', '\t']) && !text.starts_with("sep=");
        if first.is_void() && is_in_sheet && !self.is_spelled() {
            given.doubt(
                first,
                "the empty row can be a gap under the title (then delete it), or safe cells",
            )?;
        }
        Ok(())
    }

    /// Makes room for the next passage, and takes any words that end this one.
    pub fn finish(
        &mut self,
        input: &mut AnyInput,
        stop: Stop,
        given: Given,
    ) -> Result<(), InputError> {
        let is_titled = self.title.take().is_some();
        if stop == Stop::Words && self.gap == 0 {
            let last = self.rows.line(self.rows.rows() - 1);
            check_prose(self.line(input), self.rows.text(), marks(last))?;
            self.take_footer(input, is_titled, given)?;
        }
        self.rows.clear();
        (self.spaced, self.gap, self.unspelled) = (0, 0, 0);
        Ok(())
    }

    /// Takes the words that end a streamed board of `cols` columns, if the next line has any.
    pub fn end_stream(
        &mut self,
        input: &mut AnyInput,
        cols: usize,
        given: Given,
    ) -> Result<bool, InputError> {
        if self.look(input)?.is_some() {
            return Ok(false);
        }
        let line = self.line(input);
        if !line.text.is_empty() && !is_prose(line, given) {
            return Ok(false);
        }
        check_prose(line, "*xXmM.0123456789", cols)?;
        let is_titled = self.title.take().is_some();
        self.take_footer(input, is_titled, given)?;
        Ok(true)
    }

    /// Forgets the rows, which a stream has taken over.
    pub fn hand_over(&mut self) {
        self.rows.clear();
        self.unspelled = 0;
    }

    pub fn forget_title(&mut self) {
        self.title = None;
    }

    /// Words with rows right above and below them part two boards only if both have a title.
    fn take_footer(
        &mut self,
        input: &mut AnyInput,
        is_titled: bool,
        given: Given,
    ) -> Result<(), InputError> {
        while self.look(input)?.is_none() {
            let line = self.line(input);
            if is_prose(line, given) {
                self.take_title(input)?;
                continue;
            }
            if !is_titled && !line.is_void() {
                given.doubt(
                    line,
                    "the words above can stand within a board (then delete them), or start another",
                )?;
            }
            break;
        }
        Ok(())
    }

    /// Shows the next line to [`Self::line`], unless there is none or it starts a list.
    fn look(&mut self, input: &mut AnyInput) -> Result<Option<Stop>, InputError> {
        if input.bytes.peek(1)?.is_empty() {
            return Ok(Some(Stop::Blank));
        }
        let mut bytes = input.bytes.peek_line(lists::LONGEST_PREFIX)?;
        if let Some(offset) = lists::start(bytes) {
            return Ok(Some(Stop::List(offset)));
        }
        if bytes.len() == lists::LONGEST_PREFIX {
            bytes = input.bytes.peek_line(MOST_BYTES + 1)?;
            held::check_size(bytes.len(), 1, input.line)?;
        }
        self.next.clear();
        // A byte that is no UTF-8 becomes three, and the test for words copies a part.
        crate::util::memory::ensure(6 * bytes.len())?;
        self.next
            .try_reserve(bytes.len())
            .map_err(OutOfMemory::from)?;
        line::push_tidy(&mut self.next, bytes);
        self.next_len = bytes.len();
        // Some games draw each cell as `[ ]`.
        if bytes.contains(&b']') {
            self.next = self.next.replace("][", "|").replace("] [", "|");
        }
        Ok(None)
    }

    fn line(&self, input: &AnyInput) -> Line<'_> {
        let text = line::without_markdown(&self.next);
        Line {
            number: input.line,
            text,
        }
    }

    fn take_line(&self, input: &mut AnyInput) -> Result<(), InputError> {
        input.bytes.consume(self.next_len);
        input.last_line = input.line;
        input.take(|_| true).map(drop)
    }

    fn take_title(&mut self, input: &mut AnyInput) -> Result<(), InputError> {
        self.title = Some((input.line, core::mem::take(&mut self.next)));
        self.take_line(input)
    }

    /// Whether the rows so far have a symbol for a safe cell. Each is looked at once.
    fn spells_safe(&mut self) -> bool {
        while self.unspelled < self.rows.rows() {
            if spells_safe(self.rows.line(self.unspelled)) {
                return true;
            }
            self.unspelled += 1;
        }
        false
    }

    fn is_spelled(&self) -> bool {
        (0..self.rows.rows()).any(|index| spells_safe(self.rows.line(index)))
    }
}

/// Whether a line has a symbol for a safe cell that is surely no part of a size, a label or a rule.
pub fn spells_safe(line: Line) -> bool {
    let is_size = || sizes::is_size(line) && !line.words().any(|word| word == "0");
    line.spells_safe() && !frame::is_drawn(line) && labels::count(line).is_none() && !is_size()
}

/// Labels such as `col_0` and `col_1` are no prose.
fn is_prose(line: Line, given: Given) -> bool {
    line.is_prose(given.mine) && labels::count(line) < Some(2)
}

fn marks(line: Line) -> usize {
    line.text.chars().filter(|&c| c != ' ').count()
}

/// Refuses words that touch a board and may be a row of it, with a remark or a slip. The rows have
/// the characters of `cells`, and the nearest has `width` of them.
fn check_prose(line: Line, cells: &str, width: usize) -> Result<(), InputError> {
    let mut is_cell_byte = [false; 256];
    // The letters of words such as `false` are in every title.
    let bytes = cells
        .bytes()
        .filter(|byte| !byte.is_ascii_lowercase() || b"xm".contains(byte));
    let digits = (b'0'..=b'9').filter(|_| cells.contains(['0', '1']));
    bytes
        .chain(digits)
        .chain(*b"*xX")
        .for_each(|byte| is_cell_byte[usize::from(byte)] = true);
    // Any character beyond ASCII is taken by its first byte.
    let is_cell = |c: &char| is_cell_byte[usize::from(c.encode_utf8(&mut [0; 4]).as_bytes()[0])];
    // A spreadsheet fills the row of a title with separators.
    let text = line.text.trim_end_matches(is_separator);
    let chars = || text.chars().filter(|&c| c != ' ');
    let before = chars().take_while(is_cell).count();
    let after = chars().rev().take_while(is_cell).count();
    let among = chars().filter(is_cell).count();
    let is_as_long = 3 * chars().count() >= 2 * width && 2 * chars().count() <= 3 * width + 8;
    let is_mostly_cells = is_as_long && among >= 3 && 2 * among >= chars().count().max(width);
    let is_like_row = before >= width.max(3) || after >= width.max(4) || is_mostly_cells;
    if is_like_row && !sizes::is_size(line) {
        return Err(line.error(Kind::Syntax, "the row has words among its cells"));
    }
    Ok(())
}
