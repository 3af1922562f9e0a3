//! Signs that the names in a text are something other than vertices.
//!
//! The grammars of `edges`, `csv` and `lists` take any words, and so would take a title, a header
//! or a whole edge for a vertex.

use std::collections::HashMap;
use std::{format, string::ToString, vec::Vec};

use super::draft::{Arc, Draft, Name};
use super::header::{are_alike, named_ends};
use super::text::{is_mark, is_number, number, quoted, whole};
use crate::input::{InputError, InputErrorKind as Kind};
use crate::util::memory::{self, OutOfMemory};

type Found = Result<Option<InputError>, OutOfMemory>;

const ONE_EDGE_A_LINE: &str =
    "an edge is a line with only a space or a comma between its ends. It may also be a name";

/// How the rows of `edges` or `csv` are laid out.
#[derive(Default)]
pub struct Layout {
    pub has_header: bool,
    /// Whether there are further columns, and all their cells are whole numbers.
    pub has_whole_columns: Option<bool>,
    /// The number of edges above the first line that is no row.
    pub above_gap: Option<usize>,
    last_line: Option<u64>,
    rows: usize,
}

impl Layout {
    /// Takes note of a row, before its edge is added to `draft`.
    pub fn row(&mut self, line: u64, third: Option<&str>, draft: &Draft) {
        if self
            .last_line
            .replace(line)
            .is_some_and(|last| last + 1 < line)
        {
            self.above_gap.get_or_insert(draft.arcs.len());
        }
        self.rows += 1;
        if let Some(third) = third {
            *self.has_whole_columns.get_or_insert(true) &= whole(third).is_some();
        }
    }
}

pub fn about(name: &Name, cause: &str) -> InputError {
    let cause = format_args!("{} {cause}", quoted(&name.text));
    InputError::new(Kind::Ambiguous, Some(name.line), cause)
}

/// How often each vertex is the first end of an edge, and how often the second, up to 255.
fn uses(draft: &Draft) -> Result<Vec<[u8; 2]>, OutOfMemory> {
    let mut uses = memory::filled(draft.names.len(), [0u8; 2])?;
    for &(a, b) in &draft.arcs {
        for (vertex, end) in [(a, 0), (b, 1)] {
            let count = &mut uses[vertex as usize][end];
            *count = count.saturating_add(1);
        }
    }
    Ok(uses)
}

fn count(name: &str, marks: &[u8]) -> usize {
    name.bytes().filter(|byte| marks.contains(byte)).count()
}

fn has_lone_bracket(name: &str) -> bool {
    count(name, b"([{") != count(name, b")]}")
}

/// Whether a name is a piece of a longer expression, or several names in one.
fn is_miscut(name: &str, draft: &Draft) -> bool {
    let is_vertex = |word: &str| word.len() < 2 || is_number(word) || draft.has_name(word);
    is_mark(name)
        || count(name, b"\"") % 2 == 1
        || name.ends_with(':')
        || (draft.arcs.len() == 1 && name.contains(['-', '>']))
        || (name.contains([' ', ';']) && name.split([' ', ';']).all(is_vertex))
}

/// A column of pairs such as `a-b`, beside one of weights or labels.
pub fn whole_edges(draft: &Draft) -> Found {
    let uses = uses(draft)?;
    let name = |vertex: u32| &draft.names[vertex as usize];
    let is_pair = |vertex| {
        let parts = name(vertex).text.split(|c| ",->–—−→↔".contains(c));
        parts.filter(|part| !is_mark(part)).count() == 2
    };
    let is_edge = |(pair, other): Arc| {
        let is_once = matches!(uses[pair as usize], [1, 0] | [0, 1]);
        is_pair(pair) && (is_number(&name(other).text) || (is_once && !is_pair(other)))
    };
    let column = [|arc| arc, |(a, b)| (b, a)]
        .into_iter()
        .find_map(|turn: fn(Arc) -> Arc| {
            let mut arcs = draft.arcs.iter().copied().map(turn);
            arcs.clone().next().filter(|_| arcs.all(is_edge))
        });
    let cause = format!("may be a whole edge beside its weight or label: {ONE_EDGE_A_LINE}");
    Ok(column.map(|(pair, _)| about(name(pair), &cause)))
}

/// A word that is joined to fewer than two numbers, where numbers are joined to numbers.
pub fn stray_word(draft: &Draft) -> Found {
    let is_numbered = |vertex: u32| is_number(&draft.label(vertex));
    if draft.names.iter().all(|name| is_number(&name.text)) {
        return Ok(None);
    }
    if !draft
        .arcs
        .iter()
        .any(|&(a, b)| is_numbered(a) && is_numbered(b))
    {
        return Ok(None);
    }
    let mut joins = memory::filled(draft.names.len(), 0u32)?;
    for &(a, b) in &draft.arcs {
        joins[a as usize] += u32::from(is_numbered(b));
        joins[b as usize] += u32::from(is_numbered(a));
    }
    let is_stray = |&(name, joins): &(&Name, u32)| joins < 2 && !is_number(&name.text);
    let stray = draft.names.iter().zip(joins).find(is_stray);
    let cause = "is a word among numbers, and may be a label, a missing value or a vertex";
    Ok(stray.map(|(name, _)| about(name, cause)))
}

/// Why nobody would write a graph as these rows. An error of syntax means that the rows must
/// change, since naming their format would not give what was meant.
pub fn unlikely(draft: &Draft, layout: &Layout) -> Found {
    let uses = uses(draft)?;
    let is_odd = |(name, _): &(&Name, _)| !name.text.bytes().all(|it| it.is_ascii_alphanumeric());
    for (name, uses) in draft.names.iter().zip(&uses).filter(is_odd) {
        let text = &*name.text;
        let refusal = |remedy: &str| {
            let cause = format_args!("{} is no plain name: {remedy}", quoted(text));
            Ok(Some(InputError::new(Kind::Syntax, Some(name.line), cause)))
        };
        if (text.starts_with(['#', '%']) && *uses == [0, 0])
            || (text.starts_with("# ") && !layout.has_header)
        {
            return refusal("delete the comment");
        }
        if !layout.has_header && has_lone_bracket(text) {
            return refusal("delete the brackets, and put each edge on a line of its own");
        }
        let is_plain = |c: char| {
            let marks = if layout.has_header { "_.'-" } else { "_.'" };
            c == ' ' || marks.contains(c) || !is_mark(c.encode_utf8(&mut [0; 4]))
        };
        let is_lone_edge = *uses == [0, 0] && !name.text.chars().all(is_plain);
        let has_separator = text.starts_with([',', ';']) || text.ends_with([',', ';']);
        if is_lone_edge || has_separator || (!layout.has_header && is_miscut(text, draft)) {
            return Ok(Some(about(
                name,
                &format!("is no plain name: {ONE_EDGE_A_LINE}"),
            )));
        }
        let is_measure = |value: f64| value < 0.0 || value.fract() > 0.0;
        if !layout.has_header && number(&name.text).is_some_and(is_measure) {
            return Ok(Some(about(
                name,
                "may be a measure, or the name of a vertex",
            )));
        }
    }
    // Without an edge, the lines may be the rows of a matrix or of a board, or damaged graph6.
    let is_word =
        |name: &str| name.len() > 2 && name.starts_with(char::is_lowercase) && !name.contains(' ');
    let is_row = |name: &&Name| name.text.chars().count() > 1 && !is_word(&name.text);
    if let Some(name) = draft
        .names
        .iter()
        .find(is_row)
        .filter(|_| draft.arcs.is_empty())
    {
        let cause = "is in a text with no edge, which may be no graph, or only vertices";
        return Ok(Some(about(name, cause)));
    }
    if layout.has_whole_columns.is_some() && draft.arcs.len() > 2 {
        let is_bit = |name: &Name| matches!(number(&name.text), Some(0.0 | 1.0));
        if draft.names.iter().all(is_bit) {
            let cause = "these rows of 0 and 1 may be a matrix, a board, or edges with weights";
            return Ok(Some(draft.line.doubt(cause)));
        }
    }
    match header(draft, layout, &uses) {
        None => stray_word(draft),
        found => Ok(found),
    }
}

/// A row that names columns, or a first row that has nothing in common with the others.
fn header(draft: &Draft, layout: &Layout, uses: &[[u8; 2]]) -> Option<InputError> {
    let names = &draft.names;
    let is_isolated = |&&(a, b): &&(u32, u32)| uses[a as usize][1] == 0 && uses[b as usize][0] == 0;
    for &(a, b) in draft.arcs.iter().filter(is_isolated) {
        let ends = [a, b].map(|end| &*names[end as usize].text);
        let is_words = !ends
            .iter()
            .any(|end| end.ends_with(|c: char| c.is_ascii_digit()));
        let is_apart = uses[a as usize][0] == uses[b as usize][1] && names.len() > 2;
        if is_apart && is_words && named_ends(ends.into_iter()).is_some() {
            return Some(about(&names[a as usize], "may start a header, or an edge"));
        }
    }
    let width = names
        .iter()
        .take_while(|name| name.line == names[0].line)
        .count();
    let (first, others) = names.split_at(width);
    let is_apart = |(name, uses): (&Name, &[u8; 2])| {
        usize::from(uses[0]) + usize::from(uses[1]) < width
            && !others
                .iter()
                .any(|other| are_alike(&name.text, &other.text))
    };
    let cause = "is in no other row, so this may be a title or a header: delete it, or name the \
                 columns source and target. It may also be part of the graph";
    let is_title = !layout.has_header
        && !others.is_empty()
        && !draft.arcs.is_empty()
        && first.iter().zip(uses).all(is_apart);
    is_title.then(|| about(&first[0], cause))
}

/// A capital or a full-width letter as a small one.
fn plain_letter(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8).to_ascii_lowercase(),
        _ => c.to_ascii_lowercase(),
    }
}

/// A name that is another one in other letters, or another way to write its number.
fn respelled(draft: &Draft) -> Option<InputError> {
    let is_short = |name: &&Name| (2..256).contains(&name.text.len());
    draft.names.iter().filter(is_short).find_map(|name| {
        let text = &*name.text;
        let plain = match number(text) {
            _ if whole(text).is_some() && !text.starts_with('0') => return None,
            // Long numbers would be rounded.
            Some(value) if value.fract() == 0.0 && value.abs() < 1e15 => (value as i64).to_string(),
            _ => text
                .trim_end_matches('.')
                .chars()
                .map(plain_letter)
                .collect(),
        };
        let cause = || {
            format!(
                "may be {} spelled otherwise, or another vertex",
                quoted(&plain)
            )
        };
        (plain != text && draft.has_name(&plain)).then(|| about(name, &cause()))
    })
}

/// Marks around each row, such as brackets, quotes or a bullet, stick to its names. Then the two
/// columns share no name until the marks are taken off.
fn wrapped(draft: &Draft, uses: &[[u8; 2]]) -> Found {
    if uses.iter().any(|uses| !uses.contains(&0)) {
        return Ok(None);
    }
    let mut is_first = HashMap::new();
    is_first.try_reserve(uses.len())?;
    // Only a cell that was quoted on purpose keeps these at its ends.
    let is_loose = |(name, _): &(&Name, _)| name.text.trim_matches([' ', '"']) == name.text;
    let mut names = draft.names.iter().zip(uses).filter(is_loose);
    let found = names.find(|(name, uses)| {
        let bare = name.text.trim_matches(|c: char| !c.is_alphanumeric());
        let is_in_both = is_first.insert(bare, uses[0] > 0) == Some(uses[0] == 0);
        (is_in_both && !bare.is_empty()) || has_lone_bracket(&name.text)
    });
    let cause = "may have lost or gained a mark from around its row: delete the marks. They may \
                 also be part of the names";
    Ok(found.map(|(name, _)| about(name, cause)))
}

/// Whether the top rows give each vertex a label, and the rows below join those vertices.
fn starts_with_vertices(draft: &Draft, layout: &Layout, uses: &[[u8; 2]]) -> bool {
    let loops = draft
        .arcs
        .iter()
        .zip(0..)
        .take_while(|&(&arc, new)| arc == (new, new));
    let is_split = |count: usize| {
        let (top, rest) = draft.arcs.split_at(count);
        let is_labelled = |&(a, b): &(u32, u32)| a == b || uses[b as usize] == [0, 1];
        let known = top.last().map_or(0, |&(a, b)| a.max(b));
        count > 1
            && !rest.is_empty()
            && top.is_sorted_by(|above, below| above.0 < below.0)
            && top.iter().all(is_labelled)
            && rest.iter().all(|&(a, b)| a.max(b) <= known && a != b)
    };
    is_split(loops.count()) || layout.above_gap.is_some_and(is_split)
}

/// Rows with one name each, under a header or with repeats.
pub fn lost_column(draft: &Draft, layout: &Layout) -> Option<InputError> {
    let vertices = if layout.has_header {
        0
    } else {
        draft.names.len()
    };
    let cause = "no row has both ends, so a column may be lost, or these are only vertices";
    (draft.arcs.is_empty() && layout.rows > vertices).then(|| draft.line.doubt(cause))
}

/// What else these rows may well mean.
pub fn doubt(draft: &Draft, layout: &Layout) -> Found {
    let uses = uses(draft)?;
    if starts_with_vertices(draft, layout, &uses) {
        let cause = "the top rows may be edges, or may list the vertices: give each vertex a row \
                     with only its name";
        return Ok(Some(draft.line.doubt(cause)));
    }
    if let (false, Some(true), Some(&(a, b))) = (
        layout.has_header,
        layout.has_whole_columns,
        draft.arcs.first(),
    ) {
        let [a, b] = [a, b].map(|end| is_number(&draft.label(end)));
        if b && (!a || uses.iter().all(|uses| uses[0] < 2)) {
            let cause = "the third column may hold weights, or more vertices";
            return Ok(Some(draft.line.doubt(cause).read_by(&["lists"])));
        }
    }
    // Many lists start with the edge `0,1`, but few have it twice.
    let mut top = draft.line.cells().zip(0..);
    let comes_again = || draft.line.text == "0,1" && draft.arcs[1..].contains(&(0, 1));
    if (top.clone().count() > 2 && top.all(|(cell, column)| whole(cell) == Some(column)))
        || (draft.arcs.len() > 1 && comes_again())
    {
        let cause =
            "this may number the columns, as pandas does: delete it. It may also be an edge";
        return Ok(Some(draft.line.doubt(cause)));
    }
    let found = lost_column(draft, layout).or_else(|| respelled(draft));
    found.map_or_else(|| wrapped(draft, &uses), |found| Ok(Some(found)))
}
