//! A graph as its text lists it, with each edge still in its direction.

use std::borrow::Cow;
use std::collections::HashMap;
use std::string::{String, ToString};
use std::vec::Vec;

use super::nfc;
use super::text::{Line, quoted};
use crate::input::{InputError, InputErrorKind as Kind, Setting};
use crate::util::memory::{self, OutOfMemory};
use crate::util::sort;

pub type Arc = (u32, u32);

/// How a text lists the edges that are no loops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    /// None is listed in both directions.
    OneWay,
    /// There are some, and each is listed as often in one direction as in the other.
    BothWays,
    /// Some are listed in both directions, but this arc lacks its reverse.
    Mixed(Arc),
}

pub struct Name<'t> {
    /// In Unicode's NFC.
    pub text: Cow<'t, str>,
    /// Where it first stands.
    pub line: u64,
}

#[derive(Default)]
pub struct Draft<'t> {
    /// Where the graph starts.
    pub line: Line<'t>,
    pub vertices: u32,
    pub arcs: Vec<Arc>,
    /// What the text calls vertex 0, if it has no names.
    pub first_number: u32,
    pub names: Vec<Name<'t>>,
    numbers: HashMap<Cow<'t, str>, u32>,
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

impl<'t> Draft<'t> {
    /// A graph whose vertices come with their names.
    pub fn named(line: Line<'t>) -> Self {
        Self::numbered(line, 0, 0)
    }

    /// A graph whose vertices are numbered. They take no memory, so any count is safe.
    pub fn numbered(line: Line<'t>, vertices: u32, first_number: u32) -> Self {
        Self {
            line,
            vertices,
            first_number,
            ..Self::default()
        }
    }

    /// The vertex of this name, which is added if it is new.
    pub fn vertex(&mut self, line: Line, name: Cow<'t, str>) -> Result<u32, InputError> {
        if let Some(&vertex) = self.numbers.get(&name) {
            return Ok(vertex);
        }
        let Some(normal) = nfc::respelled(line, &name)? else {
            return self.add_vertex(line, name);
        };
        let vertex = match self.numbers.get(normal.as_str()) {
            Some(&vertex) => vertex,
            None => self.add_vertex(line, normal.into())?,
        };
        // Each spelling is normalized once.
        self.numbers.try_reserve(1).map_err(OutOfMemory::from)?;
        self.numbers.insert(name, vertex);
        Ok(vertex)
    }

    fn add_vertex(&mut self, line: Line, name: Cow<'t, str>) -> Result<u32, InputError> {
        line.expect_text(&name)?;
        let vertex = self.vertices;
        if vertex % 1024 == 1023 {
            memory::ensure(1 << 20)?;
        }
        memory::reserve(&mut self.names, 1)?;
        self.numbers.try_reserve(1).map_err(OutOfMemory::from)?;
        self.numbers.insert(name.clone(), vertex);
        self.names.push(Name {
            text: name,
            line: line.number,
        });
        self.vertices += 1;
        Ok(vertex)
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.numbers.contains_key(name)
    }

    /// What the text calls a vertex.
    pub fn label(&self, vertex: u32) -> Cow<'_, str> {
        match self.names.get(vertex as usize) {
            Some(name) => Cow::Borrowed(&name.text),
            None => (vertex + self.first_number).to_string().into(),
        }
    }

    /// The vertex that a word numbers.
    pub fn vertex_at(&self, line: Line, word: Option<&str>) -> Result<u32, InputError> {
        let (first, count) = (self.first_number, self.vertices);
        let number = line.whole(word, "an end of the edge")?;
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

    /// Whether both have as many vertices, and list the same edges in the same order.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let is_same =
            |(&(a, b), &(c, d))| self.label(a) == other.label(c) && self.label(b) == other.label(d);
        (self.vertices, self.arcs.len()) == (other.vertices, other.arcs.len())
            && self.arcs.iter().zip(&other.arcs).all(is_same)
    }

    pub fn has_repeats(&self) -> Result<bool, OutOfMemory> {
        Ok(!sorted_edges(&self.arcs, |_| true)?.is_sorted_by(|a, b| a < b))
    }

    pub fn listing(&self) -> Result<Listing, OutOfMemory> {
        let up = sorted_edges(&self.arcs, |(a, b)| a < b)?;
        let down = sorted_edges(&self.arcs, |(a, b)| a > b)?;
        if !down.iter().any(|edge| up.binary_search(edge).is_ok()) {
            return Ok(Listing::OneWay);
        }
        if up == down {
            return Ok(Listing::BothWays);
        }
        // Where the lists first differ, the lower edge lacks its reverse.
        let same = up.iter().zip(&down).take_while(|(a, b)| a == b).count();
        let [up, down] = [up, down].map(|edges| edges.get(same).copied().unwrap_or(u64::MAX));
        let arc = if up < down { up } else { down.rotate_left(32) };
        Ok(Listing::Mixed(((arc >> 32) as u32, arc as u32)))
    }

    /// For a format that lists each edge at both its ends, or each at one: leaves one arc for each.
    /// If the text does neither, this returns the refusal of it.
    pub fn pair_up(&mut self) -> Result<Option<InputError>, OutOfMemory> {
        match self.listing()? {
            Listing::OneWay => {}
            Listing::BothWays => self.arcs.retain(|(a, b)| a <= b),
            Listing::Mixed(arc) => return Ok(Some(self.directed(arc))),
        }
        Ok(None)
    }

    /// The refusal of a graph that has `arc` and not its reverse.
    pub fn directed(&self, (a, b): Arc) -> InputError {
        let [a, b] = [a, b].map(|vertex| quoted(&self.label(vertex)));
        let cause = format_args!(
            "the graph that starts here is directed or damaged: an edge from {a} to {b} is not \
             listed from {b} to {a}"
        );
        self.line.doubt(cause).settled_by(Setting::Simple)
    }

    /// The names, as strings of their own.
    pub fn owned_names(&self) -> Result<Vec<String>, OutOfMemory> {
        let mut names = memory::reserved(self.names.len())?;
        // The allocator keeps a few words beside each.
        memory::ensure(self.names.iter().map(|name| name.text.len() + 32).sum())?;
        names.extend(self.names.iter().map(|name| name.text.to_string()));
        Ok(names)
    }
}
