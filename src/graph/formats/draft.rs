//! A graph as its text lists it, with each edge still in its direction.

use std::collections::HashMap;
use std::{format, string::String, vec::Vec};

use super::nauty;
use super::reader::NamedGraph;
use super::text::{Line, quoted};
use crate::graph::model::multigraph::{Graph, GraphError};
use crate::input::{InputError, InputErrorKind as Kind, ReadWarning, Setting};
use crate::util::memory::{self, OutOfMemory};
use crate::util::sort;

pub type Arc = (u32, u32);

/// How a text lists the edges that are no loops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    /// There is none.
    Empty,
    /// None is listed in both directions.
    OneWay,
    /// Each is listed as often in one direction as in the other.
    BothWays,
    /// Some are listed in both directions, but this arc lacks its reverse.
    Mixed(Arc),
}

#[derive(Default)]
pub struct Draft {
    /// Where the graph starts.
    pub line: u64,
    pub vertices: u32,
    pub arcs: Vec<Arc>,
    /// What the text calls vertex 0, if it has no names.
    pub first_number: u32,
    pub warnings: Vec<ReadWarning>,
    numbers: HashMap<String, u32>,
}

/// Moves a finished graph to the list of its text.
pub fn push(drafts: &mut Vec<Draft>, draft: Draft) -> Result<(), InputError> {
    memory::reserve(drafts, 1)?;
    drafts.push(draft);
    Ok(())
}

fn refused(error: GraphError, number: u64) -> InputError {
    let (kind, cause) = nauty::refused(error);
    Line { number, text: "" }.error(kind, cause)
}

/// An edge as one word, whatever its direction.
fn undirected((a, b): Arc) -> u64 {
    sort::pack(a.min(b), a.max(b))
}

/// The edges of the arcs that are wanted, in order.
fn sorted_edges(arcs: &[Arc], is_wanted: fn(&Arc) -> bool) -> Result<Vec<u64>, OutOfMemory> {
    let wanted = arcs.iter().copied().filter(is_wanted);
    let mut edges = memory::reserved(wanted.clone().count())?;
    edges.extend(wanted.map(undirected));
    sort::words(&mut edges);
    Ok(edges)
}

/// Keeps the first of each edge, whatever its direction.
pub fn merge_repeats(arcs: &mut Vec<Arc>) -> Result<(), OutOfMemory> {
    let mut sorted = sorted_edges(arcs, |_| true)?;
    sorted.dedup();
    let mut is_kept = memory::filled(sorted.len(), false)?;
    arcs.retain(|&arc| {
        let place = sorted.partition_point(|&edge| edge < undirected(arc));
        !core::mem::replace(&mut is_kept[place], true)
    });
    Ok(())
}

impl Draft {
    /// A graph whose vertices come with their names.
    pub fn named(line: u64) -> Self {
        Self {
            line,
            ..Self::default()
        }
    }

    /// A graph whose vertices are numbered. They take no memory, so any count is safe.
    pub fn numbered(line: Line, vertices: u64, first_number: u32) -> Result<Self, InputError> {
        let too_many = |_| refused(GraphError::TooLarge, line.number);
        Ok(Self {
            vertices: vertices.try_into().map_err(too_many)?,
            first_number,
            ..Self::named(line.number)
        })
    }

    /// The vertex of this name, which is added if it is new.
    pub fn vertex(&mut self, line: Line, name: &str) -> Result<u32, InputError> {
        if let Some(&vertex) = self.numbers.get(name) {
            return Ok(vertex);
        }
        line.expect_text(name)?;
        let vertex = self.vertices;
        let too_many = || refused(GraphError::TooLarge, line.number);
        self.vertices = vertex.checked_add(1).ok_or_else(too_many)?;
        // The message of a refusal needs a little memory too, so some is always kept spare.
        if vertex % 1024 == 1023 {
            memory::ensure(1 << 20)?;
        }
        let mut owned = String::new();
        owned.try_reserve(name.len()).map_err(OutOfMemory::from)?;
        owned.push_str(name);
        self.numbers.try_reserve(1).map_err(OutOfMemory::from)?;
        self.numbers.insert(owned, vertex);
        Ok(vertex)
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.numbers.contains_key(name)
    }

    /// The vertex that a word numbers.
    pub fn vertex_at(&self, line: Line, word: Option<&str>) -> Result<u32, InputError> {
        let (first, count) = (self.first_number, self.vertices);
        let number = line.whole(word, "an end of the edge")? as u32;
        let vertex = number.checked_sub(first).filter(|&vertex| vertex < count);
        vertex.ok_or_else(|| {
            let cause = format_args!("there is no vertex {number} among {count} from {first}");
            line.error(Kind::Range, cause)
        })
    }

    pub fn add(&mut self, arc: Arc) -> Result<(), InputError> {
        memory::reserve(&mut self.arcs, 1)?;
        self.arcs.push(arc);
        Ok(())
    }

    /// Adds a vertex for one name, or an edge for two.
    pub fn add_named(&mut self, line: Line, a: &str, b: Option<&str>) -> Result<(), InputError> {
        let a = self.vertex(line, a)?;
        let b = b.map(|b| self.vertex(line, b)).transpose()?;
        b.map_or(Ok(()), |b| self.add((a, b)))
    }

    pub fn listing(&self) -> Result<Listing, OutOfMemory> {
        let up = sorted_edges(&self.arcs, |(a, b)| a < b)?;
        let down = sorted_edges(&self.arcs, |(a, b)| a > b)?;
        if up == down {
            return Ok(if up.is_empty() {
                Listing::Empty
            } else {
                Listing::BothWays
            });
        }
        if !down.iter().any(|edge| up.binary_search(edge).is_ok()) {
            return Ok(Listing::OneWay);
        }
        // Where the lists first differ, the lower edge lacks its reverse.
        let same = up.iter().zip(&down).take_while(|(a, b)| a == b).count();
        let [up, down] = [up, down].map(|edges| edges.get(same).copied().unwrap_or(u64::MAX));
        let arc = if up < down { up } else { down.rotate_left(32) };
        Ok(Listing::Mixed(((arc >> 32) as u32, arc as u32)))
    }

    /// For a format that lists each edge at both its ends, or each at one: leaves one arc for each.
    pub fn pair_up(&mut self) -> Result<(), InputError> {
        match self.listing()? {
            Listing::Empty | Listing::OneWay => {}
            Listing::BothWays => self.arcs.retain(|(a, b)| a <= b),
            Listing::Mixed(arc) => return Err(self.directed(arc)),
        }
        Ok(())
    }

    /// The refusal of a graph that has `arc` and not its reverse.
    pub fn directed(&self, (a, b): Arc) -> InputError {
        let [a, b] = [a, b].map(|vertex| {
            let name = self.numbers.iter().find(|entry| *entry.1 == vertex);
            name.map_or(format!("{}", vertex + self.first_number), |name| {
                quoted(name.0)
            })
        });
        let cause = format_args!(
            "the graph that starts here is directed or damaged: an edge from {a} to {b} is not \
             listed from {b} to {a}"
        );
        InputError::new(Kind::Ambiguous, Some(self.line), cause).settled_by(Setting::Simple)
    }

    pub fn finish(self) -> Result<NamedGraph, InputError> {
        let mut names = memory::filled(self.numbers.len(), String::new())?;
        for (name, vertex) in self.numbers {
            names[vertex as usize] = name;
        }
        let graph = Graph::with_edges(self.vertices, self.arcs);
        Ok(NamedGraph {
            graph: graph.map_err(|error| refused(error, self.line))?,
            names,
            first_number: self.first_number,
        })
    }
}
