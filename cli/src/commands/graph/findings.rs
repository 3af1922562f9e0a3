//! All that is found about one graph.

use lastmove::graph::{Move, NamedGraph, Report, Undecided};
use lastmove::{Grundy, Winner};

/// Its vertices and then its edges, and its value.
pub type Component = (Vec<Move>, Result<Grundy, Undecided>);

/// What was not asked for is `None`.
pub struct Findings {
    pub named: NamedGraph,
    pub winner: Result<Winner, Undecided>,
    pub report: Option<Report>,
    /// One winning move.
    pub best: Option<Move>,
    pub components: Option<Result<Vec<Component>, Undecided>>,
}

pub fn count_vertices(parts: &[Move]) -> usize {
    parts.partition_point(|part| matches!(part, Move::Vertex(_)))
}

impl Findings {
    pub fn undecided(&self) -> Option<Undecided> {
        let in_components = || match self.components.as_ref()? {
            Ok(components) => components.iter().find_map(|(_, value)| value.err()),
            Err(undecided) => Some(*undecided),
        };
        let in_report = self.report.as_ref().and_then(Report::undecided);
        in_report.or(self.winner.err()).or_else(in_components)
    }

    /// How many vertices are in none of the components.
    pub fn isolated(&self, components: &[Component]) -> u32 {
        let linked = components
            .iter()
            .map(|(parts, _)| count_vertices(parts) as u32);
        self.named.graph.vertex_count() - linked.sum::<u32>()
    }
}
