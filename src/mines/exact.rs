//! Builds the opening graph from the scan, and solves each component as soon as it is complete.

use alloc::vec::Vec;

use super::lone::lone_openings;
use super::scan::{Collector, LARGEST_BATCH, Link};
use crate::graph::{self, Edge, Solver, Sum, Undecided};

#[derive(Debug)]
pub struct Exact {
    solver: Solver,
    /// The complete components. After an error, only the statistics go on.
    sum: Result<Sum, Undecided>,
    pub shared: u64,
    /// The edges with a complete end, in components that are still open.
    edges: Vec<Edge>,
    /// How many edges were left after twins were last cancelled.
    irreducible: usize,
}

impl Exact {
    pub fn new(mut solver: Solver) -> Self {
        solver.renew();
        Self {
            solver,
            sum: Ok(Sum::default()),
            shared: 0,
            edges: Vec::new(),
            irreducible: 0,
        }
    }

    /// What was collected, and the solver.
    pub fn into_parts(self) -> (Result<Sum, Undecided>, Solver) {
        (self.sum, self.solver)
    }

    /// Adds the complete components to the sum, and takes their edges away.
    fn add_complete(
        &mut self,
        roots: &[u32],
        open: &[bool],
        odd: &[bool],
    ) -> Result<(), Undecided> {
        graph::cancel_parallel(&mut self.edges);
        let lone = lone_openings(roots, &self.touched(open), odd);
        let sum = self.sum.as_mut().map_err(|error| *error)?;
        sum.add_value(lone);
        let components = graph::components(odd.len(), &self.edges);
        self.edges.clear();
        for component in components.iter() {
            if component
                .iter()
                .any(|&(a, b)| open[a as usize] || open[b as usize])
            {
                self.edges.extend_from_slice(component);
            } else {
                sum.add(&mut self.solver, odd, component)?;
            }
        }
        Ok(())
    }

    /// The open labels and the ends of the edges.
    fn touched(&self, open: &[bool]) -> Vec<bool> {
        let mut touched = open.to_vec();
        self.edges
            .iter()
            .for_each(|&(a, b)| (touched[a as usize], touched[b as usize]) = (true, true));
        touched
    }
}

impl Collector for Exact {
    fn collect(
        &mut self,
        roots: &[u32],
        open: &[bool],
        odd: &mut [bool],
        links: &mut Vec<Link>,
    ) -> Vec<bool> {
        self.edges
            .iter_mut()
            .for_each(|(a, b)| (*a, *b) = (roots[*a as usize], roots[*b as usize]));
        // A complete opening merges with nothing, so its links are shared cells for good.
        links.retain(
            |&Link {
                 ends: (a, b),
                 cells,
             }| {
                let pending = open[a as usize] && open[b as usize];
                if !pending {
                    self.shared += cells;
                    self.edges.extend((cells % 2 == 1).then_some((a, b)));
                }
                pending
            },
        );
        if let Err(undecided) = self.add_complete(roots, open, odd) {
            self.sum = Err(undecided);
            self.edges.clear();
        }
        // The one huge opening of a sparse board would collect neighbours for as long as the board is high.
        if self.edges.len() > 2 * self.irreducible + 128 {
            let before = self.touched(open);
            graph::cancel_twins(odd, open, &mut self.edges);
            // An opening may have lost all its edges to twins.
            let after = self.touched(open);
            if let Ok(sum) = &mut self.sum {
                sum.add_value(
                    lone_openings(roots, &before, odd) ^ lone_openings(roots, &after, odd),
                );
            }
            self.irreducible = self.edges.len();
        }
        self.irreducible = self.irreducible.min(self.edges.len());
        self.touched(open)
    }

    fn batch(&self) -> usize {
        if self.solver.has_little_memory() {
            LARGEST_BATCH / 8
        } else {
            LARGEST_BATCH
        }
    }

    fn renumber(&mut self, numbers: &[u32]) {
        self.edges
            .iter_mut()
            .for_each(|(a, b)| (*a, *b) = (numbers[*a as usize], numbers[*b as usize]));
    }
}
