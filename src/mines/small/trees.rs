//! The numbering of small trees with loops, whose values `build.rs` tabulates.
//!
//! Nearly every component of a real board is one. A tree grows from vertex 0, and each later vertex
//! hangs from an earlier one. Its code has a digit for each vertex: that parent, and its loop.

pub const MAX_VERTICES: usize = 5;

/// Where the trees of each number of vertices start in the table, and then its length.
pub const STARTS: [usize; MAX_VERTICES + 2] = {
    let mut starts = [0; MAX_VERTICES + 2];
    let mut trees = 2;
    let mut vertices = 1;
    while vertices <= MAX_VERTICES {
        starts[vertices + 1] = starts[vertices] + trees;
        trees *= 2 * vertices;
        vertices += 1;
    }
    starts
};

/// A tree as it grows.
#[derive(Clone, Copy)]
pub struct Tree {
    pub vertices: usize,
    code: usize,
}

impl Tree {
    #[inline(always)]
    pub fn new(looped: bool) -> Self {
        Self {
            vertices: 1,
            code: looped.into(),
        }
    }

    /// Hangs a new vertex from the one that was added at place `parent`.
    #[inline(always)]
    pub fn grow(&mut self, parent: usize, looped: bool) {
        // The code of a tree that is too large for the table is never used.
        let digit = 2 * parent + usize::from(looped);
        self.code = self
            .code
            .wrapping_mul(2 * self.vertices)
            .wrapping_add(digit);
        self.vertices += 1;
    }

    /// Its place in the table, unless it is too large.
    #[inline(always)]
    pub fn index(self) -> Option<usize> {
        (self.vertices <= MAX_VERTICES).then(|| STARTS[self.vertices] + self.code)
    }
}
