//! Plain solutions of both problems, each with the mistakes that contestants make.

use std::collections::HashSet;

use lastmove::Winner;
use lastmove::stones::Table;

pub fn numbers(input: &str) -> impl Iterator<Item = usize> {
    let words = input.split_ascii_whitespace();
    words.map(|word| word.parse().unwrap())
}

pub fn queries(input: &str) -> Vec<(usize, usize)> {
    let piles: Vec<usize> = numbers(input).skip(1).collect();
    piles.chunks(2).map(|pair| (pair[0], pair[1])).collect()
}

pub fn is_lost(a: usize, b: usize) -> bool {
    Table::builtin().winner(a as u32, b as u32) == Ok(Winner::Second)
}

pub fn stones_answer(input: &str, is_lost: impl Fn(usize, usize) -> bool) -> String {
    let name = |(a, b)| if is_lost(a, b) { "Bob\n" } else { "Alice\n" };
    queries(input).into_iter().map(name).collect()
}

/// A solution that knows only the moves with `allows(from_first, k, s)`, which take k from one pile
/// and s·k from the other. To stay quick it is right about large piles, which only helps it.
pub fn knowing_only(allows: fn(bool, usize, usize) -> bool) -> impl Fn(usize, usize) -> bool {
    const BOUND: usize = 200;
    let mut won = vec![[false; BOUND]; BOUND];
    for a in 0..BOUND {
        for b in 0..BOUND {
            if won[a][b] {
                continue;
            }
            for k in 1..BOUND {
                for s in 0..=BOUND / k {
                    for (first, x, y) in [(true, a + k, b + s * k), (false, a + s * k, b + k)] {
                        if x.max(y) < BOUND && allows(first, k, s) {
                            won[x][y] = true;
                        }
                    }
                }
            }
        }
    }
    move |a, b| match a.max(b) {
        ..BOUND => !won[a][b],
        _ => is_lost(a, b),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    None,
    FourConnectedFill,
    ParityTheWrongWayRound,
    IsolatedNumbersForgotten,
    OnlyCountsTheClicks,
    MinesOfTheLastCaseKept,
    ExpectsSortedMines,
    RowsAndColumnsSwapped,
    RowsWrapAround,
    RoomForFewOpenings,
    RoomForSmallOpenings,
}

struct Grid {
    rows: usize,
    cols: usize,
    is_mine: Vec<bool>,
    mistake: Mistake,
}

impl Grid {
    fn around(&self, cell: usize) -> impl Iterator<Item = usize> {
        let row = (cell / self.cols) as isize;
        let col = (cell % self.cols) as isize;
        let cols = self.cols as isize;
        (0..9).filter_map(move |step| {
            let near_col = col + step % 3 - 1;
            let near = (row + step / 3 - 1) * cols + near_col;
            let in_row = (0..cols).contains(&near_col) || self.mistake == Mistake::RowsWrapAround;
            let near = usize::try_from(near).ok()?;
            (in_row && near < self.rows * self.cols).then_some(near)
        })
    }

    /// The Grundy value, or `None` if the solution crashes or meets a shared cell.
    fn value(&self) -> Option<usize> {
        let cells = 0..self.is_mine.len();
        let mut is_blank = vec![true; cells.len()];
        for mine in cells.clone().filter(|&cell| self.is_mine[cell]) {
            for near in self.around(mine) {
                is_blank[near] = false;
            }
        }
        let mut owner = vec![None; cells.len()];
        let mut borders = Vec::new();
        for start in cells.clone() {
            if is_blank[start] && owner[start].is_none() {
                borders.push(self.fill(start, &is_blank, &mut owner)?);
            }
        }
        let isolated = cells.filter(|&cell| !self.is_mine[cell] && owner[cell].is_none());
        let isolated = isolated.count();
        let openings = |even: usize| {
            let values = borders.iter().map(|border| 1 + (border + even) % 2);
            values.fold(0, |sum, value| sum ^ value)
        };
        match self.mistake {
            Mistake::RoomForFewOpenings if borders.len() > 50_000 => None,
            Mistake::ParityTheWrongWayRound => Some(openings(1) ^ (isolated % 2)),
            Mistake::IsolatedNumbersForgotten => Some(openings(0)),
            Mistake::OnlyCountsTheClicks => Some((borders.len() + isolated) % 2),
            _ => Some(openings(0) ^ (isolated % 2)),
        }
    }

    /// Claims the cells of an opening, and counts its border.
    fn fill(&self, start: usize, is_blank: &[bool], owner: &mut [Option<usize>]) -> Option<usize> {
        let mut blanks = vec![start];
        let mut border = 0;
        let mut done = 0;
        owner[start] = Some(start);
        while let Some(&cell) = blanks.get(done) {
            done += 1;
            for near in self.around(cell) {
                let diagonal =
                    near / self.cols != cell / self.cols && near % self.cols != cell % self.cols;
                if is_blank[near] && diagonal && self.mistake == Mistake::FourConnectedFill {
                    continue;
                }
                match owner[near].replace(start) {
                    Some(other) if other != start && self.mistake == Mistake::None => return None,
                    None if is_blank[near] => blanks.push(near),
                    None => border += 1,
                    Some(_) => {}
                }
            }
        }
        (done < 999_999 || self.mistake != Mistake::RoomForSmallOpenings).then_some(border)
    }
}

/// What the solution prints, or `None` if it crashes. The right one refuses a broken promise.
pub fn mines_answer(input: &str, mistake: Mistake) -> Option<String> {
    let mut numbers = numbers(input);
    let mut next = || numbers.next().unwrap();
    let mut answer = String::new();
    let mut kept = HashSet::new();
    for case in 1..=next() {
        let [rows, cols, count] = [next(), next(), next()];
        let mut mines: Vec<_> = (0..count).map(|_| (next(), next())).collect();
        match mistake {
            Mistake::ExpectsSortedMines => mines.dedup_by(|later, earlier| later < earlier),
            Mistake::RowsAndColumnsSwapped => mines = mines.iter().map(|&(r, c)| (c, r)).collect(),
            Mistake::MinesOfTheLastCaseKept => {
                kept.extend(mines);
                mines = kept.iter().copied().collect();
            }
            _ => {}
        }
        let mut is_mine = vec![false; rows * cols];
        for (row, col) in mines {
            if row < rows && col < cols {
                is_mine[row * cols + col] = true;
            }
        }
        let grid = Grid {
            rows,
            cols,
            is_mine,
            mistake,
        };
        let name = match grid.value()? {
            0 => "Fanglaoshi",
            _ => "Xiemao",
        };
        answer += &format!("Case #{case}: {name}\n");
    }
    Some(answer)
}
