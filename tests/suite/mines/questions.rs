//! Games in progress, reports, and the conveniences of the API.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use lastmove::mines::*;
use lastmove::{Opponent, Outlook, Winner};

use crate::oracle::{flood_fill, random_board};

#[test]
fn an_untouched_game_is_decided_just_when_the_streamed_board_is() {
    let solver = || Solver::new().budget(3000);
    let mut decided = 0;
    for board in Dealer::new(100, 100, 1000, 206).unwrap().take(100) {
        let analysis = board.analyze(solver());
        assert_eq!(board.stats(), analysis.stats);
        // This holds the two to one budget. It checks no value, since they share the analyzer.
        assert_eq!(
            Game::new(board, solver()).unwrap().grundy(),
            analysis.grundy
        );
        decided += usize::from(analysis.grundy.is_ok());
    }
    assert!((1..100).contains(&decided));
}

/// A solver, and how often it has reported its progress.
fn watched(budget: u64) -> (Solver, Arc<AtomicU64>) {
    let reports = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&reports);
    let solver = Solver::new().budget(budget).on_progress(move |_| {
        counter.fetch_add(1, Relaxed);
    });
    (solver, reports)
}

#[test]
fn one_question_spends_one_budget_and_the_next_keeps_its_work() {
    let mut checked = 0;
    for board in Dealer::new(150, 150, 2250, 1).unwrap().take(30) {
        let (solver, reports) = watched(2_000_000);
        let mut game = Game::new(board.clone(), solver).unwrap();
        if game.winning_cells().is_err() || reports.load(Relaxed) < 3 {
            continue;
        }
        // A report comes every 65,536 states, and the count starts again with each budget.
        let needed = reports.load(Relaxed) << 16;
        assert!(game.winning_click().is_ok() && game.grundy().is_ok());
        assert!(reports.load(Relaxed) << 16 < 2 * needed);
        let (solver, reports) = watched(needed / 2);
        drop(Game::new(board.clone(), solver).unwrap().winning_cells());
        assert!(reports.load(Relaxed) << 16 <= needed / 2);
        let (solver, reports) = watched(needed / 4);
        let _ = Game::new(board, solver).unwrap().winning_click();
        assert!(reports.load(Relaxed) << 16 <= needed / 4);
        checked += 1;
    }
    assert!(checked > 0);
}

#[test]
fn a_sink_of_another_width_is_refused() {
    let board = Board::from_rows([[false, true, false]; 2]).unwrap();
    assert_eq!(board, Board::with_mines(2, 3, [(0, 1), (1, 1)]).unwrap());
    for cols in [2, 4, 64] {
        let question = Question::new(Depth::Stats);
        let refusals = [
            board.feed(&mut Board::new(0, cols).unwrap()),
            board.feed(&mut Analyzer::new(cols, Solver::new()).unwrap()),
            board.feed(&mut Judge::classic(cols).unwrap()),
            board.feed(&mut Inquiry::new(cols, question, &[], Solver::new()).unwrap()),
            Board::new(0, cols).unwrap().push_cells(&[false; 3]),
        ];
        assert_eq!(refusals, [Err(BoardError::RowShape); 5]);
    }
    assert_eq!(
        Board::from_rows([&[true][..], &[true, false]]),
        Err(BoardError::RowShape)
    );
}

#[test]
fn the_opening_graph_and_a_reused_solver_give_the_boards_value() {
    let mut rng = fastrand::Rng::with_seed(15);
    let mut solver = Solver::new();
    for _ in 0..200 {
        let rows = rng.usize(1..40);
        let cols = rng.usize(1..70);
        let percent = rng.u32(..25);
        let board = random_board(&mut rng, rows, cols, percent);
        let analysis = board.analyze(Solver::new());
        let graph = board.opening_graph().unwrap();
        assert_eq!(u64::from(graph.vertex_count()), analysis.stats.bbbv());
        assert_eq!(solver.grundy(&graph), analysis.grundy);
        assert_eq!(board.analyze_with(&mut solver), analysis);
        let parts = Game::new(board.clone(), Solver::new()).unwrap().explain();
        let groups: Grundy = parts.groups.iter().map(|group| group.grundy.unwrap()).sum();
        assert_eq!(Ok(groups ^ Grundy(parts.isolated % 2)), analysis.grundy);
        assert_eq!(parts.formula, Grundy(flood_fill(&board).classic));
        let json = serde_json::to_string(&(&board, analysis)).unwrap();
        assert_eq!(
            serde_json::from_str::<(Board, Analysis)>(&json).unwrap(),
            (board, analysis)
        );
    }
}

#[test]
fn the_perfect_opponent_wins_what_is_won_and_the_beatable_one_does_not() {
    let mut upsets = 0;
    for (board, seed) in Dealer::new(9, 9, 10, 3).unwrap().zip(0..60) {
        let mut start = Game::new(board, Solver::new()).unwrap();
        let favourite = usize::from(start.winner().unwrap() == Winner::Second);
        for perfect in [favourite, 1 - favourite] {
            let mut game = start.clone();
            let mut players = [Opponent::beatable(seed), Opponent::beatable(seed)];
            players[perfect] = Opponent::perfect();
            while let Some(choice) = game.choose(&mut players[game.clicks().len() % 2]) {
                assert_ne!(choice.outlook, Outlook::Unproved);
                game.click(choice.play.0, choice.play.1).unwrap();
            }
            let won = game.clicks().len() % 2 != perfect;
            assert!(won || perfect != favourite);
            upsets += usize::from(won && perfect != favourite);
        }
    }
    assert!(upsets > 30);
}

#[test]
fn a_refused_row_leaves_an_inquiry_its_game() {
    // As many rows as are held for a suggestion, and for a list of clicks.
    let for_a_picture = Question::new(Depth::Value).keep_game(true);
    let after_a_click = (Question::new(Depth::Stats), &[(0, 0)][..], 1 << 20);
    for (question, played, rows) in [(for_a_picture, &[][..], 1 << 14), after_a_click] {
        let mut inquiry = Inquiry::new(3, question, played, Solver::new()).unwrap();
        inquiry.push_empty_rows(rows).unwrap();
        assert_eq!(inquiry.push_row(&[0b1000]), Err(BoardError::RowShape));
        assert_eq!(inquiry.push_row(&[]), Err(BoardError::RowShape));
        assert!(inquiry.push_empty_rows(u64::MAX).is_err());
        let (report, game) = inquiry.finish().unwrap();
        assert_eq!(report.stats.rows, rows);
        assert_eq!(game.unwrap().clicks(), played);
    }
}

#[test]
fn each_pass_over_a_large_game_can_be_cancelled() {
    use std::ops::ControlFlow;

    // It has one opening and no search, so only the passes over its cells can call back.
    let board = Board::with_mines(1100, 1000, [(5, 5)]).unwrap();
    let mut game = Game::new(board, Solver::new()).unwrap();
    for _ in 0..2 {
        *game.solver_mut() = Solver::new().cancellable(|_| ControlFlow::Break(()));
        let limit = game.winning_cells().unwrap_err().limit;
        assert_eq!(limit, lastmove::graph::Limit::Cancelled);
        *game.solver_mut() = Solver::new();
        assert_eq!(game.winning_cells().unwrap().len(), 1_100_000 - 9);
    }
}
