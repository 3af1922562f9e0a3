//! `--show` and `--svg`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use lastmove::mines::{Game, Report, Stats};
use lastmove::picture::BoardPicture;

use super::report;
use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams::{self, Output};
use crate::ui::{save, screen};

#[derive(clap::Args)]
pub struct Drawing {
    /// Draw the board in the terminal
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Draw the board to an SVG file
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    #[arg(skip)]
    has_had_a_board: AtomicBool,
}

impl Drawing {
    pub fn is_wanted(&self) -> bool {
        self.show || self.svg.is_some()
    }

    pub fn check(&self) -> Outcome {
        if self.svg.as_deref().is_some_and(streams::is_stdin) {
            return Err(Failure::usage(
                "standard output carries the answers: give --svg a name other than -",
            ));
        }
        Ok(())
    }

    /// Saves the picture, and adds the drawing to `text`. `played` clicks have been made in
    /// the `game`, which is asked for only if the board fits.
    pub fn draw(
        &self,
        text: &mut Vec<u8>,
        report: &Report,
        game: impl FnOnce() -> Outcome<Game>,
        title: &str,
        played: usize,
    ) -> Outcome {
        let refused =
            |cause: &dyn std::fmt::Display| Failure::usage(format_args!("{title}: {cause}"));
        let Stats { rows, cols, .. } = report.stats;
        if self.svg.is_none() {
            screen::check_size(rows, cols).map_err(|cause| refused(&cause))?;
        } else if self.has_had_a_board.swap(true, Ordering::Relaxed) {
            return Err(refused(
                &"not drawn, because --svg takes only the first board",
            ));
        } else {
            BoardPicture::check_size(rows, cols).map_err(|error| refused(&error))?;
        }
        let mut game = game()?;
        // A picture marks the winning clicks, and can do without them.
        let winning = match &report.winning_clicks {
            Some(clicks) => clicks.clone().ok(),
            None if matches!(report.grundy, Some(Ok(_))) => game.winning_clicks().ok(),
            None => None,
        };
        if let Some(path) = &self.svg {
            let verdict = report::verdict(report, played).unwrap_or_default();
            let picture = BoardPicture::new(&game).map_err(|error| refused(&error))?;
            let picture = picture
                .winning(winning.as_ref())
                .title(title)
                .subtitle(&verdict);
            save::picture(path, &picture.to_string(), &mut Output)?;
        }
        if self.show {
            screen::check_size(rows, cols).map_err(|cause| refused(&cause))?;
            write!(text, "\n{}", screen::board(&game, winning.as_ref()))?;
        }
        Ok(())
    }
}
