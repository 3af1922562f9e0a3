//! The shapes of a graph, and what a sweep over them would cost.

use super::lanes::{LANE_LOOPS, LANES};
use crate::graph::model::bit_graph::{BitGraph, MAX_SIZE};
use crate::util::bits::ones;

/// What a shape and a row take from the budget, in quarters of a state: about what they take in
/// time.
pub const SHAPE_COST: u64 = 24;
pub const ROW_COST: u64 = 3;
/// Its edges, its start, and up to four slots of the index.
const SHAPE_BYTES: u64 = 8 + 4 + 4 * 4;

/// Calls `visit` with the vertices and edges of each shape that has an edge, until it returns
/// false.
pub fn shapes(graph: &BitGraph, visit: &mut impl FnMut(u64, u64) -> bool) -> bool {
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
    pub lane_loops: u64,
    pub shapes: u64,
    pub rows: u64,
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
