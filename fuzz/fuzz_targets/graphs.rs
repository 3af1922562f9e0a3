//! Graphs read the same however they arrive, and their edges join vertices that they have.

#![no_main]

use std::io::Read;

use lastmove::graph::{Format, NamedGraph, Reader};
use lastmove_fuzz::Trickle;

fn read(source: impl Read, format: Option<Format>) -> Vec<Result<NamedGraph, String>> {
    let graphs = Reader::new(source, format);
    graphs
        .map(|graph| graph.map_err(|error| error.to_string()))
        .collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [None, Some(Format::Nauty), Some(Format::Edges)] {
        let graphs = read(bytes, format);
        assert_eq!(read(Trickle(bytes), format), graphs);
        for NamedGraph { graph, .. } in graphs.iter().flatten() {
            for &(u, v) in graph.edges() {
                assert!((u.max(v) as u64) < graph.vertex_count() as u64);
            }
        }
    }
});
