//! The standard sizes of a board.

/// A standard size of board, as Minesweeper programs deal it today.
///
/// ```
/// use lastmove::mines::Level;
///
/// let expert = Level::Expert;
/// assert_eq!((expert.rows(), expert.cols(), expert.mines()), (16, 30, 99));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// 9×9 with 10 mines.
    Beginner,
    /// 16×16 with 40 mines.
    Intermediate,
    /// 16×30 with 99 mines.
    Expert,
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Intermediate, Self::Expert];

    /// `beginner`, `intermediate` or `expert`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        }
    }

    /// The height.
    pub const fn rows(self) -> usize {
        self.size().0
    }

    /// The width.
    pub const fn cols(self) -> usize {
        self.size().1
    }

    /// The number of mines.
    pub const fn mines(self) -> usize {
        self.size().2
    }

    const fn size(self) -> (usize, usize, usize) {
        match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (16, 30, 99),
        }
    }
}
