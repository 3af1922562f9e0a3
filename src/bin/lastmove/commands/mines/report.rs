//! The answer for one board, in words or as JSON.

use std::io::{self, Write};

use lastmove::Winner;
use lastmove::mines::Report;

use crate::ui::words::{counted, json_line};

/// The sentence that names the winner after `played` clicks, if that was asked for.
pub fn verdict(report: &Report, played: usize) -> Option<String> {
    let winner = match report.winner? {
        Ok(winner) => winner,
        Err(undecided) => return Some(format!("Undecided: {}.", undecided.on_board())),
    };
    let value = match report.grundy {
        Some(Ok(grundy)) => format!(" (Grundy value {grundy})"),
        Some(Err(_)) => " (the Grundy value is out of reach)".into(),
        None => String::new(),
    };
    if played == 0 {
        return Some(format!("The {winner} player wins{value}."));
    }
    let clicks = counted(played as u64, "click");
    let fate = if winner == Winner::First {
        "wins"
    } else {
        "loses"
    };
    Some(format!("After {clicks}, the player to move {fate}{value}."))
}

pub fn write_text(
    out: &mut impl Write,
    report: &Report,
    title: &str,
    played: usize,
) -> io::Result<()> {
    let stats = &report.stats;
    writeln!(
        out,
        "{title}: {}×{}, {}",
        stats.rows,
        stats.cols,
        counted(stats.mines, "mine")
    )?;
    let counts = [
        counted(stats.openings, "opening"),
        counted(stats.isolated, "isolated number"),
        counted(stats.shared, "shared cell"),
        counted(stats.islands, "island"),
    ];
    writeln!(out, "3BV {}: {}", stats.bbbv(), counts.join(", "))?;
    if let Some(verdict) = verdict(report, played) {
        writeln!(out, "{verdict}")?;
    }
    if report.winner != Some(Ok(Winner::First)) {
        return Ok(());
    }
    if let Some(clicks) = report.winning() {
        write!(
            out,
            "{} (row,column):",
            counted(clicks.len() as u64, "winning click")
        )?;
        for (row, col) in clicks.iter() {
            write!(out, " {row},{col}")?;
        }
        return writeln!(out);
    }
    match report.suggestion {
        Some(Ok((row, col))) => writeln!(out, "A winning click (row,column): {row},{col}"),
        Some(Err(_)) => writeln!(
            out,
            "The search for a winning click gave up; a larger --budget goes further."
        ),
        None => writeln!(
            out,
            "The board was streamed; --moves holds it and finds the winning clicks."
        ),
    }
}

/// Which of several inputs a board came from.
#[derive(serde::Serialize)]
pub struct Origin<'a> {
    pub file: &'a str,
    /// The number of the board in its file, from 1.
    pub board: u64,
}

/// An empty `warning` is left out.
pub fn write_json(
    out: &mut impl Write,
    report: &Report,
    origin: Option<Origin>,
    warning: &str,
) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        report: &'a Report,
        #[serde(flatten)]
        origin: Option<Origin<'a>>,
        #[serde(skip_serializing_if = "str::is_empty")]
        warning: &'a str,
    }
    json_line(
        out,
        &Line {
            report,
            origin,
            warning,
        },
    )
}
