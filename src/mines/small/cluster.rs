//! A *cluster*: openings that are linked by shared cells, as a graph in a few words.

use super::cells::{At, bit};
use super::survey::{Border, Survey};
use super::trees::{STARTS, Tree};
use crate::graph::{Limit, Undecided, bipartite_value};
use crate::util::bits::ones_of_32;

/// The most openings of a cluster, and the most pairs of them that share cells.
const MAX_SIZE: usize = 32;
const MAX_SHARED_CELLS: usize = 64;

pub static TREE_VALUES: [u8; STARTS[STARTS.len() - 1]] =
    *include_bytes!(concat!(env!("OUT_DIR"), "/trees.bin"));

/// What is left of a cluster, a bit for each element. Cells that make the same move cancel in
/// pairs, so an edge or a loop stands for an odd number of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Part {
    pub vertices: u32,
    pub edges: u32,
    pub loops: u32,
}

/// A cell in two bytes.
#[derive(Clone, Copy, Default)]
pub struct Cell(u8, u8);

impl Cell {
    #[inline(always)]
    fn new((row, col): At) -> Self {
        Self(row as u8, col as u8)
    }

    #[inline(always)]
    pub fn at(self) -> At {
        (self.0.into(), self.1.into())
    }
}

/// A number that borders two openings.
#[derive(Clone, Copy, Default)]
pub struct Shared {
    pub cell: Cell,
    /// The opening that was found first.
    first: u8,
    /// Its edge, once the other opening is found.
    pub edge: u8,
}

pub struct Cluster {
    pub whole: Part,
    /// The edges at each vertex, also those that have cancelled.
    incident: [u32; MAX_SIZE],
    /// The XOR of the two ends of each edge.
    ends: [u8; MAX_SIZE],
    edge_count: usize,
    /// A blank of each opening.
    pub blanks: [Cell; MAX_SIZE],
    /// A bit for each opening that has a border cell to itself, and one such cell.
    pub bordered: u32,
    pub borders: [Cell; MAX_SIZE],
    shared: [Shared; MAX_SHARED_CELLS],
    shared_count: usize,
    /// How many of `shared`, from the first, have their edge.
    linked_count: usize,
}

impl Cluster {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            whole: Part::default(),
            incident: [0; MAX_SIZE],
            ends: [0; MAX_SIZE],
            edge_count: 0,
            blanks: [Cell::default(); MAX_SIZE],
            bordered: 0,
            borders: [Cell::default(); MAX_SIZE],
            shared: [Shared::default(); MAX_SHARED_CELLS],
            shared_count: 0,
            linked_count: 0,
        }
    }

    pub fn shared(&self) -> impl Iterator<Item = &Shared> {
        self.shared.iter().take(self.shared_count)
    }

    /// Becomes the cluster of a blank, which it takes from the survey.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    pub fn gather(&mut self, survey: &mut Survey, mut blank: At) -> Result<(), Undecided> {
        self.whole = Part::default();
        self.bordered = 0;
        self.edge_count = 0;
        self.shared_count = 0;
        self.linked_count = 0;
        for vertex in 0..MAX_SIZE {
            survey.take_blanks(blank);
            self.whole.vertices |= bit(vertex);
            self.incident[vertex] = 0;
            self.blanks[vertex] = Cell::new(blank);
            self.link_to_earlier(vertex, survey);
            let border = survey.take_border(|at| self.note_shared(at, vertex));
            self.note_border(border, vertex);
            if self.edge_count > MAX_SIZE || self.shared_count > MAX_SHARED_CELLS {
                break;
            }
            if self.linked_count == self.shared_count {
                return Ok(());
            }
            blank =
                survey.blank_beside(self.shared[self.linked_count % MAX_SHARED_CELLS].cell.at());
        }
        Err(self.beyond(Limit::Size))
    }

    /// Makes edges of the shared cells that were waiting for this opening.
    #[inline(always)]
    fn link_to_earlier(&mut self, vertex: usize, survey: &Survey) {
        for index in self.linked_count..self.shared_count.min(MAX_SHARED_CELLS) {
            let Shared { cell, first, .. } = self.shared[index];
            let (row, col) = cell.at();
            if survey.reach.contains(row, col) {
                let edge = self.edge_between(usize::from(first) % MAX_SIZE, vertex % MAX_SIZE);
                self.whole.edges ^= bit(edge);
                self.shared[index].edge = edge as u8;
                self.shared
                    .swap(index, self.linked_count % MAX_SHARED_CELLS);
                self.linked_count += 1;
            }
        }
    }

    /// Adds the edge if it is new. One too many is only counted.
    #[inline(always)]
    fn edge_between(&mut self, a: usize, b: usize) -> usize {
        if let Some(edge) = ones_of_32(self.incident[a] & self.incident[b]).next() {
            return edge;
        }
        let edge = self.edge_count % MAX_SIZE;
        self.edge_count += 1;
        self.incident[a] |= bit(edge);
        self.incident[b] |= bit(edge);
        self.ends[edge] = (a ^ b) as u8;
        edge
    }

    /// One too many is only counted.
    #[inline(always)]
    fn note_shared(&mut self, at: At, vertex: usize) {
        self.shared[self.shared_count % MAX_SHARED_CELLS] = Shared {
            cell: Cell::new(at),
            first: vertex as u8,
            edge: 0,
        };
        self.shared_count += 1;
    }

    #[inline(always)]
    fn note_border(&mut self, border: Border, vertex: usize) {
        let (row, columns) = border.sample;
        self.whole.loops |= u32::from(border.is_odd) << vertex;
        self.bordered |= u32::from(columns != 0) << vertex;
        self.borders[vertex % MAX_SIZE] = Cell::new((row, columns.trailing_zeros() as usize));
    }

    /// The error that names this cluster, as far as it is known, as the obstacle.
    pub fn beyond(&self, limit: Limit) -> Undecided {
        Undecided {
            vertices: self.whole.vertices.count_ones() as usize,
            edges: self.shared_count,
            limit,
        }
    }

    #[inline(always)]
    pub fn without_vertex(&self, part: Part, vertex: usize) -> Part {
        Part {
            vertices: part.vertices & !bit(vertex),
            edges: part.edges & !self.incident[vertex % MAX_SIZE],
            loops: part.loops & !bit(vertex),
        }
    }

    /// Takes a connected piece out of `rest`, which must have a vertex. Its value comes too, if a
    /// formula or the table of trees has it.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    pub fn split_off(&self, rest: &mut Part) -> (Part, Option<u32>) {
        let before = *rest;
        let root = rest.vertices.trailing_zeros() as usize;
        rest.vertices &= !bit(root);
        let mut tree = Tree::new(rest.loops & bit(root) != 0);
        // The vertices in the order of finding, breadth first.
        let mut found = [0; MAX_SIZE];
        found[0] = root as u8;
        let mut place = 0;
        while place < tree.vertices {
            let vertex = usize::from(found[place % MAX_SIZE]);
            let edges = rest.edges & self.incident[vertex % MAX_SIZE];
            rest.edges ^= edges;
            for edge in ones_of_32(edges) {
                let other = usize::from(self.ends[edge]) ^ vertex;
                if rest.vertices & bit(other) != 0 {
                    rest.vertices ^= bit(other);
                    found[tree.vertices % MAX_SIZE] = other as u8;
                    tree.grow(place, rest.loops & bit(other) != 0);
                }
            }
            place += 1;
        }
        rest.loops &= rest.vertices;
        let piece = Part {
            vertices: before.vertices ^ rest.vertices,
            edges: before.edges ^ rest.edges,
            loops: before.loops ^ rest.loops,
        };
        let is_tree = (piece.edges.count_ones() as usize) < tree.vertices;
        let value = match tree.index().and_then(|index| TREE_VALUES.get(index)) {
            _ if !is_tree => None,
            Some(&value) => Some(value.into()),
            None => (piece.loops == 0).then(|| bipartite_value(tree.vertices, tree.vertices - 1)),
        };
        (piece, value)
    }
}
