//! The streaming scan on boards that are made to strain it.

use fastrand::Rng;
use lastmove::Grundy;
use lastmove::mines::*;

use crate::oracle::{At, board_where, flood_fill, random_board};

/// The board with a mine in every cell that is next to none of the wanted blanks.
fn board_with_blanks(rows: usize, cols: usize, is_blank: impl Fn(At) -> bool) -> Board {
    board_where(rows, cols, |row, col| {
        let near_rows = row.saturating_sub(1)..rows.min(row + 2);
        let near_cols = col.saturating_sub(1)..cols.min(col + 2);
        let mut near = near_rows.flat_map(|row| near_cols.clone().map(move |col| (row, col)));
        !near.any(&is_blank)
    })
}

/// The value of a board whose graph has no loop and no odd cycle.
fn bipartite_value(stats: &Stats) -> Grundy {
    Grundy((stats.bbbv() % 2 + 2 * (stats.shared % 2)) as u32)
}

#[test]
fn every_height_and_place_in_a_block_matches_flood_fill() {
    let mut rng = Rng::with_seed(30);
    for cols in [1, 2, 5, 63, 64, 130, 1030] {
        let heights = if cols < 100 { 70 } else { 26 };
        for rows in 1..=heights {
            let percent = [2, 7, 14][rows % 3];
            let board = random_board(&mut rng, rows, cols, percent);
            let expected = flood_fill(&board);
            let stats = board.stats();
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
            let mut judge = Judge::classic(cols).unwrap();
            board.feed(&mut judge).unwrap();
            assert_eq!(judge.finish().winner, Ok(Grundy(expected.classic).winner()));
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
