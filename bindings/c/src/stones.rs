//! The stones game.

use lastmove::Winner;
use lastmove::stones::{Partner, Table, small::Game};

use crate::opponent::{lm_choice, lm_opponent, with_opponent};
use crate::pointers::{exclusive, output};
use crate::status::lm_status::{self, LM_ILLEGAL_MOVE, LM_UNDECIDED};
use crate::status::{Outcome, boundary, fail};
use crate::table::{lm_table, table_of};

/// Who wins two piles, and how.
#[repr(C)]
#[derive(Default)]
pub struct lm_stones_answer {
    /// Whether the player who moves next wins.
    pub first_wins: bool,
    /// If so, the piles after a winning move, in the order given. Otherwise zeros.
    pub piles_after: [u64; 2],
    /// The stones that this move takes from each pile.
    pub taken: [u64; 2],
    reserved: [u64; 4],
}

/// The stones that a winning move takes.
unsafe fn hint(table: *const lm_table, a: u64, b: u64) -> Outcome<Option<(u64, u64)>> {
    // SAFETY: the header's contract.
    let hint = Game::new(a, b).hint(unsafe { table_of(table) });
    hint.map_err(|beyond| fail(LM_UNDECIDED, beyond))
}

/// The winner and a winning move.
///
/// Piles beyond the table have an answer if one move reaches a losing pair in it, and are
/// LM_UNDECIDED otherwise. Threads may share the table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_stones(
    table: *const lm_table,
    a: u64,
    b: u64,
    answer: *mut lm_stones_answer,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let place = output(answer)?;
        let mut answer = lm_stones_answer::default();
        if let Some((first, second)) = hint(table, a, b)? {
            answer.first_wins = true;
            answer.piles_after = [a - first, b - second];
            answer.taken = [first, second];
        }
        place.write(answer);
        Ok(())
    })
}

/// The winner alone. Within the table that is one lookup; beyond it, this is as lm_stones().
/// Threads may share the table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_stones_winner(
    table: *const lm_table,
    a: u64,
    b: u64,
    first_wins: *mut bool,
) -> lm_status {
    // SAFETY: the header's contract.
    unsafe {
        // This path cannot panic and calls nothing, so it needs no boundary and no stack frame.
        let is_plain_win = match table.as_ref() {
            // Here the compiler knows the table's layout.
            None => Table::builtin().is_plain_win(a, b),
            Some(handle) => handle.table.is_plain_win(a, b),
        };
        if is_plain_win && !first_wins.is_null() {
            first_wins.write(true);
            return lm_status::LM_OK;
        }
        any_winner(table, a, b, first_wins)
    }
}

#[cold]
#[inline(never)]
unsafe extern "C" fn any_winner(
    table: *const lm_table,
    a: u64,
    b: u64,
    first_wins: *mut bool,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let place = output(first_wins)?;
        let narrow = |pile: u64| u32::try_from(pile).unwrap_or(u32::MAX);
        place.write(match table_of(table).winner(narrow(a), narrow(b)) {
            Ok(winner) => winner == Winner::First,
            Err(_) => hint(table, a, b)?.is_some(),
        });
        Ok(())
    })
}

/// The one pile that makes a losing pair with this one. `exists` is false if it is proved that no
/// pile does, and then `partner` is 0.
///
/// It is LM_UNDECIDED if the table shows neither. It reads the whole table, which threads may share.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_stones_partner(
    table: *const lm_table,
    pile: u64,
    exists: *mut bool,
    partner: *mut u64,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let (exists, partner) = (output(exists)?, output(partner)?);
        let pile = u32::try_from(pile).unwrap_or(u32::MAX);
        let found = match table_of(table).partner(pile) {
            Partner::Is(other) => Some(other),
            Partner::Never => None,
            Partner::Unknown => return Err(fail(LM_UNDECIDED, "the table is too small to tell")),
        };
        exists.write(found.is_some());
        partner.write(found.unwrap_or(0).into());
        Ok(())
    })
}

/// Makes a move: takes these amounts from piles[0] and piles[1], or gives LM_ILLEGAL_MOVE. The piles serve
/// one call at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_stones_take(piles: *mut u64, first: u64, second: u64) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let piles: &mut [u64; 2] = exclusive(piles.cast())?;
        let mut game = Game::new(piles[0], piles[1]);
        game.take(first, second)
            .map_err(|error| fail(LM_ILLEGAL_MOVE, error))?;
        *piles = game.piles().into();
        Ok(())
    })
}

/// The stones that an opponent takes from each pile, or LM_END if both are empty. The move is not
/// yet made.
///
/// Threads may share the table. The opponent, which is NULL for the perfect one, serves one call at
/// a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_stones_choose(
    table: *const lm_table,
    a: u64,
    b: u64,
    opponent: *mut lm_opponent,
    choice: *mut lm_choice,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let place = output(choice)?;
        let choice = with_opponent(opponent, |opponent| {
            Game::new(a, b).choose(table_of(table), opponent)
        })?;
        place.write(lm_choice::new(choice, |taken| taken.into())?);
        Ok(())
    })
}
