//! Reads graphs from text in any format.

use std::io::Read;
use std::path::Path;
use std::string::String;
use std::{fmt, vec, vec::Vec};

use super::detect::{self, Options};
use super::draft::{Arc, merge_repeats};
use super::format::Format;
use super::text::{self, Line, Text};
use super::{foreign, nauty};
use crate::graph::model::multigraph::Graph;
use crate::input::{Bytes, Input, InputError, InputErrorKind as Kind};
use crate::util::memory::{self, OutOfMemory};

/// A graph with the names that its text gave to the vertices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedGraph {
    /// The graph.
    pub graph: Graph,
    /// The name of each vertex, in Unicode's NFC. Empty for the formats that only number them.
    pub names: Vec<String>,
    /// The number that the text gives to vertex 0, where there are no names: 0 or 1.
    pub first_number: u32,
    /// Its graph6 or sparse6, if it came as that. Otherwise this is empty.
    pub code: String,
}

/// The graphs of a file or a pipe. It ends after the first error.
///
/// A text that may mean two different graphs is refused, and the error tells what would settle it.
/// graph6 and sparse6 are read a line at a time. Any other text is held whole. The limit for such a
/// line or text is 256 MiB.
///
/// ```
/// use lastmove::graph::{Format, Reader};
///
/// let named = Reader::new("ann bob\nbob bob\n".as_bytes(), None).next().expect("there is one")?;
/// assert_eq!(named.names, ["ann", "bob"]);
///
/// let contest = "3 2\n1 2\n2 1\n".as_bytes();
/// let refusal = Reader::new(contest, None).next().expect("there is one").unwrap_err();
/// assert_eq!(refusal.formats(), ["edges", "counted"]);
/// let mut reader = Reader::new(contest, Some(Format::Counted)).simple(true);
/// assert_eq!(reader.next().expect("there is one")?.graph.edges(), [(0, 1)]);
/// # Ok::<(), lastmove::InputError>(())
/// ```
pub struct Reader<'a, R> {
    input: Input<'a, R>,
    options: Options,
    state: State,
    /// The latest line of a stream, or all the lines so far.
    text: Vec<u8>,
}

enum State {
    Start,
    /// The input is graph6 or sparse6.
    Streaming,
    /// The graphs that are left of a held text.
    Held(vec::IntoIter<NamedGraph>),
}

fn graph_of(vertices: u32, mut arcs: Vec<Arc>, simple: bool) -> Result<Graph, OutOfMemory> {
    if simple {
        merge_repeats(&mut arcs)?;
    }
    // The parsers check the ends, and the text is too short for too many edges.
    Graph::with_edges(vertices, arcs).map_err(|_| OutOfMemory)
}

impl<'a, R: Read + 'a> Reader<'a, R> {
    /// Starts to read `source`, which needs no buffer. Without a `format`, the content decides.
    pub fn new(source: R, format: Option<Format>) -> Self {
        Self {
            input: Input::new(Bytes::unboxed(source)),
            options: Options {
                format,
                ..Options::default()
            },
            state: State::Start,
            text: Vec::new(),
        }
    }

    /// Takes repeated edges, in either direction, as one edge.
    #[must_use]
    pub fn simple(mut self, simple: bool) -> Self {
        self.options.simple = simple;
        self
    }

    /// Names the file that is read. Its ending can show a format that the content does not.
    #[must_use]
    pub fn file_name(mut self, path: impl AsRef<Path>) -> Self {
        let ending = path.as_ref().extension().and_then(|ending| ending.to_str());
        self.options.ending = ending.unwrap_or_default().to_ascii_lowercase();
        self
    }

    /// The graph of the next line of graph6 or sparse6. A header starts the stream too.
    fn next_streamed(&mut self) -> Result<Option<NamedGraph>, InputError> {
        loop {
            if matches!(self.state, State::Streaming) {
                self.text.clear();
            }
            let (number, start) = (self.input.line, self.text.len());
            if !text::read_line(&mut self.input, &mut self.text)? {
                return Ok(None);
            }
            let text = text::as_str(&self.text[start..]);
            let line = Line { number, text };
            if line.words().next().is_none() || line.is_fence() {
                continue;
            }
            let found = match nauty::read(line) {
                Err(error) if error.kind() != Kind::Io && matches!(self.state, State::Start) => {
                    return self.hold();
                }
                found => found?,
            };
            self.state = State::Streaming;
            let Some((mut graph, code)) = found else {
                continue;
            };
            if self.options.simple {
                let mut arcs = memory::reserved(graph.edges().len())?;
                arcs.extend(graph.edges());
                graph = graph_of(graph.vertex_count(), arcs, true)?;
            }
            memory::ensure(code.len())?;
            return Ok(Some(NamedGraph {
                graph,
                code: code.into(),
                ..NamedGraph::default()
            }));
        }
    }

    /// Reads the rest of the input and all its graphs, and returns the first.
    fn hold(&mut self) -> Result<Option<NamedGraph>, InputError> {
        let mut held = core::mem::take(&mut self.text);
        while text::read_line(&mut self.input, &mut held)? {}
        let text = Text::new(text::as_str(&held));
        if text.body.trim_ascii().is_empty() {
            return Err(InputError::new(
                Kind::Truncated,
                Some(1),
                "the input is empty",
            ));
        }
        let drafts = detect::read(text, &self.options)?.drafts;
        let mut graphs = memory::reserved(drafts.len())?;
        for draft in drafts {
            graphs.push(NamedGraph {
                names: draft.owned_names()?,
                first_number: draft.first_number,
                graph: graph_of(draft.vertices, draft.arcs, self.options.simple)?,
                code: String::new(),
            });
        }
        let mut graphs = graphs.into_iter();
        let first = graphs.next();
        self.state = State::Held(graphs);
        Ok(first)
    }

    fn start(&mut self) -> Result<Option<NamedGraph>, InputError> {
        foreign::refuse_binary(self.input.bytes.peek_line(4)?)?;
        self.input.bytes.decode_by_mark()?;
        match self.options.format {
            Some(Format::Nauty) => self.state = State::Streaming,
            Some(_) => return self.hold(),
            None => foreign::refuse_ending(&self.options.ending)?,
        }
        let first = self.next_streamed()?;
        let may_be_empty = nauty::ENDINGS.contains(&&*self.options.ending);
        match self.state {
            State::Start if !may_be_empty => self.hold(),
            _ => Ok(first),
        }
    }
}

impl<'a, R: Read + 'a> Iterator for Reader<'a, R> {
    type Item = Result<NamedGraph, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = match &mut self.state {
            State::Start => self.start(),
            State::Streaming => self.next_streamed(),
            State::Held(graphs) => Ok(graphs.next()),
        };
        if !matches!(next, Ok(Some(_))) {
            self.state = State::Held(Vec::new().into_iter());
        }
        next.transpose()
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
