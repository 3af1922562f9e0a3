//! Reads many pairs of tidy numbers of up to eight digits at once. The plain reader takes, and explains, the rest.

use std::{vec, vec::Vec};

use super::bytes::MARGIN;
use super::classes::Chunk;
use crate::util::cpu::Cpu;

/// Numbers in one batch.
const BATCH: usize = 512;
/// Numbers are taken this many at a time. A chunk of contest input holds 13 to 18, which is always three rounds.
const ROUND: usize = 6;
/// The most numbers that end in one chunk, in whole rounds.
const PER_CHUNK: usize = 32usize.next_multiple_of(ROUND);
const DIGIT_BITS: u32 = 0x1010_1010;

/// What a batch used of the text.
pub struct Used {
    pub pairs: usize,
    pub bytes: usize,
    pub lines: u64,
}

pub struct Batch {
    /// The eight bytes that end with each number.
    words: Vec<u64>,
    pub pairs: Vec<[u32; 2]>,
}

/// The digits at the end of four bytes of digits and white space.
#[inline(always)]
fn last_four(word: u32) -> u32 {
    // Of these bytes only the digits have bit 4. Everything up to the last other byte is dropped.
    let mut others = !word & DIGIT_BITS;
    others |= others >> 8;
    others |= others >> 16;
    let digits = word & 0x0f0f_0f0f & !(others - (others >> 4));
    let twos = (digits * 10 + (digits >> 8)) & 0x00ff_00ff;
    (twos & 0xffff) * 100 + (twos >> 16)
}

#[inline(always)]
fn last_eight(word: u64) -> u32 {
    let (high, low) = (word as u32, (word >> 32) as u32);
    last_four(low)
        + if low & DIGIT_BITS == DIGIT_BITS {
            last_four(high) * 10_000
        } else {
            0
        }
}

impl Batch {
    pub fn new() -> Self {
        Self {
            words: vec![0; BATCH],
            pairs: vec![[0; 2]; BATCH / 2],
        }
    }

    /// Reads up to `most` pairs, each number below its `limit`, from text with margins that starts at white space.
    #[inline(always)]
    pub fn read(&mut self, text: &[u8], most: u64, limits: [u64; 2], cpu: Cpu) -> Option<Used> {
        let room = most.saturating_mul(2).min(BATCH as u64) as usize;
        let (mut at, mut count, mut lines) = (MARGIN, 0, 0);
        // Of the chunk before: its digits, the ends of its runs of five, and whether it ended in a carriage return.
        let (mut digits_before, mut fives_before, mut return_before) = (0, 0, 0);
        let mut any_fives = 0;
        while count + PER_CHUNK <= room && at + 64 + MARGIN <= text.len() {
            let chunk = Chunk::new(&text[at..], cpu);
            let (digits, newlines) = (chunk.between(b'0', b'9'), chunk.equal(b'\n'));
            let mut untidy = !(digits | newlines | chunk.equal(b' '));
            if untidy | return_before != 0 {
                // A carriage return ends a line of its own unless a line feed follows.
                let returns = chunk.equal(b'\r');
                untidy = untidy & !(returns | chunk.equal(b'\t'))
                    | (returns << 1 | return_before) & !newlines;
                return_before = returns >> 63;
            }
            let back = |places: u32| digits << places | digits_before >> (64 - places);
            let fives = digits & back(1) & back(2) & back(3) & back(4);
            let nines = fives & (fives << 4 | fives_before >> 60);
            if untidy | nines != 0 {
                break;
            }
            let mut ends = !digits & back(1);
            let window: &[u8; 72] = text[at - 8..].first_chunk()?;
            let found = ends.count_ones() as usize;
            // The last round stores rubbish after the last number, which is cheaper than a mispredicted branch.
            for round in self.words[count..count + PER_CHUNK]
                .chunks_exact_mut(ROUND)
                .take(found.div_ceil(ROUND))
            {
                for word in round {
                    *word = u64::from_le_bytes(
                        *window[ends.trailing_zeros() as usize..].first_chunk()?,
                    );
                    ends &= ends.wrapping_sub(1);
                }
            }
            (at, count, lines) = (
                at + 64,
                count + found,
                lines + u64::from(newlines.count_ones()),
            );
            (digits_before, fives_before) = (digits, fives);
            any_fives |= fives;
        }
        let pairs = count / 2;
        if pairs == 0 || text[MARGIN].is_ascii_digit() {
            return None;
        }
        let numbers = self
            .pairs
            .as_flattened_mut()
            .iter_mut()
            .zip(&self.words[..2 * pairs]);
        if any_fives == 0 {
            for (number, &word) in numbers {
                *number = (word >> 32) as u32;
            }
            // A loop of its own has twice the lanes.
            for number in self.pairs[..pairs].as_flattened_mut() {
                *number = last_four(*number);
            }
        } else {
            for (number, &word) in numbers {
                *number = last_eight(word);
            }
        }
        let (mut left, mut right) = (0, 0);
        for pair in &self.pairs[..pairs] {
            (left, right) = (pair[0].max(left), pair[1].max(right));
        }
        if u64::from(left) >= limits[0] || u64::from(right) >= limits[1] {
            return None;
        }
        // Go back to the end of the last whole pair.
        for _ in 0..=count % 2 {
            while text[at - 1].is_ascii_digit() {
                at -= 1;
            }
            while !text[at - 1].is_ascii_digit() {
                (at, lines) = (at - 1, lines - u64::from(text[at - 1] == b'\n'));
            }
        }
        Some(Used {
            pairs,
            bytes: at - MARGIN,
            lines,
        })
    }
}
