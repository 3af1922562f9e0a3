//! The arithmetic of one row of a sweep: 16 positions that differ only in four loops.

use crate::util::bits::ones;

pub const LANE_LOOPS: usize = 4;
pub const LANES: usize = 1 << LANE_LOOPS;

/// The value in each lane. The bits of a lane's number say which of the loops are there.
pub type Row = [u8; LANES];
/// For each lane, a bit for each value below 32 that some move reaches.
pub type Seen = [u32; LANES];

/// The values of an empty graph.
pub const NOTHING: Row = [0; LANES];

/// The operations on a row that a compiler does not turn into good vector code by itself.
pub trait Lanes: Copy {
    /// Notes a move that leaves two pieces with these values.
    fn note(self, seen: &mut Seen, a: &Row, b: &Row);

    /// Gives each lane the least value that is neither seen nor left by deleting one of its loops.
    ///
    /// Only the loops in `lane_loops` count. Returns false, and no useful values, if one is 32.
    fn least_unseen(self, seen: &Seen, lane_loops: usize, values: &mut Row) -> bool;
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Lanes for Portable {
    #[inline(always)]
    fn note(self, seen: &mut Seen, a: &Row, b: &Row) {
        for lane in 0..LANES {
            seen[lane] |= 1u32.unbounded_shl(u32::from(a[lane]) ^ u32::from(b[lane]));
        }
    }

    // Inlined, its single lanes would keep `note` from being vectorised.
    #[inline(never)]
    fn least_unseen(self, seen: &Seen, lane_loops: usize, values: &mut Row) -> bool {
        // The lowest clear bit of each lane, which is its value as a power of two.
        let mut powers = [0u32; LANES];
        for lane in 0..LANES {
            let mut all = seen[lane];
            for place in ones((lane & lane_loops) as u64) {
                all |= powers[(lane ^ 1 << place) % LANES];
            }
            powers[lane] = !all & all.wrapping_add(1);
        }
        *values = powers.map(|power| power.trailing_zeros() as u8);
        !powers.contains(&0)
    }
}
