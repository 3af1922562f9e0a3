//! A report as the fields of `lastmove graph --json`.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::answer::{Report, WinningMoves};
use super::model::multigraph::Move;
use crate::Grundy;

impl Report {
    /// The report to serialize, with each vertex of a move as `name` gives it.
    pub fn with_names<N: Serialize>(&self, name: impl Fn(u32) -> N) -> impl Serialize {
        Named { item: self, name }
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_names(|vertex| vertex).serialize(serializer)
    }
}

struct Named<T, F> {
    item: T,
    name: F,
}

#[derive(serde::Serialize)]
struct Component {
    vertices: usize,
    edges: usize,
}

impl<N: Serialize, F: Fn(u32) -> N> Serialize for Named<&Report, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let report = self.item;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("vertices", &report.vertices)?;
        map.serialize_entry("edges", &report.edges)?;
        map.serialize_entry("grundy", &report.grundy.ok())?;
        map.serialize_entry("winner", &report.grundy.ok().map(Grundy::winner))?;
        if let Some(moves) = &report.moves {
            let name = &self.name;
            map.serialize_entry(
                "moves",
                &moves.as_ref().ok().map(|item| Named { item, name }),
            )?;
        }
        if let Some(obstacle) = report.undecided() {
            let component = Component {
                vertices: obstacle.vertices,
                edges: obstacle.edges,
            };
            map.serialize_entry("component", &component)?;
        }
        map.end()
    }
}

impl<N: Serialize, F: Fn(u32) -> N> Serialize for Named<&WinningMoves, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = &self.name;
        serializer.collect_seq(self.item.iter().map(|item| Named { item, name }))
    }
}

/// `[v]` for a vertex, and `[a, b]` for an edge or a loop.
impl<N: Serialize, F: Fn(u32) -> N> Serialize for Named<Move, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.item {
            Move::Vertex(vertex) => serializer.collect_seq([vertex].map(&self.name)),
            Move::Edge(a, b) => serializer.collect_seq([a, b].map(&self.name)),
        }
    }
}
