//! Minesweeper.

use std::io::Write;
use std::path::Path;
use std::process::Stdio;
use std::{fs, time::Instant};

use lastmove::mines::{Dealer, Format, Solver};

use crate::Outcome;
use crate::measure::{lastmove, median, output, program, time, watch};

/// Contest input of the largest size, with the mines in random order.
pub fn judge(folder: &Path, baseline: Option<&Path>) -> Outcome {
    const CASES: usize = 50;
    let (input, mut rng) = (folder.join("mines.in"), fastrand::Rng::with_seed(1));
    for mines in [1_000, 30_000, 200_000] {
        let (mut dealer, mut text) = (
            Dealer::new(1000, 1000, mines, 1)?,
            format!("{CASES}\n").into_bytes(),
        );
        for _ in 0..CASES {
            let mut cells: Vec<_> = dealer.deal().mines().collect();
            rng.shuffle(&mut cells);
            writeln!(text, "1000 1000 {mines}")?;
            cells
                .iter()
                .try_for_each(|(row, col)| writeln!(text, "{row} {col}"))?;
        }
        fs::write(&input, text)?;
        // The baseline recurses once for each cell.
        let mut baseline = baseline.map(|binary| {
            let mut shell = program("sh");
            shell
                .args(["-c", "ulimit -s unlimited && exec \"$0\""])
                .arg(binary);
            shell
        });
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for round in 0..21 {
            ours.push(time(&mut lastmove("judge mines"), &input)?);
            if let Some(baseline) = baseline.as_mut().filter(|_| round % 7 == 3) {
                theirs.push(time(baseline, &input)?);
            }
        }
        let ours = median(&mut ours) * 1e3 / CASES as f64;
        println!(
            "judge mines, 1000×1000 at {}%: {ours:.2} ms a board",
            mines as f64 / 1e4
        );
        if let Some(mut baseline) = baseline {
            let classic = output(&mut lastmove("judge mines --classic"), &input)?;
            assert!(
                output(&mut baseline, &input)? == classic,
                "--classic differs from the baseline"
            );
            let theirs = median(&mut theirs) * 1e3 / CASES as f64;
            println!(
                "  baseline: {theirs:.1} ms, so {:.0}× faster",
                theirs / ours
            );
        }
    }
    Ok(())
}

/// A million different rows through a pipe.
pub fn stream() -> Outcome {
    for percent in [3, 20] {
        let mut child = lastmove("mines")
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()?;
        let (mut pipe, mut dealer) = (
            child.stdin.take().ok_or("no pipe")?,
            Dealer::new(1000, 1000, 10_000 * percent, 1)?,
        );
        let start = Instant::now();
        let writer = std::thread::spawn(move || {
            let mut out = std::io::BufWriter::with_capacity(1 << 16, &mut pipe);
            (0..1000)
                .try_for_each(|_| Format::Grid.write(&mut out, [dealer.deal()].into_iter()))
                .and_then(|()| out.flush())
        });
        let memory = watch(child)?;
        writer.join().map_err(|_| "the writer panicked")??;
        println!(
            "mines, 1,000,000×1000 piped at {percent}%: {memory} in {:.1} s",
            start.elapsed().as_secs_f64()
        );
    }
    Ok(())
}

/// Analyses random boards in the library, at the default limits.
fn decide(rows: usize, cols: usize, mines: usize, count: usize) -> Outcome {
    let (mut dealer, mut times, mut decided) = (Dealer::new(rows, cols, mines, 1)?, Vec::new(), 0);
    for _ in 0..count {
        let board = dealer.deal();
        let start = Instant::now();
        decided += usize::from(board.analyze(Solver::new()).grundy.is_ok());
        times.push(start.elapsed().as_secs_f64());
    }
    let (rate, middle) = (
        count as f64 / times.iter().sum::<f64>(),
        median(&mut times) * 1e3,
    );
    let (percent, slowest) = (
        100.0 * mines as f64 / (rows * cols) as f64,
        times[count - 1],
    );
    println!(
        "{rows}×{cols} at {percent:.1}%: {decided} of {count} decided; {rate:.0} a second; median {middle:.3} ms, slowest {slowest:.3} s"
    );
    Ok(())
}

pub fn boards() -> Outcome {
    for (rows, cols, mines) in [(9, 9, 10), (16, 16, 40), (16, 30, 99)] {
        decide(rows, cols, mines, 100_000)?;
    }
    (8..=12).try_for_each(|percent| decide(100, 100, 100 * percent, 1000))?;
    [1, 3, 6, 14, 16, 20, 30]
        .into_iter()
        .try_for_each(|percent| decide(1000, 1000, 10_000 * percent, 200))
}

pub fn frontier() -> Outcome {
    (7..=13).try_for_each(|percent| decide(1000, 1000, 10_000 * percent, 100))
}
