//! `lastmove stones -`

use std::cell::Cell;
use std::io::{self, Read, Write};
use std::path::Path;

use lastmove::InputErrorKind;
use lastmove::stones::Positions;

use super::{Args, text};
use crate::commands::table::Replaceable;
use crate::ui::failure::{Exit, Failure, Outcome};
use crate::ui::streams::{self, Output, Pace};
use crate::ui::words::{counted, json_line, plain_json_line};

/// A source that tells when it has been read.
struct Noted<'a, R> {
    source: R,
    has_news: &'a Cell<bool>,
}

impl<R: Read> Read for Noted<'_, R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.has_news.set(true);
        self.source.read(bytes)
    }
}

/// The lines that got an error.
struct Faults {
    count: u64,
    first_line: u64,
    worst: Exit,
}

pub fn run(args: &Args, out: &mut Output) -> Outcome {
    let mut table = Replaceable::open(&args.solving, args.hold)?;
    let (name, source) = streams::open(Path::new("-"))?;
    let has_news = &Cell::new(false);
    let mut faults: Option<Faults> = None;
    let mut pace = Pace::new();
    let mut text = Vec::new();
    for (line, piles) in Positions::new(Noted { source, has_news }) {
        // A line that was written after a new table has been read since the last look.
        if has_news.take() {
            table.look_for_a_new_table();
        }
        let answer = match piles {
            Ok(piles) => table
                .solver
                .answer(args.question(piles))
                .map_err(|error| args.solving.refusal(error, &args.command())),
            Err(error) if error.kind() == InputErrorKind::Io => {
                return Err(Failure::input(&name, &error));
            }
            Err(error) => Err(Failure::usage(error)),
        };
        text.clear();
        match answer {
            Ok(answer) if args.json => plain_json_line(&mut text, &answer)?,
            Ok(answer) => text::write_answer(&mut text, &answer, args.target, text::ON_ONE_LINE)?,
            Err(failure) => {
                write_error(&mut text, line, failure.message(), args.json)?;
                let faults = faults.get_or_insert(Faults {
                    count: 0,
                    first_line: line,
                    worst: failure.exit,
                });
                faults.count += 1;
                faults.worst = faults.worst.min(failure.exit);
            }
        }
        out.write_all(&text)?;
        pace.answered(out)?;
    }
    faults.map_or(Ok(()), |faults| {
        let lines = counted(faults.count, "line");
        let first = faults.first_line;
        let summary = format!("{name}: {lines} got no answer; the first is line {first}");
        Err(Failure::new(faults.worst, summary))
    })
}

fn write_error(out: &mut impl Write, line: u64, error: &str, as_json: bool) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Error<'a> {
        line: u64,
        error: &'a str,
    }
    if as_json {
        return json_line(out, &Error { line, error });
    }
    writeln!(out, "Error in line {line}: {error}")
}
