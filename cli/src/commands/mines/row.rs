//! A board or a bad file as a row of `--csv`.

use std::io::{self, Write};

use lastmove::mines::{Format, Origin, Report};

use crate::ui::boards;
use crate::ui::failure::Failure;
use crate::ui::sheet::{json_cell, text_cell, write_row};
use crate::ui::streams::input_name;

pub fn write_header(out: &mut impl Write) -> io::Result<()> {
    let origin = ["file", "board", "format"];
    let counts = [
        "rows", "cols", "mines", "openings", "isolated", "shared", "islands", "bbbv",
    ];
    let verdict = ["grundy", "winner", "winning_clicks", "component"];
    write_row(out, (origin, counts, verdict, "warning", "error"))
}

/// Without a report, the input is at fault: as a whole, or from this board on.
pub fn write(
    out: &mut impl Write,
    origin: &Origin,
    report: Option<&Report>,
    warning: &str,
    failure: Option<&Failure>,
) -> io::Result<()> {
    let file = text_cell(&input_name(&origin.path));
    let board = (report.is_some() || origin.board > 1).then_some(origin.board);
    let counts = report.map_or([None; 8], |Report { stats, .. }| {
        let cols = stats.cols as u64;
        let (openings, isolated) = (stats.openings, stats.isolated);
        [
            stats.rows,
            cols,
            stats.mines,
            openings,
            isolated,
            stats.shared,
            stats.islands,
            stats.bbbv(),
        ]
        .map(Some)
    });
    let verdict = report.map(verdict).transpose()?.unwrap_or_default();
    let error = failure.map(|failure| text_cell(failure.cause(&boards::name(&origin.path))));
    let origin = (file, board, origin.format.map(Format::name));
    write_row(out, (origin, counts, verdict, text_cell(warning), error))
}

#[derive(Default, serde::Serialize)]
struct Verdict {
    grundy: Option<lastmove::Grundy>,
    winner: Option<lastmove::Winner>,
    winning_clicks: Option<String>,
    component: Option<String>,
}

fn verdict(report: &Report) -> io::Result<Verdict> {
    let clicks = report.winning().map(serde_json::to_string);
    let component = report.undecided().map(|_| json_cell(report, "component"));
    Ok(Verdict {
        grundy: report.grundy.and_then(Result::ok),
        winner: report.winner.and_then(Result::ok),
        winning_clicks: clicks.transpose()?,
        component: component.transpose()?,
    })
}
