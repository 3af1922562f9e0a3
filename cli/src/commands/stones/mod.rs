//! `lastmove stones`

mod stream;
mod text;

use lastmove::stones::Question;

use crate::commands::table::{Hold, Solving};
use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams::Output;
use crate::ui::target::Target;
use crate::ui::words::{json_line, whole};
pub use text::taking;

/// Say who wins from two piles of stones and what to take, or which pile loses beside one pile
///
/// A move takes k > 0 stones from one pile and a multiple of k, perhaps none, from the other.
#[derive(Debug, Default, clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove stones 3 5
  lastmove stones 123456 654321 --json
  lastmove stones 20 31 --moves --grundy
  lastmove stones 4401
  lastmove stones 729995 998985 --table million.table
  printf '3 5\\n2,3\\n' | lastmove stones - --json"
)]
pub struct Args {
    /// The first pile, or - to answer a position from each line of standard input
    #[arg(value_parser = first)]
    pub n: First,
    /// The second pile; without it, print the partner of the first
    #[arg(value_parser = whole::<u64>)]
    pub m: Option<u64>,
    /// List every winning move
    #[arg(long)]
    pub moves: bool,
    #[command(flatten)]
    pub target: Target,
    /// Print the Grundy value, for piles up to 5000
    #[arg(long)]
    pub grundy: bool,
    #[command(flatten)]
    pub solving: Solving,
    #[command(flatten)]
    pub hold: Hold,
    /// Print one JSON object for each position
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub enum First {
    Pile(u64),
    #[default]
    Stream,
}

fn first(text: &str) -> Result<First, String> {
    match text {
        "-" => Ok(First::Stream),
        _ => whole(text).map(First::Pile),
    }
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        match (self.n, self.m) {
            (First::Pile(n), Some(m)) => self.position((n, m), out),
            (First::Pile(_), None) if self.moves || self.grundy => Err(Failure::usage(
                "--moves and --grundy need the second pile, <M>, too",
            )),
            (First::Pile(n), None) => self.partner(n, out),
            (First::Stream, None) => stream::run(&self, out),
            (First::Stream, Some(_)) => Err(Failure::usage(
                "with -, both piles come from standard input",
            )),
        }
    }

    fn position(&self, piles: (u64, u64), out: &mut Output) -> Outcome {
        let answer = self.solving.solver(self.hold)?.answer(self.question(piles));
        let answer = answer.map_err(|error| self.solving.refusal(error, &self.command()))?;
        if self.json {
            return Ok(json_line(out, &answer)?);
        }
        Ok(text::write_answer(
            out,
            &answer,
            self.target,
            text::IN_LINES,
        )?)
    }

    fn partner(&self, pile: u64, out: &mut Output) -> Outcome {
        #[derive(serde::Serialize)]
        struct Fields {
            pile: u64,
            partner: Option<u64>,
        }
        let partner = self.solving.solver(self.hold)?.partner(pile);
        let partner = partner.map_err(|error| self.solving.refusal(error, &self.command()))?;
        if self.json {
            return Ok(json_line(out, &Fields { pile, partner })?);
        }
        Ok(text::write_partner(out, pile, partner)?)
    }

    fn question(&self, (n, m): (u64, u64)) -> Question {
        Question::new(n, m)
            .moves(self.moves)
            .to(self.target.value())
            .grundy(self.grundy)
    }

    /// What the user ran, as a refusal repeats it.
    fn command(&self) -> String {
        let mut command = match (self.n, self.m) {
            (First::Pile(n), Some(m)) => format!("stones {n} {m}"),
            (First::Pile(n), None) => format!("stones {n}"),
            (First::Stream, _) => "stones -".into(),
        };
        let to = format!(" --to {}", self.target.value());
        let flags = [
            (self.moves, " --moves"),
            (!self.target.is_a_win(), &to),
            (self.grundy, " --grundy"),
            (self.json, " --json"),
        ];
        command.extend(
            flags
                .iter()
                .filter(|(is_set, _)| *is_set)
                .map(|(_, flag)| *flag),
        );
        command
    }
}
