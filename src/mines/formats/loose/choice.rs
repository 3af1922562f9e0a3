//! Decides which symbols of a grid are its mines.
//!
//! Digits are the evidence: a choice is proven if each digit counts the mines around it. Without
//! digits, convention decides. Anything else is refused.

use std::{format, string::String, vec::Vec};

use super::symbols::{Meaning, atoms, meaning};
use crate::input::{InputError, InputErrorKind as Kind, Setting};
use crate::mines::{Board, BoardError, RowSink};

/// The code of the first symbol that is not a digit from 0 to 8. Those are their own codes.
pub const FIRST_SYMBOL: u8 = 9;
/// How many other symbols a grid may have, so that a set of codes fits in a word.
const MOST_SYMBOLS: usize = 32 - FIRST_SYMBOL as usize;

/// A set of codes, a bit for each.
type Codes = u32;
const ZERO: Codes = 1;
const ONE: Codes = 1 << 1;
/// The digits from 1 to 8.
const CLUES: Codes = 0xff << 1;

/// How well the cells bear out a choice of mines, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Support {
    /// Some digit above 0 is wrong.
    Contradicted,
    /// The digits above 0 are right, but some cells beside a mine have none.
    Partial,
    /// There are no digits to check, and the symbols are the usual ones.
    Conventional,
    /// Every cell beside a mine has its right digit.
    Proven,
}

/// A board, and how its mines were told from its other cells.
pub struct Found {
    pub board: Board,
    pub support: Support,
    /// The symbols of the mines, with spaces between. It is empty if there are no mines.
    pub mine: String,
    /// The line of its first row.
    pub line: u64,
    /// Whether a line gave its size.
    pub is_sized: bool,
    /// The number of boards that a line above its size announces.
    pub count: Option<usize>,
}

impl Found {
    /// Whether the mines, if any, are written as in a plain grid.
    pub fn is_plain(&self) -> bool {
        self.mine.chars().all(|c| "*xXmM ".contains(c))
    }
}

/// Whether the symbols of some mines, with spaces between, have one that is nothing but a mine.
pub fn is_certain(mine: &str) -> bool {
    mine.split(' ').any(|name| meaning(name) == Meaning::Mine)
}

/// A rectangle of cells.
#[derive(Default)]
pub struct Symbols {
    pub cols: usize,
    /// A code for each cell, row by row.
    pub cells: Vec<u8>,
    /// The canonical symbols from [`FIRST_SYMBOL`] on.
    pub names: Vec<String>,
    /// The line of each row, if they come from text.
    pub lines: Vec<u64>,
}

/// What the cells say to one choice of mines.
struct Evidence {
    /// Whether a digit above 0 is wrong somewhere.
    is_wrong: bool,
    /// The codes that stand beside a mine somewhere, other than the mines' own.
    beside_mine: Codes,
}

fn ambiguous(cause: impl core::fmt::Display) -> InputError {
    InputError::new(Kind::Ambiguous, None, cause).settled_by(Setting::Mine)
}

fn codes_in(set: Codes) -> impl Iterator<Item = u8> {
    (0..32 - set.leading_zeros() as u8).filter(move |code| set >> code & 1 == 1)
}

impl Symbols {
    /// The code of a canonical symbol, which is added if it is new.
    pub fn code(&mut self, symbol: String) -> Result<u8, InputError> {
        if let Some(code) = self.find(&symbol) {
            return Ok(code);
        }
        if self.names.len() == MOST_SYMBOLS {
            let cause = format_args!("this is no board: it has over {MOST_SYMBOLS} symbols");
            return Err(InputError::new(Kind::Syntax, None, cause));
        }
        self.names.push(symbol);
        Ok(FIRST_SYMBOL + self.names.len() as u8 - 1)
    }

    fn find(&self, symbol: &str) -> Option<u8> {
        if let Meaning::Count(digit) = meaning(symbol) {
            return Some(digit);
        }
        let index = self.names.iter().position(|name| name == symbol)?;
        Some(FIRST_SYMBOL + index as u8)
    }

    /// Chooses the mines, unless their canonical symbol is `named`.
    pub fn choose(&self, named: Option<&str>) -> Result<Found, InputError> {
        let grid = Census::of(self);
        let chosen = match named {
            Some(symbol) => grid.take_named(symbol),
            None if grid.present & CLUES == 0 => grid.choose_by_convention(),
            None => grid.choose_by_digits(),
        };
        let (mines, support) =
            chosen.map_err(
                |error| match self.unsplit_row().or_else(|| grid.stray_cell()) {
                    Some(stray) if named.is_none() => stray,
                    _ => error.on_line(self.lines.first().copied()),
                },
            )?;
        let names: Vec<String> = codes_in(mines).map(|code| self.name(code)).collect();
        let board = self.board(mines);
        let board = board.map_err(|error| error.in_input(None))?;
        Ok(Found {
            board,
            support,
            mine: names.join(" "),
            line: self.lines.first().copied().unwrap_or(1),
            is_sized: false,
            count: None,
        })
    }

    /// The fault of a symbol that is a run of cells, which no name of a mine would mend.
    fn unsplit_row(&self) -> Option<InputError> {
        let (_, code) = self.names.iter().zip(FIRST_SYMBOL..).find(|(name, _)| {
            let has = |wanted| atoms(name).any(|atom| meaning(atom) == wanted);
            name.contains(' ') || (has(Meaning::Mine) && has(Meaning::Safe))
        })?;
        let at = self.cells.iter().position(|&cell| cell == code)?;
        let cause = format!(
            "{} is several cells in the place of one: give each row a line, with no bullet",
            self.list(1 << code)
        );
        let line = self.lines.get(at / self.cols).copied();
        Some(InputError::new(Kind::Syntax, line, cause))
    }

    fn name(&self, code: u8) -> String {
        match code.checked_sub(FIRST_SYMBOL) {
            Some(index) => self.names[usize::from(index)].clone(),
            None => char::from(b'0' + code).into(),
        }
    }

    /// The symbols of a set, for a message.
    fn list(&self, set: Codes) -> String {
        let shown = |code| match self.name(code) {
            name if name.is_empty() => "an empty cell".into(),
            name => format!("{:?}", name.chars().take(24).collect::<String>()),
        };
        codes_in(set).map(shown).collect::<Vec<_>>().join(", ")
    }

    /// 1 for each cell in the set and 0 for the others.
    fn marks(&self, set: Codes) -> Vec<u8> {
        let mut marks = Vec::with_capacity(self.cells.len() + 8);
        marks.resize(self.cells.len(), 0);
        // A pass for each code becomes vector instructions, which a shift for each cell does not.
        for code in codes_in(set) {
            for (mark, &cell) in marks.iter_mut().zip(&self.cells) {
                *mark |= u8::from(cell == code);
            }
        }
        marks
    }

    fn board(&self, mines: Codes) -> Result<Board, BoardError> {
        let mut marks = self.marks(mines);
        // Room to take eight marks from any place.
        marks.extend([0; 7]);
        let mut words = Vec::with_capacity(self.cells.len() / self.cols * self.cols.div_ceil(64));
        for row in (0..self.cells.len()).step_by(self.cols) {
            for start in (0..self.cols).step_by(64) {
                let len = 64.min(self.cols - start);
                let eights = marks[row + start..]
                    .as_chunks()
                    .0
                    .iter()
                    .take(len.div_ceil(8));
                // The product gathers the low bit of each byte into the top byte.
                let bytes = eights.map(|&eight| {
                    u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
                });
                words.push(
                    bytes.rev().fold(0, |word, byte| word << 8 | byte) & u64::MAX >> (64 - len),
                );
            }
        }
        let mut board = Board::new(0, self.cols)?;
        board.push_rows(self.cols, &words)?;
        Ok(board)
    }

    /// For each cell, the mines in the 3×3 square around it.
    fn mines_around(&self, marks: &[u8]) -> Vec<u8> {
        let add = |sums: &mut [u8], terms: &[u8]| {
            for (sum, term) in sums.iter_mut().zip(terms) {
                *sum += term;
            }
        };
        let mut columns = marks.to_vec();
        add(&mut columns, &marks[self.cols..]);
        add(&mut columns[self.cols..], marks);
        let mut around = columns.clone();
        add(&mut around, &columns[1..]);
        add(&mut around[1..], &columns);
        // The end of a row is no neighbour of the start of the next.
        for start in (self.cols..marks.len()).step_by(self.cols) {
            around[start - 1] -= columns[start];
            around[start] -= columns[start - 1];
        }
        around
    }

    fn evidence(&self, mines: Codes, present: Codes) -> Evidence {
        let around = self.mines_around(&self.marks(mines));
        let cells = || self.cells.iter().zip(&around);
        let mut is_wrong = false;
        for (&cell, &count) in cells() {
            is_wrong |= (1..FIRST_SYMBOL).contains(&cell) & (cell != count);
        }
        let mut beside_mine = 0;
        for code in codes_in(present & !mines & !CLUES) {
            let mut is_beside = false;
            for (&cell, &count) in cells() {
                is_beside |= (cell == code) & (count > 0);
            }
            beside_mine |= Codes::from(is_beside) << code;
        }
        Evidence {
            is_wrong,
            beside_mine,
        }
    }
}

/// The codes of a grid, by their meanings.
struct Census<'a> {
    symbols: &'a Symbols,
    present: Codes,
    certain_mines: Codes,
    likely_mines: Codes,
    flags: Codes,
    /// The usual symbols of a safe cell, with 0.
    safe: Codes,
    fillers: Codes,
    empty: Codes,
    /// A 9 beside a certain mine, which is only a wrong digit.
    stray_nine: Codes,
}

impl<'a> Census<'a> {
    fn of(symbols: &'a Symbols) -> Self {
        // A search for each code becomes vector instructions too.
        let highest = symbols
            .cells
            .iter()
            .fold(0, |highest, &code| code.max(highest));
        let codes = (0..=highest).filter(|code| symbols.cells.contains(code));
        let present = codes.fold(0, |present: Codes, code| present | 1 << code);
        let with = |wanted: Meaning| {
            let mut set = 0;
            for (name, code) in symbols.names.iter().zip(FIRST_SYMBOL..) {
                set |= Codes::from(meaning(name) == wanted) << code;
            }
            set & present
        };
        let certain_mines = with(Meaning::Mine);
        let nine = symbols.find("9").filter(|_| certain_mines != 0);
        let stray_nine = nine.map_or(0, |code| 1 << code) & present;
        Self {
            symbols,
            present,
            certain_mines,
            likely_mines: with(Meaning::LikelyMine) & !stray_nine,
            flags: with(Meaning::Flag),
            safe: with(Meaning::Safe) | (present & ZERO),
            fillers: with(Meaning::Filler),
            empty: with(Meaning::Empty),
            stray_nine,
        }
    }

    /// The support for mines that are taken whatever the digits say.
    fn support(&self, mines: Codes) -> Support {
        let others = self.present & !mines;
        if others & (CLUES | self.stray_nine) == 0 {
            return match others.count_ones() {
                0 | 1 => Support::Conventional,
                _ => Support::Partial,
            };
        }
        let evidence = self.symbols.evidence(mines, self.present);
        if evidence.is_wrong || mines & CLUES != 0 || others & self.stray_nine != 0 {
            Support::Contradicted
        } else if evidence.beside_mine != 0 {
            Support::Partial
        } else {
            Support::Proven
        }
    }

    fn take_named(&self, symbol: &str) -> Result<(Codes, Support), InputError> {
        let mines = self.symbols.find(symbol).map_or(0, |code| 1 << code) & self.present;
        // A board without mines has one kind of blank and nothing else. Otherwise the name is a
        // slip.
        let is_blank = self.present == self.safe
            || (self.present.count_ones() == 1 && self.present & (CLUES | self.certain_mines) == 0);
        if mines == 0 && !is_blank {
            let found = self.symbols.list(self.present);
            return Err(ambiguous(format_args!(
                "no cell is the mine {symbol:?}: the symbols are {found}"
            )));
        }
        Ok((mines, self.support(mines)))
    }

    fn choose_by_convention(&self) -> Result<(Codes, Support), InputError> {
        let list = |set| self.symbols.list(set);
        let mines = self.certain_mines | self.likely_mines;
        let others = self.present & !mines & !self.stray_nine;
        let is_one_blank = others.count_ones() == 1 && others & (self.fillers | self.empty) != 0;
        let is_known = match mines {
            // Two kinds of safe cell and no mine are more likely a mine of an unusual kind.
            0 => others == self.empty || (others == self.safe && (others & !ZERO).count_ones() < 2),
            _ => others == self.safe || is_one_blank,
        };
        if !is_known {
            let found = list(self.present);
            return Err(ambiguous(format_args!(
                "nothing tells which of its symbols ({found}) is the mine"
            )));
        }
        if mines.count_ones() > 1 && (self.likely_mines != 0 || others == 0) {
            let both = list(mines);
            return Err(ambiguous(format_args!(
                "each of {both} could be the mine, and no digit tells which"
            )));
        }
        Ok((mines, self.support(mines)))
    }

    /// The support for mines that the digits bear out, with every other symbol explained.
    fn check(&self, mines: Codes) -> Option<Support> {
        let evidence = self.symbols.evidence(mines, self.present);
        let blanks = self.present & !mines & !CLUES;
        if evidence.is_wrong || blanks & self.stray_nine != 0 {
            return None;
        }
        // Beside flags, a strange symbol such as `?` is a covered cell, which may hide a mine.
        let is_strange = blanks & !(self.safe | self.fillers | self.empty) != 0;
        if is_strange && mines & self.flags != 0 {
            return None;
        }
        let is_explained = blanks & !self.safe == 0 || blanks.count_ones() == 1;
        if evidence.beside_mine == 0 {
            return is_explained.then_some(Support::Proven);
        }
        // The cells without a clue must be known to be safe. Beside flags they are only covered.
        let mut clueless = self.safe | self.fillers | self.empty;
        if mines & !self.certain_mines != 0 {
            clueless &= !ZERO;
        }
        let is_position = mines & (self.flags | self.safe | self.fillers | self.empty) != 0;
        let is_sound = is_explained && !is_position && evidence.beside_mine & !clueless == 0;
        is_sound.then_some(Support::Partial)
    }

    fn choose_by_digits(&self) -> Result<(Codes, Support), InputError> {
        if self.present & !(ZERO | ONE) == 0 {
            return Ok((ONE, Support::Conventional));
        }
        let usual = self.certain_mines | self.likely_mines | self.flags;
        if let Some(support) = (usual != 0).then(|| self.check(usual)).flatten() {
            return Ok((usual, support));
        }
        let mut fitting = 0;
        for code in codes_in(self.present & !(ZERO | CLUES | self.empty)) {
            fitting |= Codes::from(self.check(1 << code).is_some()) << code;
        }
        let blanks = self.safe | self.fillers | self.empty;
        if fitting & !blanks != 0 {
            fitting &= !blanks;
        }
        // Ones among blanks are as likely mines themselves as clues to the blanks.
        let is_ones_among_blanks = fitting & blanks != 0 && self.present == ONE | fitting;
        if fitting.count_ones() == 1 && !is_ones_among_blanks {
            return Ok((fitting, self.support(fitting)));
        }
        if fitting == 0 && self.present == ONE | self.empty {
            return Ok((ONE, Support::Conventional));
        }
        // Some programs write digits that are no clues.
        let others = self.present & !(self.certain_mines | CLUES | self.stray_nine);
        if fitting == 0 && self.certain_mines.count_ones() == 1 && others == self.safe {
            return Ok((self.certain_mines, Support::Contradicted));
        }
        Err(self.undecided(fitting))
    }

    /// The fault of the first cell that has no place on a board that is otherwise clear.
    fn stray_cell(&self) -> Option<InputError> {
        let mines = self.certain_mines | self.likely_mines | self.flags;
        let mut strays = self.empty;
        if self.certain_mines != 0 {
            strays = self.present & !(mines | self.safe | CLUES | self.stray_nine);
        }
        let Symbols {
            cols, cells, lines, ..
        } = self.symbols;
        let at = cells
            .iter()
            .position(|cell| strays >> cell & 1 == 1)
            .filter(|_| self.safe != 0)?;
        let col = at % cols;
        let safe = self.symbols.list(self.safe);
        let cause = match self.symbols.name(cells[at]) {
            name if name.is_empty() => format!("column {col} is empty, but a safe cell is {safe}"),
            name => format!(
                "'{}' in column {col} is not a cell: a safe cell is {safe}",
                name.escape_debug()
            ),
        };
        let line = lines.get(at / cols).copied();
        Some(InputError::new(Kind::Syntax, line, cause).settled_by(Setting::Mine))
    }

    fn undecided(&self, fitting: Codes) -> InputError {
        let list = |set| self.symbols.list(set);
        let candidates = self.present & !(CLUES | self.safe | self.empty);
        if fitting.count_ones() > 1 {
            let both = list(fitting);
            ambiguous(format_args!("the digits fit each of {both} as the mine"))
        } else if candidates == 0 {
            ambiguous("it has a digit above 0 but no symbol of a mine")
        } else {
            ambiguous(format_args!(
                "the digits do not show which cells are mines: some may be covered, or the mine \
                 is one of {}",
                list(candidates)
            ))
        }
    }
}
