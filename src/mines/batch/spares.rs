//! The vectors of large boards that have been answered. The allocator would give their pages back
//! to the system, and fetch them again for the next board.

use std::sync::Mutex;
use std::vec::Vec;

const MOST_VECTORS: usize = 8;

#[derive(Default)]
pub struct Spares(Mutex<Vec<Vec<u64>>>);

impl Spares {
    /// An empty vector, which may have room.
    pub fn take(&self) -> Vec<u64> {
        let spare = self.0.lock().ok().and_then(|mut spares| spares.pop());
        spare.unwrap_or_default()
    }

    pub fn keep(&self, mut words: Vec<u64>) {
        if !words.is_empty()
            && let Ok(mut spares) = self.0.lock()
            && spares.len() < MOST_VECTORS
        {
            words.clear();
            spares.push(words);
        }
    }
}
