//! The cells of one Grundy value. `docs/stones-mathematics.md` explains the method.
//!
//! Once the lower values are given out, a cell gets the next one exactly if it has none yet and
//! reaches no cell that does. Only the cells (x, y) with x ≤ y are searched; the rest are mirrors.

use alloc::{vec, vec::Vec};

use crate::stones::memory::{OutOfMemory, filled};
use crate::util::bits::ones;
use crate::util::cpu::Cpu;

/// Moves that take up to this many times more from y than from x are ruled out by bitsets.
const STEEPEST: usize = 7;
const LANES: usize = 32;
/// In place of a partner: larger than any pile.
const ABSENT: u16 = i16::MAX as u16;

/// The cells that have no value yet, a bit for each.
pub struct Unvalued {
    bits: Vec<u64>,
    words_in_row: usize,
    /// For each row, the words before this are empty.
    first_word: Vec<usize>,
    count: usize,
}

impl Unvalued {
    pub fn new(last_row: usize, last_column: usize) -> Result<Self, OutOfMemory> {
        let words_in_row = last_column / 64 + 1;
        let mut bits = filled((last_row + 1) * words_in_row, 0)?;
        let mut count = 0;
        for (x, row) in bits.chunks_exact_mut(words_in_row).enumerate() {
            for y in x..=last_column {
                row[y / 64] |= 1 << (y % 64);
            }
            count += last_column + 1 - x;
        }
        Ok(Self {
            bits,
            words_in_row,
            first_word: (0..=last_row).map(|x| x / 64).collect(),
            count,
        })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    fn row(&self, x: usize) -> &[u64] {
        &self.bits[x * self.words_in_row..][..self.words_in_row]
    }

    #[inline(always)]
    fn remove(&mut self, x: usize, y: usize) {
        self.bits[x * self.words_in_row + y / 64] &= !(1 << (y % 64));
        self.count -= 1;
        while self.row(x).get(self.first_word[x]) == Some(&0) {
            self.first_word[x] += 1;
        }
    }
}

pub struct Layer {
    last: usize,
    /// The partner of pile p at index `last − p`, so that a scan away from a cell runs forward.
    partners: Vec<u16>,
    /// For each slope s, bit `y + s·(last − x)` is set for the cells (x, y) of earlier rows.
    lines: [Vec<u64>; STEEPEST + 1],
    /// ⌈2¹⁶ / k⌉ at index k. Below 2¹⁶, it divides every multiple of k exactly.
    reciprocals: Vec<u16>,
    /// k at index k.
    takes: Vec<u16>,
    cells: Vec<(u16, u16)>,
}

impl Layer {
    pub fn new(last: usize) -> Self {
        let takes = 0..(last + 2 + LANES) as u32;
        let reciprocal = |k: u32| (1u32 << 16).div_ceil(k.max(2)) as u16;
        Self {
            last,
            partners: vec![ABSENT; takes.len()],
            lines: core::array::from_fn(|slope| vec![0; (slope + 1) * last / 64 + 2]),
            reciprocals: takes.clone().map(reciprocal).collect(),
            takes: takes.map(|k| k as u16).collect(),
            cells: Vec::new(),
        }
    }

    /// Removes the cells of the next value from `unvalued`, and returns them.
    pub fn take_from(&mut self, unvalued: &mut Unvalued, cpu: Cpu) -> &[(u16, u16)] {
        self.cells.clear();
        self.partners.fill(ABSENT);
        for bits in &mut self.lines {
            bits.fill(0);
        }
        cpu.run(
            #[inline(always)]
            || {
                for x in 0..unvalued.first_word.len() {
                    self.settle_row(x, unvalued);
                }
            },
        );
        &self.cells
    }

    /// The partner of the pile `back` below `pile`. The piles below 0 have none.
    #[inline(always)]
    fn partner(&self, pile: usize, back: usize) -> usize {
        self.partners[self.last - pile + back].into()
    }

    #[inline(always)]
    fn settle_row(&mut self, x: usize, unvalued: &mut Unvalued) {
        if self.partner(x, 0) == usize::from(ABSENT) {
            let Some(y) = self.search_row(x, unvalued) else {
                return;
            };
            unvalued.remove(x, y);
            self.partners[self.last - x] = y as u16;
            self.partners[self.last - y] = x as u16;
            self.cells.push((x as u16, y as u16));
        }
        let y = self.partner(x, 0);
        for (slope, bits) in self.lines.iter_mut().enumerate() {
            let at = y + slope * (self.last - x);
            bits[at / 64] |= 1 << (at % 64);
        }
    }

    #[inline(always)]
    fn search_row(&self, x: usize, unvalued: &Unvalued) -> Option<usize> {
        // A cell in the row before is one move from every cell from its own column up.
        let end = self.partner(x, 1).min(self.last + 1);
        let row = unvalued.row(x);
        for (index, &word) in row[..end.div_ceil(64)]
            .iter()
            .enumerate()
            .skip(unvalued.first_word[x])
        {
            let mut open = word;
            for (slope, bits) in self.lines.iter().enumerate() {
                let at = 64 * index + slope * (self.last - x);
                let both = u128::from(bits[at / 64]) | u128::from(bits[at / 64 + 1]) << 64;
                open &= !((both >> (at % 64)) as u64);
            }
            for bit in ones(open) {
                let y = 64 * index + bit;
                if y >= end {
                    return None;
                }
                if !self.reaches_by_division(x, y) {
                    return Some(y);
                }
            }
        }
        None
    }

    /// Tries the moves that the lines leave: the steeper ones, and those that take more from x.
    #[inline(always)]
    fn reaches_by_division(&self, x: usize, y: usize) -> bool {
        if self.partner(y, 1) <= x {
            return true;
        }
        let most_from_x = x.min(y / (STEEPEST + 1));
        let most_from_y = x / 2;
        // A cell k away is reached with probability 1/k, so the nearest go first.
        let mut k = 2;
        while k <= most_from_x.max(most_from_y) {
            if (k <= most_from_x && self.reaches_in_chunk(x, y, k))
                || (k <= most_from_y && self.reaches_in_chunk(y, x, k))
            {
                return true;
            }
            k += LANES;
        }
        false
    }

    /// Whether a move reaches the layer by taking k from `near` and a multiple of k from `far`,
    /// for one of the [`LANES`] values of k from `least`.
    #[inline(always)]
    fn reaches_in_chunk(&self, near: usize, far: usize, least: usize) -> bool {
        let partners = &self.partners[self.last - near + least..][..LANES];
        let reciprocals = &self.reciprocals[least..][..LANES];
        let takes = &self.takes[least..][..LANES];
        let mut reached = false;
        for lane in 0..LANES {
            let rest = (far as u16).wrapping_sub(partners[lane]);
            let multiple = ((u32::from(rest) * u32::from(reciprocals[lane])) >> 16) as u16;
            reached |= (rest as i16 >= 0) & (multiple.wrapping_mul(takes[lane]) == rest);
        }
        reached
    }
}
