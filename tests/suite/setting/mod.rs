//! The tools for problem setters.

mod suites;
mod validate;
mod wrong;
