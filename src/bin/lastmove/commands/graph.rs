//! `lastmove graph`

use std::io::{self, Write};
use std::path::PathBuf;

use lastmove::Winner;
use lastmove::graph::{Format, Move, NamedGraph, ReadOptions, Reader, Report, Solver};

use crate::ui::failure::{Failure, Outcome, Tally, tell, with_flags};
use crate::ui::search::{Budget, clear_progress};
use crate::ui::streams::{self, Output, Pace};
use crate::ui::words::{counted, json_line};

/// Say who wins the deletion game on each graph
///
/// A move deletes an edge, a loop, or a vertex with all that touches it. The player who cannot
/// move loses.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  printf 'a b\\nb c\\nc c\\n' | lastmove graph --moves
  geng 7 | lastmove graph --json
  lastmove graph contest.in --format counted
  lastmove convert board.txt --to edges | lastmove graph")]
pub struct Args {
    /// The graphs, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The format of the graphs [default: found from the content]
    #[arg(long, value_enum, value_name = "F")]
    format: Option<FormatName>,
    /// Take repeated edges, in either direction, as one edge
    #[arg(long)]
    simple: bool,
    /// Print one JSON object for each graph
    #[arg(long)]
    json: bool,
    /// List every winning move
    #[arg(long)]
    moves: bool,
    #[command(flatten)]
    budget: Budget,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    /// graph6 or sparse6, a graph a line
    #[value(aliases = ["graph6", "sparse6"])]
    Nauty,
    /// One graph: `u v` for an edge, `u u` for a loop, `u` for a vertex, and # comments
    Edges,
    /// A contest's input: `n m` or `n`, then the edges, numbered from 0 or from 1
    Counted,
    /// CSV or TSV, an edge a row, with or without a header
    #[value(alias = "tsv")]
    Csv,
    /// DIMACS or PACE: `p edge n m`, then the edges
    Dimacs,
    /// Matrix Market coordinates
    Mtx,
    /// Adjacency matrices
    Matrix,
    /// Adjacency lists: a vertex and its neighbours a line
    Lists,
}

/// A line of JSON. An empty `warning` is left out.
#[derive(serde::Serialize)]
struct JsonLine<'a, R> {
    #[serde(flatten)]
    report: R,
    #[serde(skip_serializing_if = "str::is_empty")]
    warning: &'a str,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (name, input) = streams::open(&self.file)?;
        let format = self.format.map(|format| match format {
            FormatName::Nauty => Format::Nauty,
            FormatName::Edges => Format::Edges,
            FormatName::Counted => Format::Counted,
            FormatName::Csv => Format::Csv,
            FormatName::Dimacs => Format::Dimacs,
            FormatName::Mtx => Format::Mtx,
            FormatName::Matrix => Format::Matrix,
            FormatName::Lists => Format::Lists,
        });
        let options = ReadOptions::new().format(format).simple(self.simple);
        let mut reader = Reader::with_options(input, &options.file_name(&self.file));
        let mut tally = Tally::default();
        let mut pace = Pace::new();
        // The graphs of one file have many subgraphs in common, so they share a memo.
        let mut solver = self.budget.solver();
        for number in 1u64.. {
            let Some(graph) = reader.next() else { break };
            let title = match number {
                1 => name.clone(),
                _ => format!("{name}, graph {number}"),
            };
            let warnings: Vec<_> = reader.warnings().iter().map(with_flags).collect();
            for warning in &warnings {
                tell(format_args!("warning: {title}: {warning}"));
            }
            let outcome = match graph {
                Ok(graph) => self.answer(&graph, &title, &warnings.join("; "), &mut solver, out),
                Err(error) => Err(Failure::input(&name, &error)),
            };
            tally.note(out, outcome)?;
            pace.answered(out)?;
        }
        tally.finish()
    }

    fn answer(
        &self,
        named: &NamedGraph,
        title: &str,
        warning: &str,
        solver: &mut Solver,
        out: &mut Output,
    ) -> Outcome {
        let report = solver.report(&named.graph, self.moves);
        clear_progress();
        if !self.json {
            let proved = write_text(out, title, named, &report, solver)?;
            if proved && !self.moves {
                return Ok(());
            }
        } else if named.names.is_empty() {
            let report = report.with_names(|vertex| vertex + named.first_number);
            json_line(out, &JsonLine { report, warning })?;
        } else {
            let report = report.with_names(|vertex| &named.names[vertex as usize]);
            json_line(out, &JsonLine { report, warning })?;
        }
        match report.undecided() {
            Some(undecided) => Err(self.budget.exceeded_in_graph(title, undecided)),
            None => Ok(()),
        }
    }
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

/// Returns whether the winner is proved.
fn write_text(
    out: &mut Output,
    title: &str,
    named: &NamedGraph,
    report: &Report,
    solver: &mut Solver,
) -> io::Result<bool> {
    let vertices = match report.vertices {
        1 => "1 vertex".into(),
        count => format!("{count} vertices"),
    };
    writeln!(
        out,
        "{title}: {vertices}, {}",
        counted(report.edges as u64, "edge")
    )?;
    let best = solver.winning_move(&named.graph);
    clear_progress();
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
        for step in moves.iter() {
            writeln!(out, "Wins: delete {}", describe(step, named))?;
        }
    } else if let Ok(Some(step)) = best {
        writeln!(out, "A winning move: delete {}", describe(step, named))?;
    }
    Ok(report.grundy.is_ok() || best.is_ok())
}
