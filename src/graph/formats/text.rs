//! A held text as lines and words.

use std::io::Read;
use std::{fmt, format, string::String, vec::Vec};

use crate::input::{Input, InputError, InputErrorKind as Kind};
use crate::util::memory;

/// The most text that is held at once: a whole input, or one line of graph6 or sparse6.
const MOST_BYTES: usize = 256 << 20;

/// Appends the next line to `text` in UTF-8, with plain spaces and a plain ending. Returns whether
/// there was one. Nothing past its end is waited for.
pub fn read_line(input: &mut Input<impl Read>, text: &mut Vec<u8>) -> Result<bool, InputError> {
    let start = text.len();
    loop {
        let bytes = input.bytes.peek(1)?;
        let is_plain = |byte: &&u8| matches!(byte, b' '..=b'~');
        let plain = bytes.iter().take_while(is_plain).count();
        if text.len() + plain.max(1) > MOST_BYTES && !bytes.is_empty() {
            let cause = format_args!(
                "the text is too long: the limit is {} MiB",
                MOST_BYTES >> 20
            );
            return Err(input.error(Kind::Range, cause));
        }
        memory::reserve(text, plain + size_of::<char>())?;
        text.extend_from_slice(&bytes[..plain]);
        input.bytes.consume(plain);
        match input.take(|_| true)? {
            None => return Ok(text.len() > start),
            // Binary data need not have a line that ends.
            Some('\0') => return Err(input.error(Kind::Syntax, not_text('\0'))),
            Some('\n') => {
                text.push(b'\n');
                return Ok(true);
            }
            Some(c) => text.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
}

/// What [`read_line`] has appended.
pub fn as_str(text: &[u8]) -> &str {
    str::from_utf8(text).expect("only whole characters are appended")
}

fn not_text(c: char) -> String {
    match c {
        char::REPLACEMENT_CHARACTER | '\0' => "the line is not text in UTF-8".into(),
        _ => format!("{c:?} is a control character, and not text"),
    }
}

/// A whole number in plain digits. One that is too large is `u64::MAX`.
#[inline(never)]
pub fn whole(word: &str) -> Option<u64> {
    let is_digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| word.parse().unwrap_or(u64::MAX))
}

/// Any number in digits. `nan` and `inf` are names.
#[inline(never)]
pub fn number(word: &str) -> Option<f64> {
    let has_digit = word.bytes().any(|byte| byte.is_ascii_digit());
    has_digit.then(|| word.parse().ok())?
}

pub fn is_number(word: &str) -> bool {
    whole(word).is_some() || number(word).is_some()
}

/// Whether a word is only punctuation, as an arrow or a bullet is.
pub fn is_mark(word: &str) -> bool {
    word.chars()
        .all(|c| c.is_ascii_punctuation() || "–—−→↔•".contains(c))
}

/// A word in quotes, cut to a length that fits a message.
pub fn quoted(word: &str) -> String {
    match word.char_indices().nth(32) {
        Some((end, _)) => format!("{:?}", format!("{}…", &word[..end])),
        None => format!("{word:?}"),
    }
}

#[derive(Clone, Copy, Default)]
pub struct Line<'t> {
    pub number: u64,
    pub text: &'t str,
}

impl<'t> Line<'t> {
    /// The words up to one that starts with `#`.
    pub fn words(self) -> Words<'t> {
        Words {
            rest: self.text,
            are_cells: false,
            is_at_word: true,
        }
    }

    pub fn only_word(self) -> Option<&'t str> {
        let mut words = self.words();
        words.next().filter(|_| words.next().is_none())
    }

    /// The words, where commas, semicolons and quotes part them too.
    pub fn cells(self) -> Words<'t> {
        Words {
            are_cells: true,
            ..self.words()
        }
    }

    /// The cells, if they are just `N` whole numbers.
    pub fn wholes<const N: usize>(self) -> Option<[u64; N]> {
        let mut cells = self.cells();
        let mut numbers = [0; N];
        for number in &mut numbers {
            *number = whole(cells.next()?)?;
        }
        cells.next().is_none().then_some(numbers)
    }

    /// The number of vertices in a title of nauty's `showg`: `Graph 1, order 5.`
    pub fn order(self) -> Option<u64> {
        let title = self.text.strip_prefix("Graph ")?;
        whole(title.split_once(", order ")?.1.strip_suffix('.')?)
    }

    /// A `%` starts a comment unless the line can be an edge between names such as `%1`.
    pub fn is_comment(self) -> bool {
        match self.text.as_bytes() {
            [b'#', ..] | [b'%'] | [b'%', b'%' | b' ' | b'\t' | b'-' | b'=', ..] => true,
            [b'%', ..] => {
                let third = self.words().nth(2);
                third.is_some_and(|word| !word.starts_with('{') && !is_number(word))
            }
            _ => false,
        }
    }

    /// Whether it opens or closes a block of code in Markdown. A longer line may be graph6.
    pub fn is_fence(self) -> bool {
        let text = self.text.trim_ascii();
        let language = text.strip_prefix("```").or(text.strip_prefix("~~~"));
        language.is_some_and(|language| language.len() < 20 && !language.contains([' ', '\t']))
    }

    /// `word` as a whole number. `what` names it in an error.
    pub fn whole(self, word: Option<&str>, what: &str) -> Result<u32, InputError> {
        let ended = || self.error(Kind::Syntax, format_args!("the line ends before {what}"));
        let word = word.ok_or_else(ended)?;
        let (kind, fault) = match whole(word).map(u32::try_from) {
            Some(Ok(number)) => return Ok(number),
            Some(Err(_)) => (Kind::Range, format!("above the limit of {}", u32::MAX)),
            None => (Kind::Syntax, "not a whole number".into()),
        };
        let word = quoted(word);
        Err(self.error(kind, format_args!("{what} is {word}, which is {fault}")))
    }

    /// Comments may hold anything, but what is read must be text.
    pub fn expect_text(self, word: &str) -> Result<(), InputError> {
        let is_bad = |c: &char| c.is_control() || *c == char::REPLACEMENT_CHARACTER;
        let bad = word.chars().find(is_bad);
        bad.map_or(Ok(()), |c| Err(self.error(Kind::Syntax, not_text(c))))
    }

    pub fn error(self, kind: Kind, cause: impl fmt::Display) -> InputError {
        match kind {
            Kind::Io => InputError::out_of_memory(cause),
            _ => InputError::new(kind, Some(self.number), cause),
        }
    }

    /// The refusal of a line that can be understood in two ways.
    pub fn doubt(self, cause: impl fmt::Display) -> InputError {
        self.error(Kind::Ambiguous, cause)
    }
}

/// A whole input, without the fence of Markdown around it.
#[derive(Clone, Copy)]
pub struct Text<'t> {
    pub body: &'t str,
    /// The number of the first line of `body`.
    pub start: u64,
}

impl<'t> Text<'t> {
    pub fn new(body: &'t str) -> Self {
        let mut text = Self { body, start: 1 };
        let is_fence = |text| Line { number: 0, text }.is_fence();
        if let Some((first, _)) = body.trim_ascii().split_once('\n')
            && let Some((rest, last)) = body.trim_ascii_end().rsplit_once('\n')
            && is_fence(first)
            && is_fence(last)
        {
            let end = body.len() - body.trim_ascii_start().len() + first.len();
            text.start += body[..end].matches('\n').count() as u64;
            text.body = &rest[end..];
        }
        text
    }

    /// The lines that are not blank, trimmed.
    pub fn all_lines(self) -> Lines<'t> {
        self.lines_where(|_| true)
    }

    pub fn lines_where(self, is_wanted: fn(Line) -> bool) -> Lines<'t> {
        Lines {
            rest: self,
            is_wanted,
        }
    }

    /// The lines that are no comments.
    pub fn lines(self) -> Lines<'t> {
        self.lines_where(|line| !line.is_comment())
    }

    /// The lines with a cell. A sheet writes its empty rows as `,,`.
    pub fn rows(self) -> Lines<'t> {
        self.lines_where(|line| !line.is_comment() && line.cells().next().is_some())
    }

    /// The first line that is no comment, or else an empty one.
    pub fn first(self) -> Line<'t> {
        let number = self.start;
        self.lines().next().unwrap_or(Line { number, text: "" })
    }

    /// The error for a text that ends where `what` should be.
    pub fn ended(self, what: impl fmt::Display) -> InputError {
        let line = self.lines().last().unwrap_or(self.first());
        line.error(
            Kind::Truncated,
            format_args!("the input ends before {what}"),
        )
    }
}

// Every parser walks over lines and words. Inlined adapters would put a copy of both walks into
// each, which the WebAssembly module pays for in size.

#[derive(Clone)]
pub struct Lines<'t> {
    rest: Text<'t>,
    is_wanted: fn(Line) -> bool,
}

impl<'t> Iterator for Lines<'t> {
    type Item = Line<'t>;

    #[inline(never)]
    fn next(&mut self) -> Option<Line<'t>> {
        while !self.rest.body.is_empty() {
            let Text { body, start } = self.rest;
            let end = body.bytes().position(|byte| byte == b'\n');
            let line = Line {
                number: start,
                text: body[..end.unwrap_or(body.len())].trim_ascii(),
            };
            self.rest.body = end.map_or("", |end| &body[end + 1..]);
            self.rest.start += 1;
            if !line.text.is_empty() && (self.is_wanted)(line) {
                return Some(line);
            }
        }
        None
    }
}

#[derive(Clone)]
pub struct Words<'t> {
    rest: &'t str,
    /// Whether separators and quotes part the words too.
    are_cells: bool,
    /// Whether `rest` starts the line or follows white space.
    is_at_word: bool,
}

impl<'t> Iterator for Words<'t> {
    type Item = &'t str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'t str> {
        let is_gap = |byte: u8| {
            byte.is_ascii_whitespace() || (self.are_cells && matches!(byte, b',' | b';' | b'"'))
        };
        while !(self.rest.is_empty() || (self.is_at_word && self.rest.starts_with('#'))) {
            let end = self
                .rest
                .bytes()
                .position(is_gap)
                .unwrap_or(self.rest.len());
            let (word, rest) = self.rest.split_at(end);
            self.is_at_word = rest
                .bytes()
                .next()
                .is_some_and(|gap| gap.is_ascii_whitespace());
            self.rest = rest.get(1..).unwrap_or_default();
            if !word.is_empty() {
                return Some(word);
            }
        }
        None
    }
}
