//! `serde` for [`LosingPair`]. It cannot be derived in place: `build.rs` compiles that file with
//! the crate's features and without its dependencies.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::LosingPair;

#[derive(Serialize, Deserialize)]
#[serde(remote = "LosingPair", rename = "LosingPair")]
struct Fields {
    smaller: u32,
    larger: u32,
}

impl Serialize for LosingPair {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Fields::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for LosingPair {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Fields::deserialize(deserializer)
    }
}
