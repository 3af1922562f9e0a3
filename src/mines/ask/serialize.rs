//! A report as the fields of `lastmove mines --json`.

use serde::ser::{SerializeMap, SerializeStruct};
use serde::{Serialize, Serializer};

use super::report::Report;
use crate::mines::board::stats::Stats;
use crate::mines::game::explanation::{Explanation, Group};

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (name, count) in Stats::NAMES.iter().zip(self.stats.counts()) {
            map.serialize_entry(name, &count)?;
        }
        if let Some(grundy) = self.grundy {
            map.serialize_entry("grundy", &grundy.ok())?;
        }
        if let Some(winner) = self.winner {
            map.serialize_entry("winner", &winner.ok())?;
        }
        if self.winning_clicks.is_some() {
            map.serialize_entry("winning_clicks", &self.winning())?;
        }
        if let Some(component) = self.component() {
            map.serialize_entry("component", &Entries(component))?;
        }
        if let Some(explanation) = &self.explanation {
            let parts = explanation.as_ref().ok();
            map.serialize_entry("groups", &parts.map(|parts| &parts.groups))?;
            map.serialize_entry("isolated_left", &parts.map(|parts| parts.isolated))?;
        }
        map.end()
    }
}

struct Entries([(&'static str, usize); 2]);

impl Serialize for Entries {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0)
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Explanation", 3)?;
        fields.serialize_field("groups", &self.groups)?;
        fields.serialize_field("isolated", &self.isolated)?;
        fields.serialize_field("formula", &self.formula)?;
        fields.end()
    }
}

/// An undecided `grundy` is `null`. `graph` has each vertex as `[v]`, and each edge as `[u, v]`.
impl Serialize for Group {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Group", 5)?;
        fields.serialize_field("openings", &self.openings)?;
        fields.serialize_field("shared", &self.shared)?;
        fields.serialize_field("grundy", &self.grundy.ok())?;
        fields.serialize_field("formula", &self.formula)?;
        fields.serialize_field("graph", &GraphOf(self))?;
        fields.end()
    }
}

struct GraphOf<'a>(&'a Group);

impl Serialize for GraphOf<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.graph())
    }
}
