//! Colour refinement: tells vertices apart by the colours around them, until that tells no more.
//!
//! No symmetry changes a colour, and the colours do not depend on the numbering of the vertices.
//! They rest on hashes, so they only suggest a symmetry, which must then be checked.

use alloc::{vec, vec::Vec};
use core::mem::take;

use crate::graph::model::edges::Lists;
use crate::util::bits::mix;
use crate::util::sort;

#[derive(Clone, Copy, Default)]
struct Vertex {
    place: u32,
    colour: u32,
    /// A hash of its neighbours whose colours are new, or 0 if it has none.
    signal: u64,
}

#[derive(Clone, Copy, Default)]
struct Class {
    len: u32,
    /// How many members have a signal. They are moved to the end.
    signalled: u32,
}

/// The colour `new` was split off from `old`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Split {
    pub old: u32,
    pub new: u32,
}

/// What a colour adds to a signal. No sum of these is 0.
fn weight(colour: u32) -> u64 {
    mix(mix(colour.into())) >> 32 | 1
}

/// A hash of what lies near each vertex. In most graphs it tells nearly all of them apart, and it is
/// several times quicker than splitting classes.
fn surroundings(loops: &[bool], pinned: &[bool], neighbours: &Lists<u32>) -> Vec<u32> {
    let start = |vertex: u32| match pinned[vertex as usize] {
        true => weight(vertex + 2) as u32,
        false => weight(loops[vertex as usize].into()) as u32,
    };
    let mut hashes: Vec<u32> = (0..loops.len() as u32).map(start).collect();
    for _ in 0..2 + loops.len().max(1).ilog2() / 4 {
        let next = |(&own, vertex): (&u32, u32)| {
            let around = neighbours.get(vertex).iter();
            let sum = around.fold(0, |sum, &other| hashes[other as usize].wrapping_add(sum));
            mix(mix(sort::pack(own, sum))) as u32
        };
        hashes = hashes.iter().zip(0..).map(next).collect();
    }
    hashes
}

/// The vertices in order of colour. A colour is the place where its class begins.
#[derive(Clone)]
pub struct Colouring<'a> {
    pub neighbours: &'a Lists<u32>,
    order: Vec<u32>,
    vertices: Vec<Vertex>,
    /// Indexed by colour.
    classes: Vec<Class>,
    /// Every split so far, in order.
    pub splits: Vec<Split>,
    /// The colours that the neighbours of their members have yet to hear of.
    news: Vec<u32>,
    /// The vertices that have a signal.
    signalled: Vec<u32>,
    /// Room to sort one class.
    keys: Vec<u64>,
    /// The work so far, in vertices and edges visited.
    pub steps: u64,
}

impl<'a> Colouring<'a> {
    /// A `pinned` vertex starts with a colour of its own.
    pub fn new(loops: &[bool], pinned: &[bool], neighbours: &'a Lists<u32>) -> Self {
        let count = loops.len();
        let start = |(hash, place): (u32, u32)| Vertex {
            place,
            colour: 0,
            signal: hash.into(),
        };
        let hashes = surroundings(loops, pinned, neighbours);
        let mut colouring = Self {
            neighbours,
            order: (0..count as u32).collect(),
            vertices: hashes.into_iter().zip(0..).map(start).collect(),
            classes: vec![Class::default(); count + 1],
            splits: Vec::with_capacity(count),
            news: Vec::new(),
            signalled: Vec::new(),
            keys: Vec::with_capacity(count),
            steps: 0,
        };
        colouring.classes[0] = Class {
            len: count as u32,
            signalled: count as u32,
        };
        colouring.split(0);
        colouring.hear_everything();
        colouring.refine(None);
        colouring
    }

    pub fn colour(&self, vertex: u32) -> u32 {
        self.vertices[vertex as usize].colour
    }

    /// The vertices of a colour, in no fixed order.
    pub fn class(&self, colour: u32) -> &[u32] {
        &self.order[colour as usize..][..self.classes[colour as usize].len as usize]
    }

    /// The first colour from `colour` on that several vertices with edges share.
    pub fn next_shared(&self, mut colour: u32) -> Option<u32> {
        while (colour as usize) < self.order.len() {
            match *self.class(colour) {
                [first, _, ..] if !self.neighbours.get(first).is_empty() => return Some(colour),
                ref class => colour += class.len() as u32,
            }
        }
        None
    }

    /// Gives a vertex a colour of its own, and refines.
    pub fn single_out(&mut self, vertex: u32) {
        self.split_off(vertex);
        self.refine(None);
    }

    /// [`Self::single_out`], if that leads to the splits of `other`. It stops as soon as it does not.
    pub fn single_out_like(&mut self, vertex: u32, other: &Self) -> bool {
        let known = self.splits.len();
        self.split_off(vertex);
        self.refine(Some(&other.splits));
        self.splits[known..] == other.splits[known..]
    }

    /// Goes back to the time when there were this many splits.
    pub fn undo(&mut self, splits: usize) {
        for Split { old, new } in self.splits.drain(splits..).rev() {
            let len = self.classes[new as usize].len;
            for &vertex in &self.order[new as usize..][..len as usize] {
                self.vertices[vertex as usize].colour = old;
            }
            self.classes[old as usize].len += len;
        }
    }

    /// A hash of the graph as some order within the classes spells it. If two states with the same
    /// classes have the same hash, a symmetry of the graph turns one into the other.
    pub fn fingerprint(&mut self) -> u64 {
        let splits = self.splits.len();
        let mut colour = 0;
        while let Some(shared) = self.next_shared(colour) {
            colour = shared;
            self.single_out(self.class(colour)[0]);
        }
        let mut hash = 0u64;
        for vertex in 0..self.order.len() as u32 {
            let around = self.neighbours.get(vertex);
            for &other in around {
                let edge = sort::pack(self.colour(vertex), self.colour(other));
                hash = hash.wrapping_add(mix(mix(edge)));
            }
            self.steps += 1 + around.len() as u64 / 2;
        }
        self.undo(splits);
        hash
    }

    fn split_off(&mut self, vertex: u32) {
        self.vertices[vertex as usize].signal = 1;
        self.move_to_end(vertex);
        self.split(self.colour(vertex));
    }

    /// Spreads the news round by round, or until the splits are not those of `guide`.
    fn refine(&mut self, guide: Option<&[Split]>) {
        let mut checked = self.splits.len();
        let mut reached = Vec::new();
        while !self.news.is_empty() && self.splits.len() + 1 < self.order.len() {
            self.send_signals();
            let mut signalled = take(&mut self.signalled);
            for vertex in signalled.drain(..) {
                let colour = self.colour(vertex);
                let class = self.classes[colour as usize];
                if class.len == 1 {
                    self.vertices[vertex as usize].signal = 0;
                    continue;
                }
                reached.extend((class.signalled == 0).then_some(u64::from(colour)));
                self.move_to_end(vertex);
            }
            self.signalled = signalled;
            sort::words(&mut reached);
            for colour in reached.drain(..) {
                self.split(colour as u32);
            }
            if guide.is_some_and(|guide| !guide[checked..].starts_with(&self.splits[checked..])) {
                break;
            }
            checked = self.splits.len();
        }
        self.news.clear();
    }

    /// Splits each class by all the colours around its members, so that none of those is news.
    fn hear_everything(&mut self) {
        self.news.clear();
        let mut shared = Vec::new();
        let mut colour = 0;
        while let Some(next) = self.next_shared(colour) {
            let class = &mut self.classes[next as usize];
            class.signalled = class.len;
            colour = next + class.len;
            for &member in &self.order[next as usize..colour as usize] {
                let around = self.neighbours.get(member);
                self.steps += 1 + around.len() as u64;
                let signal = around.iter().map(|&other| weight(self.colour(other))).sum();
                self.vertices[member as usize].signal = signal;
            }
            shared.push(next);
        }
        shared.into_iter().for_each(|colour| self.split(colour));
    }

    fn send_signals(&mut self) {
        for colour in self.news.drain(..) {
            let weight = weight(colour);
            let len = self.classes[colour as usize].len;
            for &member in &self.order[colour as usize..][..len as usize] {
                let around = self.neighbours.get(member);
                self.steps += 1 + around.len() as u64;
                for &other in around {
                    let signal = &mut self.vertices[other as usize].signal;
                    if *signal == 0 {
                        self.signalled.push(other);
                    }
                    *signal += weight;
                }
            }
        }
    }

    fn move_to_end(&mut self, vertex: u32) {
        let Vertex { place, colour, .. } = self.vertices[vertex as usize];
        let class = &mut self.classes[colour as usize];
        class.signalled += 1;
        let end = colour + class.len - class.signalled;
        self.vertices[self.order[end as usize] as usize].place = place;
        self.vertices[vertex as usize].place = end;
        self.order.swap(place as usize, end as usize);
    }

    /// Splits a class by the signals of its members, and clears them.
    fn split(&mut self, old: u32) {
        let Class { len, signalled } = take(&mut self.classes[old as usize]);
        let mut place = old + len - signalled;
        self.classes[old as usize].len = len - signalled;
        self.keys.clear();
        for &vertex in &self.order[place as usize..][..signalled as usize] {
            let signal = take(&mut self.vertices[vertex as usize].signal);
            self.keys.push(sort::pack(mix(signal) as u32, vertex));
        }
        sort::words(&mut self.keys);

        // What the largest part would tell follows from the others. Leaving it out is what keeps the
        // work near linear.
        let mut largest = old;
        for part in self.keys.chunk_by(|a, b| a >> 32 == b >> 32) {
            let new = place;
            for &key in part {
                self.order[place as usize] = key as u32;
                let vertex = &mut self.vertices[key as u32 as usize];
                (vertex.place, vertex.colour) = (place, new);
                place += 1;
            }
            self.classes[new as usize].len = part.len() as u32;
            if new != old {
                self.splits.push(Split { old, new });
                let is_larger = part.len() as u32 > self.classes[largest as usize].len;
                let told = if is_larger {
                    core::mem::replace(&mut largest, new)
                } else {
                    new
                };
                self.news.push(told);
            }
        }
    }
}
