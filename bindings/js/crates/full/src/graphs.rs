//! The deletion game.

use lastmove::graph::{Format, Graph, Reader};
use wasm_bindgen::prelude::*;

use crate::host::{LONGEST_LIST, Thrown, check_list, json, refused, unreadable};
use crate::search;

#[wasm_bindgen]
pub fn graph_analyze(
    vertices: u32,
    ends: &[u32],
    moves: bool,
    budget: Option<f64>,
) -> Thrown<String> {
    let edges = ends.as_chunks().0.iter().map(|&[a, b]| (a, b));
    let graph = Graph::with_edges(vertices, edges).map_err(refused)?;
    let report = search::solver(budget).report(&graph, moves);
    search::check_memory(report.undecided())?;
    if let Some(Ok(moves)) = &report.moves {
        check_list("winning moves", moves.iter().take(LONGEST_LIST + 1).count())?;
    }
    Ok(json(&report))
}

/// A list of `[vertices, edges, names]`. `is_nauty` names the format, if it is given.
#[wasm_bindgen]
pub fn read_graphs(bytes: &[u8], is_nauty: Option<bool>) -> Thrown<String> {
    let format = match is_nauty {
        Some(true) => Some(Format::Nauty),
        Some(false) => Some(Format::Edges),
        None => None,
    };
    let mut graphs = Vec::new();
    for named in Reader::new(bytes, format) {
        let named = named.map_err(unreadable)?;
        let edges = named.graph.edges().to_vec();
        graphs.push((named.graph.vertex_count(), edges, named.names));
    }
    Ok(json(&graphs))
}
