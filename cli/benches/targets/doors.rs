//! Subcommands and their outputs on one core, each beside the library call under it.
//!
//! The call gets its boards, graphs or piles ready made, and prints nothing. So the ratio is the
//! cost of starting, reading and writing, except that the command's graphs share one memo.

use std::fs;
use std::hint::black_box;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use lastmove::Grundy;
use lastmove::contest::{Problem, Validator};
use lastmove::graph::Graph;
use lastmove::mines::{Board, Dealer, Format, Game, Question, Reader, Solver};
use lastmove::picture::{BoardPicture, Plot};
use lastmove::stones::{self, Builder, MAX_BOUND};

use crate::Outcome;
use crate::measure::{lastmove, median, on_one_core, time};
use crate::tables::random_queries;

const ROUNDS: usize = 5;

/// An input, which holds `count` boards, graphs, lines or pairs.
struct Input {
    path: PathBuf,
    count: usize,
}

impl Input {
    fn new(folder: &Path, what: &str, count: usize, bytes: impl AsRef<[u8]>) -> Outcome<Self> {
        println!("\nµs for each of {count} {what}: the command, the library, and their ratio");
        let path = folder.join("door");
        fs::write(&path, bytes)?;
        Ok(Self { path, count })
    }

    fn row<T>(&self, args: &str, mut call: impl FnMut() -> Outcome<T>) -> Outcome {
        let folder = self.path.parent().ok_or("no folder")?;
        let mut command = lastmove(args);
        command.current_dir(folder).env("LASTMOVE_CACHE", "cache");
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            times[0].push(time(&mut command, &self.path)?);
            let start = Instant::now();
            black_box(call()?);
            times[1].push(start.elapsed().as_secs_f64());
        }
        let [door, call] = times.map(|mut times| median(&mut times) * 1e6 / self.count as f64);
        println!("{args:<64}{door:>12.3}{call:>12.3}{:>7.1}×", door / call);
        Ok(())
    }

    /// A row whose library call is made for each item.
    fn each<I, T>(&self, args: &str, items: &[I], mut call: impl FnMut(&I) -> T) -> Outcome {
        self.row(args, || {
            items.iter().for_each(|item| drop(black_box(call(item))));
            Ok(())
        })
    }
}

pub fn run(folder: &Path) -> Outcome {
    on_one_core(|| {
        boards(folder, (16, 30, 99), 10_000)?;
        boards(folder, (100, 100, 1500), 300)?;
        boards(folder, (1000, 1000, 200_000), 3)?;
        graphs(folder, 8, 10, 10_000)?;
        graphs(folder, 100_000, 30_000, 1)?;
        piles(folder)?;
        table(folder)
    })
}

fn boards(folder: &Path, (rows, cols, mines): (usize, usize, usize), count: usize) -> Outcome {
    let deal = || Dealer::new(rows, cols, mines, 7).map(|dealer| dealer.take(count));
    let boards: Vec<Board> = deal()?.collect();
    let text = |format: Format| {
        let mut bytes = Vec::new();
        format.write_all(&mut bytes, &boards).map(|()| bytes)
    };
    let what = format!("grids of {rows}×{cols} with {mines} mines");
    let grids = text(Format::Grid)?;
    let input = Input::new(folder, &what, count, &grids)?;
    for (flags, question) in [
        ("--json --stats", Question::stats()),
        ("--json --winner-only", Question::winner()),
        ("--json", Question::value()),
        ("--csv", Question::value()),
        ("", Question::value().suggest(true)),
        ("--moves", Question::value().every_click(true)),
        ("--moves --json", Question::value().every_click(true)),
        ("--moves --csv", Question::value().every_click(true)),
        ("--explain", Question::value().explain(true)),
        ("--explain --json", Question::value().explain(true)),
    ] {
        let ask = |board: &Board| question.ask(board, &mut Solver::new());
        input.each(&format!("mines {flags}"), &boards, ask)?;
    }
    // PBM costs next to nothing to write, so its row stands beside the reader.
    let read = || Ok(Reader::new(&grids[..], None)?.boards().count());
    input.row("convert --to pbm", read)?;
    for format in [Format::Grid, Format::Hdu, Format::RawVf] {
        if format.can_hold(rows, cols) {
            let write = || Ok(format.write_all(&mut io::sink(), &boards)?);
            input.row(&format!("convert --to {format}"), write)?;
        }
    }
    let size = format!("--rows {rows} --cols {cols} --mines {mines} --count {count}");
    input.row(&format!("generate mines {size}"), || Ok(deal()?.last()))?;

    let contest = text(Format::Hdu)?;
    let input = Input::new(folder, "of them as contest input", count, &contest)?;
    let ask = |board: &Board| Question::winner().ask(board, &mut Solver::new());
    input.each("judge mines", &boards, ask)?;
    let validator = Validator::new(Problem::Mines).allow_shared(true);
    input.row("validate mines --allow-shared --max-cases 10000", || {
        Ok(validator.max_cases(10_000).validate(&contest[..])?)
    })?;
    if BoardPicture::check_size(rows as u64, cols).is_ok() {
        let input = Input::new(folder, "of them", 1, boards[0].to_string())?;
        let game = Game::new(boards[0].clone(), Solver::new())?;
        input.row("mines --svg board.svg", || {
            Ok(BoardPicture::new(&game)?.to_string())
        })?;
    }
    Ok(())
}

fn graphs(folder: &Path, vertices: u32, edges: usize, count: usize) -> Outcome {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut edge = || (rng.u32(..vertices), rng.u32(..vertices));
    let graphs = (0..count).map(|_| Graph::with_edges(vertices, (0..edges).map(|_| edge())));
    let graphs = graphs.collect::<Result<Vec<_>, _>>()?;
    let mut text = format!("{count}\n");
    for graph in &graphs {
        text += &format!("{vertices} {edges}\n");
        let ends = graph.edges().iter().map(|&(a, b)| (a + 1, b + 1));
        text.extend(ends.map(|(a, b)| format!("{a} {b}\n")));
    }
    let what = format!("graphs of {vertices} vertices and {edges} edges");
    let input = Input::new(folder, &what, count, text)?;
    for (flags, to) in [
        ("--json", None),
        ("--csv", None),
        ("", None),
        ("--moves --json", Some(Grundy(0))),
        ("--moves", Some(Grundy(0))),
    ] {
        let report = |graph: &Graph| Solver::new().report(graph, to);
        input.each(&format!("graph --format counted {flags}"), &graphs, report)?;
    }
    let explain = |graph: &Graph| Solver::new().explain(graph);
    input.each("graph --format counted --explain --json", &graphs, explain)
}

fn piles(folder: &Path) -> Outcome {
    let piles = random_queries(5000, 100_000);
    let lines: String = piles.iter().map(|(a, b)| format!("{a} {b}\n")).collect();
    let input = Input::new(folder, "positions to 5,000", piles.len(), &lines)?;
    let mut solver = stones::Solver::new();
    for (flags, moves) in [
        ("--json", false),
        ("", false),
        ("--moves --json", true),
        ("--moves", true),
    ] {
        input.each(&format!("stones - {flags}"), &piles, |&(a, b)| {
            solver.answer(stones::Question::new(a.into(), b.into()).moves(moves))
        })?;
    }
    let contest = format!("{}\n{lines}", piles.len());
    let input = Input::new(folder, "of them as contest input", piles.len(), &contest)?;
    let table = stones::Table::builtin();
    input.each("judge stones", &piles, |&(a, b)| table.winner(a, b))?;
    let validator = Validator::new(Problem::Stones).max_cases(100_000);
    input.row("validate stones --max-cases 100000", || {
        Ok(validator.validate(contest.as_bytes())?)
    })?;
    input.row("generate stones --count 100000", || {
        Ok(table.sample_queries(0).take(piles.len()).last())
    })
}

fn table(folder: &Path) -> Outcome {
    const BOUND: u32 = 300_000;
    let table = Builder::new(BOUND).build()?;
    let input = Input::new(folder, "pairs of a table", table.pairs().count(), &table)?;
    input.row(&format!("table build --max {BOUND} -o door"), || {
        Ok(Builder::new(BOUND).build()?)
    })?;
    input.row("table verify door", || {
        Ok(table.verify(MAX_BOUND, |_| std::ops::ControlFlow::Continue(()))?)
    })?;
    for format in ["pairs", "csv", "json"] {
        let sort = || Ok(table.sorted_pairs()?);
        input.row(&format!("table export door --format {format}"), sort)?;
    }
    let mut solver = stones::Solver::with_table(table.clone());
    input.row("table export door --format partners --max 100000", || {
        Ok(solver.partners(100_000)?)
    })?;
    input.row("table export door --format c", || {
        Ok(table.c_header().to_string())
    })?;
    input.row("table plot door -o -", || Ok(Plot::new(&table).to_string()))
}
