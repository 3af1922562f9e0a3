//! The stones game.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, time::Instant};

use lastmove::Winner;
use lastmove::stones::{Builder, Kernel, Table};
use sha2::{Digest, Sha256};

use crate::Outcome;
use crate::measure::{lastmove, median, output, program, quantile, time, watch};

fn random_queries(bound: u32, count: usize) -> Vec<(u32, u32)> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..count)
        .map(|_| (rng.u32(1..=bound), rng.u32(1..=bound)))
        .collect()
}

fn contest_input(folder: &Path, count: usize) -> Outcome<PathBuf> {
    let lines: String = random_queries(5000, count)
        .iter()
        .map(|(a, b)| format!("{a} {b}\n"))
        .collect();
    let path = folder.join(format!("{count}.in"));
    fs::write(&path, format!("{count}\n{lines}"))?;
    Ok(path)
}

fn empty_program(folder: &Path) -> Outcome<Command> {
    fs::write(folder.join("empty.rs"), "fn main() {}")?;
    Command::new("rustc")
        .args(["-O", "-Cstrip=debuginfo", "empty.rs"])
        .current_dir(folder)
        .status()?;
    Ok(program(folder.join("empty")))
}

/// The commands take turns, so that a slow moment of the machine hits all of them.
pub fn commands(folder: &Path, baseline: Option<&Path>) -> Outcome {
    let (input, table) = (contest_input(folder, 10_000)?, folder.join("million.table"));
    fs::write(&table, Builder::new(1_000_000).build()?.as_bytes())?;
    let (mut empty, mut judge) = (empty_program(folder)?, lastmove("judge stones"));
    let mut baseline = baseline.map(program);
    let [mut empties, mut small, mut large, mut judged, mut baselines] = [const { Vec::new() }; 5];
    let queries = random_queries(10_000, 2000)
        .into_iter()
        .zip(random_queries(1_000_000, 2000));
    for (round, ((a, b), (c, d))) in queries.enumerate() {
        empties.push(time(&mut empty, &input)?);
        small.push(time(&mut lastmove(&format!("stones {a} {b}")), &input)?);
        large.push(time(
            lastmove(&format!("stones {c} {d} --table")).arg(&table),
            &input,
        )?);
        judged.push(time(&mut judge, &input)?);
        if let Some(baseline) = baseline.as_mut().filter(|_| round % 100 == 0) {
            baselines.push(time(baseline, &input)?);
        }
    }
    let slow = quantile(&mut large, 0.99);
    let [empty, small, large, judged] =
        [empties, small, large, judged].map(|mut times| median(&mut times) * 1e3);
    println!("empty Rust program: {empty:.3} ms");
    println!(
        "stones N M: {small:.3} ms, {:.2}× the empty program",
        small / empty
    );
    println!(
        "stones N M --table, a million: {large:.3} ms, {:.2}× built in; 99th percentile {:.2} ms",
        large / small,
        slow * 1e3
    );
    println!("judge stones, 10,000 queries: {judged:.3} ms");
    if let Some(mut baseline) = baseline {
        assert!(
            output(&mut baseline, &input)? == output(&mut judge, &input)?,
            "the baseline's answers differ"
        );
        let baseline = median(&mut baselines) * 1e3;
        println!(
            "  baseline: {baseline:.0} ms, so {:.0}× faster",
            baseline / judged
        );
    }
    Ok(())
}

/// Nanoseconds a query, and how many were lost.
#[inline(never)]
fn count_lost(queries: &[(u32, u32)], is_lost: impl Fn(u32, u32) -> Option<bool>) -> (f64, usize) {
    let start = Instant::now();
    let lost = black_box(queries)
        .iter()
        .filter(|&&(a, b)| is_lost(a, b) == Some(true))
        .count();
    (
        start.elapsed().as_secs_f64() * 1e9 / queries.len() as f64,
        lost,
    )
}

fn compare<'a>(name: &str, table: impl Fn() -> Table<&'a [u8]>) {
    let bound = table().bound();
    let mut partners = vec![u32::MAX; bound as usize + 1];
    for pair in table().pairs() {
        (
            partners[pair.smaller as usize],
            partners[pair.larger as usize],
        ) = (pair.larger, pair.smaller);
    }
    let mixed: Vec<_> = table().sample_queries(1).take(1 << 17).collect();
    for (kind, queries) in [
        ("random", random_queries(bound, 1 << 17)),
        ("a third lost", mixed),
    ] {
        let (mut ours, mut plain) = (Vec::new(), Vec::new());
        for _ in 0..300 {
            let hashed = count_lost(&queries, |a, b| {
                table()
                    .winner(a, b)
                    .ok()
                    .map(|winner| winner == Winner::Second)
            });
            let array = count_lost(&queries, |a, b| {
                partners
                    .get(a as usize)
                    .filter(|_| b <= bound)
                    .map(|&other| other == b)
            });
            assert_eq!(hashed.1, array.1);
            ours.push(hashed.0);
            plain.push(array.0);
        }
        let (ours, plain) = (median(&mut ours), median(&mut plain));
        println!(
            "lookup, {name}, {kind}: {ours:.2} ns; array of partners {plain:.2} ns; {:.2}×",
            ours / plain
        );
    }
}

pub fn lookup() -> Outcome {
    compare("built in", Table::builtin);
    let million = Builder::new(1_000_000).build()?;
    let million = million.borrowed();
    compare("a million", || million);
    Ok(())
}

/// Runs `table build`, and returns its median seconds.
pub fn build(folder: &Path, bound: u32, options: &str, rounds: usize) -> Outcome<f64> {
    let (path, mut times, mut memory) = (folder.join("built.table"), Vec::new(), String::new());
    for _ in 0..rounds {
        let start = Instant::now();
        let mut command = lastmove(&format!("table build --max {bound} {options} -o"));
        memory = watch(
            command
                .arg(&path)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()?,
        )?;
        times.push(start.elapsed().as_secs_f64());
    }
    let (table, seconds) = (Table::open(&path)?, median(&mut times));
    let digest = Sha256::digest(output(
        lastmove("table export --format pairs").arg(&path),
        &path,
    )?);
    let (pairs, bytes) = (table.pair_count(), table.as_bytes().len());
    println!(
        "table build --max {bound} {options}: {seconds:.3} s, {memory}, {pairs} pairs, {bytes} bytes, {digest:x}"
    );
    Ok(seconds)
}

pub fn sieve(folder: &Path, baseline: Option<&Path>) -> Outcome {
    for bound in [5_000, 10_000, 100_000] {
        build(folder, bound, "", 5)?;
    }
    let million = build(folder, 1_000_000, "", 7)?;
    if let Some(baseline) = baseline {
        let input = contest_input(folder, 1)?;
        let baseline = median(
            &mut (0..7)
                .map(|_| time(&mut program(baseline), &input))
                .collect::<Outcome<Vec<_>>>()?,
        );
        println!(
            "  baseline for 5,000: {baseline:.3} s, so {:.1}× its time",
            million / baseline
        );
    }
    for (name, kernel) in [
        ("portable", Kernel::Portable),
        ("avx2", Kernel::Avx2),
        ("avx512", Kernel::Avx512),
    ] {
        if kernel.is_supported() {
            build(
                folder,
                1_000_000,
                &format!("--threads 1 --kernel {name}"),
                3,
            )?;
        }
    }
    Ok(())
}
