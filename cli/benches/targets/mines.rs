//! Minesweeper.

use std::io::Write;
use std::path::Path;
use std::process::Stdio;
use std::{fs, time::Instant};

use lastmove::mines::{Dealer, Format, MAX_COLS};

use crate::Outcome;
use crate::measure::{
    lastmove, on_a_busy_machine, on_one_core, other_build, output, program, race, watch,
};

const CASES: usize = 50;
const ROUNDS: usize = 81;

/// Contest input of the largest size, with the mines in random order.
fn contest_input(mines: usize) -> Outcome<Vec<u8>> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut dealer = Dealer::new(1000, 1000, mines, 1)?;
    let mut text = format!("{CASES}\n").into_bytes();
    for _ in 0..CASES {
        let mut cells: Vec<_> = dealer.deal().mines().collect();
        rng.shuffle(&mut cells);
        writeln!(text, "1000 1000 {mines}")?;
        for (row, col) in cells {
            writeln!(text, "{row} {col}")?;
        }
    }
    Ok(text)
}

fn ms_a_board(seconds: f64) -> f64 {
    seconds * 1e3 / CASES as f64
}

/// Times `judge mines`, beside the release if there is one.
fn beside_the_release(setting: &str, input: &Path, released: Option<&Path>) -> Outcome {
    let mut commands = vec![lastmove("judge mines")];
    commands.extend(released.map(|binary| other_build(binary, "judge mines")));
    let times = race(&mut commands, input, ROUNDS)?;
    print!("  {setting}: {:.3} ms a board", ms_a_board(times[0]));
    if let [ours, theirs] = times[..] {
        let ratio = theirs / ours;
        print!(
            "; released: {:.3} ms, so {ratio:.2}× faster",
            ms_a_board(theirs)
        );
    }
    println!();
    Ok(())
}

/// Times `judge mines` beside itself on one thread.
fn beside_one_thread(setting: &str, input: &Path) -> Outcome {
    let one_thread = lastmove("judge mines --threads 1");
    let times = race(&mut [lastmove("judge mines"), one_thread], input, ROUNDS)?;
    println!(
        "  {setting}: {:.3} ms a board; one thread: {:.3} ms, so {:.2}× faster",
        ms_a_board(times[0]),
        ms_a_board(times[1]),
        times[1] / times[0]
    );
    Ok(())
}

fn beside_the_published_solution(input: &Path, binary: &Path) -> Outcome {
    // It recurses once for each cell.
    let mut published = program("sh");
    published.args(["-c", "ulimit -s unlimited && exec \"$0\""]);
    published.arg(binary);
    if output(&mut published, input)? != output(&mut lastmove("judge mines --classic"), input)? {
        return Err("--classic differs from the published solution".into());
    }
    let times = race(&mut [lastmove("judge mines"), published], input, 3)?;
    let ratio = times[1] / times[0];
    println!(
        "  published solution: {:.1} ms, so {ratio:.0}× faster",
        ms_a_board(times[1])
    );
    Ok(())
}

pub fn judge(folder: &Path, released: Option<&Path>, published: Option<&Path>) -> Outcome {
    let input = folder.join("mines.in");
    for mines in [1_000, 30_000, 200_000] {
        fs::write(&input, contest_input(mines)?)?;
        println!("judge mines, 1000×1000 at {}%", mines as f64 / 1e4);
        if let Some(binary) = released {
            let theirs = output(&mut other_build(binary, "judge mines"), &input)?;
            if theirs != output(&mut lastmove("judge mines"), &input)? {
                return Err("the answers differ from the release's".into());
            }
        }
        on_one_core(|| beside_the_release("one core", &input, released))?;
        beside_the_release("all cores", &input, released)?;
        on_a_busy_machine(|| beside_one_thread("busy machine", &input))?;
        if let Some(binary) = published {
            beside_the_published_solution(&input, binary)?;
        }
    }
    Ok(())
}

/// The widest board with few mines, whose rows cost the same as full ones.
pub fn wide(folder: &Path) -> Outcome {
    const ROWS: usize = 4096;
    const MINES: usize = 1000;
    let mut rng = fastrand::Rng::with_seed(1);
    let mut text = format!("1\n{ROWS} {MAX_COLS} {MINES}\n").into_bytes();
    for _ in 0..MINES {
        writeln!(text, "{} {}", rng.usize(..ROWS), rng.usize(..MAX_COLS))?;
    }
    let input = folder.join("wide.in");
    fs::write(&input, text)?;
    for args in ["judge mines", "mines"] {
        let start = Instant::now();
        let memory = watch(lastmove(args).arg(&input).stdout(Stdio::null()).spawn()?)?;
        let seconds = start.elapsed().as_secs_f64();
        println!("{args}, {ROWS}×{MAX_COLS} with {MINES} mines: {memory} in {seconds:.1} s");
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
        let mut pipe = child.stdin.take().ok_or("no pipe")?;
        let mut dealer = Dealer::new(1000, 1000, 10_000 * percent, 1)?;
        let start = Instant::now();
        let writer = std::thread::spawn(move || {
            let mut out = std::io::BufWriter::with_capacity(1 << 16, &mut pipe);
            for _ in 0..1000 {
                Format::Grid.write_all(&mut out, [dealer.deal()])?;
            }
            out.flush()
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
