//! A game of mines in progress.

use lastmove::Grundy;
use lastmove::mines::{Cell, Game};
use lastmove::picture::BoardPicture;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::boards::report_json;
use crate::host::{Thrown, check_list, json, refused, undecided};
use crate::packed::{self, unpack};
use crate::search;

#[derive(Serialize)]
struct Group<'a> {
    openings: &'a [u32],
    shared: usize,
    grundy: Option<Grundy>,
    formula: Grundy,
}

#[derive(Serialize)]
struct Explanation<'a> {
    groups: Vec<Group<'a>>,
    isolated: u32,
    formula: Grundy,
}

/// The one thing that stays in the module between calls. `src/held-game.ts` frees it.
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
        packed::flat(self.0.legal_clicks())
    }

    /// The index of the role, the number, whether it is revealed, and then the cell's openings.
    pub fn cell(&self, row: usize, col: usize) -> Option<Vec<u32>> {
        let number = self.0.board().number(row, col).unwrap_or(0).into();
        let revealed = self.0.is_revealed(row, col).into();
        Some(match self.0.cell(row, col)? {
            Cell::Mine => vec![0, number, revealed],
            Cell::Blank(opening) => vec![1, number, revealed, opening],
            Cell::Border(opening) => vec![2, number, revealed, opening],
            Cell::Shared(lower, higher) => vec![3, number, revealed, lower, higher],
            Cell::Isolated => vec![4, number, revealed],
        })
    }

    /// For each cell, row by row, the length of its [`Self::cell`] and then that.
    pub fn cells(&self) -> Thrown<Vec<u32>> {
        let (rows, cols) = (self.0.board().rows(), self.0.board().cols());
        check_list("cells", rows * cols)?;
        let mut flat = Vec::new();
        for row in 0..rows {
            for col in 0..cols {
                let fields = self.cell(row, col).unwrap_or_default();
                flat.push(fields.len() as u32);
                flat.extend(fields);
            }
        }
        Ok(flat)
    }

    pub fn analyze(&mut self, winner_only: bool, to: Option<u32>) -> Thrown<String> {
        report_json(&self.0.report(search::question(winner_only, to)))
    }

    pub fn hint(&mut self) -> Thrown<String> {
        let click = self.0.winning_click();
        search::check_memory(click.err())?;
        Ok(json(&click.map_err(|error| undecided(error.on_board()))?))
    }

    pub fn choose(&mut self, seed: Option<u64>) -> String {
        json(&self.0.choose(&mut search::opponent(seed)))
    }

    pub fn explain(&mut self) -> Thrown<String> {
        let explanation = self.0.explain();
        for group in &explanation.groups {
            search::check_memory(group.grundy.err())?;
        }
        let groups = explanation.groups.iter().map(|group| Group {
            openings: &group.openings,
            shared: group.shared,
            grundy: group.grundy.ok(),
            formula: group.formula,
        });
        Ok(json(&Explanation {
            groups: groups.collect(),
            isolated: explanation.isolated,
            formula: explanation.formula,
        }))
    }

    pub fn svg(&mut self, title: &str, subtitle: &str, moves: bool) -> Thrown<String> {
        let board = self.0.board();
        BoardPicture::check_size(board.rows() as u64, board.cols()).map_err(refused)?;
        let winning = moves.then(|| self.0.winning_cells().ok()).flatten();
        let picture = BoardPicture::new(&self.0).map_err(refused)?;
        let picture = picture.title(title).subtitle(subtitle);
        Ok(picture.winning(winning.as_ref()).to_string())
    }
}

#[wasm_bindgen]
pub fn opening_letter(opening: u32) -> char {
    Cell::letter(opening)
}
