//! The tools for problem setters.

#[cfg(unix)]
mod stress;
mod suites;
mod validate;
mod wrong;
