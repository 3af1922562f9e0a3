//! Board files.

mod library;
mod loose;
mod matrices;
mod reading;
mod replays;
mod samples;
mod scale;
mod spellings;
mod support;
mod texts;

use support::*;
