//! Reads graphs from text in any format.

use std::io::Read;
use std::string::String;
use std::{fmt, vec, vec::Vec};

use super::draft::{self, Draft, merge_repeats};
use super::options::{Format, ReadOptions};
use super::text::{self, Line, Text};
use super::{counted, csv, detect, dimacs, edges, foreign, lists, matrix, mtx, nauty, warnings};
use crate::graph::model::multigraph::Graph;
use crate::input::{Bytes, Input, InputError, InputErrorKind as Kind, ReadWarning};
use crate::util::memory;

/// A graph with the names that its text gave to the vertices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedGraph {
    /// The graph.
    pub graph: Graph,
    /// The name of each vertex. Empty for the formats that only number them.
    pub names: Vec<String>,
    /// The number that the text gives to vertex 0, where there are no names: 0 or 1.
    pub first_number: u32,
}

/// The graphs of a file or a pipe. It ends after the first error.
///
/// A word that starts with `#` starts a comment. No declared size is trusted for an allocation.
/// graph6 and sparse6 are read a line at a time, and any other text is held whole.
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
    options: ReadOptions,
    state: State,
    /// The latest line of a stream.
    line: Vec<u8>,
    warnings: Vec<ReadWarning>,
    finished: bool,
}

enum State {
    Start,
    /// The input is graph6 or sparse6.
    Streaming,
    /// The graphs of a held text, and the error that follows them.
    Held(vec::IntoIter<Draft>, Option<InputError>),
}

impl<'a, R: Read + 'a> Reader<'a, R> {
    /// Starts to read `source`, which needs no buffer. Without a `format`, the content decides.
    pub fn new(source: R, format: Option<Format>) -> Self {
        Self::with_options(source, &ReadOptions::new().format(format))
    }

    /// Like [`Self::new`], with more said about the input.
    pub fn with_options(source: R, options: &ReadOptions) -> Self {
        Self {
            input: Input::new(Bytes::unboxed(source)),
            options: options.clone(),
            state: State::Start,
            line: Vec::new(),
            warnings: Vec::new(),
            finished: false,
        }
    }

    /// The doubts about the latest graph: its text may mean another. Show them to whoever gave it.
    ///
    /// ```
    /// let mut reader = lastmove::graph::Reader::new("3 1\n1 2\n".as_bytes(), None);
    /// assert_eq!(reader.next().expect("there is one")?.graph.edges().len(), 2);
    /// assert_eq!(reader.warnings()[0].formats(), ["edges", "counted"]);
    /// # Ok::<(), lastmove::InputError>(())
    /// ```
    pub fn warnings(&self) -> &[ReadWarning] {
        &self.warnings
    }

    /// The graph6 or sparse6 of the latest graph, without a header, if it came as that.
    pub fn nauty_line(&self) -> Option<&str> {
        let text = text::as_str(&self.line);
        let is_streaming = matches!(self.state, State::Streaming) && !self.finished;
        // Comments may stand above the first line.
        let text = text.lines().next_back().filter(|_| is_streaming)?;
        let word = Line { number: 0, text }.only_word();
        word.map(nauty::without_header)
    }

    /// Appends lines to `self.line` up to one with a word, and returns its number and its start.
    fn next_line(&mut self) -> Result<Option<(u64, usize)>, InputError> {
        loop {
            if matches!(self.state, State::Streaming) {
                self.line.clear();
            }
            let (number, start) = (self.input.line, self.line.len());
            if !text::read_line(&mut self.input, &mut self.line)? {
                return Ok(None);
            }
            let line = self.line_at((number, start));
            if line.words().next().is_some() && !line.is_fence() {
                return Ok(Some((number, start)));
            }
        }
    }

    fn line_at(&self, (number, start): (u64, usize)) -> Line<'_> {
        let text = text::as_str(&self.line[start..]);
        Line { number, text }
    }

    fn next_streamed(&mut self) -> Result<Option<NamedGraph>, InputError> {
        while let Some(place) = self.next_line()? {
            if let Some(graph) = nauty::read(self.line_at(place))? {
                return self.streamed(graph).map(Some);
            }
        }
        Ok(None)
    }

    fn streamed(&self, graph: Graph) -> Result<NamedGraph, InputError> {
        if !self.options.simple {
            return Ok(NamedGraph {
                graph,
                ..NamedGraph::default()
            });
        }
        let mut draft = Draft::named(self.input.line);
        draft.vertices = graph.vertex_count();
        memory::reserve(&mut draft.arcs, graph.edges().len())?;
        draft.arcs.extend(graph.edges());
        merge_repeats(&mut draft.arcs)?;
        draft.finish()
    }

    /// Chooses between streaming and holding. Returns the first graph if it had to decode that.
    fn start(&mut self) -> Result<Option<Graph>, InputError> {
        foreign::refuse_binary(self.input.bytes.peek_line(4)?)?;
        self.input.bytes.detect_utf16()?;
        // A byte order mark reads as a space, and would hide the quote that starts a cell.
        self.input.skip(|c| c == ' ')?;
        match self.options.format {
            Some(Format::Nauty) => self.state = State::Streaming,
            Some(_) => self.hold()?,
            None => {
                foreign::refuse_ending(&self.options.ending)?;
                let first = self.next_line()?;
                match first.map(|place| nauty::read(self.line_at(place))) {
                    Some(Err(error)) if error.kind() == Kind::Io => return Err(error),
                    Some(Ok(graph)) => {
                        self.state = State::Streaming;
                        return Ok(graph);
                    }
                    None if nauty::ENDINGS.contains(&&*self.options.ending) => {
                        self.state = State::Streaming;
                    }
                    _ => self.hold()?,
                }
            }
        }
        Ok(None)
    }

    /// Reads the rest of the input, and all its graphs.
    fn hold(&mut self) -> Result<(), InputError> {
        let mut held = core::mem::take(&mut self.line);
        while text::read_line(&mut self.input, &mut held)? {}
        if held.trim_ascii().is_empty() {
            return Err(InputError::new(
                Kind::Truncated,
                Some(1),
                "the input is empty",
            ));
        }
        let mut drafts = Vec::new();
        let outcome = read_held(Text::new(text::as_str(&held)), &self.options, &mut drafts);
        self.state = State::Held(drafts.into_iter(), outcome.err());
        Ok(())
    }

    fn read(&mut self) -> Result<Option<NamedGraph>, InputError> {
        self.warnings.clear();
        if matches!(self.state, State::Start)
            && let Some(graph) = self.start()?
        {
            return self.streamed(graph).map(Some);
        }
        let State::Held(drafts, error) = &mut self.state else {
            return self.next_streamed();
        };
        let Some(mut draft) = drafts.next() else {
            return error.take().map_or(Ok(None), Err);
        };
        if self.options.simple {
            merge_repeats(&mut draft.arcs)?;
        }
        self.warnings.append(&mut draft.warnings);
        draft.finish().map(Some)
    }
}

/// Appends the graphs of a text to `drafts`, up to the first fault.
fn read_held(text: Text, options: &ReadOptions, drafts: &mut Vec<Draft>) -> Result<(), InputError> {
    let ReadOptions { simple, .. } = *options;
    let is_detected = options.format.is_none();
    // These formats would take the lines of another for names.
    if matches!(options.format, None | Some(Format::Csv | Format::Lists)) {
        foreign::refuse_text(text, &options.ending)?;
    }
    let format = options.format.map_or_else(|| detect::format(text), Ok)?;
    match format {
        Format::Nauty => unreachable!("graph6 and sparse6 are streamed"),
        Format::Dimacs => dimacs::read(text, drafts)?,
        Format::Matrix => matrix::read(text, simple, drafts)?,
        Format::Lists => lists::read(text, simple, drafts)?,
        Format::Counted => *drafts = counted::read(text)?,
        Format::Mtx => draft::push(drafts, mtx::read(text, simple)?)?,
        Format::Csv => draft::push(drafts, csv::read(text, is_detected)?)?,
        Format::Edges => draft::push(drafts, edges::read(text, is_detected)?)?,
    }
    if drafts.is_empty() {
        return Err(text.ended("any graph"));
    }
    let warned = warnings::add(text, format, options, drafts);
    warned.inspect_err(|_| drafts.clear())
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
