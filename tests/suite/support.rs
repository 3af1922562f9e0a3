//! What the tests of the library and of the command both need.

use std::io::Write;
use std::path::{Path, PathBuf};

pub fn data(name: &str) -> PathBuf {
    Path::new(crate::ROOT).join("data").join(name)
}

/// Says so past the harness, which captures only the printing macros.
pub fn skipped(why: &str) {
    drop(writeln!(std::io::stderr(), "skipped: {why}"));
}
