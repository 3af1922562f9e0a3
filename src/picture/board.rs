//! A board as SVG.

use std::string::ToString;
use std::{fmt, format};

use super::element::Element;
use super::page::{INK, label, page};
use crate::mines::{BoardError, Cell, CellSet, Game};

const CELL: usize = 28;
const LEFT: usize = 44;
const TOP: usize = 84;
const FAINT: &str = "#687080";

/// The name, the meaning and the drawing of each kind of tile.
fn tiles() -> [(&'static str, &'static str, Element); 7] {
    let square = |fill| {
        let square = Element::new("rect").set("width", CELL).set("height", CELL);
        Element::new("g").add(square.set("fill", fill).set("stroke", "#c3c8d2"))
    };
    let line = |path, colour, width: &str| {
        Element::new("path")
            .set("d", path)
            .set("fill", "none")
            .set("stroke", colour)
            .set("stroke-width", width)
    };
    let circle = |radius| {
        Element::new("circle")
            .set("cx", CELL / 2)
            .set("cy", CELL / 2)
            .set("r", radius)
    };
    let spikes = line("M14 4v20M4 14h20M7 7l14 14M21 7L7 21", INK, "2");
    [
        ("mine", "mine", square("#e4e6eb").add(circle(7)).add(spikes)),
        (
            "blank",
            "blank, with the letter of its opening",
            square("#a9d3f0"),
        ),
        (
            "border",
            "number on the border of one opening",
            square("#e1f0fa"),
        ),
        (
            "shared",
            "number shared by two openings",
            square("#f3c4e4").add(line("M14 2l12 12-12 12L2 14z", "#9c1f73", "1.5")),
        ),
        (
            "isolated",
            "isolated number",
            square("#fdeec2").add(circle(9).set("fill", "none").set("stroke", "#9a6b00")),
        ),
        (
            "revealed",
            "revealed",
            square("white").add(line("M0 28L28 0M0 14L14 0M14 28l14-14", "#c3c8d2", "1")),
        ),
        (
            "wins",
            "winning click",
            Element::new("g").add(line("M2 2h24v24H2z", "#08753a", "3")),
        ),
    ]
}

fn tile(name: &str, x: usize, y: usize) -> Element {
    Element::new("use")
        .set("href", format!("#{name}"))
        .set("x", x)
        .set("y", y)
}

/// A game's board with its openings, shared cells and isolated numbers, and a legend.
///
/// ```
/// use lastmove::mines::{Board, Game, Solver};
/// use lastmove::picture::BoardPicture;
///
/// let game = Game::new(Board::with_mines(4, 4, [(0, 0), (2, 2)])?, Solver::new())?;
/// let svg = BoardPicture::new(&game)?.title("Two mines").to_string();
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct BoardPicture<'a> {
    game: &'a Game,
    winning: Option<&'a CellSet>,
    title: &'a str,
    subtitle: &'a str,
}

impl<'a> BoardPicture<'a> {
    const MAX_SIDE: usize = 255;

    /// Refuses a size that cannot be drawn: one with a side above 255.
    pub fn check_size(rows: u64, cols: usize) -> Result<(), BoardError> {
        if rows.max(cols as u64) > Self::MAX_SIDE as u64 {
            return Err(BoardError::TooLargeToDraw {
                rows,
                cols,
                side: Self::MAX_SIDE,
            });
        }
        Ok(())
    }

    /// The picture of the game as it stands.
    pub fn new(game: &'a Game) -> Result<Self, BoardError> {
        Self::check_size(game.board().rows() as u64, game.board().cols())?;
        Ok(Self {
            game,
            winning: None,
            title: "",
            subtitle: "",
        })
    }

    /// Marks these cells as the winning clicks, if they are known.
    pub fn winning(self, winning: Option<&'a CellSet>) -> Self {
        Self { winning, ..self }
    }

    /// Writes this line above the board.
    pub fn title(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    /// Writes this line under the title.
    pub fn subtitle(self, subtitle: &'a str) -> Self {
        Self { subtitle, ..self }
    }

    fn is_in_legend(&self, tile: &str) -> bool {
        match tile {
            "revealed" => !self.game.clicks().is_empty(),
            "wins" => self.winning.is_some(),
            _ => true,
        }
    }

    fn draw_cell(&self, grid: &mut Element, row: usize, col: usize) {
        let number = self
            .game
            .board()
            .number(row, col)
            .map(|number| number.to_string());
        let (name, text) = match self.game.cell(row, col) {
            _ if self.game.is_revealed(row, col) => ("revealed", None),
            Some(Cell::Blank(opening)) => ("blank", Some(Cell::letter(opening).into())),
            Some(Cell::Border(_)) => ("border", number),
            Some(Cell::Shared(..)) => ("shared", number),
            Some(Cell::Isolated) => ("isolated", number),
            Some(Cell::Mine) | None => ("mine", None),
        };
        let x = LEFT + col * CELL;
        let y = TOP + row * CELL;
        grid.append(tile(name, x, y));
        if let Some(text) = text {
            grid.append(label(x + CELL / 2, y + 19, text));
        }
        if self.winning.is_some_and(|clicks| clicks.contains(row, col)) {
            grid.append(tile("wins", x, y));
        }
    }
}

impl fmt::Display for BoardPicture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.game.board().rows();
        let cols = self.game.board().cols();

        let mut definitions = Element::new("defs");
        let mut legend = Element::new("g");
        let legend_left = LEFT + cols * CELL + 28;
        let mut legend_bottom = TOP;
        for (name, meaning, drawing) in tiles() {
            definitions.append(drawing.set("id", name));
            if self.is_in_legend(name) {
                legend.append(tile(name, legend_left, legend_bottom));
                legend.append(label(legend_left + CELL + 8, legend_bottom + 19, meaning));
                legend_bottom += CELL + 6;
            }
        }

        let mut grid = Element::new("g").set("text-anchor", "middle");
        let mut axes = Element::new("g")
            .set("text-anchor", "middle")
            .set("fill", FAINT)
            .set("font-size", 11);
        for col in 0..cols {
            axes.append(label(LEFT + col * CELL + CELL / 2, TOP - 8, col));
        }
        for row in 0..rows {
            axes.append(label(LEFT - 16, TOP + row * CELL + 18, row));
            for col in 0..cols {
                self.draw_cell(&mut grid, row, col);
            }
        }

        let height = legend_bottom.max(TOP + rows * CELL) + 16;
        let page = page(legend_left + 320, height, self.title, self.subtitle);
        writeln!(
            f,
            "{}",
            page.add(definitions).add(axes).add(grid).add(legend)
        )
    }
}
