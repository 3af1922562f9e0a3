//! Many questions at once: threads.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use lastmove::mines::{Dealer, Format};

use crate::Outcome;
use crate::measure::{lastmove, on_a_busy_machine, on_one_core, other_build, output, race};

const MILLION: usize = 1_000_000;

/// `graphs` is a file of graph6, such as the output of `geng 9`.
pub fn run(folder: &Path, released: Option<&Path>, graphs: Option<&Path>) -> Outcome {
    let input = folder.join("many");
    for (count, format, rounds) in [
        (1, Format::Grid, 201),
        (MILLION, Format::Grid, 3),
        (MILLION, Format::Hdu, 3),
    ] {
        let mut dealer = Dealer::new(16, 30, 99, 1)?;
        let mut file = BufWriter::new(File::create(&input)?);
        format.write_all(&mut file, (0..count).map(|_| dealer.deal()))?;
        file.flush()?;
        println!("mines --json, {count} Expert as {format}");
        beside_one_thread("mines --json", &input, released, rounds)?;
    }
    lists_and_words(&input, released)?;
    if let Some(graphs) = graphs {
        println!("graph --json, {}", graphs.display());
        beside_one_thread("graph --json", graphs, None, 1)?;
    }
    Ok(())
}

/// The outputs that name clicks, on one thread.
fn lists_and_words(input: &Path, released: Option<&Path>) -> Outcome {
    const COUNT: usize = 100_000;
    let mut file = BufWriter::new(File::create(input)?);
    Format::Grid.write_all(&mut file, Dealer::new(16, 30, 99, 1)?.take(COUNT))?;
    file.flush()?;
    for flags in ["--json --moves", "--csv --moves", ""] {
        let args = format!("mines --threads 1 {flags}");
        let mut commands = vec![lastmove(&args)];
        commands.extend(released.map(|binary| other_build(binary, &args)));
        // Any winning click may be suggested, so only the lists must be alike.
        if let [ours, theirs] = &mut commands[..]
            && flags.contains("--json")
            && output(ours, input)? != output(theirs, input)?
        {
            return Err("the clicks differ from the release's".into());
        }
        let times = race(&mut commands, input, 3)?;
        let micros = |time: f64| 1e6 * time / COUNT as f64;
        print!(
            "{}: {:.1} µs an Expert board",
            args.trim_end(),
            micros(times[0])
        );
        if let Some(&time) = times.get(1) {
            print!(
                "; the release: {:.1} µs, so {:.1}× faster",
                micros(time),
                time / times[0]
            );
        }
        println!();
    }
    Ok(())
}

/// Times a command with all threads and with one: idle, on one core, and on a busy machine.
fn beside_one_thread(args: &str, input: &Path, released: Option<&Path>, rounds: usize) -> Outcome {
    let mut commands = vec![lastmove(args), lastmove(&format!("{args} --threads 1"))];
    commands.extend(released.map(|binary| other_build(binary, args)));
    if let [ours, _, theirs] = &mut commands[..]
        && output(ours, input)? != output(theirs, input)?
    {
        return Err("the answers differ from the release's".into());
    }
    let show = |setting: &str, times: Vec<f64>| {
        let gains = times[1..].iter().zip(["one thread", "the release"]);
        print!("  {setting}: {:.4} s", times[0]);
        for (time, what) in gains {
            print!("; {what}: {time:.4} s, so {:.2}× faster", time / times[0]);
        }
        println!();
    };
    show("idle", race(&mut commands, input, rounds)?);
    let ours = &mut commands[..2];
    show("one core", on_one_core(|| race(ours, input, rounds))?);
    show("busy", on_a_busy_machine(|| race(ours, input, rounds))?);
    Ok(())
}
