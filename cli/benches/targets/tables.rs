//! Questions about stones, on tables of each size.

use std::fs;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use lastmove::stones::{Builder, Solver};

use crate::Outcome;
use crate::measure::{lastmove, other_build, output, race};

pub fn random_queries(bound: u32, count: usize) -> Vec<(u32, u32)> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..count)
        .map(|_| (rng.u32(1..=bound), rng.u32(1..=bound)))
        .collect()
}

pub fn run(folder: &Path, released: Option<&Path>) -> Outcome {
    streams("", 10_000, folder, released)?;
    streams("", 1_000_000, folder, released)?;
    fs::write(folder.join("built.table"), Builder::new(1_000_000).build()?)?;
    questions(folder, 1_000_000, released)?;

    let mut solver = Solver::new();
    solver.table(500_000)?;
    let piles = random_queries(250_000, 2000);
    let start = Instant::now();
    for &(pile, _) in &piles {
        black_box(solver.partner(pile.into()).ok());
    }
    let each = start.elapsed().as_secs_f64() * 1e6 / piles.len() as f64;
    println!("Solver::partner, piles to 250,000: {each:.1} µs");
    Ok(())
}

/// Questions to `built.table` in the folder, which has this bound.
pub fn questions(folder: &Path, bound: u32, released: Option<&Path>) -> Outcome {
    const TABLE: &str = "--table built.table";
    let query = format!("stones {} {} {TABLE}", bound / 7 * 3, bound / 11 * 9);
    beside_release(&query, folder, &folder.join("built.table"), released, 501)?;
    streams(TABLE, bound, folder, released)?;
    if cfg!(target_os = "linux") {
        for flags in ["", "--in-memory"] {
            let args = format!("stones - {TABLE} {flags}");
            let total = memory_of_four(&args, folder)?;
            println!("four of {args}: {total:.1} MiB of proportional memory in all");
        }
    }
    Ok(())
}

fn streams(flags: &str, bound: u32, folder: &Path, released: Option<&Path>) -> Outcome {
    let input = folder.join("lines");
    // Listing every move takes time in proportion to the bound.
    let lines = 500_000_000 / bound as usize;
    for (listing, lines) in [("", lines.max(5000) * 4), ("--moves", lines)] {
        let piles = random_queries(bound, lines).into_iter();
        fs::write(
            &input,
            piles.map(|(a, b)| format!("{a} {b}\n")).collect::<String>(),
        )?;
        print!("{lines} random lines to {bound}, ");
        let args = format!("stones - --json {listing} {flags}");
        let seconds = beside_release(&args, folder, &input, released, 5)?;
        println!("  {:.2} µs a line", seconds * 1e6 / lines as f64);
    }
    Ok(())
}

/// Prints and returns the seconds of a command in `folder`, after a run that has filled the cache.
pub fn beside_release(
    args: &str,
    folder: &Path,
    input: &Path,
    released: Option<&Path>,
    rounds: usize,
) -> Outcome<f64> {
    let mut commands = vec![lastmove(args)];
    commands.extend(released.map(|binary| other_build(binary, args)));
    let mut answers = Vec::new();
    for (command, cache) in commands.iter_mut().zip(["cache", "released-cache"]) {
        command.current_dir(folder).env("LASTMOVE_CACHE", cache);
        answers.push(without_the_one_move(&String::from_utf8(output(
            command, input,
        )?)?));
    }
    if answers.iter().any(|other| *other != answers[0]) {
        return Err(format!("{args}: the answers differ from the release's").into());
    }
    let times = race(&mut commands, input, rounds)?;
    print!("{args}: {:.3} ms", 1e3 * times[0]);
    if let Some(theirs) = times.get(1) {
        print!(
            "; the release: {:.3} ms, so {:.2}× faster",
            1e3 * theirs,
            theirs / times[0]
        );
    }
    println!();
    Ok(times[0])
}

/// Which of several winning moves is named may differ between builds.
fn without_the_one_move(answers: &str) -> String {
    let lines = answers
        .lines()
        .map(|line| match line.split_once(r#""move":["#) {
            Some((before, rest)) => [before, rest.split_once(']').map_or("", |it| it.1)].concat(),
            None => line.split(": take").take(1).collect(),
        });
    lines.collect()
}

/// The MiB of four processes that have each answered a line.
fn memory_of_four(args: &str, folder: &Path) -> Outcome<f64> {
    let mut children = Vec::new();
    for _ in 0..4 {
        let mut command = lastmove(args);
        command.current_dir(folder).env("LASTMOVE_CACHE", "cache");
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        writeln!(child.stdin.as_mut().ok_or("no input")?, "3 5")?;
        BufReader::new(child.stdout.as_mut().ok_or("no output")?).read_line(&mut String::new())?;
        children.push(child);
    }
    let mut kib = 0.0;
    for child in &children {
        let memory = fs::read_to_string(format!("/proc/{}/smaps_rollup", child.id()))?;
        let mut words = memory.split_whitespace().skip_while(|&word| word != "Pss:");
        kib += words.nth(1).ok_or("no Pss")?.parse::<f64>()?;
    }
    for mut child in children {
        child.wait()?;
    }
    Ok(kib / 1024.0)
}
