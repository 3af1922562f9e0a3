//! A game of mines in progress.

use lastmove::mines::{Cell, Game};
use lastmove::picture::BoardPicture;
use wasm_bindgen::prelude::*;

use crate::boards::analysis;
use crate::host::{Thrown, check_list, json, long_json, refused, reserve, undecided};
use crate::packed::{self, unpack};
use crate::search;

/// The one thing that stays in the module between calls. `src/full-engine.ts` frees it.
#[wasm_bindgen]
pub struct HeldGame(Game);

#[wasm_bindgen]
impl HeldGame {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &[u32], budget: Option<f64>) -> Thrown<Self> {
        let game = Game::new(unpack(board)?, search::solver(budget)).map_err(refused)?;
        Ok(Self(game))
    }

    pub fn click(&mut self, row: usize, col: usize) -> Thrown<()> {
        let clicked = self.0.click(row, col);
        clicked.map_err(|error| refused(format_args!("click {row},{col}: {error}")))
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn is_over(&self) -> bool {
        self.0.legal_clicks().next().is_none()
    }

    pub fn legal_clicks(&self) -> Thrown<Vec<u32>> {
        packed::flat("cells", self.0.legal_clicks())
    }

    /// The cells from `first` to `end`, counted row by row. Each is the index of its role, its
    /// number, whether it is revealed, and then its openings.
    pub fn cells(&self, first: usize, end: usize) -> Thrown<Vec<u32>> {
        let board = self.0.board();
        let mut flat = Vec::new();
        reserve("cells", &mut flat, 5 * (end - first))?;
        for (row, col) in (first..end).map(|index| (index / board.cols(), index % board.cols())) {
            let number = board.number(row, col).unwrap_or(0).into();
            let revealed = self.0.is_revealed(row, col).into();
            match self.0.cell(row, col) {
                Some(Cell::Mine) | None => flat.extend([0, number, revealed]),
                Some(Cell::Blank(opening)) => flat.extend([1, number, revealed, opening]),
                Some(Cell::Border(opening)) => flat.extend([2, number, revealed, opening]),
                Some(Cell::Shared(a, b)) => flat.extend([3, number, revealed, a, b]),
                Some(Cell::Isolated) => flat.extend([4, number, revealed]),
            }
        }
        Ok(flat)
    }

    pub fn analyze(&mut self, winner_only: bool, to: Option<u32>) -> Thrown<JsValue> {
        let report = self.0.report(&search::question(winner_only, to));
        analysis(report.map_err(refused)?)
    }

    pub fn hint(&mut self) -> Thrown<Vec<u32>> {
        let click = self.0.winning_click();
        search::check_memory(click.err())?;
        let click = click.map_err(|error| undecided(error.on_board()))?;
        packed::flat("cells", click.into_iter())
    }

    pub fn choose(&mut self, seed: Option<u64>) -> String {
        json(&self.0.choose(&mut search::opponent(seed)))
    }

    pub fn explain(&mut self) -> Thrown<String> {
        let explanation = self.0.explain().map_err(refused)?;
        let mut count = 0;
        for group in &explanation.groups {
            search::check_memory(group.grundy.err())?;
            count += group.graph().count();
        }
        check_list("vertices and edges", count)?;
        long_json("groups", &explanation)
    }

    pub fn svg(&mut self, title: &str, subtitle: &str, moves: bool) -> Thrown<String> {
        let board = self.0.board();
        BoardPicture::check_size(board.rows() as u64, board.cols()).map_err(refused)?;
        let winning = moves.then(|| self.0.winning_clicks().ok()).flatten();
        let picture = BoardPicture::new(&self.0).map_err(refused)?;
        let picture = picture.title(title).subtitle(subtitle);
        Ok(picture.winning(winning.as_ref()).to_string())
    }
}

#[wasm_bindgen]
pub fn opening_letter(opening: u32) -> char {
    Cell::letter(opening)
}
