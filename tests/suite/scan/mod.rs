//! The streaming scan on boards that are made to strain it.

use fastrand::Rng;
use lastmove::Grundy;
use lastmove::graph::Limit;
use lastmove::mines::*;

use crate::heap::peak;
use crate::oracle::{board_with_blanks, flood_fill, random_board};

/// The value of a board whose graph has no loop and no odd cycle.
fn bipartite_value(stats: &Stats) -> Grundy {
    Grundy((stats.bbbv() % 2 + 2 * (stats.shared % 2)) as u32)
}

#[test]
fn every_height_and_place_in_a_block_matches_flood_fill() {
    let mut rng = Rng::with_seed(30);
    for cols in [1, 2, 5, 63, 64, 130, 1030, 4100, 8200] {
        // More than two blocks.
        let heights = if cols < 2000 { 70 } else { 18 };
        for rows in 1..=heights {
            let percent = [2, 7, 14][rows % 3];
            let board = random_board(&mut rng, rows, cols, percent);
            let expected = flood_fill(&board);
            // Without a budget, even a small board is scanned.
            let stats = board.analyze(Solver::new().budget(0)).stats;
            assert_eq!(board.stats(), stats);
            assert_eq!(
                [stats.openings, stats.isolated, stats.shared, stats.islands],
                [
                    expected.openings,
                    expected.isolated,
                    expected.shared,
                    expected.islands
                ],
                "{board:?}"
            );
            let report = Question::classic().ask(&board, &mut Solver::new()).unwrap();
            assert_eq!(report.winner, Some(Ok(Grundy(expected.classic).winner())));
        }
    }
}

#[test]
fn an_opening_whose_neighbours_are_twins_still_counts() {
    // Rings of four single blanks, each sharing a corner with the next. Left and right are twins.
    for rings in 1000..1004 {
        let board = board_with_blanks(4 * rings + 5, 9, |(row, col)| match row % 4 {
            2 => col == 4,
            0 => (4..=4 * rings).contains(&row) && (col == 2 || col == 6),
            _ => false,
        });
        let analysis = board.analyze(Solver::new());
        assert_eq!(analysis.stats.shared, 4 * rings as u64);
        assert_eq!(analysis.grundy, Ok(bipartite_value(&analysis.stats)));
    }
}

/// Streams `rows` rows of a pattern that repeats.
fn repeat(pattern: &Board, rows: usize, sink: &mut impl RowSink) {
    for _ in 0..rows / pattern.rows() {
        pattern.feed(sink).unwrap();
    }
}

const LIMIT: usize = 4 << 20;

fn limited() -> Solver {
    Solver::new().budget(10_000).memory(LIMIT)
}

/// Checks the memory of every kind of sink, and returns the statistics and the value.
fn analyze_within_the_limit(pattern: &Board, rows: usize) -> (Stats, Result<Grundy, Undecided>) {
    let (verdict, bytes) = peak(|| {
        let mut judge = Analyzer::new(pattern.cols(), Question::classic(), Solver::new()).unwrap();
        repeat(pattern, rows, &mut judge);
        judge.finish().unwrap()
    });
    assert!(
        bytes < 128 << 10,
        "{bytes} bytes with no search, for\n{pattern}"
    );
    let (analysis, bytes) = peak(|| {
        let mut analyzer = Analyzer::new(pattern.cols(), Question::value(), limited()).unwrap();
        repeat(pattern, rows, &mut analyzer);
        analyzer.finish().unwrap()
    });
    assert!(bytes < LIMIT, "{bytes} bytes for\n{pattern}");
    assert_eq!(analysis.stats.shared, verdict.stats.shared);
    (analysis.stats, analysis.grundy.unwrap())
}

#[test]
fn an_endless_chain_keeps_to_the_limit_and_has_its_statistics() {
    let pattern: Board = "*..\n...\n..*\n...".parse().unwrap();
    let (stats, grundy) = analyze_within_the_limit(&pattern, 1_000_000);
    assert_eq!(grundy.unwrap_err().limit, Limit::Memory);
    assert_eq!([stats.openings, stats.shared], [500_000, 499_999]);
}

#[test]
fn any_repeated_pattern_keeps_to_the_limit() {
    let mut rng = Rng::with_seed(31);
    let mut outgrown = 0;
    for _ in 0..1000 {
        let rows = rng.usize(3..9);
        let cols = rng.usize(3..20);
        let pattern = random_board(&mut rng, rows, cols, 10);
        let mut short = Board::new(0, cols).unwrap();
        repeat(&pattern, 100, &mut short);
        if short.stats().shared >= 40 && outgrown < 12 {
            let grundy = analyze_within_the_limit(&pattern, 120_000).1;
            outgrown += usize::from(grundy.is_err_and(|error| error.limit == Limit::Memory));
        }
    }
    assert_eq!(outgrown, 12);
}

#[test]
fn a_formula_decides_a_component_that_has_outgrown_the_memory() {
    // A path of single blanks. An end has a loop unless it is on the rim.
    let zigzag = |rows| {
        board_with_blanks(rows, 7, |(row, col)| {
            [(0, 2), (2, 4)].contains(&(row % 4, col))
        })
    };
    let tiny = || Solver::new().budget(0).memory(0);
    for rows in [40_001, 40_003] {
        let mut board = zigzag(rows);
        let (analysis, bytes) = peak(|| board.analyze(tiny()));
        assert_eq!(analysis.stats.shared, rows as u64 / 2);
        assert_eq!(analysis.grundy, Ok(bipartite_value(&analysis.stats)));
        assert!(bytes < 128 << 10, "{bytes} bytes");
        board.push_row(&[0]).unwrap();
        board.push_row(&[0b111_1111]).unwrap();
        let with_loop = board.analyze(tiny());
        assert_eq!(with_loop.grundy.unwrap_err().limit, Limit::Memory);
    }
}

#[test]
fn a_large_board_has_one_value_however_it_is_turned() {
    // Twins are cancelled in the open components of these, at other rows in each direction.
    let boards = Dealer::new(1000, 1000, 80_000, 1).unwrap().take(5);
    for (board, value) in boards.skip(1).step_by(3).zip([1, 7]) {
        let cells = board.mines().map(|(row, col)| (col, row));
        let transposed = Board::with_mines(1000, 1000, cells).unwrap();
        for board in [board, transposed] {
            assert_eq!(board.analyze(Solver::new()).grundy, Ok(Grundy(value)));
        }
    }
}
