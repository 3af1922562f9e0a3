//! `lastmove completions`

use std::io::Write;

use clap::CommandFactory;

use crate::ui::failure::Outcome;
use crate::ui::streams::Output;

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(lastmove completions bash)
  lastmove completions fish > ~/.config/fish/completions/lastmove.fish")]
pub struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut crate::Command::command(),
            "lastmove",
            &mut script,
        );
        Ok(out.write_all(&script)?)
    }
}
