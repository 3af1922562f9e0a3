//! The stones game.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, time::Instant};

use lastmove::Winner;
use lastmove::stones::{Builder, Cache, GrundyGrid, Kernel, Solver, Table};
use sha2::{Digest, Sha256};

use crate::Outcome;
use crate::measure::{lastmove, median, other_build, output, program, quantile, race, time, watch};
use crate::tables::{beside_release, questions, random_queries};

/// How many processes a figure for an instant command is the median of.
const STARTS: usize = 1000;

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

/// Positions that the built-in table cannot answer.
fn large_queries(bound: u32) -> Vec<(u32, u32)> {
    let mut queries = random_queries(bound, 2 * STARTS);
    queries.retain(|&(a, b)| {
        Table::builtin()
            .winning_move_at_any_size(a.into(), b.into())
            .is_err()
    });
    queries
}

/// Whole processes beside an empty program, and answers from files beside built-in ones.
pub fn commands(folder: &Path, released: Option<&Path>, baseline: Option<&Path>) -> Outcome {
    let input = contest_input(folder, 10_000)?;
    // The largest cache that default questions make is the slowest to open.
    let cache = folder.join("cache");
    let mut solver = Solver::new().cache(Cache::at(&cache));
    solver.table(Solver::DEFAULT_SIEVE_LIMIT)?;

    let stones = |(a, b): (u32, u32)| {
        let mut command = lastmove(&format!("stones {a} {b}"));
        command.env("LASTMOVE_CACHE", &cache);
        command
    };
    let small = random_queries(10_000, STARTS);
    let within_cache = large_queries(Solver::DEFAULT_SIEVE_LIMIT);
    let mut empty = empty_program(folder)?;
    empty.env("LASTMOVE_CACHE", &cache);
    let mut judge = lastmove("judge stones");
    let mut times = [const { Vec::new() }; 4];
    for round in 0..STARTS {
        // They take turns, so that a slow moment of the machine hits all of them.
        let commands = [
            &mut empty,
            &mut stones(small[round]),
            &mut stones(within_cache[round]),
            &mut judge,
        ];
        for (command, times) in commands.into_iter().zip(&mut times) {
            times.push(1e3 * time(command, &input)?);
        }
    }
    let slow = quantile(&mut times[2], 0.99);
    let [empty, built_in, cached, judged] = times.map(|mut times| median(&mut times));
    println!("empty Rust program: {empty:.3} ms");
    println!(
        "stones N M: {built_in:.3} ms, {:.2}× the empty program",
        built_in / empty
    );
    println!(
        "stones N M from a cache for 2,000,000: {cached:.3} ms, {:.2}× built in; \
         99th percentile {slow:.2} ms",
        cached / built_in
    );
    println!("judge stones, 10,000 queries: {judged:.3} ms");
    print!("a million queries, ");
    let many = contest_input(folder, 1_000_000)?;
    beside_release("judge stones", folder, &many, released, 21)?;
    if let Some(baseline) = baseline {
        let mut baseline = program(baseline);
        if output(&mut baseline, &input)? != output(&mut judge, &input)? {
            return Err("the baseline's answers differ".into());
        }
        let baseline = 1e3 * race(&mut [baseline], &input, 11)?[0];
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

/// The plain baseline: the partner of each pile.
fn partner_array(table: Table<&[u8]>) -> Vec<u32> {
    let mut partners = vec![u32::MAX; table.bound() as usize + 1];
    for pair in table.pairs() {
        partners[pair.smaller as usize] = pair.larger;
        partners[pair.larger as usize] = pair.smaller;
    }
    partners
}

/// `table` is a function, so that the built-in table stays a constant.
fn single_lookups<'a>(name: &str, table: impl Fn() -> Table<&'a [u8]>) {
    let bound = table().bound();
    let partners = partner_array(table());
    let mixed: Vec<_> = table().sample_queries(1).take(1 << 17).collect();
    for (kind, queries) in [
        ("random", random_queries(bound, 1 << 17)),
        ("a third lost", mixed),
    ] {
        let mut ours = Vec::new();
        let mut plain = Vec::new();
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
        let ours = median(&mut ours);
        let plain = median(&mut plain);
        println!(
            "lookup, {name}, {kind}: {ours:.2} ns; array of partners {plain:.2} ns; {:.2}×",
            ours / plain
        );
    }
}

/// The first and the second piles of positions of which about this share is lost.
fn mixed_piles(table: Table<&[u8]>, per_cent: u32, count: usize) -> (Vec<u32>, Vec<u32>) {
    let pairs: Vec<_> = table.pairs().collect();
    let mut rng = fastrand::Rng::with_seed(2);
    let perhaps_lost = |random| {
        let pair = pairs[rng.usize(..pairs.len())];
        match (rng.u32(..100) < per_cent, rng.bool()) {
            (true, true) => (pair.smaller, pair.larger),
            (true, false) => (pair.larger, pair.smaller),
            (false, _) => random,
        }
    };
    let queries = random_queries(table.bound(), count);
    queries.into_iter().map(perhaps_lost).unzip()
}

#[inline(never)]
fn are_losing_by_array(partners: &[u32], a: &[u32], b: &[u32], lost: &mut [bool]) {
    for ((&a, &b), lost) in a.iter().zip(b).zip(lost) {
        assert!((b as usize) < partners.len());
        *lost = partners[a as usize] == b;
    }
}

/// `Table::are_losing` on slices of this length. The array is made beforehand, and is not timed.
fn batch_lookups(name: &str, table: Table<&[u8]>, len: usize) -> Outcome {
    const COUNT: usize = 1 << 22;
    let partners = partner_array(table);
    print!("batch lookup, {name}, slices of {len}:");
    for per_cent in [0, 10, 33, 50, 100] {
        let (a, b) = mixed_piles(table, per_cent, COUNT);
        let slices = || a.chunks(len).zip(b.chunks(len));
        let mut answers = vec![false; COUNT];
        let mut expected = answers.clone();
        let mut ours = Vec::new();
        let mut plain = Vec::new();
        for _ in 0..15 {
            let start = Instant::now();
            for ((a, b), lost) in slices().zip(answers.chunks_mut(len)) {
                black_box(table).are_losing(a, b, lost)?;
            }
            ours.push(start.elapsed().as_secs_f64());
            let start = Instant::now();
            for ((a, b), lost) in slices().zip(expected.chunks_mut(len)) {
                are_losing_by_array(&partners, a, b, lost);
            }
            plain.push(start.elapsed().as_secs_f64());
        }
        assert!(answers == expected);
        let ours = median(&mut ours);
        let each = ours * 1e9 / COUNT as f64;
        let ratio = ours / median(&mut plain);
        print!("  {per_cent}% lost {each:.2} ns, {ratio:.2}×");
    }
    println!();
    Ok(())
}

/// Lookups beside a plain array.
pub fn lookup() -> Outcome {
    let million = Builder::new(1_000_000).build()?;
    let million = million.borrowed();
    single_lookups("built in", Table::builtin);
    single_lookups("a million", || million);
    for (name, table) in [("built in", Table::builtin()), ("a million", million)] {
        for len in [1 << 10, 1 << 16, 1 << 22] {
            batch_lookups(name, table, len)?;
        }
    }
    Ok(())
}

/// The seconds and the peak memory of one run.
fn observe(command: &mut Command) -> Outcome<(f64, String)> {
    let start = Instant::now();
    let memory = watch(
        command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?,
    )?;
    Ok((start.elapsed().as_secs_f64(), memory))
}

/// Runs `table build` in turns with the release, and returns this build's median seconds.
fn build(folder: &Path, options: &str, released: Option<&Path>, rounds: usize) -> Outcome<f64> {
    let args = format!("table build {options} -o");
    let path = folder.join("built.table");
    let old_path = folder.join("released.table");
    let mut new_runs = Vec::new();
    let mut old_runs = Vec::new();
    for _ in 0..rounds {
        new_runs.push(observe(lastmove(&args).arg(&path))?);
        if let Some(released) = released {
            old_runs.push(observe(other_build(released, &args).arg(&old_path))?);
        }
    }
    let middle = |mut runs: Vec<(f64, String)>| {
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        runs.swap_remove(rounds / 2)
    };
    let (seconds, memory) = middle(new_runs);
    let table = Table::read(&path)?;
    let listed = output(lastmove("table export --format pairs").arg(&path), &path)?;
    println!(
        "table build {options}: {seconds:.3} s, {memory}, {} pairs, {} bytes, {:x}",
        table.pair_count(),
        table.as_bytes().len(),
        Sha256::digest(listed)
    );
    if released.is_some() {
        if fs::read(&old_path)? != table.as_bytes() {
            return Err("the release writes another file".into());
        }
        let (old_seconds, old_memory) = middle(old_runs);
        println!(
            "  the release: {old_seconds:.3} s, {old_memory}, the same file; so {:.2}× faster",
            old_seconds / seconds
        );
    }
    Ok(seconds)
}

/// Tables up to a million.
pub fn sieve(folder: &Path, released: Option<&Path>, baseline: Option<&Path>) -> Outcome {
    for bound in [5_000, 10_000, 100_000] {
        build(folder, &format!("--max {bound}"), None, 5)?;
    }
    let million = build(folder, "--max 1000000", released, 7)?;
    if let Some(baseline) = baseline {
        let baseline = race(&mut [program(baseline)], &contest_input(folder, 1)?, 7)?[0];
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
            build(folder, &format!("--max 1000000 --kernel {name}"), None, 3)?;
        }
    }
    Ok(())
}

pub fn ten_million(folder: &Path, released: Option<&Path>) -> Outcome {
    build(folder, "--max 10000000", released, 1)?;
    questions(folder, 10_000_000, released)
}

/// The Grundy values of a square, each as the least that none of its moves reaches.
fn direct_mex(last: usize) -> Vec<u16> {
    let side = last + 1;
    let mut values = vec![0u16; side * side];
    // For each value, the last cell that reached it.
    let mut reached_by = vec![usize::MAX; 1 << 16];
    for x in 0..side {
        for y in x..side {
            let cell = x * side + y;
            for (near, far) in [(x, y), (y, x)] {
                for take in 1..=near {
                    let row = &values[(near - take) * side..][..=far];
                    for &value in row.iter().rev().step_by(take) {
                        reached_by[usize::from(value)] = cell;
                    }
                }
            }
            let least = reached_by.iter().take_while(|&&by| by == cell).count() as u16;
            values[cell] = least;
            values[y * side + x] = least;
        }
    }
    values
}

/// Grundy values beside a direct mex.
pub fn grundy(folder: &Path, released: Option<&Path>) -> Outcome {
    for pile in [1000, 5000] {
        let args = format!("stones {pile} {pile} --grundy");
        let (seconds, memory) =
            observe(lastmove(&args).env("LASTMOVE_CACHE", folder.join("cache")))?;
        println!("{args}, at first: {seconds:.2} s, {memory}");
        beside_release(&args, folder, &contest_input(folder, 1)?, released, 3)?;
    }
    let start = Instant::now();
    let values = direct_mex(1000);
    let seconds = start.elapsed().as_secs_f64();
    if !GrundyGrid::new(1000, 1000)?.values().eq(values) {
        return Err("a direct mex gives other values".into());
    }
    println!("  a direct mex to 1000: {seconds:.2} s, the same values");
    Ok(())
}
