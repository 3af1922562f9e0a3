//! `lastmove generate … --suite DIR`

use std::io::Write;
use std::path::Path;

use lastmove::contest::{SaveError, Suite, Validator};

use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams::{self, Output};

pub fn write(limits: Validator, seed: u64, folder: &Path, out: &mut Output) -> Outcome {
    if streams::is_stdin(folder) {
        return Err(Failure::usage(
            "a suite is many files: give --suite a folder other than -",
        ));
    }
    let suite = Suite::within(limits, seed).map_err(Failure::usage)?;
    suite.save(folder).map_err(|error| {
        let name = streams::name(error.path());
        match error {
            SaveError::Occupied { .. } => Failure::usage(format_args!("{name}: {error}")),
            _ => Failure::file(&name, error),
        }
    })?;
    Ok(out.write_all(suite.contents().as_bytes())?)
}
