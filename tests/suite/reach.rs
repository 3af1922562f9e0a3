//! What the graph solver decides under any labels, and what it says of the rest.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fastrand::Rng;
use lastmove::Grundy;
use lastmove::graph::{Graph, Limit, Solver};
use lastmove::mines::Dealer;

use crate::oracle::summed_value;

fn graph_where(vertices: u32, joined: impl Fn(u32, u32) -> bool) -> Graph {
    let pairs = (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b)));
    Graph::with_edges(vertices, pairs.filter(|&(a, b)| joined(a, b))).unwrap()
}

/// The subsets of `size` among `points`, joined if they have `common` points in common.
fn subsets(points: u32, size: u32, common: u32) -> Graph {
    let sets = Vec::from_iter((0..1u32 << points).filter(|set| set.count_ones() == size));
    graph_where(sets.len() as u32, |a, b| {
        (sets[a as usize] & sets[b as usize]).count_ones() == common
    })
}

fn wheel(spokes: u32) -> Graph {
    let edges = (0..spokes).flat_map(|a| [(a, (a + 1) % spokes), (a, spokes)]);
    Graph::with_edges(spokes + 1, edges).unwrap()
}

fn torus(rows: u32, cols: u32) -> Graph {
    let right = |at: u32| at / cols * cols + (at + 1) % cols;
    let edges =
        (0..rows * cols).flat_map(|at| [(at, right(at)), (at, (at + cols) % (rows * cols))]);
    Graph::with_edges(rows * cols, edges).unwrap()
}

fn shuffled(graph: &Graph, seed: u64) -> Graph {
    let mut names = Vec::from_iter(0..graph.vertex_count());
    Rng::with_seed(seed).shuffle(&mut names);
    let renamed = |&(a, b): &(u32, u32)| (names[a as usize], names[b as usize]);
    Graph::with_edges(graph.vertex_count(), graph.edges().iter().map(renamed)).unwrap()
}

fn assert_value(name: &str, graph: &Graph, value: u32) {
    for seed in 0..8 {
        let found = Solver::new().grundy(&shuffled(graph, seed));
        assert_eq!(found, Ok(Grundy(value)), "{name}, seed {seed}");
    }
}

/// To swap the points in pairs fixes the unions of pairs, and with an odd number of points those
/// with the last point too. That halves a Kneser graph, until the plain search takes it.
#[test]
fn kneser_and_johnson_graphs_are_decided_under_any_labels() {
    let petersen = subsets(5, 2, 0);
    let petersen = summed_value(10, petersen.edges(), 25).unwrap();
    assert_value("KG(5,2)", &subsets(5, 2, 0), petersen);
    // Of KG(11,3), five sets stay, which all hold the last point.
    assert_value("KG(11,3)", &subsets(11, 3, 0), 1);
    assert_value("KG(10,3)", &subsets(10, 3, 0), 0);
    assert_value("KG(9,4)", &subsets(9, 4, 0), 2);
    // Of J(n,k) with even n and k, only vertices without edges stay.
    assert_value("J(10,4)", &subsets(10, 4, 3), 0);
    assert_value("J(14,2)", &subsets(14, 2, 1), 1);
    // The complement moves every set.
    assert_value("J(10,5)", &subsets(10, 5, 4), 0);
}

/// Half a turn fixes the hub or the centre, or nothing.
#[test]
fn wheels_tori_cubes_and_grids_are_decided_under_any_labels() {
    for spokes in [40, 900, 902, 20_000] {
        assert_value("a wheel", &wheel(spokes), 1);
    }
    assert_value("a torus", &torus(30, 31), 0);
    let cone_on_a_cube = graph_where(257, |a, b| b == 256 || (a ^ b).count_ones() == 1);
    assert_value("a cone on a cube", &cone_on_a_cube, 1);
    let kings_moves =
        |a: u32, b: u32| (a / 21).abs_diff(b / 21).max((a % 21).abs_diff(b % 21)) == 1;
    assert_value("a king's graph", &graph_where(21 * 21, kings_moves), 1);
}

#[test]
fn a_long_search_for_a_reflection_takes_the_budget_and_can_be_cancelled() {
    // Each vertex of a hub's odd rings has hundreds of images to rule out.
    let mut edges = Vec::new();
    let mut first = 1;
    for length in [301, 303, 305, 307, 309, 311, 301] {
        let next = |at: u32| first + (at + 1) % length;
        edges.extend((0..length).flat_map(|at| [(first + at, next(at)), (first + at, 0)]));
        first += length;
    }
    let rings = shuffled(&Graph::with_edges(first, edges).unwrap(), 1);
    let refusal = |mut solver: Solver| {
        let undecided = solver.grundy(&rings).unwrap_err();
        (undecided.limit, undecided.vertices)
    };
    assert_eq!(refusal(Solver::new().budget(0)), (Limit::Budget, 2138));
    let cancelling = Solver::new().on_progress(|_| ControlFlow::Break(()));
    assert_eq!(refusal(cancelling), (Limit::Cancelled, 2138));
    let ample = Solver::new().budget(1_000_000_000);
    assert_eq!(refusal(ample), (Limit::Size, 2138 - 2 * 301));
}

#[test]
fn a_larger_budget_is_offered_only_if_it_could_help() {
    let johnson = subsets(7, 2, 1);
    for budget in [0, Solver::DEFAULT_BUDGET, u64::MAX] {
        let mut solver = Solver::new().budget(budget);
        let undecided = solver.grundy(&johnson).unwrap_err();
        assert_eq!(
            (undecided.limit, undecided.next_budget(budget)),
            (Limit::Size, None)
        );
        assert_eq!(solver.winner(&johnson), Err(undecided));
    }
    for hopeless in [wheel(5001), torus(31, 33), subsets(9, 3, 2)] {
        let undecided = Solver::new().grundy(&shuffled(&hopeless, 1)).unwrap_err();
        assert_eq!(undecided.limit, Limit::Size);
    }

    let board = Dealer::new(1000, 1000, 100_000, 1).unwrap().next().unwrap();
    let mut game = lastmove::mines::Game::new(board, Solver::new()).unwrap();
    assert_eq!(game.grundy().unwrap_err().limit, Limit::Size);
    assert_eq!(game.winner().unwrap_err().limit, Limit::Size);

    let ring = graph_where(101, |a, b| b - a == 1 || b - a == 100);
    let undecided = Solver::new().budget(10).grundy(&ring).unwrap_err();
    let more = undecided.next_budget(10).unwrap();
    assert_eq!(Solver::new().budget(more).grundy(&ring), Ok(Grundy(0)));
    assert_eq!(undecided.next_budget(u64::MAX), None);

    let cramped = Solver::new().memory(1000).grundy(&ring).unwrap_err();
    assert_eq!(cramped.next_budget(0), Some(150_000_000));
    assert_eq!(cramped.next_budget(240_000_000), None);
}

#[test]
fn a_large_random_graph_is_refused_without_spending_the_budget() {
    let mut rng = Rng::with_seed(1);
    let edges = (0..60_000).map(|_| (rng.u32(..30_000), rng.u32(..30_000)));
    let graph = Graph::with_edges(30_000, edges).unwrap();
    let spent = Arc::new(AtomicU64::new(0));
    let seen = Arc::clone(&spent);
    let mut solver = Solver::new().on_progress(move |progress| {
        if let lastmove::Task::Search(states) = progress.task {
            seen.store(states, Relaxed);
        }
        ControlFlow::Continue(())
    });
    assert_eq!(solver.grundy(&graph).unwrap_err().limit, Limit::Size);
    assert_eq!(solver.winning_move(&graph).unwrap_err().limit, Limit::Size);
    assert_eq!(spent.load(Relaxed), 0);
}
