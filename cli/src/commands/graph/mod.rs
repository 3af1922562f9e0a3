//! `lastmove graph`

mod findings;
mod records;
mod words;

use std::io::{self, Write};
use std::path::PathBuf;

use lastmove::graph::{Format, NamedGraph, Reader, Report, Solver};
use lastmove::{InputError, Winner};

use self::findings::Findings;
use crate::ui::answers::{Answer, Printer, ThreadLimit};
use crate::ui::failure::{Failure, Outcome};
use crate::ui::search::{Budget, clear_progress};
use crate::ui::streams::{self, Output};
use crate::ui::target::Target;
use crate::ui::words::json_line;

/// Say who wins the deletion game on each graph
///
/// A move deletes an edge, a loop, or a vertex with all that touches it. The player who cannot
/// move loses.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  printf 'a b\\nb c\\nc c\\n' | lastmove graph --moves
  geng 7 | lastmove graph --csv
  lastmove graph contest.in --explain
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
    /// Print a table, with each graph's own line beside its value
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Give the winner and not the Grundy value, which is quicker on hard graphs
    #[arg(long, conflicts_with = "moves")]
    winner_only: bool,
    /// List every winning move
    #[arg(long)]
    moves: bool,
    #[command(flatten)]
    target: Target,
    /// List each component with its value; with --json, also its graph
    #[arg(long, conflicts_with = "csv")]
    explain: bool,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    limit: ThreadLimit,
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
        let reader = Reader::new(input, format).simple(self.simple);
        let graphs = (1..).zip(reader.file_name(&self.file));
        if self.csv {
            writeln!(out, "{}", records::HEADER)?;
        }
        let mut printer = Printer::new(out, "");
        let printed = self.budget.solver().for_each(
            self.limit.threads(),
            graphs,
            |(_, read)| Some(&read.as_ref().ok()?.graph),
            |(number, read), solver| match read {
                Ok(named) => self.answer(&name, number, named, solver),
                Err(error) => self.refusal(&name, number, &error),
            },
            |answer| printer.print(answer),
        );
        clear_progress();
        printed.and(printer.finish())
    }

    fn refusal(&self, name: &str, number: u64, error: &InputError) -> Answer {
        let mut answer = Answer::default();
        let failure = Failure::input(name, error);
        if self.csv {
            answer.write(|text| records::write_row(text, number, None, failure.cause(name)));
        }
        answer.failures.push(failure);
        answer
    }

    fn answer(&self, name: &str, number: u64, named: NamedGraph, solver: &mut Solver) -> Answer {
        /// The text about a graph with more vertices and edges is not held.
        const SMALL: usize = 200;
        let title = || match number {
            1 => name.into(),
            number => format!("{name}, graph {number}"),
        };
        let is_small = named.graph.vertex_count() as usize + named.graph.edges().len() <= SMALL;
        let is_words = !self.json && !self.csv;
        let found = self.find(named, solver, is_words);
        // In words, a proved winner is all that was asked for.
        let is_enough = is_words && !self.moves && !self.explain && found.winner.is_ok();
        let undecided = found.undecided().filter(|_| !is_enough);
        let failure = undecided.map(|it| self.budget.exceeded_in_graph(&title(), it));
        let style = if self.csv {
            Style::Row(
                number,
                failure.as_ref().map_or("", |it| it.cause(name)).into(),
            )
        } else if self.json {
            Style::Json
        } else {
            Style::Words(title(), self.target)
        };
        let mut answer = Answer::default();
        if is_small {
            answer.write(|text| style.write(text, &found));
        } else {
            answer.later = Some(Box::new(move |out| style.write(out, &found)));
        }
        answer.failures.extend(failure);
        answer
    }

    fn find(&self, named: NamedGraph, solver: &mut Solver, with_move: bool) -> Findings {
        let graph = &named.graph;
        let components = self.explain.then(|| solver.explain(graph));
        let to = self.moves.then_some(self.target.value());
        let report = (!self.winner_only).then(|| solver.report(graph, to));
        let winner = report
            .as_ref()
            .map_or_else(|| solver.winner(graph), |it| it.winner);
        let is_listed = report
            .as_ref()
            .and_then(Report::moves)
            .is_some_and(|it| it.is_ok());
        let wants_move = with_move && winner == Ok(Winner::First) && !is_listed;
        Findings {
            best: wants_move
                .then(|| solver.winning_move(graph).ok()?)
                .flatten(),
            named,
            winner,
            report,
            components,
        }
    }
}

enum Style {
    /// Under this title.
    Words(String, Target),
    Json,
    /// With the graph's number, and the cause of a failure or nothing.
    Row(u64, String),
}

impl Style {
    fn write(&self, out: &mut impl Write, found: &Findings) -> io::Result<()> {
        match self {
            Self::Words(title, target) => words::write(out, title, found, *target),
            Self::Json => json_line(out, found),
            Self::Row(number, error) => records::write_row(out, *number, Some(found), error),
        }
    }
}
