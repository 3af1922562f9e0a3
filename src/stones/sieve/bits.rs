//! A block of cells in one row, a bit for each.

pub const WORDS: usize = 32;
pub const CELLS: usize = 64 * WORDS;

/// A set bit is a cell with a known winning move.
pub struct Block(pub [u64; WORDS]);

impl Block {
    /// Marks the cells that `source` holds from bit `at` on. `source` has a spare word after them.
    #[inline(always)]
    pub fn mark(&mut self, source: &[u64], at: usize) {
        let words = &source[at / 64..at / 64 + WORDS + 1];
        let shift = at % 64;
        // A counted loop also runs acceptably in the unoptimised build script.
        let mut i = 0;
        while i < WORDS {
            self.0[i] |= (words[i] >> shift) | (words[i + 1] << 1 << (63 - shift));
            i += 1;
        }
    }

    /// Marks the cells that `words` hold, from the cell `first` of the block on.
    #[inline(always)]
    pub fn mark_from(&mut self, words: &[u64], first: usize) {
        /// A window of this keeps only the words after some word.
        static LATER: [[u64; WORDS]; 2] = [[0; WORDS], [u64::MAX; WORDS]];
        let words = &words[..WORDS];
        let word = first / 64;
        let later = &LATER.as_flattened()[WORDS - 1 - word..][..WORDS];
        let mut i = 0;
        while i < WORDS {
            self.0[i] |= words[i] & later[i];
            i += 1;
        }
        self.0[word] |= words[word] & u64::MAX << (first % 64);
    }

    /// A bit for each word that has an unmarked cell.
    #[inline(always)]
    pub fn open_words(&self) -> u64 {
        let mut open = 0;
        for (index, &word) in self.0.iter().enumerate() {
            open |= u64::from(word != u64::MAX) << index;
        }
        open
    }
}

#[inline(always)]
pub fn set(bits: &mut [u64], at: usize) {
    bits[at / 64] |= 1 << (at % 64);
}

#[inline(always)]
pub fn get(bits: &[u64], at: usize) -> bool {
    bits[at / 64] >> (at % 64) & 1 == 1
}
