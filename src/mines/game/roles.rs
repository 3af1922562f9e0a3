//! The part that every cell of a held board plays, and the graph that those parts make.

use alloc::{vec, vec::Vec};
use core::convert::Infallible;

use super::map::{Cell, OpeningMap};
use crate::graph::{self, Edge, Graph};
use crate::mines::board::Board;
use crate::mines::board::error::BoardError;
use crate::util::memory::{self, Pause};

const CELLS_PER_PAUSE: usize = 1 << 19;

/// What a [`RoleCounts`] takes for each opening.
const BYTES_PER_OPENING: usize = 64;

/// The lowest and the highest opening among some cells. Without any, the lowest is above.
#[derive(Clone, Copy)]
struct Span {
    lowest: u32,
    highest: u32,
}

impl Span {
    const EMPTY: Self = Self {
        lowest: u32::MAX,
        highest: 0,
    };

    fn of(opening: Option<u32>) -> Self {
        Self {
            lowest: opening.unwrap_or(u32::MAX),
            highest: opening.unwrap_or(0),
        }
    }

    fn with(self, other: Self) -> Self {
        Self {
            lowest: self.lowest.min(other.lowest),
            highest: self.highest.max(other.highest),
        }
    }
}

/// Every cell and its part, row by row. Beside [`OpeningMap::cell`], it looks at a third as many.
pub fn roles<'a>(
    board: &'a Board,
    map: &'a OpeningMap,
) -> impl Iterator<Item = ((usize, usize), Cell)> + 'a {
    (0..board.rows()).flat_map(move |row| row_roles(board, map, row))
}

/// [`roles`] with a `pause` between rows, every few milliseconds. Its error ends the pass.
pub fn visit_roles<E>(
    board: &Board,
    map: &OpeningMap,
    pause: Pause<E>,
    mut visit: impl FnMut((usize, usize), Cell),
) -> Result<(), E> {
    let rows_per_pause = CELLS_PER_PAUSE.div_ceil(board.cols());
    for row in 0..board.rows() {
        row_roles(board, map, row).for_each(|(at, cell)| visit(at, cell));
        if (row + 1) % rows_per_pause == 0 {
            pause()?;
        }
    }
    Ok(())
}

fn row_roles<'a>(
    board: &'a Board,
    map: &'a OpeningMap,
    row: usize,
) -> impl Iterator<Item = ((usize, usize), Cell)> + 'a {
    let column = move |col: usize| {
        let rows = [row.saturating_sub(1), row, row + 1];
        rows.iter().fold(Span::EMPTY, |span, &row| {
            span.with(Span::of(map.opening(row, col)))
        })
    };
    let mut window = [Span::EMPTY, Span::EMPTY, column(0)];
    (0..board.cols()).map(move |col| {
        window = [window[1], window[2], column(col + 1)];
        let Span { lowest, highest } = window[0].with(window[1]).with(window[2]);
        let cell = match map.opening(row, col) {
            Some(opening) => Cell::Blank(opening),
            None if lowest == highest => Cell::Border(lowest),
            None if lowest < highest => Cell::Shared(lowest, highest),
            None if board.is_mine(row, col) => Cell::Mine,
            None => Cell::Isolated,
        };
        ((row, col), cell)
    })
}

/// How many cells play each part.
#[derive(Clone, Debug)]
pub struct RoleCounts {
    /// For each opening, the numbers that border it alone.
    pub borders: Vec<u32>,
    /// The two openings of each shared cell.
    pub shared: Vec<Edge>,
    pub isolated: u32,
}

impl RoleCounts {
    pub fn new(board: &Board, map: &OpeningMap) -> Self {
        let Ok(counts) = Self::with_pauses::<Infallible>(board, map, &mut || Ok(()));
        counts
    }

    pub fn with_pauses<E>(board: &Board, map: &OpeningMap, pause: Pause<E>) -> Result<Self, E> {
        let mut counts = Self {
            borders: vec![0; map.count],
            shared: Vec::new(),
            isolated: 0,
        };
        visit_roles(board, map, pause, |_, cell| match cell {
            Cell::Border(opening) => counts.borders[opening as usize] += 1,
            Cell::Shared(a, b) => counts.shared.push((a, b)),
            Cell::Isolated => counts.isolated += 1,
            Cell::Blank(_) | Cell::Mine => {}
        })?;
        Ok(counts)
    }

    /// The cells that are left once the `clicked` ones are gone, and all of each opening that is
    /// not `hidden`.
    pub fn after(&self, hidden: &[bool], clicked: impl Iterator<Item = Cell>) -> Self {
        let mut borders = self.borders.clone();
        let mut isolated = self.isolated;
        let mut taken = Vec::new();
        for cell in clicked {
            match cell {
                Cell::Border(opening) => borders[opening as usize] -= 1,
                Cell::Shared(a, b) => taken.push((a, b)),
                Cell::Isolated => isolated -= 1,
                Cell::Blank(_) | Cell::Mine => {}
            }
        }
        let mut shared = graph::without(&self.shared, &taken);
        shared.retain(|&(a, b)| hidden[a as usize] && hidden[b as usize]);
        Self {
            borders,
            shared,
            isolated,
        }
    }
}

impl Board {
    /// The deletion game that plays like the board. The size limit is that of a [`Game`].
    ///
    /// The openings are the first vertices, each shared cell is an edge, and each other number on
    /// a border is a loop. The isolated numbers follow as vertices without edges.
    ///
    /// ```
    /// use lastmove::mines::{Board, Solver};
    ///
    /// let board = Board::with_mines(4, 4, [(0, 0), (2, 2)])?;
    /// let graph = board.opening_graph()?;
    /// assert_eq!((graph.vertex_count(), graph.edges().len()), (5, 7));
    /// assert_eq!(Solver::new().grundy(&graph), board.analyze(Solver::new()).grundy);
    /// # Ok::<(), lastmove::mines::BoardError>(())
    /// ```
    ///
    /// [`Game`]: crate::mines::Game
    pub fn opening_graph(&self) -> Result<Graph, BoardError> {
        let map = OpeningMap::checked(self)?;
        memory::ensure(BYTES_PER_OPENING * map.count)?;
        let RoleCounts {
            borders,
            shared,
            isolated,
        } = RoleCounts::new(self, &map);
        let openings = borders.iter().zip(0..);
        let loops =
            openings.flat_map(|(&count, opening)| (0..count).map(move |_| (opening, opening)));
        let graph = Graph::with_edges(
            borders.len() as u32 + isolated,
            shared.into_iter().chain(loops),
        );
        // A board of this size has few enough cells, so nothing else can fail.
        graph.map_err(|_| BoardError::OutOfMemory)
    }
}
