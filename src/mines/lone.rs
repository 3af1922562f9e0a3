//! The score of the openings that share no cell, which both rules need.

use crate::graph::lone_vertex;

/// The XOR of the roots that do not stay, each as an opening that shares no cell.
pub fn lone_openings(roots: &[u32], stays: &[bool], odd: &[bool]) -> u32 {
    let labels = roots.iter().zip(stays).zip(odd).zip(0..);
    labels.fold(0, |sum, (((&root, &stays), &odd), label)| {
        sum ^ (u32::from((root == label) & !stays) * lone_vertex(odd))
    })
}
