//! Grids as people, spreadsheets, libraries and chats write them, one board at a time.
//!
//! 1. `passage` gathers the lines of a board from among titles and comments, or `lists` gathers the
//!    rows of a nested list.
//! 2. `frame`, `sizes` and `labels` take off the rest of the wrapping.
//! 3. `cells` splits the rows into symbols.
//! 4. `choice`, which matrices share, decides which symbol is the mine.
//!
//! Where a step can go two ways, both are tried, and the digits decide or the text is refused.

mod cells;
pub mod choice;
mod frame;
mod held;
mod labels;
pub mod line;
mod lists;
mod passage;
mod sizes;
pub mod symbols;

use std::collections::VecDeque;
use std::{string::String, vec::Vec};

use crate::input::{AnyInput, InputError, InputErrorKind as Kind, Setting};
use crate::util::memory::OutOfMemory;
use choice::{Found, Support};
use line::Line;
use lists::Lists;
use passage::{Passage, Stop};

/// What the caller has said about a text.
#[derive(Clone, Copy)]
pub struct Given<'a> {
    /// The canonical symbol of a mine.
    pub mine: Option<&'a str>,
    /// Whether the format was named, which settles each doubt.
    pub is_named: bool,
    /// The width of the board at hand, if its labels or its size give it.
    pub cols: Option<usize>,
}

impl Given<'_> {
    /// Refuses a text with two readings, unless the format is named. That takes the last reading
    /// in `cause`, which should say how to get the first.
    fn doubt(self, line: Line, cause: &str) -> Result<(), InputError> {
        if self.is_named {
            return Ok(());
        }
        let cause = format_args!("{cause}: format grid takes the last");
        Err(line.error(Kind::Ambiguous, cause).read_by(&["grid"]))
    }

    /// Lets the name of the format count only where `read` fails without it, so that the name
    /// changes no board. An error offers the name only if that would help.
    fn settle<T>(self, read: impl Fn(Self) -> Result<T, InputError>) -> Result<T, InputError> {
        let with = |is_named| read(Self { is_named, ..self });
        let error = match with(false) {
            Err(error) if error.kind() != Kind::Io => error,
            found => return found,
        };
        match with(true) {
            Ok(_) if !self.is_named => Err(error.read_by(&["grid"])),
            Err(_) if error.setting() != Some(Setting::Format) => Err(error),
            named => named,
        }
    }
}

/// What [`Loose::advance`] has come to.
pub enum Step<'a> {
    /// It may have found boards.
    Read,
    /// The rows so far, which are many and go on, and their board.
    Long(Vec<Line<'a>>, Found),
    End,
}

/// A text on its way from one board to the next.
#[derive(Default)]
pub struct Loose {
    passage: Passage,
    lists: Lists,
    found: VecDeque<Found>,
    /// The symbol of the latest mine.
    mine: String,
    /// How many boards have followed a size, and how many the text has announced.
    sized: usize,
    announced: Option<usize>,
}

impl Loose {
    /// The next board that has been found. One in an object waits to show that it is the only one.
    pub fn take(&mut self) -> Option<Found> {
        if self.lists.is_in_object() {
            None
        } else {
            self.found.pop_front()
        }
    }

    /// Whether no part of the next board has been taken from the input.
    pub fn is_between_boards(&self) -> bool {
        self.passage.is_empty() && !self.lists.is_open()
    }

    /// Reads the next passage, or a list up to its next closing bracket.
    pub fn advance(&mut self, input: &mut AnyInput, given: Given) -> Result<Step<'_>, InputError> {
        if self.lists.is_open() {
            return self.advance_in_list(input, given).map(|()| Step::Read);
        }
        let stop = self.passage.gather(input, given)?;
        if stop == Stop::Long {
            let lines = self.passage.rows.lines()?;
            let strict = Given {
                is_named: false,
                ..given
            };
            let is_whole = self.passage.spaced == 0 && self.passage.check_title(given).is_ok();
            let found = sizes::read(&lines, strict)
                .ok()
                .filter(|_| is_whole)
                .and_then(|mut found| found.pop());
            return Ok(found.map_or(Step::Read, |found| Step::Long(lines, found)));
        }
        let rows = &self.passage.rows;
        let is_heading =
            matches!(stop, Stop::List(_)) && rows.rows() == 1 && sizes::is_size(rows.line(0));
        if rows.rows() > 0 && !is_heading {
            self.read_passage(given)?;
            return self.passage.finish(input, stop, given).map(|()| Step::Read);
        }
        self.passage.finish(input, stop, given)?;
        match stop {
            Stop::List(offset) => {
                input.bytes.consume(offset);
                self.advance_in_list(input, given)?;
            }
            _ if input.peek()?.is_none() => return self.check_count().map(|()| Step::End),
            _ => {}
        }
        Ok(Step::Read)
    }

    /// Forgets the rows of [`Step::Long`], since a stream goes on from them.
    pub fn hand_over(&mut self) {
        self.passage.hand_over();
    }

    /// Forgets the title of a streamed board that has ended.
    pub fn forget_title(&mut self) {
        self.passage.forget_title();
    }

    /// Whether the next line ends a streamed board with words or a fence. It takes those words.
    pub fn ends_stream(
        &mut self,
        input: &mut AnyInput,
        cols: usize,
        given: Given,
    ) -> Result<bool, InputError> {
        self.passage.end_stream(input, cols, given)
    }

    /// A stray line such as `#1` or `10` reads as a board too, but with another mine than the rest.
    pub fn check_mine(&mut self, mine: &str, line: u64) -> Result<(), InputError> {
        if mine.is_empty() || mine == self.mine {
            return Ok(());
        }
        if self.mine.is_empty() || (choice::is_certain(mine) && choice::is_certain(&self.mine)) {
            self.mine = mine.into();
            return Ok(());
        }
        let cause = format_args!(
            "the mine would be {mine:?} here, but {:?} on an earlier board",
            self.mine
        );
        Err(InputError::new(Kind::Ambiguous, Some(line), cause).settled_by(Setting::Mine))
    }

    fn check_count(&self) -> Result<(), InputError> {
        let Some(count) = self.announced.filter(|&count| count != self.sized) else {
            return Ok(());
        };
        let cause = format_args!("the text announces {count} boards, and has {}", self.sized);
        Err(InputError::new(Kind::Mismatch, Some(1), cause))
    }

    fn add(&mut self, found: Found) -> Result<(), InputError> {
        self.check_mine(&found.mine, found.line)?;
        self.sized += usize::from(found.is_sized);
        self.announced = self.announced.or(found.count);
        self.found.push_back(found);
        Ok(())
    }

    fn advance_in_list(&mut self, input: &mut AnyInput, given: Given) -> Result<(), InputError> {
        if !self.lists.advance(input, given)? {
            return Ok(());
        }
        let lines = self.lists.rows.lines()?;
        if !self.found.is_empty() {
            given.doubt(
                lines[0],
                "the lists of this object can be layers of one board, or boards",
            )?;
            self.found.try_reserve(1).map_err(OutOfMemory::from)?;
        }
        let found = given.settle(|given| cells::read_list(&lines, given))?;
        self.lists.rows.clear();
        self.add(found)
    }

    fn read_passage(&mut self, given: Given) -> Result<(), InputError> {
        let lines = self.passage.rows.lines()?;
        if self.sized > 0 && matches!(lines[..], [line] if sizes::is_closing(line)) {
            return Ok(());
        }
        // The last row may be a single one too.
        let spaced = self.passage.spaced;
        let spaced = if spaced + 1 == lines.len() {
            lines.len()
        } else {
            spaced
        };
        let boards = given.settle(|given| {
            self.passage.check_title(given)?;
            let (singles, block) = lines.split_at(spaced);
            let is_heading = |&line: &Line| sizes::is_size(line) || labels::count(line) > Some(2);
            if singles.is_empty() || block.is_empty() || !singles.iter().all(is_heading) {
                return read_apart(singles, block, given);
            }
            // A size or labels belong to the rows below them, and are no row of that board.
            let is_below = |found: &Found| found.line >= block[0].number;
            match read_block(&lines, given) {
                Ok(boards) if boards.iter().all(is_below) => Ok(boards),
                _ if given.is_named => read_apart(singles, block, given),
                Ok(_) => {
                    Err(lines[0].error(Kind::Syntax, "the line is no size of the board below"))
                }
                Err(error) => Err(error),
            }
        })?;
        boards.into_iter().try_for_each(|found| self.add(found))
    }
}

fn read_apart(singles: &[Line], block: &[Line], given: Given) -> Result<Vec<Found>, InputError> {
    let mut boards = read_singles(singles, given)?;
    boards.extend(read_block(block, given)?);
    Ok(boards)
}

/// Single rows one blank line apart are a double-spaced board, or boards of one row.
fn read_singles(lines: &[Line], given: Given) -> Result<Vec<Found>, InputError> {
    let joined = read_block(lines, given);
    let worst = |boards: &[Found]| boards.iter().map(|found| found.support).min();
    let support = joined.as_deref().ok().and_then(worst);
    // Nobody writes this much as boards of one row.
    let is_wide = |boards: &[Found]| boards.iter().any(|found| found.board.cols() > 4);
    let is_long = lines.len() > 3 || (lines.len() == 3 && joined.as_deref().is_ok_and(is_wide));
    if lines.len() < 2
        || support == Some(Support::Proven)
        || (is_long && support > Some(Support::Contradicted))
    {
        return joined;
    }
    let apart: Result<Vec<_>, _> = lines
        .chunks(1)
        .map(|line| read_block(line, given))
        .collect();
    let Ok(apart) = apart.map(|boards| boards.into_iter().flatten().collect::<Vec<Found>>()) else {
        return joined;
    };
    match joined {
        Ok(joined) if apart.len() < 2 => return Ok(joined),
        Ok(_) if support == Some(Support::Contradicted) && worst(&apart) > support => {}
        Ok(joined) if is_long => return Ok(joined),
        Ok(_) => given.doubt(
            lines[1],
            "the rows can be one double-spaced board (then close the gaps), or boards of one row",
        )?,
        Err(error) if is_long && !given.is_named => return Err(error),
        Err(_) => {}
    }
    Ok(apart)
}

/// The boards of lines with no blank line among them. A line without cells parts boards, unless it
/// can be a row of empty ones.
fn read_block(lines: &[Line], given: Given) -> Result<Vec<Found>, InputError> {
    let lines = frame::without_rules(lines, given)?;
    let Some(row) = lines.iter().rfind(|line| !line.is_void()) else {
        return Ok(Vec::new());
    };
    let width = row.text.chars().count();
    let mut is_spelled = None;
    let mut is_gap = |line: &Line| {
        let is_stray = || line.text.trim_matches(' ').is_empty() && line.text.len() != width;
        let is_any_spelled = || lines.iter().any(|&line| passage::spells_safe(line));
        line.is_void() && (is_stray() || *is_spelled.get_or_insert_with(is_any_spelled))
    };
    let mut boards = Vec::new();
    for part in lines
        .split(&mut is_gap)
        .filter(|part| part.iter().any(|line| !line.is_void()))
    {
        boards.extend(sizes::read(part, given)?);
    }
    Ok(boards)
}
