//! Counts 8-connected groups of cells, with no branch on their shapes.
//!
//! This is Levialdi's shrinking. Each step pulls every group towards the top left corner of its
//! bounding box, and never splits or joins any. So each group ends as a cell alone, and vanishes.

use super::cells::{Cells, MAX_SIDE, spread};

/// The rows of two vectors, which are all that a standard board has.
const HALF: usize = MAX_SIDE / 2;

/// The groups of `cells`, which are all in the first `rows` rows.
#[cfg_attr(target_arch = "x86_64", inline(always))]
pub fn count_groups(cells: &Cells, rows: usize) -> u32 {
    let mut now = &mut cells.clone();
    let mut next = &mut cells.clone();
    // Added up only at the end, which keeps each step to whole vectors.
    let mut counts = [0; HALF];
    loop {
        let mut left = shrink(now, next, 0, &mut counts);
        if rows > HALF {
            left |= shrink(now, next, HALF, &mut counts);
        }
        if left == 0 {
            return counts.iter().sum();
        }
        (now, next) = (next, now);
    }
}

/// One step for the half from row `top` on. Returns the columns that still have a cell.
#[inline(always)]
fn shrink(now: &Cells, next: &mut Cells, top: usize, counts: &mut [u32; HALF]) -> u32 {
    let mut left = 0;
    for (row, count) in (top..).zip(counts) {
        let [above, here, below] = now.three_rows(row);
        let alone = here & !(spread(above | below) | here << 1 | here >> 1);
        *count += alone.count_ones();
        let shrunk = here & (here >> 1 | below | below >> 1) | here >> 1 & below;
        *next.row_mut(row) = shrunk;
        left |= shrunk;
    }
    left
}
