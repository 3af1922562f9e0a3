//! Board files.

mod library;
mod reading;
