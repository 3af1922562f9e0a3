//! Boards and sets of cells under `serde`.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Board;
use super::cells::CellSet;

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
