//! One cell against a vector's worth of points, by division.

pub const LANES: usize = 32;
/// Division may miss a move whose smaller take is at most this.
pub const INEXACT_TAKE: usize = 64;
/// A reciprocal with 11 right bits finds the multiples up to this.
pub const SMALL_MULTIPLE: u32 = 1024;

/// Some points. The moves in question take k > 0 along `near` and a multiple of k along `far`.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Chunk {
    pub near: [i32; LANES],
    pub far: [i32; LANES],
}

impl Chunk {
    /// Points that no cell reaches: the take is large, and the rest negative.
    pub const EMPTY: Self = Self {
        near: [-1 << 30; LANES],
        far: [1 << 30; LANES],
    };

    /// Whether the cell reaches any of these points, none of which has its `near`.
    ///
    /// The f32 quotient is only a candidate, and an integer product confirms it, so there is no
    /// false yes. Piles are below 2²⁶, so a take above [`INEXACT_TAKE`] has a quotient below 2²⁰;
    /// its six roundings then stay under one half, and there is no false no.
    #[inline(always)]
    pub fn reached_from(&self, near: u32, far: u32) -> bool {
        const HALF: usize = LANES / 2;
        let mut reached = false;
        let mut lane = 0;
        while lane < HALF {
            let take = near as i32 - self.near[lane];
            let rest = far as i32 - self.far[lane];
            let other_take = near as i32 - self.near[HALF + lane];
            let other_rest = far as i32 - self.far[HALF + lane];
            // Division is slow, so two points share one.
            let inverse = 1.0 / (take as f32 * other_take as f32);
            reached |= divides(take, rest, inverse * other_take as f32);
            reached |= divides(other_take, other_rest, inverse * take as f32);
            lane += 1;
        }
        reached
    }
}

#[inline(always)]
fn divides(take: i32, rest: i32, inverse_of_take: f32) -> bool {
    /// Adding this leaves the nearest integer in the low bits of the sum.
    const ROUND: f32 = 8_388_608.0;
    let rounded = rest as f32 * inverse_of_take + ROUND;
    let multiple = rounded.to_bits().wrapping_sub(ROUND.to_bits()) as i32;
    ((take | rest) >= 0) & (multiple.wrapping_mul(take) == rest)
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
            let exact = multiple * take;
            for rest in [exact.saturating_sub(1), exact, exact + 1] {
                let mut chunk = Chunk::EMPTY;
                let lane = rng.usize(..LANES);
                chunk.near[lane] = (MAX_BOUND - take) as i32;
                chunk.far[lane] = (MAX_BOUND - rest) as i32;
                // The point that shares the division has any take, and is out of reach.
                chunk.near[lane ^ (LANES / 2)] = rng.i32(0..MAX_BOUND as i32);
                let reached = chunk.reached_from(MAX_BOUND, MAX_BOUND);
                let missed_small_take = !reached && take as usize <= INEXACT_TAKE;
                assert!(
                    reached == (rest % take == 0) || missed_small_take,
                    "{rest} / {take}"
                );
            }
        }
    }
}
