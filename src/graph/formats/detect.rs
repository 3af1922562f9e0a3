//! One reading or none: tries each format that a text may be in, and refuses unless they agree.

use std::{format, string::String, vec::Vec};

use super::edges::Preamble;
use super::format::Format::{self, Counted, Csv, Dimacs, Edges, Lists, Matrix, Mtx, Nauty};
use super::reading::Reading;
use super::text::{Line, Text, quoted};
use super::{counted, csv, dimacs, edges, foreign, lists, matrix, mtx, nauty, sheet};
use crate::input::{InputError, InputErrorKind as Kind, Setting};

/// What the caller says about a text.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub format: Option<Format>,
    pub simple: bool,
    /// The file's ending in lower case, or nothing.
    pub ending: String,
}

fn parse(format: Format, text: Text<'_>) -> Result<Reading<'_>, InputError> {
    let reading = match format {
        Nauty => nauty::read_all(text),
        Edges => edges::read(text),
        Counted => counted::read(text),
        Csv => csv::read(text),
        Dimacs => dimacs::read(text),
        Mtx => mtx::read(text),
        Matrix => matrix::read(text),
        Lists => lists::read(text),
    }?;
    match reading.drafts.is_empty() && format != Nauty {
        true => Err(text.ended("any graph")),
        false => Ok(reading),
    }
}

/// The formats that a signature or the file's ending leaves open.
fn candidates(text: Text, ending: &str) -> &'static [Format] {
    if mtx::banner(text).is_some() {
        &[Mtx]
    } else if dimacs::has_problem_line(text) {
        &[Dimacs]
    } else if Preamble::of(text).is_signature() {
        &[Edges]
    } else if nauty::has_signature(text) {
        &[Nauty]
    } else if ending == "in" || text.first().order().is_some() {
        &[Counted, Matrix, Lists]
    } else {
        match csv::delimiter(text) {
            ' ' if !csv::has_header(text) => &[Edges, Counted, Matrix, Lists],
            mark if !mark.is_whitespace() && csv::has_header(text) => &[Csv],
            _ => &[Edges, Csv, Counted, Matrix, Lists],
        }
    }
}

/// The format whose complaint says the most about a text that none reads.
fn nearest(text: Text, candidates: &[Format]) -> Format {
    let has_separator = |line: Line| line.words().take(2).any(|word| word.contains([',', ';']));
    match candidates {
        [only] => *only,
        _ if text
            .lines()
            .take(3)
            .all(|line| line.only_word().is_some_and(nauty::resembles)) =>
        {
            Nauty
        }
        _ if sheet::is_markdown(text) => Csv,
        _ if matrix::resembles(text) => Matrix,
        _ if lists::has_colons(text) => Lists,
        _ if !candidates.contains(&Edges) || counted::resembles(text) => Counted,
        [_, Csv, ..] if text.lines().take(9).any(has_separator) => Csv,
        [_, Csv, ..] if csv::has_header(text) || parse(Edges, text).is_err() => Csv,
        _ => Edges,
    }
}

/// An objection that naming `format` settles, or any format of its own that reads the text.
fn settled_by(format: Format, text: Text, objection: InputError) -> InputError {
    let reads = |name: &&str| name.parse().is_ok_and(|other| parse(other, text).is_ok());
    let others = objection.formats().iter().copied().filter(reads);
    let names: Vec<_> = [format.name()].into_iter().chain(others).collect();
    let setting = objection.setting().unwrap_or(Setting::Format);
    objection.read_by(&names).settled_by(setting)
}

/// The refusal of a text that has no likely reading.
fn complaint(text: Text, candidates: &[Format]) -> InputError {
    let format = nearest(text, candidates);
    let error = match parse(format, text).map(|reading| reading.unlikely) {
        Ok(Some(objection)) if objection.kind() == Kind::Syntax => return objection,
        Ok(Some(objection)) => return settled_by(format, text, objection),
        Ok(None) => text.first().error(Kind::Unsupported, "this is no graph"),
        Err(error) if error.kind() == Kind::Unsupported => return error,
        Err(error) => error,
    };
    let is_below = error.line() > Some(text.first().number);
    if format == Counted && error.kind() == Kind::Syntax && is_below && counted::resembles(text) {
        let first = quoted(text.first().text);
        let cause = format_args!("{first} is taken as counts, which do not fit ({error})");
        return text.first().error(Kind::Syntax, cause);
    }
    let other = match format {
        Edges => Lists,
        _ => Edges,
    };
    // Any lone words are vertices, but that is seldom what was meant.
    let has_edges = |reading: Reading| reading.drafts.iter().any(|draft| !draft.arcs.is_empty());
    match (format == Edges || (format == Counted && !counted::resembles(text)))
        && parse(other, text).is_ok_and(has_edges)
    {
        true => error.read_by(&[other.name()]),
        false => error,
    }
}

fn describe(format: Format, reading: &Reading) -> String {
    match &reading.drafts[..] {
        [only] => format!(
            "{format}, with {} vertices and {} edges",
            only.vertices,
            only.arcs.len()
        ),
        several => format!("{format}, with {} graphs", several.len()),
    }
}

/// The one reading of a text whose format is not named.
fn find<'t>(text: Text<'t>, ending: &str, simple: bool) -> Result<Reading<'t>, InputError> {
    let candidates = candidates(text, ending);
    let mut readings: Vec<(Format, Reading)> = Vec::new();
    let mut not_counted = None;
    for &format in candidates {
        if format == Matrix && matrix::is_ruled_out(text) {
            continue;
        }
        match parse(format, text) {
            Ok(reading) if reading.unlikely.is_none() => readings.push((format, reading)),
            Ok(_) => {}
            // A lack of memory must not choose another reading.
            Err(error) if error.kind() == Kind::Io => return Err(error),
            Err(error) if format == Counted => not_counted = Some(error),
            Err(_) => {}
        }
    }
    let Some(((format, reading), others)) = readings.split_first() else {
        return Err(complaint(text, candidates));
    };
    if let Some((rival, other)) = others.iter().find(|(_, other)| !other.agrees_with(reading)) {
        let [one, two] = [describe(*format, reading), describe(*rival, other)];
        let cause = format_args!("the text has two readings: as {one}, and as {two}");
        let error = text
            .first()
            .doubt(cause)
            .read_by(&[format.name(), rival.name()]);
        let repeats = !simple && (reading.repeats.is_some() || other.repeats.is_some());
        return Err(if repeats {
            error.settled_by(Setting::Simple)
        } else {
            error
        });
    }
    // Of readings that agree, one without a doubt is enough, unless the doubt is about counts.
    let counts = readings
        .iter()
        .position(|(format, it)| *format == Counted && it.doubt.is_some());
    let best = counts.or(readings.iter().position(|(_, it)| it.doubt.is_none()));
    let (format, mut reading) = readings.swap_remove(best.unwrap_or(0));
    if let (Edges | Csv, Some(error)) = (format, not_counted)
        && counted::resembles(text)
    {
        let first = quoted(text.first().text);
        let cause = format_args!(
            "{first} may be counts, which do not fit ({error}), or part of a list of edges"
        );
        reading.doubt = Some(text.first().doubt(cause));
    }
    match reading
        .doubt
        .take()
        .or(reading.repeats.take().filter(|_| !simple))
    {
        Some(objection) => Err(settled_by(format, text, objection)),
        None => Ok(reading),
    }
}

/// The reading in a named format, unless the text would be read as another graph without the name.
fn named(format: Format, text: Text<'_>) -> Result<Reading<'_>, InputError> {
    let reading = parse(format, text)?;
    // A likely reading would be found too, and so could not lose to another.
    if reading.unlikely.is_some() || !candidates(text, "").contains(&format) {
        match find(text, "", true) {
            Ok(found) if !found.agrees_with(&reading) => {
                let cause =
                    format_args!("the text is not {format}: it is read with no format named");
                return Err(text.first().error(Kind::Mismatch, cause));
            }
            Err(error) if error.kind() == Kind::Io => return Err(error),
            _ => {}
        }
    }
    Ok(reading)
}

pub fn read<'t>(text: Text<'t>, options: &Options) -> Result<Reading<'t>, InputError> {
    if options.format != Some(Edges) {
        foreign::refuse_text(text)?;
    }
    let by_ending = (options.ending == "adjlist").then_some(Lists);
    let mut reading = match options.format.or(by_ending) {
        Some(format) => named(format, text),
        None => find(text, &options.ending, options.simple).map_err(|error| {
            let cause = "this may be the labels of an adjacency matrix: save it without the \
                         labels of its rows and columns";
            match error.kind() != Kind::Io && matrix::has_labels(text) {
                true => text.first().error(Kind::Unsupported, cause),
                false => error,
            }
        }),
    }?;
    match reading.not_simple.take() {
        Some(objection) if !options.simple => Err(objection),
        _ => Ok(reading),
    }
}
