//! The limits of a question, and the value of a position.

use core::fmt;

use super::board::Board;
use super::cells::Cells;
use super::cluster::Cluster;
use super::search::Search;
use super::survey::Survey;
use crate::Grundy;
use crate::graph::{Undecided, lone_vertex};
use crate::mines::Analysis;
use crate::util::cpu::Cpu;

/// A workspace and a budget for questions about small boards.
///
/// The workspace may have any size, alignment and content. With none, a solver still decides most
/// real boards. With 1 KiB it decides nearly all, and more than 300 KiB is never used. The same
/// question and limits give the same result on every machine.
///
/// Openings that are linked by shared cells are beyond any limits if they are more than 32, or have
/// more than 32 linked pairs, more than 64 shared cells, or a position with a value above 31.
#[must_use]
pub struct Solver<'w> {
    pub(super) workspace: &'w mut [u8],
    pub(super) budget: u32,
    pub(super) cpu: Cpu,
}

impl<'w> Solver<'w> {
    /// The default number of steps for a question.
    pub const DEFAULT_BUDGET: u32 = 1_000_000;

    /// A solver with the default budget.
    #[inline]
    pub fn new(workspace: &'w mut [u8]) -> Self {
        Self {
            workspace,
            budget: Self::DEFAULT_BUDGET,
            cpu: Cpu::best(),
        }
    }

    /// Gives up on any question after this many steps. A step looks at one connected group of
    /// openings, in time that follows their number. With 0, only openings that share no cell count.
    #[inline]
    pub fn budget(self, steps: u32) -> Self {
        Self {
            budget: steps,
            ..self
        }
    }

    /// The statistics and the value of an untouched board, in one pass.
    pub fn analyze(&mut self, board: &Board) -> Analysis {
        let mut steps = self.budget;
        let found = self.cpu.run(
            #[inline(always)]
            || {
                let mut survey = Survey::new(board, &board.safe_cells());
                let value = add_up(&mut survey, self.workspace, &mut steps)?;
                Ok((survey.stats(board, self.cpu), Grundy(value)))
            },
        );
        Analysis {
            stats: found.map_or_else(|_| board.stats(), |(stats, _)| stats),
            grundy: found.map(|(_, value)| value),
        }
    }

    /// The value of the position with these cells hidden. It is paid for from `steps`.
    // Inlined, its survey would stay on the stack of a caller that goes on to another.
    #[inline(never)]
    pub(super) fn value(
        &mut self,
        board: &Board,
        hidden: &Cells,
        steps: &mut u32,
    ) -> Result<u32, Undecided> {
        self.cpu.run(
            #[inline(always)]
            || add_up(&mut Survey::new(board, hidden), self.workspace, steps),
        )
    }
}

/// Takes every opening from the survey, and returns the value of the position.
#[cfg_attr(target_arch = "x86_64", inline(always))]
fn add_up(survey: &mut Survey, workspace: &mut [u8], steps: &mut u32) -> Result<u32, Undecided> {
    let mut cluster = Cluster::new();
    let mut sum = 0;
    while let Some(blank) = survey.first_blank() {
        cluster.gather(survey, blank)?;
        if cluster.whole.vertices == 1 {
            sum ^= lone_vertex(cluster.whole.loops != 0);
            continue;
        }
        let mut search = Search::new(&cluster, workspace, *steps);
        let value = search.value(cluster.whole);
        *steps = search.steps;
        sum ^= value.map_err(|limit| cluster.beyond(limit))?;
    }
    Ok(sum ^ (survey.numbers.len() % 2) as u32)
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("workspace_bytes", &self.workspace.len())
            .field("budget", &self.budget)
            .finish()
    }
}
