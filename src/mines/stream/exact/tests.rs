//! The streamed value against the value of the whole opening graph, which flood fill builds.

use std::ops::Range;

use fastrand::Rng;

use crate::graph::{Graph, Limit, Solver};
use crate::mines::{Board, Game, Question};
use crate::oracle::{board_where, board_with_blanks, flooded_graph, random_board, summed_value};
use crate::util::probe::Route::{self, *};
use crate::util::probe::{forcing, times_taken};
use crate::{Grundy, Winner};

/// Each makes the analyzer take another way to the same value.
const FORCED: [&[Route]; 8] = [
    &[],
    &[Collection],
    &[Collection, OpenTwins],
    &[Collection, OpenTwins, Twins, Mirror],
    &[Collection, OpenTwins, Waiting, Cuts],
    &[Collection, OpenTwins, Sweep],
    &[Collection, OpenTwins, Large],
    &[Collection, OpenTwins, Outgrown],
];
const MEMORY_LIMITS: [usize; 3] = [Solver::DEFAULT_MEMORY, 4 << 10, 2 << 20];
const BUDGET: u64 = 30_000;

fn sized(rng: &mut Rng, rows: Range<usize>, cols: Range<usize>, percent: Range<u32>) -> Board {
    let (rows, cols, percent) = (rng.usize(rows), rng.usize(cols), rng.u32(percent));
    random_board(rng, rows, cols, percent)
}

fn noisy(rng: &mut Rng) -> Board {
    sized(rng, 20..50, 20..70, 6..17)
}

fn tall(rng: &mut Rng) -> Board {
    sized(rng, 100..300, 3..12, 5..14)
}

/// A tile that is repeated, with a few faults.
fn periodic(rng: &mut Rng) -> Board {
    let tile = sized(rng, 3..9, 3..12, 8..15);
    let (rows, cols) = (rng.usize(20..70), rng.usize(3..24));
    board_where(rows, cols, |row, col| {
        tile.is_mine(row % tile.rows(), col % tile.cols()) ^ (rng.u8(..150) == 0)
    })
}

/// Equal halves make twins, which hang from the openings on the axis.
fn mirrored(rng: &mut Rng) -> Board {
    let half = sized(rng, 40..120, 3..9, 6..14);
    let cols = 2 * half.cols() - rng.usize(..2);
    board_where(half.rows(), cols, |row, col| {
        half.is_mine(row, col.min(cols - 1 - col))
    })
}

/// Single blanks that share their corners. They have few loops, and many twins and cycles.
fn lattice(rng: &mut Rng) -> Board {
    let points = sized(rng, 10..30, 2..5, 50..90);
    let cols = 4 * points.cols() - 3;
    board_with_blanks(2 * points.rows() - 1, cols, |(row, col)| {
        let col = col.min(cols - 1 - col);
        row % 2 == 0 && (row + col) % 4 == 0 && points.is_mine(row / 2, col / 2)
    })
}

/// A random path of single blanks and its mirror image, which make a ring wherever they part and
/// meet again. Nearly every blank has an even border.
fn braid(rng: &mut Rng) -> Board {
    let axis = 10;
    let mut path = vec![2 * rng.usize(1..=axis / 2)];
    for step in 0..rng.usize(5..30) {
        let col = path[step];
        let is_leftward = col == axis || (col > 2 && rng.bool());
        path.push(if is_leftward { col - 2 } else { col + 2 });
    }
    let cols = if rng.bool() { 2 * axis + 1 } else { axis + 3 };
    board_with_blanks(2 * path.len() - 1, cols, |(row, col)| {
        row % 2 == 0 && (col == path[row / 2] || cols > 2 * axis && col == 2 * axis - path[row / 2])
    })
}

/// One of the 8 ways to turn and flip a board.
fn turned(board: &Board, way: usize) -> Board {
    let (rows, cols) = (board.rows(), board.cols());
    let flipped = |row, col| {
        let row = if way & 1 == 0 { row } else { rows - 1 - row };
        let col = if way & 2 == 0 { col } else { cols - 1 - col };
        board.is_mine(row, col)
    };
    match way & 4 {
        0 => board_where(rows, cols, flipped),
        _ => board_where(cols, rows, |row, col| flipped(col, row)),
    }
}

/// By plain search, or for a large component by the graph solver, which has no collector.
fn whole_value(board: &Board) -> Option<Grundy> {
    let (vertices, edges) = flooded_graph(board);
    summed_value(vertices, &edges, 20).map(Grundy).or_else(|| {
        let graph = Graph::with_edges(vertices, edges).unwrap();
        Solver::new().budget(BUDGET).grundy(&graph).ok()
    })
}

fn judged(board: &Board, mut solver: Solver) -> Option<Winner> {
    let report = Question::winner().ask(board, &mut solver).unwrap();
    report.winner?.ok()
}

/// Streams each board in all 8 orientations. Over the boards, each orientation meets each set of
/// forced paths and each memory limit.
fn check(boards: u64, generate: fn(&mut Rng) -> Board, must_run: &[Route]) {
    let mut decided = 0;
    for seed in 0..boards {
        let board = generate(&mut Rng::with_seed(seed));
        let Some(expected) = whole_value(&board) else {
            continue;
        };
        for way in 0..8 {
            let board = turned(&board, way);
            let forced = FORCED[(way + seed as usize) % FORCED.len()];
            let memory = MEMORY_LIMITS[seed as usize % MEMORY_LIMITS.len()];
            let solver = || Solver::new().budget(BUDGET).memory(memory);
            let case = format!("seed {seed}, way {way}, {forced:?}, {memory} bytes:\n{board:?}");
            match forcing(forced, || board.analyze(solver()).grundy) {
                Ok(streamed) => {
                    assert_eq!(streamed, expected, "{case}");
                    decided += 1;
                }
                Err(undecided) => assert_ne!(undecided.limit, Limit::Size, "{case}"),
            }
            if let Some(winner) = forcing(forced, || judged(&board, solver())) {
                assert_eq!(winner, expected.winner(), "{case}");
            }
        }
    }
    assert!(decided > 4 * boards, "only {decided} values were compared");
    for &path in must_run {
        assert!(times_taken(path) > 0, "no board took {path:?}");
    }
}

const EVERY_PATH: &[Route] = &[
    Collection, OpenTwins, Outgrown, Twins, Waiting, Cuts, Search, Sweep, Large,
];

#[test]
fn noisy_boards() {
    check(96, noisy, EVERY_PATH);
}

#[test]
fn tall_boards() {
    check(96, tall, EVERY_PATH);
}

#[test]
fn periodic_boards() {
    check(192, periodic, EVERY_PATH);
}

#[test]
fn mirrored_boards() {
    check(192, mirrored, EVERY_PATH);
}

#[test]
fn lattices() {
    check(
        192,
        lattice,
        &[Collection, OpenTwins, Outgrown, Twins, Mirror],
    );
}

#[test]
fn a_component_that_is_not_held_still_has_its_formula() {
    let mut by_formula = 0;
    for seed in 0..300 {
        let board = [braid, braid, lattice][seed % 3](&mut Rng::with_seed(seed as u64));
        let board = turned(&board, seed % 8);
        let before = times_taken(Outgrown);
        let forced = &[Collection, OpenTwins, Outgrown];
        if let Ok(streamed) = forcing(forced, || {
            board.analyze(Solver::new().budget(BUDGET)).grundy
        }) {
            assert_eq!(Some(streamed), whole_value(&board), "seed {seed}");
            by_formula += u32::from(times_taken(Outgrown) > before);
        }
    }
    assert!(by_formula > 100, "{by_formula}");
}

#[test]
fn boards_that_are_parted_by_mines_add() {
    let generators = [tall, periodic, mirrored, lattice];
    let mut compared = 0;
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let upper = rng.choice(generators).unwrap()(rng);
        let lower = rng.choice(generators).unwrap()(rng);
        let cols = upper.cols().min(lower.cols());
        let wall = upper.rows();
        let is_mine = |row: usize, col| match row.checked_sub(wall + 1) {
            Some(below) => lower.is_mine(below, col),
            None => row == wall || upper.is_mine(row, col),
        };
        let streamed = |rows: Range<usize>| {
            let part = board_where(rows.len(), cols, |row, col| is_mine(rows.start + row, col));
            let part = turned(&part, seed as usize % 8);
            let analyze = || part.analyze(Solver::new().budget(BUDGET));
            forcing(&[Collection, OpenTwins], analyze).grundy.ok()
        };
        // Each part keeps the wall, which makes numbers of the cells beside it.
        let end = wall + 1 + lower.rows();
        if let [Some(first), Some(second), Some(both)] =
            [0..wall + 1, wall..end, 0..end].map(streamed)
        {
            assert_eq!(first ^ second, both, "seed {seed}");
            compared += 1;
        }
    }
    assert!(compared > 40, "{compared}");
}

#[test]
fn a_held_board_has_the_same_value_without_the_collector() {
    for seed in 0..40 {
        let board = mirrored(&mut Rng::with_seed(seed));
        let Some(expected) = whole_value(&board) else {
            continue;
        };
        let parts = Game::new(board, Solver::new()).unwrap().explain().unwrap();
        let groups: Grundy = parts.groups.iter().map(|group| group.grundy.unwrap()).sum();
        assert_eq!(groups ^ Grundy(parts.isolated % 2), expected, "seed {seed}");
    }
}

#[test]
fn a_game_keeps_the_right_value_from_a_question_for_the_winner() {
    for seed in 0..60 {
        let board = noisy(&mut Rng::with_seed(seed));
        let Some(expected) = whole_value(&board) else {
            continue;
        };
        let mut game = Game::new(board, Solver::new()).unwrap();
        let answers = forcing(&[Waiting, Cuts], || (game.winner(), game.grundy()));
        assert_eq!(
            answers,
            (Ok(expected.winner()), Ok(expected)),
            "seed {seed}"
        );
    }
}
