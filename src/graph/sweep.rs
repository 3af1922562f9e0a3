//! Every position inside one graph, bottom up and without pruning.
//!
//! A *shape* is a connected set of edges, or one vertex. Its table has a byte for each subset of
//! its loops. Four loops, the most central, are the 16 lanes of a row, so a move is one vector
//! operation for 16 positions. That is a thousand times cheaper a position than the search, and the
//! cost is known beforehand.

use alloc::{vec, vec::Vec};

use super::bit_graph::{BitGraph, MAX_SIZE, Subgraph};
use super::budget::{Budget, Spent};
use crate::util::bits::ones;
use crate::util::cpu::Cpu;
use crate::util::sort;

const LANE_LOOPS: usize = 4;
const LANES: usize = 1 << LANE_LOOPS;
/// Rows are worked on in chunks that stay in the first-level cache.
const CHUNK_LOOPS: usize = 6;
const CHUNK: usize = 1 << CHUNK_LOOPS;
/// What a shape and a row take from the budget, in quarters of a state: about what they take in
/// time.
const SHAPE_COST: u64 = 24;
const ROW_COST: u64 = 3;
/// What a row with a value of 32 or more takes besides.
const PLAIN_ROW_STATES: u64 = 8;
/// Its edges, its start, and up to four slots of the index.
const SHAPE_BYTES: u64 = 8 + 4 + 4 * 4;

type Row = [u8; LANES];
/// For each lane, a bit for each value below 32 that some move reaches.
type Seen = [u32; LANES];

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

/// Calls `visit` with the vertices and edges of each shape that has an edge, until it returns
/// false.
fn shapes(graph: &BitGraph, visit: &mut impl FnMut(u64, u64) -> bool) -> bool {
    fn extend(
        graph: &BitGraph,
        shape: (u64, u64),
        near: u64,
        mut tried: u64,
        visit: &mut impl FnMut(u64, u64) -> bool,
    ) -> bool {
        ones(near & !tried).all(|edge| {
            tried |= 1 << edge;
            let (a, b) = graph.ends(edge);
            let grown = (shape.0 | 1 << a | 1 << b, shape.1 | 1 << edge);
            visit(grown.0, grown.1)
                && extend(
                    graph,
                    grown,
                    near | graph.incident(a) | graph.incident(b),
                    tried,
                    visit,
                )
        })
    }
    let mut tried = 0;
    ones(graph.whole.vertices).all(|vertex| {
        let before = tried;
        tried |= graph.incident(vertex);
        extend(graph, (0, 0), graph.incident(vertex), before, visit)
    })
}

/// The size of a sweep that fits the limits.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    lane_loops: u64,
    shapes: u64,
    rows: u64,
}

impl Plan {
    pub fn new(graph: &BitGraph, states: u64, bytes: u64) -> Option<Self> {
        let loops = graph.whole.loops;
        let fits = |plan: &Self| {
            plan.states() <= states
                && plan.shapes * SHAPE_BYTES + plan.rows * LANES as u64 <= bytes
                && plan.rows < 1 << 32
        };
        let rows = |outer: u64| 1u64 << outer.count_ones().min(32);
        // First with the fewest rows that any choice of lanes could give, to weigh the loops.
        let mut plan = Self {
            lane_loops: 0,
            shapes: 0,
            rows: 0,
        };
        let mut weights = [0u64; MAX_SIZE];
        let mut weigh = |vertices: u64, _| {
            let weight = rows(vertices & loops).div_ceil(LANES as u64);
            ones(vertices & loops).for_each(|vertex| weights[vertex] += weight);
            plan.shapes += 1;
            plan.rows += weight;
            fits(&plan)
        };
        if !shapes(graph, &mut weigh) {
            return None;
        }
        for _ in 0..LANE_LOOPS {
            plan.lane_loops |= ones(loops & !plan.lane_loops)
                .max_by_key(|&at| weights[at])
                .map_or(0, |at| 1 << at);
        }
        plan.rows = 2 * MAX_SIZE as u64;
        shapes(graph, &mut |vertices, _| {
            plan.rows += rows(vertices & loops & !plan.lane_loops);
            true
        });
        fits(&plan).then_some(plan)
    }

    /// What the sweep takes from the budget.
    pub fn states(&self) -> u64 {
        (self.shapes * SHAPE_COST + self.rows * ROW_COST).div_ceil(4)
    }
}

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
    /// Two rows for each vertex, then the tables of the shapes.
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
        let mut sweep = Self {
            graph,
            lane_loops: plan.lane_loops,
            shapes: vec![],
            starts: vec![],
            index: vec![],
            rows: vec![],
        };
        let slots = (2 * plan.shapes as usize).next_power_of_two();
        if sweep.rows.try_reserve_exact(plan.rows as usize).is_err()
            || sweep
                .shapes
                .try_reserve_exact(plan.shapes as usize)
                .is_err()
            || sweep
                .starts
                .try_reserve_exact(plan.shapes as usize)
                .is_err()
            || sweep.index.try_reserve_exact(slots).is_err()
        {
            return Ok(None);
        }
        sweep.index.resize(slots, 0);
        shapes(graph, &mut |_, edges| {
            sweep.shapes.push(edges);
            true
        });
        // A subset is a smaller number, so the pieces of a shape come before it.
        sort::words(&mut sweep.shapes);
        cpu.run(
            #[inline(always)]
            || sweep.fill(budget),
        )?;
        Ok(Some(sweep))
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

    #[inline(always)]
    fn fill(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        let graph = self.graph;
        for vertex in 0..MAX_SIZE {
            let lane_bit = compress(1 << vertex, self.lane_loops) as usize;
            self.rows.extend([
                core::array::from_fn(|lane| 1 + u8::from(lane & lane_bit != 0)),
                [2; LANES],
            ]);
        }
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
            let start = self.rows.len();
            let rows = 1usize << outer.count_ones();
            let lane_loops = compress(vertices, self.lane_loops) as usize;
            for first in (0..rows).step_by(CHUNK) {
                let seen = &mut seen[..rows.min(CHUNK)];
                self.gather(&sources, first, seen, &mut sums);
                for (row, seen) in (first..).zip(seen) {
                    if !self.finish_row(start, row, lane_loops, seen) {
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

    /// Sets `seen` to the values after each deletion of a vertex or an edge, for the rows from
    /// `first` on.
    #[inline(always)]
    fn gather(&self, sources: &[Source], first: usize, seen: &mut [Seen], sums: &mut [Row]) {
        seen.fill([0; LANES]);
        for pieces in sources.split_inclusive(|source| source.ends_move) {
            let table = |source: &Source| {
                let skipped = if first == 0 {
                    0
                } else {
                    compress(first as u64, source.kept) as usize
                };
                (
                    &self.rows[source.start + skipped..],
                    &COMPRESSED[source.kept as usize % CHUNK],
                )
            };
            let (rows, order) = table(&pieces[0]);
            match &pieces[1..] {
                [] => {
                    for (seen, &at) in seen.iter_mut().zip(order) {
                        note(seen, &rows[at as usize]);
                    }
                }
                [other] => {
                    let (other_rows, other_order) = table(other);
                    for ((seen, &at), &other_at) in seen.iter_mut().zip(order).zip(other_order) {
                        note_sum(seen, &rows[at as usize], &other_rows[other_at as usize]);
                    }
                }
                others => {
                    let sums = &mut sums[..seen.len()];
                    sums.fill([0; LANES]);
                    for other in others {
                        let (other_rows, other_order) = table(other);
                        for (sum, &at) in sums.iter_mut().zip(other_order) {
                            let other = other_rows[at as usize];
                            *sum = (u128::from_ne_bytes(*sum) ^ u128::from_ne_bytes(other))
                                .to_ne_bytes();
                        }
                    }
                    for ((seen, &at), sum) in seen.iter_mut().zip(order).zip(sums) {
                        note_sum(seen, &rows[at as usize], sum);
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

    /// Adds the deletions of loops, and appends the row. Returns whether its values are below 32.
    #[inline(always)]
    fn finish_row(&mut self, start: usize, row: usize, lane_loops: usize, seen: &mut Seen) -> bool {
        for place in ones(row as u64) {
            note(seen, &self.rows[start + (row ^ 1 << place)]);
        }
        let present: [u32; LANE_LOOPS] =
            core::array::from_fn(|place| 0u32.wrapping_sub((lane_loops >> place & 1) as u32));
        // The lowest clear bit of each lane, which is its value as a power of two.
        let mut values = [0u32; LANES];
        macro_rules! unrolled {
            ($($lane:literal)*) => {$(
                let lower = (0..LANE_LOOPS).filter(|place| $lane >> place & 1 == 1);
                let after = |place: usize| values[$lane ^ 1 << place] & present[place];
                let all = lower.fold(seen[$lane], |all, place| all | after(place));
                values[$lane] = !all & all.wrapping_add(1);
            )*};
        }
        unrolled!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        self.rows
            .push(values.map(|value| value.trailing_zeros() as u8));
        values.iter().fold(true, |fit, &value| fit & (value != 0))
    }
}

#[inline(always)]
fn note(seen: &mut Seen, values: &Row) {
    note_sum(seen, values, &[0; LANES]);
}

#[inline(always)]
fn note_sum(seen: &mut Seen, a: &Row, b: &Row) {
    for lane in 0..LANES {
        seen[lane] |= 1u32.unbounded_shl(u32::from(a[lane]) ^ u32::from(b[lane]));
    }
}
