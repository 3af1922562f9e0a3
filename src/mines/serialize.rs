//! Boards and answers under `serde`.

use alloc::vec::Vec;

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Board, CellSet, Report, Stats};

/// Writes the statistics, with 3BV after them.
fn stats_entries<M: SerializeMap>(map: &mut M, stats: &Stats) -> Result<(), M::Error> {
    let entries = [
        ("rows", stats.rows),
        ("cols", stats.cols as u64),
        ("mines", stats.mines),
        ("openings", stats.openings),
        ("isolated", stats.isolated),
        ("shared", stats.shared),
        ("islands", stats.islands),
        ("bbbv", stats.bbbv()),
    ];
    entries
        .iter()
        .try_for_each(|(name, count)| map.serialize_entry(name, count))
}

#[derive(Serialize)]
struct Component {
    openings: usize,
    shared: usize,
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        stats_entries(&mut map, &self.stats)?;
        if let Some(grundy) = self.grundy {
            map.serialize_entry("grundy", &grundy.ok())?;
        }
        if let Some(winner) = self.winner {
            map.serialize_entry("winner", &winner.ok())?;
        }
        if self.winning_clicks.is_some() {
            map.serialize_entry("winning_clicks", &self.winning())?;
        }
        if let Some(obstacle) = self.undecided() {
            let component = Component {
                openings: obstacle.vertices,
                shared: obstacle.edges,
            };
            map.serialize_entry("component", &component)?;
        }
        map.end()
    }
}

/// A list of `[row, column]`.
impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        let mut list = serializer.serialize_seq(Some(self.len()))?;
        for cell in self.iter() {
            list.serialize_element(&cell)?;
        }
        list.end()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board")]
struct BoardFields {
    rows: usize,
    cols: usize,
    mines: Vec<(usize, usize)>,
}

/// `rows`, `cols`, and `mines` as a list of `[row, column]`.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = BoardFields {
            rows: self.rows(),
            cols: self.cols(),
            mines: self.mines().collect(),
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let BoardFields { rows, cols, mines } = BoardFields::deserialize(deserializer)?;
        Self::with_mines(rows, cols, mines).map_err(serde::de::Error::custom)
    }
}
