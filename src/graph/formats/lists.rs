//! Adjacency lists: `1: 2 3` from House of Graphs, `1 : 2 3;` from nauty, `1 2 3` from networkx.
//!
//! Every edge is listed at both its ends, or every edge at one.

use std::collections::HashSet;

use super::doubts;
use super::draft::Draft;
use super::reading::{Reading, note};
use super::text::{Line, Text, is_mark, quoted};
use crate::input::{InputError, InputErrorKind as Kind};
use crate::util::memory::OutOfMemory;

/// The vertex before a colon, and the rest of the line.
fn split_colon(line: Line<'_>) -> Option<(&str, Line<'_>)> {
    let (head, text) = line.text.split_once(':')?;
    let head = Line { text: head, ..line }.only_word()?;
    (!head.contains([',', ';'])).then_some((head, Line { text, ..line }))
}

/// Whether one of the top lines starts with a vertex and a colon.
pub fn has_colons(text: Text) -> bool {
    text.rows().take(3).any(|line| split_colon(line).is_some())
}

/// The lists of one graph so far.
struct Lists<'t> {
    draft: Draft<'t>,
    /// The vertices whose lists have started.
    heads: HashSet<u32>,
}

impl<'t> Lists<'t> {
    fn vertex(&mut self, line: Line, name: &'t str) -> Result<u32, InputError> {
        if name.contains(['(', ')', '{', '}', ':']) || is_mark(name) {
            let cause = std::format!("{} is no plain name of a vertex", quoted(name));
            return Err(line.error(Kind::Syntax, cause));
        }
        self.draft
            .vertex(line, name.trim_matches(['"', '\'']).into())
    }

    fn start_list(&mut self, line: Line, name: &'t str) -> Result<u32, InputError> {
        let head = self.vertex(line, name)?;
        self.heads.try_reserve(1).map_err(OutOfMemory::from)?;
        if !self.heads.insert(head) {
            let cause = std::format!("this is a second list for the vertex {}", quoted(name));
            return Err(line.error(Kind::Mismatch, cause));
        }
        Ok(head)
    }

    /// Adds the edges from `head` to the vertices that `line` names, after the `skipped` cells.
    fn add_neighbours(
        &mut self,
        head: u32,
        line: Line<'t>,
        skipped: usize,
    ) -> Result<(), InputError> {
        let mut pieces = line.text.split(',').map(|text| Line { text, ..line });
        if line.text.contains(',')
            && !line.text.contains(['#', '[', '('])
            && pieces.any(|piece| piece.cells().nth(1).is_some())
        {
            let cause = "the neighbours are parted by commas and by spaces, and a name has neither";
            return Err(line.error(Kind::Syntax, cause));
        }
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

    /// Notes what speaks against these lists.
    fn check(&mut self, with_colons: bool, reading: &mut Reading) -> Result<(), InputError> {
        let is_heading = |name: &str| {
            ["edges", "nodes", "vertices"]
                .iter()
                .any(|it| name.eq_ignore_ascii_case(it))
        };
        let draft = &self.draft;
        if let Some(name) = draft.names.iter().find(|name| is_heading(&name.text)) {
            note(
                &mut reading.unlikely,
                Some(doubts::about(name, "may be a heading, or a vertex")),
            );
        }
        note(&mut reading.unlikely, doubts::stray_word(draft)?);
        note(&mut reading.doubt, doubts::whole_edges(draft)?);
        // Without colons, rows of any words would be lists.
        if !with_colons {
            let is_wide = draft.arcs.windows(2).any(|pair| pair[0].0 == pair[1].0);
            let place = match self.is_closed() && is_wide && draft.vertices > 2 {
                true => &mut reading.doubt,
                false => &mut reading.unlikely,
            };
            let cause = "each line may be a vertex and its neighbours, but no colon says so";
            place.get_or_insert_with(|| draft.line.doubt(cause));
        }
        note(&mut reading.not_simple, self.draft.pair_up()?);
        Ok(())
    }
}

/// A graph ends at a title, at a count, or where its first vertex starts a list again.
pub fn read(text: Text<'_>) -> Result<Reading<'_>, InputError> {
    let with_colons = has_colons(text);
    // nauty wraps a long list, and ends each with a semicolon.
    let is_wrapped = with_colons && text.body.trim_end().ends_with(';');
    let order = |line: Line| {
        let count = line.wholes().filter(|_| with_colons);
        line.order().or(count.map(|[count]| count))
    };
    let mut reading = Reading::default();
    let mut lines = text.rows().peekable();
    while let Some(&first) = lines.peek() {
        let mut lists = Lists {
            draft: Draft::named(first),
            heads: HashSet::new(),
        };
        lines.next_if(|_| order(first).is_some());
        let mut first_name = None;
        while let Some(&line) = lines.peek().filter(|&&line| order(line).is_none()) {
            let (name, mut rest) = match split_colon(line).filter(|_| with_colons) {
                Some(parts) => parts,
                None if with_colons && lists.heads.len() == 1 && first.text.ends_with(':') => {
                    let (title, below) = (quoted(first.text), line.number);
                    let cause = format_args!(
                        "{title} may be a title, since line {below} is no list: delete the title"
                    );
                    return Err(first.error(Kind::Syntax, cause));
                }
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
        let found = lists.draft.vertices;
        if let Some(order) = order(first).filter(|&order| order != u64::from(found)) {
            let cause = format_args!("this counts {order} vertices, but the lists name {found}");
            return Err(first.error(Kind::Mismatch, cause));
        }
        lists.check(with_colons, &mut reading)?;
        reading.push(lists.draft)?;
    }
    Ok(reading)
}
