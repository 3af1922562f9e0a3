//! `lastmove play stones`

use std::ops::RangeInclusive;

use lastmove::stones::{Game, Solver, Table};
use lastmove::{Opponent, Outlook, Winner};

use super::{Duel, Entry, Keyboard, Match, Player, Start};
use crate::commands::stones::taking;
use crate::commands::table::{Hold, Solving};
use crate::ui::failure::Outcome;
use crate::ui::streams::Output;
use crate::ui::words::whole;

/// Piles that last a few moves, and that a person can think through.
const DEALT: RangeInclusive<u32> = 10..=60;

/// Play the stones game. Type how many stones to take from each pile
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove play stones --opponent beatable
  lastmove play stones 5 7 --first computer"
)]
pub struct Args {
    /// The first pile [default: random piles that you can win from]
    #[arg(value_parser = whole::<u64>, requires = "m")]
    n: Option<u64>,
    /// The second pile
    #[arg(value_parser = whole::<u64>)]
    m: Option<u64>,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    solving: Solving,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let seed = self.start.seed();
        let given = self.n.zip(self.m);
        let (n, m) = given.unwrap_or_else(|| deal(seed, self.start.first));
        let game = Stones {
            game: Game::new(n, m),
            solver: self.solving.solver(Hold::IN_MEMORY)?,
            solving: &self.solving,
        };
        let duel = Duel {
            game,
            opponent: self.start.opponent(seed, given.is_none(), out)?,
            keyboard: Keyboard::standard(),
            out,
        };
        duel.run(self.start.first)
    }
}

/// Piles from which the person wins with perfect play.
fn deal(seed: u64, first: Player) -> (u64, u64) {
    let person = match first {
        Player::You => Winner::First,
        Player::Computer => Winner::Second,
    };
    let table = Table::builtin().truncated(*DEALT.end());
    let table = table.expect("the built-in table reaches further");
    let suits =
        |&(a, b): &(u32, u32)| DEALT.contains(&a.min(b)) && table.winner(a, b) == Ok(person);
    let piles = table.sample_queries(seed).find(suits);
    let (a, b) = piles.expect("the queries have no end");
    (a.into(), b.into())
}

struct Stones<'a> {
    game: Game,
    solver: Solver,
    solving: &'a Solving,
}

impl Match for Stones<'_> {
    const RULES: &'static str = "\
Take k > 0 from one pile and a multiple of k, perhaps none, from the other.
Whoever cannot move loses. Type the two amounts, such as 2 6 or 0 1.";
    const PROMPT: &'static str = "Take how many from each pile?";

    fn picture(&self) -> String {
        let (n, m) = self.game.piles();
        format!("Piles: {n} and {m}\n")
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    fn hint(&mut self) -> Outcome<Option<Entry>> {
        let (n, m) = self.game.piles();
        let refused = |error| self.solving.refusal(error, &format!("play stones {n} {m}"));
        self.game.hint(&mut self.solver).map_err(refused)
    }

    fn choose(&mut self, opponent: &mut Opponent) -> Option<(Entry, Outlook)> {
        let choice = self.game.choose(&mut self.solver, opponent)?;
        Some((choice.play, choice.outlook))
    }

    fn play(&mut self, (first, second): Entry) -> Result<String, String> {
        let before = self.game.piles();
        let taken = self.game.take(first, second);
        taken.map_err(|error| error.to_string())?;
        Ok(format!("take {}", taking(before, self.game.piles())))
    }

    fn undo(&mut self) {
        self.game.undo();
    }
}
