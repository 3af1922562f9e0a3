//! Finds the format of a held text. `docs/graph.md` lists the rules in order.

use super::options::Format;
use super::text::Text;
use super::{counted, csv, dimacs, edges, lists, matrix, mtx};
use crate::input::InputError;

pub fn format(text: Text) -> Result<Format, InputError> {
    Ok(if mtx::banner(text).is_some() {
        Format::Mtx
    } else if dimacs::has_problem_line(text) {
        Format::Dimacs
    } else if counted::fits_as_no_edge_list(text)? {
        Format::Counted
    } else if matrix::has_shape(text) {
        Format::Matrix
    } else if lists::has_colons(text) {
        Format::Lists
    } else if !edges::is_konect(text) && csv::has_shape(text) {
        Format::Csv
    } else {
        Format::Edges
    })
}
