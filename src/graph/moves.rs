//! The value after each move in a graph of any size.
//!
//! Cancelling keeps the value and hides moves. So each move starts from the reduced component, and only the twins
//! that it touches are put back.

use alloc::{vec, vec::Vec};

use super::edges::{
    Edge, Lists, cancel_parallel, components, lone_vertex, neighbours, relabel, vertices,
};
use super::solver::Solver;
use super::sum::{Sum, Undecided};
use super::twins::cancel_twins;
use crate::util::forest::Forest;
use crate::util::sort;

/// A deletion in the multigraph. Since parallel edges and loops cancel, it may add one to the reduced graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Move {
    Vertex(u32),
    Loop(u32),
    Edge(u32, u32),
}

#[derive(Debug)]
pub struct Moves {
    loops: Vec<bool>,
    /// Each list is sorted.
    neighbours: Lists<u32>,
    /// The lowest vertex of each vertex's component, which names it.
    roots: Vec<u32>,
    /// The pair of twins that each vertex was cancelled in, or 0. Later cancellations have higher numbers.
    pairs: Vec<u32>,
    members: Lists<u32>,
    /// The vertices that each component keeps.
    kept: Lists<u32>,
    /// The value of each component, under its name.
    values: Vec<u32>,
}

impl Moves {
    pub fn new(
        loops: Vec<bool>,
        mut edges: Vec<Edge>,
        solver: &mut Solver,
    ) -> Result<Self, Undecided> {
        let count = loops.len();
        cancel_parallel(&mut edges);
        let neighbours = neighbours(count, &edges);
        let roots = Forest::joining(count, &edges).roots().to_vec();
        let mut pairs = vec![0; count];
        let mut used = 0;
        for component in components(count, &edges)
            .iter()
            .filter(|edges| edges.len() > 1)
        {
            let vertices = vertices(component);
            let (loops, mut edges) = relabel(&loops, component);
            let local = cancel_twins(&loops, &vec![false; loops.len()], &mut edges);
            let cancelled = vertices.iter().zip(&local).filter(|&(_, &pair)| pair != 0);
            cancelled.for_each(|(&vertex, &pair)| pairs[vertex as usize] = used + pair);
            used += local.iter().max().unwrap_or(&0);
        }
        let members = Lists::group(used as usize + 1, pairs.iter().copied().zip(0..));
        let kept = Lists::group(
            count,
            members
                .get(0)
                .iter()
                .map(|&vertex| (roots[vertex as usize], vertex)),
        );
        let mut moves = Self {
            loops,
            neighbours,
            roots,
            pairs,
            members,
            kept,
            values: vec![0; count],
        };
        for root in moves.by_size().into_iter().rev() {
            moves.values[root as usize] = moves.evaluate(moves.kept.get(root), None, solver)?;
        }
        Ok(moves)
    }

    /// The components that keep a vertex, smallest first.
    fn by_size(&self) -> Vec<u32> {
        let mut roots: Vec<u32> = (0..self.loops.len() as u32)
            .filter(|&root| !self.kept.get(root).is_empty())
            .collect();
        sort::by_key(&mut roots, |&root| self.kept.get(root).len() as u32);
        roots
    }

    pub fn value(&self) -> u32 {
        self.values.iter().fold(0, |sum, value| sum ^ value)
    }

    /// The XOR of the graph's values before and after the move.
    pub fn change(&self, step: Move, solver: &mut Solver) -> Result<u32, Undecided> {
        let (Move::Vertex(a) | Move::Loop(a) | Move::Edge(a, _)) = step;
        let b = if let Move::Edge(_, b) = step { b } else { a };
        let (root, other) = (self.roots[a as usize], self.roots[b as usize]);
        let (mut vertices, mut before) = (self.kept.get(root).to_vec(), self.values[root as usize]);
        if other != root {
            vertices.extend_from_slice(self.kept.get(other));
            before ^= self.values[other as usize];
        }
        // A restored twin also spoils the later pairs that it hangs from.
        let (mut restored, mut waiting) = (
            vec![0],
            vec![self.pairs[a as usize], self.pairs[b as usize]],
        );
        while let Some(pair) = waiting.pop() {
            if !restored.contains(&pair) {
                restored.push(pair);
                vertices.extend_from_slice(self.members.get(pair));
                let around = self
                    .members
                    .get(pair)
                    .iter()
                    .flat_map(|&vertex| self.neighbours.get(vertex));
                waiting.extend(
                    around
                        .map(|&to| self.pairs[to as usize])
                        .filter(|&later| later > pair),
                );
            }
        }
        vertices.retain(|&vertex| step != Move::Vertex(vertex));
        sort::by_key(&mut vertices, |&vertex| vertex);
        Ok(before ^ self.evaluate(&vertices, Some(step), solver)?)
    }

    /// A move that changes the value by `change`, if some component's value has the top bit of `change`.
    ///
    /// That component can be lowered to any smaller value, by a move on what it keeps.
    pub fn find(&self, change: u32, solver: &mut Solver) -> Result<Option<Move>, Undecided> {
        let lowered =
            |&root: &u32| self.values[root as usize] ^ change < self.values[root as usize];
        let Some(root) = self.by_size().into_iter().find(lowered) else {
            return Ok(None);
        };
        for &a in self.kept.get(root) {
            let kept = self
                .neighbours
                .get(a)
                .iter()
                .filter(|&&b| a < b && self.pairs[b as usize] == 0);
            let looped = self.loops[a as usize].then_some(Move::Loop(a));
            for step in [Move::Vertex(a)]
                .into_iter()
                .chain(looped)
                .chain(kept.map(|&b| Move::Edge(a, b)))
            {
                if self.change(step, solver)? == change {
                    return Ok(Some(step));
                }
            }
        }
        Ok(None)
    }

    /// The value of the subgraph on the sorted `vertices`, with the loop or the edge of `step` switched.
    fn evaluate(
        &self,
        vertices: &[u32],
        step: Option<Move>,
        solver: &mut Solver,
    ) -> Result<u32, Undecided> {
        let looped = |vertex: u32| self.loops[vertex as usize] ^ (step == Some(Move::Loop(vertex)));
        if let [vertex] = *vertices {
            return Ok(lone_vertex(looped(vertex)));
        }
        let loops: Vec<bool> = vertices.iter().map(|&vertex| looped(vertex)).collect();
        let place = |vertex: u32| {
            vertices
                .binary_search(&vertex)
                .ok()
                .map(|place| place as u32)
        };
        let mut edges = Vec::new();
        for (&a, from) in vertices.iter().zip(0..) {
            // A hub has thousands of cancelled neighbours, so each edge is found from its end of lower degree.
            let rank = |vertex: u32| (self.neighbours.get(vertex).len(), vertex);
            if self.neighbours.get(a).len() > vertices.len() {
                let joined = |&(&b, _): &(&u32, u32)| {
                    rank(a) < rank(b) && self.neighbours.get(a).binary_search(&b).is_ok()
                };
                edges.extend(
                    vertices
                        .iter()
                        .zip(0..)
                        .filter(joined)
                        .map(|(_, to)| (from, to)),
                );
            } else {
                let higher = self
                    .neighbours
                    .get(a)
                    .iter()
                    .filter(|&&b| rank(a) < rank(b));
                edges.extend(higher.filter_map(|&b| Some((from, place(b)?))));
            }
        }
        if let Some(Move::Edge(a, b)) = step {
            edges.extend(place(a).zip(place(b)));
        }
        cancel_parallel(&mut edges);
        let mut sum = Sum::default();
        sum.add_graph(solver, &loops, &edges)?;
        sum.finish(solver)
    }
}
