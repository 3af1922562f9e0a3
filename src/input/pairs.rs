//! Reads many pairs of tidy numbers of up to eight digits at once. The plain reader takes, and
//! explains, the rest.
//!
//! One pass finds where the numbers end, 64 bytes at a time, and copies the last bytes of each. A
//! second pass, which the compiler vectorises, turns those bytes into values.

use std::{vec, vec::Vec};

use super::bytes::MARGIN;
use super::classes::Chunk;
use super::digits::{PER_CHUNK, copy_ends, copy_four_byte_ends, last_eight, last_four};
use crate::util::cpu::Cpu;

/// Numbers in one batch.
const BATCH: usize = 1024;

/// What a batch used of the text.
pub struct Used {
    pub pairs: usize,
    pub bytes: usize,
    pub lines: u64,
}

/// Whole chunks at the start of some text, with nothing but short numbers and plain white space.
struct Tidy {
    /// The numbers that end in them.
    numbers: usize,
    /// The index after them.
    end: usize,
    lines: u64,
}

pub struct Batch {
    /// The eight bytes that end each number, where four are too few.
    long_ends: Vec<u64>,
    pub pairs: Vec<[u32; 2]>,
}

impl Batch {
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
        let room = most.saturating_mul(2).min(BATCH as u64) as usize;
        cpu.run_bytewise(
            #[inline(always)]
            |cpu| {
                let mut tidy = self.read_short(text, room, cpu);
                if tidy.numbers < 2 {
                    tidy = self.read_long(text, room, cpu);
                }
                let pairs = &self.pairs[..tidy.numbers / 2];
                (!pairs.is_empty() && are_below(pairs, limits)).then(|| tidy.whole_pairs(text))
            },
        )
    }

    /// Reads numbers of up to four digits.
    #[inline(always)]
    fn read_short(&mut self, text: &[u8], room: usize, cpu: Cpu) -> Tidy {
        let numbers = self.pairs.as_flattened_mut();
        let tidy = find_ends::<4>(
            text,
            room,
            cpu,
            #[inline(always)]
            |at, ends, count| {
                copy_four_byte_ends(&text[at - 4..], ends, &mut numbers[count..], cpu)
            },
        );
        for number in &mut numbers[..tidy.numbers] {
            *number = last_four(*number);
        }
        tidy
    }

    /// Reads numbers of up to eight digits.
    #[inline(always)]
    fn read_long(&mut self, text: &[u8], room: usize, cpu: Cpu) -> Tidy {
        self.long_ends.resize(room.max(self.long_ends.len()), 0);
        let long_ends = &mut self.long_ends[..];
        let tidy = find_ends::<8>(
            text,
            room,
            cpu,
            #[inline(always)]
            |at, ends, count| {
                copy_ends(
                    &text[at - 8..],
                    ends,
                    &mut long_ends[count..],
                    u64::from_le_bytes,
                );
            },
        );
        let numbers = self.pairs.as_flattened_mut();
        for (number, &bytes) in numbers.iter_mut().zip(&long_ends[..tidy.numbers]) {
            *number = last_eight(bytes);
        }
        tidy
    }
}

/// Goes through the chunks until one is untidy or has a number of more than `DIGITS` (4 or 8), or
/// until `room` numbers may not be enough.
///
/// `found` gets the index of each chunk, its bytes that follow a number, and the count so far.
#[inline(always)]
fn find_ends<const DIGITS: u32>(
    text: &[u8],
    room: usize,
    cpu: Cpu,
    mut found: impl FnMut(usize, u64, usize),
) -> Tidy {
    let mut tidy = Tidy {
        numbers: 0,
        end: MARGIN,
        lines: 0,
    };
    // Of the chunk before: its digits, and whether it ended in a carriage return.
    let mut digits_before = 0;
    let mut return_before = 0;
    while tidy.numbers + PER_CHUNK <= room && tidy.end + 64 + MARGIN <= text.len() {
        let chunk = Chunk::new(&text[tidy.end..], cpu);
        let digits = chunk.between(b'0', b'9');
        let newlines = chunk.equal(b'\n');
        let mut untidy = !(digits | newlines | chunk.equal(b' '));
        if untidy | return_before != 0 {
            // A carriage return ends a line of its own unless a line feed follows.
            let returns = chunk.equal(b'\r');
            let lone_returns = (returns << 1 | return_before) & !newlines;
            untidy = untidy & !(returns | chunk.equal(b'\t')) | lone_returns;
            return_before = returns >> 63;
        }
        let digit_back = |places: u32| digits << places | digits_before >> (64 - places);
        let mut too_long = digits;
        for places in 1..DIGITS + 1 {
            too_long &= digit_back(places);
        }
        if untidy | too_long != 0 {
            break;
        }
        let ends = !digits & digit_back(1);
        found(tidy.end, ends, tidy.numbers);
        tidy.numbers += ends.count_ones() as usize;
        tidy.end += 64;
        tidy.lines += u64::from(newlines.count_ones());
        digits_before = digits;
    }
    tidy
}

#[inline(always)]
fn are_below(pairs: &[[u32; 2]], limits: [u64; 2]) -> bool {
    let mut largest = [0; 2];
    for pair in pairs {
        largest[0] = pair[0].max(largest[0]);
        largest[1] = pair[1].max(largest[1]);
    }
    u64::from(largest[0]) < limits[0] && u64::from(largest[1]) < limits[1]
}

impl Tidy {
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
