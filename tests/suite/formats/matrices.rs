//! Boards from arrays of small integers.

use fastrand::Rng;
use lastmove::Setting;
use lastmove::mines::Board;

use crate::oracle::random_board;

#[test]
fn the_usual_matrices_are_read() {
    let mut rng = Rng::with_seed(40);
    for _ in 0..500 {
        let rows = rng.usize(1..12);
        let cols = rng.usize(1..140);
        let board = random_board(&mut rng, rows, cols, 20);
        let matrix = |mine: i8, has_clues: bool| -> Vec<i8> {
            let number = |at| board.number(at / cols, at % cols);
            let cell = |at| number(at).map_or(mine, |clue| clue as i8 * i8::from(has_clues));
            (0..rows * cols).map(cell).collect()
        };
        for (mine, has_clues) in [(1, false), (-1, false), (-1, true), (9, true)] {
            let found = Board::from_matrix(rows, cols, &matrix(mine, has_clues), None);
            assert_eq!(found.unwrap(), board);
        }
        let named = Board::from_matrix(rows, cols, &matrix(5, false), Some(5));
        assert_eq!(named.unwrap(), board);
    }
}

#[test]
fn digits_prove_any_mine() {
    let found = Board::from_matrix(2, 3, &[99, 1, 0, 1, 1, 0], None);
    assert_eq!(found.unwrap().to_string(), "*..\n...");
}

#[test]
fn a_doubtful_matrix_is_refused() {
    for cells in [
        [0, 1, 2, 0, 0, 0],
        [0, 2, 0, 0, 0, 0],
        [-1, 1, 0, -1, 1, 0],
        [-1, 1, 0, 0, 0, 0],
        [-1, -2, 0, 0, 0, 0],
        [-1, 1, 10, 1, 1, 10],
        [10, 10, 10, 10, 10, 10],
    ] {
        let error = Board::from_matrix(2, 3, &cells, None).unwrap_err();
        assert_eq!(error.setting(), Some(Setting::Mine), "{cells:?}");
    }
    assert!(Board::from_matrix(2, 3, &[0, 1, 0, 0, 0, 0], Some(7)).is_err());
    assert!(Board::from_matrix(2, 3, &[0; 5], None).is_err());
    assert!(Board::from_matrix::<u8>(0, 0, &[], None).is_err());
}
