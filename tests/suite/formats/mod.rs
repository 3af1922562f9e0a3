//! Board files.

mod reading;
