//! `--to`, and the words for the moves that it lists.

use lastmove::Grundy;

use crate::ui::words::{counted, whole};

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Target {
    /// List the moves that leave this Grundy value, which win beside other games whose values XOR
    /// to it
    #[arg(long, value_name = "VALUE", default_value_t = 0, requires = "moves")]
    #[arg(value_parser = whole::<u32>, allow_negative_numbers = true)]
    to: u32,
}

impl Target {
    pub fn value(self) -> Grundy {
        Grundy(self.to)
    }

    /// Whether the moves are those that win the game alone.
    pub fn is_a_win(self) -> bool {
        self.to == 0
    }

    /// "2 winning moves", or "2 moves to the value 3".
    pub fn heading(self, count: usize, noun: &str) -> String {
        match self.to {
            0 => counted(count as u64, &format!("winning {noun}")),
            value if count == 0 => format!("No {noun} leaves the value {value}"),
            value => format!("{} to the value {value}", counted(count as u64, noun)),
        }
    }
}
