//! One line of cells.

use std::vec::Vec;

use crate::input::{AnyInput, Chunk, InputError, InputErrorKind as Kind, MARGIN};
use crate::mines::MAX_COLS;
use crate::util::cpu::Cpu;
use crate::util::memory::{self, OutOfMemory};

/// Which characters are cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    /// `*`, `x`, `X`, `m` and `M` are mines. `.` and digits are safe.
    Grid,
    /// This character is a mine, and the others of a grid are safe.
    Named(char),
}

impl Alphabet {
    /// Whether a character is a mine, if it is a cell.
    pub fn is_mine(self, c: char) -> Option<bool> {
        match (self, c) {
            (Self::Named(mine), _) if c == mine => Some(true),
            (Self::Named(_), _) => Self::Grid.is_mine(c).map(|_| false),
            (Self::Grid, '*' | 'x' | 'X' | 'm' | 'M') => Some(true),
            (Self::Grid, '.' | '0'..='9') => Some(false),
            _ => None,
        }
    }

    fn explain(self) -> &'static str {
        match self {
            Self::Grid => "a mine is *, x or m, and a safe cell is . or a digit",
            Self::Named(_) => "a safe cell is . or a digit",
        }
    }
}

/// The kinds of cell that some rows have.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    /// A bit for each way to write a mine: `x`, `m`, and any other.
    pub mines: u8,
    /// A digit from 1 up that is no mine.
    pub has_clue: bool,
}

impl Seen {
    fn add_cell(&mut self, c: char, is_mine: bool) {
        self.mines |= match c {
            _ if !is_mine => 0,
            'x' | 'X' => 4,
            'm' | 'M' => 2,
            _ => 1,
        };
        self.has_clue |= !is_mine && matches!(c, '1'..='9');
    }

    pub fn add(&mut self, other: Self) {
        self.mines |= other.mines;
        self.has_clue |= other.has_clue;
    }
}

#[derive(Default)]
pub struct Row {
    pub words: Vec<u64>,
    pub cols: usize,
    pub seen: Seen,
}

impl Row {
    pub fn clear(&mut self) {
        self.words.clear();
        *self = Self {
            words: core::mem::take(&mut self.words),
            ..Self::default()
        };
    }

    pub fn push(&mut self, mine: bool) -> Result<(), OutOfMemory> {
        if self.cols.is_multiple_of(64) {
            memory::reserve(&mut self.words, 1)?;
            self.words.push(0);
        }
        self.words[self.cols / 64] |= u64::from(mine) << (self.cols % 64);
        self.cols += 1;
        Ok(())
    }

    pub fn mines(&self) -> u64 {
        self.words
            .iter()
            .map(|word| u64::from(word.count_ones()))
            .sum()
    }

    /// Reads a line and its ending. A line without cells, such as a spreadsheet's empty row,
    /// gives 0 columns.
    pub fn read(&mut self, input: &mut AnyInput, alphabet: Alphabet) -> Result<(), InputError> {
        self.clear();
        if matches!(alphabet, Alphabet::Grid | Alphabet::Named('*')) {
            input.cpu.run_with_level(
                #[inline(always)]
                |cpu| self.read_packed(input, cpu),
            )?;
        }
        // Since the last cell: whether there was any separator, how many commas or semicolons, and
        // how many tabs.
        let mut gap = false;
        let mut is_separated = false;
        let mut commas = 0u64;
        let mut tabs = 0u64;
        while let Some(c) = input.take(|c| c != '\n')? {
            let Some(mine) = alphabet.is_mine(c) else {
                match c {
                    ' ' | '"' => {}
                    '\t' => tabs += 1,
                    ',' | ';' => commas += 1,
                    _ => {
                        let cause = format_args!(
                            "{c:?} in column {} is not a cell: {}",
                            self.cols,
                            alphabet.explain()
                        );
                        return Err(input.error(Kind::Syntax, cause));
                    }
                }
                gap = true;
                continue;
            };
            if commas > u64::from(self.cols > 0) || (commas == 0 && tabs > 1 && self.cols > 0) {
                return Err(input.error(
                    Kind::Syntax,
                    format_args!("column {} is empty: {}", self.cols, alphabet.explain()),
                ));
            }
            is_separated |= self.cols == 1 && gap;
            if self.cols > 1 && gap != is_separated {
                let cause = "only some cells have a separator: a cell is one character, and a \
                             space is not a cell";
                return Err(input.error(Kind::Syntax, cause));
            }
            self.push(mine)?;
            self.check_width(input)?;
            self.seen.add_cell(c, mine);
            gap = false;
            commas = 0;
            tabs = 0;
        }
        if self.cols > 0 {
            input.last_line = input.line;
        }
        input.take(|_| true).map(drop)
    }

    /// The mines and the length of the line `at` bytes on, if it has arrived whole and is `cols`
    /// cells of `*` and `.`, 1 to 64. Most rows are such, and cost far less here than in [`Self::read`].
    #[inline(always)]
    pub fn peek_bare(input: &AnyInput, at: usize, cols: usize, cpu: Cpu) -> Option<(u64, usize)> {
        let ending = match input.bytes.at_hand().get(at + cols..)? {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        let cells = u64::MAX >> (64 - cols);
        let chunk = Chunk::new(&input.bytes.with_margins()[MARGIN + at..], cpu);
        let mines = chunk.equal(b'*') & cells;
        (mines | chunk.equal(b'.') & cells == cells).then_some((mines, cols + ending))
    }

    fn check_width(&self, input: &AnyInput) -> Result<(), InputError> {
        if self.cols <= MAX_COLS {
            return Ok(());
        }
        Err(input.error(
            Kind::Range,
            format_args!("the row is too long: the limit is {MAX_COLS} cells"),
        ))
    }

    /// Takes the leading run of `*`, `.` and digits, 64 cells at a time.
    #[inline(always)]
    fn read_packed(&mut self, input: &mut AnyInput, cpu: Cpu) -> Result<(), InputError> {
        loop {
            let available = input.bytes.peek(1)?.len().min(64);
            let bytes = &input.bytes.with_margins()[MARGIN..];
            let chunk = Chunk::new(bytes, cpu);
            let mines = chunk.equal(b'*');
            let counts = chunk.between(b'1', b'9');
            let symbols = mines | chunk.equal(b'.');
            let cells =
                available.min((symbols | counts | chunk.equal(b'0')).trailing_ones() as usize);
            if cells == 0 {
                return Ok(());
            }
            if cells == available && cells < 64 && input.bytes.peek(cells + 1)?.len() > cells {
                continue;
            }
            let taken = u64::MAX >> (64 - cells);
            memory::reserve(&mut self.words, 1)?;
            self.words.push(mines & taken);
            self.cols += cells;
            self.seen.add(Seen {
                mines: u8::from(mines & taken != 0),
                has_clue: counts & taken != 0,
            });
            input.bytes.consume(cells);
            self.check_width(input)?;
            if cells < 64 {
                return Ok(());
            }
        }
    }
}
