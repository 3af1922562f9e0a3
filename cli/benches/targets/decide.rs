//! How much the solver decides, and how soon.

use std::fs::File;
use std::path::Path;
use std::time::Instant;

use lastmove::graph::Graph;
use lastmove::mines::{Dealer, Format, Game, Level, Question, Solver, small};

use crate::Outcome;
use crate::measure::{lastmove, median, other_build};

fn seconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

/// The values of random boards, at the default limits.
fn values(rows: usize, cols: usize, mines: usize, count: usize) -> Outcome {
    let mut decided = 0;
    let mut total = 0.0;
    for board in Dealer::new(rows, cols, mines, 1)?.take(count) {
        let (analysis, time) = seconds(|| board.analyze(Solver::new()));
        decided += usize::from(analysis.grundy.is_ok());
        total += time;
    }
    let rate = count as f64 / total;
    println!("values, {rows}×{cols}, {mines} mines: {decided} of {count}, {rate:.0} a second");
    Ok(())
}

pub fn boards() -> Outcome {
    for level in Level::ALL {
        values(level.rows(), level.cols(), level.mines(), 100_000)?;
    }
    for percent in 8..=12 {
        values(100, 100, 100 * percent, 1000)?;
    }
    for percent in [1, 3, 6, 14, 16, 20, 30] {
        values(1000, 1000, 10_000 * percent, 200)?;
    }
    Ok(())
}

/// How many boards each workspace leaves undecided. Every value is compared with the scan's.
pub fn small() -> Outcome {
    const BOARDS: usize = 1_000_000;
    const WORKSPACES: [usize; 4] = [0, 512, 1024, 64_000];
    let mut memory = vec![0; 64_000];
    let standard = Level::ALL
        .iter()
        .map(|level| (level.rows(), level.cols(), level.mines()));
    for (rows, cols, mines) in standard.chain([(24, 30, 180)]) {
        let mut dealer = small::Dealer::new(rows, cols, mines, 1)?;
        let mut undecided = [0; WORKSPACES.len()];
        for board in Dealer::new(rows, cols, mines, 1)?.take(BOARDS) {
            // With so small a budget, the board is scanned.
            let scanned = board.analyze(Solver::new().budget(500_000));
            let board = dealer.deal();
            for (bytes, undecided) in WORKSPACES.into_iter().zip(&mut undecided) {
                let analysis = small::Solver::new(&mut memory[..bytes]).analyze(&board);
                if analysis.grundy.is_err() {
                    *undecided += 1;
                } else if analysis != scanned {
                    return Err(format!("a wrong answer for {board:?}").into());
                }
            }
        }
        println!(
            "small, {rows}×{cols}, {mines} mines: of {BOARDS}, {undecided:?} undecided \
             in {WORKSPACES:?} bytes, and none wrong"
        );
    }
    Ok(())
}

/// The questions of a game on a large board, beside one analysis.
fn questions() -> Outcome {
    let mut times = [const { Vec::new() }; 4];
    for board in Dealer::new(1000, 1000, 200_000, 1)?.take(21) {
        times[0].push(seconds(|| board.analyze(Solver::new())).1);
        let mut game = Game::new(board, Solver::new())?;
        for time in &mut times[1..] {
            time.push(seconds(|| game.grundy()).1);
            let (row, col) = game.legal_clicks().next().ok_or("the game is over")?;
            game.click(row, col)?;
        }
    }
    let [analysis, untouched, first, later] = times.map(|mut times| median(&mut times) * 1e3);
    println!(
        "1000×1000 at 20%: analyze {analysis:.1} ms; Game::grundy {untouched:.1} ms at first,"
    );
    println!("  {first:.1} ms after the first click, and {later:.1} ms after a later one");
    Ok(())
}

fn multipartite(sizes: &[usize]) -> Outcome<Graph> {
    let parts = sizes
        .iter()
        .zip(0u32..)
        .flat_map(|(&size, part)| vec![part; size]);
    let parts: Vec<u32> = parts.collect();
    let vertices = parts.len() as u32;
    let pairs = (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b)));
    let edges = pairs.filter(|&(a, b)| parts[a as usize] != parts[b as usize]);
    Ok(Graph::with_edges(vertices, edges)?)
}

/// Symmetric graphs under ten shuffles of their labels, and a large graph that must be refused.
fn reach() -> Outcome {
    let mut rng = fastrand::Rng::with_seed(1);
    let triples = Vec::from_iter((0..1u32 << 11).filter(|set| set.count_ones() == 3));
    let pairs = (0..triples.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let kneser = pairs.filter(|&(a, b)| triples[a] & triples[b] == 0);
    let wheel = (0..900).flat_map(|a| [(a, (a + 1) % 900), (a, 900)]);
    for (name, vertices, edges) in [
        ("KG(11,3)", 165, Vec::from_iter(kneser)),
        ("a wheel of 900 spokes", 901, Vec::from_iter(wheel)),
    ] {
        let mut names = Vec::from_iter(0..vertices);
        let mut slowest = 0.0;
        for _ in 0..10 {
            rng.shuffle(&mut names);
            let renamed = edges.iter().map(|&(a, b)| (names[a], names[b]));
            let graph = Graph::with_edges(vertices, renamed)?;
            let (value, time) = seconds(|| Solver::new().grundy(&graph));
            value?;
            slowest = time.max(slowest);
        }
        println!("{name}, shuffled: at most {slowest:.4} s");
    }
    let edges = (0..600_000).map(|_| (rng.u32(..300_000), rng.u32(..300_000)));
    let graph = Graph::with_edges(300_000, edges)?;
    for budget in [Solver::DEFAULT_BUDGET, 0] {
        let mut solver = Solver::new().budget(budget);
        // The readable output of `lastmove graph` asks both.
        let (answers, time) = seconds(|| (solver.grundy(&graph), solver.winning_move(&graph)));
        let (Err(_), Err(_)) = answers else {
            return Err("a large random graph was decided".into());
        };
        println!(
            "300,000 vertices and 600,000 random edges, budget {budget}: refused in {time:.2} s"
        );
    }
    Ok(())
}

pub fn hard() -> Outcome {
    questions()?;
    reach()?;
    let path = |a, b| Graph::with_edges(200, (0..199).map(|v| (v, v + 1)).chain([(a, a), (b, b)]));
    for (name, graph) in [
        ("K29", multipartite(&[1; 29])?),
        ("K(2,3,4,5)", multipartite(&[2, 3, 4, 5])?),
        ("a path of 200 with loops on its ends", path(0, 199)?),
        ("a path of 200 with loops in its middle", path(99, 100)?),
    ] {
        let (value, time) = seconds(|| Solver::new().grundy(&graph));
        println!("{name}: value {} in {time:.4} s", value?);
    }
    for args in [
        "path.txt",
        "lattice.txt",
        "split-wins.pbm --winner-only",
        "slow-moves.pbm --moves --budget 0",
    ] {
        let mut command = lastmove(&format!("mines --json {args}"));
        command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../data/hard"));
        let (output, time) = seconds(|| command.output());
        println!("mines {args}: {} in {time:.3} s", output?.status);
    }
    Ok(())
}

/// The winners of 100 boards. The release must decide no other board.
fn winners(side: usize, percent: usize, folder: &Path, released: Option<&Path>) -> Outcome {
    let dealer = Dealer::new(side, side, side * side * percent / 100, 1)?;
    let boards: Vec<_> = dealer.take(100).collect();
    let mut verdicts = Vec::new();
    let mut times = Vec::new();
    for board in &boards {
        let question = Question::winner().without_islands();
        let (report, time) = seconds(|| question.ask(board, &mut Solver::new()));
        verdicts.push(report?.winner.and_then(Result::ok));
        times.push(time);
    }
    let decided = verdicts.iter().flatten().count();
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let slowest = times.into_iter().fold(0.0, f64::max);
    println!(
        "winners, {side}×{side} at {percent}%: {decided} of 100; \
         mean {mean:.2} s, at most {slowest:.1} s"
    );

    let Some(released) = released else {
        return Ok(());
    };
    let input = folder.join("boards.pbm");
    Format::Pbm.write_all(&mut File::create(&input)?, boards)?;
    let output = other_build(released, "mines --json").arg(&input).output()?;
    let mut decided = 0;
    let mut different = 0;
    for (line, ours) in String::from_utf8(output.stdout)?.lines().zip(verdicts) {
        if let Some(theirs) = serde_json::from_str::<serde_json::Value>(line)?["winner"].as_str() {
            let ours = ours.ok_or("only the release decides a board")?;
            decided += 1;
            different += usize::from(ours.to_string() != theirs);
        }
    }
    println!("  the release: {decided}, and {different} of them with the other winner");
    Ok(())
}

pub fn frontier(folder: &Path, released: Option<&Path>) -> Outcome {
    for (side, percent) in [(255, 10), (1000, 8), (1000, 12)] {
        winners(side, percent, folder, released)?;
    }
    Ok(())
}
