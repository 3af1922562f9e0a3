//! Picture files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use lastmove::stones::Destination;

use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams::{Output, is_stdin, name};

/// How much of a file is searched for its root element.
const HEAD: u64 = 64 << 10;

/// Writes a picture to a file in one step, or to standard output for `-`.
///
/// It replaces only another picture or an empty file, since `--svg *.txt` or a swapped argument
/// names a board, a table or somebody's page.
pub fn picture(path: &Path, text: &str, out: &mut Output) -> Outcome {
    if is_stdin(path) {
        return Ok(out.write_all(text.as_bytes())?);
    }
    let failed = |error| Failure::file(&name(path), error);
    if let Ok(old) = fs::metadata(path) {
        if !old.is_file() {
            // A pipe or a device has nothing to lose, and must not be renamed over.
            return fs::write(path, text).map_err(failed);
        }
        if old.len() > 0 && !is_svg(&head(path).map_err(failed)?) {
            return Err(Failure::usage(format_args!(
                "{}: not overwritten, because it is not an SVG picture",
                name(path)
            )));
        }
        // A rename would also replace a file that its owner has protected.
        File::options().append(true).open(path).map_err(failed)?;
    }
    let destination = Destination::new(path).map_err(failed)?;
    destination.save_bytes(text.as_bytes()).map_err(failed)
}

fn head(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(HEAD).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Whether the root element is `svg`, after any declarations and comments.
fn is_svg(text: &str) -> bool {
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
