//! The one position that the module holds, and the questions about it.

use std::sync::Mutex;

use lastmove::mines::Stats;
use lastmove::mines::small::{Game, MAX_SIDE, Solver};
use lastmove::{Grundy, Opponent, Outlook, Winner};

use crate::boards::take_board;
use crate::host::{Fault, give, give_cell, say, status};

const WORKSPACE_BYTES: usize = 300 << 10;

// No import calls back into the module, so neither is ever found locked.
static GAME: Mutex<Option<Game>> = Mutex::new(None);
static WORKSPACE: Mutex<[u8; WORKSPACE_BYTES]> = Mutex::new([0; WORKSPACE_BYTES]);

/// Asks about the position that `start` began.
fn ask(budget: u32, question: impl FnOnce(&mut Game, &mut Solver) -> Result<(), Fault>) -> u32 {
    status(|| {
        let mut game = GAME.try_lock().map_err(|_| Fault::Range)?;
        let mut workspace = WORKSPACE.try_lock().map_err(|_| Fault::Range)?;
        let solver = &mut Solver::new(&mut *workspace).budget(budget);
        question(game.as_mut().ok_or(Fault::Range)?, solver)
    })
}

/// Takes a board, and holds it with every cell hidden.
#[unsafe(no_mangle)]
extern "C" fn start() -> u32 {
    status(|| {
        *GAME.try_lock().map_err(|_| Fault::Range)? = Some(Game::new(take_board()?));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn click(row: usize, col: usize) -> u32 {
    ask(0, |game, _| {
        let refused = |error| Fault::Range.because(format_args!("click {row},{col}: {error}"));
        game.click(row, col).map_err(refused)
    })
}

#[unsafe(no_mangle)]
extern "C" fn legal_clicks() -> u32 {
    ask(0, |game, _| {
        game.legal_clicks().iter().for_each(give_cell);
        Ok(())
    })
}

/// For each cell, the openings that reveal it, numbered from 1, and then zeros.
fn openings_of(game: &Game) -> [[[u16; 2]; MAX_SIDE]; MAX_SIDE] {
    let mut openings = [[[0; 2]; MAX_SIDE]; MAX_SIDE];
    let untouched = Game::new(game.board().clone());
    let mut count = 0;
    for (row, col) in untouched.legal_clicks().iter() {
        if openings[row % MAX_SIDE][col % MAX_SIDE][0] != 0
            || game.board().number(row, col) != Some(0)
        {
            continue;
        }
        count += 1;
        let mut opened = untouched.clone();
        let _ = opened.click(row, col);
        for (row, cells) in openings.iter_mut().enumerate() {
            let mut revealed = untouched.legal_clicks().row(row) ^ opened.legal_clicks().row(row);
            while revealed != 0 {
                let cell = &mut cells[revealed.trailing_zeros() as usize % MAX_SIDE];
                cell[usize::from(cell[0] != 0)] = count;
                revealed &= revealed - 1;
            }
        }
    }
    openings
}

/// Gives the cells from `first` to `end`, counted row by row, as `HeldGame::cells` does.
#[unsafe(no_mangle)]
extern "C" fn cells(first: usize, end: usize) -> u32 {
    ask(0, |game, _| {
        let openings = openings_of(game);
        let cols = game.board().cols().max(1);
        for (row, col) in (first..end).map(|index| (index / cols, index % cols)) {
            let number = game.board().number(row, col);
            let openings = openings[row % MAX_SIDE][col % MAX_SIDE];
            give(match (number, openings) {
                (None, _) => 0,
                (Some(0), _) => 1,
                (_, [0, _]) => 4,
                (_, [_, 0]) => 2,
                _ => 3,
            });
            give(number.unwrap_or(0).into());
            give(game.is_revealed(row, col).into());
            for opening in openings
                .into_iter()
                .filter_map(|from_one| from_one.checked_sub(1))
            {
                give(opening.into());
            }
        }
        Ok(())
    })
}

/// Begins a JSON object.
fn say_stats(stats: Stats) {
    let mut before = '{';
    for (name, count) in Stats::NAMES.iter().zip(stats.counts()) {
        say(format_args!("{before}\"{name}\":{}", count as u32));
        before = ',';
    }
}

#[unsafe(no_mangle)]
extern "C" fn stats() -> u32 {
    ask(0, |game, _| {
        say_stats(game.board().stats());
        say(format_args!("}}"));
        Ok(())
    })
}

/// Gives the JSON of a `Report`. With `moves`, the clicks that leave `to` come as words.
#[unsafe(no_mangle)]
extern "C" fn analyze(budget: u32, winner_only: bool, moves: bool, to: u32) -> u32 {
    ask(budget, |game, solver| {
        say_stats(game.board().stats());
        let grundy = game.grundy(solver);
        match grundy {
            _ if winner_only => {}
            Ok(Grundy(value)) => say(format_args!(",\"grundy\":{value}")),
            Err(_) => say(format_args!(",\"grundy\":null")),
        }
        let winner = match grundy.map(Grundy::winner) {
            Ok(Winner::First) => "\"first\"",
            Ok(Winner::Second) => "\"second\"",
            Err(_) => "null",
        };
        say(format_args!(",\"winner\":{winner}"));
        let mut obstacle = grundy.err();
        if moves {
            let clicks = grundy.and_then(|_| game.clicks_to(solver, Grundy(to)));
            obstacle = clicks.map(|clicks| clicks.iter().for_each(give_cell)).err();
            let list = if obstacle.is_some() { "null" } else { "[]" };
            say(format_args!(",\"winning_clicks\":{list}"));
        }
        if let Some(obstacle) = obstacle {
            say(format_args!(
                ",\"component\":{{\"openings\":{},\"shared\":{}}}",
                obstacle.vertices, obstacle.edges
            ));
        }
        say(format_args!("}}"));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn hint(budget: u32) -> u32 {
    ask(budget, |game, solver| {
        let click = game.winning_click(solver);
        let click = click.map_err(|error| Fault::Undecided.because(error.on_board()))?;
        click.into_iter().for_each(give_cell);
        Ok(())
    })
}

/// Gives the JSON of a `Choice`, or `null`.
#[unsafe(no_mangle)]
extern "C" fn choose(budget: u32, is_beatable: bool, seed: u64) -> u32 {
    ask(budget, |game, solver| {
        let mut opponent = match is_beatable {
            true => Opponent::beatable(seed),
            false => Opponent::perfect(),
        };
        let Some(choice) = game.choose(solver, &mut opponent) else {
            say(format_args!("null"));
            return Ok(());
        };
        let (row, col) = choice.play;
        let outlook = match choice.outlook {
            Outlook::Wins => "wins",
            Outlook::Loses => "loses",
            Outlook::Random => "random",
            _ => "unproved",
        };
        say(format_args!(
            "{{\"play\":[{row},{col}],\"outlook\":\"{outlook}\"}}"
        ));
        Ok(())
    })
}
