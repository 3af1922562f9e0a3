//! The answer for one board, in each style.

use std::borrow::Cow;
use std::io::{self, Write};

use lastmove::Winner;
use lastmove::mines::{Finding, Report};

use super::{explanation, row};
use crate::ui::boards;
use crate::ui::target::Target;
use crate::ui::words::{counted, json_line, plain_json_line};

/// How a finding is printed.
#[derive(Clone, Copy)]
pub enum Style {
    Words { played: usize, target: Target },
    Json { has_origin: bool },
    Row,
}

impl Style {
    /// `error` is the cause of a failure, or empty. Only a table says anything without a report.
    pub fn write(self, out: &mut impl Write, finding: &Finding, error: &str) -> io::Result<()> {
        match (self, &finding.report) {
            (Self::Row, _) => row::write(out, finding, error),
            (_, Err(_)) => Ok(()),
            (Self::Json { has_origin: false }, Ok(report)) => plain_json_line(out, report),
            (Self::Json { has_origin: true }, Ok(report)) => {
                let (file, board) = (finding.path.to_string_lossy(), finding.number);
                json_line(
                    out,
                    &WithOrigin {
                        report,
                        file,
                        board,
                    },
                )
            }
            (Self::Words { played, target }, Ok(report)) => {
                write_text(out, report, &title(finding), played, target)?;
                if let Some(Ok(parts)) = &report.explanation {
                    explanation::write(out, parts)?;
                }
                let inference = finding.inferred_mine.as_deref().map(boards::inference);
                inference.map_or(Ok(()), |inference| writeln!(out, "{inference}"))
            }
        }
    }
}

#[derive(serde::Serialize)]
struct WithOrigin<'a> {
    #[serde(flatten)]
    report: &'a Report,
    file: Cow<'a, str>,
    board: Option<u64>,
}

pub fn title(finding: &Finding) -> String {
    boards::title(&boards::name(&finding.path), finding.number.unwrap_or(1))
}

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

fn write_text(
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
