//! One case of either problem, and the smaller ones that are like it.

use std::fmt::{self, Write};
use std::iter;
use std::ops::Range;

use lastmove::contest::Problem;

/// It displays as its lines of input.
pub trait Case: Clone + fmt::Display {
    const PROBLEM: Problem;
    /// What the size of a case measures.
    const SIZES: &str;

    /// How many cases of this size to put into one input.
    fn count(size: u32) -> u32;
    fn read(next_number: impl FnMut() -> u32) -> Self;
    fn size(&self) -> u32;
    /// Simpler cases, the boldest first. They need not keep the promise.
    fn simpler(&self) -> impl Iterator<Item = Self>;
}

/// The cases of a valid input.
pub fn read<C: Case>(input: &str) -> Vec<C> {
    let words = input.split_ascii_whitespace();
    let mut numbers = words.flat_map(str::parse);
    let mut next = || numbers.next().expect("the input is valid");
    (0..next()).map(|_| C::read(&mut next)).collect()
}

pub fn input<C: Case>(cases: &[C]) -> String {
    let mut text = format!("{}\n", cases.len());
    for case in cases {
        write!(text, "{case}").expect("a string takes any text");
    }
    text
}

/// `first`, and then about half as much each time, down to 1.
pub fn halvings(first: usize) -> impl Iterator<Item = usize> {
    let next = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    iter::successors(Some(first).filter(|&first| first > 0), next)
}

/// The pieces of `0..total` that have this length, from the last, which may be shorter.
pub fn pieces(total: usize, length: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = (0..total).step_by(length).rev();
    starts.map(move |start| start..total.min(start + length))
}

/// A query of the stones problem.
#[derive(Clone)]
pub struct Piles(u32, u32);

impl Case for Piles {
    const PROBLEM: Problem = Problem::Stones;
    const SIZES: &str = "piles";

    fn count(size: u32) -> u32 {
        size * size
    }

    fn read(mut next_number: impl FnMut() -> u32) -> Self {
        Self(next_number(), next_number())
    }

    fn size(&self) -> u32 {
        self.0.max(self.1)
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        let Self(a, b) = *self;
        let lower = |pile: u32| halvings(pile as usize - 1).map(move |step| pile - step as u32);
        let first = lower(a).map(move |a| Self(a, b));
        first.chain(lower(b).map(move |b| Self(a, b)))
    }
}

impl fmt::Display for Piles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.0, self.1)
    }
}

/// A board of the mines problem. It keeps the order of its mines, on which a fault may depend.
#[derive(Clone)]
pub struct Field {
    /// The rows and the columns.
    sides: [u32; 2],
    mines: Vec<[u32; 2]>,
}

impl Field {
    /// Without a band of its rows, for `axis` 0, or of its columns, for 1.
    fn without_band(&self, axis: usize, band: Range<usize>) -> Self {
        let width = band.len() as u32;
        let mut field = self.clone();
        field.sides[axis] -= width;
        field
            .mines
            .retain(|at| !band.contains(&(at[axis] as usize)));
        for mine in &mut field.mines {
            if mine[axis] as usize >= band.end {
                mine[axis] -= width;
            }
        }
        field
    }

    fn without_mines(&self, mines: Range<usize>) -> Self {
        let mut field = self.clone();
        field.mines.drain(mines);
        field
    }

    /// Without one of `parts` equal parts of its rows, its columns or its mines.
    fn without_a_part(&self, parts: usize) -> impl Iterator<Item = Self> {
        // Once the parts are single, finer ones would be the same again.
        let split = move |total: usize| {
            let total = if parts < 2 * total { total } else { 0 };
            pieces(total, total.div_ceil(parts).max(1))
        };
        let bands = (0..2).flat_map(move |axis| {
            split(self.sides[axis] as usize).map(move |band| self.without_band(axis, band))
        });
        let mines = split(self.mines.len()).map(|mines| self.without_mines(mines));
        bands.filter(|field| field.size() > 0).chain(mines)
    }
}

impl Case for Field {
    const PROBLEM: Problem = Problem::Mines;
    const SIZES: &str = "sides";

    /// Fewer of the large boards keep an input to some megabytes.
    fn count(size: u32) -> u32 {
        const CELLS: u32 = 4_000_000;
        (size * size).min(CELLS / (size * size))
    }

    fn read(mut next_number: impl FnMut() -> u32) -> Self {
        let sides = [next_number(), next_number()];
        let mines = (0..next_number()).map(|_| [next_number(), next_number()]);
        Self {
            sides,
            mines: mines.collect(),
        }
    }

    fn size(&self) -> u32 {
        self.sides[0] * self.sides[1]
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        let sorted = (!self.mines.is_sorted()).then(|| {
            let mut field = self.clone();
            field.mines.sort_unstable();
            field
        });
        let parts = (0..=self.size().ilog2() + 1).map(|power| 1 << power);
        let smaller = parts.flat_map(|parts| self.without_a_part(parts));
        smaller.chain(sorted)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rows, cols] = self.sides;
        writeln!(f, "{rows} {cols} {}", self.mines.len())?;
        for [row, col] in &self.mines {
            writeln!(f, "{row} {col}")?;
        }
        Ok(())
    }
}
