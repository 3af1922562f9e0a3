//! What each click does to the value of a position.

use core::ops::ControlFlow;

use super::cells::{At, bit};
use super::cluster::{Cluster, Part};
use super::search::Search;
use super::survey::Survey;
use crate::graph::{Limit, Undecided};
use crate::util::bits::ones_of_32;

/// Takes a click, and the XOR of the values before and after it.
pub type Visit<'a> = &'a mut dyn FnMut(At, u32) -> ControlFlow<()>;

/// Which clicks are worth the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    All,
    /// Those on numbers, which reveal nothing else.
    Numbers,
    /// Those in the clusters whose value has this bit. If it is the top bit of the whole value,
    /// each of them has a winning click.
    WithBit(u32),
}

/// Visits one blank and one border cell of each opening, each shared cell, and one isolated number.
/// Any other click makes the same move as one of those.
pub fn visit_options(
    survey: &mut Survey,
    wanted: Wanted,
    workspace: &mut [u8],
    steps: &mut u32,
    visit: Visit,
) -> Result<(), Undecided> {
    let mut cluster = Cluster::new();
    while let Some(blank) = survey.first_blank() {
        cluster.gather(survey, blank)?;
        let mut search = Search::new(&cluster, workspace, *steps);
        let flow = visit_cluster(&cluster, wanted, &mut search, visit);
        *steps = search.steps;
        if flow.map_err(|limit| cluster.beyond(limit))?.is_break() {
            return Ok(());
        }
    }
    if let Some(isolated) = survey.numbers.first() {
        let _ = visit(isolated, 1);
    }
    Ok(())
}

fn visit_cluster(
    cluster: &Cluster,
    wanted: Wanted,
    search: &mut Search,
    visit: Visit,
) -> Result<ControlFlow<()>, Limit> {
    let whole = cluster.whole;
    let before = value(search, whole)?;
    if matches!(wanted, Wanted::WithBit(bit) if before & bit == 0) {
        return Ok(ControlFlow::Continue(()));
    }
    let mut stops = |at: At, after: Part| Ok(visit(at, before ^ value(search, after)?).is_break());

    // A click on a blank leaves the least to search, so those go first.
    let opened = if wanted == Wanted::Numbers {
        0
    } else {
        whole.vertices
    };
    for vertex in ones_of_32(opened) {
        if stops(
            cluster.blanks[vertex].at(),
            cluster.without_vertex(whole, vertex),
        )? {
            return Ok(ControlFlow::Break(()));
        }
    }
    // A click on one of an even number of cells brings back the edge or the loop that they make.
    for shared in cluster.shared() {
        let edges = whole.edges ^ bit(shared.edge.into());
        if stops(shared.cell.at(), Part { edges, ..whole })? {
            return Ok(ControlFlow::Break(()));
        }
    }
    for vertex in ones_of_32(cluster.bordered) {
        let loops = whole.loops ^ bit(vertex);
        if stops(cluster.borders[vertex].at(), Part { loops, ..whole })? {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

/// One copy of the search serves every kind of click.
#[inline(never)]
fn value(search: &mut Search, part: Part) -> Result<u32, Limit> {
    search.value(part)
}
