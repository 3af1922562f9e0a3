//! A table file that may be replaced while a long run uses it.

use std::path::{Path, PathBuf};

use lastmove::stones::Solver;
use same_file::Handle;

use super::solving::Solving;
use super::source::Hold;
use crate::ui::failure::{Outcome, tell};

pub struct Replaceable<'a> {
    pub solver: Solver,
    /// Whether the file needs opening again, though it is the same one.
    pub has_changed_in_place: bool,
    solving: &'a Solving,
    hold: Hold,
    path: Option<PathBuf>,
    /// The file that was last tried. It is found before the table is opened, so that a rename in
    /// between is noticed later.
    seen: Option<Handle>,
}

/// Opening a pipe would wait for its writer.
fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path))?.ok()
}

impl<'a> Replaceable<'a> {
    pub fn open(solving: &'a Solving, hold: Hold) -> Outcome<Self> {
        let path = solving.table.path();
        Ok(Self {
            seen: path.as_deref().and_then(identity),
            solver: solving.solver(hold)?,
            has_changed_in_place: false,
            solving,
            hold,
            path,
        })
    }

    /// Takes up the file that now has the table's name. Without a sound one, the old table stays.
    pub fn look_for_a_new_file(&mut self) {
        let Some(file) = self.path.as_deref().and_then(identity) else {
            return;
        };
        let is_new = self.seen.as_ref() != Some(&file);
        if !is_new && !self.has_changed_in_place {
            return;
        }
        self.seen = Some(file);
        match self.solving.solver(self.hold) {
            Ok(solver) => {
                self.solver = solver;
                self.has_changed_in_place = false;
            }
            Err(failure) if is_new => {
                let cause = failure.message();
                tell(format_args!(
                    "warning: the earlier table stays in use: {cause}"
                ));
            }
            // Each line has had an error for this.
            Err(_) => {}
        }
    }
}
