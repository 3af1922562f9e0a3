//! The score of the openings that share no cell, which both rules need.

use super::scan::Labels;
use crate::graph::lone_vertex;

/// The XOR of the roots that are not `excluded`, each as an opening that shares no cell.
pub fn lone_openings(labels: &Labels, excluded: &[bool]) -> u32 {
    let mut value = 0;
    let entries = labels.roots.iter().zip(excluded).zip(&*labels.odd);
    for (label, ((&root, &excluded), &odd)) in entries.enumerate() {
        let is_lone = (root == label as u32) & !excluded;
        value ^= u32::from(is_lone) * lone_vertex(odd);
    }
    value
}
