//! Boards up to 32×32, in the caller's workspace.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use lastmove::mines::small::{Board, Cells, Dealer, Game, MAX_SIDE, Solver};

use crate::answer::{LM_DEFAULT, lm_mines_answer};
use crate::opponent::{lm_choice, lm_opponent, with_opponent};
use crate::pointers::{Marked, items, items_mut, output};
use crate::status::lm_status::{self, LM_BAD_SIZE, LM_ILLEGAL_MOVE};
use crate::status::{Outcome, boundary, fail};

/// The most rows, and the most columns, of a small board.
pub const LM_SMALL_SIDE: usize = 32;
const _: () = assert!(LM_SMALL_SIDE == MAX_SIDE);

/// A game in progress on a small board. The caller holds it, and lm_mines_game_start() sets it up.
/// To take a click back, keep a copy.
#[repr(C)]
pub struct lm_mines_game {
    opaque: [u64; 40],
}

struct Match {
    game: Game,
    budget: u32,
}

impl Match {
    // Apart from its caller, whose search then has the stack that this took.
    #[inline(never)]
    unsafe fn new(rows: *const u32, height: usize, width: usize) -> Outcome<Self> {
        // No row is read unless the sides are valid.
        Board::new(height, width)?;
        // SAFETY: the header's contract.
        let board = Board::from_bits(unsafe { items(rows, height) }?, width)?;
        Ok(Self {
            game: Game::new(board),
            budget: Solver::DEFAULT_BUDGET,
        })
    }

    unsafe fn solver<'w>(&self, workspace: *mut c_void, size: usize) -> Outcome<Solver<'w>> {
        // SAFETY: the header's contract.
        Ok(Solver::new(unsafe { items_mut(workspace.cast(), size) }?).budget(self.budget))
    }

    fn answer(&self, solver: &mut Solver, place: &mut MaybeUninit<lm_mines_answer>) -> Outcome {
        let grundy = self.game.grundy(solver);
        let click = grundy.and_then(|_| self.game.winning_click(solver));
        let stats = self.game.board().stats();
        place.write(lm_mines_answer::new(
            stats,
            grundy.ok(),
            click.unwrap_or(None),
            click.err(),
        ));
        click?;
        Ok(())
    }
}

fn cell(row: u64, col: u64) -> (usize, usize) {
    [row, col]
        .map(|place| usize::try_from(place).unwrap_or(usize::MAX))
        .into()
}

/// Writes a word for each row of a board, into an array of `capacity`.
unsafe fn write_rows(cells: &Cells, height: usize, rows: *mut u32, capacity: usize) -> Outcome {
    if capacity < height {
        return Err(fail(
            LM_BAD_SIZE,
            "the array has fewer words than the board has rows",
        ));
    }
    // SAFETY: the header's contract.
    let rows = unsafe { items_mut(rows.cast::<MaybeUninit<u32>>(), capacity) }?;
    for (row, word) in rows.iter_mut().enumerate() {
        word.write(cells.row(row));
    }
    Ok(())
}

/// The counts, the value and a winning click of a small board, before any click.
///
/// Bit c of rows[r] is a mine in row r and column c. The sides are 1 to LM_SMALL_SIDE. The workspace
/// may have any size and alignment; zero it before its first use. 1 KiB decides nearly every real
/// board, and 0 bytes most. Threads may share the rows, and each needs its own workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_mines_small(
    rows: *const u32,
    height: usize,
    width: usize,
    workspace: *mut c_void,
    workspace_size: usize,
    answer: *mut lm_mines_answer,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let held = Match::new(rows, height, width)?;
        held.answer(
            &mut held.solver(workspace, workspace_size)?,
            output(answer)?,
        )
    })
}

/// Only the counts of a small board, which need no workspace. Threads may share the rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_mines_small_stats(
    rows: *const u32,
    height: usize,
    width: usize,
    answer: *mut lm_mines_answer,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let stats = Match::new(rows, height, width)?.game.board().stats();
        output(answer)?.write(lm_mines_answer::new(stats, None, None, None));
        Ok(())
    })
}

/// Writes the `height` rows of a random small board: the first that `lastmove generate mines` deals
/// from this seed. The rows serve one call at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_mines_deal(
    rows: *mut u32,
    height: usize,
    width: usize,
    mines: usize,
    seed: u64,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let board = Dealer::new(height, width, mines, seed)?.deal();
        write_rows(board.mines(), height, rows, height)
    })
}

/// Starts a game with every cell hidden, on a copy of rows that are as for lm_mines_small().
/// Threads may share the rows, and not the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_mines_game_start(
    game: *mut lm_mines_game,
    rows: *const u32,
    height: usize,
    width: usize,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        Marked::set(game, Match::new(rows, height, width)?)?;
        Ok(())
    })
}

/// Bounds the time of each question about a game, to this many steps of its search. LM_DEFAULT is
/// 1,000,000, and any other number above 2^32 - 1 counts as that. An answer asks two questions: the value, and the click. Threads may not share the game during this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_mines_game_set_budget(
    game: *mut lm_mines_game,
    steps: u64,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        Marked::<Match>::get_mut(game)?.budget = match steps {
            LM_DEFAULT => Solver::DEFAULT_BUDGET,
            _ => steps.try_into().unwrap_or(u32::MAX),
        };
        Ok(())
    })
}

/// Makes a move, or gives LM_ILLEGAL_MOVE for a mine, a revealed cell or one off the board. Threads
/// may not share the game during this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_mines_game_click(
    game: *mut lm_mines_game,
    row: u64,
    col: u64,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let (row, col) = cell(row, col);
        let clicked = Marked::<Match>::get_mut(game)?.game.click(row, col);
        clicked.map_err(|error| fail(LM_ILLEGAL_MOVE, error))
    })
}

/// What a cell shows: its `number` of neighbouring mines, or -1 for a mine, and whether it is revealed.
/// A cell off the board is LM_BAD_SIZE. Threads may share the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_mines_game_cell(
    game: *const lm_mines_game,
    row: u64,
    col: u64,
    number: *mut i32,
    is_revealed: *mut bool,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let game = &Marked::<Match>::get(game)?.game;
        let (number, is_revealed) = (output(number)?, output(is_revealed)?);
        let (row, col) = cell(row, col);
        if row >= game.board().rows() || col >= game.board().cols() {
            return Err(fail(LM_BAD_SIZE, "the cell is off the board"));
        }
        number.write(game.board().number(row, col).map_or(-1, i32::from));
        is_revealed.write(game.is_revealed(row, col));
        Ok(())
    })
}

/// The hidden safe cells, as a word for each row. The game is over when there are none.
///
/// `capacity` is the length of `clicks`, at least the height. Threads may share the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_mines_game_legal_clicks(
    game: *const lm_mines_game,
    clicks: *mut u32,
    capacity: usize,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let game = &Marked::<Match>::get(game)?.game;
        write_rows(game.legal_clicks(), game.board().rows(), clicks, capacity)
    })
}

/// As lm_mines_small(), for the position after the clicks so far. Threads may share the game, and each
/// needs its own workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_mines_game_answer(
    game: *const lm_mines_game,
    workspace: *mut c_void,
    workspace_size: usize,
    answer: *mut lm_mines_answer,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let held = Marked::<Match>::get(game)?;
        held.answer(
            &mut held.solver(workspace, workspace_size)?,
            output(answer)?,
        )
    })
}

/// Every winning click, as a word for each row. This can be LM_UNDECIDED where the value is not.
///
/// `capacity` is the length of `clicks`, at least the height. Threads may share the game, and each needs
/// its own workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_mines_game_winning_clicks(
    game: *const lm_mines_game,
    workspace: *mut c_void,
    workspace_size: usize,
    clicks: *mut u32,
    capacity: usize,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let held = Marked::<Match>::get(game)?;
        let winning = held
            .game
            .winning_clicks(&mut held.solver(workspace, workspace_size)?)?;
        write_rows(&winning, held.game.board().rows(), clicks, capacity)
    })
}

/// The row and the column that an opponent clicks, or LM_END if the game is over. The click is not yet
/// made. It takes at most twice the budget, and always finds a legal click.
///
/// Threads may share the game. The workspace and the opponent, which is NULL for the perfect one, serve
/// one call at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_mines_game_choose(
    game: *const lm_mines_game,
    opponent: *mut lm_opponent,
    workspace: *mut c_void,
    workspace_size: usize,
    choice: *mut lm_choice,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let held = Marked::<Match>::get(game)?;
        let solver = &mut held.solver(workspace, workspace_size)?;
        let place = output(choice)?;
        let choice = with_opponent(opponent, |opponent| held.game.choose(solver, opponent))?;
        place.write(lm_choice::new(choice, |(row, col)| {
            [row as u64, col as u64]
        })?);
        Ok(())
    })
}
