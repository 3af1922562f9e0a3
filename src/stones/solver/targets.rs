//! The winning moves of many positions, from the built-in pairs unpacked for vector instructions.
//!
//! A search of the packed table needs no memory and no preparation, but is many times slower.

use alloc::{vec, vec::Vec};

use crate::Winner;
use crate::stones::table::moves::{likely_differences, search_order};
use crate::stones::{LosingPair, Table};
use crate::util::bits::ones_of_32;
use crate::util::cpu::Cpu;

/// Unpacking costs about as much as this many searches.
const QUESTIONS_BEFORE_UNPACKING: u32 = 32;
/// Up to here, a quotient of two `f32` is whole only if the true one is.
const MOST_PILE: u32 = 1 << 15;
/// The pairs that are tried at once.
const WINDOW: usize = 16;

type Piles = (u32, u32);

/// Unpacks the pairs once enough questions have come.
#[derive(Default)]
pub struct LateTargets {
    questions: u32,
    targets: Option<Targets>,
}

impl LateTargets {
    /// The targets and the piles, unless a search of the table is the way.
    pub fn for_piles(&mut self, a: u64, b: u64) -> Option<(&Targets, Piles)> {
        if a.max(b) > Table::builtin().bound().min(MOST_PILE).into() {
            return None;
        }
        if self.questions < QUESTIONS_BEFORE_UNPACKING {
            self.questions += 1;
            return None;
        }
        let targets = self
            .targets
            .get_or_insert_with(|| Targets::new(Cpu::best()));
        Some((targets, (a as u32, b as u32)))
    }
}

pub struct Targets {
    /// The place of a pair is its difference.
    by_difference: Pairs,
    by_smaller: Pairs,
    cpu: Cpu,
}

impl Targets {
    fn new(cpu: Cpu) -> Self {
        let table = Table::builtin();
        let pairs = table.pairs().filter(|pair| pair.larger <= MOST_PILE);
        let mut pairs: Vec<_> = pairs.collect();
        pairs.sort_unstable();
        Self {
            by_difference: Pairs::new(&pairs, |_, pair| (pair.larger - pair.smaller) as usize),
            by_smaller: Pairs::new(&pairs, |index, _| index),
            cpu,
        }
    }

    /// Gives `visit` the piles after each winning move.
    pub fn each(&self, (a, b): Piles, mut visit: impl FnMut(Piles)) {
        let pairs = &self.by_smaller;
        let from = (a as f32, b as f32);
        let below = pairs
            .smaller
            .partition_point(|&pile| pile <= a.min(b) as f32);
        self.cpu.run(
            #[inline(always)]
            move || {
                for start in (0..below).step_by(WINDOW) {
                    pairs.try_window(start, from, &mut visit);
                }
            },
        );
    }

    /// What [`Table::winning_move`] gives. It tries the same differences, in windows.
    pub fn first(&self, (a, b): Piles) -> Option<Piles> {
        if Table::builtin().winner(a, b) == Ok(Winner::Second) {
            return None;
        }
        let (centres, steps) = likely_differences(a.min(b), a.max(b));
        let pairs = &self.by_difference;
        let from = (a as f32, b as f32);
        self.cpu.run(
            #[inline(always)]
            move || {
                let mut best = (u64::MAX, None);
                let steps = steps as usize;
                for step in (0..steps).step_by(WINDOW) {
                    for at in centres.map(|at| at as usize) {
                        for start in [(at + 1).saturating_sub(step + WINDOW), at + 1 + step] {
                            pairs.try_window(start, from, &mut |to| {
                                best = best.min((search_order((a, b), to), Some(to)));
                            });
                        }
                    }
                    // Each step has twelve places in the order.
                    if best.0 < 12 * steps.min(step + WINDOW) as u64 {
                        return best.1;
                    }
                }
                for start in (0..pairs.smaller.len()).step_by(WINDOW) {
                    let mut is_found = false;
                    pairs.try_window(start, from, &mut |to| {
                        best = best.min((search_order((a, b), to), Some(to)));
                        is_found = true;
                    });
                    if is_found {
                        break;
                    }
                }
                best.1
            },
        )
    }
}

/// A place without a pair has piles that no move reaches. So does a window's worth at the end.
struct Pairs {
    smaller: Vec<f32>,
    larger: Vec<f32>,
}

impl Pairs {
    fn new(pairs: &[LosingPair], place: fn(usize, LosingPair) -> usize) -> Self {
        let placed = pairs
            .iter()
            .enumerate()
            .map(|(index, &pair)| (place(index, pair), pair));
        let last = placed.clone().map(|(place, _)| place).max().unwrap_or(0);
        let mut smaller = vec![4.0 * MOST_PILE as f32; last + WINDOW];
        let mut larger = vec![8.0 * MOST_PILE as f32; last + WINDOW];
        for (place, pair) in placed {
            smaller[place] = pair.smaller as f32;
            larger[place] = pair.larger as f32;
        }
        Self { smaller, larger }
    }

    /// Gives `visit` each position of the pairs from `start` on that one move reaches.
    #[inline(always)]
    fn try_window(&self, start: usize, (a, b): (f32, f32), visit: &mut impl FnMut(Piles)) {
        let window = |piles: &'_ [f32]| piles.get(start..)?.first_chunk::<WINDOW>().copied();
        let (Some(smaller), Some(larger)) = (window(&self.smaller), window(&self.larger)) else {
            return;
        };
        // Each pair stands for two positions.
        let firsts = [smaller, larger];
        let seconds = [larger, smaller];
        let (firsts, seconds) = (firsts.as_flattened(), seconds.as_flattened());
        let mut hits = 0;
        for place in 0..2 * WINDOW {
            let is_hit = one_divides(a - firsts[place], b - seconds[place]);
            hits |= u32::from(is_hit) << place;
        }
        for place in ones_of_32(hits) {
            let index = start + place % WINDOW;
            let pair = [self.smaller[index], self.larger[index]];
            let (x, y) = (pair[place / WINDOW], pair[1 - place / WINDOW]);
            if x <= a && y <= b && (x, y) != (a, b) && (x != y || place < WINDOW) {
                visit((x as u32, y as u32));
            }
        }
    }
}

/// Whether one of two amounts is 0 or divides the other, if neither is negative.
///
/// It meets no NaN and divides by no 0. Those set flags of the processor, of which numpy warns.
#[inline(always)]
fn one_divides(left: f32, right: f32) -> bool {
    /// Adding this leaves a float no bits for a fraction.
    const ROUNDING: f32 = (3 << 22) as f32;
    /// Adding this changes only 0, and any quotient by it is whole.
    const TINY: f32 = 1.0 / (1 << 26) as f32;
    let less = if left < right { left } else { right };
    let more = if left > right { left } else { right };
    let times = more / (less + TINY);
    (times + ROUNDING) - ROUNDING == times
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kernel_finds_the_moves_that_a_search_of_the_table_does() {
        let table = Table::builtin();
        let bound = table.bound().min(MOST_PILE);
        let small = (0..=bound.min(40)).flat_map(|a| (0..=bound.min(40)).map(move |b| (a, b)));
        let sampled = table.truncated(bound).unwrap().sample_queries(1).take(6000);
        let kernels: Vec<_> = Cpu::all().map(Targets::new).collect();
        for (a, b) in small.chain(sampled).chain([(0, bound), (bound, bound)]) {
            let mut searched: Vec<_> = table.winning_moves(a, b).unwrap().collect();
            searched.sort_unstable();
            for targets in &kernels {
                let mut moves = Vec::new();
                targets.each((a, b), |to| moves.push(to));
                moves.sort_unstable();
                assert_eq!(moves, searched, "{a} {b}");
                assert_eq!(
                    Ok(targets.first((a, b))),
                    table.winning_move(a, b),
                    "{a} {b}"
                );
            }
        }
    }
}
