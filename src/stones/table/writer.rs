//! Packs losing pairs into the bytes of a table.
//!
//! No two pairs share a difference. The small differences nearly all occur, so each is its own slot. The rest come
//! in sparse blocks, and each block slides down until its pairs fall into free slots. That is a perfect hash.

use alloc::{vec, vec::Vec};

use super::format::{HEADER_LEN, Header};
use crate::stones::rules::LosingPair;

/// Small blocks interleave better, and large ones need fewer offsets. The smallest file wins.
const BLOCK_SHIFTS: core::ops::RangeInclusive<u8> = 5..=9;
/// The direct slots end at the first block with fewer pairs than its length over this.
const SPARSE: usize = 6;
/// How many block lengths below the last slot a block looks for room.
const REACH: usize = 4;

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

/// `pairs` is sorted by difference.
fn place(bound: u32, pairs: &[LosingPair], block_shift: u8) -> Placement {
    let block_len = 1usize << block_shift;
    // An empty block points at the first slots, so that a lookup there takes the usual branches.
    let mut offsets: Vec<u32> = (0..=bound >> block_shift)
        .map(|block| block << block_shift)
        .collect();
    let mut direct_slots = 0;
    let mut taken: Vec<bool> = Vec::new();
    for (rank, block) in pairs
        .chunk_by(|a, b| difference(a) >> block_shift == difference(b) >> block_shift)
        .enumerate()
    {
        let first = difference(&block[0]) as usize;
        let span = difference(&block[block.len() - 1]) as usize - first + 1;
        if taken.is_empty() && first >> block_shift == rank && block.len() * SPARSE >= block_len {
            offsets[rank] = 0;
            direct_slots = first + span;
            continue;
        }
        let within = |pair| difference(pair) as usize - first;
        let fits = |&at: &usize| {
            block
                .iter()
                .all(|pair| taken.get(at + within(pair)) != Some(&true))
        };
        let at = (taken.len().saturating_sub(REACH * block_len)..taken.len())
            .find(fits)
            .unwrap_or(taken.len());
        taken.resize(taken.len().max(at + span), false);
        block
            .iter()
            .for_each(|pair| taken[at + within(pair)] = true);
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
    Placement { header, offsets }
}

fn put_field(section: &mut [u8], bits: u8, index: u32, value: u32) {
    let bit = index as usize * bits as usize;
    let word = u64::from(value) << (bit % 8);
    section[bit / 8..]
        .iter_mut()
        .zip(word.to_le_bytes())
        .for_each(|(byte, part)| *byte |= part);
}

/// The table of all the losing `pairs` within `bound`, given in any order.
pub fn pack(bound: u32, mut pairs: Vec<LosingPair>) -> (Header, Vec<u8>) {
    pairs.sort_unstable_by_key(difference);
    let Placement { header, offsets } = BLOCK_SHIFTS
        .map(|block_shift| place(bound, &pairs, block_shift))
        .min_by_key(|placement| placement.header.sections().end)
        .expect("the range of shifts is not empty");
    let sections = header.sections();
    let mut bytes = vec![0; sections.end];
    for (place, offset) in bytes[HEADER_LEN..].chunks_exact_mut(4).zip(&offsets) {
        place.copy_from_slice(&offset.to_le_bytes());
    }
    for pair in &pairs {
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
            put_field(
                &mut bytes[sections.differences..],
                header.difference_bits,
                named,
                difference,
            );
        }
    }
    (header.seal(&mut bytes), bytes)
}
