//! Files that the command writes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use lastmove::stones::Destination;

use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams::{Output, is_stdin, name};

/// Naming a file of another kind is bad usage.
pub fn failure(path: &Path, error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::AlreadyExists => Failure::usage(format_args!("{}: {error}", name(path))),
        _ => Failure::file(&name(path), format_args!("cannot write it: {error}")),
    }
}

/// Writes a picture to a file in one step, or to standard output for `-`.
///
/// It replaces only another picture or an empty file, since `--svg *.txt` or a swapped argument
/// names a board, a table or somebody's page.
pub fn picture(path: &Path, text: &str, out: &mut Output) -> Outcome {
    if is_stdin(path) {
        return Ok(out.write_all(text.as_bytes())?);
    }
    let failed = |error| failure(path, error);
    if let Ok(old) = fs::metadata(path) {
        if !old.is_file() {
            // A pipe or a device has nothing to lose, and must not be renamed over.
            return fs::write(path, text).map_err(failed);
        }
        // A rename would also replace a file that its owner has protected.
        File::options().append(true).open(path).map_err(failed)?;
    }
    Destination::save_other(path, "an SVG picture", is_svg, text.as_bytes()).map_err(failed)
}

/// Whether the root element is `svg`, after any declarations and comments.
fn is_svg(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    let mut rest = text.trim_start_matches('\u{feff}');
    loop {
        rest = rest.trim_start();
        let end = match rest {
            _ if rest.starts_with("<?") => "?>",
            _ if rest.starts_with("<!--") => "-->",
            _ => break,
        };
        let Some((_, after)) = rest.split_once(end) else {
            return false;
        };
        rest = after;
    }
    // A document type names the root element.
    let root = rest.strip_prefix("<!DOCTYPE").map(str::trim_start);
    let after_name = root
        .or(rest.strip_prefix('<'))
        .and_then(|root| root.strip_prefix("svg"));
    after_name.is_some_and(|after| after.starts_with([' ', '\t', '\r', '\n', '>', '/', '[']))
}
