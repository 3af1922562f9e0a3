//! What is known about the graphs met so far, within a fixed amount of memory.

use alloc::vec::Vec;
#[cfg(feature = "std")]
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::util::memory::{self, OutOfMemory};

/// Either the value of a graph, or some small numbers that it is not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Knowledge(u16);

impl Knowledge {
    /// Only numbers below this are remembered as excluded.
    pub const SMALL: u32 = 8;
    const EXACT: u16 = 1 << 15;

    pub fn exact(value: u32) -> Self {
        Self(Self::EXACT | value as u16)
    }

    pub fn value(self) -> Option<u32> {
        (self.0 >= Self::EXACT).then_some((self.0 & !Self::EXACT).into())
    }

    /// Whether the value is `n`, if that is known.
    pub fn is(self, n: u32) -> Option<bool> {
        match self.value() {
            Some(value) => Some(value == n),
            None => (n < Self::SMALL && self.0 >> n & 1 == 1).then_some(false),
        }
    }

    pub fn exclude(&mut self, n: u32) {
        if self.value().is_none() && n < Self::SMALL {
            self.0 |= 1 << n;
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    /// Where the key starts, after its length. 0 marks a free slot.
    key_at: u32,
    /// Hash bits that save most key comparisons.
    tag: u16,
    knowledge: Knowledge,
}

/// An open-addressing table that compares whole keys. It doubles up to its limit, and then starts
/// again.
#[derive(Clone, Debug)]
pub struct Memo {
    slots: Vec<Slot>,
    keys: Vec<u64>,
    len: usize,
    limit: usize,
    /// Whether the system has kept it from growing to its limit.
    pub is_starved: bool,
    /// What holds the knowledge in place of this table.
    #[cfg(feature = "std")]
    pub shared: Option<SharedMemo>,
}

/// A memo for many threads, in parts that are locked apart. A clone is the same memo.
#[cfg(feature = "std")]
#[derive(Clone, Debug)]
pub struct SharedMemo(Arc<[Part; SharedMemo::PARTS]>);

/// Each has its own cache lines.
#[cfg(feature = "std")]
#[derive(Debug)]
#[repr(align(128))]
struct Part(Mutex<Memo>);

#[cfg(feature = "std")]
impl SharedMemo {
    /// So many locks are seldom wanted by two threads at once.
    const PARTS: usize = 256;

    pub fn new(bytes: usize) -> Self {
        let part = |_| Part(Mutex::new(Memo::new(bytes / Self::PARTS)));
        Self(Arc::new(core::array::from_fn(part)))
    }

    fn part(&self, key: &[u64]) -> MutexGuard<'_, Memo> {
        let mix = |hash: u64, word: &u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let index = key.iter().fold(0, mix) >> (u64::BITS - Self::PARTS.ilog2());
        let part = self.0[index as usize].0.lock();
        part.unwrap_or_else(PoisonError::into_inner)
    }
}

/// Word by word, since xxh3 is short and quick for a fixed length.
fn hash(key: &[u64]) -> u64 {
    let hashes = key
        .iter()
        .zip(0..)
        .map(|(word, place)| xxh3_64_with_seed(&word.to_le_bytes(), place));
    hashes.fold(0, u64::wrapping_add)
}

impl Memo {
    const FEWEST_SLOTS: usize = 32;
    /// At half load, an entry has room for its length and two words, which hold a tree of 40
    /// vertices.
    const KEY_WORDS_PER_TWO_SLOTS: usize = 3;
    /// Slots and keys, and half as much again for the moment of doubling.
    const BYTES_PER_SLOT: usize = 30;

    pub fn new(bytes: usize) -> Self {
        Self {
            slots: Vec::new(),
            keys: Vec::new(),
            len: 0,
            limit: (bytes / Self::BYTES_PER_SLOT).min(1 << 30),
            is_starved: false,
            #[cfg(feature = "std")]
            shared: None,
        }
    }

    /// The slot of `key`, or the free one where it belongs, and its tag. The table is not empty.
    fn find(&self, key: &[u64]) -> (usize, u16) {
        let hash = hash(key);
        let mask = self.slots.len() - 1;
        let mut at = hash as usize & mask;
        let tag = (hash >> 48) as u16;
        while self.slots[at].key_at != 0
            && !(self.slots[at].tag == tag && self.key_of(self.slots[at]).iter().eq(key))
        {
            at = (at + 1) & mask;
        }
        (at, tag)
    }

    fn key_of(&self, slot: Slot) -> &[u64] {
        &self.keys[slot.key_at as usize..][..self.keys[slot.key_at as usize - 1] as usize]
    }

    pub fn get(&self, key: &[u64]) -> Knowledge {
        #[cfg(feature = "std")]
        if let Some(shared) = &self.shared {
            return shared.part(key).get(key);
        }
        if self.slots.is_empty() {
            Knowledge::default()
        } else {
            self.slots[self.find(key).0].knowledge
        }
    }

    fn has_room(&self, key: &[u64]) -> bool {
        2 * self.len < self.slots.len() && self.keys.len() + key.len() < self.key_room()
    }

    fn key_room(&self) -> usize {
        self.slots.len() / 2 * Self::KEY_WORDS_PER_TWO_SLOTS
    }

    pub fn set(&mut self, key: &[u64], knowledge: Knowledge) {
        #[cfg(feature = "std")]
        if let Some(shared) = &self.shared {
            let mut part = shared.part(key);
            // Another thread may have found the value meanwhile.
            if part.get(key).value().is_none() {
                part.set(key, knowledge);
            }
            return;
        }
        while !self.has_room(key) && self.can_grow() {
            self.is_starved = self.grow().is_err();
        }
        if !self.has_room(key) {
            self.clear();
        }
        if !self.has_room(key) {
            return;
        }
        let (at, tag) = self.find(key);
        if self.slots[at].key_at == 0 {
            self.keys.push(key.len() as u64);
            self.slots[at] = Slot {
                key_at: self.keys.len() as u32,
                tag,
                knowledge,
            };
            self.keys.extend_from_slice(key);
            self.len += 1;
        }
        self.slots[at].knowledge = knowledge;
    }

    fn next_size(&self) -> usize {
        (2 * self.slots.len()).max(Self::FEWEST_SLOTS)
    }

    fn can_grow(&self) -> bool {
        self.next_size() <= self.limit && !self.is_starved
    }

    fn clear(&mut self) {
        self.slots.fill(Slot::default());
        self.keys.clear();
        self.len = 0;
    }

    /// Changes nothing if the system refuses.
    fn grow(&mut self) -> Result<(), OutOfMemory> {
        let size = self.next_size();
        let slots = memory::filled(size, Slot::default())?;
        let mut keys = memory::reserved(size / 2 * Self::KEY_WORDS_PER_TWO_SLOTS)?;
        keys.extend_from_slice(&self.keys);
        self.keys = keys;
        let old = core::mem::replace(&mut self.slots, slots);
        for slot in old.into_iter().filter(|slot| slot.key_at != 0) {
            let (at, _) = self.find(self.key_of(slot));
            self.slots[at] = slot;
        }
        Ok(())
    }
}
