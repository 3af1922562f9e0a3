//! The whole solver, down each of its paths, against plain search and the laws of the game.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{Multigraph, mirrored};
use crate::Grundy;
use crate::graph::{Graph, Move, Solver};
use crate::util::probe::Route::{self, *};
use crate::util::probe::{forcing, times_taken};

const FORCED: [&[Route]; 6] = [
    &[],
    &[Twins, Mirror],
    &[Waiting, Cuts],
    &[Twins, Trees, Mirror, Waiting, Cuts, Sweep],
    &[Sweep],
    &[Twins, Trees, Large],
];

/// A graph with cycles, with twins, with a mirror, or in several pieces.
fn generate(rng: &mut Rng, most_vertices: u32) -> Multigraph {
    let vertices = rng.u32(3..=most_vertices);
    let graph = match rng.u8(..4) {
        0 => Multigraph::connected(rng, vertices, 3),
        1 => {
            let core = vertices.div_ceil(3);
            let size = rng.u32(1..3);
            let graph = Multigraph::connected(rng, core, 1).with_copies(rng, size, 2, core);
            let anchors = graph.vertices;
            graph.with_copies(rng, 1, 2, anchors)
        }
        2 => mirrored(rng),
        _ => Multigraph::random(rng, vertices, vertices as usize + 2),
    };
    graph.shuffled(rng)
}

impl Multigraph {
    fn public(&self) -> Graph {
        Graph::with_edges(self.vertices, self.edges.iter().copied()).unwrap()
    }

    fn options(&self) -> Vec<(Move, Self)> {
        let without_edge = |(index, &(a, b)): (usize, &(u32, u32))| {
            let mut rest = self.clone();
            rest.edges.remove(index);
            (Move::Edge(a.min(b), a.max(b)), rest)
        };
        let vertices = (0..self.vertices).map(|at| (Move::Vertex(at), self.without_vertex(at)));
        let edges = self.edges.iter().enumerate().map(without_edge);
        vertices.chain(edges).collect()
    }

    fn beside(mut self, other: &Self) -> Self {
        let base = self.vertices;
        self.edges
            .extend(other.edges.iter().map(|&(a, b)| (base + a, base + b)));
        self.vertices += other.vertices;
        self
    }

    /// The solver's value, down some of its paths.
    fn value_by_chance(&self, rng: &mut Rng) -> u32 {
        let solve = || Solver::new().grundy(&self.public());
        forcing(rng.choice(FORCED).unwrap(), solve).unwrap().0
    }
}

#[test]
fn every_path_gives_the_value_and_the_moves_of_plain_search() {
    for seed in 0..150 {
        let graph = generate(&mut Rng::with_seed(seed), 8);
        let value = Grundy(graph.plain_value());
        let options = graph.options().into_iter();
        let winning = options.filter(|(_, after)| after.plain_value() == 0);
        let winning: BTreeSet<Move> = winning.map(|(step, _)| step).collect();
        let graph = graph.public();
        for forced in FORCED {
            let case = format!("seed {seed}, {forced:?}: {graph:?}");
            forcing(forced, || {
                assert_eq!(Solver::new().grundy(&graph), Ok(value), "{case}");
                assert_eq!(Solver::new().winner(&graph), Ok(value.winner()), "{case}");
                let all = Solver::new().winning_moves(&graph).unwrap();
                assert_eq!(all.collect::<BTreeSet<_>>(), winning, "{case}");
                match Solver::new().winning_move(&graph).unwrap() {
                    Some(step) => assert!(winning.contains(&step), "{case}"),
                    None => assert!(winning.is_empty(), "{case}"),
                }
            });
        }
    }
    for path in [Twins, Trees, Mirror, Waiting, Cuts, Search, Sweep, Large] {
        assert!(times_taken(path) > 10, "few graphs took {path:?}");
    }
}

#[test]
fn every_path_gives_the_moves_to_each_value() {
    for seed in 0..60 {
        let graph = generate(&mut Rng::with_seed(seed), 8);
        let options = graph.options().into_iter();
        let options: Vec<_> = options
            .map(|(step, after)| (step, after.plain_value()))
            .collect();
        let graph = graph.public();
        for forced in FORCED {
            let mut solver = Solver::new();
            for target in 0..16 {
                let leaving = options.iter().filter(|(_, value)| *value == target);
                let expected: BTreeSet<Move> = leaving.map(|&(step, _)| step).collect();
                let found = forcing(forced, || solver.moves_to(&graph, Grundy(target)));
                let found: BTreeSet<Move> = found.unwrap().collect();
                assert_eq!(found, expected, "seed {seed}, {forced:?}, to {target}");
            }
        }
    }
}

#[test]
fn the_value_ignores_the_labels() {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let graph = generate(rng, 12);
        let value = graph.value_by_chance(rng);
        for _ in 0..3 {
            let relabelled = graph.clone().shuffled(rng);
            assert_eq!(relabelled.value_by_chance(rng), value, "seed {seed}");
        }
    }
}

#[test]
fn graphs_side_by_side_add() {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let [first, second] = [(); 2].map(|()| generate(rng, 11));
        let sum = first.value_by_chance(rng) ^ second.value_by_chance(rng);
        let both = first.beside(&second).shuffled(rng);
        assert_eq!(both.value_by_chance(rng), sum, "seed {seed}");
    }
}

#[test]
fn the_value_is_the_least_that_no_option_has() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let graph = generate(rng, 11);
        let options = graph.options().into_iter();
        let seen: Vec<u32> = options
            .map(|(_, after)| after.value_by_chance(rng))
            .collect();
        let least = (0..).find(|value| !seen.contains(value));
        assert_eq!(Some(graph.value_by_chance(rng)), least, "seed {seed}");
    }
}
