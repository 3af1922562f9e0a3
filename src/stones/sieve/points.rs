//! All other moves: one cell against many points, by division in vector lanes.

use alloc::vec::Vec;
use core::ops::Range;

use super::super::memory::{OutOfMemory, reserved};
use super::bits::Vectors;
use super::chunk::{Chunk, LANES, SMALL_MULTIPLE};

/// Points in the order in which they came.
#[derive(Clone, Default)]
pub struct Points {
    chunks: Vec<Chunk>,
    len: usize,
}

impl Points {
    #[inline(always)]
    pub fn push(&mut self, near: u32, far: u32) -> Result<(), OutOfMemory> {
        let lane = self.len % LANES;
        if lane == 0 {
            self.chunks.try_reserve(1)?;
            self.chunks.push(Chunk::EMPTY);
        }
        let chunk = &mut self.chunks[self.len / LANES];
        chunk.near[lane] = near as i32;
        chunk.far[lane] = far as i32;
        self.len += 1;
        Ok(())
    }

    #[inline(always)]
    pub fn reached_from(&self, near: u32, far: u32) -> bool {
        for chunk in &self.chunks {
            if chunk.reached_from(near, far) {
                return true;
            }
        }
        false
    }
}

/// Points in the order of their rows, for the moves with a multiple of at least `slope`.
///
/// A point k rows back is reached with probability 1/k, so a scan counts chunks from the end.
pub struct Trail {
    points: Points,
    /// The least y − slope·x up to each chunk. A cell below that needs none of them.
    lowest: Vec<i64>,
    slope: i64,
}

impl Trail {
    pub fn new(slope: usize, expected: usize) -> Result<Self, OutOfMemory> {
        Ok(Self {
            points: Points {
                chunks: reserved(expected / LANES + 1)?,
                len: 0,
            },
            lowest: reserved(expected / LANES + 1)?,
            slope: slope as i64,
        })
    }

    #[inline(always)]
    fn height(&self, x: u32, y: u32) -> i64 {
        i64::from(y) - self.slope * i64::from(x)
    }

    #[inline(always)]
    pub fn push(&mut self, x: u32, y: u32) -> Result<(), OutOfMemory> {
        let chunk = self.points.len / LANES;
        if chunk == self.lowest.len() {
            self.lowest.try_reserve(1)?;
            self.lowest.push(*self.lowest.last().unwrap_or(&i64::MAX));
        }
        self.lowest[chunk] = self.lowest[chunk].min(self.height(x, y));
        self.points.push(x, y)
    }

    /// Whether the cell reaches a point at the slope or steeper, in the chunks that lie `back`.
    #[inline(always)]
    pub fn reached_from(&self, x: u32, y: u32, back: Range<usize>) -> bool {
        self.any_chunk(
            (x, y),
            back,
            #[inline(always)]
            |chunk| chunk.reached_from(x, y),
        )
    }

    /// The same for a trail of lower points, in all but its last `skipped` chunks.
    #[inline(always)]
    pub fn reached_far_back(&self, vectors: impl Vectors, x: u32, y: u32, skipped: usize) -> bool {
        debug_assert!(skipped > 0, "only the last chunk has empty lanes");
        let last_with_small_multiple = x as i32 - y.div_ceil(SMALL_MULTIPLE) as i32;
        self.any_chunk(
            (x, y),
            skipped..usize::MAX,
            #[inline(always)]
            |chunk| {
                if chunk.near[LANES - 1] <= last_with_small_multiple {
                    vectors.reach_by_small_multiple(chunk, x, y)
                } else {
                    chunk.reached_from(x, y)
                }
            },
        )
    }

    #[inline(always)]
    fn any_chunk(
        &self,
        (x, y): (u32, u32),
        back: Range<usize>,
        is_reached: impl Fn(&Chunk) -> bool,
    ) -> bool {
        let count = self.lowest.len();
        let range = count.saturating_sub(back.end)..count.saturating_sub(back.start);
        let chunks = self.points.chunks[range.clone()].iter();
        let height = self.height(x, y);
        for (chunk, &lowest) in chunks.zip(&self.lowest[range]).rev() {
            if lowest > height {
                return false;
            }
            if is_reached(chunk) {
                return true;
            }
        }
        false
    }
}
