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
        std::ops::ControlFlow::Continue(())
    });
    (solver, reports)
}

#[test]
fn one_question_spends_one_budget_and_the_next_keeps_its_work() {
    let mut checked = 0;
    for board in Dealer::new(150, 150, 2250, 1).unwrap().take(30) {
        let (solver, reports) = watched(2_000_000);
        let mut game = Game::new(board.clone(), solver).unwrap();
        if game.winning_clicks().is_err() || reports.load(Relaxed) < 3 {
            continue;
        }
        // A report comes every 65,536 states, and the count starts again with each budget.
        let needed = reports.load(Relaxed) << 16;
        assert!(game.winning_click().is_ok() && game.grundy().is_ok());
        assert!(reports.load(Relaxed) << 16 < 2 * needed);
        let (solver, reports) = watched(needed / 2);
        drop(Game::new(board.clone(), solver).unwrap().winning_clicks());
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
        let refusals = [
            board.feed(&mut Board::new(0, cols).unwrap()),
            board.feed(&mut Analyzer::new(cols, Question::value(), Solver::new()).unwrap()),
            Board::new(0, cols).unwrap().push_cells(&[false; 3]),
        ];
        assert_eq!(refusals, [Err(BoardError::RowShape); 3]);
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
        let report = Question::value().ask(&board, &mut solver).unwrap();
        assert_eq!(report.grundy, Some(analysis.grundy));
        let parts = Game::new(board.clone(), Solver::new())
            .unwrap()
            .explain()
            .unwrap();
        let groups: Grundy = parts.groups.iter().map(|group| group.grundy.unwrap()).sum();
        assert_eq!(Ok(groups ^ Grundy(parts.isolated % 2)), analysis.grundy);
        assert_eq!(parts.formula, Grundy(flood_fill(&board).classic));
        let classic = Game::new(board.clone(), Solver::new())
            .unwrap()
            .report(&Question::classic());
        assert_eq!(classic.unwrap().winner, Some(Ok(parts.formula.winner())));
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
fn a_refused_row_leaves_an_analyzer_its_held_board() {
    // As many rows as are held for a suggestion, and for a game.
    let suggesting = Question::value().suggest(true);
    for (question, rows) in [
        (suggesting.clone(), 1 << 14),
        (suggesting.after([(0, 1)]), 1 << 20),
    ] {
        let mut analyzer = Analyzer::new(3, question, Solver::new()).unwrap();
        analyzer.push_row(&[0b001]).unwrap();
        analyzer.push_empty_rows(rows - 1).unwrap();
        assert_eq!(analyzer.push_row(&[0b1000]), Err(BoardError::RowShape));
        assert_eq!(analyzer.push_row(&[]), Err(BoardError::RowShape));
        assert!(analyzer.push_empty_rows(u64::MAX).is_err());
        let report = analyzer.finish().unwrap();
        assert_eq!(report.stats.rows, rows);
        assert!(matches!(report.suggestion, Some(Ok(_))));
    }
}

#[test]
fn a_game_takes_back_the_clicks_of_a_question() {
    let board = Board::with_mines(4, 4, [(0, 0), (2, 2)]).unwrap();
    let mut game = Game::new(board, Solver::new()).unwrap();
    let report = game.report(&Question::value().after([(0, 3)])).unwrap();
    assert_eq!(report.grundy, Some(Ok(Grundy(3))));
    let refused = game.report(&Question::value().after([(0, 3), (1, 1)]));
    assert!(matches!(
        refused,
        Err(BoardError::Click { cell: (1, 1), .. })
    ));
    assert_eq!((game.clicks().len(), game.grundy()), (0, Ok(Grundy(0))));
}

#[test]
fn a_long_scan_can_be_cancelled() {
    for question in [Question::stats(), Question::value()] {
        let solver = Solver::new().on_progress(|_| std::ops::ControlFlow::Break(()));
        let mut analyzer = Analyzer::new(1 << 20, question, solver).unwrap();
        let pushed = (0..100).try_for_each(|_| analyzer.push_row(&[0; 1 << 14]));
        assert_eq!(pushed, Err(BoardError::Cancelled));
    }
}

#[test]
fn each_pass_over_a_large_game_can_be_cancelled() {
    use std::ops::ControlFlow;

    // It has one opening and no search, so only the passes over its cells can call back.
    let board = Board::with_mines(1100, 1000, [(5, 5)]).unwrap();
    let mut game = Game::new(board, Solver::new()).unwrap();
    for _ in 0..2 {
        *game.solver_mut() = Solver::new().on_progress(|_| ControlFlow::Break(()));
        let limit = game.winning_clicks().unwrap_err().limit;
        assert_eq!(limit, lastmove::graph::Limit::Cancelled);
        *game.solver_mut() = Solver::new();
        assert_eq!(game.winning_clicks().unwrap().len(), 1_100_000 - 9);
    }
}
