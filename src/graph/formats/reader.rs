//! Reads graphs from text: nauty's graph6 and sparse6, or an edge list.

use std::collections::BTreeMap;
use std::io::Read;
use std::string::String;
use std::{fmt, vec::Vec};

use super::nauty;
use crate::graph::model::multigraph::{Graph, GraphError};
use crate::input::{Bytes, Input, InputError, InputErrorKind as Kind};
use crate::util::memory::{self, OutOfMemory};

/// An edge list checks for memory whenever its names may have taken this many more bytes.
const CHECKED_STEP: usize = 1 << 20;

/// A way to write graphs down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// graph6 or sparse6, a graph a line, as nauty's `geng` prints them.
    Nauty,
    /// One graph: `u v` for an edge, `u u` for a loop and `u` for a vertex, with any words as
    /// names.
    Edges,
}

/// A graph with the names that its text gave to the vertices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedGraph {
    /// The graph.
    pub graph: Graph,
    /// The name of each vertex of an edge list. Empty for nauty's formats, which only number them.
    pub names: Vec<String>,
}

/// The graphs of a file or a pipe. It ends after the first error.
///
/// A word that starts with `#` starts a comment. No declared size is trusted for an allocation.
///
/// ```
/// use lastmove::graph::Reader;
///
/// let triangle = Reader::new("Bw\n".as_bytes(), None).next().expect("there is one")?;
/// assert_eq!(triangle.graph.edges(), [(0, 1), (0, 2), (1, 2)]);
/// let named = Reader::new("ann bob\nbob bob\n".as_bytes(), None).next().expect("there is one")?;
/// assert_eq!(named.names, ["ann", "bob"]);
/// # Ok::<(), lastmove::InputError>(())
/// ```
pub struct Reader<'a, R> {
    input: Input<'a, R>,
    format: Option<Format>,
    started: bool,
    finished: bool,
}

/// The words of a line that has any.
struct Line {
    number: u64,
    words: Vec<String>,
}

impl Line {
    fn error(&self, kind: Kind, cause: impl fmt::Display) -> InputError {
        match kind {
            Kind::Io => InputError::out_of_memory(cause),
            _ => InputError::new(kind, Some(self.number), cause),
        }
    }

    fn only_word(&self) -> Option<&str> {
        (self.words.len() == 1).then(|| self.words[0].as_str())
    }

    /// In `1, 2` the comma would become part of a name, and `1,` and `1` two vertices.
    fn refuse_separators(&self) -> Result<(), InputError> {
        const SEPARATORS: [char; 2] = [',', ';'];
        let has_one = |word: &&String| word.starts_with(SEPARATORS) || word.ends_with(SEPARATORS);
        let Some(word) = self.words.iter().find(has_one) else {
            return Ok(());
        };
        let cause = format_args!(
            "{word:?} would be a name: put a space, and nothing else, between the ends of an edge"
        );
        Err(self.error(Kind::Ambiguous, cause))
    }

    fn nauty_graph(&self) -> Result<Graph, InputError> {
        let spaced = || self.error(Kind::Syntax, "a line of graph6 or sparse6 has no spaces");
        let word = self.only_word().ok_or_else(spaced)?;
        nauty::decode(word).map_err(|(kind, cause)| self.error(kind, cause))
    }
}

impl<'a, R: Read + 'a> Reader<'a, R> {
    /// Starts to read `source`, which needs no buffer. Without a `format`, the content decides.
    pub fn new(source: R, format: Option<Format>) -> Self {
        let input = Input::new(Bytes::unboxed(source));
        Self {
            input,
            format,
            started: false,
            finished: false,
        }
    }

    /// The next line with a word on it. Nothing past its end is waited for.
    fn line(&mut self) -> Result<Option<Line>, InputError> {
        while self.input.skip_white()? == Some('#') {
            self.input.skip_line()?;
        }
        let mut line = Line {
            number: self.input.line,
            words: Vec::new(),
        };
        while self
            .input
            .skip_spaces()?
            .is_some_and(|c| c != '\n' && c != '#')
        {
            let mut word = String::new();
            while let Some(c) = self.input.take(|c| !c.is_ascii_whitespace())? {
                if c == char::REPLACEMENT_CHARACTER {
                    return Err(line.error(Kind::Syntax, "the line is not text in UTF-8"));
                }
                if c.is_control() {
                    let cause = format_args!("{c:?} is a control character, and not text");
                    return Err(line.error(Kind::Syntax, cause));
                }
                word.try_reserve(c.len_utf8()).map_err(OutOfMemory::from)?;
                word.push(c);
            }
            // networkx writes each edge's attributes after it.
            if line.words.len() == 2 && word.starts_with('{') {
                break;
            }
            if line.words.len() == 2 {
                let cause = format_args!("{word:?} is a third word, and an edge has two ends");
                return Err(line.error(Kind::Syntax, cause));
            }
            line.words.push(word);
        }
        self.input.skip(|c| c != '\n')?;
        Ok((!line.words.is_empty()).then_some(line))
    }

    fn read(&mut self) -> Result<Option<NamedGraph>, InputError> {
        let is_first = !core::mem::replace(&mut self.started, true);
        if is_first {
            self.input.bytes.detect_utf16()?;
            self.input.expect_content()?;
        }
        let line = self.line()?;
        let unnamed = |graph| NamedGraph {
            graph,
            names: Vec::new(),
        };
        match (self.format, line) {
            (Some(Format::Nauty), line) => {
                line.map(|line| line.nauty_graph().map(unnamed)).transpose()
            }
            (_, None) => Ok(is_first.then(NamedGraph::default)),
            (Some(Format::Edges), Some(line)) => self.edge_list(line).map(Some),
            (None, Some(line)) => match line.nauty_graph() {
                Ok(graph) => {
                    self.format = Some(Format::Nauty);
                    Ok(Some(unnamed(graph)))
                }
                Err(error) if error.kind() == Kind::Io => Err(error),
                Err(error) => self.guessed_edge_list(line, error).map(Some),
            },
        }
    }

    /// Any text of single words is a list of lone vertices, so one without edges must look it.
    fn guessed_edge_list(
        &mut self,
        first: Line,
        as_nauty: InputError,
    ) -> Result<NamedGraph, InputError> {
        let looks_like_nauty = first.only_word().is_some_and(nauty::resembles);
        let line = first.number;
        let list = self.edge_list(first)?;
        if !list.graph.edges().is_empty() {
            return Ok(list);
        }
        if looks_like_nauty {
            return Err(as_nauty);
        }
        let is_row = |name: &&String| name.contains('*') || !name.contains(char::is_alphanumeric);
        if let Some(row) = list.names.iter().find(is_row) {
            let cause = format_args!(
                "{row:?} looks like a row of a Minesweeper board: convert the board to edges first"
            );
            return Err(InputError::new(Kind::Ambiguous, Some(line), cause));
        }
        if let Some(name) = list.names.iter().find(|name| name.contains([',', ';'])) {
            let cause = format_args!(
                "{name:?} would be one vertex: put a space between the ends of an edge"
            );
            return Err(InputError::new(Kind::Ambiguous, Some(line), cause));
        }
        Ok(list)
    }

    fn edge_list(&mut self, first: Line) -> Result<NamedGraph, InputError> {
        let mut list = NamedGraph::default();
        let mut numbers = BTreeMap::new();
        let mut next = Some(first);
        let mut unchecked = 0;
        while let Some(line) = next {
            if self.format.is_none() {
                line.refuse_separators()?;
            }
            // A map cannot reserve. Each name is held twice, with its share of a node.
            unchecked += line
                .words
                .iter()
                .map(|name| 2 * name.len() + 128)
                .sum::<usize>();
            if unchecked >= CHECKED_STEP {
                memory::ensure(core::mem::take(&mut unchecked))?;
            }
            memory::reserve(&mut list.names, line.words.len())?;
            let added = list.add(&mut numbers, &line.words).map_err(nauty::refused);
            added.map_err(|(kind, cause)| line.error(kind, cause))?;
            next = self.line()?;
        }
        Ok(list)
    }
}

impl NamedGraph {
    /// Adds a vertex for one name, or an edge for two.
    fn add(
        &mut self,
        numbers: &mut BTreeMap<String, u32>,
        names: &[String],
    ) -> Result<(), GraphError> {
        for name in names {
            if !numbers.contains_key(name) {
                numbers.insert(name.clone(), self.graph.add_vertex()?);
                self.names.push(name.clone());
            }
        }
        match names {
            [a, b] => self.graph.add_edge(numbers[a], numbers[b]),
            _ => Ok(()),
        }
    }
}

impl<'a, R: Read + 'a> Iterator for Reader<'a, R> {
    type Item = Result<NamedGraph, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let next = self.read().transpose();
        self.finished = !matches!(next, Some(Ok(_)));
        next
    }
}

impl<R> fmt::Debug for Reader<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Reader");
        fields
            .field("line", &self.input.line)
            .finish_non_exhaustive()
    }
}
