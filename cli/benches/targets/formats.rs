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
    replays(folder)?;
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

fn replays(folder: &Path) -> Outcome {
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
    let seconds = race(&mut [command], &files[0], ROUNDS)?[0];
    println!("mines --json, {REPLAYS} Expert replays of 80 kB: {seconds:.3} s");
    Ok(())
}
