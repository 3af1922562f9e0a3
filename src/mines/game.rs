//! A game in progress on a held board.

use alloc::collections::BTreeSet;
use alloc::{vec, vec::Vec};
use core::fmt;

use super::board::Board;
use super::cells::CellSet;
use super::map::{Cell, OpeningMap};
use super::rows::BoardError;
use crate::graph::{Move, Moves, Solver, Undecided};
use crate::util::forest::renumbering;
use crate::{Choice, Grundy, Opponent, Outlook};

/// Why a click is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClickError {
    /// The cell is not on the board.
    OffBoard,
    /// The cell is a mine.
    Mine,
    /// An earlier click revealed the cell.
    Revealed,
}

impl fmt::Display for ClickError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffBoard => "the cell is off the board",
            Self::Mine => "the cell is a mine",
            Self::Revealed => "the cell is already revealed",
        })
    }
}

impl core::error::Error for ClickError {}

/// A board with the clicks so far. Every verdict is for the player who moves next.
///
/// Each question gets the solver's whole budget, and the memo carries over.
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
#[derive(Debug)]
pub struct Game {
    board: Board,
    map: OpeningMap,
    solver: Solver,
    clicks: Vec<(usize, usize)>,
    /// The cells of `clicks`.
    clicked: CellSet,
    /// Whether each opening is still hidden.
    hidden: Vec<bool>,
}

/// The position as a sum of games: the graph of the hidden openings, and the hidden isolated numbers.
struct Position {
    moves: Moves,
    /// The vertex of each hidden opening.
    vertices: Vec<u32>,
    value: u32,
}

impl Position {
    /// The move that a click on a hidden cell makes in the graph. An isolated number makes none.
    fn step(vertices: &[u32], cell: Cell) -> Option<Move> {
        match cell {
            Cell::Blank(opening) => Some(Move::Vertex(vertices[opening as usize])),
            Cell::Border(opening) => Some(Move::Loop(vertices[opening as usize])),
            Cell::Shared(a, b) => Some(Move::Edge(vertices[a as usize], vertices[b as usize])),
            Cell::Mine | Cell::Isolated => None,
        }
    }
}

impl Game {
    /// The most cells of a game, with each row rounded up to 64 cells.
    pub const MAX_CELLS: u64 = OpeningMap::MAX_CELLS;

    /// Starts with every cell hidden.
    pub fn new(board: Board, solver: Solver) -> Result<Self, BoardError> {
        OpeningMap::check_size(&board)?;
        let map = OpeningMap::new(&board);
        let clicked = CellSet::new(board.rows(), board.cols());
        Ok(Self {
            hidden: vec![true; map.count],
            board,
            map,
            solver,
            clicks: Vec::new(),
            clicked,
        })
    }

    /// The mines.
    pub fn board(&self) -> &Board {
        &self.board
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
        untouched && !self.clicked.contains(at.0, at.1)
    }

    /// Whether a click has revealed the cell.
    pub fn is_revealed(&self, row: usize, col: usize) -> bool {
        self.cell(row, col)
            .is_some_and(|cell| !self.is_hidden((row, col), cell))
    }

    fn playable(&self) -> impl Iterator<Item = ((usize, usize), Cell)> {
        self.board
            .cells()
            .map(|at| (at, self.map.cell(&self.board, at)))
            .filter(|&(at, cell)| cell != Cell::Mine && self.is_hidden(at, cell))
    }

    /// The hidden safe cells, row by row. The game is over when there are none.
    pub fn legal_clicks(&self) -> impl Iterator<Item = (usize, usize)> {
        self.playable().map(|(at, _)| at)
    }

    /// Makes a move. A refused click changes nothing.
    pub fn click(&mut self, row: usize, col: usize) -> Result<(), ClickError> {
        match self.cell(row, col).ok_or(ClickError::OffBoard)? {
            Cell::Mine => return Err(ClickError::Mine),
            cell if !self.is_hidden((row, col), cell) => return Err(ClickError::Revealed),
            Cell::Blank(opening) => self.hidden[opening as usize] = false,
            _ => {}
        }
        self.clicks.push((row, col));
        self.clicked.toggle((row, col));
        Ok(())
    }

    /// Takes back the last click and returns it.
    pub fn undo(&mut self) -> Option<(usize, usize)> {
        let (row, col) = self.clicks.pop()?;
        self.clicked.toggle((row, col));
        if let Some(opening) = self.map.opening(row, col) {
            self.hidden[opening as usize] = true;
        }
        Some((row, col))
    }

    fn position(&mut self) -> Result<Position, Undecided> {
        let vertices = renumbering(&self.hidden);
        let mut loops = vec![false; self.hidden.iter().filter(|&&hidden| hidden).count()];
        let (mut edges, mut isolated) = (Vec::new(), 0);
        for (_, cell) in self.playable() {
            match Position::step(&vertices, cell) {
                Some(Move::Vertex(_)) => {}
                Some(Move::Loop(vertex)) => loops[vertex as usize] ^= true,
                Some(Move::Edge(a, b)) => edges.push((a, b)),
                None => isolated ^= 1,
            }
        }
        self.solver.renew();
        let moves = Moves::new(loops, edges, &mut self.solver)?;
        self.solver.renew();
        Ok(Position {
            value: moves.value() ^ isolated,
            moves,
            vertices,
        })
    }

    /// The exact value of the position.
    pub fn grundy(&mut self) -> Result<Grundy, Undecided> {
        Ok(Grundy(self.position()?.value))
    }

    /// One winning click, or `None` if the position is lost. This needs far less search than all of them.
    pub fn winning_click(&mut self) -> Result<Option<(usize, usize)>, Undecided> {
        let Position {
            moves,
            vertices,
            value,
        } = self.position()?;
        if value == 0 {
            return Ok(None);
        }
        // If no component can be lowered, the value is 1 and comes from the isolated numbers.
        let step = moves.find(value, &mut self.solver)?;
        Ok(self
            .playable()
            .find(|&(_, cell)| Position::step(&vertices, cell) == step)
            .map(|(at, _)| at))
    }

    /// The click that `opponent` would make, or `None` when the game is over.
    pub fn choose(&mut self, opponent: &mut Opponent) -> Option<Choice<(usize, usize)>> {
        // A number reveals only itself, which keeps the game long.
        let number = self
            .playable()
            .find(|(_, cell)| !matches!(cell, Cell::Blank(_)));
        let (slowest, _) = number.or_else(|| self.playable().next())?;
        let (play, outlook) = match opponent.whim() {
            Some(random) => {
                let index = random.below(self.legal_clicks().count() as u64);
                (self.legal_clicks().nth(index as usize)?, Outlook::Random)
            }
            None => match self.winning_click() {
                Ok(Some(click)) => (click, Outlook::Wins),
                Ok(None) => (slowest, Outlook::Loses),
                Err(_) => (slowest, Outlook::Unproved),
            },
        };
        Some(Choice { play, outlook })
    }

    /// [`Self::winning_clicks`] as a set.
    pub fn winning_cells(&mut self) -> Result<CellSet, Undecided> {
        let mut cells = CellSet::new(self.board.rows(), self.board.cols());
        self.winning_clicks()?.for_each(|cell| cells.toggle(cell));
        Ok(cells)
    }

    /// Every winning click, row by row.
    ///
    /// A click can undo a cancellation and so make a harder graph: this may give up on a decided position.
    pub fn winning_clicks(&mut self) -> Result<impl Iterator<Item = (usize, usize)>, Undecided> {
        let Position {
            moves,
            vertices,
            value,
        } = self.position()?;
        let steps = self
            .playable()
            .take_while(|_| value != 0)
            .filter_map(|(_, cell)| Position::step(&vertices, cell));
        let mut distinct = BTreeSet::new();
        steps.for_each(|step| _ = distinct.insert(step));
        let mut winning = Vec::new();
        for step in distinct {
            if moves.change(step, &mut self.solver)? == value {
                winning.push(step);
            }
        }
        let wins = move |cell| {
            Position::step(&vertices, cell)
                .map_or(value == 1, |step| winning.binary_search(&step).is_ok())
        };
        Ok(self
            .playable()
            .filter(move |&(_, cell)| wins(cell))
            .map(|(at, _)| at))
    }
}
