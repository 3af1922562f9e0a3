//! Tests of the public API and of the command, as one binary so that they link once.

mod command;
mod command_graph_table;
mod command_play;
mod command_sums;
mod formats;
mod graph;
mod graph_formats;
mod heap;
mod mines;
mod oracle;
mod out_of_memory;
mod reach;
mod readme;
mod released;
mod run;
mod scan;
mod screen;
mod setting;
mod stones;
mod sums;
mod threads;
