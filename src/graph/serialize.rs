//! A report as the fields of `lastmove graph --json`.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::answer::Report;
use super::model::multigraph::Move;

#[derive(serde::Serialize)]
struct Component {
    vertices: usize,
    edges: usize,
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("vertices", &self.vertices)?;
        map.serialize_entry("edges", &self.edges)?;
        map.serialize_entry("grundy", &self.grundy.ok())?;
        map.serialize_entry("winner", &self.winner.ok())?;
        if let Some(moves) = self.moves() {
            map.serialize_entry("moves", &moves.ok().map(List))?;
        }
        if let Some(obstacle) = self.undecided() {
            let component = Component {
                vertices: obstacle.vertices,
                edges: obstacle.edges,
            };
            map.serialize_entry("component", &component)?;
        }
        map.end()
    }
}

struct List<I>(I);

impl<I: Iterator<Item = Move> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// `[v]` for a vertex, and `[a, b]` for an edge or a loop.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.ends())
    }
}
