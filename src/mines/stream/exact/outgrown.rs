//! Follows open components that have outgrown the memory limit.
//!
//! One formula needs no graph: without loops or odd cycles, each vertex adds 1 to the value and
//! each edge 2. So it is enough to know which of the open vertices are on the same side.

use alloc::{vec, vec::Vec};

use crate::graph::{Edge, Limit, Undecided};
use crate::mines::stream::scan::Labels;
use crate::util::forest::Forest;

/// Two labels of an outgrown component, which may be the same one.
#[derive(Clone, Copy, Debug)]
struct Tie {
    ends: (u32, u32),
    /// Whether the paths between them have an odd length.
    opposite: bool,
}

#[derive(Debug, Default)]
pub struct Outgrown {
    ties: Vec<Tie>,
    /// What is absorbed so far, for the error.
    vertices: usize,
    edges: usize,
}

impl Outgrown {
    /// The component of `label` will be absorbed from the next collection on.
    pub fn claim(&mut self, label: u32) {
        self.ties.push(Tie {
            ends: (label, label),
            opposite: false,
        });
    }

    pub fn rename(&mut self, names: &[u32]) {
        for Tie { ends: (a, b), .. } in &mut self.ties {
            *a = names[*a as usize];
            *b = names[*b as usize];
        }
    }

    /// Takes the edges of the outgrown components away, and returns their value.
    ///
    /// Their complete vertices are then lone ones without a loop, which the caller scores.
    pub fn absorb(&mut self, labels: &Labels, edges: &mut Vec<Edge>) -> Result<u32, Undecided> {
        if self.ties.is_empty() {
            return Ok(0);
        }
        let members = self.members(labels.open.len(), edges);
        let before = edges.len();
        for ends in edges.extract_if(.., |edge| members[edge.0 as usize]) {
            self.ties.push(Tie {
                ends,
                opposite: true,
            });
        }
        let absorbed = before - edges.len();
        self.edges = self.edges.saturating_add(absorbed);
        if self.keep_open_members(labels, &members) {
            Ok(2 * (absorbed % 2) as u32)
        } else {
            Err(Undecided {
                vertices: self.vertices.saturating_add(self.ties.len()),
                edges: self.edges,
                limit: Limit::Memory,
            })
        }
    }

    /// Whether each label is in an outgrown component.
    fn members(&self, labels: usize, edges: &[Edge]) -> Vec<bool> {
        let mut forest = Forest::joining(labels, edges);
        let first = self.ties[0].ends.0;
        for tie in &self.ties {
            forest.union(first, tie.ends.0);
            forest.union(first, tie.ends.1);
        }
        let roots = forest.roots();
        let outgrown = roots[first as usize];
        roots.iter().map(|&root| root == outgrown).collect()
    }

    /// Leaves one tie for each open member. Returns whether the formula still holds.
    fn keep_open_members(&mut self, labels: &Labels, members: &[bool]) -> bool {
        // Here 2v stands for the side of label v, and 2v + 1 for the other side.
        let mut sides = Forest::with_len(2 * members.len());
        for tie in core::mem::take(&mut self.ties) {
            let a = 2 * tie.ends.0;
            let b = 2 * tie.ends.1 + u32::from(tie.opposite);
            sides.union(a, b);
            sides.union(a ^ 1, b ^ 1);
        }
        let sides = sides.roots();
        // For each component, by its lowest label: its first open member.
        let mut anchors = vec![None; members.len()];
        let mut holds = true;
        for label in (0..members.len()).filter(|&label| members[label]) {
            let side = sides[2 * label];
            holds &= side != sides[2 * label + 1];
            if labels.open[label] {
                let anchor = *anchors[side as usize / 2].get_or_insert(label);
                self.ties.push(Tie {
                    ends: (anchor as u32, label as u32),
                    opposite: side != sides[2 * anchor],
                });
            } else {
                holds &= !labels.odd[label];
                self.vertices = self.vertices.saturating_add(1);
            }
        }
        holds
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Absorbs a cycle, whose vertices become complete one by one. Returns the value of its edges.
    fn absorb_cycle(len: usize) -> Result<u32, Undecided> {
        let roots: Vec<u32> = (0..len as u32).collect();
        let mut outgrown = Outgrown::default();
        outgrown.claim(0);
        let mut value = 0;
        for next in 1..=len {
            let open: Vec<bool> = (0..len)
                .map(|label| next < len && (label == 0 || label >= next))
                .collect();
            let labels = Labels {
                roots: &roots,
                open: &open,
                odd: &mut vec![false; len],
                cells_so_far: 0,
            };
            let mut edges = vec![(next as u32 - 1, (next % len) as u32)];
            value ^= outgrown.absorb(&labels, &mut edges)?;
            assert!(edges.is_empty() && outgrown.ties.len() <= 2);
        }
        Ok(value)
    }

    #[test]
    fn only_an_even_cycle_keeps_the_formula() {
        for len in 3..12 {
            let expected = if len % 2 == 0 { Ok(0) } else { Err((len, len)) };
            let size = |error: Undecided| (error.vertices, error.edges);
            assert_eq!(absorb_cycle(len).map_err(size), expected);
        }
    }
}
