//! A board as SVG.

use lastmove::mines::{Board, Cell};
use svg::node::element::{Circle, Definitions, Group, Path, Rectangle, Text, Title, Use};
use svg::{Document, Node};

use super::{Scene, letter};

const CELL: usize = 28;
const LEFT: usize = 44;
const TOP: usize = 84;
const INK: &str = "#1f2430";
const FAINT: &str = "#687080";

/// A white page with a title and a line under it. The svg crate escapes the text.
pub fn page(width: usize, height: usize, title: &str, subtitle: &str) -> Document {
    let width = width
        .max(32 + 10 * title.chars().count())
        .max(32 + 8 * subtitle.chars().count());
    Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("font-size", 13)
        .set("fill", INK)
        .add(Title::new(title))
        .add(
            Rectangle::new()
                .set("width", width)
                .set("height", height)
                .set("fill", "white"),
        )
        .add(
            label(16, 26, title)
                .set("font-size", 16)
                .set("font-weight", "bold"),
        )
        .add(label(16, 48, subtitle))
}

pub fn label(x: usize, y: usize, text: impl ToString) -> Text {
    Text::new(text.to_string()).set("x", x).set("y", y)
}

/// The name, the meaning and the drawing of each kind of tile.
fn tiles() -> [(&'static str, &'static str, Group); 7] {
    let square = |fill| {
        let square = Rectangle::new().set("width", CELL).set("height", CELL);
        Group::new().add(square.set("fill", fill).set("stroke", "#c3c8d2"))
    };
    let line = |path, colour, width: f32| {
        Path::new()
            .set("d", path)
            .set("fill", "none")
            .set("stroke", colour)
            .set("stroke-width", width)
    };
    let circle = |radius| {
        Circle::new()
            .set("cx", CELL / 2)
            .set("cy", CELL / 2)
            .set("r", radius)
    };
    let spikes = line("M14 4v20M4 14h20M7 7l14 14M21 7L7 21", INK, 2.0);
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
            square("#f3c4e4").add(line("M14 2l12 12-12 12L2 14z", "#9c1f73", 1.5)),
        ),
        (
            "isolated",
            "isolated number",
            square("#fdeec2").add(circle(9).set("fill", "none").set("stroke", "#9a6b00")),
        ),
        (
            "revealed",
            "revealed",
            square("white").add(line("M0 28L28 0M0 14L14 0M14 28l14-14", "#c3c8d2", 1.0)),
        ),
        (
            "wins",
            "winning click",
            Group::new().add(line("M2 2h24v24H2z", "#08753a", 3.0)),
        ),
    ]
}

fn tile(name: &str, x: usize, y: usize) -> Use {
    Use::new()
        .set("href", format!("#{name}"))
        .set("x", x)
        .set("y", y)
}

fn mines_around(board: &Board, row: usize, col: usize) -> usize {
    let in_row = |row| {
        (col.saturating_sub(1)..=col + 1)
            .filter(|&col| board.is_mine(row, col))
            .count()
    };
    (row.saturating_sub(1)..=row + 1).map(in_row).sum()
}

pub fn svg(scene: Scene, title: &str, verdict: &str) -> String {
    let (game, board) = (scene.game, scene.game.board());
    let (rows, cols) = (board.rows(), board.cols());
    let (mut definitions, mut legend, mut entries) = (Definitions::new(), Group::new(), 0);
    let legend_left = LEFT + cols * CELL + 28;
    for (name, meaning, drawing) in tiles() {
        definitions.append(drawing.set("id", name));
        if (name != "revealed" || !game.clicks().is_empty())
            && (name != "wins" || scene.winning.is_some())
        {
            let y = TOP + entries * (CELL + 6);
            legend = legend.add(tile(name, legend_left, y)).add(label(
                legend_left + CELL + 8,
                y + 19,
                meaning,
            ));
            entries += 1;
        }
    }
    let mut grid = Group::new().set("text-anchor", "middle");
    let mut axes = Group::new()
        .set("text-anchor", "middle")
        .set("fill", FAINT)
        .set("font-size", 11);
    (0..cols).for_each(|col| axes.append(label(LEFT + col * CELL + CELL / 2, TOP - 8, col)));
    for row in 0..rows {
        axes.append(label(LEFT - 16, TOP + row * CELL + 18, row));
        for col in 0..cols {
            let number = || Some(mines_around(board, row, col).to_string());
            let (name, text) = match game.cell(row, col) {
                _ if game.is_revealed(row, col) => ("revealed", None),
                Some(Cell::Blank(opening)) => ("blank", Some(letter(opening).into())),
                Some(Cell::Border(_)) => ("border", number()),
                Some(Cell::Shared(..)) => ("shared", number()),
                Some(Cell::Isolated) => ("isolated", number()),
                Some(Cell::Mine) | None => ("mine", None),
            };
            let (x, y) = (LEFT + col * CELL, TOP + row * CELL);
            grid.append(tile(name, x, y));
            text.into_iter()
                .for_each(|text| grid.append(label(x + CELL / 2, y + 19, text)));
            if scene.wins((row, col)) {
                grid.append(tile("wins", x, y));
            }
        }
    }
    let height = TOP + (rows * CELL).max(entries * (CELL + 6)) + 16;
    format!(
        "{}\n",
        page(legend_left + 320, height, title, verdict)
            .add(definitions)
            .add(axes)
            .add(grid)
            .add(legend)
    )
}
