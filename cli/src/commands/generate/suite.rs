//! `lastmove generate … --suite DIR`

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;

use lastmove::contest::{Suite, SuiteError, Validator};

use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams::{self, Output};

pub fn write(limits: Validator, seed: u64, folder: &Path, out: &mut Output) -> Outcome {
    if streams::is_stdin(folder) {
        return Err(Failure::usage(
            "a suite is many files: give --suite a folder other than -",
        ));
    }
    let suite = Suite::within(limits, seed).map_err(Failure::usage)?;
    let saved = suite.save(folder, |_| ControlFlow::Continue(()));
    saved.map_err(|error| {
        let name = streams::name(error.path().unwrap_or(folder));
        match error {
            SuiteError::Occupied(_) => Failure::usage(format_args!("{name}: {error}")),
            _ => Failure::file(&name, error),
        }
    })?;
    Ok(out.write_all(suite.contents().as_bytes())?)
}
