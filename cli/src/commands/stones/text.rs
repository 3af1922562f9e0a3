//! The answers in words.

use std::io::{self, Write};

use lastmove::stones::Answer;

use crate::ui::target::Target;

/// What stands before each later part of an answer.
pub struct Layout {
    sentence: &'static str,
    first_move: &'static str,
    next_move: &'static str,
}

pub const IN_LINES: Layout = Layout {
    sentence: "\n",
    first_move: "\n  ",
    next_move: "\n  ",
};

pub const ON_ONE_LINE: Layout = Layout {
    sentence: " ",
    first_move: " ",
    next_move: "; ",
};

/// "3 from the second pile, leaving 3 and 2".
pub fn taking((n, m): (u64, u64), (a, b): (u64, u64)) -> String {
    match (n - a, m - b) {
        (first, 0) => format!("{first} from the first pile, leaving {a} and {b}"),
        (0, second) => format!("{second} from the second pile, leaving {a} and {b}"),
        (first, second) => {
            format!("{first} from the first pile and {second} from the second, leaving {a} and {b}")
        }
    }
}

pub fn write_answer(
    out: &mut impl Write,
    answer: &Answer,
    target: Target,
    layout: Layout,
) -> io::Result<()> {
    match (answer.winning_move, answer.piles) {
        (Some(after), piles) => {
            write!(out, "The first player wins: take {}.", taking(piles, after))
        }
        (None, (0, 0)) => write!(out, "The second player wins: there is nothing to take."),
        (None, (n, m)) => write!(
            out,
            "The second player wins: every move from {n} and {m} loses."
        ),
    }?;
    if let Some(value) = answer.grundy {
        write!(out, "{}The Grundy value is {value}.", layout.sentence)?;
    }
    match answer.moves.as_deref() {
        None => {}
        Some([]) if target.is_a_win() => {}
        Some([]) => write!(out, "{}{}.", layout.sentence, target.heading(0, "move"))?,
        Some(moves) => {
            let heading = target.heading(moves.len(), "move");
            write!(out, "{}{heading}:", layout.sentence)?;
            let mut gap = layout.first_move;
            for &after in moves {
                write!(out, "{gap}take {}", taking(answer.piles, after))?;
                gap = layout.next_move;
            }
        }
    }
    writeln!(out)
}

pub fn write_partner(out: &mut impl Write, pile: u64, partner: Option<u64>) -> io::Result<()> {
    match partner {
        Some(partner) => writeln!(
            out,
            "The partner of {pile} is {partner}: the second player wins from these two piles."
        ),
        None => writeln!(
            out,
            "{pile} has no partner: the first player wins, whatever the other pile is."
        ),
    }
}
