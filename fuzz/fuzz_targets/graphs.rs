//! Graphs read the same however they arrive, their edges join vertices that they have, and no
//! format's name changes a text that is read without it.

#![no_main]

use std::collections::HashSet;
use std::io::Read;

use lastmove::graph::{Format, NamedGraph, Reader};
use lastmove_fuzz::Trickle;

fn read(
    source: impl Read,
    format: Option<Format>,
    simple: bool,
    file: &str,
) -> Result<Vec<NamedGraph>, String> {
    let reader = Reader::new(source, format).simple(simple).file_name(file);
    let graphs: Result<Vec<_>, _> = reader.collect();
    let graphs = graphs.map_err(|error| error.to_string())?;
    graphs.iter().for_each(|named| check(named, simple));
    Ok(graphs)
}

fn check(named: &NamedGraph, simple: bool) {
    let NamedGraph { graph, names, .. } = named;
    let vertices = graph.vertex_count();
    assert!(graph.edges().iter().all(|&(u, v)| u.max(v) < vertices));
    assert!(names.is_empty() || HashSet::<&String>::from_iter(names).len() == vertices as usize);
    let distinct: HashSet<_> = graph.edges().iter().collect();
    assert!(!simple || distinct.len() == graph.edges().len());
}

fn sizes(graphs: &[NamedGraph]) -> Vec<(u32, usize)> {
    let size = |named: &NamedGraph| (named.graph.vertex_count(), named.graph.edges().len());
    graphs.iter().map(size).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let simple = bytes.len() % 2 == 1;
    drop(read(bytes, None, simple, "x.in"));
    let found = read(bytes, None, simple, "");
    assert_eq!(read(Trickle(bytes), None, simple, ""), found);
    for &format in Format::ALL {
        if let (Ok(named), Ok(found)) = (read(bytes, Some(format), simple, ""), &found) {
            // A stream of graph6 may have only comments, and then gives no answer at all.
            let is_same = named.is_empty() || sizes(&named) == sizes(found);
            assert!(is_same, "{format}");
        }
    }
});
