//! A position as a sum of parts, beside the published formula.

use alloc::vec::Vec;

use super::roles::RoleCounts;
use crate::Grundy;
use crate::graph::{Lists, SimpleGraph, Solver, Undecided, lone_vertex};
use crate::util::forest::Forest;
use crate::util::sort;

/// Hidden openings that are joined by hidden shared cells. They are one game of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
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
}

/// The parts of a position. Its value is the XOR of the groups, and of 1 for each isolated number.
///
/// ```
/// use lastmove::Grundy;
/// use lastmove::mines::{Board, Game, Solver};
///
/// let mut game = Game::new(Board::with_mines(4, 4, [(0, 0), (2, 2)])?, Solver::new())?;
/// let explanation = game.explain();
/// let group = &explanation.groups[0];
/// assert_eq!((group.grundy, group.formula), (Ok(Grundy(1)), Grundy(3)));
/// assert_eq!((explanation.isolated, explanation.formula), (3, Grundy(2)));
/// # Ok::<(), lastmove::mines::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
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
    pub(crate) fn new(counts: RoleCounts, hidden: &[bool], solver: &mut Solver) -> Self {
        let count = hidden.len();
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
        let mut groups = Vec::new();
        for openings in by_size {
            let place = |opening| openings.partition_point(|&other| other < opening) as u32;
            let edges = shared
                .get(openings[0])
                .iter()
                .map(|&(a, b)| (place(a), place(b)));
            let is_odd = |&opening: &u32| counts.borders[opening as usize] % 2 == 1;
            let odd_borders: Vec<bool> = openings.iter().map(is_odd).collect();

            let mut formula_borders = odd_borders.clone();
            for (lower, _) in edges.clone() {
                formula_borders[lower as usize] ^= true;
            }
            let formula = formula_borders
                .into_iter()
                .map(lone_vertex)
                .map(Grundy)
                .sum();
            groups.push(Group {
                openings: openings.to_vec(),
                shared: edges.len(),
                grundy: solver
                    .value_of(&SimpleGraph::cancelling(odd_borders, edges))
                    .map(Grundy),
                formula,
            });
        }
        let of_groups: Grundy = groups.iter().map(|group| group.formula).sum();
        Self {
            formula: of_groups ^ Grundy(counts.isolated % 2),
            isolated: counts.isolated,
            groups,
        }
    }
}
