//! The deletion game on any graph.

use lastmove::graph::{Graph, GraphError, Move};

use super::support::solver;
use crate::answer::lm_limit;
use crate::pointers::{items, output};
use crate::status::lm_status::{self, LM_BAD_ARGUMENT, LM_BAD_SIZE, LM_OUT_OF_MEMORY};
use crate::status::{boundary, fail};

/// What is known about a graph.
#[repr(C)]
pub struct lm_graph_answer {
    /// Whether `first_wins` is known. It can be where the value is not.
    pub has_winner: bool,
    /// Whether the player who moves next wins.
    pub first_wins: bool,
    /// Whether `grundy` is known.
    pub has_grundy: bool,
    /// The value. The player who moves next loses just when it is 0.
    pub grundy: u32,
    /// A winning move: 1 deletes the vertex ends[0], and 2 an edge or a loop. With 0 there is none, or
    /// none is known.
    pub end_count: u32,
    /// The vertex, or the two ends of the edge.
    pub ends: [u32; 2],
    /// With LM_UNDECIDED, the cause.
    pub limit: lm_limit,
    reserved: [u64; 4],
}

impl From<GraphError> for lm_status {
    fn from(error: GraphError) -> Self {
        match error {
            GraphError::NoSuchVertex(_) => fail(LM_BAD_ARGUMENT, error),
            GraphError::OutOfMemory => fail(LM_OUT_OF_MEMORY, error),
            _ => fail(LM_BAD_SIZE, error),
        }
    }
}

/// Hosted. The value and a winning move of the game in which a move deletes an edge, or a vertex with all
/// that touches it.
///
/// Edge i joins the vertices ends[2 * i] and ends[2 * i + 1], which count from 0. Loops and parallel edges
/// are allowed. The limits are as for lm_analyzer_new(). The value gets the budget, and the move three
/// times that. Threads may share the ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_graph(
    vertex_count: u32,
    ends: *const u32,
    edge_count: usize,
    budget: u64,
    memory: u64,
    answer: *mut lm_graph_answer,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let (edges, place) = (items(ends.cast::<[u32; 2]>(), edge_count)?, output(answer)?);
        let graph = Graph::with_edges(vertex_count, edges.iter().map(|&edge| edge.into()))?;
        let mut solver = solver(budget, memory);
        let (grundy, winning) = (solver.grundy(&graph), solver.winning_move(&graph));
        let (end_count, ends) = match winning {
            Ok(Some(Move::Vertex(vertex))) => (1, [vertex, 0]),
            Ok(Some(Move::Edge(a, b))) => (2, [a, b]),
            _ => (0, [0; 2]),
        };
        let undecided = grundy.err().or(winning.err());
        place.write(lm_graph_answer {
            has_winner: grundy.is_ok() || winning.is_ok(),
            first_wins: end_count != 0 || grundy.is_ok_and(|value| value.0 != 0),
            has_grundy: grundy.is_ok(),
            grundy: grundy.map_or(0, |value| value.0),
            end_count,
            ends,
            limit: undecided.into(),
            reserved: [0; 4],
        });
        undecided.map_or(Ok(()), |undecided| Err(undecided.into()))
    })
}
