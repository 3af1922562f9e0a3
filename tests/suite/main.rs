//! Tests of the public API, as one binary so that they link once.

mod formats;
mod heap;
mod mines;
mod oracle;
mod reach;
mod scan;
mod stones;
mod sums;
mod support;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
