//! The library's errors as Python's exceptions, which `_errors.py` defines.

use std::fmt::Display;
use std::io;
use std::path::Path;

use lastmove::graph::{GraphError, Limit, Undecided};
use lastmove::mines::BoardError;
use lastmove::stones::{self, MAX_BOUND};
use lastmove::{InputErrorKind, Setting};
use pyo3::exceptions::{PyMemoryError, PyOSError};
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(lastmove._errors, InputError);
import_exception!(lastmove._errors, InputTypeError);
import_exception!(lastmove._errors, IllegalMoveError);
import_exception!(lastmove._errors, SearchMemoryError);
import_exception!(lastmove._errors, TableError);
import_exception!(lastmove._errors, UndecidedError);

pub fn invalid(cause: impl Display) -> PyErr {
    InputError::new_err(cause.to_string())
}

pub fn out_of_memory(cause: impl Display) -> PyErr {
    PyMemoryError::new_err(cause.to_string())
}

pub fn board_refused(error: BoardError) -> PyErr {
    match error {
        BoardError::OutOfMemory => out_of_memory(error),
        _ => invalid(error),
    }
}

pub fn graph_refused(error: GraphError) -> PyErr {
    match error {
        GraphError::OutOfMemory => out_of_memory(error),
        _ => invalid(error),
    }
}

/// A fault or a doubt, with the arguments that settle it.
pub fn with_advice(cause: impl Display, setting: Option<Setting>, formats: &[&str]) -> String {
    let mut choices: Vec<_> = formats
        .iter()
        .map(|name| format!("format={name:?}"))
        .collect();
    match setting {
        None => return cause.to_string(),
        Some(Setting::Simple) => choices.push("simple=True".into()),
        Some(setting) if formats.is_empty() => choices.push(format!("{}=", setting.name())),
        Some(_) => {}
    }
    format!("{cause}; pass {} to settle it", choices.join(" or "))
}

/// `place` is the name of the input, or empty.
pub fn unreadable(place: &str, error: &lastmove::InputError) -> PyErr {
    let separator = if place.is_empty() { "" } else { ": " };
    let cause = with_advice(error, error.setting(), error.formats());
    let message = format!("{place}{separator}{cause}");
    match error.kind() {
        // Python does the reading and raises its own errors, so memory is all that can fail here.
        InputErrorKind::Io => out_of_memory(message),
        _ => InputError::new_err((message, error.line())),
    }
}

/// The subclass of `OSError` for the error's number, with the name of the file.
pub fn file_error(path: &Path, error: &io::Error) -> PyErr {
    match error.raw_os_error() {
        Some(number) if cfg!(unix) => {
            let cause = error.to_string();
            let cause = cause.trim_end_matches(&format!(" (os error {number})"));
            PyOSError::new_err((number, cause.to_owned(), path.as_os_str().to_owned()))
        }
        _ => io::Error::new(error.kind(), format!("{}: {error}", path.display())).into(),
    }
}

pub fn board_undecided(undecided: Undecided) -> PyErr {
    search_undecided(undecided, undecided.on_board())
}

pub fn graph_undecided(undecided: Undecided) -> PyErr {
    search_undecided(undecided, undecided)
}

fn search_undecided(undecided: Undecided, cause: impl Display) -> PyErr {
    let limit = undecided.limit.name();
    let component = (undecided.vertices, undecided.edges);
    if undecided.limit == Limit::SystemMemory {
        return SearchMemoryError::new_err((cause.to_string(), limit, component));
    }
    let advice = if undecided.is_searchable() {
        "a larger budget= searches further"
    } else {
        "no budget reaches a component of this size"
    };
    UndecidedError::new_err((format!("{cause}; {advice}"), limit, component))
}

/// `has_table` tells whether the caller gave a table, which forbids sieving.
pub fn unsolved(error: stones::Error, has_table: bool) -> PyErr {
    let next = error.next_limit();
    let (limit, advice) = match (error, next) {
        (stones::Error::OutOfMemory, _) => return out_of_memory(error),
        (stones::Error::GrundyTooLarge(_), _) => ("size", String::new()),
        (_, Some(next)) if has_table => ("table", format!("; Table.build({next}) goes further")),
        (_, Some(next)) => ("table", format!("; sieve_to={next} goes further")),
        (_, None) => ("size", format!("; the sieve ends at {MAX_BOUND}")),
    };
    UndecidedError::new_err((format!("{error}{advice}"), limit, None::<()>, next))
}
