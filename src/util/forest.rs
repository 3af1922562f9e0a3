//! Union-find.

use alloc::vec::Vec;

/// Disjoint sets of labels. The root of a set is its lowest label, and so its oldest.
#[derive(Clone, Debug, Default)]
pub struct Forest {
    parents: Vec<u32>,
}

impl Forest {
    pub fn with_len(len: usize) -> Self {
        Self {
            parents: (0..len as u32).collect(),
        }
    }

    pub fn joining(len: usize, pairs: &[(u32, u32)]) -> Self {
        let mut forest = Self::with_len(len);
        for &(a, b) in pairs {
            forest.union(a, b);
        }
        forest
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// Adds singletons until there are `len` labels.
    #[inline(always)]
    pub fn grow(&mut self, len: usize) {
        self.parents.extend(self.parents.len() as u32..len as u32);
    }

    /// Starts again with `len` singletons.
    pub fn reset(&mut self, len: usize) {
        self.parents.clear();
        self.grow(len);
    }

    #[inline(always)]
    pub fn find(&mut self, mut label: u32) -> u32 {
        loop {
            let parent = self.parents[label as usize];
            let grandparent = self.parents[parent as usize];
            if parent == grandparent {
                return parent;
            }
            self.parents[label as usize] = grandparent;
            label = grandparent;
        }
    }

    /// Returns whether the labels were in different sets.
    #[inline(always)]
    pub fn union(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.parents[a.max(b) as usize] = a.min(b);
        a != b
    }

    /// The root of every label. One pass is enough, because a parent is never above its child.
    pub fn roots(&mut self) -> &[u32] {
        for label in 0..self.parents.len() {
            self.parents[label] = self.parents[self.parents[label] as usize];
        }
        &self.parents
    }
}

/// New labels from 0 up for those that stay, in the same order. The entries of the others mean nothing.
pub fn renumbering(stays: &[bool]) -> Vec<u32> {
    let mut next = 0;
    let number = |&stays: &bool| {
        next += u32::from(stays);
        next - u32::from(stays)
    };
    stays.iter().map(number).collect()
}

/// Keeps the items whose flag is set.
pub fn keep<T: Copy>(items: &mut Vec<T>, stays: &[bool]) {
    let mut kept = 0;
    for (index, &stays) in stays.iter().enumerate() {
        items[kept] = items[index];
        kept += usize::from(stays);
    }
    items.truncate(kept);
}
