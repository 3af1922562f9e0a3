//! Picture files.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use crate::failure::{Failure, Outcome};
use crate::streams::{Output, is_stdin, name};

/// Writes a picture to a file, or to standard output for `-`.
///
/// It replaces only another picture, since `--svg *.txt` or a swapped argument names a board or a table.
pub fn picture(path: &Path, text: &str, out: &mut Output) -> Outcome {
    if is_stdin(path) {
        return Ok(out.write_all(text.as_bytes())?);
    }
    let mut first = [b'<'];
    if path.is_file()
        && !path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("svg"))
    {
        File::open(path)
            .and_then(|mut file| file.read(&mut first))
            .map_err(|error| Failure::file(&name(path), error))?;
    }
    if first != [b'<'] {
        return Err(Failure::usage(format_args!(
            "{}: not overwritten, because it is not an SVG picture",
            name(path)
        )));
    }
    fs::write(path, text).map_err(|error| Failure::file(&name(path), error))
}
