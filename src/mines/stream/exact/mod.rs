//! Builds the opening graph from the scan, and solves each component as soon as it is complete.

mod ledger;
mod outgrown;
#[cfg(test)]
mod tests;

use alloc::{vec, vec::Vec};

use ledger::Ledger;
use outgrown::Outgrown;

use super::lone::lone_openings;
use super::scan::{Collector, LARGEST_BATCH, Labels, Link};
use crate::graph::{self, Edge, Solver, Sum, Undecided};
use crate::util::forest::{Forest, keep, renumbering};
use crate::util::probe::{self, Route};
use crate::util::sort;

/// So few edges are never worth a search for twins.
const FEW_EDGES: usize = 128;
/// The memory that an edge of an open component is charged. The edges double before twins are
/// cancelled, and again within a batch, and each then takes up to 200 bytes.
const BYTES_PER_EDGE: usize = 1024;
/// The edges that the width of the board pays for, whatever the memory limit.
const EDGES_PER_OPEN_LABEL: usize = 16;

#[derive(Debug)]
pub struct Exact {
    pub solver: Solver,
    /// The complete components. After an error, only the statistics go on.
    pub sum: Result<Sum, Undecided>,
    /// The edges with a complete end, in components that are still open.
    edges: Vec<Edge>,
    /// How many edges were left after twins were last cancelled.
    irreducible: usize,
    /// The most labels that were open when twins were cancelled.
    most_open: usize,
    outgrown: Outgrown,
}

impl Exact {
    pub fn new(mut solver: Solver) -> Self {
        solver.renew();
        Self {
            solver,
            sum: Ok(Sum::default()),
            edges: Vec::new(),
            irreducible: 0,
            most_open: 0,
            outgrown: Outgrown::default(),
        }
    }

    /// Adds what is complete to the sum, and reduces the rest. Returns which labels stay.
    fn score(&mut self, labels: &Labels, shared: &[Link]) -> Result<Vec<bool>, Undecided> {
        let edges = self.edges.len() + shared.len();
        graph::ensure_memory(labels.roots.len().min(edges), edges)?;
        rename(&mut self.edges, labels.roots);
        self.outgrown.rename(labels.roots);
        add_edges(&mut self.edges, shared);
        let outgrown_value = self.outgrown.absorb(labels, &mut self.edges)?;
        let mut ledger = Ledger::new(labels);
        let mut not_lone = self.add_complete_components(labels, &mut ledger)?;
        self.reduce_open_components(labels);
        // Only now are the lone openings known: one may have lost all its edges to twins.
        let mut stays = labels.open.to_vec();
        mark_ends(&mut stays, &self.edges);
        mark_ends(&mut not_lone, &self.edges);
        let sum = self.sum.as_mut().map_err(|error| *error)?;
        sum.add_value(outgrown_value ^ lone_openings(labels, &not_lone));
        ledger.score_lone(labels, &not_lone);
        ledger.close(labels, &stays);
        Ok(stays)
    }

    /// Moves their edges to the sum. Returns which labels are in them, or open.
    fn add_complete_components(
        &mut self,
        labels: &Labels,
        ledger: &mut Ledger,
    ) -> Result<Vec<bool>, Undecided> {
        let sum = self.sum.as_mut().map_err(|error| *error)?;
        let mut added_or_open = labels.open.to_vec();
        if self.edges.is_empty() {
            return Ok(added_or_open);
        }
        // Most components are one edge, which needs no sorting to be found.
        let degrees = degrees(labels.open, &self.edges);
        let is_alone = |&mut (a, b): &mut Edge| degrees[a as usize] | degrees[b as usize] == 1;
        for edge in self.edges.extract_if(.., is_alone) {
            mark_ends(&mut added_or_open, &[edge]);
            sum.add(&mut self.solver, labels.odd, &[edge])?;
            ledger.score(&[edge]);
        }
        graph::cancel_parallel(&mut self.edges);
        let mut edges = core::mem::take(&mut self.edges);
        for component in components(labels.open.len(), &mut edges) {
            let is_open = |&(a, b): &Edge| labels.open[a as usize] || labels.open[b as usize];
            if component.iter().any(is_open) {
                self.edges.extend_from_slice(component);
            } else {
                mark_ends(&mut added_or_open, component);
                sum.add(&mut self.solver, labels.odd, component)?;
                ledger.score(component);
            }
        }
        Ok(added_or_open)
    }

    /// The one huge opening of a sparse board would collect neighbours for as long as the board is
    /// high, and so would a chain of small ones.
    fn reduce_open_components(&mut self, labels: &Labels) {
        if self.edges.len() > probe::threshold(Route::OpenTwins, 2 * self.irreducible + FEW_EDGES) {
            cancel_twins(labels, &mut self.edges);
            self.irreducible = self.edges.len();
            let open = labels.open.iter().filter(|&&open| open).count();
            self.most_open = self.most_open.max(open);
            if self.edges.len() > self.max_edges() {
                self.give_up_the_largest(labels.open.len());
            }
        }
        self.irreducible = self.irreducible.min(self.edges.len());
    }

    fn max_edges(&self) -> usize {
        let for_the_width = FEW_EDGES + EDGES_PER_OPEN_LABEL * self.most_open;
        let edges = for_the_width + self.solver.table_bytes() / BYTES_PER_EDGE;
        probe::threshold(Route::Outgrown, edges)
    }

    /// Leaves components to [`Outgrown`], the largest first, until the others fit in memory.
    fn give_up_the_largest(&mut self, labels: usize) {
        let components = graph::components(labels, &self.edges);
        let mut held = self.edges.len();
        let mut by_size: Vec<&[Edge]> = components.iter().collect();
        sort::by_key(&mut by_size, |component| component.len() as u32);
        while held > self.max_edges()
            && let Some(largest) = by_size.pop()
        {
            held -= largest.len();
            self.outgrown.claim(largest[0].0);
            probe::note(Route::Outgrown);
        }
    }
}

/// The number of edges at each label, up to 255. An open label counts as having one more.
fn degrees(open: &[bool], edges: &[Edge]) -> Vec<u8> {
    let mut degrees: Vec<u8> = open.iter().map(|&open| open.into()).collect();
    for &(a, b) in edges {
        degrees[a as usize] = degrees[a as usize].saturating_add(1);
        degrees[b as usize] = degrees[b as usize].saturating_add(1);
    }
    degrees
}

/// The edges of each component. Unlike [`graph::components`], it is quick when few labels have any.
fn components(labels: usize, edges: &mut Vec<Edge>) -> impl Iterator<Item = &[Edge]> {
    let mut forest = Forest::joining(labels, edges);
    let mut roots = vec![0; labels];
    for &(a, _) in edges.iter() {
        roots[a as usize] = forest.find(a);
    }
    sort::by_key(edges, |edge| roots[edge.0 as usize]);
    edges.chunk_by(move |a, b| roots[a.0 as usize] == roots[b.0 as usize])
}

/// The search for twins takes time and memory for each vertex, so it gets only the ends of `edges`.
fn cancel_twins(labels: &Labels, edges: &mut Vec<Edge>) {
    let mut is_end = vec![false; labels.open.len()];
    mark_ends(&mut is_end, edges);
    rename(edges, &renumbering(&is_end));
    let mut ends: Vec<u32> = (0..is_end.len() as u32).collect();
    keep(&mut ends, &is_end);
    let of_ends =
        |flags: &[bool]| -> Vec<bool> { ends.iter().map(|&end| flags[end as usize]).collect() };
    let before = edges.len();
    graph::cancel_twins(&of_ends(labels.odd), &of_ends(labels.open), edges);
    if edges.len() < before {
        probe::note(Route::OpenTwins);
    }
    rename(edges, &ends);
}

/// Two shared cells cancel, so only an odd link is an edge. That is random, and gets no branch.
fn add_edges(edges: &mut Vec<Edge>, shared: &[Link]) {
    let mut len = edges.len();
    edges.resize(len + shared.len(), (0, 0));
    for link in shared {
        edges[len] = link.ends;
        len += usize::from(link.is_odd());
    }
    edges.truncate(len);
}

fn mark_ends(marks: &mut [bool], edges: &[Edge]) {
    for &(a, b) in edges {
        marks[a as usize] = true;
        marks[b as usize] = true;
    }
}

fn rename(edges: &mut [Edge], names: &[u32]) {
    for (a, b) in edges {
        *a = names[*a as usize];
        *b = names[*b as usize];
    }
}

impl Collector for Exact {
    fn collect(&mut self, labels: Labels, shared: &[Link]) -> Vec<bool> {
        self.solver.cover(labels.cells_so_far);
        self.score(&labels, shared).unwrap_or_else(|undecided| {
            self.sum = Err(undecided);
            self.edges = Vec::new();
            self.outgrown = Outgrown::default();
            labels.open.to_vec()
        })
    }

    fn batch(&self) -> usize {
        let batch = if self.solver.has_little_memory() {
            LARGEST_BATCH / 8
        } else {
            LARGEST_BATCH
        };
        probe::threshold(Route::Collection, batch)
    }

    fn renumber(&mut self, numbers: &[u32]) {
        probe::note(Route::Collection);
        rename(&mut self.edges, numbers);
        self.outgrown.rename(numbers);
    }
}
