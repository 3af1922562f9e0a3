//! `lastmove graph`

mod report;

use std::path::PathBuf;

use lastmove::graph::{Format, NamedGraph, Reader, SharedMemo, Solver};
use lastmove::{InputError, Threads};

use crate::ui::answers::{Answer, Printer, ThreadLimit};
use crate::ui::failure::{Failure, Outcome};
use crate::ui::search::{Budget, clear_progress};
use crate::ui::streams::{self, Output};
use crate::ui::target::Target;

/// Say who wins the deletion game on each graph
///
/// A move deletes an edge, a loop, or a vertex with all that touches it. The player who cannot
/// move loses.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  printf 'a b\\nb c\\nc c\\n' | lastmove graph --moves
  geng 7 | lastmove graph --csv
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
    /// Print a table, with each graph's own line beside its value
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// List every winning move
    #[arg(long)]
    moves: bool,
    #[command(flatten)]
    target: Target,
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

enum Tried {
    Answered(Answer),
    /// The graph waits for its turn at one solver, whose memo then does not depend on the threads.
    Waiting(u64, NamedGraph),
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

        // The graphs of one file have many subgraphs in common, so they share a memo.
        let shared = self.budget.is_ample().then(SharedMemo::new);
        let mut solver = self.budget.solver();
        let work = |(number, graph)| self.try_graph(&name, number, graph, shared.as_ref());
        let threads = match shared {
            Some(_) => self.limit.threads(),
            None => Threads::ONE,
        };
        if self.csv {
            report::write_header(out)?;
        }
        let mut printer = Printer::new(out, "");
        let printed = threads.run(graphs, work, |tried| {
            printer.print(match tried {
                Tried::Answered(answer) => answer,
                Tried::Waiting(number, named) => self.answer(&name, number, &named, &mut solver),
            })
        });
        clear_progress();
        printed.and(printer.finish())
    }

    fn try_graph(
        &self,
        name: &str,
        number: u64,
        graph: Result<NamedGraph, InputError>,
        shared: Option<&SharedMemo>,
    ) -> Tried {
        let named = match graph {
            Ok(named) => named,
            Err(error) => return Tried::Answered(self.refusal(name, number, &error)),
        };
        match shared.and_then(|shared| shared.solver_for(&named.graph)) {
            Some(mut solver) => Tried::Answered(self.answer(name, number, &named, &mut solver)),
            None => Tried::Waiting(number, named),
        }
    }

    fn refusal(&self, name: &str, number: u64, error: &InputError) -> Answer {
        let mut answer = Answer::default();
        let failure = Failure::input(name, error);
        if self.csv {
            answer.write(|text| report::write_row(text, number, None, failure.cause(name)));
        }
        answer.failures.push(failure);
        answer
    }

    fn answer(&self, name: &str, number: u64, named: &NamedGraph, solver: &mut Solver) -> Answer {
        let title = || match number {
            1 => name.into(),
            number => format!("{name}, graph {number}"),
        };
        let mut answer = Answer::default();
        let report = solver.report_to(&named.graph, self.moves.then_some(self.target.value()));
        let exceeded = |undecided| self.budget.exceeded_in_graph(&title(), undecided);
        let mut failure = report.undecided().map(exceeded);
        if self.csv {
            let error = failure.as_ref().map_or("", |failure| failure.cause(name));
            answer.write(|text| report::write_row(text, number, Some((named, &report)), error));
        } else if self.json {
            answer.write(|text| report::write_json(text, named, &report));
        } else {
            let best = solver.winning_move(&named.graph);
            answer.write(|text| {
                report::write_text(text, &title(), named, &report, best, self.target)
            });
            // A proved winner is all that was asked for.
            failure = failure.filter(|_| self.moves || best.is_err());
        }
        answer.failures.extend(failure);
        answer
    }
}
