//! Minesweeper from the rules, a cell at a time.

use std::collections::HashMap;

use fastrand::Rng;
use lastmove::mines::Board;

pub type At = (usize, usize);

pub fn board_where(
    rows: usize,
    cols: usize,
    mut is_mine: impl FnMut(usize, usize) -> bool,
) -> Board {
    Board::with_mines(
        rows,
        cols,
        cells(rows, cols).filter(|&(row, col)| is_mine(row, col)),
    )
    .unwrap()
}

pub fn random_board(rng: &mut Rng, rows: usize, cols: usize, percent: u32) -> Board {
    board_where(rows, cols, |_, _| rng.u32(..100) < percent)
}

/// The board with a mine in every cell that is next to none of the wanted blanks.
pub fn board_with_blanks(rows: usize, cols: usize, is_blank: impl Fn(At) -> bool) -> Board {
    board_where(rows, cols, |row, col| {
        let near_rows = row.saturating_sub(1)..rows.min(row + 2);
        let near_cols = col.saturating_sub(1)..cols.min(col + 2);
        let mut near = near_rows.flat_map(|row| near_cols.clone().map(move |col| (row, col)));
        !near.any(&is_blank)
    })
}

fn cells(rows: usize, cols: usize) -> impl Iterator<Item = At> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}

fn around(board: &Board, (row, col): At) -> impl Iterator<Item = At> + use<> {
    let rows = board.rows();
    let cols = board.cols();
    cells(3, 3)
        .map(move |(down, right)| ((row + down).wrapping_sub(1), (col + right).wrapping_sub(1)))
        .filter(move |&(r, c)| r < rows && c < cols)
}

fn is_blank(board: &Board, at: At) -> bool {
    around(board, at).all(|(row, col)| !board.is_mine(row, col))
}

fn safe_cells(board: &Board) -> impl Iterator<Item = At> {
    cells(board.rows(), board.cols()).filter(|&(row, col)| !board.is_mine(row, col))
}

/// The cells reached from `start`, going on from those that `spreads`, into those that are
/// `allowed`.
fn flood(
    board: &Board,
    start: At,
    spreads: impl Fn(At) -> bool,
    allowed: impl Fn(At) -> bool,
) -> Vec<At> {
    let mut found = vec![start];
    let mut seen = std::collections::HashSet::from([start]);
    let mut next = 0;
    while let Some(&at) = found.get(next) {
        if spreads(at) {
            found.extend(around(board, at).filter(|&near| allowed(near) && seen.insert(near)));
        }
        next += 1;
    }
    found
}

fn revealed_by(board: &Board, click: At) -> Vec<At> {
    flood(board, click, |at| is_blank(board, at), |_| true)
}

#[derive(Debug, Default, PartialEq)]
pub struct Flooded {
    pub openings: u64,
    pub isolated: u64,
    pub shared: u64,
    pub islands: u64,
    /// The published formula, with each shared cell given to the opening found first.
    pub classic: u32,
}

pub fn flood_fill(board: &Board) -> Flooded {
    let mut found = Flooded::default();
    let mut times = HashMap::<At, u32>::new();
    for at in safe_cells(board).filter(|&at| is_blank(board, at)) {
        if !times.contains_key(&at) {
            let opening = revealed_by(board, at);
            let border = opening
                .iter()
                .filter(|&at| !is_blank(board, *at) && !times.contains_key(at))
                .count();
            found.openings += 1;
            found.classic ^= 1 + border as u32 % 2;
            opening
                .into_iter()
                .for_each(|at| *times.entry(at).or_default() += 1);
        }
    }
    assert!(
        times.values().all(|&times| times <= 2),
        "a number borders at most two openings"
    );
    found.shared = times.values().filter(|&&times| times == 2).count() as u64;
    for at in safe_cells(board) {
        if !times.contains_key(&at) {
            let island = flood(
                board,
                at,
                |_| true,
                |near| !board.is_mine(near.0, near.1) && !times.contains_key(&near),
            );
            found.islands += 1;
            found.isolated += island.len() as u64;
            times.extend(island.into_iter().map(|at| (at, 1)));
        }
    }
    found.classic ^= found.isolated as u32 % 2;
    found
}

/// The vertices and the edges of a board's game: a vertex for each opening and each isolated number,
/// and an edge or a loop for each other number.
pub fn flooded_graph(board: &Board) -> (u32, Vec<(u32, u32)>) {
    let mut vertices = 0;
    // The openings that reveal each cell.
    let mut openings = vec![vec![Vec::new(); board.cols()]; board.rows()];
    for at in safe_cells(board).filter(|&at| is_blank(board, at)) {
        if openings[at.0][at.1].is_empty() {
            for (row, col) in revealed_by(board, at) {
                openings[row][col].push(vertices);
            }
            vertices += 1;
        }
    }
    let mut edges = Vec::new();
    for (row, col) in safe_cells(board).filter(|&at| !is_blank(board, at)) {
        match openings[row][col][..] {
            [] => vertices += 1,
            [only] => edges.push((only, only)),
            [first, second] => edges.push((first, second)),
            _ => panic!("a number borders at most two openings"),
        }
    }
    (vertices, edges)
}

/// The game on the cells themselves, for up to 64 of them. A position is the set of hidden safe
/// cells.
pub struct CellGame {
    /// Each safe cell, its bit, and the bits that a click on it reveals.
    clicks: Vec<(At, u64, u64)>,
    memo: HashMap<u64, u32>,
    pub hidden: u64,
}

impl CellGame {
    pub fn new(board: &Board) -> Self {
        let bit = |(row, col): At| 1u64 << (row * board.cols() + col);
        let clicks: Vec<_> = safe_cells(board)
            .map(|at| {
                (
                    at,
                    bit(at),
                    revealed_by(board, at).into_iter().map(bit).sum(),
                )
            })
            .collect();
        Self {
            hidden: clicks.iter().map(|click| click.1).sum(),
            clicks,
            memo: HashMap::new(),
        }
    }

    fn options(&self, hidden: u64) -> Vec<(At, u64)> {
        self.clicks
            .iter()
            .filter(|click| hidden & click.1 != 0)
            .map(|&(at, _, reveals)| (at, hidden & !reveals))
            .collect()
    }

    pub fn value(&mut self, hidden: u64) -> u32 {
        if !self.memo.contains_key(&hidden) {
            let seen = self
                .options(hidden)
                .into_iter()
                .fold(0u64, |seen, (_, after)| seen | 1 << self.value(after));
            self.memo.insert(hidden, seen.trailing_ones());
        }
        self.memo[&hidden]
    }

    pub fn legal(&self) -> Vec<At> {
        self.options(self.hidden)
            .into_iter()
            .map(|(at, _)| at)
            .collect()
    }

    pub fn winning(&mut self) -> Vec<At> {
        self.clicks_to(0)
    }

    pub fn clicks_to(&mut self, value: u32) -> Vec<At> {
        self.options(self.hidden)
            .into_iter()
            .filter(|&(_, after)| self.value(after) == value)
            .map(|(at, _)| at)
            .collect()
    }

    pub fn click(&mut self, at: At) {
        self.hidden = self
            .options(self.hidden)
            .into_iter()
            .find(|option| option.0 == at)
            .unwrap()
            .1;
    }

    /// The search takes about 2 to this power steps.
    pub fn numbers(board: &Board) -> usize {
        safe_cells(board).filter(|&at| !is_blank(board, at)).count()
    }
}
