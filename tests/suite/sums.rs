//! The moves that leave a given value, in each game.

use std::collections::BTreeSet;

use fastrand::Rng;
use lastmove::graph::{Graph, Solver};
use lastmove::mines::Question;
use lastmove::stones;
use lastmove::{Grundy, Winner};

use crate::oracle::{CellGame, Direct, random_board};
use crate::stones::oracle::{moves_where, values_by_search};

/// Every value up to `most`, and one that nothing has.
fn targets(most: u32) -> impl Iterator<Item = u32> {
    (0..=most).chain([u32::MAX])
}

#[test]
fn stones_list_the_moves_to_every_value() {
    let values = values_by_search(12, 16);
    let mut solver = stones::Solver::new();
    for (a, b) in (0..=12).flat_map(|a| (0..=16).map(move |b| (a, b))) {
        let question = stones::Question::new(a.into(), b.into()).grundy(a % 2 == 0);
        let plain = solver.answer(question).unwrap();
        assert_eq!(solver.answer(question.to(Grundy(3))).unwrap(), plain);
        for target in targets(a + b + 1) {
            let expected = moves_where(a, b, |x, y| values[x][y] == target);
            let moves = solver.moves_to(a.into(), b.into(), Grundy(target));
            assert_eq!(moves.unwrap(), expected, "{a} {b} to {target}");
            let listing = question.moves(true).to(Grundy(target));
            let mut answer = solver.answer(listing).unwrap();
            assert_eq!(answer.moves.take(), Some(expected));
            assert_eq!(answer, plain);
        }
    }
}

#[test]
fn stones_beyond_the_grundy_values_are_refused_unless_none_is_needed() {
    let mut solver = stones::Solver::new();
    let mut moves_to = |a, b, value| solver.moves_to(a, b, Grundy(value));
    assert_eq!(moves_to(0, 5000, 4999), Ok(vec![(0, 4999)]));
    assert_eq!(moves_to(0, 5001, 0), Ok(vec![(0, 0)]));
    assert_eq!(
        moves_to(0, 5001, 1),
        Err(stones::Error::GrundyTooLarge(5001))
    );
    assert_eq!(
        moves_to(0, 5001, 5000),
        Err(stones::Error::GrundyTooLarge(5001))
    );
    assert_eq!(moves_to(0, 5001, 5001), Ok(vec![]));
    assert_eq!(
        moves_to(u64::MAX, 1, u32::MAX),
        Err(stones::Error::GrundyTooLarge(u64::MAX))
    );
}

#[test]
fn graphs_list_the_moves_to_every_value() {
    let mut solver = Solver::new();
    let mut raising = 0;
    for mut rng in (0..400).map(Rng::with_seed) {
        let vertices = rng.u32(1..8);
        let edges: Vec<_> = (0..rng.usize(..9))
            .map(|_| (rng.u32(..vertices), rng.u32(..vertices)))
            .collect();
        let graph = Graph::with_edges(vertices, edges).unwrap();
        let mut direct = Direct::new(vertices, graph.edges().to_vec());
        let value = direct.value(direct.whole());
        let plain = solver.report(&graph, None);
        for target in targets(16) {
            let expected = direct.moves_to(direct.whole(), target);
            let moves = Vec::from_iter(solver.moves_to(&graph, Grundy(target)).unwrap());
            assert_eq!(
                moves.iter().copied().collect::<BTreeSet<_>>(),
                expected,
                "{graph} to {target}"
            );
            assert_eq!(moves.len(), expected.len());
            let report = solver.report(&graph, Some(Grundy(target)));
            assert!(report.moves().unwrap().unwrap().eq(moves));
            assert_eq!((report.grundy, report.winner), (plain.grundy, plain.winner));
            raising += usize::from(target > value && !expected.is_empty());
        }
    }
    assert!(raising > 100);
}

#[test]
fn a_value_that_no_move_can_leave_takes_no_search() {
    // The reflection that decides this wheel does not survive the loss of a rim edge.
    let rim = (0..100).flat_map(|a| [(a, (a + 1) % 100), (a, 100)]);
    let wheel = Graph::with_edges(101, rim).unwrap();
    let mut solver = Solver::new().budget(10_000);
    assert!(solver.moves_to(&wheel, Grundy(2)).is_err());
    assert_eq!(solver.moves_to(&wheel, Grundy(1000)).unwrap().count(), 0);
}

#[test]
fn boards_list_the_clicks_to_every_value_throughout_a_game() {
    let mut raising = 0;
    for mut rng in (0..300).map(Rng::with_seed) {
        let (rows, cols) = (rng.usize(1..6), rng.usize(1..7));
        let board = random_board(&mut rng, rows, cols, 15);
        if CellGame::numbers(&board) > 11 {
            continue;
        }
        let mut cells = CellGame::new(&board);
        let mut played = Vec::new();
        loop {
            let value = cells.value(cells.hidden);
            let winning = cells.winning();
            for target in targets(9) {
                let question = Question::value().every_click(true).suggest(true);
                let question = question.to(Grundy(target)).after(played.clone());
                // The lower budget keeps the engine for small boards out.
                let budget = rng.choice([100_000, Solver::DEFAULT_BUDGET]).unwrap();
                let report = question
                    .ask(&board, &mut Solver::new().budget(budget))
                    .unwrap();
                let clicks: Vec<_> = report.winning().unwrap().iter().collect();
                assert_eq!(
                    clicks,
                    cells.clicks_to(target),
                    "{board:?} {played:?} to {target}"
                );
                assert_eq!(report.grundy, Some(Ok(Grundy(value))));
                match report.suggestion {
                    Some(click) => assert!(winning.contains(&click.unwrap())),
                    None => assert_eq!(report.winner, Some(Ok(Winner::Second))),
                }
                raising += usize::from(target > value && !clicks.is_empty());
            }
            let Some(click) = rng.choice(cells.legal()) else {
                break;
            };
            cells.click(click);
            played.push(click);
        }
    }
    assert!(raising > 100);
}
