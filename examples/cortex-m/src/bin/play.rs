//! Both games against a perfect opponent, over the serial port and with no allocator.

#![no_std]
#![no_main]

use lastmove::mines::{Level, small};
use lastmove::stones::{self, Table};
use lastmove::{Opponent, Outlook};
use lastmove_cortex_m::serial::{self, Line, print};
use lastmove_cortex_m::{exit, ram};

const WORKSPACE_BYTES: usize = 1024;

/// A row and a column, or the stones taken from each pile.
type Move = [u32; 2];

trait Duel {
    fn show(&self);
    /// Returns whether the move is legal.
    fn make(&mut self, step: Move) -> bool;
    /// The best move, or `None` when the game is over.
    fn best(&mut self) -> Option<(Move, Outlook)>;
}

struct Mines<'w>(small::Game, small::Solver<'w>);

impl Duel for Mines<'_> {
    fn show(&self) {
        let board = self.0.board();
        let label = |number: usize| print(if number < 10 { "  %" } else { " %" }, &[number as u32]);
        print("   ", &[]);
        (0..board.cols()).for_each(label);
        for row in 0..board.rows() {
            print("\n", &[]);
            label(row);
            for col in 0..board.cols() {
                print("  ", &[]);
                serial::put(match board.number(row, col) {
                    None => b'*',
                    Some(_) if !self.0.is_revealed(row, col) => b'#',
                    Some(0) => b'.',
                    Some(number) => b'0' + number,
                });
            }
        }
        print("\nClick a # by its row and column.", &[]);
    }

    fn make(&mut self, [row, col]: Move) -> bool {
        self.0.click(row as usize, col as usize).is_ok()
    }

    fn best(&mut self) -> Option<(Move, Outlook)> {
        let choice = self.0.choose(&mut self.1, &mut Opponent::perfect())?;
        Some(([choice.play.0 as u32, choice.play.1 as u32], choice.outlook))
    }
}

impl Duel for stones::small::Game {
    fn show(&self) {
        let (a, b) = self.piles();
        print(
            "Piles: % %\nTake two amounts, one a multiple of the other.",
            &[a as u32, b as u32],
        );
    }

    fn make(&mut self, [first, second]: Move) -> bool {
        self.take(first.into(), second.into()).is_ok()
    }

    fn best(&mut self) -> Option<(Move, Outlook)> {
        let choice = self.choose(&Table::builtin(), &mut Opponent::perfect())?;
        Some(([choice.play.0 as u32, choice.play.1 as u32], choice.outlook))
    }
}

fn tell(who: &str, (step, outlook): (Move, Outlook)) {
    print(who, &step);
    let verdict = match outlook {
        Outlook::Wins => ", which wins.\n",
        Outlook::Loses => ", but every move loses.\n",
        _ => ", which is not proved.\n",
    };
    print(verdict, &[]);
}

/// Takes lines until the person has moved. Returns false to give the game up.
fn take_turn(duel: &mut dyn Duel, best: (Move, Outlook)) -> bool {
    duel.show();
    print(" Or h for a hint, a to follow it, q to give up.\n", &[]);
    loop {
        print("> ", &[]);
        match serial::read_line().map(|line| (line.letter, line.numbers)) {
            Some((None, [Some(a), Some(b)])) if duel.make([a, b]) => return true,
            Some((Some(b'h'), _)) => tell("Try % %", best),
            Some((Some(b'a'), _)) => {
                tell("You play % %", best);
                return duel.make(best.0);
            }
            Some((Some(b'q'), _)) => return false,
            _ => print("That is no move.\n", &[]),
        }
    }
}

#[inline(never)]
fn play(duel: &mut dyn Duel) {
    while let Some(best) = duel.best()
        && take_turn(duel, best)
    {
        let Some(reply) = duel.best() else {
            return print("You win.\n", &[]);
        };
        tell("I play % %", reply);
        duel.make(reply.0);
    }
    print("I win.\n", &[]);
}

/// Apart from the game, so that the dealer leaves the stack before the search starts.
#[inline(never)]
fn deal(level: u32, seed: u32) -> Option<small::Game> {
    let level = Level::ALL.get(level.checked_sub(1)? as usize)?;
    let dealer = small::Dealer::new(level.rows(), level.cols(), level.mines(), seed.into());
    Some(small::Game::new(dealer.ok()?.deal()))
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut WORKSPACE: [u8; WORKSPACE_BYTES] = [0; WORKSPACE_BYTES];
    serial::open();
    print("lastmove: the player who cannot move loses.\n", &[]);
    loop {
        print(
            "m LEVEL SEED for mines (level 1 to 3), s A B for stones, q to quit.\n> ",
            &[],
        );
        let Some(Line {
            letter,
            numbers: [a, b],
        }) = serial::read_line()
        else {
            continue;
        };
        match letter {
            Some(b'm') => {
                if let Some(game) = deal(a.unwrap_or(1), b.unwrap_or(0)) {
                    play(&mut Mines(game, small::Solver::new(WORKSPACE)));
                }
            }
            Some(b's') => {
                let (a, b) = (a.unwrap_or(20), b.unwrap_or(31));
                play(&mut stones::small::Game::new(a.into(), b.into()));
            }
            Some(b'q') => {
                let (statics, stack) = (ram::statics(), ram::deepest_stack());
                print(
                    "RAM: % bytes, % static and % of stack.\n",
                    &[statics + stack, statics, stack],
                );
                exit(true);
            }
            _ => {}
        }
    }
}
