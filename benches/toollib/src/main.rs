//! Times 3BV, openings and islands beside the crate ms_toollib, and checks that the two agree.

use std::time::Instant;

use lastmove::mines::{Board, BoardError, Dealer};

const SIDE: usize = 1000;
const BOARDS: usize = 21;

/// The form that ms_toollib takes: −1 for a mine, else the number of mines around.
fn numbered(board: &Board) -> Vec<Vec<i32>> {
    let mut cells = vec![vec![0; SIDE]; SIDE];
    for (row, col) in board.mines() {
        for near in &mut cells[row.saturating_sub(1)..SIDE.min(row + 2)] {
            for count in &mut near[col.saturating_sub(1)..SIDE.min(col + 2)] {
                *count += 1;
            }
        }
    }
    for (row, col) in board.mines() {
        cells[row][col] = -1;
    }
    cells
}

fn main() -> Result<(), BoardError> {
    let mut dealer = Dealer::new(SIDE, SIDE, SIDE * SIDE / 5, 1)?;
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for _ in 0..BOARDS {
        let board = dealer.deal();
        let cells = numbered(&board);
        let start = Instant::now();
        let stats = board.stats();
        ours.push(start.elapsed());
        let start = Instant::now();
        let expected = [
            ms_toollib::cal_bbbv(&cells),
            ms_toollib::cal_op(&cells),
            ms_toollib::cal_isl(&cells),
        ];
        theirs.push(start.elapsed());
        assert_eq!(
            [stats.bbbv(), stats.openings, stats.islands],
            expected.map(|count| count as u64)
        );
    }
    let [ours, theirs] = [ours, theirs].map(|mut times| *times.select_nth_unstable(BOARDS / 2).1);
    println!(
        "lastmove {ours:.2?}, ms_toollib {theirs:.1?}: {:.1}× faster",
        theirs.div_duration_f64(ours)
    );
    Ok(())
}
