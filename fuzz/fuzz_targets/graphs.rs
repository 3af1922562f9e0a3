//! Graphs read the same however they arrive, and their edges join vertices that they have.

#![no_main]

use std::collections::HashSet;
use std::io::Read;

use lastmove::ReadWarning;
use lastmove::graph::{Format, NamedGraph, ReadOptions, Reader};
use lastmove_fuzz::Trickle;

type Reading = Result<(NamedGraph, Vec<ReadWarning>), String>;

fn read(source: impl Read, options: &ReadOptions) -> Vec<Reading> {
    let mut reader = Reader::with_options(source, options);
    let next = || {
        let graph = reader.next()?.map_err(|error| error.to_string());
        Some(graph.map(|graph| (graph, reader.warnings().to_vec())))
    };
    std::iter::from_fn(next).collect()
}

fn check(named: &NamedGraph, simple: bool) {
    let NamedGraph { graph, names, .. } = named;
    let vertices = graph.vertex_count();
    assert!(graph.edges().iter().all(|&(u, v)| u.max(v) < vertices));
    assert!(names.is_empty() || HashSet::<&String>::from_iter(names).len() == vertices as usize);
    let distinct: HashSet<_> = graph.edges().iter().collect();
    assert!(!simple || distinct.len() == graph.edges().len());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in Format::ALL.iter().copied().map(Some).chain([None]) {
        for simple in [false, true] {
            let options = ReadOptions::new().format(format).simple(simple);
            // This ending makes more texts count as METIS.
            let options = options.file_name(if simple { "x.graph" } else { "x" });
            let graphs = read(bytes, &options);
            assert_eq!(read(Trickle(bytes), &options), graphs);
            for (named, warnings) in graphs.iter().flatten() {
                check(named, simple);
                assert!(format != Some(Format::Edges) || warnings.is_empty());
            }
        }
    }
});
