//! All other moves: one cell against many losing points, by division in vector lanes.

use alloc::vec::Vec;

const LANES: usize = 32;
/// [`Points::reached_from`] may miss a move whose smaller take is at most this.
pub const INEXACT_TAKE: u32 = 16;

/// Losing points sorted by one coordinate, `near`. The other is `far`.
///
/// The moves in question take k > 0 along `near` and a multiple of k along `far`.
pub struct Points {
    near: Vec<i32>,
    far: Vec<i32>,
}

impl Points {
    /// Starts with one chunk of points that no cell reaches, so that a scan reads only whole chunks.
    pub fn new() -> Self {
        Self {
            near: alloc::vec![-1; LANES],
            far: alloc::vec![i32::MAX; LANES],
        }
    }

    /// How many points, the filler included, have a `near` coordinate below `near`.
    #[inline(always)]
    pub fn below(&self, near: u32) -> usize {
        self.near.partition_point(|&other| other < near as i32)
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.near.len()
    }

    #[inline(always)]
    pub fn insert(&mut self, index: usize, near: u32, far: u32) {
        self.near.insert(index, near as i32);
        self.far.insert(index, far as i32);
    }

    pub fn retain(&mut self, keep: impl Fn(i64, i64) -> bool) {
        let mut kept = LANES;
        for index in LANES..self.len() {
            (self.near[kept], self.far[kept]) = (self.near[index], self.far[index]);
            kept += usize::from(keep(self.near[kept].into(), self.far[kept].into()));
        }
        self.near.truncate(kept);
        self.far.truncate(kept);
    }

    /// Whether the cell reaches a point of the chunk that ends before index `end`. Moves `end` to its start.
    ///
    /// The f32 quotient is only a candidate, and an integer product confirms it, so there is no false yes. Piles
    /// are below 2²⁶, so a take above [`INEXACT_TAKE`] has a quotient below 2²²; its rounding errors then stay
    /// under one half, and there is no false no.
    #[inline(always)]
    pub fn reached_from(&self, near: u32, far: u32, end: &mut usize) -> bool {
        /// Adding this leaves the nearest integer in the low bits of the sum.
        const ROUND: f32 = 8_388_608.0;
        let (nears, fars) = (
            &self.near[*end - LANES..*end],
            &self.far[*end - LANES..*end],
        );
        *end -= LANES;
        let (mut reached, mut lane) = (false, 0);
        while lane < LANES {
            let (take, rest) = (near as i32 - nears[lane], far as i32 - fars[lane]);
            let multiple = (rest as f32 / take as f32 + ROUND)
                .to_bits()
                .wrapping_sub(ROUND.to_bits()) as i32;
            reached |= (rest >= 0) & (multiple.wrapping_mul(take) == rest);
            lane += 1;
        }
        reached
    }

    /// Whether any real point comes before index `end`.
    #[inline(always)]
    pub fn any_before(end: usize) -> bool {
        end > LANES
    }
}

/// Points in the order of their rows, for the moves that are too steep for the lines.
pub struct Trail {
    pub points: Points,
    slope: i64,
    /// The least `y − slope·x` of the points up to each index. A cell below that reaches none of them so steeply.
    lowest: Vec<i64>,
}

impl Trail {
    pub fn new(slope: usize) -> Self {
        Self {
            points: Points::new(),
            slope: slope as i64,
            lowest: alloc::vec![i64::MAX; LANES],
        }
    }

    #[inline(always)]
    fn height(&self, x: u32, y: u32) -> i64 {
        i64::from(y) - self.slope * i64::from(x)
    }

    #[inline(always)]
    pub fn push(&mut self, x: u32, y: u32) {
        self.lowest
            .push(self.height(x, y).min(self.lowest[self.lowest.len() - 1]));
        self.points.insert(self.points.len(), x, y);
    }

    /// Whether cell (x, y) could reach a point before index `end` at the slope or steeper.
    #[inline(always)]
    pub fn matters(&self, x: u32, y: u32, end: usize) -> bool {
        Points::any_before(end) && self.lowest[end - 1] <= self.height(x, y)
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::rules::MAX_BOUND;
    use super::*;

    #[test]
    fn division_is_exact_up_to_the_largest_bound() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200_000 {
            let longest = MAX_BOUND >> rng.u32(1..21);
            let take = rng.u32(1..=longest);
            let most = (MAX_BOUND - 1) / take;
            let multiple = if rng.bool() {
                most - rng.u32(0..=most.min(99))
            } else {
                rng.u32(0..=most)
            };
            for rest in [
                (multiple * take).saturating_sub(1),
                multiple * take,
                multiple * take + 1,
            ] {
                let mut points = Points::new();
                points.insert(LANES, MAX_BOUND - take, MAX_BOUND - rest);
                let reached = points.reached_from(MAX_BOUND, MAX_BOUND, &mut points.len());
                let missed_small_take = !reached && take <= INEXACT_TAKE;
                assert!(
                    reached == (rest % take == 0) || missed_small_take,
                    "{rest} / {take}"
                );
            }
        }
    }
}
