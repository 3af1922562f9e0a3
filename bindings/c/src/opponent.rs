//! The computer as a player of either game.

use lastmove::{Choice, Opponent, Outlook};

use crate::pointers::Marked;
use crate::status::lm_status::{self, LM_END};
use crate::status::{Outcome, boundary, fail};

/// An opponent that can be beaten. The caller holds it, and lm_opponent_beatable() sets it up.
///
/// In its place NULL is the perfect one, which wins all that it can prove won, and makes a lost
/// game last.
#[repr(C)]
pub struct lm_opponent {
    opaque: [u64; 6],
}

/// What is known about a move that an opponent chose.
#[repr(i32)]
pub enum lm_outlook {
    /// It is proved to win.
    LM_OUTLOOK_WINS = 0,
    /// Every move loses against perfect play.
    LM_OUTLOOK_LOSES = 1,
    /// The position is beyond the limits, so the move is legal and no more.
    LM_OUTLOOK_UNPROVED = 2,
    /// A beatable opponent made it at random.
    LM_OUTLOOK_RANDOM = 3,
}

/// A legal move that an opponent chose.
#[repr(C)]
pub struct lm_choice {
    /// The stones to take from each pile, or the row and the column to click.
    pub play: [u64; 2],
    /// What is known about it.
    pub outlook: lm_outlook,
    reserved: [u64; 2],
}

impl lm_choice {
    pub(crate) fn new<M>(
        choice: Option<Choice<M>>,
        play: impl FnOnce(M) -> [u64; 2],
    ) -> Outcome<Self> {
        let choice = choice.ok_or_else(|| fail(LM_END, "the game is over"))?;
        Ok(Self {
            play: play(choice.play),
            outlook: match choice.outlook {
                Outlook::Wins => lm_outlook::LM_OUTLOOK_WINS,
                Outlook::Loses => lm_outlook::LM_OUTLOOK_LOSES,
                Outlook::Random => lm_outlook::LM_OUTLOOK_RANDOM,
                _ => lm_outlook::LM_OUTLOOK_UNPROVED,
            },
            reserved: [0; 2],
        })
    }
}

pub unsafe fn with_opponent<T>(
    opponent: *mut lm_opponent,
    play: impl FnOnce(&mut Opponent) -> T,
) -> Outcome<T> {
    let mut perfect = Opponent::perfect();
    Ok(play(if opponent.is_null() {
        &mut perfect
    } else {
        // SAFETY: the header's contract.
        unsafe { Marked::get_mut(opponent) }?
    }))
}

/// Sets up an opponent that makes half of its moves at random. The same seed gives the same game.
/// It serves one call at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_opponent_beatable(opponent: *mut lm_opponent, seed: u64) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        Marked::set(opponent, Opponent::beatable(seed))?;
        Ok(())
    })
}
