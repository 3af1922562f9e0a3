//! Each reduction and each engine against unreduced search.

mod laws;
mod reflections;

use std::collections::HashMap;

use fastrand::Rng;

use super::engine::budget::Budget;
use super::engine::canon::Canon;
use super::engine::large::Large;
use super::engine::memo::{Knowledge, Memo};
use super::engine::search::Searcher;
use super::engine::sweep::{Plan, Sweep};
use super::model::bit_graph::BitGraph;
use super::model::edges::is_bipartite;
use super::reduce::{symmetry, trees, twins};
use super::*;
use crate::graph::bipartite_value;
use crate::oracle::{direct_value, summed_value};
use crate::util::cpu::Cpu;

/// A multigraph. An edge with equal ends is a loop.
#[derive(Clone, Debug)]
struct Multigraph {
    vertices: u32,
    edges: Vec<Edge>,
}

impl Multigraph {
    fn plain_value(&self) -> u32 {
        summed_value(self.vertices, &self.edges, 63).unwrap()
    }

    fn simple(&self) -> SimpleGraph {
        SimpleGraph::cancelling(
            vec![false; self.vertices as usize],
            self.edges.iter().copied(),
        )
    }

    fn small(&self) -> BitGraph {
        let SimpleGraph { loops, edges } = self.simple();
        BitGraph::new(&loops, &edges).unwrap()
    }

    fn solved(&self, mut solver: Solver) -> Result<u32, Undecided> {
        let mut sum = Sum::default();
        sum.add_graph(&mut solver, &self.simple())?;
        sum.value(&mut solver)
    }

    fn value(&self) -> u32 {
        self.solved(Solver::new()).unwrap()
    }

    fn random(rng: &mut Rng, vertices: u32, edges: usize) -> Self {
        Self {
            vertices,
            edges: (0..edges)
                .map(|_| (rng.u32(..vertices), rng.u32(..vertices)))
                .collect(),
        }
    }

    /// A tree with up to `chords` more edges, and loops on about half of its vertices.
    fn connected(rng: &mut Rng, vertices: u32, chords: usize) -> Self {
        let reach = rng.u32(1..=vertices);
        let mut edges: Vec<Edge> = (1..vertices)
            .map(|b| (rng.u32(b.saturating_sub(reach)..b), b))
            .collect();
        for (a, b) in Self::random(rng, vertices, chords).edges {
            if a < b && !edges.contains(&(a, b)) {
                edges.push((a, b));
            }
        }
        edges.extend(
            (0..vertices)
                .filter(|_| rng.bool())
                .map(|vertex| (vertex, vertex)),
        );
        Self { vertices, edges }
    }

    /// Adds copies of a random piece, all joined to the same vertices below `anchors`.
    fn with_copies(mut self, rng: &mut Rng, size: u32, copies: usize, anchors: u32) -> Self {
        let piece = Self::connected(rng, size, 2);
        let ties: Vec<Edge> = (0..rng.usize(1..3))
            .map(|_| (rng.u32(..anchors), rng.u32(..size)))
            .collect();
        for _ in 0..copies {
            let base = self.vertices;
            self.edges
                .extend(piece.edges.iter().map(|&(a, b)| (base + a, base + b)));
            self.edges
                .extend(ties.iter().map(|&(old, new)| (old, base + new)));
            self.vertices += size;
        }
        self
    }

    fn shuffled(mut self, rng: &mut Rng) -> Self {
        let mut names: Vec<u32> = (0..self.vertices).collect();
        rng.shuffle(&mut names);
        self.edges
            .iter_mut()
            .for_each(|(a, b)| (*a, *b) = (names[*a as usize], names[*b as usize]));
        self
    }

    fn without_vertex(&self, vertex: u32) -> Self {
        let name = |other: u32| other - u32::from(other > vertex);
        let edges = self
            .edges
            .iter()
            .filter(|&&(a, b)| a != vertex && b != vertex);
        Self {
            vertices: self.vertices - 1,
            edges: edges.map(|&(a, b)| (name(a), name(b))).collect(),
        }
    }

    fn with_tail(mut self, length: u32) -> Self {
        self.edges
            .extend((self.vertices..self.vertices + length).map(|vertex| (vertex - 1, vertex)));
        self.vertices += length;
        self
    }
}

fn cases(count: u64) -> impl Iterator<Item = Rng> {
    (0..count).map(Rng::with_seed)
}

fn unlimited() -> Budget {
    Budget::new(u64::MAX)
}

fn searched(graph: &BitGraph, memo_bytes: usize, cpu: Cpu) -> u32 {
    Searcher::new(Memo::new(memo_bytes), unlimited(), cpu)
        .search(graph, None)
        .unwrap()
        .unwrap()
}

fn swept(graph: &BitGraph, cpu: Cpu) -> Option<u32> {
    let plan = Plan::new(graph, u64::MAX, 1 << 30).unwrap();
    Sweep::run(graph, plan, &mut unlimited(), cpu)
        .unwrap()
        .map(|sweep| sweep.value(graph.whole))
}

#[test]
fn published_values() {
    let tails = |start: Multigraph| {
        (0..9)
            .map(|length| start.clone().with_tail(length).value())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        tails(Multigraph {
            vertices: 1,
            edges: vec![(0, 0)]
        }),
        [2, 0, 4, 6, 4, 8, 10, 8, 12]
    );
    assert_eq!(
        tails(Multigraph {
            vertices: 3,
            edges: vec![(0, 1), (1, 2), (0, 2)]
        }),
        [0, 4, 3, 0, 3, 0, 3, 0, 3]
    );
    for vertices in 1..=7 {
        let edges = (0..vertices)
            .flat_map(|b| (0..b).map(move |a| (a, b)))
            .collect();
        assert_eq!(Multigraph { vertices, edges }.value(), vertices % 3);
    }
}

#[test]
fn components_add_and_parallel_edges_and_loops_cancel() {
    for mut rng in cases(600) {
        let vertices = rng.u32(1..7);
        let edges = rng.usize(0..11);
        let graph = Multigraph::random(&mut rng, vertices, edges);
        let unreduced = direct_value(vertices, &graph.edges);
        assert_eq!(
            [graph.value(), graph.plain_value()],
            [unreduced; 2],
            "{graph:?}"
        );
    }
}

#[test]
fn the_bipartite_formula_holds_at_any_size() {
    let mut bipartite = 0;
    for mut rng in cases(300) {
        let vertices = rng.u32(1..9);
        let SimpleGraph { edges, .. } = Multigraph::random(&mut rng, vertices, 9).simple();
        if is_bipartite(vertices as usize, &edges) {
            bipartite += 1;
            assert_eq!(
                bipartite_value(vertices as usize, edges.len()),
                Multigraph { vertices, edges }.plain_value()
            );
        }
    }
    assert!((50..250).contains(&bipartite));
    let ring = |vertices: u32| Multigraph {
        vertices,
        edges: (0..vertices).map(|a| (a, (a + 1) % vertices)).collect(),
    };
    assert_eq!(
        ring(1000).with_tail(3).solved(Solver::new().budget(0)),
        Ok(3)
    );
    assert_eq!(ring(1001).solved(Solver::new()), Ok(0));
    let limit = |ring: Multigraph, solver| ring.solved(solver).unwrap_err().limit;
    assert_eq!(limit(ring(1001), Solver::new().budget(0)), Limit::Budget);
    assert_eq!(limit(ring(1001), Solver::new().memory(1000)), Limit::Memory);
    assert_eq!(limit(ring(20_001), Solver::new()), Limit::Size);
}

#[test]
fn twins_cancel() {
    let mut cancelled = 0;
    for mut rng in cases(300) {
        let core = rng.u32(1..4);
        let size = rng.u32(1..4);
        let graph = Multigraph::connected(&mut rng, core, 1)
            .with_copies(&mut rng, size, 2, core)
            .shuffled(&mut rng);
        if graph.vertices as usize + graph.edges.len() > 20 {
            continue;
        }
        let SimpleGraph { loops, mut edges } = graph.simple();
        let pairs = cancel_twins(&loops, &vec![false; loops.len()], &mut edges);
        let gone = pairs.iter().filter(|&&pair| pair != 0).count();
        cancelled += usize::from(gone > 0);
        // The cancelled vertices stay as an even number of bare ones, which add nothing.
        edges.extend(
            (0..graph.vertices)
                .filter(|&v| loops[v as usize] && pairs[v as usize] == 0)
                .map(|v| (v, v)),
        );
        assert_eq!(
            Multigraph {
                vertices: graph.vertices,
                edges
            }
            .plain_value(),
            graph.plain_value(),
            "{graph:?}"
        );
    }
    assert!(cancelled > 150);
}

#[test]
fn hanging_trees_cancel_in_one_pass() {
    let mut nested = 0;
    for mut rng in cases(300) {
        let vertices = rng.u32(2..14);
        let mut edges: Vec<Edge> = (1..vertices).map(|b| (rng.u32(..b), b)).collect();
        let extra = rng.usize(..3);
        edges.extend(Multigraph::random(&mut rng, vertices, extra).edges);
        let graph = Multigraph { vertices, edges };
        let mut cancelled = twins::Cancellations::new(vertices as usize);
        trees::mark_trees(&graph.simple(), &mut cancelled);
        let gone = (0..vertices)
            .rev()
            .filter(|&vertex| !cancelled.stays(vertex));
        let rest = gone.fold(graph.clone(), |rest, vertex| rest.without_vertex(vertex));
        assert_eq!(rest.plain_value(), graph.plain_value(), "{graph:?}");
        nested += usize::from(vertices - rest.vertices > 2 * cancelled.count);
    }
    assert!(nested > 10);
}

#[test]
fn a_hub_with_hundreds_of_twins_is_its_core() {
    for mut rng in cases(30) {
        let core = Multigraph::connected(&mut rng, 5, 2);
        let graph = (1..5).fold(core.clone(), |graph, size| {
            graph.with_copies(&mut rng, size, 40, 5)
        });
        assert_eq!(graph.value(), core.plain_value());
    }
}

#[test]
fn paths_of_one_or_two_edges_need_no_states() {
    for mut rng in cases(200) {
        let vertices = rng.u32(2..4);
        let graph = Multigraph::connected(&mut rng, vertices, 0).shuffled(&mut rng);
        let value = graph.solved(Solver::new().budget(0));
        assert_eq!(value, Ok(graph.plain_value()), "{graph:?}");
    }
}

#[test]
fn the_search_and_both_sweeps_follow_the_rules() {
    for mut rng in cases(250) {
        let vertices = rng.u32(2..9);
        let graph = Multigraph::connected(&mut rng, vertices, 5).shuffled(&mut rng);
        let small = graph.small();
        let value = graph.plain_value();
        assert_eq!(
            [
                searched(&small, 1 << 20, Cpu::best()),
                searched(&small, 4000, Cpu::PORTABLE)
            ],
            [value; 2],
            "{graph:?}"
        );
        assert_eq!(
            [swept(&small, Cpu::best()), swept(&small, Cpu::PORTABLE)],
            [Some(value); 2],
            "{graph:?}"
        );
    }
}

#[test]
fn the_search_and_both_sweeps_agree_on_larger_graphs() {
    for mut rng in cases(24) {
        let vertices = rng.u32(11..15);
        let mut graph = Multigraph::connected(&mut rng, vertices, 3).shuffled(&mut rng);
        if rng.bool() {
            // Enough loops for several chunks of rows.
            graph.edges.retain(|(a, b)| a != b);
            graph
                .edges
                .extend((2..vertices).map(|vertex| (vertex, vertex)));
        }
        let small = graph.small();
        assert_eq!(
            [swept(&small, Cpu::best()), swept(&small, Cpu::PORTABLE)],
            [Some(searched(&small, 1 << 26, Cpu::best())); 2],
            "{graph:?}"
        );
    }
}

/// Long tails have values past the 31 of the sweep's vectors, and branches too long for one code.
#[test]
fn long_tails_match_their_recurrence() {
    let path = |vertices: usize| {
        if vertices == 0 {
            0
        } else {
            bipartite_value(vertices, vertices - 1)
        }
    };
    let mut values = vec![0];
    for vertices in 1..=150 {
        let cuts = (1..vertices).map(|kept| values[kept] ^ path(vertices - kept));
        let deletions = (0..vertices).map(|kept| values[kept] ^ path(vertices - kept - 1));
        let seen: Vec<u32> = cuts.chain(deletions).chain([path(vertices)]).collect();
        values.push((0..).find(|value| !seen.contains(value)).unwrap());
        let graph = Multigraph {
            vertices: 1,
            edges: vec![(0, 0)],
        }
        .with_tail(vertices as u32 - 1);
        assert_eq!(graph.value(), values[vertices]);
        if (2..=64).contains(&vertices) {
            assert_eq!(swept(&graph.small(), Cpu::best()), Some(values[vertices]));
        }
    }
    assert!(values[64] > 64);
}

#[test]
fn keys_ignore_numbering_and_tell_values_apart() {
    let mut canon = Canon::new();
    let mut values = HashMap::new();
    let mut key = |graph: &Multigraph| {
        let small = graph.small();
        canon.reduce(&small, small.whole);
        canon.key().to_vec()
    };
    for mut rng in cases(3000) {
        let vertices = if rng.bool() {
            rng.u32(2..7)
        } else {
            rng.u32(7..60)
        };
        let graph = Multigraph::connected(&mut rng, vertices, 4);
        assert_eq!(
            key(&graph),
            key(&graph.clone().shuffled(&mut rng)),
            "{graph:?}"
        );
        if vertices < 7 {
            let value = graph.plain_value();
            assert_eq!(
                *values.entry(key(&graph)).or_insert(value),
                value,
                "{graph:?}"
            );
        }
    }
}

#[test]
fn a_full_memo_forgets_and_never_confuses() {
    let mut memo = Memo::new(10_000);
    let key = |number: u32| vec![u64::from(number) / 3; number as usize % 3 + 1];
    for number in 0..5000 {
        memo.set(&key(number), Knowledge::exact(number));
        assert_eq!(memo.get(&key(number)).value(), Some(number));
    }
    let kept: Vec<_> = (0..5000)
        .filter_map(|number| Some((number, memo.get(&key(number)).value()?)))
        .collect();
    assert!(kept.len() < 200 && kept.iter().all(|(number, value)| number == value));
}

#[test]
fn every_move_has_its_value_also_inside_nested_twins() {
    for mut rng in cases(50) {
        let mut graph = Multigraph::connected(&mut rng, 2, 0);
        for _ in 0..3 {
            let size = rng.u32(1..3);
            let anchors = graph.vertices;
            graph = graph.with_copies(&mut rng, size, 2, anchors);
        }
        let doubled = Multigraph::random(&mut rng, graph.vertices, 2).edges;
        graph.edges.extend(doubled.repeat(2));
        let graph = graph.shuffled(&mut rng);
        let solver = &mut Solver::new();
        let mut moves = Position::new(graph.simple(), false);
        let value = moves.value(solver).unwrap();
        assert_eq!(value, graph.value());
        for vertex in 0..graph.vertices {
            let after = value ^ moves.change(Move::Vertex(vertex), solver).unwrap();
            assert_eq!(after, graph.without_vertex(vertex).value(), "{graph:?}");
        }
        for (index, &(a, b)) in graph.edges.iter().enumerate() {
            let mut rest = graph.clone();
            rest.edges.remove(index);
            let step = Move::Edge(a, b);
            assert_eq!(
                value ^ moves.change(step, solver).unwrap(),
                rest.value(),
                "{graph:?}"
            );
        }
    }
}

#[test]
fn a_budget_gives_the_value_or_names_the_component() {
    let graph = Multigraph {
        vertices: 1,
        edges: vec![(0, 0)],
    }
    .with_tail(8);
    assert_eq!(
        graph.solved(Solver::new().budget(3)),
        Err(Undecided {
            vertices: 9,
            edges: 8,
            limit: Limit::Budget
        })
    );
    assert_eq!(graph.solved(Solver::new().budget(500)), Ok(12));
}

fn by_large_engine(graph: &Multigraph) -> u32 {
    let mut engine = Large::new(&graph.simple(), 1 << 28).unwrap();
    engine.solve(&mut unlimited()).unwrap()
}

#[test]
fn the_large_engine_follows_the_rules() {
    for mut rng in cases(250) {
        let vertices = rng.u32(2..8);
        let graph = Multigraph::connected(&mut rng, vertices, 5).shuffled(&mut rng);
        assert_eq!(by_large_engine(&graph), graph.plain_value(), "{graph:?}");
    }
}

#[test]
fn the_large_engine_agrees_with_the_sweep_over_several_words() {
    for mut rng in cases(6) {
        let mut graph = Multigraph::connected(&mut rng, 3, 1).with_tail(rng.u32(30..40));
        graph
            .edges
            .extend([(rng.u32(15..18), rng.u32(19..21)), (30, 30)]);
        let graph = graph.shuffled(&mut rng);
        assert_eq!(
            Some(by_large_engine(&graph)),
            swept(&graph.small(), Cpu::best()),
            "{graph:?}"
        );
    }
}

#[test]
fn the_sweep_holds_values_past_31_in_every_lane_and_row() {
    for mut rng in cases(3) {
        let mut graph = Multigraph {
            vertices: 1,
            edges: vec![(0, 0)],
        }
        .with_tail(60);
        assert!(by_large_engine(&graph) > 31);
        graph.edges.extend(
            (1..7)
                .filter(|_| rng.u8(..6) > 0)
                .map(|vertex| (vertex, vertex)),
        );
        let value = by_large_engine(&graph);
        assert_eq!(
            [Cpu::best(), Cpu::PORTABLE].map(|cpu| swept(&graph.small(), cpu)),
            [Some(value); 2]
        );
    }
}

#[test]
fn complete_multipartite_graphs_need_little_search() {
    for sizes in [
        &[1; 29][..],
        &[2, 3, 4, 5],
        &[1, 3, 5, 7, 9],
        &[40, 41, 1, 1],
        &[1; 100],
    ] {
        let parts: Vec<usize> = (0..sizes.len())
            .flat_map(|part| vec![part; sizes[part]])
            .collect();
        let vertices = parts.len() as u32;
        let pairs = (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b)));
        let edges = pairs
            .filter(|&(a, b)| parts[a as usize] != parts[b as usize])
            .collect();
        let odd_parts = sizes.iter().filter(|&&size| size % 2 == 1).count() as u32;
        assert_eq!(
            Multigraph { vertices, edges }.solved(Solver::new().budget(10_000)),
            Ok(odd_parts % 3)
        );
    }
}

/// A graph and its mirror image, joined to each other and to a few vertices on the mirror.
fn mirrored(rng: &mut Rng) -> Multigraph {
    let fixed = rng.u32(1..3);
    let half = rng.u32(2..4);
    let image = |vertex| {
        if vertex < fixed {
            vertex
        } else {
            fixed + (vertex - fixed + half) % (2 * half)
        }
    };
    let mut graph = Multigraph::random(rng, fixed + 2 * half, 5);
    let images: Vec<Edge> = graph
        .edges
        .iter()
        .map(|&(a, b)| (image(a), image(b)))
        .collect();
    graph
        .edges
        .extend(images.into_iter().filter(|&(a, b)| a.max(b) >= fixed));
    graph.shuffled(rng)
}

#[test]
fn reflections_and_equal_neighbours_cancel() {
    let equal_neighbours: fn(&SimpleGraph, &mut twins::Cancellations) -> bool =
        |graph, cancelled| symmetry::mark_equal_neighbours(graph, &graph.neighbours(), cancelled);
    for mark in [reflections::mark, equal_neighbours] {
        let mut found = 0;
        for mut rng in cases(300) {
            let graph = mirrored(&mut rng);
            let mut cancelled = twins::Cancellations::new(graph.vertices as usize);
            if mark(&graph.simple(), &mut cancelled) {
                let gone = (0..graph.vertices)
                    .rev()
                    .filter(|&vertex| !cancelled.stays(vertex));
                let rest = gone.fold(graph.clone(), |rest, vertex| rest.without_vertex(vertex));
                assert_eq!(rest.plain_value(), graph.plain_value(), "{graph:?}");
                found += 1;
            }
        }
        assert!(found > 20);
    }
}

#[test]
fn every_move_has_its_value_in_a_reflected_ring() {
    let mut ring = Multigraph {
        vertices: 1,
        edges: vec![(0, 0)],
    }
    .with_tail(21);
    ring.edges.extend([(0, 21), (3, 3), (19, 19)]);
    let graph = ring.simple();
    assert_eq!(symmetry::reduce(&mut graph.clone(), 2).count, 1);
    let solver = &mut Solver::new();
    let mut position = Position::new(graph.clone(), false);
    let value = position.value(solver).unwrap();
    assert_eq!(value, by_large_engine(&ring));
    for step in graph.moves() {
        let after = Large::new(&graph.after(step), 1 << 28)
            .unwrap()
            .solve(&mut unlimited());
        assert_eq!(position.change(step, solver), Ok(value ^ after.unwrap()));
    }
}

#[test]
fn a_reflection_that_joins_a_vertex_to_its_image_cancels_nothing() {
    let mut path = Multigraph {
        vertices: 1,
        edges: vec![(0, 0)],
    }
    .with_tail(29);
    path.edges.push((29, 29));
    assert_eq!(symmetry::reduce(&mut path.simple(), 2).count, 0);
    assert_eq!(path.value(), by_large_engine(&path));
}

#[test]
fn a_raised_budget_gives_a_large_board_no_less_than_the_default() {
    let for_a_billion_cells = |mut solver: Solver| {
        solver.cover(1_000_000_000);
        solver.left()
    };
    let raised = 10 * Solver::DEFAULT_BUDGET;
    assert_eq!(for_a_billion_cells(Solver::new()), 15_000_000_000);
    assert_eq!(
        for_a_billion_cells(Solver::new().budget(raised)),
        15_000_000_000
    );
    assert_eq!(for_a_billion_cells(Solver::new().budget(1000)), 1000);
}
