//! What one format makes of a text.

use std::vec::Vec;

use super::draft::{Draft, Listing};
use crate::input::{InputError, Setting};
use crate::util::memory::{self, OutOfMemory};

/// The graphs of a text, and the first objection of each kind to them.
#[derive(Default)]
pub struct Reading<'t> {
    pub drafts: Vec<Draft<'t>>,
    /// The grammar allows the text, but nobody writes a graph so. Unless the format is named, this
    /// is no reading at all.
    pub unlikely: Option<InputError>,
    /// The text may mean this, or something that no format reads. Naming the format settles it.
    pub doubt: Option<InputError>,
    /// Repeated edges may be parallel, or may be one. The format's name settles it, or `simple`.
    pub repeats: Option<InputError>,
    /// The graph is directed or has weights, which only `simple` admits.
    pub not_simple: Option<InputError>,
}

/// Keeps the first objection.
pub fn note(place: &mut Option<InputError>, objection: Option<InputError>) {
    if place.is_none() {
        *place = objection;
    }
}

impl<'t> Reading<'t> {
    pub fn push(&mut self, draft: Draft<'t>) -> Result<(), OutOfMemory> {
        memory::reserve(&mut self.drafts, 1)?;
        self.drafts.push(draft);
        Ok(())
    }

    /// Adds a graph of a format in which each line is an edge of its own.
    pub fn push_listed(&mut self, draft: Draft<'t>) -> Result<(), OutOfMemory> {
        if self.repeats.is_none() && draft.listing()? == Listing::BothWays {
            let cause = "every edge is listed in both directions, and each such pair may be two \
                         parallel edges or one edge";
            self.repeats = Some(draft.line.doubt(cause).settled_by(Setting::Simple));
        }
        self.push(draft)
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        let mut pairs = self.drafts.iter().zip(&other.drafts);
        self.drafts.len() == other.drafts.len() && pairs.all(|(a, b)| a.agrees_with(b))
    }
}
