//! Adjacency lists: `1: 2 3` from House of Graphs, `1 : 2 3;` from nauty, `1 2 3` from networkx.
//!
//! Every edge is listed at both its ends, or every edge at one.

use std::collections::HashSet;
use std::vec::Vec;

use super::draft::{self, Draft};
use super::text::{Line, SEPARATORS, Text, quoted};
use crate::input::{InputError, InputErrorKind as Kind};
use crate::util::memory::OutOfMemory;

/// The vertex before a colon, and the rest of the line.
fn split_colon(line: Line<'_>) -> Option<(&str, Line<'_>)> {
    let (head, text) = line.text.split_once(':')?;
    let head = Line { text: head, ..line }.only_word()?;
    let is_name = !head.contains(SEPARATORS);
    is_name.then_some((head, Line { text, ..line }))
}

/// Whether the lines start with a vertex and a colon, which is more than part of a name.
pub fn has_colons(text: Text) -> bool {
    let starts_list =
        |line: Line| split_colon(line).is_some_and(|(_, rest)| !rest.text.starts_with(|c| c > ' '));
    let is_header = |line: Line| line.order().is_some() || line.wholes::<1>().is_some();
    let mut lines = text.rows().skip_while(|&line| is_header(line));
    let Some(first) = lines.next().filter(|&line| starts_list(line)) else {
        return false;
    };
    // nauty wraps a long list, and ends each with a semicolon.
    let is_wrapped = text.body.trim_end().ends_with(';');
    let is_long = first.words().nth(2).is_some();
    is_wrapped || is_long || lines.all(|line| starts_list(line) || is_header(line))
}

/// The lists of one graph so far.
struct Lists {
    draft: Draft,
    /// What a title or a count says.
    order: Option<u64>,
    /// The vertices whose lists have started.
    heads: HashSet<u32>,
}

impl Lists {
    fn new(line: Line, order: Option<u64>) -> Self {
        Self {
            draft: Draft::named(line.number),
            order,
            heads: HashSet::new(),
        }
    }

    fn vertex(&mut self, line: Line, name: &str) -> Result<u32, InputError> {
        if name.contains(['(', ')', '{', '}', ':']) {
            let name = quoted(name);
            let cause = format_args!("{name} is no plain name of a vertex");
            return Err(line.error(Kind::Syntax, cause));
        }
        self.draft.vertex(line, name.trim_matches(['"', '\'']))
    }

    fn start_list(&mut self, line: Line, name: &str) -> Result<u32, InputError> {
        let head = self.vertex(line, name)?;
        self.heads.try_reserve(1).map_err(OutOfMemory::from)?;
        if !self.heads.insert(head) {
            let name = quoted(name);
            let cause = format_args!("this is a second list for the vertex {name}");
            return Err(line.error(Kind::Mismatch, cause));
        }
        Ok(head)
    }

    /// Adds the edges from `head` to the vertices that `line` names, after the `skipped` cells.
    fn add_neighbours(&mut self, head: u32, line: Line, skipped: usize) -> Result<(), InputError> {
        let names = line
            .cells()
            .skip(skipped)
            .map(|name| name.trim_matches(['[', ']']));
        for name in names.filter(|name| !name.is_empty()) {
            let neighbour = self.vertex(line, name)?;
            self.draft.add((head, neighbour))?;
        }
        Ok(())
    }

    /// Whether every vertex that was named has its list.
    fn is_closed(&self) -> bool {
        self.heads.len() == self.draft.vertices as usize
    }

    fn finish(mut self, simple: bool) -> Result<Draft, InputError> {
        let found = self.draft.vertices;
        if let Some(order) = self.order.filter(|&order| order != u64::from(found)) {
            let cause = format_args!("this counts {order} vertices, but the lists name {found}");
            return Err(InputError::new(
                Kind::Mismatch,
                Some(self.draft.line),
                cause,
            ));
        }
        if !simple {
            self.draft.pair_up()?;
        }
        Ok(self.draft)
    }
}

/// A graph ends at a title, at a count, or where its first vertex starts a list again.
pub fn read(text: Text, simple: bool, drafts: &mut Vec<Draft>) -> Result<(), InputError> {
    let with_colons = text.rows().any(|line| split_colon(line).is_some());
    let is_wrapped = with_colons && text.body.trim_end().ends_with(';');
    let order = |line: Line| {
        let count = line.wholes().filter(|_| with_colons);
        line.order().or(count.map(|[count]| count))
    };
    let mut lines = text.rows().peekable();
    while let Some(&first) = lines.peek() {
        let mut lists = Lists::new(first, order(first));
        lines.next_if(|_| lists.order.is_some());
        let mut first_name = None;
        while let Some(&line) = lines.peek().filter(|&&line| order(line).is_none()) {
            let (name, mut rest) = match split_colon(line) {
                Some(parts) => parts,
                None if with_colons => {
                    let cause = "a list starts with its vertex and a colon";
                    return Err(line.error(Kind::Syntax, cause));
                }
                None => (line.cells().next().unwrap_or_default(), line),
            };
            if first_name == Some(name) && lists.is_closed() {
                break;
            }
            first_name.get_or_insert(name);
            lines.next();
            let head = lists.start_list(line, name)?;
            lists.add_neighbours(head, rest, usize::from(!with_colons))?;
            while is_wrapped
                && !rest.text.contains(';')
                && let Some(next) = lines.next_if(|&next| split_colon(next).is_none())
            {
                rest = next;
                lists.add_neighbours(head, rest, 0)?;
            }
        }
        draft::push(drafts, lists.finish(simple)?)?;
    }
    Ok(())
}
