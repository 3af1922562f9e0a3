//! A report as the fields of `lastmove mines --json`.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::report::Report;
use crate::mines::board::stats::Stats;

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
