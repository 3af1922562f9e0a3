//! Tests of the command, as one binary so that they link once.

mod command;
mod command_graph_table;
mod command_play;
mod command_sums;
mod formats;
mod graph;
mod graph_formats;
mod mines;
mod out_of_memory;
mod readme;
mod run;
mod screen;
mod setting;
mod stones;
mod threads;

#[allow(dead_code, reason = "the library's tests use the rest")]
#[path = "../../../tests/suite/heap.rs"]
mod heap;
#[allow(dead_code, reason = "the library's tests use the rest")]
#[path = "../../../tests/suite/oracle/mod.rs"]
mod oracle;
#[path = "../../../tests/suite/support.rs"]
mod support;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
