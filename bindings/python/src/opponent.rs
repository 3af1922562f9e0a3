//! The computer as a player.

use std::sync::Mutex;

use lastmove::{Choice, Outlook};
use pyo3::prelude::*;

use crate::locked;

#[pyclass(module = "lastmove._native", frozen)]
pub struct Opponent(Mutex<lastmove::Opponent>);

/// A move and its outlook, or `None` when the game is over.
pub type Chosen<M> = Option<(M, &'static str)>;

#[pymethods]
impl Opponent {
    /// Perfect without a seed, and beatable with one.
    #[new]
    fn new(seed: Option<u64>) -> Self {
        let opponent = seed.map_or_else(lastmove::Opponent::perfect, lastmove::Opponent::beatable);
        Self(Mutex::new(opponent))
    }
}

impl Opponent {
    /// Lends a copy to `choose`, so an interrupted choice leaves the seeded game as it was.
    pub fn lend<M>(
        &self,
        choose: impl FnOnce(&mut lastmove::Opponent) -> PyResult<Option<Choice<M>>>,
    ) -> PyResult<Chosen<M>> {
        let mut copy = locked(&self.0).clone();
        let choice = choose(&mut copy)?;
        *locked(&self.0) = copy;
        Ok(choice.map(|choice| (choice.play, outlook_name(choice.outlook))))
    }
}

fn outlook_name(outlook: Outlook) -> &'static str {
    match outlook {
        Outlook::Wins => "wins",
        Outlook::Loses => "loses",
        Outlook::Random => "random",
        _ => "unproved",
    }
}
