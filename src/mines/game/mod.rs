//! A game in progress on a held board.

mod disjoint;
pub mod explanation;
pub mod map;
pub mod remaining;
pub mod roles;

use alloc::{vec, vec::Vec};

use super::board::Board;
use super::board::cells::CellSet;
use super::board::error::{BoardError, ClickError};
use super::board::stats::Stats;
use super::stream::scanned::Scanned;
use super::stream::sink::{Stream, stats_of};
use super::{quick, small};
use crate::graph::{Move, Play, Solver, Undecided, ensure_memory};
use crate::{Choice, Grundy, Opponent, Outlook, Winner};
use explanation::Explanation;
use map::{Cell, OpeningMap, Word};
use remaining::Remaining;
use roles::{RoleCounts, visit_words};

/// A board with the clicks so far. Every verdict is for the player who moves next.
///
/// Each question gets the solver's whole budget, and what it solved is kept for the next one.
/// Before the first click, the verdict is that of [`Question::ask`](super::Question::ask).
///
/// ```
/// use lastmove::Winner;
/// use lastmove::mines::{Board, Game, Solver};
///
/// let mut game = Game::new(Board::with_mines(4, 4, [(0, 0), (2, 2)])?, Solver::new())?;
/// assert_eq!(game.winning_click()?, None);
/// game.click(3, 3)?;
/// let (row, col) = game.winning_click()?.expect("every move from a lost position loses");
/// game.click(row, col)?;
/// assert_eq!(game.grundy()?.winner(), Winner::Second);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    map: OpeningMap,
    solver: Solver,
    clicks: Vec<(usize, usize)>,
    /// The cells of `clicks`.
    clicked: Board,
    /// On a small board: the position at the start, and after each click.
    small: Vec<small::Game>,
    /// Whether each opening is still hidden.
    hidden: Vec<bool>,
    /// Of the whole board, once a question has needed them.
    stats: Option<Stats>,
    counts: Option<RoleCounts>,
    /// Of the position, until the next click or undo.
    value: Option<Grundy>,
    remaining: Option<Remaining>,
}

impl Game {
    /// The most cells of a game, with each row rounded up to 64 cells.
    pub const MAX_CELLS: u64 = OpeningMap::MAX_CELLS;

    /// Starts with every cell hidden.
    pub fn new(board: Board, solver: Solver) -> Result<Self, BoardError> {
        let map = OpeningMap::checked(&board)?;
        let clicked = Board::new(board.rows(), board.cols())?;
        Ok(Self {
            hidden: vec![true; map.count],
            small: Vec::from_iter(quick::board(&board).map(small::Game::new)),
            board,
            map,
            solver,
            clicks: Vec::new(),
            clicked,
            stats: None,
            counts: None,
            value: None,
            remaining: None,
        })
    }

    /// The mines.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The solver, to change its limits or its callback between questions.
    pub fn solver_mut(&mut self) -> &mut Solver {
        &mut self.solver
    }

    /// The clicks so far, in order.
    pub fn clicks(&self) -> &[(usize, usize)] {
        &self.clicks
    }

    /// The part that a cell plays, whether hidden or not, or `None` off the board.
    pub fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        (row < self.board.rows() && col < self.board.cols())
            .then(|| self.map.cell(&self.board, (row, col)))
    }

    fn is_hidden(&self, at: (usize, usize), cell: Cell) -> bool {
        let untouched = match cell {
            Cell::Blank(opening) | Cell::Border(opening) => self.hidden[opening as usize],
            Cell::Shared(a, b) => self.hidden[a as usize] && self.hidden[b as usize],
            Cell::Mine | Cell::Isolated => true,
        };
        untouched && !self.clicked.is_mine(at.0, at.1)
    }

    /// Whether a click has revealed the cell.
    pub fn is_revealed(&self, row: usize, col: usize) -> bool {
        self.cell(row, col)
            .is_some_and(|cell| !self.is_hidden((row, col), cell))
    }

    /// The hidden ones of the cells that `kinds` picks.
    fn playable(&self, kinds: fn(&Word) -> u64) -> impl Iterator<Item = ((usize, usize), Cell)> {
        let words = self.map.words(&self.board);
        let cells = words.flat_map(move |word| word.cells(kinds(&word)));
        cells.filter(|&(at, cell)| self.is_hidden(at, cell))
    }

    /// The hidden safe cells, row by row. The game is over when there are none.
    pub fn legal_clicks(&self) -> impl Iterator<Item = (usize, usize)> {
        let safe = self.playable(|word| word.blanks | word.borders | word.isolated);
        safe.map(|(at, _)| at)
    }

    /// Makes a move. A refused click changes nothing.
    pub fn click(&mut self, row: usize, col: usize) -> Result<(), ClickError> {
        match self.cell(row, col).ok_or(ClickError::OffBoard)? {
            Cell::Mine => return Err(ClickError::Mine),
            cell if !self.is_hidden((row, col), cell) => return Err(ClickError::Revealed),
            Cell::Blank(opening) => self.hidden[opening as usize] = false,
            _ => {}
        }
        if let Some(mut small) = self.small.last().cloned() {
            small.click(row, col)?;
            self.small.push(small);
        }
        self.clicks.push((row, col));
        self.toggle((row, col));
        Ok(())
    }

    /// Takes back the last click and returns it.
    pub fn undo(&mut self) -> Option<(usize, usize)> {
        let (row, col) = self.clicks.pop()?;
        self.small.pop();
        self.toggle((row, col));
        if let Some(Cell::Blank(opening)) = self.cell(row, col) {
            self.hidden[opening as usize] = true;
        }
        Some((row, col))
    }

    fn toggle(&mut self, cell: (usize, usize)) {
        self.clicked.toggle(cell);
        self.value = None;
        self.remaining = None;
    }

    /// Starts a question, and counts the hidden cells for it.
    fn hidden_counts(&mut self) -> Result<RoleCounts, Undecided> {
        self.renew();
        let whole = match &mut self.counts {
            Some(counts) => counts,
            uncounted => {
                let pause = &mut || self.solver.pause();
                uncounted.insert(RoleCounts::new(&self.board, &self.map, pause)?)
            }
        };
        ensure_memory(self.map.count, whole.shared.len())?;
        let clicked = self.clicks.iter().map(|&at| self.map.cell(&self.board, at));
        Ok(whole.after(&self.hidden, clicked))
    }

    fn renew(&mut self) {
        self.solver.renew();
        let cells = self.board.rows() as u64 * self.board.cols() as u64;
        self.solver.cover(cells);
    }

    /// Starts a question about the graph of the position.
    fn ask<T>(
        &mut self,
        question: impl FnOnce(&mut Remaining, &mut Solver) -> Result<T, Undecided>,
    ) -> Result<T, Undecided> {
        self.renew();
        let remaining = match self.remaining.take() {
            Some(remaining) => remaining,
            None => Remaining::new(self.hidden_counts()?, &self.hidden),
        };
        question(self.remaining.insert(remaining), &mut self.solver)
    }

    /// What each part of the position is worth, beside what the published formula makes of it.
    ///
    /// A group that is out of reach says so itself. It is an error only if the system refuses the
    /// memory, or the progress callback cancels.
    pub fn explain(&mut self) -> Result<Explanation, Undecided> {
        Explanation::new(self.hidden_counts()?, &self.hidden, &mut self.solver)
    }

    /// The published formula's value of the position.
    pub(super) fn formula(&mut self) -> Result<Grundy, Undecided> {
        Ok(self.hidden_counts()?.formula(&self.hidden))
    }

    /// Asks about the untouched board in the one way that streaming can too.
    fn ask_untouched<T>(
        &mut self,
        question: impl FnOnce(&mut Scanned) -> Result<T, Undecided>,
    ) -> Result<T, Undecided> {
        let stream = Stream::exact(&self.board, true, &mut self.solver);
        let stream = stream.map_err(|_| self.out_of_memory())?;
        let mut scanned = stream.finish(&mut self.solver);
        let answer = question(&mut scanned);
        self.stats = Some(scanned.stats);
        self.value = scanned.known_value();
        answer
    }

    fn out_of_memory(&self) -> Undecided {
        Undecided::out_of_memory(self.map.count, 0)
    }

    /// The position and its value, if the engine for small boards may try it and finds that.
    fn as_small(&mut self) -> Option<(&small::Game, Grundy)> {
        let game = self
            .small
            .last()
            .filter(|_| self.solver.has_ample_limits())?;
        self.value = self.value.or_else(|| quick::value(game));
        Some((game, self.value?))
    }

    fn known_value(&mut self) -> Option<Grundy> {
        self.as_small().map(|(_, value)| value).or(self.value)
    }

    /// What a click on a hidden safe cell does, after a question has been asked.
    fn play(&self, cell: Cell) -> Play {
        let remaining = self.remaining.as_ref();
        remaining
            .expect("a question has built the graph")
            .play(cell)
    }

    /// The exact value of the position.
    pub fn grundy(&mut self) -> Result<Grundy, Undecided> {
        let value = match self.known_value() {
            Some(known) => known,
            None if self.clicks.is_empty() => self.ask_untouched(|scanned| scanned.grundy())?,
            None => Grundy(self.ask(|remaining, solver| remaining.position.value(solver))?),
        };
        self.value = Some(value);
        Ok(value)
    }

    /// Who wins the position. This can be proved where the value is out of reach.
    pub fn winner(&mut self) -> Result<Winner, Undecided> {
        match self.known_value() {
            Some(known) => Ok(known.winner()),
            None if self.clicks.is_empty() => self.ask_untouched(|scanned| scanned.winner()),
            None => self.ask(|remaining, solver| remaining.position.winner(solver)),
        }
    }

    /// One winning click, or `None` if the position is lost. This needs far less search than all
    /// of them, and often less than the value.
    pub fn winning_click(&mut self) -> Result<Option<(usize, usize)>, Undecided> {
        if let Some((game, value)) = self.as_small()
            && let Some(click) = quick::winning_click(game, value)
        {
            return Ok(click);
        }
        let winning = self.ask(|remaining, solver| remaining.position.winning_move(solver))?;
        let first_cell = |winning| {
            let mut cells = self.playable(match winning {
                Play::InGraph(Move::Vertex(_)) => |word| word.blanks,
                Play::InGraph(Move::Edge(..)) => |word| word.borders,
                Play::Bare => |word| word.isolated,
            });
            cells.find(|&(_, cell)| self.play(cell) == winning)
        };
        Ok(winning.and_then(first_cell).map(|(at, _)| at))
    }

    /// Every winning click.
    ///
    /// A click can undo a cancellation and so make a harder graph: this may give up on a decided
    /// position.
    pub fn winning_clicks(&mut self) -> Result<CellSet, Undecided> {
        self.clicks_to(Grundy(0))
    }

    /// Tells whether a play leaves the value `target`.
    fn plays_to(
        &mut self,
        Grundy(target): Grundy,
    ) -> Result<impl Fn(Play) -> bool + use<>, Undecided> {
        let (winning, value) = self.ask(
            |Remaining {
                 position, moves, ..
             },
             solver| {
                let winning = position.moves_to(moves, target, solver)?;
                Ok((winning, position.value(solver)?))
            },
        )?;
        // Most cells are an opening's own, and a table spares them the search.
        let mut at_vertex = vec![[false; 2]; self.map.count];
        for &step in &winning {
            match step {
                Move::Vertex(vertex) => at_vertex[vertex as usize][0] = true,
                Move::Edge(a, b) => at_vertex[a as usize][1] |= a == b,
            }
        }
        Ok(move |play| match play {
            Play::InGraph(Move::Vertex(vertex)) => at_vertex[vertex as usize][0],
            Play::InGraph(Move::Edge(a, b)) if a == b => at_vertex[a as usize][1],
            Play::InGraph(step) => winning.binary_search(&step).is_ok(),
            Play::Bare => value ^ 1 == target,
        })
    }

    /// The click that `opponent` would make, or `None` when the game is over.
    ///
    /// If it finds no win it clicks a number, which keeps the game long. On a board up to 32×32 it
    /// chooses that number as [`small::Game::choose`] does. If the search meets a limit or is
    /// cancelled, the click is [`Outlook::Unproved`].
    pub fn choose(&mut self, opponent: &mut Opponent) -> Option<Choice<(usize, usize)>> {
        let number = self.playable(|word| word.borders | word.isolated).next();
        let (slowest, _) = number.or_else(|| self.playable(|word| word.blanks).next())?;
        let left = || self.legal_clicks().count() as u64;
        let (play, outlook) = match opponent.whim(left) {
            Some(mut random) => {
                let index = random.below(left());
                (self.legal_clicks().nth(index as usize)?, Outlook::Random)
            }
            None => match self.winning_click() {
                Ok(Some(click)) => (click, Outlook::Wins),
                Ok(None) => {
                    let hardest = self
                        .as_small()
                        .and_then(|(game, _)| quick::hardest_to_answer(game));
                    (hardest.unwrap_or(slowest), Outlook::Loses)
                }
                Err(_) => (slowest, Outlook::Unproved),
            },
        };
        Some(Choice { play, outlook })
    }

    /// The clicks that leave `target`.
    pub(super) fn clicks_to(&mut self, target: Grundy) -> Result<CellSet, Undecided> {
        if let Some((game, value)) = self.as_small()
            && let Some(clicks) = quick::clicks_to(game, value, target)
        {
            return Ok(clicks);
        }
        let cells = Board::new(self.board.rows(), self.board.cols());
        let mut cells = cells.map_err(|_| self.out_of_memory())?;
        let wins = self.plays_to(target)?;
        // The pass reads the rest of the game while it calls the solver.
        let mut solver = core::mem::take(&mut self.solver);
        let passed = visit_words(&self.board, &self.map, &mut || solver.pause(), |word| {
            for kind in [word.blanks, word.borders, word.isolated] {
                for (at, cell) in word.cells(kind) {
                    if self.is_hidden(at, cell) && wins(self.play(cell)) {
                        cells.toggle(at);
                    }
                }
            }
        });
        self.solver = solver;
        passed.map(|()| CellSet(cells))
    }

    /// The statistics of the whole board, which an earlier search may have found on its way.
    pub(super) fn whole_stats(&mut self) -> Result<Stats, BoardError> {
        let stats = self.stats.map_or_else(|| stats_of(&self.board), Ok)?;
        Ok(*self.stats.insert(stats))
    }
}
