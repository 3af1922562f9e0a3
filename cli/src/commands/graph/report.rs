//! The answer for one graph: as JSON, as a row of `--csv`, or in words.

use std::io::{self, Write};

use lastmove::graph::{Move, NamedGraph, Report, Undecided};
use lastmove::{Grundy, Winner};

use crate::ui::sheet::{self, json_cell, text_cell};
use crate::ui::target::Target;
use crate::ui::words::{counted, json_line};

/// A vertex as its text gave it.
#[derive(serde::Serialize)]
#[serde(untagged)]
enum Name<'a> {
    Word(&'a str),
    Number(u32),
}

fn fields(named: &NamedGraph, report: &Report) -> impl serde::Serialize {
    report.with_names(|vertex| match named.names.get(vertex as usize) {
        Some(word) => Name::Word(word),
        None => Name::Number(vertex + named.first_number),
    })
}

pub fn write_json(out: &mut impl Write, named: &NamedGraph, report: &Report) -> io::Result<()> {
    json_line(out, &fields(named, report))
}

pub fn write_header(out: &mut impl Write) -> io::Result<()> {
    let fields = [
        "vertices",
        "edges",
        "grundy",
        "winner",
        "moves",
        "component",
    ];
    sheet::write_row(out, ("index", "graph", fields, "error"))
}

/// Without a graph, the input is at fault from here on.
pub fn write_row(
    out: &mut impl Write,
    number: u64,
    graph: Option<(&NamedGraph, &Report)>,
    error: &str,
) -> io::Result<()> {
    let report = graph.map(|(_, report)| report);
    let sizes = (report.map(|it| it.vertices), report.map(|it| it.edges));
    let grundy = report.and_then(|report| report.grundy.ok());
    let mut lists = [String::new(), String::new()];
    if let Some((named, report)) = graph
        && (report.moves.is_some() || grundy.is_none())
    {
        let fields = fields(named, report);
        lists = [
            json_cell(&fields, "moves")?,
            json_cell(&fields, "component")?,
        ];
    }
    // The one graph6 that starts like a formula is a lone `@`, which is none.
    let origin = (number, graph.map(|(named, _)| &named.code));
    sheet::write_row(
        out,
        (
            origin,
            sizes,
            grundy,
            grundy.map(Grundy::winner),
            lists,
            text_cell(error),
        ),
    )
}

fn describe(step: Move, named: &NamedGraph) -> String {
    let name = |vertex: u32| {
        let number = || (vertex + named.first_number).to_string();
        named
            .names
            .get(vertex as usize)
            .map_or_else(number, String::clone)
    };
    match step {
        Move::Vertex(vertex) => format!("vertex {}", name(vertex)),
        Move::Edge(a, b) if a == b => format!("a loop at {}", name(a)),
        Move::Edge(a, b) => format!("edge {} {}", name(a), name(b)),
    }
}

/// `best` is one winning move, if there is any.
pub fn write_text(
    out: &mut impl Write,
    title: &str,
    named: &NamedGraph,
    report: &Report,
    best: Result<Option<Move>, Undecided>,
    target: Target,
) -> io::Result<()> {
    let vertices = match report.vertices {
        1 => "1 vertex".into(),
        count => format!("{count} vertices"),
    };
    writeln!(
        out,
        "{title}: {vertices}, {}",
        counted(report.edges as u64, "edge")
    )?;
    match (report.grundy, best) {
        (Ok(grundy), _) => writeln!(
            out,
            "The {} player wins (Grundy value {grundy}).",
            grundy.winner()
        )?,
        (Err(_), Ok(best)) => {
            let winner = best.map_or(Winner::Second, |_| Winner::First);
            writeln!(
                out,
                "The {winner} player wins (the Grundy value is out of reach)."
            )?;
        }
        (Err(undecided), Err(_)) => writeln!(out, "Undecided: {undecided}.")?,
    }
    if let Some(Ok(moves)) = &report.moves {
        let outcome = match target.is_a_win() {
            true => "Wins".into(),
            false => format!("Leaves the value {}", target.value()),
        };
        for step in moves.iter() {
            writeln!(out, "{outcome}: delete {}", describe(step, named))?;
        }
        if !target.is_a_win() && moves.iter().next().is_none() {
            writeln!(out, "{}.", target.heading(0, "move"))?;
        }
    } else if let Ok(Some(step)) = best {
        writeln!(out, "A winning move: delete {}", describe(step, named))?;
    }
    Ok(())
}
