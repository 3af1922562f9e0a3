//! Reading boards.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use lastmove::mines::{Board, Dealer, Format, Solver};

use crate::Outcome;
use crate::measure::{lastmove, other_build, output, race, watch};

const REPLAYS: usize = 1000;
/// The events of a real Expert replay take 10 to 80 kB.
const EVENTS_LEN: usize = 80_000;
const ROUNDS: usize = 11;

pub fn run(folder: &Path, released: Option<&Path>) -> Outcome {
    replays(folder, released)?;
    let input = folder.join("boards");
    let mut tall = Dealer::new(40_000, 1000, 8_000_000, 1)?;
    let tall = [tall.deal()];
    let mut expert = Dealer::new(16, 30, 99, 1)?;
    let expert: Vec<Board> = (0..20_000).map(|_| expert.deal()).collect();
    let mut contest = Dealer::new(1000, 1000, 200_000, 1)?;
    let contest: Vec<Board> = (0..10).map(|_| contest.deal()).collect();
    for (boards, what, format) in [
        (&tall[..], "40,000×1000", Format::Grid),
        (&tall, "40,000×1000", Format::Pbm),
        (&contest, "ten of 1000×1000", Format::Hdu),
        (&contest, "ten of 1000×1000", Format::KickStart),
        (&expert, "20,000 Expert boards", Format::Grid),
        (&expert, "20,000 Expert boards", Format::Uva),
    ] {
        let mut bytes = Vec::new();
        format.write_all(&mut bytes, boards)?;
        fs::write(&input, bytes)?;
        print!("mines --json, {what} as {format}: ");
        beside_the_release(&input, released)?;
    }
    matrices(folder, &expert, released)
}

/// Boards as numpy and Python's `json` save them, beside the same boards as plain grids.
fn matrices(folder: &Path, boards: &[Board], released: Option<&Path>) -> Outcome {
    let rows = |board: &Board, comma: &str| -> Vec<String> {
        let bit = |row, col| if board.is_mine(row, col) { "1" } else { "0" };
        let row = |row| Vec::from_iter((0..board.cols()).map(|col| bit(row, col))).join(comma);
        (0..board.rows()).map(row).collect()
    };
    let plain = boards.iter().map(|board| format!("{board}\n\n"));
    let csv = boards
        .iter()
        .map(|board| rows(board, ",").join("\n") + "\n\n");
    let json = boards
        .iter()
        .map(|board| format!("[[{}]]\n", rows(board, ", ").join("], [")));
    let input = folder.join("boards");
    let mut command = [lastmove("mines --json --threads 1")];
    fs::write(&input, plain.collect::<String>())?;
    let expected = output(&mut command[0], &input)?;
    let plain_time = race(&mut command, &input, ROUNDS)?[0];
    for (what, text) in [
        ("CSV of 0 and 1", csv.collect::<String>()),
        ("JSON lines", json.collect()),
    ] {
        fs::write(&input, &text)?;
        if output(&mut command[0], &input)? != expected {
            return Err("the answers differ from those for plain grids".into());
        }
        let ratio = race(&mut command, &input, ROUNDS)?[0] / plain_time;
        print!(
            "mines --json, 20,000 Expert boards as {what}: {ratio:.1}× plain grids on one thread; "
        );
        beside_the_release(&input, released)?;
        fs::write(&input, text.repeat(10))?;
        println!(
            "  ten times as many: {}",
            peak_memory(&mut command[0], &input)?
        );
    }
    Ok(())
}

fn beside_the_release(input: &Path, released: Option<&Path>) -> Outcome {
    let mut commands = vec![lastmove("mines --json")];
    commands.extend(released.map(|binary| other_build(binary, "mines --json")));
    let times = race(&mut commands, input, ROUNDS)?;
    let memory = peak_memory(&mut commands[0], input)?;
    print!("{:.1} ms, {memory}", times[0] * 1e3);
    if let [ours, theirs] = &mut commands[..] {
        if output(ours, input)? != output(theirs, input)? {
            return Err("the answers differ from the release's".into());
        }
        let memory = peak_memory(theirs, input)?;
        print!("; released: {:.1} ms, {memory}", times[1] * 1e3);
    }
    println!();
    Ok(())
}

fn peak_memory(command: &mut Command, input: &Path) -> Outcome<String> {
    command.stdin(fs::File::open(input)?).stdout(Stdio::null());
    watch(command.spawn()?)
}

/// An Expert replay of Minesweeper Arbiter, with its 3BV and with noise for events.
fn avf(board: &Board, rng: &mut fastrand::Rng) -> Outcome<Vec<u8>> {
    let mut bytes = vec![52, 17, 15, 18, 11, 5];
    for (row, col) in board.mines() {
        bytes.extend([row as u8 + 1, col as u8 + 1]);
    }
    let bbbv = board.analyze(Solver::new()).stats.bbbv();
    let summary = format!("[2|1.2.2020.10:00:00:0000|HS|B{bbbv}T59.50]");
    bytes.extend([7; 30]);
    bytes.extend([127, summary.len() as u8]);
    write!(bytes, "{summary}")?;
    let mut events = vec![0; EVENTS_LEN];
    rng.fill(&mut events);
    Ok([bytes, events].concat())
}

fn replays(folder: &Path, released: Option<&Path>) -> Outcome {
    let mut dealer = Dealer::new(16, 30, 99, 1)?;
    let mut rng = fastrand::Rng::with_seed(1);
    let name = |index| folder.join(format!("{index}.avf"));
    let files: Vec<PathBuf> = (0..REPLAYS).map(name).collect();
    for file in &files {
        fs::write(file, avf(&dealer.deal(), &mut rng)?)?;
    }
    let mut command = lastmove("mines --json");
    command.args(&files);
    if String::from_utf8(output(&mut command, &files[0])?)?
        .lines()
        .count()
        != REPLAYS
    {
        return Err("some replay has no answer".into());
    }
    let mut commands = vec![command];
    commands.extend(released.map(|binary| other_build(binary, "mines --json")));
    if let Some(theirs) = commands.get_mut(1) {
        theirs.args(&files);
    }
    let times = race(&mut commands, &files[0], ROUNDS)?;
    print!(
        "mines --json, {REPLAYS} Expert replays of 80 kB: {:.3} s",
        times[0]
    );
    if let Some(seconds) = times.get(1) {
        print!("; released: {seconds:.3} s");
    }
    println!();
    Ok(())
}
