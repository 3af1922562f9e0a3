//! Every position inside one graph, bottom up and without pruning.
//!
//! A *shape* is a connected set of edges, or one vertex. Its table has a byte for each subset of
//! its loops. Four loops, the most central, are the 16 lanes of a row, so a move is one vector
//! operation for 16 positions. That is a thousand times cheaper a position than the search, and the
//! cost is known beforehand.

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod avx2;
mod lanes;
mod plan;

use alloc::{vec, vec::Vec};

use super::budget::{Budget, Spent};
use crate::graph::model::bit_graph::{BitGraph, MAX_SIZE, Subgraph};
use crate::util::bits::ones;
use crate::util::cpu::Cpu;
use crate::util::memory::{self, OutOfMemory};
use crate::util::sort;
use lanes::{LANES, Lanes, NOTHING, Portable, Row, Seen};
pub use plan::Plan;
use plan::{ROW_COST, SHAPE_COST, shapes};

/// Rows are worked on in chunks that stay in the first-level cache.
const CHUNK_LOOPS: usize = 6;
const CHUNK: usize = 1 << CHUNK_LOOPS;
/// What a row with a value of 32 or more takes besides.
const PLAIN_ROW_STATES: u64 = 8;

/// The bits of `value` under `mask`, moved together.
#[inline(always)]
const fn compress(value: u64, mut mask: u64) -> u64 {
    let mut packed = 0;
    let mut place = 0;
    while mask != 0 {
        packed |= (value >> mask.trailing_zeros() & 1) << place;
        mask = mask & (mask - 1);
        place += 1;
    }
    packed
}

/// `COMPRESSED[mask][value]` within a chunk.
static COMPRESSED: [[u8; CHUNK]; CHUNK] = {
    let mut table = [[0; CHUNK]; CHUNK];
    let mut at = 0;
    while at < CHUNK * CHUNK {
        table[at / CHUNK][at % CHUNK] = compress((at % CHUNK) as u64, (at / CHUNK) as u64) as u8;
        at += 1;
    }
    table
};

/// Where the table of one piece of a move is, seen from the shape that the move was made in.
#[derive(Clone, Copy)]
struct Source {
    start: usize,
    /// Which bits of the shape's row number the piece keeps.
    kept: u64,
    ends_move: bool,
}

pub struct Sweep<'a> {
    graph: &'a BitGraph,
    lane_loops: u64,
    /// The edges of each shape.
    shapes: Vec<u64>,
    /// The first row of each finished shape.
    starts: Vec<u32>,
    /// Open addressing into `shapes`, from 1.
    index: Vec<u32>,
    /// Two rows for each vertex, the tables of the shapes, and a spare chunk.
    rows: Vec<Row>,
}

impl<'a> Sweep<'a> {
    /// `Ok(None)` if the memory is refused.
    pub fn run(
        graph: &'a BitGraph,
        plan: Plan,
        budget: &mut Budget,
        cpu: Cpu,
    ) -> Result<Option<Self>, Spent> {
        budget.expect(plan.states())?;
        let Ok(mut sweep) = Self::reserve(graph, plan) else {
            return Ok(None);
        };
        shapes(graph, &mut |_, edges| {
            sweep.shapes.push(edges);
            true
        });
        // A subset is a smaller number, so the pieces of a shape come before it.
        sort::words(&mut sweep.shapes);
        sweep.fill_on(cpu, budget)?;
        Ok(Some(sweep))
    }

    fn reserve(graph: &'a BitGraph, plan: Plan) -> Result<Self, OutOfMemory> {
        let shapes = plan.shapes as usize;
        Ok(Self {
            graph,
            lane_loops: plan.lane_loops,
            rows: memory::reserved(plan.rows as usize + CHUNK)?,
            shapes: memory::reserved(shapes)?,
            starts: memory::reserved(shapes)?,
            index: memory::filled((2 * shapes).next_power_of_two(), 0)?,
        })
    }

    /// The value of a connected part.
    pub fn value(&self, part: Subgraph) -> u32 {
        let row = self.start(part) + compress(part.loops, self.outer_loops(part.vertices)) as usize;
        self.rows[row][compress(part.loops, self.lane_loops) as usize].into()
    }

    #[inline(always)]
    fn outer_loops(&self, vertices: u64) -> u64 {
        vertices & self.graph.whole.loops & !self.lane_loops
    }

    /// The slot of a shape in the index, or the free one where it belongs.
    #[inline(always)]
    fn slot(&self, edges: u64) -> usize {
        let mask = self.index.len() - 1;
        let mut at =
            (edges.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.index.len().ilog2())) as usize;
        while self.index[at] != 0 && self.shapes[self.index[at] as usize - 1] != edges {
            at = (at + 1) & mask;
        }
        at
    }

    #[inline(always)]
    fn start(&self, part: Subgraph) -> usize {
        match part.edges {
            0 => 2 * part.vertices.trailing_zeros() as usize,
            edges => self.starts[self.index[self.slot(edges)] as usize - 1] as usize,
        }
    }

    #[cfg_attr(
        not(all(feature = "std", target_arch = "x86_64")),
        allow(unused_variables)
    )]
    fn fill_on(&mut self, cpu: Cpu, budget: &mut Budget) -> Result<(), Spent> {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        if let Some(avx2) = cpu.avx2() {
            return avx2.run(
                #[inline(always)]
                || self.fill(avx2, budget),
            );
        }
        self.fill(Portable, budget)
    }

    #[inline(always)]
    fn fill(&mut self, lanes: impl Lanes, budget: &mut Budget) -> Result<(), Spent> {
        let graph = self.graph;
        for vertex in 0..MAX_SIZE {
            let lane_bit = compress(1 << vertex, self.lane_loops) as usize;
            self.rows.extend([
                core::array::from_fn(|lane| 1 + u8::from(lane & lane_bit != 0)),
                [2; LANES],
            ]);
        }
        self.rows.extend([NOTHING; CHUNK]);
        let mut sources = Vec::new();
        let mut cost = 0;
        let mut seen = vec![[0; LANES]; CHUNK];
        let mut sums = vec![[0; LANES]; CHUNK];
        for number in 0..self.shapes.len() {
            let edges = self.shapes[number];
            let vertices = ones(edges)
                .map(|edge| graph.ends(edge))
                .fold(0, |all, (a, b)| all | 1 << a | 1 << b);
            let outer = self.outer_loops(vertices);
            // The pieces carry the bits of the row number in place of their loops.
            let mut places = [0u64; MAX_SIZE];
            ones(outer)
                .zip(0..)
                .for_each(|(vertex, place)| places[vertex] = 1 << place);
            sources.clear();
            graph.splits(
                Subgraph {
                    vertices,
                    edges,
                    loops: outer,
                },
                #[inline(always)]
                |pieces| {
                    for (left, &piece) in (0..pieces.len()).rev().zip(pieces) {
                        let kept = ones(piece.loops).fold(0, |kept, vertex| kept | places[vertex]);
                        sources.push(Source {
                            start: self.start(piece),
                            kept,
                            ends_move: left == 0,
                        });
                    }
                },
            );
            let start = self.rows.len() - CHUNK;
            let rows = 1usize << outer.count_ones();
            self.rows.resize(start + rows + CHUNK, NOTHING);
            let lane_loops = compress(vertices, self.lane_loops) as usize;
            for first in (0..rows).step_by(CHUNK) {
                let seen = &mut seen[..rows.min(CHUNK)];
                self.gather(lanes, &sources, first, seen, &mut sums);
                for (row, &mut seen) in (first..).zip(seen) {
                    if !self.finish_row(lanes, start, row, lane_loops, seen) {
                        budget.spend(PLAIN_ROW_STATES)?;
                        self.redo_row(&sources, start, row, lane_loops);
                    }
                }
            }
            let slot = self.slot(edges);
            self.index[slot] = number as u32 + 1;
            self.starts.push(start as u32);
            cost += SHAPE_COST + rows as u64 * ROW_COST;
            budget.spend(cost / 4)?;
            cost %= 4;
        }
        Ok(())
    }

    /// The rows of a piece for the chunk from row `first` on, and which of them each row leaves.
    #[inline(always)]
    fn chunk_of(&self, source: &Source, first: usize) -> (&[Row; CHUNK], &'static [u8; CHUNK]) {
        let kept_here = source.kept as usize % CHUNK;
        let chunk = compress((first / CHUNK) as u64, source.kept >> CHUNK_LOOPS) as usize;
        let rows = self.rows[source.start + (chunk << kept_here.count_ones())..].first_chunk();
        (
            rows.expect("there is a spare chunk"),
            &COMPRESSED[kept_here],
        )
    }

    /// Sets `seen` to the values after each deletion of a vertex or an edge, for the rows from
    /// `first` on.
    #[inline(always)]
    fn gather(
        &self,
        lanes: impl Lanes,
        sources: &[Source],
        first: usize,
        seen: &mut [Seen],
        sums: &mut [Row],
    ) {
        seen.fill([0; LANES]);
        for pieces in sources.split_inclusive(|source| source.ends_move) {
            let (rows, order) = self.chunk_of(&pieces[0], first);
            match &pieces[1..] {
                [] => {
                    for (seen, &at) in seen.iter_mut().zip(order) {
                        lanes.note(seen, &rows[usize::from(at) % CHUNK], &NOTHING);
                    }
                }
                [other] => {
                    let (other_rows, other_order) = self.chunk_of(other, first);
                    for ((seen, &at), &other_at) in seen.iter_mut().zip(order).zip(other_order) {
                        let other = &other_rows[usize::from(other_at) % CHUNK];
                        lanes.note(seen, &rows[usize::from(at) % CHUNK], other);
                    }
                }
                others => {
                    let sums = &mut sums[..seen.len()];
                    sums.fill(NOTHING);
                    for other in others {
                        let (other_rows, other_order) = self.chunk_of(other, first);
                        for (sum, &at) in sums.iter_mut().zip(other_order) {
                            let other = other_rows[usize::from(at) % CHUNK];
                            *sum = (u128::from_ne_bytes(*sum) ^ u128::from_ne_bytes(other))
                                .to_ne_bytes();
                        }
                    }
                    for ((seen, &at), sum) in seen.iter_mut().zip(order).zip(sums) {
                        lanes.note(seen, &rows[usize::from(at) % CHUNK], sum);
                    }
                }
            }
        }
    }

    /// Works out the last row again, one lane at a time and for values of any size.
    #[cold]
    fn redo_row(&mut self, sources: &[Source], start: usize, row: usize, lane_loops: usize) {
        let mut options: Vec<Row> = Vec::new();
        for pieces in sources.split_inclusive(|source| source.ends_move) {
            let row_of =
                |piece: &Source| self.rows[piece.start + compress(row as u64, piece.kept) as usize];
            let add = |sum: Row, piece: Row| core::array::from_fn(|lane| sum[lane] ^ piece[lane]);
            options.push(pieces.iter().map(row_of).fold([0; LANES], add));
        }
        options.extend(ones(row as u64).map(|place| self.rows[start + (row ^ 1 << place)]));
        let values = &mut self.rows[start + row];
        for lane in 0..LANES {
            let mut seen = [false; 256];
            for option in &options {
                seen[usize::from(option[lane])] = true;
            }
            for place in ones((lane & lane_loops) as u64) {
                seen[usize::from(values[lane ^ 1 << place])] = true;
            }
            values[lane] = seen.iter().take_while(|&&seen| seen).count() as u8;
        }
    }

    /// Adds the deletions of loops, and fills in the row. Returns whether its values are below 32.
    #[inline(always)]
    fn finish_row(
        &mut self,
        lanes: impl Lanes,
        start: usize,
        row: usize,
        lane_loops: usize,
        mut seen: Seen,
    ) -> bool {
        for place in ones(row as u64) {
            lanes.note(&mut seen, &self.rows[start + (row ^ 1 << place)], &NOTHING);
        }
        lanes.least_unseen(&seen, lane_loops, &mut self.rows[start + row])
    }
}
