//! The deletion game.

use lastmove::Grundy;
use lastmove::graph::{Format, Graph, Reader};
use wasm_bindgen::prelude::*;

use crate::host::{LONGEST_LIST, Thrown, check_list, long_json, refused, unreadable};
use crate::search;

#[wasm_bindgen]
pub fn graph_analyze(
    vertices: u32,
    ends: &[u32],
    to: Option<u32>,
    budget: Option<f64>,
) -> Thrown<String> {
    let edges = ends.as_chunks().0.iter().map(|&[a, b]| (a, b));
    let graph = Graph::with_edges(vertices, edges).map_err(refused)?;
    let report = search::solver(budget).report(&graph, to.map(Grundy));
    search::check_memory(report.undecided())?;
    if let Some(Ok(moves)) = report.moves() {
        check_list("winning moves", moves.take(LONGEST_LIST + 1).count())?;
    }
    long_json("winning moves", &report)
}

/// A list of `[vertices, edges, names, first number]`.
#[wasm_bindgen]
pub fn read_graphs(bytes: &[u8], format: Option<String>, simple: bool) -> Thrown<String> {
    let format = format.map(|name| name.parse::<Format>()).transpose();
    let reader = Reader::new(bytes, format.map_err(refused)?).simple(simple);
    let mut graphs = Vec::new();
    let mut count = 0;
    for named in reader {
        let named = named.map_err(unreadable)?;
        count += 1 + named.graph.edges().len();
        check_list("graphs and edges", count)?;
        let (vertices, edges) = (named.graph.vertex_count(), named.graph.edges().to_vec());
        graphs.push((vertices, edges, named.names, named.first_number));
    }
    long_json("graphs", &graphs)
}
