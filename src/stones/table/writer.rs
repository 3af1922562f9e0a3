//! Packs losing pairs into the bytes of a table.
//!
//! No two pairs share a difference. The small differences nearly all occur, so each is its own
//! slot. The rest come in sparse blocks, and each block slides down until its pairs fall into free
//! slots. That is a perfect hash.

use alloc::vec::Vec;

use super::format::{HEADER_LEN, Header};
use crate::stones::memory::{OutOfMemory, Pause, filled, reserved};
use crate::stones::rules::LosingPair;

/// Small blocks interleave better, and large ones need fewer offsets. The smallest file wins.
const BLOCK_SHIFTS: core::ops::RangeInclusive<u8> = 5..=9;
/// The direct slots end at the first block with fewer pairs than its length over this.
const SPARSE: usize = 6;
/// How many block lengths below the last slot a block looks for room.
const REACH: usize = 4;
/// Packing pauses after this many pairs, or this many blocks.
const PAIRS_IN_STRETCH: usize = 1 << 18;
const BLOCKS_IN_STRETCH: usize = 1 << 9;

struct Placement {
    header: Header,
    offsets: Vec<u32>,
}

fn difference(pair: &LosingPair) -> u32 {
    pair.larger - pair.smaller
}

fn bits(value: u32) -> u8 {
    (u32::BITS - value.leading_zeros()) as u8
}

/// Sorts in pieces that are short enough to pause between.
fn sort<E>(words: &mut [u64], pause: Pause<E>) -> Result<(), E> {
    if words.len() <= PAIRS_IN_STRETCH {
        words.sort_unstable();
        return pause();
    }
    let (below, _, above) = words.select_nth_unstable(words.len() / 2);
    pause()?;
    sort(below, pause)?;
    sort(above, pause)
}

/// It sorts words, as all else does, because another kind of sort adds kilobytes to firmware.
fn sort_by_difference<E: From<OutOfMemory>>(
    pairs: &mut [LosingPair],
    pause: Pause<E>,
) -> Result<(), E> {
    let word = |pair: &LosingPair| u64::from(difference(pair)) << 32 | u64::from(pair.smaller);
    let mut words = reserved(pairs.len())?;
    words.extend(pairs.iter().map(word));
    sort(&mut words, pause)?;
    for (pair, word) in pairs.iter_mut().zip(words) {
        pair.smaller = word as u32;
        pair.larger = pair.smaller + (word >> 32) as u32;
    }
    Ok(())
}

/// `pairs` is sorted by difference.
fn place<E: From<OutOfMemory>>(
    bound: u32,
    pairs: &[LosingPair],
    block_shift: u8,
    pause: Pause<E>,
) -> Result<Placement, E> {
    let block_len = 1usize << block_shift;
    // An empty block points at the first slots, so that a lookup there takes the usual branches.
    let mut offsets = reserved((bound >> block_shift) as usize + 1)?;
    offsets.extend((0..=bound >> block_shift).map(|block| block << block_shift));
    let mut direct_slots = 0;
    let mut taken: Vec<bool> = Vec::new();
    let blocks =
        pairs.chunk_by(|a, b| difference(a) >> block_shift == difference(b) >> block_shift);
    for (rank, block) in blocks.enumerate() {
        if rank % BLOCKS_IN_STRETCH == 0 {
            pause()?;
        }
        let first = difference(&block[0]) as usize;
        let span = difference(&block[block.len() - 1]) as usize - first + 1;
        if taken.is_empty() && first >> block_shift == rank && block.len() * SPARSE >= block_len {
            offsets[rank] = 0;
            direct_slots = first + span;
            continue;
        }
        let within = |pair| difference(pair) as usize - first;
        let is_free = |slot: usize| taken.get(slot) != Some(&true);
        let at = (taken.len().saturating_sub(REACH * block_len)..taken.len())
            .find(|at| block.iter().all(|pair| is_free(at + within(pair))))
            .unwrap_or(taken.len());
        taken.try_reserve(span).map_err(OutOfMemory::from)?;
        taken.resize(taken.len().max(at + span), false);
        for pair in block {
            taken[at + within(pair)] = true;
        }
        offsets[first >> block_shift] = (first - direct_slots - at) as u32;
    }
    let header = Header {
        bound,
        pairs: pairs.len() as u32,
        direct_slots: direct_slots as u32,
        slots: (direct_slots + taken.len()) as u32,
        block_shift,
        high_bits: bits(pairs.iter().map(|pair| pair.smaller).max().unwrap_or(0) >> 8),
        difference_bits: bits(pairs.last().map_or(0, difference)),
        reserved: 0,
        body_sum: 0,
    };
    Ok(Placement { header, offsets })
}

fn put_field(section: &mut [u8], bits: u8, index: u32, value: u32) {
    let bit = index as usize * bits as usize;
    let bytes = section[bit / 8..]
        .first_chunk_mut()
        .expect("the table ends in padding");
    *bytes = (u64::from_le_bytes(*bytes) | u64::from(value) << (bit % 8)).to_le_bytes();
}

/// The table of all the losing `pairs` within `bound`, given in any order.
pub fn pack<E: From<OutOfMemory>>(
    bound: u32,
    mut pairs: Vec<LosingPair>,
    pause: Pause<E>,
) -> Result<(Header, Vec<u8>), E> {
    sort_by_difference(&mut pairs, pause)?;
    let mut best = place(bound, &pairs, *BLOCK_SHIFTS.start(), pause)?;
    for block_shift in BLOCK_SHIFTS.skip(1) {
        let other = place(bound, &pairs, block_shift, pause)?;
        if other.header.sections().end < best.header.sections().end {
            best = other;
        }
    }
    let Placement { header, offsets } = best;
    let sections = header.sections();
    let mut bytes = filled(sections.end, 0)?;
    for (place, offset) in bytes[HEADER_LEN..].chunks_exact_mut(4).zip(&offsets) {
        place.copy_from_slice(&offset.to_le_bytes());
    }
    for (index, pair) in pairs.iter().enumerate() {
        if index % PAIRS_IN_STRETCH == 0 {
            pause()?;
        }
        let difference = difference(pair);
        let slot = difference - offsets[(difference >> header.block_shift) as usize];
        bytes[sections.lows + slot as usize] = pair.smaller as u8;
        put_field(
            &mut bytes[sections.highs..],
            header.high_bits,
            slot,
            pair.smaller >> 8,
        );
        if let Some(named) = slot.checked_sub(header.direct_slots) {
            let differences = &mut bytes[sections.differences..];
            put_field(differences, header.difference_bits, named, difference);
        }
    }
    Ok((header.seal(&mut bytes), bytes))
}
