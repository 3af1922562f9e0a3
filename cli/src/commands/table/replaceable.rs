//! A table file that may be replaced while a long run uses it.

use std::path::PathBuf;

use lastmove::stones::Solver;

use super::solving::Solving;
use super::source::{Hold, OpenTable};
use crate::ui::failure::{Outcome, tell};

pub struct Replaceable<'a> {
    pub solver: Solver,
    source: OpenTable,
    solving: &'a Solving,
    hold: Hold,
    path: Option<PathBuf>,
    /// A file that is being written is unsound in many ways, and one warning is enough.
    has_warned: bool,
}

impl<'a> Replaceable<'a> {
    pub fn open(solving: &'a Solving, hold: Hold) -> Outcome<Self> {
        let source = solving.table.open(hold)?;
        Ok(Self {
            solver: solving.limit.solver(&source),
            source,
            solving,
            hold,
            path: solving.table.path(),
            has_warned: false,
        })
    }

    /// Takes up another table if the file now holds one, whole. Until then the old table stays.
    pub fn look_for_a_new_table(&mut self) {
        let Some(path) = &self.path else { return };
        if self.source.table().is_at(path) || !path.exists() {
            return;
        }
        match Self::open(self.solving, self.hold) {
            Ok(new) => *self = new,
            Err(_) if self.has_warned => {}
            Err(failure) => {
                self.has_warned = true;
                let cause = failure.message();
                tell(format_args!("the earlier table stays in use: {cause}"));
            }
        }
    }
}
