//! Reads many pairs of tidy numbers of up to eight digits at once. The plain reader takes, and
//! explains, the rest.
//!
//! One pass finds where the numbers end, a chunk of 64 bytes at a time, and copies the last bytes
//! of each. A second pass turns those bytes into values.

use std::{vec, vec::Vec};

use super::bytes::MARGIN;
use super::classes::Chunk;
use super::digits::{PER_CHUNK, copy_ends, copy_four_byte_ends, last_eight, to_values};
use crate::util::cpu::Cpu;

/// Numbers in one batch.
const BATCH: usize = 1024;

/// What a batch used of the text.
pub struct Used {
    pub pairs: usize,
    pub bytes: usize,
    pub lines: u64,
}

/// The start of some text, with nothing but short numbers and plain white space.
struct Tidy {
    /// The numbers that end in it.
    numbers: usize,
    /// The index after it.
    end: usize,
    lines: u64,
}

pub struct Pairs {
    /// The eight bytes that end each number, where four are too few.
    long_ends: Vec<u64>,
    pub pairs: Vec<[u32; 2]>,
}

impl Pairs {
    pub fn new() -> Self {
        Self {
            long_ends: Vec::new(),
            pairs: vec![[0; 2]; BATCH / 2],
        }
    }

    /// Reads up to `most` pairs, each number below its limit, from text with margins.
    pub fn read(&mut self, text: &[u8], most: u64, limits: [u64; 2], cpu: Cpu) -> Option<Used> {
        if text[MARGIN].is_ascii_digit() {
            return None;
        }
        let wanted = most.saturating_mul(2).min((BATCH - PER_CHUNK) as u64) as usize;
        cpu.run_with_level(
            #[inline(always)]
            |cpu| {
                let (mut tidy, mut largest) = self.read_short(text, wanted, cpu);
                if tidy.numbers < 2 {
                    (tidy, largest) = self.read_long(text, wanted, cpu);
                }
                let fit = u64::from(largest[0]) < limits[0] && u64::from(largest[1]) < limits[1];
                (tidy.numbers >= 2 && fit).then(|| tidy.whole_pairs(text))
            },
        )
    }

    /// Reads numbers of up to four digits. Also returns the largest first and second of a pair.
    #[inline(always)]
    fn read_short(&mut self, text: &[u8], wanted: usize, cpu: Cpu) -> (Tidy, [u32; 2]) {
        let numbers = self.pairs.as_flattened_mut();
        let tidy = find_ends::<4>(
            text,
            wanted,
            cpu,
            #[inline(always)]
            |chunk, ends, count| copy_four_byte_ends(chunk, ends, &mut numbers[count..], cpu),
        );
        let largest = to_values(&mut self.pairs[..tidy.numbers / 2], cpu);
        (tidy, largest)
    }

    /// The same for up to eight digits.
    #[inline(always)]
    fn read_long(&mut self, text: &[u8], wanted: usize, cpu: Cpu) -> (Tidy, [u32; 2]) {
        self.long_ends
            .resize((wanted + PER_CHUNK).max(self.long_ends.len()), 0);
        let long_ends = &mut self.long_ends[..];
        let tidy = find_ends::<8>(
            text,
            wanted,
            cpu,
            #[inline(always)]
            |chunk, ends, count| {
                copy_ends(chunk, ends, &mut long_ends[count..], u64::from_be_bytes)
            },
        );
        let mut largest = [0; 2];
        let (long_ends, _) = long_ends[..tidy.numbers].as_chunks::<2>();
        for (pair, ends) in self.pairs.iter_mut().zip(long_ends) {
            *pair = ends.map(last_eight);
            largest = [largest[0].max(pair[0]), largest[1].max(pair[1])];
        }
        (tidy, largest)
    }
}

/// Goes through the chunks until one is untidy or has a number of more than `DIGITS` (4 or 8), or
/// up to the `wanted` numbers. There must be room for those of a chunk more.
///
/// A chunk begins with the last `DIGITS` bytes of the one before, so it holds the numbers that end
/// in it. `found` gets the text from there on, a bit for each new byte that follows a number, and
/// the count so far.
#[inline(always)]
fn find_ends<const DIGITS: usize>(
    text: &[u8],
    wanted: usize,
    cpu: Cpu,
    mut found: impl FnMut(&[u8], u64, usize),
) -> Tidy {
    let mut tidy = Tidy {
        numbers: 0,
        end: MARGIN,
        lines: 0,
    };
    // The first chunk begins in the margin.
    let mut is_text = u64::MAX << DIGITS;
    while tidy.numbers < wanted
        && let Some(bytes) = text.get(tidy.end - DIGITS..tidy.end - DIGITS + 64 + MARGIN)
    {
        let chunk = Chunk::new(bytes, cpu);
        let digits = chunk.between(b'0', b'9') & is_text;
        let newlines = chunk.equal(b'\n');
        let mut untidy = is_text & !(digits | newlines | chunk.equal(b' '));
        if untidy != 0 {
            // A carriage return ends a line of its own unless a line feed follows.
            let returns = chunk.equal(b'\r') & is_text;
            untidy = untidy & !(returns | chunk.equal(b'\t')) | returns << 1 & !newlines;
        }
        let mut long_runs = digits;
        for doubling in 0..DIGITS.ilog2() {
            long_runs &= long_runs << (1 << doubling);
        }
        let too_long = long_runs << 1 & digits;
        if untidy | too_long != 0 {
            break;
        }
        let ends = (!digits & digits << 1) >> DIGITS;
        found(bytes, ends, tidy.numbers);
        let count = ends.count_ones() as usize;
        if tidy.numbers + count >= wanted {
            let count = wanted - tidy.numbers;
            let from_last = (1..count).fold(ends, |ends, _| ends & (ends - 1));
            tidy.grow(
                count,
                from_last.trailing_zeros() as usize + 1,
                newlines >> DIGITS,
            );
            break;
        }
        tidy.grow(count, 64 - DIGITS, newlines >> DIGITS);
        is_text = u64::MAX;
    }
    tidy
}

impl Tidy {
    /// Takes in the next `bytes`, of which `newlines` has a bit for each line feed.
    #[inline(always)]
    fn grow(&mut self, numbers: usize, bytes: usize, newlines: u64) {
        self.numbers += numbers;
        self.end += bytes;
        self.lines += u64::from((newlines << (64 - bytes)).count_ones());
    }

    /// Goes back to the end of the last whole pair, which must exist.
    fn whole_pairs(mut self, text: &[u8]) -> Used {
        for _ in 0..=self.numbers % 2 {
            while text[self.end - 1].is_ascii_digit() {
                self.end -= 1;
            }
            while !text[self.end - 1].is_ascii_digit() {
                self.end -= 1;
                self.lines -= u64::from(text[self.end] == b'\n');
            }
        }
        Used {
            pairs: self.numbers / 2,
            bytes: self.end - MARGIN,
            lines: self.lines,
        }
    }
}
