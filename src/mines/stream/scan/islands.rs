//! Counts the islands: the 8-connected groups of isolated numbers.

use super::bands::Regions;
use super::sheet::Sheet;
use crate::util::forest::renumbering;

const BAND_ROWS: usize = 2;

#[derive(Debug)]
pub struct Islands(Regions);

impl Islands {
    pub fn new(cols: usize) -> Self {
        Self(Regions::new(cols))
    }

    pub fn count(&self) -> u64 {
        self.0.count
    }

    /// Takes rows 1 to `rows` of the sheet, in whole bands. Row 0 is the last row that came before.
    ///
    /// `batch` is [`Collector::batch`](super::Collector::batch).
    #[inline(always)]
    pub fn push(&mut self, isolated: &Sheet, rows: usize, batch: usize) {
        for top in (1..=rows).step_by(BAND_ROWS) {
            self.0.push_band::<BAND_ROWS>(isolated, top);
            if self.0.forest.len() > 2 * self.0.newest.labels.len() + batch / 2 {
                self.recycle();
            }
        }
    }

    fn recycle(&mut self) {
        let open = Regions::open(self.0.forest.roots(), &self.0.newest);
        let kept = open.iter().filter(|&&open| open).count();
        self.0.recycle(&renumbering(&open), kept);
    }
}
