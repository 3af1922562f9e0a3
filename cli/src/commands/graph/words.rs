//! The answer for one graph in words.

use std::io::{self, Write};

use lastmove::Grundy;
use lastmove::graph::{Move, NamedGraph, Report};

use super::findings::{Component, Findings, count_vertices};
use crate::ui::safe::escaped;
use crate::ui::target::Target;
use crate::ui::words::counted;

fn name(named: &NamedGraph, vertex: u32) -> String {
    match named.names.get(vertex as usize) {
        Some(name) => escaped(name),
        None => (vertex + named.first_number).to_string(),
    }
}

fn describe(step: Move, named: &NamedGraph) -> String {
    match step {
        Move::Vertex(vertex) => format!("vertex {}", name(named, vertex)),
        Move::Edge(a, b) if a == b => format!("a loop at {}", name(named, a)),
        Move::Edge(a, b) => format!("edge {} {}", name(named, a), name(named, b)),
    }
}

fn vertices(count: u32) -> &'static str {
    if count == 1 { "vertex" } else { "vertices" }
}

pub fn write(
    out: &mut impl Write,
    title: &str,
    found: &Findings,
    target: Target,
) -> io::Result<()> {
    let Findings { named, report, .. } = found;
    let count = named.graph.vertex_count();
    let edges = counted(named.graph.edges().len() as u64, "edge");
    writeln!(out, "{title}: {count} {}, {edges}", vertices(count))?;
    let value = match report.as_ref().map(|report| report.grundy) {
        Some(Ok(grundy)) => format!(" (Grundy value {grundy})"),
        Some(Err(_)) => " (the Grundy value is out of reach)".into(),
        None => String::new(),
    };
    match found.winner {
        Ok(winner) => writeln!(out, "The {winner} player wins{value}.")?,
        Err(undecided) => writeln!(out, "Undecided: {undecided}.")?,
    }
    if let Some(Ok(mut moves)) = report.as_ref().and_then(Report::moves) {
        let outcome = match target.is_a_win() {
            true => "Wins".into(),
            false => format!("Leaves the value {}", target.value()),
        };
        for step in moves.clone() {
            writeln!(out, "{outcome}: delete {}", describe(step, named))?;
        }
        if !target.is_a_win() && moves.next().is_none() {
            writeln!(out, "{}.", target.heading(0, "move"))?;
        }
    } else if let Some(step) = found.best {
        writeln!(out, "A winning move: delete {}", describe(step, named))?;
    }
    match &found.components {
        Some(Ok(components)) => explain(out, found, components),
        _ => Ok(()),
    }
}

/// A line for each part of the graph, and then their XOR.
fn explain(out: &mut impl Write, found: &Findings, components: &[Component]) -> io::Result<()> {
    for (parts, value) in components {
        let (vertices, edges) = parts.split_at(count_vertices(parts));
        write!(
            out,
            "{}",
            if vertices.len() > 1 {
                "Vertices"
            } else {
                "Vertex"
            }
        )?;
        for vertex in vertices.iter().flat_map(|part| part.ends()) {
            write!(out, " {}", name(&found.named, vertex))?;
        }
        write!(out, ", with {}: ", counted(edges.len() as u64, "edge"))?;
        match value {
            Ok(value) => writeln!(out, "value {value}")?,
            Err(undecided) => writeln!(out, "undecided, since {undecided}")?,
        }
    }
    let count = found.isolated(components);
    let isolated = Grundy(count % 2);
    writeln!(
        out,
        "{count} isolated {}: value {isolated}",
        vertices(count)
    )?;
    let values = components.iter().map(|&(_, value)| value);
    match values.sum::<Result<Grundy, _>>() {
        Ok(total) => writeln!(out, "XOR: {}", total ^ isolated),
        Err(_) => writeln!(out, "XOR: undecided"),
    }
}
