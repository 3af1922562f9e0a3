//! The questions that a caller asks about a [`Graph`].

use alloc::{vec, vec::Vec};

use super::engine::solver::Solver;
use super::model::edges::{self, Places};
use super::model::multigraph::{Graph, Move};
use super::model::simple::SimpleGraph;
use super::reduce::position::{Play, Position};
use super::undecided::{Limit, Undecided, ensure_memory};
use crate::util::sort;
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
    ) -> Result<Moves, Undecided> {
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
        Ok(Moves {
            listed,
            ends,
            bare_below,
        })
    }
}

fn bare_vertices(
    ends: impl AsRef<[u32]> + Clone,
    below: u32,
) -> impl Iterator<Item = Move> + Clone {
    let bare = (0..below).filter(move |vertex| ends.as_ref().binary_search(vertex).is_err());
    bare.map(Move::Vertex)
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Moves {
    listed: Vec<Move>,
    /// Vertices without edges win all alike, and may be billions: those below `bare_below` that
    /// are not among `ends`.
    ends: Vec<u32>,
    bare_below: u32,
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

    /// Every winning move: the vertices that have edges, then the edges and loops, and then the
    /// vertices without edges. Parallel edges are one move.
    ///
    /// A move can undo a cancellation and so make a harder graph: this may give up on a graph
    /// whose value is known.
    pub fn winning_moves(
        &mut self,
        graph: &Graph,
    ) -> Result<impl Iterator<Item = Move> + use<>, Undecided> {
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
    /// assert!(moves.eq([0, 1, 2].map(Move::Vertex)));
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn moves_to(
        &mut self,
        graph: &Graph,
        value: Grundy,
    ) -> Result<impl Iterator<Item = Move> + use<>, Undecided> {
        self.renew();
        let moves = Compact::new(graph)?.moves_to(graph, value, self)?;
        Ok(moves
            .listed
            .into_iter()
            .chain(bare_vertices(moves.ends, moves.bare_below)))
    }

    /// The answer of `lastmove graph`: the value and the winner, and the [moves](Self::moves_to)
    /// that leave the value `to`, if there is one. Each of the three gets a budget of its own.
    pub fn report(&mut self, graph: &Graph, to: Option<Grundy>) -> Report {
        self.renew();
        let mut compact = Compact::new(graph);
        let mut position = compact
            .as_mut()
            .map(|it| &mut it.position)
            .map_err(|it| *it);
        let grundy = match &mut position {
            Ok(position) => position.value(self).map(Grundy),
            Err(undecided) => Err(*undecided),
        };
        let winner = match grundy {
            Err(undecided)
                if !matches!(undecided.limit, Limit::Cancelled | Limit::SystemMemory) =>
            {
                self.renew();
                position.and_then(|position| position.winner(self))
            }
            _ => grundy.map(Grundy::winner),
        };
        let moves = to.map(|value| {
            self.renew();
            grundy.and_then(|_| compact?.moves_to(graph, value, self))
        });
        Report {
            vertices: graph.vertex_count(),
            edges: graph.edges().len(),
            grundy,
            winner,
            moves,
        }
    }

    /// Each connected component that has an edge or a loop, as its vertices and then its edges,
    /// with its value. The smallest come first, and all share one budget.
    ///
    /// The graph's value is the XOR of these, and of 1 for each other vertex.
    ///
    /// ```
    /// use lastmove::Grundy;
    /// use lastmove::graph::{Graph, Move, Solver};
    ///
    /// let components = Solver::new().explain(&Graph::with_edges(3, [(1, 1)])?)?;
    /// assert_eq!(components, [(vec![Move::Vertex(1), Move::Edge(1, 1)], Ok(Grundy(2)))]);
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    #[allow(
        clippy::type_complexity,
        reason = "a name would be one more public type"
    )]
    pub fn explain(
        &mut self,
        graph: &Graph,
    ) -> Result<Vec<(Vec<Move>, Result<Grundy, Undecided>)>, Undecided> {
        self.renew();
        ensure_memory(2 * graph.edges().len(), graph.edges().len())?;
        let ends = edges::vertices(graph.edges());
        let places = Places::new(&ends);
        let renumbered: Vec<_> = graph
            .edges()
            .iter()
            .map(|&edge| places.edge(edge))
            .collect();
        let components = edges::components(ends.len(), &renumbered);
        // The hard ones go last, so that they take no budget from the easy ones.
        let mut by_size: Vec<_> = components.iter().collect();
        sort::by_key(&mut by_size, |edges| edges.len() as u32);
        let solved = by_size.into_iter().map(|edges| {
            let vertices = edges::vertices(edges);
            let places = Places::new(&vertices);
            let local = edges.iter().map(|&edge| places.edge(edge));
            let simple = SimpleGraph::cancelling(vec![false; vertices.len()], local);
            let edges = edges.iter().map(|&(a, b)| Move::Edge(a, b));
            let parts = vertices.iter().copied().map(Move::Vertex).chain(edges);
            let parts = parts.map(|part| part.renamed(|vertex| ends[vertex as usize]));
            (parts.collect(), self.value_of(&simple).map(Grundy))
        });
        Ok(solved.collect())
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
    /// Who wins. This can be proved where the value is out of reach.
    pub winner: Result<Winner, Undecided>,
    moves: Option<Result<Moves, Undecided>>,
}

impl Report {
    /// The moves, if they were asked for.
    pub fn moves(&self) -> Option<Result<impl Iterator<Item = Move> + Clone, Undecided>> {
        Some(match self.moves.as_ref()? {
            Ok(moves) => {
                let bare = bare_vertices(&moves.ends, moves.bare_below);
                Ok(moves.listed.iter().copied().chain(bare))
            }
            Err(undecided) => Err(*undecided),
        })
    }

    /// What stopped the solver, if any part of the report is missing.
    pub fn undecided(&self) -> Option<Undecided> {
        self.grundy.err().or(self.moves().and_then(Result::err))
    }
}
