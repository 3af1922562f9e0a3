//! The answer for one board, in words or as JSON.

use std::borrow::Cow;
use std::io::{self, Write};

use lastmove::Winner;
use lastmove::mines::{Origin, Report};

use crate::ui::target::Target;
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
    target: Target,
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
    let is_won = report.winner == Some(Ok(Winner::First));
    match report.winning() {
        Some(clicks) if !target.is_a_win() && clicks.is_empty() => {
            return writeln!(out, "{}.", target.heading(0, "click"));
        }
        Some(clicks) if is_won || !target.is_a_win() => {
            let heading = target.heading(clicks.len(), "click");
            write!(out, "{heading} (row,column):")?;
            for (row, col) in clicks.iter() {
                write!(out, " {row},{col}")?;
            }
            return writeln!(out);
        }
        _ if !is_won => return Ok(()),
        _ => {}
    }
    match report.suggestion {
        Some(Ok((row, col))) => writeln!(out, "A winning click (row,column): {row},{col}"),
        Some(Err(undecided)) if !undecided.is_searchable() => {
            writeln!(out, "No --budget reaches a winning click.")
        }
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

/// The origin is given for one of several inputs. An empty `warning` is left out.
pub fn write_json(
    out: &mut impl Write,
    report: &Report,
    origin: Option<&Origin>,
    warning: &str,
) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        report: &'a Report,
        #[serde(skip_serializing_if = "Option::is_none")]
        file: Option<Cow<'a, str>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        board: Option<u64>,
        #[serde(skip_serializing_if = "str::is_empty")]
        warning: &'a str,
    }
    if origin.is_none() && warning.is_empty() {
        return json_line(out, report);
    }
    let line = Line {
        report,
        file: origin.map(|origin| origin.path.to_string_lossy()),
        board: origin.map(|origin| origin.board),
        warning,
    };
    json_line(out, &line)
}
