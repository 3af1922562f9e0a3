//! Sorting through one routine, because each copy of the standard sort adds kilobytes to firmware.

use alloc::vec::Vec;

#[inline(never)]
pub fn words(words: &mut [u64]) {
    words.sort_unstable();
}

#[inline(always)]
pub fn pack(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

/// A stable sort.
pub fn by_key<T: Copy>(items: &mut Vec<T>, key: impl Fn(&T) -> u32) {
    let mut order: Vec<u64> = items
        .iter()
        .zip(0..)
        .map(|(item, index)| pack(key(item), index))
        .collect();
    words(&mut order);
    *items = order
        .iter()
        .map(|&entry| items[entry as u32 as usize])
        .collect();
}
