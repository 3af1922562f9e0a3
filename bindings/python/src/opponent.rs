//! The computer as a player.

use lastmove::{Choice, Outlook};
use pyo3::prelude::*;

#[pyclass(module = "lastmove._native", frozen)]
pub struct Opponent(lastmove::Opponent);

/// A move and its outlook, or `None` when the game is over.
pub type Chosen<M> = Option<(M, &'static str)>;

#[pymethods]
impl Opponent {
    /// Perfect without a seed, and beatable with one.
    #[new]
    fn new(seed: Option<u64>) -> Self {
        let opponent = seed.map_or_else(lastmove::Opponent::perfect, lastmove::Opponent::beatable);
        Self(opponent)
    }
}

impl Opponent {
    /// What `choose` makes of the opponent, as Python takes it.
    pub fn lend<M>(
        &self,
        choose: impl FnOnce(&mut lastmove::Opponent) -> PyResult<Option<Choice<M>>>,
    ) -> PyResult<Chosen<M>> {
        let choice = choose(&mut self.0.clone())?;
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
