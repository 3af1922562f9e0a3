//! The answer for one graph as JSON, or as a row of `--csv`. Lists are written as they come.

use std::io::{self, Write};

use lastmove::Grundy;
use lastmove::graph::{Move, NamedGraph, Report};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::findings::{Findings, count_vertices};
use crate::ui::sheet::{self, json_cell, text_cell};

pub const HEADER: &str = "index,graph,vertices,edges,grundy,winner,moves,component,error";

/// A vertex as its text gave it.
#[derive(serde::Serialize)]
#[serde(untagged)]
enum Name<'a> {
    Word(&'a str),
    Number(u32),
}

/// The items of the iterators that a function makes.
struct List<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

fn with_names(named: &NamedGraph, moves: impl Iterator<Item = Move> + Clone) -> impl Serialize {
    let name = move |vertex: u32| match named.names.get(vertex as usize) {
        Some(word) => Name::Word(word),
        None => Name::Number(vertex + named.first_number),
    };
    List(move || {
        moves
            .clone()
            .map(move |step| List(move || step.ends().map(name)))
    })
}

#[derive(serde::Serialize)]
struct Size {
    vertices: usize,
    edges: usize,
}

#[derive(serde::Serialize)]
struct Group<G> {
    vertices: usize,
    edges: usize,
    grundy: Option<Grundy>,
    graph: G,
}

/// The inner `None` is a list that is not decided.
fn moves(found: &Findings) -> Option<Option<impl Serialize>> {
    let moves = found.report.as_ref().and_then(Report::moves)?;
    Some(moves.ok().map(|moves| with_names(&found.named, moves)))
}

fn obstacle(found: &Findings) -> Option<Size> {
    found.undecided().map(|it| Size {
        vertices: it.vertices,
        edges: it.edges,
    })
}

impl Serialize for Findings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("vertices", &self.named.graph.vertex_count())?;
        map.serialize_entry("edges", &self.named.graph.edges().len())?;
        if let Some(report) = &self.report {
            map.serialize_entry("grundy", &report.grundy.ok())?;
        }
        map.serialize_entry("winner", &self.winner.ok())?;
        if let Some(moves) = moves(self) {
            map.serialize_entry("moves", &moves)?;
        }
        if let Some(components) = &self.components {
            let components = components.as_ref().ok();
            let groups = components.map(|components| {
                List(|| {
                    components.iter().map(|(parts, value)| Group {
                        vertices: count_vertices(parts),
                        edges: parts.len() - count_vertices(parts),
                        grundy: value.ok(),
                        graph: with_names(&self.named, parts.iter().copied()),
                    })
                })
            });
            map.serialize_entry("isolated", &components.map(|it| self.isolated(it)))?;
            map.serialize_entry("groups", &groups)?;
        }
        if let Some(size) = obstacle(self) {
            map.serialize_entry("component", &size)?;
        }
        map.end()
    }
}

/// Without findings, the input is at fault from here on.
pub fn write_row(
    out: &mut impl Write,
    number: u64,
    found: Option<&Findings>,
    error: &str,
) -> io::Result<()> {
    write!(out, "{number},")?;
    if let Some(found) = found {
        // graph6 needs no quotes. The only one that starts like a formula is a lone `@`, which is none.
        let NamedGraph { graph, code, .. } = &found.named;
        write!(
            out,
            "{code},{},{},",
            graph.vertex_count(),
            graph.edges().len()
        )?;
        let grundy = found.report.as_ref().and_then(|report| report.grundy.ok());
        grundy.map_or(Ok(()), |grundy| write!(out, "{grundy}"))?;
        out.write_all(b",")?;
        found
            .winner
            .map_or(Ok(()), |winner| write!(out, "{winner}"))?;
        out.write_all(b",")?;
        json_cell(&mut *out, moves(found).flatten())?;
        out.write_all(b",")?;
        json_cell(&mut *out, obstacle(found))?;
    } else {
        out.write_all(b",,,,,,")?;
    }
    match error {
        "" => out.write_all(b",\n"),
        _ => sheet::write_row(out, ("", text_cell(error))),
    }
}
