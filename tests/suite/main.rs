//! Tests of the public API, as one binary so that they link once.

mod formats;
#[allow(dead_code, reason = "the command's tests use the rest")]
mod heap;
mod mines;
#[allow(dead_code, reason = "the command's tests use the rest")]
mod oracle;
mod reach;
mod scan;
mod stones;
mod sums;
mod support;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
