use std::collections::BTreeSet;

use fastrand::Rng;
use lastmove::Winner;
use lastmove::graph::Graph;
use lastmove::mines::*;

use crate::oracle::{
    CellGame, Flooded, board_where, flood_fill, flooded_graph, random_board, summed_value,
};
use crate::support::data;

/// The winner and the shared cells, as the command's judge asks for them.
fn judged(board: &Board, question: Question, solver: Solver) -> (Result<Winner, Undecided>, u64) {
    let mut analyzer = Analyzer::new(board.cols(), question.without_islands(), solver).unwrap();
    board.feed(&mut analyzer).unwrap();
    let report = analyzer.finish().unwrap();
    (report.winner.unwrap(), report.stats.shared)
}

/// The value of the graph that flood fill finds. Only for a large component does the graph solver
/// help, and that knows nothing of the scan or its collector.
fn flooded_value(board: &Board) -> Grundy {
    let (vertices, edges) = flooded_graph(board);
    summed_value(vertices, &edges, 22).map_or_else(
        || {
            Solver::new()
                .grundy(&Graph::with_edges(vertices, edges).unwrap())
                .unwrap()
        },
        Grundy,
    )
}

/// The streaming analyzers against flood fill.
fn check(board: &Board) {
    let solver = || Solver::new().budget(100_000);
    let expected = flood_fill(board);
    let Analysis { stats, grundy, .. } = board.analyze(solver());
    let Stats {
        openings,
        isolated,
        shared,
        islands,
        ..
    } = stats;
    assert_eq!(
        Flooded {
            openings,
            isolated,
            shared,
            islands,
            classic: expected.classic
        },
        expected,
        "{board:?}"
    );
    assert_eq!(
        (stats.rows, stats.cols, stats.mines),
        (
            board.rows() as u64,
            board.cols(),
            board.mines().count() as u64
        )
    );
    assert_eq!(
        judged(board, Question::classic(), solver()),
        (Ok(Grundy(expected.classic).winner()), shared),
        "{board:?}"
    );
    assert_eq!(
        judged(board, Question::winner(), solver()).0,
        grundy.map(Grundy::winner)
    );
    if shared == 0 {
        assert_eq!(grundy, Ok(Grundy(expected.classic)));
    }
    if let Ok(streamed) = grundy {
        assert_eq!(streamed, flooded_value(board), "{board:?}");
    }
}

#[test]
fn random_boards_match_flood_fill() {
    let mut rng = Rng::with_seed(10);
    for cols in [1, 2, 3, 7, 30, 62, 63, 64, 65, 127, 128, 129, 200] {
        for percent in [1, 3, 6, 9, 12, 16, 20, 35, 70] {
            for rows in [1, 2, 3, 9, 70] {
                check(&random_board(&mut rng, rows, cols, percent));
            }
        }
    }
}

#[test]
fn tall_boards_recycle_labels_and_cancel_twins() {
    let mut rng = Rng::with_seed(11);
    for (rows, cols, percent) in [
        (2500, 130, 5),
        (1500, 200, 6),
        (4000, 12, 8),
        (1200, 70, 15),
    ] {
        let board = random_board(&mut rng, rows, cols, percent);
        assert!(board.analyze(Solver::new().budget(100_000)).grundy.is_ok());
        check(&board);
    }
}

#[test]
fn spirals_combs_and_uniform_boards_match_flood_fill() {
    for size in [1, 5, 63, 64, 65, 131] {
        for pitch in 2..8 {
            let spiral = |row: usize, col: usize| {
                let depth = row.min(col).min(size - 1 - row).min(size - 1 - col);
                // Each ring has a gate on its left side, and a wall under the gate joins it to the
                // next ring.
                let ring = depth / pitch * pitch;
                let left = col == depth && row > col && row < size / 2;
                if depth == ring {
                    !(left && row < ring + pitch)
                } else {
                    left && row == ring + pitch
                }
            };
            check(&board_where(size, size, spiral));
            check(&board_where(size, size, |row, col| {
                col % pitch == 0 && row + 3 < size
            }));
            check(&board_where(size, size, |row, col| {
                col % pitch == 0 && row > 2
            }));
            check(&board_where(size, size, |row, col| {
                row % pitch == 0 && col > 2
            }));
            check(&board_where(size, size, |row, col| {
                (row + col) % (2 * pitch) == 0 && row % 2 == 0
            }));
        }
        check(&board_where(size, size, |_, _| false));
        check(&board_where(size, size, |_, _| true));
    }
}

#[test]
fn values_and_winning_clicks_match_a_search_over_cells_through_whole_games() {
    let mut rng = Rng::with_seed(12);
    let mut with_shared = 0;
    for round in 0..200 {
        let board = loop {
            let rows = rng.usize(1..7);
            let cols = rng.usize(1..8);
            let board = random_board(&mut rng, rows, cols, 12);
            if CellGame::numbers(&board) <= 15 && (round % 4 == 0 || flood_fill(&board).shared > 0)
            {
                break board;
            }
        };
        let mut plain = CellGame::new(&board);
        let analysis = board.analyze(Solver::new());
        assert_eq!(
            analysis.grundy,
            Ok(Grundy(plain.value(plain.hidden))),
            "{board:?}"
        );
        // That took the engine for small boards. A low budget has the board scanned.
        assert_eq!(board.analyze(Solver::new().budget(100_000)), analysis);
        with_shared += u32::from(analysis.stats.shared > 0);
        // The lower budget keeps the engine for small boards out.
        let budget = rng.choice([100_000, Solver::DEFAULT_BUDGET]).unwrap();
        let mut game = Game::new(board, Solver::new().budget(budget)).unwrap();
        loop {
            let legal = plain.legal();
            let winning = plain.winning();
            assert_eq!(game.legal_clicks().collect::<Vec<_>>(), legal);
            assert_eq!(game.grundy(), Ok(Grundy(plain.value(plain.hidden))));
            assert_eq!(
                game.winning_clicks().unwrap().iter().collect::<Vec<_>>(),
                winning,
                "{game:?}"
            );
            assert!(
                game.winning_click()
                    .unwrap()
                    .map_or(winning.is_empty(), |click| winning.contains(&click))
            );
            let Some((row, col)) = rng.choice(legal) else {
                break;
            };
            plain.click((row, col));
            game.click(row, col).unwrap();
        }
        while game.undo().is_some() {}
        let mut plain = CellGame::new(game.board());
        assert_eq!(game.legal_clicks().collect::<Vec<_>>(), plain.legal());
        let winning: Vec<_> = game.winning_clicks().unwrap().iter().collect();
        assert_eq!(winning, plain.winning());
    }
    assert!(with_shared >= 150);
}

#[test]
fn a_click_on_a_larger_board_wins_exactly_when_it_leaves_zero() {
    let mut rng = Rng::with_seed(13);
    for (rows, cols, percent) in [(16, 30, 20), (16, 16, 15), (30, 30, 8), (30, 30, 11)].repeat(2) {
        let solver = Solver::new().budget(900_000);
        let mut game = Game::new(random_board(&mut rng, rows, cols, percent), solver).unwrap();
        let mut leaving_zero = game.legal_clicks().collect::<Vec<_>>();
        leaving_zero.retain(|&(row, col)| {
            game.click(row, col).unwrap();
            let value = game.grundy().unwrap();
            game.undo();
            value == Grundy(0)
        });
        assert_eq!(
            game.winning_clicks().unwrap().iter().collect::<Vec<_>>(),
            leaving_zero
        );
    }
}

#[test]
fn reference_boards_have_their_answers() {
    let mut reader = Reader::new(std::fs::File::open(data("boards.hdu")).unwrap(), None).unwrap();
    let answers = std::fs::read_to_string(data("boards.tsv")).unwrap();
    for (case, expected) in (1..).zip(answers.lines().skip(1)) {
        let board = reader.read_board().unwrap().unwrap();
        let Analysis {
            stats:
                Stats {
                    openings,
                    isolated,
                    shared,
                    islands,
                    ..
                },
            grundy,
            ..
        } = board.analyze(Solver::new());
        let first = judged(&board, Question::classic(), Solver::new()).0 == Ok(Winner::First);
        let classic = if first { "Xiemao" } else { "Fanglaoshi" };
        assert_eq!(
            format!(
                "{case}\t{}\t{openings}\t{isolated}\t{shared}\t{islands}\t{classic}",
                grundy.unwrap().0
            ),
            expected
        );
        assert_eq!(board.analyze(Solver::new().memory(8 << 10)).grundy, grundy);
    }
    assert_eq!(
        (answers.lines().count(), reader.read_board().unwrap()),
        (287, None)
    );
}

#[test]
fn skipping_empty_rows_changes_nothing() {
    let mut rng = Rng::with_seed(14);
    for _ in 0..300 {
        let mut board = Board::new(0, 20).unwrap();
        // With the lower budget, even a few rows are scanned.
        let budget = rng.choice([100_000, Solver::DEFAULT_BUDGET]).unwrap();
        let mut analyzer =
            Analyzer::new(20, Question::value(), Solver::new().budget(budget)).unwrap();
        for _ in 0..rng.usize(..8) {
            let empty = rng.u64(..14);
            let row = rng.u64(..1 << 20) & rng.u64(..) & rng.u64(..);
            for sink in [&mut board as &mut dyn RowSink, &mut analyzer] {
                if row.is_multiple_of(3) {
                    sink.push_empty_rows(empty)
                } else {
                    sink.push_row(&[row])
                }
                .unwrap();
            }
        }
        let report = analyzer.finish().unwrap();
        assert_eq!(report.stats, board.stats());
        // Both of those leave out the same empty rows, and flood fill leaves out none.
        assert_eq!(report.grundy, Some(Ok(flooded_value(&board))));
        assert_eq!(report.stats.isolated, flood_fill(&board).isolated);
    }
}

#[test]
fn misuse_is_a_typed_error() {
    assert_eq!(
        Analyzer::new(0, Question::value(), Solver::new()).err(),
        Some(BoardError::Width(0))
    );
    assert_eq!(
        Analyzer::new(MAX_COLS + 1, Question::classic(), Solver::new()).err(),
        Some(BoardError::Width(MAX_COLS + 1))
    );
    let mut analyzer = Analyzer::new(3, Question::value(), Solver::new()).unwrap();
    for row in [&[][..], &[8], &[0, 0]] {
        assert_eq!(analyzer.push_row(row), Err(BoardError::RowShape));
    }
    assert!(matches!(
        analyzer.push_empty_rows(u64::MAX),
        Err(BoardError::TooLarge { .. })
    ));
    assert_eq!(analyzer.finish().unwrap().stats.rows, 0);
    assert!(matches!(
        Board::new(usize::MAX, 2),
        Err(BoardError::TooLarge { .. })
    ));
    assert!(matches!(
        Board::with_mines(2, 2, [(0, 2)]),
        Err(BoardError::OffBoard { row: 0, col: 2, .. })
    ));
    assert!(matches!(
        Dealer::new(2, 2, 5, 0),
        Err(BoardError::TooManyMines { .. })
    ));

    let mut game = Game::new(
        Board::with_mines(4, 4, [(0, 0), (2, 2)]).unwrap(),
        Solver::new(),
    )
    .unwrap();
    game.click(0, 3).unwrap();
    assert_eq!(
        [game.click(0, 0), game.click(1, 1), game.click(4, 0)],
        [ClickError::Mine, ClickError::Revealed, ClickError::OffBoard].map(Err)
    );
    assert_eq!(
        (game.clicks(), game.cell(1, 1)),
        (&[(0, 3)][..], Some(Cell::Shared(0, 1)))
    );
}

#[test]
fn numbers_roles_and_clicks_hold_across_the_words_of_a_row() {
    for (cols, mines) in [(1, 1), (63, 50), (64, 50), (65, 50), (128, 110), (200, 260)] {
        for board in Dealer::new(7, cols, mines, 1).unwrap().take(6) {
            let mut game = Game::new(board.clone(), Solver::new()).unwrap();
            let cells = (0..7).flat_map(|row| (0..cols).map(move |col| (row, col)));
            let safe: Vec<_> = cells.filter(|at| !board.is_mine(at.0, at.1)).collect();
            assert!(game.legal_clicks().eq(safe.iter().copied()));
            let winning = game.winning_clicks().unwrap();
            let one = game.winning_click().unwrap();
            assert!(one.map_or(winning.is_empty(), |at| winning.contains(at.0, at.1)));
            for &(row, col) in &safe {
                let square = |line: usize| line.saturating_sub(1)..line + 2;
                let near = square(row).flat_map(|row| square(col).map(move |col| (row, col)));
                let number = near.clone().filter(|at| board.is_mine(at.0, at.1)).count();
                assert_eq!(board.number(row, col), Some(number as u8));
                let openings = near.filter_map(|at| match game.cell(at.0, at.1)? {
                    Cell::Blank(opening) => Some(opening),
                    _ => None,
                });
                let role = match Vec::from_iter(BTreeSet::from_iter(openings))[..] {
                    [opening] if number == 0 => Cell::Blank(opening),
                    [opening] => Cell::Border(opening),
                    [a, b] => Cell::Shared(a, b),
                    _ => Cell::Isolated,
                };
                assert_eq!(game.cell(row, col), Some(role));
                assert_eq!(matches!(role, Cell::Blank(_)), number == 0);
                game.click(row, col).unwrap();
                assert_eq!(winning.contains(row, col), game.grundy() == Ok(Grundy(0)));
                game.undo();
            }
        }
    }
}

#[test]
fn disjoint_boards_keep_the_promise_and_stay_random() {
    for (rows, cols, step) in [
        (4, 4, 1),
        (3, 5, 1),
        (9, 9, 2),
        (16, 30, 20),
        (120, 120, 720),
    ] {
        for mines in (0..=rows * cols).step_by(step) {
            let mut dealer = Dealer::new(rows, cols, mines, mines as u64)
                .unwrap()
                .disjoint()
                .unwrap();
            let boards = [dealer.deal(), dealer.deal(), dealer.deal()];
            for board in &boards {
                assert_eq!(
                    (flood_fill(board).shared, board.mines().count()),
                    (0, mines)
                );
            }
            assert!(boards[0] != boards[1] || boards[1] != boards[2] || mines % (rows * cols) == 0);
        }
    }
}

#[test]
fn a_cancelled_deal_skips_no_board() {
    let dealer = || Dealer::new(30, 30, 120, 1).unwrap().disjoint().unwrap();
    let mut cancelled = dealer();
    let stop = |_| std::ops::ControlFlow::Break(());
    assert_eq!(cancelled.on_progress(stop).next(), None);
    assert!(cancelled.take(2).eq(dealer().take(2)));
}
