//! The search for reflections: symmetries of order 2 that join no vertex to its image.
//!
//! There are two colourings, and a vertex may only go to one whose second colour is its first. The
//! search pairs two vertices, refines both colourings, and goes back if they part ways. Its choices
//! follow the colours, so the numbering of the vertices matters little.

use alloc::{vec, vec::Vec};
use core::mem::take;
use core::ops::Range;

use super::colouring::Colouring;
use super::twins::Cancellations;
use crate::util::forest::Forest;
use crate::util::sort;

/// Tells whether the search may go on, given what it has cancelled and the steps that it has taken.
pub type Allowance<'a> = &'a mut dyn FnMut(&Cancellations) -> bool;

/// The allowance has run out.
#[derive(Debug, PartialEq, Eq)]
pub struct Stopped;

/// Marks the vertices that some reflections move. If it marks none and is not stopped, the graph has
/// no reflection.
pub fn mark_reflections(
    loops: &[bool],
    colouring: Colouring,
    cancelled: &mut Cancellations,
    may_go_on: Allowance,
) -> Result<(), Stopped> {
    let mut finder = Finder::new(loops, colouring);
    let splits = finder.from.splits.len();
    let before = cancelled.count;
    finder.mark_all(cancelled, may_go_on)?;
    if cancelled.count == before && finder.has_skipped {
        finder.undo(splits);
        finder.is_thorough = true;
        finder.mark_all(cancelled, may_go_on)?;
    }
    Ok(())
}

struct Finder<'a> {
    loops: &'a [bool],
    from: Colouring<'a>,
    to: Colouring<'a>,
    /// Each vertex is its own image, except while a reflection is checked.
    image: Vec<u32>,
    /// Images of one colour are nearly always alike, so the first search tries only one of them.
    is_thorough: bool,
    has_skipped: bool,
}

/// A vertex whose image is being chosen.
struct Choice {
    vertex: u32,
    /// The images still to try, the last one first.
    images: Vec<u32>,
    /// The number of splits before the vertex was singled out, and after.
    before: usize,
    after: usize,
    /// The colour and the fingerprint of each image that was followed further.
    followed: Vec<(u32, u64)>,
}

/// What the pairs so far imply.
enum Outlook {
    Impossible,
    /// The vertices of this colour must move, and may go to several places.
    Open(u32),
    /// These vertices go to these, and the others may stay.
    Whole(Vec<(u32, u32)>),
}

/// Which vertices of one class are known to be alike, from symmetries that were no reflections.
struct Orbits {
    /// The colours that the class is split into.
    colours: Range<u32>,
    count: usize,
    forest: Forest,
}

impl Orbits {
    fn new(colouring: &Colouring, member: u32) -> Self {
        let colour = colouring.colour(member);
        let count = colouring.class(colour).len();
        Self {
            colours: colour..colour + count as u32,
            count,
            forest: Forest::default(),
        }
    }

    /// Takes in a symmetry, and returns whether the class is now one orbit of odd size. Then each
    /// reflection fixes a member, and one like it fixes any other. That spares an odd ring or wheel
    /// a trial of each of its vertices.
    fn leave_one_odd_orbit(&mut self, pairs: &[(u32, u32)], colouring: &Colouring) -> bool {
        for &(vertex, image) in pairs {
            if self.colours.contains(&colouring.colour(vertex)) {
                self.forest
                    .grow(self.forest.len().max(1 + vertex.max(image) as usize));
                self.count -= usize::from(self.forest.union(vertex, image));
            }
        }
        self.count == 1 && self.colours.len() % 2 == 1
    }
}

impl<'a> Finder<'a> {
    fn new(loops: &'a [bool], colouring: Colouring<'a>) -> Self {
        Self {
            loops,
            to: colouring.clone(),
            from: colouring,
            image: (0..loops.len() as u32).collect(),
            is_thorough: false,
            has_skipped: false,
        }
    }

    fn are_joined(&self, a: u32, b: u32) -> bool {
        self.from.neighbours.get(a).binary_search(&b).is_ok()
    }

    fn undo(&mut self, splits: usize) {
        self.from.undo(splits);
        self.to.undo(splits);
    }

    /// Lets the rest of the search leave a vertex where it is.
    fn fix(&mut self, vertex: u32) {
        self.from.single_out(vertex);
        self.to.single_out(vertex);
    }

    /// Each reflection fixes all that the earlier ones move, so it is one of what they leave.
    fn mark_all(
        &mut self,
        cancelled: &mut Cancellations,
        may_go_on: Allowance,
    ) -> Result<(), Stopped> {
        let mut colour = 0;
        while let Some(shared) = self.from.next_shared(colour) {
            colour = shared;
            let vertex = self.from.class(colour)[0];
            let splits = self.from.splits.len();
            let pairs = self.moving(vertex, cancelled, may_go_on)?;
            self.undo(splits);
            self.fix(vertex);
            if let Some(pairs) = pairs {
                cancelled.add(pairs.iter().map(|&(moved, _)| moved));
                pairs.iter().for_each(|&(moved, _)| self.fix(moved));
            }
        }
        Ok(())
    }

    /// A reflection that moves `vertex`, as each vertex that it moves with its image. After `None`,
    /// a reflection that fixes `vertex` exists if any does.
    fn moving(
        &mut self,
        vertex: u32,
        cancelled: &mut Cancellations,
        may_go_on: Allowance,
    ) -> Result<Option<Vec<(u32, u32)>>, Stopped> {
        let start = self.from.splits.len();
        let mut orbits = Orbits::new(&self.from, vertex);
        let mut path = vec![self.choice(vertex)];
        while let Some(choice) = path.last_mut() {
            cancelled.steps += 1 + take(&mut self.from.steps) + take(&mut self.to.steps);
            if !may_go_on(cancelled) {
                return Err(Stopped);
            }
            let Some(image) = choice.images.pop() else {
                path.pop();
                continue;
            };
            self.from.undo(choice.after);
            self.to.undo(choice.before);
            let colour = self.from.colour(image);
            if !self.swap(choice.vertex, image) {
                continue;
            }
            match self.outlook(start) {
                Outlook::Whole(pairs) if self.is_symmetry(&pairs) => {
                    if !self.joins_a_pair(&pairs) {
                        return Ok(Some(pairs));
                    }
                    // The orbits may take a label for each vertex.
                    self.from.steps += self.loops.len() as u64 / 16;
                    if orbits.leave_one_odd_orbit(&pairs, &self.from) {
                        break;
                    }
                }
                Outlook::Whole(_) | Outlook::Impossible => {}
                Outlook::Open(open) => {
                    if self.is_thorough {
                        // An image that is just like one that failed would fail too.
                        let likeness = (colour, self.from.fingerprint());
                        if choice.followed.contains(&likeness) {
                            continue;
                        }
                        choice.followed.push(likeness);
                    }
                    path.push(self.choice(self.from.class(open)[0]));
                }
            }
        }
        Ok(None)
    }

    /// Singles out a vertex in the first colouring, and lists where it may go.
    fn choice(&mut self, vertex: u32) -> Choice {
        let before = self.from.splits.len();
        let mut images = self.to.class(self.from.colour(vertex)).to_vec();
        self.from.steps += images.len() as u64;
        images.retain(|&image| image != vertex && !self.are_joined(vertex, image));
        self.from.single_out(vertex);
        // An image with few like it leaves the fewest choices.
        let colour = |image: &u32| self.from.colour(*image);
        sort::by_key(&mut images, colour);
        sort::by_key(&mut images, |image| {
            !(self.from.class(colour(image)).len() as u32)
        });
        if !self.is_thorough {
            let all = images.len();
            images.dedup_by_key(|image| colour(image));
            self.has_skipped |= images.len() < all;
        }
        Choice {
            vertex,
            images,
            before,
            after: self.from.splits.len(),
            followed: Vec::new(),
        }
    }

    /// Sends `vertex`, which the first colouring has singled out, to `image`, and that one back.
    /// Returns whether the colourings still match.
    fn swap(&mut self, vertex: u32, image: u32) -> bool {
        if !self.to.single_out_like(image, &self.from)
            || self.from.colour(image) != self.to.colour(vertex)
        {
            return false;
        }
        self.from.single_out(image);
        self.to.single_out_like(vertex, &self.from)
    }

    /// Looks at the classes that the splits from `start` on have changed. The others stay in place.
    fn outlook(&mut self, start: usize) -> Outlook {
        let splits = &self.from.splits[start..];
        let changed = splits.iter().flat_map(|split| [split.old, split.new]);
        let mut colours: Vec<u64> = changed.map(u64::from).collect();
        self.from.steps += colours.len() as u64;
        sort::words(&mut colours);
        colours.dedup();
        let mut pairs = Vec::new();
        let mut smallest_open = None;
        for colour in colours.into_iter().map(|colour| colour as u32) {
            match (self.from.class(colour), self.to.class(colour)) {
                (class, _) if self.to.colour(class[0]) == colour => {}
                (&[vertex], &[image]) => pairs.push((vertex, image)),
                (class, _) => {
                    let open = (class.len(), colour);
                    smallest_open = Some(smallest_open.map_or(open, |other| open.min(other)));
                }
            }
        }
        match smallest_open {
            None => Outlook::Whole(pairs),
            Some(_) if self.joins_a_pair(&pairs) => Outlook::Impossible,
            Some((_, colour)) => Outlook::Open(colour),
        }
    }

    fn joins_a_pair(&self, pairs: &[(u32, u32)]) -> bool {
        pairs
            .iter()
            .any(|&(vertex, image)| self.are_joined(vertex, image))
    }

    /// Whether it is a symmetry of order 2 to move just these different vertices to their images.
    fn is_symmetry(&mut self, pairs: &[(u32, u32)]) -> bool {
        for &(vertex, image) in pairs {
            self.image[vertex as usize] = image;
            self.from.steps += self.from.neighbours.get(vertex).len() as u64;
        }
        let fits = |&(vertex, image): &(u32, u32)| {
            let mut around = self.from.neighbours.get(vertex).iter();
            vertex != image
                && self.image[image as usize] == vertex
                && self.loops[image as usize] == self.loops[vertex as usize]
                && around.all(|&other| self.are_joined(image, self.image[other as usize]))
        };
        let holds = !pairs.is_empty() && pairs.iter().all(fits);
        for &(vertex, _) in pairs {
            self.image[vertex as usize] = vertex;
        }
        holds
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::graph::model::simple::SimpleGraph;

    /// Colours seldom suggest a false reflection, so the check that catches one is tested alone.
    #[test]
    fn only_a_true_reflection_passes_the_check() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut reflections = 0;
        for _ in 0..300 {
            let pairs = (0..4).flat_map(|b| (0..=b).map(move |a| (a, b)));
            let edges: BTreeSet<(u32, u32)> = pairs.filter(|_| rng.u8(..3) == 0).collect();
            let graph = SimpleGraph::cancelling(vec![false; 4], edges.iter().copied());
            let neighbours = graph.neighbours();
            let colouring = Colouring::new(&graph.loops, &[false; 4], &neighbours);
            let mut finder = Finder::new(&graph.loops, colouring);
            for digits in 0..256 {
                let image = [0, 2, 4, 6].map(|shift| digits >> shift & 3);
                let to = |vertex: u32| image[vertex as usize];
                let mapped = |&(a, b): &(u32, u32)| (to(a).min(to(b)), to(a).max(to(b)));
                let expected = image != [0, 1, 2, 3]
                    && (0..4).all(|vertex| to(to(vertex)) == vertex)
                    && edges.iter().map(mapped).collect::<BTreeSet<_>>() == edges
                    && edges.iter().all(|&(a, b)| a == b || to(a) != b);
                let moved: Vec<_> = (0..4).zip(image).filter(|(a, b)| a != b).collect();
                assert_eq!(
                    finder.is_symmetry(&moved) && !finder.joins_a_pair(&moved),
                    expected,
                    "{edges:?} {image:?}"
                );
                reflections += usize::from(expected);
            }
        }
        assert!(reflections > 50);
    }
}
