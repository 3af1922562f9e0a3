//! The answer for one board, in words or as JSON.

use std::io::{self, Write};

use lastmove::Winner;
use lastmove::mines::{CellSet, Grundy, Stats, Undecided};

use crate::words::{counted, or_null, side};

pub enum Clicks {
    Unasked,
    One(Result<Option<(usize, usize)>, Undecided>),
    All(Result<CellSet, Undecided>),
}

pub struct Report {
    /// Of the whole board, whatever has been clicked.
    pub stats: Stats,
    pub grundy: Result<Grundy, Undecided>,
    /// How many clicks came before the verdict.
    pub played: u64,
    pub clicks: Clicks,
}

impl Report {
    /// Every winning click, if they are known.
    pub fn winning(&self) -> Option<&CellSet> {
        if let Clicks::All(Ok(clicks)) = &self.clicks {
            Some(clicks)
        } else {
            None
        }
    }

    pub fn verdict(&self) -> String {
        match (self.grundy, self.played) {
            (Err(undecided), _) => format!("Undecided: {undecided}."),
            (Ok(grundy), 0) => format!(
                "The {} player wins (Grundy value {}).",
                side(grundy.winner()),
                grundy.0
            ),
            (Ok(grundy), played) => {
                let fate = if grundy.winner() == Winner::First {
                    "wins"
                } else {
                    "loses"
                };
                format!(
                    "After {}, the player to move {fate} (Grundy value {}).",
                    counted(played, "click"),
                    grundy.0
                )
            }
        }
    }

    pub fn write_text(
        &self,
        out: &mut impl Write,
        title: &str,
        every_click: bool,
    ) -> io::Result<()> {
        let stats = &self.stats;
        writeln!(
            out,
            "{title}: {}×{}, {}",
            stats.rows,
            stats.cols,
            counted(stats.mines, "mine")
        )?;
        let counts = [
            (stats.openings, "opening"),
            (stats.isolated, "isolated number"),
            (stats.shared, "shared cell"),
            (stats.islands, "island"),
        ];
        writeln!(
            out,
            "3BV {}: {}",
            stats.bbbv(),
            counts.map(|(count, noun)| counted(count, noun)).join(", ")
        )?;
        writeln!(out, "{}", self.verdict())?;
        if self.grundy.map(Grundy::winner) != Ok(Winner::First) {
            return Ok(());
        }
        let suggestion = match &self.clicks {
            Clicks::All(Ok(clicks)) if every_click => {
                write!(
                    out,
                    "{} (row,column):",
                    counted(clicks.iter().count() as u64, "winning click")
                )?;
                clicks
                    .iter()
                    .try_for_each(|(row, col)| write!(out, " {row},{col}"))?;
                return writeln!(out);
            }
            Clicks::All(clicks) => clicks.as_ref().ok().and_then(|clicks| clicks.iter().next()),
            Clicks::One(click) => click.ok().flatten(),
            Clicks::Unasked => {
                return writeln!(
                    out,
                    "The board was streamed; --moves holds it and finds the winning clicks."
                );
            }
        };
        match suggestion {
            Some((row, col)) => writeln!(out, "A winning click (row,column): {row},{col}"),
            None => writeln!(
                out,
                "The search for winning clicks gave up; a larger --budget goes further."
            ),
        }
    }

    /// `source` is the file and the number of the board in it.
    pub fn write_json(
        &self,
        out: &mut impl Write,
        every_click: bool,
        source: Option<(&str, u64)>,
    ) -> io::Result<()> {
        let Stats {
            rows,
            cols,
            mines,
            openings,
            isolated,
            shared,
            islands,
            ..
        } = self.stats;
        write!(
            out,
            r#"{{"rows":{rows},"cols":{cols},"mines":{mines},"openings":{openings},"isolated":{isolated},"#
        )?;
        write!(
            out,
            r#""shared":{shared},"islands":{islands},"bbbv":{},"#,
            self.stats.bbbv()
        )?;
        let winner = self
            .grundy
            .ok()
            .map(|grundy| format!("{:?}", side(grundy.winner())));
        write!(
            out,
            r#""grundy":{},"winner":{}"#,
            or_null(self.grundy.ok().map(|grundy| grundy.0)),
            or_null(winner)
        )?;
        if every_click {
            write!(out, r#","winning_clicks":"#)?;
            if let Some(clicks) = self.winning() {
                write!(out, "[")?;
                for (index, (row, col)) in clicks.iter().enumerate() {
                    write!(out, "{}[{row},{col}]", if index == 0 { "" } else { "," })?;
                }
                write!(out, "]")?;
            } else {
                write!(out, "null")?;
            }
        }
        if let (Err(obstacle), _) | (_, &Clicks::All(Err(obstacle))) = (self.grundy, &self.clicks) {
            write!(
                out,
                r#","component":{{"openings":{},"shared":{}}}"#,
                obstacle.vertices, obstacle.edges
            )?;
        }
        if let Some((file, board)) = source {
            write!(
                out,
                r#","file":{},"board":{board}"#,
                serde_json::Value::from(file)
            )?;
        }
        writeln!(out, "}}")
    }
}
