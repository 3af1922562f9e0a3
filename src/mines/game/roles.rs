//! The part that every cell of a held board plays, and the graph that those parts make.

use alloc::vec::Vec;

use super::map::{Cell, OpeningMap, Word};
use crate::Grundy;
use crate::graph::{self, Edge, Graph, Undecided, lone_vertex};
use crate::mines::board::Board;
use crate::mines::board::error::BoardError;
use crate::util::memory::{self, Pause};

const WORDS_PER_PAUSE: usize = 1 << 13;

/// Visits all of a board, with a `pause` every few milliseconds. Its error ends the pass.
pub fn visit_words<E>(
    board: &Board,
    map: &OpeningMap,
    pause: Pause<E>,
    mut visit: impl FnMut(Word),
) -> Result<(), E> {
    for (word, count) in map.words(board).zip(1..) {
        visit(word);
        if count % WORDS_PER_PAUSE == 0 {
            pause()?;
        }
    }
    Ok(())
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
    pub fn new(
        board: &Board,
        map: &OpeningMap,
        pause: Pause<Undecided>,
    ) -> Result<Self, Undecided> {
        let refused = Undecided::out_of_memory(map.count, 0);
        let mut counts = Self {
            borders: memory::filled(map.count, 0).map_err(|_| refused)?,
            shared: Vec::new(),
            isolated: 0,
        };
        let mut has_room = true;
        visit_words(board, map, pause, |word| {
            counts.isolated += word.isolated.count_ones();
            has_room = has_room && memory::reserve(&mut counts.shared, 64).is_ok();
            for (_, cell) in word.cells(word.borders) {
                match cell {
                    Cell::Border(opening) => counts.borders[opening as usize] += 1,
                    Cell::Shared(a, b) if has_room => counts.shared.push((a, b)),
                    _ => {}
                }
            }
        })?;
        has_room.then_some(counts).ok_or(refused)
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

    /// The published formula's value of each opening, which gets the shared cells of which it is
    /// the lower end.
    pub fn formula_values(&self) -> Vec<Grundy> {
        let mut odd: Vec<bool> = self.borders.iter().map(|count| count % 2 == 1).collect();
        for &(lower, _) in &self.shared {
            odd[lower as usize] ^= true;
        }
        odd.into_iter().map(lone_vertex).map(Grundy).collect()
    }

    /// The published formula's value of the position, whose `hidden` cells these are.
    pub fn formula(&self, hidden: &[bool]) -> Grundy {
        let values = self.formula_values().into_iter().zip(hidden);
        let openings: Grundy = values
            .filter_map(|(value, hidden)| hidden.then_some(value))
            .sum();
        openings ^ Grundy(self.isolated % 2)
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
        let RoleCounts {
            borders,
            shared,
            isolated,
        } = RoleCounts::new(self, &map, &mut || Ok(())).map_err(|_| BoardError::OutOfMemory)?;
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
