//! A graph of any size, and the value after each move in it.
//!
//! Cancelling keeps the value and hides moves. So each move starts from the reduced component, and
//! only the twins that it touches are put back.

use alloc::collections::BTreeSet;
use alloc::{vec, vec::Vec};

use super::cuts::Comparison;
use super::sum::{Reduced, Sum};
use super::symmetry;
use super::twins::Cancellations;
use crate::graph::engine::effort::{effort, sort_by_effort};
use crate::graph::engine::solver::Solver;
use crate::graph::formulas::lone_vertex;
use crate::graph::model::edges::{self, Lists, Places};
use crate::graph::model::multigraph::Move;
use crate::graph::model::simple::SimpleGraph;
use crate::graph::undecided::{Undecided, ensure_memory};
use crate::util::forest::Forest;
use crate::util::sort;
use crate::{Grundy, Winner};

const MOVES_PER_PAUSE: u64 = 1 << 14;

/// A move in a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    InGraph(Move),
    /// Deletes one of the bare vertices.
    Bare,
}

/// A graph beside some *bare* vertices, which have no edge or loop and are only counted.
///
/// A move is a deletion in the graph before parallel edges and loops cancelled, so it may add one
/// here. What has been solved is kept, also after an error.
#[derive(Clone, Debug)]
pub struct Position {
    loops: Vec<bool>,
    /// Each list is sorted.
    neighbours: Lists<u32>,
    odd_bare_count: bool,
    /// The group of twins that each vertex was cancelled in, or 0. Later ones have higher numbers.
    groups: Vec<u32>,
    members: Lists<u32>,
    /// The vertices that stay, by the components of what stays. The lowest vertex names one.
    kept: Lists<u32>,
    /// The name of the component of each vertex that stays.
    roots: Vec<u32>,
    /// The names of the components, easiest first.
    by_effort: Vec<u32>,
    /// The value of each solved component, under its name.
    values: Vec<Option<u32>>,
    /// Whether a longer search might cancel more.
    is_unfinished: bool,
}

/// Cancels the twins of each component, and numbers the groups through.
fn cancel_in_components(graph: &SimpleGraph) -> Cancellations {
    let mut all = Cancellations::new(graph.vertex_count());
    for component in graph.components().iter().filter(|edges| edges.len() > 1) {
        let mut piece = SimpleGraph::spanned(&graph.loops, component);
        let local = symmetry::reduce(&mut piece, 2);
        for (vertex, &group) in edges::vertices(component).into_iter().zip(&local.groups) {
            all.groups[vertex as usize] = if group == 0 { 0 } else { all.count + group };
        }
        all.count += local.count;
        all.is_unfinished |= local.is_unfinished;
    }
    all
}

impl Position {
    pub fn new(mut graph: SimpleGraph, odd_bare_count: bool) -> Self {
        let count = graph.vertex_count();
        let neighbours = graph.neighbours();
        let cancelled = cancel_in_components(&graph);
        let groups = cancelled.groups;
        let group_count = cancelled.count as usize + 1;
        let members = Lists::group(group_count, groups.iter().copied().zip(0..));

        graph
            .edges
            .retain(|&(a, b)| groups[a as usize] == 0 && groups[b as usize] == 0);
        let roots = Forest::joining(count, &graph.edges).roots().to_vec();
        let staying = members.get(0).iter();
        let kept = Lists::group(
            count,
            staying
                .clone()
                .map(|&vertex| (roots[vertex as usize], vertex)),
        );
        let mut by_effort: Vec<u32> = staying
            .copied()
            .filter(|&vertex| roots[vertex as usize] == vertex)
            .collect();
        sort::by_key(&mut by_effort, |&root| kept.get(root).len() as u32);

        let values = vec![None; count];
        let mut position = Self {
            loops: graph.loops,
            neighbours,
            odd_bare_count,
            groups,
            members,
            kept,
            roots,
            by_effort,
            values,
            is_unfinished: cancelled.is_unfinished,
        };
        position.order_large_components();
        position
    }

    /// Whether a component may take enough search to be worth planning for.
    fn is_large(&self, root: u32) -> bool {
        self.kept.get(root).len() > Sum::large_edges() / 2
    }

    /// Size alone orders the small components, which come first.
    fn order_large_components(&mut self) {
        let small = self.by_effort.partition_point(|&root| !self.is_large(root));
        if self.by_effort.len() - small < 2 {
            return;
        }
        let effort_of = |&root: &u32| (effort(&self.induced(self.kept.get(root), None)), root);
        let mut large: Vec<(u64, u32)> = self.by_effort[small..].iter().map(effort_of).collect();
        sort_by_effort(&mut large);
        self.by_effort.truncate(small);
        self.by_effort.extend(large.iter().map(|&(_, root)| root));
    }

    fn reduced(&self, root: u32) -> Result<Reduced, Undecided> {
        Ok(Reduced {
            graph: self.subgraph(self.kept.get(root), None)?,
            is_unfinished: self.is_unfinished,
        })
    }

    fn component_value(&mut self, root: u32, solver: &mut Solver) -> Result<u32, Undecided> {
        let value = match self.values[root as usize] {
            Some(known) => known,
            None if self.is_large(root) => solver.value_of_reduced(&self.reduced(root)?)?,
            None => self.evaluate(self.kept.get(root), None, solver)?,
        };
        self.values[root as usize] = Some(value);
        Ok(value)
    }

    /// The XOR of the bare vertices and the `count` easiest components, solved from the hardest.
    fn value_of_easiest(&mut self, count: usize, solver: &mut Solver) -> Result<u32, Undecided> {
        let mut sum = u32::from(self.odd_bare_count);
        for index in (0..count).rev() {
            sum ^= self.component_value(self.by_effort[index], solver)?;
        }
        Ok(sum)
    }

    pub fn value(&mut self, solver: &mut Solver) -> Result<u32, Undecided> {
        self.value_of_easiest(self.by_effort.len(), solver)
    }

    pub fn winner(&mut self, solver: &mut Solver) -> Result<Winner, Undecided> {
        match self.winning_cut(solver)? {
            Some(_) => Ok(Winner::First),
            None => Ok(Grundy(self.value(solver)?).winner()),
        }
    }

    /// A winning move in the hardest component, if one turns up before that one's value does.
    ///
    /// After `Ok(None)`, every component is solved.
    fn winning_cut(&mut self, solver: &mut Solver) -> Result<Option<Move>, Undecided> {
        solver.allow_for_cuts();
        let Some((&hardest, others)) = self.by_effort.split_last() else {
            return Ok(None);
        };
        let rest = self.value_of_easiest(others.len(), solver)?;
        let vertices = self.kept.get(hardest);
        if self.values[hardest as usize].is_none() && self.is_large(hardest) {
            match solver.compare(&self.reduced(hardest)?, rest)? {
                Comparison::Move(step) => {
                    return Ok(Some(step.renamed(|place| vertices[place as usize])));
                }
                Comparison::Value(value) => self.values[hardest as usize] = Some(value),
            }
        }
        self.component_value(hardest, solver)?;
        Ok(None)
    }

    /// One winning move, or `None` if the position is lost.
    pub fn winning_move(&mut self, solver: &mut Solver) -> Result<Option<Play>, Undecided> {
        if let Some(step) = self.winning_cut(solver)? {
            return Ok(Some(Play::InGraph(step)));
        }
        let total = self.value(solver)?;
        if total == 0 {
            return Ok(None);
        }
        // A component with the top bit of the total can be lowered to any smaller value. If there
        // is none, the total is 1 and comes from the bare vertices.
        let lowered = |&root: &u32| {
            let value = self.values[root as usize]?;
            (value ^ total < value).then_some((root, value ^ total))
        };
        let Some((root, wanted)) = self.by_effort.iter().find_map(lowered) else {
            return Ok(Some(Play::Bare));
        };
        let vertices = self.kept.get(root);
        let step = solver.move_to(&self.subgraph(vertices, None)?, wanted)?;
        Ok(step.map(|step| Play::InGraph(step.renamed(|place| vertices[place as usize]))))
    }

    /// Those of `moves` that leave the value `target`, in the same order. They must be all the
    /// moves in the graph. Deleting a bare vertex is not among them: it changes the value by 1.
    pub fn moves_to(
        &mut self,
        moves: &[Move],
        target: u32,
        solver: &mut Solver,
    ) -> Result<Vec<Move>, Undecided> {
        let needed = self.value(solver)? ^ target;
        let mut found = Vec::new();
        // No move keeps the value, and no value is above the number of moves, with a bare one.
        if needed == 0 || target as usize > moves.len() + 1 {
            return Ok(found);
        }
        for (&step, count) in moves.iter().zip(1u64..) {
            if count % MOVES_PER_PAUSE == 0 {
                solver.pause()?;
            }
            if self.change(step, solver)? == needed {
                found.push(step);
            }
        }
        Ok(found)
    }

    /// The vertices that the value after a move at `ends` depends on, sorted, and their value now.
    fn affected(&self, ends: [u32; 2]) -> (Vec<u32>, u32) {
        let mut vertices = Vec::new();
        let mut before = 0;
        let mut restored = BTreeSet::new();
        let mut included = BTreeSet::new();
        let mut waiting = ends.to_vec();
        while let Some(vertex) = waiting.pop() {
            let group = self.groups[vertex as usize];
            let root = self.roots[vertex as usize];
            if group == 0 && included.insert(root) {
                vertices.extend_from_slice(self.kept.get(root));
                before ^= self.values[root as usize].expect("every component is solved");
            } else if group != 0 && restored.insert(group) {
                // Restored twins join what they hang from, and spoil it if it cancelled later.
                for &member in self.members.get(group) {
                    vertices.push(member);
                    let outlives = |to: &&u32| !(1..=group).contains(&self.groups[**to as usize]);
                    waiting.extend(self.neighbours.get(member).iter().filter(outlives));
                }
            }
        }
        sort::by_key(&mut vertices, |&vertex| vertex);
        (vertices, before)
    }

    /// The XOR of the values before and after a move, once every component is solved.
    pub(crate) fn change(&self, step: Move, solver: &mut Solver) -> Result<u32, Undecided> {
        let (mut vertices, before) = match step {
            Move::Vertex(vertex) => self.affected([vertex, vertex]),
            Move::Edge(a, b) => self.affected([a, b]),
        };
        vertices.retain(|&vertex| step != Move::Vertex(vertex));
        Ok(before ^ self.evaluate(&vertices, Some(step), solver)?)
    }

    fn evaluate(
        &self,
        vertices: &[u32],
        step: Option<Move>,
        solver: &mut Solver,
    ) -> Result<u32, Undecided> {
        if let [vertex] = *vertices {
            let switched = step == Some(Move::Edge(vertex, vertex));
            return Ok(lone_vertex(self.loops[vertex as usize] ^ switched));
        }
        let graph = self.subgraph(vertices, step)?;
        if step.is_some() {
            solver.value_after(&graph)
        } else {
            solver.value_of(&graph)
        }
    }

    /// [`Self::induced`], if there is the memory to work on it: a search may have taken much.
    fn subgraph(&self, vertices: &[u32], step: Option<Move>) -> Result<SimpleGraph, Undecided> {
        let degree = |&vertex: &u32| self.neighbours.get(vertex).len().min(vertices.len());
        let ends: usize = vertices.iter().map(degree).sum();
        ensure_memory(vertices.len(), ends / 2)?;
        Ok(self.induced(vertices, step))
    }

    /// The graph on the sorted `vertices`, with the edge or the loop of `step` switched.
    fn induced(&self, vertices: &[u32], step: Option<Move>) -> SimpleGraph {
        let places = Places::new(vertices);
        let place = |vertex: u32| places.get(vertex);
        let mut edges = Vec::new();
        for (&a, from) in vertices.iter().zip(0..) {
            // A hub has thousands of cancelled neighbours, so the shorter list is walked.
            let around = self.neighbours.get(a);
            let later = &vertices[from as usize + 1..];
            if around.len() > later.len() {
                let joined = later
                    .iter()
                    .zip(from + 1..)
                    .filter(|(b, _)| around.binary_search(b).is_ok());
                edges.extend(joined.map(|(_, to)| (from, to)));
            } else {
                let joined = around.iter().filter(|&&b| a < b).filter_map(|&b| place(b));
                edges.extend(joined.map(|to| (from, to)));
            }
        }
        if let Some(Move::Edge(a, b)) = step {
            edges.extend(place(a).zip(place(b)));
        }
        let loops = vertices.iter().map(|&vertex| self.loops[vertex as usize]);
        SimpleGraph::cancelling(loops.collect(), edges.into_iter())
    }
}
