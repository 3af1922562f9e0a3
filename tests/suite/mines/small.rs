//! Small boards without an allocator, against the search over cells and the streaming analyzer.

use fastrand::Rng;
use lastmove::mines::small::{self, Limit};
use lastmove::mines::{
    Analyzer, Board, BoardError, ClickError, Dealer, Game, Level, Question, RowSink, Solver,
};
use lastmove::{Grundy, Opponent, Outlook};

use crate::heap::peak;
use crate::oracle::{CellGame, board_where, board_with_blanks, flood_fill, random_board};

fn to_small(board: &Board) -> small::Board {
    small::Board::with_mines(board.rows(), board.cols(), board.mines()).unwrap()
}

/// With so small a budget, the general entry points do not try the engine under test.
fn scanning() -> Solver {
    Solver::new().budget(300_000)
}

/// A random board of any shape, a repeated tile, or single blanks that share their corners.
fn any_board(rng: &mut Rng) -> Board {
    let mut side = || {
        if rng.u8(..4) == 0 {
            32
        } else {
            rng.usize(1..=32)
        }
    };
    let (rows, cols) = (side(), side());
    let percent = rng.u32(..30);
    let noise = random_board(rng, rows, cols, percent);
    let (high, wide) = (rng.usize(3..9), rng.usize(3..9));
    match rng.u8(..6) {
        0 => board_where(rows, cols, |row, col| noise.is_mine(row % high, col % wide)),
        1 => board_with_blanks(rows, cols, |(row, col)| {
            row % 2 == 0 && (row + col) % 4 == 0 && (noise.is_mine(row, col) || col < 3)
        }),
        _ => noise,
    }
}

#[test]
fn whole_games_on_tiny_boards_match_the_search_over_cells() {
    let mut rng = Rng::with_seed(40);
    let mut workspace = [0; 512];
    let solver = &mut small::Solver::new(&mut workspace);
    for round in 0..150 {
        let board = loop {
            let (rows, cols) = (rng.usize(1..7), rng.usize(1..8));
            let board = random_board(&mut rng, rows, cols, 12);
            let is_wanted = || round % 4 == 0 || flood_fill(&board).shared > 0;
            if CellGame::numbers(&board) <= 14 && is_wanted() {
                break board;
            }
        };
        let mut plain = CellGame::new(&board);
        let mut game = small::Game::new(to_small(&board));
        loop {
            let (legal, winning) = (plain.legal(), plain.winning());
            assert_eq!(Vec::from_iter(game.legal_clicks().iter()), legal);
            assert_eq!(game.is_over(), legal.is_empty());
            assert_eq!(game.grundy(solver), Ok(Grundy(plain.value(plain.hidden))));
            assert_eq!(
                Vec::from_iter(game.winning_clicks(solver).unwrap().iter()),
                winning
            );
            let click = game.winning_click(solver).unwrap();
            assert!(click.map_or(winning.is_empty(), |click| winning.contains(&click)));
            let Some((row, col)) = rng.choice(legal) else {
                break;
            };
            plain.click((row, col));
            game.click(row, col).unwrap();
            assert!(game.is_revealed(row, col));
        }
    }
}

#[test]
fn statistics_and_numbers_match_flood_fill() {
    let mut rng = Rng::with_seed(41);
    for _ in 0..400 {
        let board = any_board(&mut rng);
        let small = to_small(&board);
        let (stats, expected) = (small.stats(), flood_fill(&board));
        assert_eq!(
            [stats.openings, stats.isolated, stats.shared, stats.islands],
            [
                expected.openings,
                expected.isolated,
                expected.shared,
                expected.islands
            ],
            "{board}"
        );
        assert_eq!(stats, board.analyze(Solver::new().budget(0)).stats);
        for (row, col) in (0..34).flat_map(|row| (0..34).map(move |col| (row, col))) {
            assert_eq!(small.number(row, col), board.number(row, col));
        }
    }
}

#[test]
fn any_workspace_gives_the_analyzers_value_or_a_cause() {
    let mut rng = Rng::with_seed(42);
    let mut limits = Vec::new();
    let mut decided = 0;
    // Neither its content nor its alignment may matter.
    let mut memory: Vec<u8> = (0..70_000).map(|_| rng.u8(..3)).collect();
    for _ in 0..500 {
        let board = any_board(&mut rng);
        let expected = board.analyze(scanning());
        for bytes in [0, rng.usize(1..100), rng.usize(100..600), 2048, 65_536] {
            let workspace = &mut memory[rng.usize(..8)..][..bytes];
            let solver = &mut small::Solver::new(workspace).budget(20_000);
            let analysis = solver.analyze(&to_small(&board));
            assert_eq!(analysis.stats, expected.stats);
            match analysis.grundy {
                Ok(value) => {
                    assert_eq!(Ok(value), expected.grundy, "{board}");
                    decided += 1;
                }
                Err(undecided) => limits.push(undecided.limit),
            }
        }
    }
    assert!(decided > 1800, "{decided}");
    for limit in [Limit::Budget, Limit::Memory, Limit::Size] {
        assert!(limits.contains(&limit), "no board met {limit:?}");
    }
}

#[test]
fn half_played_boards_have_the_clicks_of_the_general_game() {
    let mut rng = Rng::with_seed(43);
    let mut workspace = [0; 4096];
    let mut compared = 0;
    for _ in 0..300 {
        let board = any_board(&mut rng);
        let mut game = small::Game::new(to_small(&board));
        let mut general = Game::new(board, scanning()).unwrap();
        for _ in 0..3 {
            let bytes = rng.usize(..=workspace.len());
            let solver = &mut small::Solver::new(&mut workspace[..bytes]).budget(20_000);
            if let Ok(winning) = game.winning_clicks(solver) {
                assert_eq!(game.grundy(solver), general.grundy());
                assert!(
                    winning.iter().eq(general.winning_clicks().unwrap().iter()),
                    "{game:?}"
                );
                let click = game.winning_click(solver).unwrap();
                assert!(click.map_or(winning.is_empty(), |(row, col)| winning.contains(row, col)));
                compared += 1;
            }
            for _ in 0..rng.usize(1..12) {
                let legal = Vec::from_iter(game.legal_clicks().iter());
                if let Some((row, col)) = rng.choice(legal) {
                    game.click(row, col).unwrap();
                    general.click(row, col).unwrap();
                }
            }
            assert!(game.legal_clicks().iter().eq(general.legal_clicks()));
        }
    }
    assert!(compared > 700, "{compared}");
}

#[test]
fn standard_boards_are_dealt_as_the_dealer_does_and_decided_without_the_heap() {
    for level in Level::ALL {
        let (rows, cols, mines) = (level.rows(), level.cols(), level.mines());
        let mut dealer = small::Dealer::new(rows, cols, mines, 7).unwrap();
        for board in Dealer::new(rows, cols, mines, 7).unwrap().take(1000) {
            let ((dealt, value), bytes) = peak(|| {
                let game = small::Game::new(dealer.deal());
                let mut workspace = [0; 2048];
                let solver = &mut small::Solver::new(&mut workspace);
                game.choose(solver, &mut Opponent::perfect()).unwrap();
                (game.board().clone(), game.grundy(solver))
            });
            assert_eq!((dealt, bytes), (to_small(&board), 0));
            assert_eq!(value, board.analyze(scanning()).grundy);
        }
    }
}

#[test]
fn the_opponent_wins_what_is_won_and_leaves_the_largest_value_when_lost() {
    let mut workspace = [0; 2048];
    let solver = &mut small::Solver::new(&mut workspace);
    let mut lost_positions = 0;
    for (board, seed) in Dealer::new(9, 9, 10, 3).unwrap().zip(0..40) {
        let mut game = small::Game::new(to_small(&board));
        let mut general = Game::new(board, scanning()).unwrap();
        let mut players = [Opponent::perfect(), Opponent::beatable(seed)];
        while let Some(choice) = game.choose(solver, &mut players[general.clicks().len() % 2]) {
            let before = general.grundy().unwrap();
            let mut after = |(row, col)| {
                general.click(row, col).unwrap();
                let value = general.grundy().unwrap().0;
                general.undo();
                value
            };
            match choice.outlook {
                Outlook::Wins => assert_eq!(after(choice.play), 0),
                Outlook::Loses => {
                    let clicks = game.legal_clicks().iter();
                    let numbers =
                        clicks.filter(|&(row, col)| game.board().number(row, col) > Some(0));
                    let largest = numbers.map(&mut after).max();
                    assert_eq!(before, Grundy(0));
                    assert!(largest.is_none_or(|largest| largest == after(choice.play)));
                    lost_positions += 1;
                }
                outlook => assert_eq!(outlook, Outlook::Random),
            }
            game.click(choice.play.0, choice.play.1).unwrap();
            general.click(choice.play.0, choice.play.1).unwrap();
        }
        assert!(game.is_over());
    }
    assert!(lost_positions > 100);
}

#[test]
fn both_games_choose_the_same_clicks() {
    let mut workspace = [0; 2048];
    let solver = &mut small::Solver::new(&mut workspace);
    for (board, seed) in Dealer::new(16, 16, 40, 3).unwrap().zip(0..20) {
        let mut game = small::Game::new(to_small(&board));
        let mut general = Game::new(board, Solver::new()).unwrap();
        let mut players = [Opponent::perfect(), Opponent::beatable(seed)];
        while let Some(choice) = general.choose(&mut players[general.clicks().len() % 2]) {
            // A player that is asked again says the same.
            let player = &mut players[general.clicks().len() % 2];
            assert_eq!(game.choose(solver, player), Some(choice));
            game.click(choice.play.0, choice.play.1).unwrap();
            general.click(choice.play.0, choice.play.1).unwrap();
        }
        assert!(game.is_over());
    }
}

#[test]
fn the_opponent_plays_on_where_the_value_is_out_of_reach() {
    let [mut by_a_cut, mut unproved] = [0; 2];
    for board in Dealer::new(32, 32, 100, 5).unwrap().take(1000) {
        let game = small::Game::new(to_small(&board));
        let solver = &mut small::Solver::new(&mut []);
        if game.grundy(solver).is_ok() {
            continue;
        }
        let choice = game.choose(solver, &mut Opponent::perfect()).unwrap();
        let mut general = Game::new(board, scanning()).unwrap();
        general.click(choice.play.0, choice.play.1).unwrap();
        if choice.outlook == Outlook::Wins {
            assert_eq!(general.grundy(), Ok(Grundy(0)));
            by_a_cut += 1;
        } else {
            assert_eq!(choice.outlook, Outlook::Unproved);
            assert!(game.board().number(choice.play.0, choice.play.1) > Some(0));
            unproved += 1;
        }
    }
    assert!(by_a_cut > 3 && unproved > 3, "{by_a_cut} {unproved}");
}

#[test]
fn a_drawn_component_that_is_too_large_is_undecided() {
    let lattice = board_with_blanks(32, 32, |(row, col)| row % 2 == 0 && (row + col) % 4 == 0);
    let mut game = small::Game::new(to_small(&lattice));
    let mut workspace = vec![0; 1 << 20];
    let solver = &mut small::Solver::new(&mut workspace);
    assert_eq!(game.grundy(solver).unwrap_err().limit, Limit::Size);
    assert_eq!(game.winning_clicks(solver).unwrap_err().limit, Limit::Size);
    let (row, col) = game.choose(solver, &mut Opponent::perfect()).unwrap().play;
    assert_eq!(game.click(row, col), Ok(()));
}

#[test]
fn misuse_is_a_typed_error() {
    for (rows, cols) in [
        (0, 5),
        (5, 0),
        (33, 5),
        (5, 33),
        (256 + 5, 5),
        (usize::MAX, usize::MAX),
    ] {
        let error = small::Dealer::new(rows, cols, 1, 0).unwrap_err();
        assert!(matches!(error, BoardError::NotSmall { .. }), "{error}");
    }
    assert!(matches!(
        small::Dealer::new(2, 2, 5, 0),
        Err(BoardError::TooManyMines { .. })
    ));
    assert_eq!(
        small::Dealer::new(32, 32, 1024, 0)
            .unwrap()
            .deal()
            .mines()
            .len(),
        1024
    );
    assert_eq!(
        small::Board::from_bits(&[0b1000], 3),
        Err(BoardError::RowShape)
    );
    assert!(matches!(
        small::Board::with_mines(2, 2, [(0, 32)]),
        Err(BoardError::OffBoard { .. })
    ));
    let mut game = small::Game::new(small::Board::from_bits(&[1, 0, 4, 0], 4).unwrap());
    game.click(0, 3).unwrap();
    assert_eq!(
        [
            game.click(0, 0),
            game.click(1, 1),
            game.click(32, 0),
            game.click(0, usize::MAX)
        ],
        [
            ClickError::Mine,
            ClickError::Revealed,
            ClickError::OffBoard,
            ClickError::OffBoard
        ]
        .map(Err)
    );
}

#[test]
fn the_general_entry_points_fall_back_to_the_scan() {
    let mut rng = Rng::with_seed(44);
    let mut fallen_back = 0;
    for _ in 0..300 {
        let mut board = any_board(&mut rng);
        if rng.bool() {
            // These may make it too tall.
            board.push_empty_rows(rng.u64(..2)).unwrap();
            board.push_row(&[rng.u64(..2)]).unwrap();
        } else {
            let mut workspace = [0; 2048];
            let solver = &mut small::Solver::new(&mut workspace).budget(2000);
            fallen_back += usize::from(solver.analyze(&to_small(&board)).grundy.is_err());
        }
        let expected = board.analyze(scanning());
        let mut general = Game::new(board.clone(), scanning()).unwrap();
        let Ok(clicks) = general.winning_clicks() else {
            continue;
        };
        assert_eq!(board.analyze(Solver::new()), expected);
        let question = Question::value().every_click(true).suggest(true);
        let mut analyzer = Analyzer::new(board.cols(), question, Solver::new()).unwrap();
        board.feed(&mut analyzer).unwrap();
        let report = analyzer.finish().unwrap();
        assert_eq!(
            (report.grundy, report.winning()),
            (Some(expected.grundy), Some(&clicks))
        );
        let click = report.suggestion.map(Result::unwrap);
        assert!(click.map_or(clicks.is_empty(), |(row, col)| clicks.contains(row, col)));
        assert_eq!(board.stats(), expected.stats);
    }
    assert!(fallen_back > 3, "{fallen_back}");
}
