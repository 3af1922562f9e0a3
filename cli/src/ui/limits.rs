//! The limits of a contest's input, which `validate` checks and `generate --suite` keeps.

use lastmove::contest::{Problem, Validator};

use crate::ui::failure::{Failure, Outcome};
use crate::ui::words::{positive, whole};

#[derive(clap::Args)]
#[group(id = "limits")]
pub struct StonesLimits {
    /// The largest T
    #[arg(long, value_name = "T", value_parser = positive)]
    #[arg(default_value_t = Problem::Stones.max_cases().into())]
    max_cases: u64,
    /// The smallest pile
    #[arg(long, value_name = "N", value_parser = whole::<u64>, default_value_t = 1)]
    min_pile: u64,
    /// The largest pile
    #[arg(long, visible_alias = "max", value_name = "N", value_parser = whole::<u64>)]
    #[arg(default_value_t = Problem::Stones.max_size().into())]
    pub max_pile: u64,
}

impl StonesLimits {
    pub fn validator(&self) -> Outcome<Validator> {
        let Self {
            min_pile, max_pile, ..
        } = *self;
        if min_pile > max_pile {
            return Err(Failure::usage(format_args!(
                "--min-pile {min_pile} is above --max-pile {max_pile}"
            )));
        }
        Ok(Validator::new(Problem::Stones)
            .max_cases(self.max_cases)
            .min_size(min_pile)
            .max_size(max_pile))
    }
}

#[derive(clap::Args)]
#[group(id = "limits")]
pub struct MinesLimits {
    /// The largest T
    #[arg(long, value_name = "T", value_parser = positive)]
    #[arg(default_value_t = Problem::Mines.max_cases().into())]
    max_cases: u64,
    /// The most rows, and the most columns
    #[arg(long, value_name = "N", value_parser = positive)]
    #[arg(default_value_t = Problem::Mines.max_size().into())]
    max_side: u64,
    /// Let a number border two openings, against the contest's promise
    #[arg(long)]
    allow_shared: bool,
}

impl MinesLimits {
    pub fn validator(&self) -> Validator {
        Validator::new(Problem::Mines)
            .max_cases(self.max_cases)
            .max_size(self.max_side)
            .allow_shared(self.allow_shared)
    }
}
