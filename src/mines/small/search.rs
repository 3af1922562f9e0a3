//! The value of a part of a cluster: the least value that no move leaves.
//!
//! The search keeps its path and its memo in the caller's workspace, so it takes the same few words
//! of the machine's stack for any board. It prunes nothing, and knows no symmetry.

use super::cells::bit;
use super::cluster::{Cluster, Part};
use crate::graph::Limit;

/// The edges and the loops of a connected piece, and its value. A piece without edges is never
/// stored, so all zeros is a free slot.
type Slot = [u8; 9];
type SavedFrame = [u8; 4 * Frame::WORDS];

/// A connected piece whose moves are being tried.
#[derive(Clone, Copy, Default)]
struct Frame {
    piece: Part,
    /// A bit for each value that a move leaves.
    seen: u32,
    /// The moves below this are tried: 0 to 31 delete vertices, then come edges, and then loops.
    next_move: u32,
    /// The pieces after the current move that are not valued yet.
    rest: Part,
    /// The XOR of those that are.
    sum: u32,
}

impl Frame {
    const WORDS: usize = 8;

    #[inline(always)]
    fn save(self, saved: &mut SavedFrame) {
        let Self { piece, rest, .. } = self;
        let words: [u32; Self::WORDS] = [
            piece.vertices,
            piece.edges,
            piece.loops,
            rest.vertices,
            rest.edges,
            rest.loops,
            self.seen,
            self.next_move << 8 | self.sum,
        ];
        for (bytes, word) in saved.as_chunks_mut().0.iter_mut().zip(words) {
            *bytes = word.to_ne_bytes();
        }
    }

    #[inline(always)]
    fn load(saved: &SavedFrame) -> Self {
        let word = |index: usize| u32::from_ne_bytes(saved.as_chunks().0[index]);
        let part = |first: usize| Part {
            vertices: word(first),
            edges: word(first + 1),
            loops: word(first + 2),
        };
        Self {
            piece: part(0),
            rest: part(3),
            seen: word(6),
            next_move: word(7) >> 8,
            sum: word(7) & 0xff,
        }
    }

    /// Makes the next move. Returns false after the last.
    #[inline(always)]
    fn advance(&mut self, cluster: &Cluster) -> bool {
        let piece = self.piece;
        for (kind, elements) in (0..).zip([piece.vertices, piece.edges, piece.loops]) {
            let tried = self.next_move.saturating_sub(32 * kind);
            let untried = elements & u32::MAX.unbounded_shl(tried);
            if untried != 0 {
                let element = untried.trailing_zeros();
                self.next_move = 32 * kind + element + 1;
                self.sum = 0;
                self.rest = piece;
                match kind {
                    0 => self.rest = cluster.without_vertex(piece, element as usize),
                    1 => self.rest.edges ^= bit(element as usize),
                    _ => self.rest.loops ^= bit(element as usize),
                }
                return true;
            }
        }
        false
    }
}

/// Values parts of one cluster.
pub struct Search<'a> {
    cluster: &'a Cluster,
    /// The steps that are left. Each looks at one connected piece.
    pub steps: u32,
    /// The workspace, until a piece needs it.
    unused: &'a mut [u8],
    path: &'a mut [SavedFrame],
    /// A new entry overwrites whatever has its slot.
    memo: &'a mut [Slot],
}

impl<'a> Search<'a> {
    #[inline(always)]
    pub fn new(cluster: &'a Cluster, workspace: &'a mut [u8], steps: u32) -> Self {
        Self {
            cluster,
            steps,
            unused: workspace,
            path: &mut [],
            memo: &mut [],
        }
    }

    /// Shares out the workspace, and clears no more of it than the cluster can fill.
    fn prepare(&mut self) {
        let workspace = core::mem::take(&mut self.unused);
        // Each move takes an edge or a loop, and a click may first have added one.
        let whole = self.cluster.whole;
        let depth = (whole.edges.count_ones() + whole.loops.count_ones()) as usize + 1;
        let path_bytes = (depth * size_of::<SavedFrame>()).min(workspace.len() / 2);
        let (path, memo) = workspace.split_at_mut(path_bytes);
        let memo = memo.as_chunks_mut().0;
        let slots = memo.len().min(1 << depth.min(15));
        self.path = path.as_chunks_mut().0;
        self.memo = &mut memo[..slots];
        self.memo.as_flattened_mut().fill(0);
    }

    /// The slot of a piece, and what it starts with if it holds that piece.
    #[inline(always)]
    fn slot(&mut self, piece: Part) -> Option<(&mut Slot, [u8; 8])> {
        let hash = (piece.edges.wrapping_mul(0x9e37_79b1) ^ piece.loops).wrapping_mul(0x85eb_ca6b);
        let index = ((hash >> 16) as usize * self.memo.len()) >> 16;
        let key = u64::from(piece.edges) << 32 | u64::from(piece.loops);
        Some((self.memo.get_mut(index)?, key.to_ne_bytes()))
    }

    #[inline(always)]
    fn recall(&mut self, piece: Part) -> Option<u32> {
        let ([key @ .., value], wanted) = self.slot(piece)?;
        (*key == wanted).then_some((*value).into())
    }

    #[inline(always)]
    fn remember(&mut self, piece: Part, value: u32) {
        if let Some(([key @ .., stored], wanted)) = self.slot(piece) {
            *key = wanted;
            *stored = value as u8;
        }
    }

    #[cfg_attr(target_arch = "x86_64", inline(always))]
    pub fn value(&mut self, part: Part) -> Result<u32, Limit> {
        // The first frame has no piece. It only adds up `part`.
        let mut frame = Frame {
            rest: part,
            ..Frame::default()
        };
        let mut depth = 0;
        loop {
            if frame.rest.vertices != 0 {
                self.steps = self.steps.checked_sub(1).ok_or(Limit::Budget)?;
                let (piece, known) = self.cluster.split_off(&mut frame.rest);
                if let Some(value) = known.or_else(|| self.recall(piece)) {
                    frame.sum ^= value;
                    continue;
                }
                if !self.unused.is_empty() {
                    self.prepare();
                }
                frame.save(self.path.get_mut(depth).ok_or(Limit::Memory)?);
                depth += 1;
                frame = Frame {
                    piece,
                    ..Frame::default()
                };
            } else if depth == 0 {
                return Ok(frame.sum);
            } else {
                frame.seen |= bit(frame.sum as usize);
            }
            if !frame.advance(self.cluster) {
                let value = frame.seen.trailing_ones();
                if value == u32::BITS {
                    return Err(Limit::Size);
                }
                self.remember(frame.piece, value);
                depth -= 1;
                frame = Frame::load(self.path.get(depth).ok_or(Limit::Memory)?);
                frame.sum ^= value;
            }
        }
    }
}
