//! Checks, in builds with debug assertions, that each complete opening is scored exactly once.

use alloc::vec::Vec;

use crate::graph::Edge;
use crate::mines::stream::scan::Labels;

/// How often each label was scored in one collection. It is empty without debug assertions.
pub struct Ledger(Vec<u8>);

impl Ledger {
    pub fn new(labels: &Labels) -> Self {
        let checked = if cfg!(debug_assertions) {
            labels.roots.len()
        } else {
            0
        };
        Self(alloc::vec![0; checked])
    }

    /// Notes the openings of a component.
    #[inline]
    pub fn score(&mut self, component: &[Edge]) {
        if cfg!(debug_assertions) {
            for label in crate::graph::vertices(component) {
                self.0[label as usize] += 1;
            }
        }
    }

    /// Notes the roots that were scored as openings without a shared cell.
    pub fn score_lone(&mut self, labels: &Labels, excluded: &[bool]) {
        for (label, times) in self.0.iter_mut().enumerate() {
            *times += u8::from(labels.roots[label] as usize == label && !excluded[label]);
        }
    }

    /// A label that does not stay is forgotten, so each root must be scored now or stay unscored.
    pub fn close(self, labels: &Labels, stays: &[bool]) {
        let is_last = cfg!(debug_assertions) && !labels.open.contains(&true);
        for (label, times) in self.0.into_iter().enumerate() {
            let is_due = labels.roots[label] as usize == label && (is_last || !stays[label]);
            debug_assert_eq!(times, u8::from(is_due), "the scores of opening {label}");
        }
    }
}
