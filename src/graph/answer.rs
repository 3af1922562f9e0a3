//! The questions that a caller asks about a [`Graph`].

use alloc::{vec, vec::Vec};

use super::engine::solver::Solver;
use super::model::edges::{self, Places};
use super::model::multigraph::{Graph, Move};
use super::model::simple::SimpleGraph;
use super::reduce::position::{Play, Position};
use super::undecided::{Undecided, ensure_memory};
use crate::{Grundy, Winner};

/// A graph as the solver takes it: the ends of its edges renumbered, and the others only counted.
struct Compact {
    /// The caller's number of each vertex of `position`, sorted.
    ends: Vec<u32>,
    position: Position,
}

impl Compact {
    fn new(graph: &Graph) -> Result<Self, Undecided> {
        let edge_count = graph.edges().len();
        let most_ends = (graph.vertex_count() as usize).min(2 * edge_count);
        ensure_memory(most_ends, edge_count)?;
        let ends = edges::vertices(graph.edges());
        let places = Places::new(&ends);
        let renumbered = graph.edges().iter().map(|&edge| places.edge(edge));
        let simple = SimpleGraph::cancelling(vec![false; ends.len()], renumbered);
        let bare = graph.vertex_count() as usize - ends.len();
        Ok(Self {
            position: Position::new(simple, bare % 2 == 1),
            ends,
        })
    }

    fn moves_to(
        mut self,
        graph: &Graph,
        Grundy(target): Grundy,
        solver: &mut Solver,
    ) -> Result<WinningMoves, Undecided> {
        let value = self.position.value(solver)?;
        let ends = self.ends;
        ensure_memory(ends.len(), graph.edges().len())?;
        let vertices = (0..ends.len() as u32).map(Move::Vertex);
        let edges = edges::distinct(graph.edges());
        let places = Places::new(&ends);
        let edges = edges.iter().map(|&edge| places.edge(edge));
        let edges = edges.map(|(a, b)| Move::Edge(a, b));
        let moves: Vec<Move> = vertices.chain(edges).collect();
        let mut listed = self.position.moves_to(&moves, target, solver)?;
        for step in &mut listed {
            *step = step.renamed(|vertex| ends[vertex as usize]);
        }
        let bare_below = if value ^ 1 == target {
            graph.vertex_count()
        } else {
            0
        };
        Ok(WinningMoves {
            listed,
            ends,
            bare_below,
        })
    }
}

fn bare_vertices(ends: &[u32], below: u32) -> impl Iterator<Item = Move> {
    let bare = (0..below).filter(|vertex| ends.binary_search(vertex).is_err());
    bare.map(Move::Vertex)
}

/// Every winning move of a graph, alone or [beside other games](Solver::moves_to). Parallel edges
/// count as one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinningMoves {
    listed: Vec<Move>,
    /// Vertices without edges win all alike, and may be billions: those below `bare_below` that
    /// are not among `ends`.
    ends: Vec<u32>,
    bare_below: u32,
}

impl WinningMoves {
    /// The vertices that have edges, then the edges and loops, then the vertices without edges.
    pub fn iter(&self) -> impl Iterator<Item = Move> {
        let listed = self.listed.iter().copied();
        listed.chain(bare_vertices(&self.ends, self.bare_below))
    }
}

/// Each question gets the whole budget. The memo carries over, so related graphs get cheaper.
impl Solver {
    /// The exact value of a graph.
    pub fn grundy(&mut self, graph: &Graph) -> Result<Grundy, Undecided> {
        self.renew();
        Compact::new(graph)?.position.value(self).map(Grundy)
    }

    /// Who wins a graph. This can be proved where the value is out of reach.
    pub fn winner(&mut self, graph: &Graph) -> Result<Winner, Undecided> {
        self.renew();
        Compact::new(graph)?.position.winner(self)
    }

    /// One winning move, or `None` if the graph is lost. This needs less search than all of them.
    pub fn winning_move(&mut self, graph: &Graph) -> Result<Option<Move>, Undecided> {
        self.renew();
        let Compact { ends, mut position } = Compact::new(graph)?;
        Ok(match position.winning_move(self)? {
            Some(Play::InGraph(step)) => Some(step.renamed(|vertex| ends[vertex as usize])),
            Some(Play::Bare) => bare_vertices(&ends, graph.vertex_count()).next(),
            None => None,
        })
    }

    /// Every winning move.
    ///
    /// A move can undo a cancellation and so make a harder graph: this may give up on a graph
    /// whose value is known.
    pub fn winning_moves(&mut self, graph: &Graph) -> Result<WinningMoves, Undecided> {
        self.moves_to(graph, Grundy(0))
    }

    /// Every move that leaves `value`: the winning moves beside other games of that value in all.
    ///
    /// A move can raise the value, so even a lost graph may have some.
    ///
    /// ```
    /// use lastmove::Grundy;
    /// use lastmove::graph::{Graph, Move, Solver};
    ///
    /// let triangle = Graph::with_edges(3, [(0, 1), (1, 2), (0, 2)])?;
    /// let moves = Solver::new().moves_to(&triangle, Grundy(2))?;
    /// assert!(moves.iter().eq([0, 1, 2].map(Move::Vertex)));
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn moves_to(&mut self, graph: &Graph, value: Grundy) -> Result<WinningMoves, Undecided> {
        self.renew();
        Compact::new(graph)?.moves_to(graph, value, self)
    }

    /// The answer behind `lastmove graph --json`. The moves get a budget of their own.
    pub fn report(&mut self, graph: &Graph, with_moves: bool) -> Report {
        self.report_to(graph, with_moves.then_some(Grundy(0)))
    }

    /// [`Self::report`] with the [moves that leave](Self::moves_to) `value`, or with no moves.
    pub fn report_to(&mut self, graph: &Graph, value: Option<Grundy>) -> Report {
        self.renew();
        let mut compact = Compact::new(graph);
        let grundy = match &mut compact {
            Ok(compact) => compact.position.value(self).map(Grundy),
            Err(undecided) => Err(*undecided),
        };
        let moves = value.map(|value| {
            self.renew();
            grundy.and_then(|_| compact?.moves_to(graph, value, self))
        });
        Report {
            vertices: graph.vertex_count(),
            edges: graph.edges().len(),
            grundy,
            moves,
        }
    }
}

/// What is known about a graph. It serializes as the fields of `lastmove graph --json`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The vertices.
    pub vertices: u32,
    /// The edges, with loops and parallel ones.
    pub edges: usize,
    /// The exact value.
    pub grundy: Result<Grundy, Undecided>,
    /// Every winning move, or every move [to a value](Solver::report_to), if they were asked for.
    pub moves: Option<Result<WinningMoves, Undecided>>,
}

impl Report {
    /// What stopped the solver, if any part of the report is missing.
    pub fn undecided(&self) -> Option<Undecided> {
        let moves = self.moves.as_ref().and_then(|moves| moves.as_ref().err());
        self.grundy.err().or(moves.copied())
    }
}
