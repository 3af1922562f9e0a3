//! The analyzer and the solver give the value of plain search, down any of their routes.

#![no_main]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/suite/oracle/mod.rs"]
mod oracle;

use lastmove::Grundy;
use lastmove::graph::{Graph, Solver};
use lastmove::mines::Question;
use oracle::{board_where, flooded_graph, summed_value};

/// The plain search stays quick on components of this many vertices, edges and loops.
const MOST_ELEMENTS: usize = 22;

/// Runs `work` with the routes whose bits are set forced. Only a build for fuzzing can.
fn forcing(bits: u16, work: impl FnOnce()) {
    #[cfg(fuzzing)]
    {
        use lastmove::probe::{Route::*, forcing};
        let all = [
            Collection, OpenTwins, Outgrown, Twins, Trees, Mirror, Waiting, Cuts, Sweep, Large,
        ];
        let chosen = all
            .into_iter()
            .filter(|&route| bits >> route as u16 & 1 == 1);
        forcing(&chosen.collect::<Vec<_>>(), work);
    }
    #[cfg(not(fuzzing))]
    {
        let _ = bits;
        work();
    }
}

/// Each byte is the gap before the next mine. A mirror doubles the width, which makes twins.
fn check_board(shape: u8, gaps: &[u8], solver: &Solver) {
    let half = 1 + usize::from(shape % 16);
    let cols = if shape & 16 == 0 { half } else { 2 * half - 1 };
    let mut cells = Vec::new();
    for &gap in gaps.iter().take(200) {
        cells.resize(cells.len() + usize::from(gap % 32), false);
        cells.push(true);
    }
    let board = board_where(cells.len() / half, cols, |row, col| {
        cells[row * half + if col < half { col } else { cols - 1 - col }]
    });
    let (vertices, edges) = flooded_graph(&board);
    let Some(value) = summed_value(vertices, &edges, MOST_ELEMENTS).map(Grundy) else {
        return;
    };
    if let Ok(streamed) = board.analyze(solver.clone()).grundy {
        assert_eq!(streamed, value, "\n{board}");
    }
    let report = Question::winner().ask(&board, &mut solver.clone()).unwrap();
    if let Some(Ok(winner)) = report.winner {
        assert_eq!(winner, value.winner(), "\n{board}");
    }
}

/// Each byte is an edge among 16 vertices.
fn check_graph(bytes: &[u8], solver: &Solver) {
    let edge = |&byte: &u8| (u32::from(byte / 16), u32::from(byte % 16));
    let edges: Vec<_> = bytes.iter().take(40).map(edge).collect();
    let Some(value) = summed_value(16, &edges, MOST_ELEMENTS).map(Grundy) else {
        return;
    };
    let graph = Graph::with_edges(16, edges).unwrap();
    if let Ok(solved) = solver.clone().grundy(&graph) {
        assert_eq!(solved, value, "{graph}");
    }
    if let Ok(step) = solver.clone().winning_move(&graph) {
        assert_eq!(step.is_none(), value == Grundy(0), "{graph}");
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [low, high, shape, rest @ ..] = bytes else {
        return;
    };
    let memory = [0, 4 << 10, 2 << 20, Solver::DEFAULT_MEMORY][usize::from(high >> 6)];
    let solver = Solver::new().budget(50_000).memory(memory);
    forcing(u16::from_le_bytes([*low, *high]), || match shape & 32 {
        0 => check_board(*shape, rest, &solver),
        _ => check_graph(rest, &solver),
    });
});
