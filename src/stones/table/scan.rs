//! Tests many pairs at a time, straight from the packed bytes of a table.
//!
//! A scan only sifts. It misses no pair that passes its test, and the plain lookup confirms each
//! one that it finds.

use core::ops::Range;

use super::Table;
use super::unpack::{Unpack, with_unpack};
use crate::stones::LosingPair;
use crate::util::cpu::Cpu;

/// What a scan looks for. It may pass some pairs that are not wanted.
pub trait Sift: Copy {
    /// No wanted pair has a smaller pile above this.
    fn most(self) -> u32;
    /// It has no branch, so that the compiler can run it in vector lanes.
    fn passes(self, smaller: i32, larger: i32) -> bool;
}

/// Slots that lie side by side, and are still to be scanned.
pub struct Run {
    slots: Range<u32>,
    /// How far their differences lie above them, or `None` for slots that name their own.
    offset: Option<u32>,
    /// A bit for each of the 32 slots before these that has passed, and is not yet confirmed.
    hits: u32,
}

impl Run {
    fn new(slots: Range<u32>, offset: Option<u32>) -> Self {
        Self {
            slots,
            offset,
            hits: 0,
        }
    }
}

impl<'a> Table<&'a [u8]> {
    /// The pairs that pass `sift`: all with a difference up to `last`, and perhaps some more.
    pub(super) fn scan<S: Sift>(
        self,
        last: u32,
        sift: S,
        cpu: Cpu,
    ) -> impl Iterator<Item = LosingPair> + use<'a, S> {
        let [mut direct, mut named] = self.runs_to(last);
        core::iter::from_fn(move || {
            with_unpack!(
                cpu,
                |unpack| match self.next_pair(&mut direct, sift, unpack) {
                    None => self.next_pair(&mut named, sift, unpack),
                    found => found,
                }
            )
        })
    }

    /// The direct slots of the differences up to `last`, and the others if they have any of them.
    #[inline(always)]
    pub(super) fn runs_to(&self, last: u32) -> [Run; 2] {
        let direct = self.header.direct_slots;
        let end = if last < direct {
            direct
        } else {
            self.header.slots
        };
        [
            Run::new(0..direct.min(last.saturating_add(1)), Some(0)),
            Run::new(direct..end, None),
        ]
    }

    /// Takes from these differences the first ones whose slots lie side by side. The direct slots
    /// are in one piece, and after them each block is.
    #[inline(always)]
    pub(super) fn next_run(&self, differences: &mut Range<u32>) -> Option<Run> {
        let start = differences.start;
        if start >= differences.end {
            return None;
        }
        let offset = start.wrapping_sub(self.slot(start)?);
        let block_end = (start | ((1 << self.header.block_shift) - 1)) + 1;
        let end = differences.end.min(block_end.max(self.header.direct_slots));
        differences.start = end;
        // Differences at the start of a block may lie below slot 0.
        let slots = start.saturating_sub(offset)..end.saturating_sub(offset).min(self.header.slots);
        Some(Run::new(slots, Some(offset)))
    }

    /// The next pair of a run that passes `sift`.
    #[inline(always)]
    pub(super) fn next_pair<const N: usize>(
        &self,
        run: &mut Run,
        sift: impl Sift,
        unpack: impl Unpack<N>,
    ) -> Option<LosingPair> {
        loop {
            // Each kind of run gets a loop of its own.
            match run.offset {
                _ if run.hits != 0 => {}
                Some(offset) => self.sift_groups(unpack, run, sift, Some(offset)),
                None => self.sift_groups(unpack, run, sift, None),
            }
            if run.hits == 0 {
                return None;
            }
            let slot = run.slots.start + run.hits.trailing_zeros() - u32::BITS;
            run.hits &= run.hits - 1;
            if slot < run.slots.end
                && let Some(pair) = self.pair_at(slot)
            {
                return Some(pair);
            }
        }
    }

    /// Moves past the next group of slots in which any passes, or to the end.
    ///
    /// The loops are plain, since a closure that is not inlined loses the vector instructions.
    #[inline(always)]
    fn sift_groups<const N: usize>(
        &self,
        unpack: impl Unpack<N>,
        run: &mut Run,
        sift: impl Sift,
        offset: Option<u32>,
    ) {
        let (header, sections) = (&self.header, &self.sections);
        let Range { start, end } = run.slots;
        let named = start.wrapping_sub(header.direct_slots);
        let highs = Fields::new(sections.highs, header.high_bits, start);
        let names = Fields::new(sections.differences, header.difference_bits, named);
        let lows = sections.lows + start as usize;
        let too_high = (sift.most() >> 8) as i32 + 1;
        let (mut done, mut hits) = (0, 0);
        while hits == 0 && start + done < end {
            let index = done;
            done += N as u32;
            // What cannot be read in vectors, at the very end of the table, passes untested.
            hits = u32::MAX >> (32 - N);
            let Some(high) = highs.read(self.bytes, index, unpack) else {
                break;
            };
            let mut signs = [0; N];
            for lane in 0..N {
                signs[lane] = (high[lane] as i32).wrapping_sub(too_high);
            }
            if unpack.mask(signs) == 0 {
                hits = 0;
                continue;
            }
            let difference = match offset {
                Some(offset) => Some(unpack.count_from((start + index).wrapping_add(offset))),
                None => names.read(self.bytes, index, unpack),
            };
            let low = self.bytes.get(lows + index as usize..);
            let (Some(low), Some(difference)) =
                (low.and_then(<[u8]>::first_chunk::<N>), difference)
            else {
                break;
            };
            for lane in 0..N {
                let smaller = high[lane] << 8 | u32::from(low[lane]);
                let larger = smaller.wrapping_add(difference[lane]);
                signs[lane] = -i32::from(sift.passes(smaller as i32, larger as i32));
            }
            hits = unpack.mask(signs);
        }
        (run.slots.start, run.hits) = (start + done, hits << (32 - N));
    }
}

/// A section of packed fields, from one of them on.
struct Fields {
    byte: usize,
    bit: u32,
    width: u32,
}

impl Fields {
    #[inline(always)]
    fn new(section: usize, width: u8, first: u32) -> Self {
        let bit = first.wrapping_mul(width.into());
        Self {
            byte: section + bit as usize / 8,
            bit: bit % 8,
            width: width.into(),
        }
    }

    /// `index` is a multiple of 8. So many fields fill whole bytes, and each group begins at the
    /// same bit of a byte.
    #[inline(always)]
    fn read<const N: usize>(
        &self,
        bytes: &[u8],
        index: u32,
        unpack: impl Unpack<N>,
    ) -> Option<[u32; N]> {
        let byte = self.byte + (index / 8 * self.width) as usize;
        unpack.fields(bytes.get(byte..)?, self.bit, self.width)
    }
}
