//! Memory that the system refuses gives an error: no abort, no other answer, no other cause.

use std::fmt::Debug;

use lastmove::graph::{Graph, GraphError, Limit};
use lastmove::mines::*;

use crate::heap::capped;
use crate::run::data;

/// Runs `work` under ever larger caps. It gives `None` for a refusal, and then its true answer.
#[track_caller]
fn refused_and_then_right<T: PartialEq + Debug>(work: impl Fn() -> Option<T>) {
    let expected = work().unwrap();
    let mut cap = 3 << 20;
    assert_eq!(
        capped(cap, &work),
        None,
        "the work is too small to show anything"
    );
    loop {
        cap += cap / 4;
        if let Some(answer) = capped(cap, &work) {
            return assert_eq!(answer, expected);
        }
    }
}

fn granted<T>(result: Result<T, BoardError>) -> Option<T> {
    let is_refusal = |error: &BoardError| assert_eq!(*error, BoardError::OutOfMemory);
    result.inspect_err(is_refusal).ok()
}

fn searched<T>(result: Result<T, Undecided>) -> Option<Result<T, Undecided>> {
    let is_refusal = matches!(&result, Err(error) if error.limit == Limit::SystemMemory);
    (!is_refusal).then_some(result)
}

#[test]
fn held_and_dealt_boards() {
    refused_and_then_right(|| Some(granted(Board::new(8192, 8192))?.rows()));
    refused_and_then_right(|| {
        let mut board = Board::new(0, 4096).unwrap();
        (0..10_000).try_for_each(|_| granted(board.push_row(&[1; 64])))?;
        Some(board.rows())
    });
    refused_and_then_right(|| {
        let mut dealer = granted(Dealer::new(8192, 8192, 5, 1))?;
        Some(dealer.deal().mines().next())
    });
    refused_and_then_right(|| {
        let dealer = granted(Dealer::new(600, 600, 100_000, 1))?;
        Some(granted(dealer.disjoint())?.deal().mines().next())
    });
}

#[test]
fn wide_streamed_boards() {
    for (cols, percent) in [(1 << 22, 0), (1 << 19, 3), (1 << 19, 15), (1 << 19, 50)] {
        let board = Dealer::new(12, cols, 12 * cols * percent / 100, 1)
            .unwrap()
            .deal();
        refused_and_then_right(|| {
            let mut analyzer = granted(Analyzer::new(
                cols,
                Question::value(),
                Solver::new().budget(10_000),
            ))?;
            granted(board.feed(&mut analyzer))?;
            let report = granted(analyzer.finish())?;
            Some((report.stats, searched(report.grundy.unwrap())?))
        });
    }
}

#[test]
fn a_wide_held_board() {
    let board = Dealer::new(8, 1 << 17, 150_000, 1).unwrap().deal();
    let question = Question::value().suggest(true);
    refused_and_then_right(|| {
        let report = granted(question.ask(&board, &mut Solver::new()))?;
        let click = report.suggestion.map_or(Some(Ok((0, 0))), searched)?;
        Some((report.stats, searched(report.grundy.unwrap())?, click))
    });
}

#[test]
fn a_long_open_component() {
    let pattern: Board = "*..\n...\n..*\n...".parse().unwrap();
    refused_and_then_right(|| {
        let mut analyzer = Analyzer::new(3, Question::value(), Solver::new()).unwrap();
        (0..30_000).for_each(|_| pattern.feed(&mut analyzer).unwrap());
        searched(granted(analyzer.finish())?.grundy.unwrap())
    });
}

#[test]
fn games_and_their_graphs() {
    let board = Dealer::new(1200, 1200, 220_000, 1).unwrap().deal();
    refused_and_then_right(|| Some(granted(board.opening_graph())?.edges().len()));
    refused_and_then_right(|| {
        let mut game = granted(Game::new(board.clone(), Solver::new()))?;
        searched(game.winning_clicks().map(|cells| cells.len()))
    });
    refused_and_then_right(|| {
        let mut game = granted(Game::new(board.clone(), Solver::new()))?;
        searched(game.explain().map(|parts| parts.groups.len()))
    });
}

#[test]
fn large_graphs() {
    const EDGES: u32 = 40_000;
    let shapes: [fn(u32) -> (u32, u32); 4] = [
        |edge| (2 * edge, 2 * edge + 1),
        |edge| (0, edge + 1),
        |edge| (edge, (edge + 1) % (EDGES - 1)),
        |edge| (edge / 2, edge.wrapping_mul(2_654_435_761) % (EDGES / 2)),
    ];
    for shape in shapes {
        let graph = Graph::with_edges(2 * EDGES, (0..EDGES).map(shape)).unwrap();
        refused_and_then_right(|| searched(Solver::new().budget(1000).winning_move(&graph)));
    }
    refused_and_then_right(
        || match Graph::with_edges(1, (0..500_000).map(|_| (0, 0))) {
            Err(GraphError::OutOfMemory) => None,
            graph => Some(graph.unwrap().edges().len()),
        },
    );
}

#[test]
fn each_engine() {
    let looped_path = |vertices: u32, looped: &[u32]| {
        let path = (1..vertices).map(|end| (end - 1, end));
        Graph::with_edges(vertices, path.chain(looped.iter().map(|&at| (at, at)))).unwrap()
    };
    let for_the_sweep = looped_path(22, &Vec::from_iter(0..21));
    let for_the_large_engine = looped_path(2500, &[0]);
    for graph in [for_the_sweep, for_the_large_engine] {
        refused_and_then_right(|| searched(Solver::new().budget(1_000_000).grundy(&graph)));
    }
}

#[test]
fn the_command_exits_1_and_offers_no_budget() {
    if !crate::run::can_limit_memory() {
        return;
    }
    let script = "ulimit -v 40000; exec \"$0\" mines --json \"$1\"";
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", script, crate::run::BINARY])
        .arg(data("hard/path.txt"));
    let ran = crate::run::finish(&mut shell, "");
    assert!(!ran.err.contains("--budget"), "{ran:?}");
    ran.exits(1, &["not enough memory"]);
}
