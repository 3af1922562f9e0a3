//! Answers for any position, from as much table as each one needs.
//!
//! The table at hand may be larger than a question calls for, or than the limit allows. Every
//! search is therefore given a bound that the question and the limit alone fix.

mod supply;

use alloc::{boxed::Box, vec::Vec};
use core::{fmt, ops::ControlFlow};

use super::memory::reserved;
use super::rules::is_wide_move;
use super::table::{moves::bounds, partners::Window};
use super::{Answer, Error, GrundyGrid, MAX_BOUND, Partner, Progress, Table};
use crate::{Grundy, Winner};
use supply::Supply;

/// Few positions have more winning moves than this.
const USUAL_MOVES: usize = 32;

/// A position, and what to say about it beyond the winner and one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Question {
    piles: (u64, u64),
    moves: bool,
    to: Grundy,
    grundy: bool,
}

impl Question {
    /// Asks who wins from these piles.
    pub fn new(a: u64, b: u64) -> Self {
        Self {
            piles: (a, b),
            moves: false,
            to: Grundy(0),
            grundy: false,
        }
    }

    /// Whether to list every winning move.
    pub fn moves(self, moves: bool) -> Self {
        Self { moves, ..self }
    }

    /// Makes [`Self::moves`] list the [moves that leave](Solver::moves_to) this value, and not 0.
    /// The rest of the answer stays as it is.
    pub fn to(self, value: Grundy) -> Self {
        Self { to: value, ..self }
    }

    /// Whether to find the Grundy value.
    pub fn grundy(self, grundy: bool) -> Self {
        Self { grundy, ..self }
    }
}

/// The partners of the piles from 0 up, as far as they are known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Partners {
    /// The partner of each pile, or `None` where it is proved that there is none.
    pub known: Vec<Option<u32>>,
    /// Why the list ends before the last pile that was asked for, if it does.
    pub stopped: Option<Error>,
}

/// Answers for piles of any size: from the built-in table if it can, and else by sieving.
///
/// An answer or a refusal depends on the question and the [limit](Self::limit) alone, never on
/// earlier questions or on what a cache holds.
///
/// ```
/// use lastmove::Winner;
/// use lastmove::stones::{Question, Solver};
///
/// let mut solver = Solver::new();
/// assert_eq!(solver.winning_move(3, 1_000_000_000)?, Some((3, 2)));
/// assert_eq!(solver.winner(37_110, 49_899)?, Winner::Second);
/// assert_eq!(solver.partner(4401)?, Some(10_310));
/// let answer = solver.answer(Question::new(3, 5).moves(true))?;
/// assert_eq!(answer.moves, Some(vec![(2, 3), (3, 2)]));
/// # Ok::<(), lastmove::stones::Error>(())
/// ```
pub struct Solver {
    supply: Supply,
    /// The bound of the table that the solver began with, which costs nothing to use.
    given: u32,
    limit: u32,
    /// A larger pile is refused unsearched.
    largest_pile: u64,
    watcher: Box<dyn FnMut(Progress) -> ControlFlow<()> + Send + Sync>,
}

impl Solver {
    /// The largest pile that a solver sieves for, unless it is told otherwise.
    pub const DEFAULT_SIEVE_LIMIT: u32 = super::rules::EVERYDAY_BOUND;

    /// A solver that keeps what it sieves in memory, and touches no file.
    pub fn new() -> Self {
        let solver = Self {
            largest_pile: u64::MAX,
            ..Self::with_table(Table::builtin())
        };
        solver.sieve_to(Self::DEFAULT_SIEVE_LIMIT)
    }

    /// A solver that answers from this table alone, and refuses every pile beyond its bound.
    pub fn with_table(table: Table<impl AsRef<[u8]> + Send + Sync + 'static>) -> Self {
        Self {
            given: table.bound(),
            limit: table.bound(),
            largest_pile: table.bound().into(),
            supply: Supply::new(table.shared()),
            watcher: Box::new(|_| ControlFlow::Continue(())),
        }
    }

    /// Sieves no further than this pile or [`MAX_BOUND`]; 0 forbids sieving. It has no effect
    /// after [`Self::with_table`].
    #[must_use]
    pub fn sieve_to(mut self, limit: u32) -> Self {
        let most = self.largest_pile.min(MAX_BOUND.into()) as u32;
        self.limit = limit.clamp(self.given, most);
        self
    }

    /// Looks in `cache` before it sieves, and keeps there what it has sieved.
    #[cfg(feature = "mmap")]
    #[must_use]
    pub fn cache(mut self, cache: super::Cache) -> Self {
        self.supply.cache = Some(cache);
        self
    }

    /// Calls `watcher` during long work, which ends in [`Error::Cancelled`] if it breaks.
    #[must_use]
    pub fn on_progress(
        mut self,
        watcher: impl FnMut(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.watcher = Box::new(watcher);
        self
    }

    /// The largest pile of any pair that the solver may use. Up to here, every position is decided.
    pub fn limit(&self) -> u32 {
        self.limit
    }

    /// Who wins from these piles. Once a table for them is at hand, it takes constant time.
    #[inline]
    pub fn winner(&mut self, a: u64, b: u64) -> Result<Winner, Error> {
        match self.look_up(a, b) {
            Some(winner) => Ok(winner),
            None => Ok(Answer::new((a, b), self.winning_move(a, b)?).winner),
        }
    }

    /// The winner, if the table at hand has it within the limit.
    #[inline]
    fn look_up(&self, a: u64, b: u64) -> Option<Winner> {
        self.narrowed(a.max(b))?;
        self.supply.table.winner(a as u32, b as u32).ok()
    }

    /// The piles after one winning move, in the order given, or `None` if the position is lost.
    ///
    /// It is the move that [`Table::winning_move`] gives, with any table that covers the piles.
    pub fn winning_move(&mut self, a: u64, b: u64) -> Result<Option<(u64, u64)>, Error> {
        self.admit(a, b)?;
        // With both piles past the limit, a move to a known pair is too rare to sieve for.
        let smaller = self.narrowed(a.min(b));
        let limit = smaller.map_or(self.given, |_| self.limit);
        for bound in bounds(
            smaller.unwrap_or(u32::MAX),
            a.max(b).min(limit.into()) as u32,
        ) {
            self.grow(bound)?;
            if self.look_up(a, b) == Some(Winner::Second) {
                return Ok(None);
            }
            if let found @ Some(_) = self.supply.table.far_target((a, b), bound) {
                return Ok(found);
            }
        }
        Err(self.beyond(a, b))
    }

    /// The piles after every winning move, sorted. The list is complete or refused.
    ///
    /// A pile may be of any size if the partner of every pile up to the other one is known.
    pub fn winning_moves(&mut self, a: u64, b: u64) -> Result<Vec<(u64, u64)>, Error> {
        self.admit(a, b)?;
        let larger = a.max(b);
        let beyond = self.beyond(a, b);
        let mut moves = Vec::new();
        if let Some(larger) = self.narrowed(larger) {
            self.grow(larger)?;
            let targets = self.supply.table.winning_moves(a as u32, b as u32);
            let targets = targets.map_err(|_| beyond)?;
            moves.reserve(USUAL_MOVES);
            targets.for_each(|to| moves.push(widened(to)));
        } else {
            let smaller = self.narrowed(a.min(b)).ok_or(beyond)?;
            let partners = self.partners(smaller)?;
            if let Some(unknown) = partners.stopped {
                let is_in_reach = larger <= MAX_BOUND.into();
                return Err(if is_in_reach { beyond } else { unknown });
            }
            for (pile, partner) in (0..).zip(partners.known) {
                let Some(partner) = partner.map(u64::from) else {
                    continue;
                };
                let to = if a < b {
                    (pile, partner)
                } else {
                    (partner, pile)
                };
                if is_wide_move((a, b), to) {
                    moves.push(to);
                }
            }
        }
        moves.sort_unstable();
        Ok(moves)
    }

    /// The piles after every move that leaves `value`, sorted: the winning moves beside other games
    /// of that value in all.
    ///
    /// Any value but 0 needs Grundy values, and so piles up to [`GrundyGrid::MAX_PILE`], unless it
    /// is too large for these piles to reach.
    ///
    /// ```
    /// use lastmove::{Grundy, stones::Solver};
    ///
    /// assert_eq!(Solver::new().moves_to(2, 3, Grundy(4))?, [(1, 3), (2, 2)]);
    /// # Ok::<(), lastmove::stones::Error>(())
    /// ```
    pub fn moves_to(&mut self, a: u64, b: u64, value: Grundy) -> Result<Vec<(u64, u64)>, Error> {
        if value == Grundy(0) {
            return self.winning_moves(a, b);
        }
        // A value is at most the length of the longest game, and each move takes a stone.
        if u64::from(value.0) >= a.saturating_add(b) {
            return Ok(Vec::new());
        }
        let moves = self.grundy_grid(a, b)?.moves_to(a, b, value);
        Ok(moves.expect("the grid covers them"))
    }

    /// The Grundy value of these piles.
    pub fn grundy(&mut self, a: u64, b: u64) -> Result<Grundy, Error> {
        let value = self.grundy_grid(a, b)?.get(a, b);
        Ok(value.expect("the grid covers them"))
    }

    /// The Grundy values of these piles and all below them. The solver keeps them for later
    /// questions, in up to 25 MB, and so does its cache.
    pub fn grundy_grid(&mut self, a: u64, b: u64) -> Result<GrundyGrid, Error> {
        let corner = GrundyGrid::corner_for(a, b)?;
        Ok(self.supply.grid(corner, &mut self.watcher)?.up_to(a, b))
    }

    /// Everything that `question` asks, or nothing.
    pub fn answer(&mut self, question: Question) -> Result<Answer, Error> {
        let (a, b) = question.piles;
        // This goes first, so that a refusal does not wait for a sieve.
        let grundy = question.grundy.then(|| self.grundy(a, b)).transpose()?;
        let moves = question
            .moves
            .then(|| self.moves_to(a, b, question.to))
            .transpose()?;
        Ok(Answer {
            moves,
            grundy,
            ..Answer::new((a, b), self.winning_move(a, b)?)
        })
    }

    /// The pile that makes a losing pair with this one, or `None` if it is proved that none does.
    /// Otherwise the error is [`Error::UnknownPartner`].
    pub fn partner(&mut self, pile: u64) -> Result<Option<u64>, Error> {
        let unknown = self.unknown_partner(pile);
        let narrow = self.narrowed(pile).ok_or(unknown)?;
        let mut bound = narrow;
        loop {
            bound = self.grow(bound)?;
            match self.supply.table.partner_within(narrow, bound) {
                Partner::Is(partner) => return Ok(Some(partner.into())),
                Partner::Never => return Ok(None),
                Partner::Unknown if bound == self.limit => return Err(unknown),
                Partner::Unknown => bound += 1,
            }
        }
    }

    /// The partners of the piles from 0 to `last`, or up to the first one that stays unknown.
    pub fn partners(&mut self, last: u32) -> Result<Partners, Error> {
        let mut known = reserved(last.min(self.limit) as usize + 1)?;
        let mut bound = last.min(self.limit);
        loop {
            let first = known.len() as u32;
            bound = self.grow(bound)?;
            let window = Window::new(&self.supply.table, bound, first, last)?;
            known.extend((first..=last).map_while(|pile| match window.partner(pile) {
                Partner::Is(partner) => Some(Some(partner)),
                Partner::Never => Some(None),
                Partner::Unknown => None,
            }));
            let next = known.len() as u64;
            let is_complete = next > last.into();
            if is_complete || bound == self.limit {
                let stopped = (!is_complete).then(|| self.unknown_partner(next));
                return Ok(Partners { known, stopped });
            }
            bound += 1;
        }
    }

    /// The table for exactly `bound`, byte for byte as the sieve makes it.
    pub fn table(&mut self, bound: u32) -> Result<Table<Vec<u8>>, Error> {
        let pile = bound.into();
        self.narrowed(pile).ok_or(self.beyond(pile, pile))?;
        self.grow(bound)?;
        let mut pause = || match (self.watcher)(Progress::of_sieve(bound, bound)) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Error::Cancelled),
        };
        self.supply.table.repacked(bound, &mut pause)
    }

    /// Gets a table for at least `bound`, which is within the limit, and says how much of it may be
    /// used. More pairs only ever turn an unknown partner into the truth.
    #[inline]
    fn grow(&mut self, bound: u32) -> Result<u32, Error> {
        if bound > self.supply.table.bound() {
            self.supply.grow(bound, self.limit, &mut self.watcher)?;
        }
        Ok(self.supply.table.bound().min(self.limit))
    }

    fn admit(&self, a: u64, b: u64) -> Result<(), Error> {
        if a.max(b) > self.largest_pile {
            return Err(self.beyond(a, b));
        }
        Ok(())
    }

    #[inline]
    fn narrowed(&self, pile: u64) -> Option<u32> {
        u32::try_from(pile).ok().filter(|&pile| pile <= self.limit)
    }

    fn beyond(&self, a: u64, b: u64) -> Error {
        Error::Beyond {
            pile: a.max(b),
            smaller: a.min(b),
            limit: self.limit,
        }
    }

    fn unknown_partner(&self, pile: u64) -> Error {
        let limit = self.limit;
        Error::UnknownPartner { pile, limit }
    }
}

fn widened((a, b): (u32, u32)) -> (u64, u64) {
    (a.into(), b.into())
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("limit", &self.limit)
            .field("table", &self.supply.table.borrowed())
            .finish_non_exhaustive()
    }
}
