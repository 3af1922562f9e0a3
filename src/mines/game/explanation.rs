//! A position as a sum of parts, beside the published formula.

use alloc::vec::Vec;
use core::iter;

use super::roles::RoleCounts;
use crate::Grundy;
use crate::graph::{Edge, Lists, Move, SimpleGraph, Solver, Undecided};
use crate::util::forest::Forest;
use crate::util::{memory, sort};

/// What an explanation takes at its peak, for each opening.
const BYTES_PER_OPENING: usize = 320;

/// Hidden openings that are joined by hidden shared cells. They are one game of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// The openings in order, numbered as in [`Cell`](crate::mines::Cell).
    pub openings: Vec<u32>,
    /// The hidden cells that two of them share.
    pub shared: usize,
    /// The exact value.
    pub grundy: Result<Grundy, Undecided>,
    /// The published formula's value, with each shared cell given to its lower opening.
    pub formula: Grundy,
    /// For each opening, the hidden numbers that border it alone.
    borders: Vec<u32>,
    /// The two openings of each shared cell.
    edges: Vec<Edge>,
}

impl Group {
    /// The group as a game of deletion, which has the same value: a vertex for each opening, then
    /// an edge for each shared cell, and a loop for each other number on a border.
    pub fn graph(&self) -> impl Iterator<Item = Move> {
        let vertices = self.openings.iter().copied().map(Move::Vertex);
        let edges = self.edges.iter().map(|&(a, b)| Move::Edge(a, b));
        let loops = iter::zip(&self.openings, &self.borders)
            .flat_map(|(&at, &count)| iter::repeat_n(Move::Edge(at, at), count as usize));
        vertices.chain(edges).chain(loops)
    }
}

/// The parts of a position. Its value is the XOR of the groups, and of 1 for each isolated number.
///
/// ```
/// use lastmove::Grundy;
/// use lastmove::mines::{Board, Game, Solver};
///
/// let mut game = Game::new(Board::with_mines(4, 4, [(0, 0), (2, 2)])?, Solver::new())?;
/// let explanation = game.explain()?;
/// let group = &explanation.groups[0];
/// assert_eq!((group.grundy, group.formula), (Ok(Grundy(1)), Grundy(3)));
/// assert_eq!((explanation.isolated, explanation.formula), (3, Grundy(2)));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The groups, those with the fewest openings first.
    pub groups: Vec<Group>,
    /// The hidden isolated numbers.
    pub isolated: u32,
    /// The published formula's value of the whole position, which can be wrong.
    pub formula: Grundy,
}

impl Explanation {
    /// `counts` counts the hidden cells.
    pub(crate) fn new(
        counts: RoleCounts,
        hidden: &[bool],
        solver: &mut Solver,
    ) -> Result<Self, Undecided> {
        let count = hidden.len();
        memory::ensure(count.saturating_mul(BYTES_PER_OPENING))
            .map_err(|_| Undecided::out_of_memory(count, counts.shared.len()))?;
        let mut forest = Forest::joining(count, &counts.shared);
        let roots = forest.roots();
        let openings = (0..count as u32).filter(|&opening| hidden[opening as usize]);
        let members = Lists::group(
            count,
            openings.map(|opening| (roots[opening as usize], opening)),
        );
        let shared = counts
            .shared
            .iter()
            .map(|&edge| (roots[edge.0 as usize], edge));
        let shared = Lists::group(count, shared);

        // The hard groups go last, so that they take no budget from the easy ones.
        let mut by_size: Vec<&[u32]> = members.iter().collect();
        sort::by_key(&mut by_size, |openings| openings.len() as u32);
        let formula_values = counts.formula_values();
        let group_of = |openings: &[u32]| {
            let places = || openings.iter().map(|&opening| opening as usize);
            let borders: Vec<u32> = places().map(|at| counts.borders[at]).collect();
            let edges = shared.get(openings[0]);
            let rank = |opening| openings.partition_point(|&other| other < opening) as u32;
            let graph = SimpleGraph::cancelling(
                borders.iter().map(|count| count % 2 == 1).collect(),
                edges.iter().map(|&(a, b)| (rank(a), rank(b))),
            );
            Group {
                openings: openings.to_vec(),
                shared: edges.len(),
                grundy: solver.value_of(&graph).map(Grundy),
                formula: places().map(|at| formula_values[at]).sum(),
                borders,
                edges: edges.to_vec(),
            }
        };
        Ok(Self {
            groups: by_size.into_iter().map(group_of).collect(),
            isolated: counts.isolated,
            formula: counts.formula(hidden),
        })
    }
}
