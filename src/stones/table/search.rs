//! Finds winning moves among the [first pairs](super::first_pairs), or by a [scan](super::scan) of
//! the packed table.

use super::Table;
use super::first_pairs::FirstPairs;
use super::moves::{both_ways, likely_differences};
use super::scan::Sift;
use super::unpack::{Unpack, with_unpack};
use crate::stones::{LosingPair, is_move};
use crate::util::cpu::Cpu;

type Piles = (u32, u32);

/// Passes the pairs that one move reaches from two piles below 2³¹.
#[derive(Clone, Copy)]
struct InReach {
    smaller: i32,
    larger: i32,
    /// A smaller amount could have a quotient of over 21 bits, which `f32` may round wrongly. So
    /// it passes untested, as 0 does.
    least_tested: i32,
}

impl InReach {
    fn new((a, b): Piles) -> Self {
        let larger = a.max(b) as i32;
        Self {
            smaller: a.min(b) as i32,
            larger,
            least_tested: (larger >> 21) + 1,
        }
    }

    /// It meets no NaN and divides by no 0. Those set flags of the processor, of which numpy warns.
    #[inline(always)]
    fn may_take(self, left: i32, right: i32) -> bool {
        /// Adding this leaves a float's rounded value in its low bits.
        const ROUNDING: f32 = (1 << 23) as f32;
        let (less, more) = (left.min(right), left.max(right));
        let quotient = more as f32 / less.max(1) as f32 + ROUNDING;
        let times = (quotient.to_bits() & ((1 << 23) - 1)) as i32;
        (less >= 0) & ((less < self.least_tested) | (times.wrapping_mul(less) == more))
    }
}

impl Sift for InReach {
    #[inline(always)]
    fn most(self) -> u32 {
        self.smaller as u32
    }

    #[inline(always)]
    fn passes(self, smaller: i32, larger: i32) -> bool {
        self.may_take(self.smaller - smaller, self.larger - larger)
            | self.may_take(self.smaller - larger, self.larger - smaller)
    }
}

impl<'a> Table<&'a [u8]> {
    /// Every pair that one move reaches, and a few more.
    pub(super) fn pairs_in_reach(self, from: Piles) -> impl Iterator<Item = LosingPair> + use<'a> {
        self.pairs_in_reach_by(from, Cpu::best())
    }

    fn pairs_in_reach_by(self, from: Piles, cpu: Cpu) -> impl Iterator<Item = LosingPair> {
        let last = from.0.max(from.1);
        let mut first = FirstPairs::serve(from, last).then(|| FirstPairs::all(from));
        let mut scan = self.scan(last, InReach::new(from), cpu);
        core::iter::from_fn(move || match &mut first {
            Some(first) => with_unpack!(cpu, |unpack| first.next(unpack)),
            None => scan.next(),
        })
    }

    /// What [`Self::walk`] finds. It scans the same differences, in widening rings.
    pub(super) fn search(self, from: Piles, bound: u32, cpu: Cpu) -> Option<Piles> {
        if FirstPairs::serve(from, bound) {
            return with_unpack!(cpu, |lanes| self.search_by::<_, true>(from, bound, lanes));
        }
        // A larger table has these pairs too, but among many more.
        let builtin = Table::builtin();
        let is_far = from.0.max(from.1) > bound;
        let table = if is_far && bound <= builtin.bound() {
            builtin
        } else {
            self
        };
        with_unpack!(cpu, |lanes| table.search_by::<_, false>(from, bound, lanes))
    }

    /// `IS_FIRST` is whether the pairs come from [`FirstPairs`], and not from this table.
    #[inline(always)]
    fn search_by<const N: usize, const IS_FIRST: bool>(
        &self,
        from: Piles,
        bound: u32,
        unpack: impl Unpack<N>,
    ) -> Option<Piles> {
        let smaller = from.0.min(from.1);
        let (centres, steps) = likely_differences(smaller.min(bound), bound);
        let sift = InReach::new(from);
        let earliest = |found, pair| earlier(found, pair, from, bound, (centres, steps));
        let mut found = (u64::MAX, None);
        // From two piles beyond the bound, no pair is much likelier than another.
        let has_rings = smaller <= bound;
        let mut inner = 0;
        while has_rings && inner < steps {
            let outer = (inner + (inner / 2 + 1).next_multiple_of(16)).min(steps);
            for side in 0..2 * centres.len() {
                let middle = centres[side / 2] + 1;
                let mut differences = match side % 2 {
                    0 => middle.saturating_sub(outer)..middle.saturating_sub(inner),
                    _ => middle + inner..middle + outer,
                };
                if IS_FIRST {
                    let mut first = FirstPairs::with_differences(from, differences);
                    while let Some(pair) = first.next(unpack) {
                        found = earliest(found, pair);
                    }
                    continue;
                }
                while let Some(mut run) = self.next_run(&mut differences) {
                    while let Some(pair) = self.next_pair(&mut run, sift, unpack) {
                        found = earliest(found, pair);
                    }
                }
            }
            if found.0 < TURNS_IN_STEP * u64::from(outer) {
                return found.1;
            }
            inner = outer;
        }
        // After the rings the walk goes by differences, so no later pair can come before this one.
        let is_passed =
            |turn: u64, difference| has_rings && turn < late_turn(steps, difference + 1);
        if IS_FIRST {
            let mut first = match has_rings {
                true => FirstPairs::with_differences(from, 0..bound + 1),
                false => FirstPairs::all(from),
            };
            while let Some(pair) = first.next(unpack) {
                found = earliest(found, pair);
                if pair.larger <= bound && is_passed(found.0, pair.larger - pair.smaller) {
                    break;
                }
            }
            return found.1;
        }
        for mut run in self.runs_to(bound) {
            while let Some(pair) = self.next_pair(&mut run, sift, unpack) {
                found = earliest(found, pair);
                // Only the direct slots are in the order of their differences.
                let difference = pair.larger - pair.smaller;
                if difference < self.header.direct_slots && is_passed(found.0, difference) {
                    return found.1;
                }
            }
        }
        found.1
    }
}

/// The turn and the piles of `found`, or of a move to `pair` if the walk comes to that first.
#[inline(always)]
fn earlier(
    mut found: (u64, Option<Piles>),
    pair: LosingPair,
    from: Piles,
    bound: u32,
    (centres, steps): ([u32; 3], u32),
) -> (u64, Option<Piles>) {
    for to in both_ways(pair) {
        if pair.larger <= bound && is_move(from, to) {
            let turn = turn(centres, steps, to);
            if turn < found.0 {
                found = (turn, Some(to));
            }
        }
    }
    found
}

/// A step of the walk goes below and above three centres, and tries each pair both ways.
const TURNS_IN_STEP: u64 = 12;

/// When the walk comes to these piles.
fn turn(centres: [u32; 3], steps: u32, (x, y): Piles) -> u64 {
    let difference = x.abs_diff(y);
    let near = (0..).zip(centres).filter_map(|(centre, at)| {
        let is_above = u32::from(difference > at);
        let step = difference.abs_diff(at) - is_above;
        (step < steps)
            .then(|| TURNS_IN_STEP * u64::from(step) + 4 * centre + 2 * u64::from(is_above))
    });
    near.min().unwrap_or(late_turn(steps, difference)) + u64::from(x < y)
}

/// When the walk comes to a difference that lies in no ring.
fn late_turn(steps: u32, difference: u32) -> u64 {
    TURNS_IN_STEP * u64::from(steps) + 2 * u64::from(difference)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stones::Builder;

    #[test]
    fn every_kernel_finds_what_the_plain_loops_do() {
        let mut rng = fastrand::Rng::with_seed(1);
        for bound in [0, 2, 9, 300, 10_000, 70_000] {
            let table = Builder::new(bound).build().unwrap();
            let table = table.borrowed();
            let mut positions: Vec<Piles> = table.sample_queries(1).take(300).collect();
            positions.extend((0..=bound.min(12)).flat_map(|a| [(a, 0), (a, a), (bound, a)]));
            positions.extend((0..100).map(|_| (rng.u32(..=2 * bound), rng.u32(bound..1 << 31))));
            let edge = (1 << 23) - 50..(1 << 23) + 50;
            positions.extend(edge.map(|pile| (rng.u32(..=bound + 2), pile)));
            positions.extend((0..100).map(|_| (rng.u32(..1 << 23), rng.u32(..1 << 23))));
            for from in positions {
                let reaches = |to| is_move(from, to);
                let is_target = |&pair: &LosingPair| both_ways(pair).any(reaches);
                let every: Vec<_> = table.pairs().filter(is_target).collect();
                let last = from.0.max(from.1).min(bound);
                for cpu in Cpu::all() {
                    let scanned = table.scan(last, InReach::new(from), cpu).filter(is_target);
                    assert!(scanned.eq(every.iter().copied()), "{from:?}");
                    if last == from.0.max(from.1) {
                        let listed = table.pairs_in_reach_by(from, cpu).filter(is_target);
                        let mut listed = Vec::from_iter(listed);
                        listed.sort_by_key(|pair| every.iter().position(|it| it == pair));
                        assert_eq!(listed, every, "{from:?}");
                    }
                    for within in [last, last / 3] {
                        let walked = table.walk(from, within, reaches);
                        assert_eq!(table.search(from, within, cpu), walked, "{from:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn rounding_loses_no_multiple_at_any_size() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..200_000 {
            let bits = rng.u32(1..31);
            let less = rng.i32(1..1 << bits);
            let more = less * (i32::MAX / less - rng.i32(0..2));
            assert!(
                InReach::new((0, more as u32)).may_take(less, more),
                "{less} {more}"
            );
        }
    }
}
