//! Finds the runs of lines that hold cells, among titles, comments and fences.

use std::collections::BTreeSet;
use std::{string::String, vec::Vec};

use super::labels;
use super::lists::{self, OPENERS};
use super::symbols::{atoms, canonical, is_cell, is_letter, is_word};
use super::text::{Line, MOST_LINES, QUOTES, SEPARATORS, Spacing, ensure_memory, too_large};
use crate::input::{InputError, InputErrorKind as Kind};

/// A bracket is followed as far as it takes, which must not happen for every line.
const MOST_VAIN_SEARCHES: usize = 64;
/// The most characters from the first bracket of `int board[5][7] = {` to its last.
const LONGEST_DECLARATION: usize = 256;

/// Lines of cells that follow each other.
#[derive(Default)]
pub struct Block<'a> {
    pub lines: Vec<Line<'a>>,
    /// The number of blank lines since the block before, if there is nothing else between them.
    pub gap: Option<usize>,
    pub is_fenced: bool,
    /// Whether the lines are the rows of a nested list.
    pub is_list: bool,
    /// The prose above it, if nothing else parts it from a block that has no title.
    pub parted_by: Option<Line<'a>>,
    /// The lines of prose that touch it.
    neighbours: Vec<Line<'a>>,
}

/// What the line before was.
#[derive(Clone, Copy)]
enum Before<'a> {
    Nothing,
    Cells,
    Blank {
        count: usize,
    },
    /// `count` is the number of lines of prose since a row, if no blank line came between.
    Prose {
        line: Line<'a>,
        count: Option<usize>,
    },
}

struct Finder<'a> {
    blocks: Vec<Block<'a>>,
    before: Before<'a>,
    is_fenced: bool,
    /// Whether prose came before the first board.
    has_title: bool,
    /// How often a bracket was followed past its line in vain.
    vain_searches: usize,
}

pub fn find<'a>(
    text: &'a str,
    number: u64,
    mine: Option<&str>,
) -> Result<Vec<Block<'a>>, InputError> {
    if text.matches('\n').count() > MOST_LINES {
        return Err(too_large());
    }
    let pieces = text.split(|c| c == '\n' || OPENERS.contains(&c));
    let (count, longest) = count_and_longest(pieces);
    // A piece takes less than half of what a row can.
    ensure_memory(text.len(), count / 2, longest)?;
    let mut finder = Finder {
        blocks: Vec::new(),
        before: Before::Nothing,
        is_fenced: false,
        has_title: false,
        vain_searches: 0,
    };
    let mut rest = Line::new(number, text);
    while !rest.text.is_empty() {
        if let Some(after) = finder.add_list(rest)? {
            rest = after;
            continue;
        }
        let (line, after) = split_line(rest);
        finder.add_line(line, mine)?;
        rest = after;
    }
    let rows = finder.blocks.iter().flat_map(|block| &block.lines);
    let (count, longest) = count_and_longest(rows.map(|row| row.text));
    ensure_memory(text.len(), count, longest)?;
    Ok(finder.blocks)
}

fn count_and_longest<'a>(texts: impl Iterator<Item = &'a str>) -> (usize, usize) {
    texts.fold((0, 0), |(count, longest), text| {
        (count + 1, longest.max(text.len()))
    })
}

/// The first line of a text, and the others.
fn split_line(text: Line) -> (Line, Line) {
    let (first, others) = text.text.split_once('\n').unwrap_or((text.text, ""));
    (text.with(first), Line::new(text.number + 1, others))
}

/// The place of the first opening bracket, if it is on the first line.
fn first_opener(text: &str) -> Option<usize> {
    let at = text.find(|c| c == '\n' || OPENERS.contains(&c))?;
    (!text[at..].starts_with('\n')).then_some(at)
}

/// Where a list starts on the first line, if only a name such as `board = array` comes before it.
fn list_start(text: &str) -> Option<usize> {
    let mut start = first_opener(text)?;
    // A line may hold many lists, so none of them looks at all of it.
    let mut ends = text[start..].char_indices().map(|(at, _)| start + at);
    let text = &text[..ends.nth(LONGEST_DECLARATION).unwrap_or(text.len())];
    let text = text.split('\n').next()?;
    // The brackets of a declaration such as `int board[5][7] = {` hold no cells.
    let (declared, value) = text.split_once('=').unwrap_or_default();
    if start < declared.len() && !declared.contains(['(', ',', '"']) {
        let value_start = text.len() - value.len();
        start = value_start + value.find('{').or(value.find(OPENERS))?;
    }
    let before = text[..start].trim_matches(SEPARATORS).trim_matches('`');
    let is_name = before.ends_with(|c: char| c.is_ascii_alphabetic() || "=:]".contains(c));
    (before.is_empty() || is_name).then_some(start)
}

impl<'a> Finder<'a> {
    /// Takes the list that starts on the first line of `rest`, if it holds rows. Gives the rest.
    fn add_list(&mut self, rest: Line<'a>) -> Result<Option<Line<'a>>, InputError> {
        let Some(start) = list_start(rest.text) else {
            return Ok(None);
        };
        let mut after = rest.with(&rest.text[start..]);
        let matrices = lists::read(&mut after, &rest.text[..start])?;
        let is_closed = matrices.is_some();
        if let Some(matrices) = matrices.filter(|matrices| !matrices.is_empty()) {
            self.add_matrices(matrices);
            return Ok(Some(match first_opener(after.text) {
                Some(_) => after,
                None => split_line(after).1,
            }));
        }
        let list = &rest.text[start..rest.text.len() - after.text.len()];
        let (tail, next_lines) = split_line(after);
        // A long row that numpy has wrapped.
        if start == 0 && is_closed && list.contains('\n') && tail.is_void() {
            self.add_cells(rest.with(list))?;
            return Ok(Some(next_lines));
        }
        self.vain_searches += usize::from(!is_closed || list.contains('\n'));
        if self.vain_searches > MOST_VAIN_SEARCHES {
            return Err(rest.error(Kind::Syntax, "the bracket has no partner"));
        }
        Ok(None)
    }

    fn add_matrices(&mut self, matrices: Vec<Vec<Line<'a>>>) {
        for lines in matrices {
            self.blocks.push(Block {
                lines,
                is_fenced: self.is_fenced,
                is_list: true,
                ..Block::default()
            });
        }
        self.before = Before::Nothing;
    }

    /// Below a row of fields, a line of spaces has too few to be a row.
    fn is_gap_in_sheet(&self, line: Line) -> bool {
        let last = self.blocks.last().and_then(|block| block.lines.last());
        line.text.trim_matches(' ').is_empty()
            && matches!(self.before, Before::Cells)
            && last.is_some_and(|last| last.text.contains([',', ';', '\t']))
    }

    fn add_line(&mut self, line: Line<'a>, mine: Option<&str>) -> Result<(), InputError> {
        let text = line.text.trim();
        if line.text.is_empty() || self.is_gap_in_sheet(line) {
            self.before = match self.before {
                Before::Cells => Before::Blank { count: 1 },
                Before::Blank { count } => Before::Blank { count: count + 1 },
                _ => Before::Nothing,
            };
        } else if is_fence(text) {
            self.is_fenced = !self.is_fenced;
            self.before = Before::Nothing;
        } else if text.starts_with("sep=") || is_prose(line, mine) {
            let follows_cells = matches!(self.before, Before::Cells)
                && self
                    .blocks
                    .last()
                    .is_some_and(|block| block.lines.last().is_some_and(|last| !last.is_void()));
            if let Some(block) = self.blocks.last_mut().filter(|_| follows_cells) {
                block.neighbours.push(line);
            }
            self.has_title |= self.blocks.is_empty();
            let count = match self.before {
                Before::Prose { count, .. } => count.map(|count| count + 1),
                _ => follows_cells.then_some(1),
            };
            self.before = Before::Prose { line, count };
        } else {
            self.add_cells(without_row_word(line))?;
        }
        Ok(())
    }

    fn add_cells(&mut self, line: Line<'a>) -> Result<(), InputError> {
        let mut block = Block {
            is_fenced: self.is_fenced,
            ..Block::default()
        };
        match core::mem::replace(&mut self.before, Before::Cells) {
            Before::Cells => block = self.blocks.pop().unwrap_or(block),
            Before::Blank { count } => block.gap = Some(count),
            // Only a text whose first board has a title has titles right between its boards.
            Before::Prose {
                line: prose,
                count: Some(1),
            } if !self.has_title && !line.is_void() => {
                return Err(prose.error(Kind::Syntax, "this line of words stands between two rows"));
            }
            Before::Prose { line: prose, count } => {
                block.parted_by = count.filter(|_| !self.has_title).map(|_| prose);
                block.neighbours.extend((!line.is_void()).then_some(prose));
            }
            _ => {}
        }
        block.lines.push(line);
        self.blocks.push(block);
        Ok(())
    }
}

fn is_fence(text: &str) -> bool {
    let language = text.strip_prefix("```").or(text.strip_prefix("~~~"));
    language.is_some_and(|name| {
        let name = name.trim_start_matches(['`', '~', ' ']);
        name.is_empty()
            || (name.starts_with(|c: char| c.is_ascii_alphabetic()) && !name.contains(['.', '*']))
    })
}

/// `Row 3: . . *` or `row_3,0,1` without its first word.
fn without_row_word(line: Line) -> Line {
    let Some((word, rest)) = line.text.trim_start().split_at_checked(3) else {
        return line;
    };
    let label = rest.trim_start_matches([' ', '_']);
    let is_numbered =
        label.starts_with(|c: char| c.is_ascii_digit()) && label.trim_end().contains(SEPARATORS);
    if word.eq_ignore_ascii_case("row") && (is_numbered || label.contains(':')) {
        return line.with(label);
    }
    line
}

/// Whether a line has words that are not cells. A row of unknown words repeats one or two of them.
fn is_prose(line: Line, mine: Option<&str>) -> bool {
    let line = without_row_word(line);
    if line.text.chars().filter(|&c| is_letter(c)).nth(1).is_none() {
        return false;
    }
    let mut unknown: Vec<String> = Vec::new();
    let mut repeats = 0;
    let mut word = String::new();
    for atom in atoms(line.text).chain([" "]) {
        if atom.chars().all(is_letter) {
            word += atom;
            continue;
        }
        if is_word(&word) && !is_cell(&word) && mine != Some(&canonical(&word)) {
            if unknown.contains(&word) {
                repeats += 1;
            } else {
                unknown.push(word.clone());
            }
        }
        if unknown.len() > 2 {
            break;
        }
        word.clear();
    }
    let has_mine = || line.words().any(|word| mine == Some(&canonical(word)));
    let is_row = unknown.is_empty()
        || (unknown.len() <= 2 && repeats >= unknown.len())
        || (unknown.len() == 1
            && line.words().count() == 2
            && mine.is_some_and(is_word)
            && has_mine())
        || line.words().all(|word| word.contains("np."));
    !is_row && !labels::is_label_line(line)
}

impl Block<'_> {
    /// Whether it is only a line such as Markdown's `---`.
    pub fn is_rule(&self) -> bool {
        let is_stroke = |text: &str| text.len() >= 3 && text.trim_matches(['-', '_']).is_empty();
        matches!(self.lines[..], [only] if is_stroke(only.text.trim()))
    }

    /// Refuses a line of prose that may be a row with a slip in it, or with words beside it.
    pub fn check_neighbours(&self, cols: usize) -> Result<(), InputError> {
        for &prose in &self.neighbours {
            let is_above = prose.number < self.lines[0].number;
            let row = self.lines[if is_above { 0 } else { self.lines.len() - 1 }];
            let is_like_row = has_fields_of_row(prose, row) || self.is_like_row(prose, row, cols);
            if is_like_row && !is_marked_as_prose(prose, row) {
                let cause = "the line is like a row, but has words that are not cells";
                return Err(prose.error(Kind::Syntax, cause));
            }
        }
        Ok(())
    }

    fn is_like_row(&self, prose: Line, row: Line, cols: usize) -> bool {
        let text = prose.text.trim();
        let cell_words = prose
            .words()
            .filter(|word| is_cell(word) && !word.starts_with(is_letter));
        let cell_words = cell_words.count();
        let delimiters = |line: Line| line.text.matches([',', ';', '\t', '|']).count();
        let has_same_fields = delimiters(row) > 0 && delimiters(prose) == delimiters(row);
        let has_same_words = prose.words().count() == row.words().count() && cols > 2;
        let has_letter_cell = prose
            .text
            .split([',', ';', '\t'])
            .any(|field| matches!(field, "x" | "X" | "m" | "M"));
        if (has_same_fields && (cell_words > 0 || has_letter_cell))
            || (has_same_words && 2 * cell_words >= cols)
        {
            return true;
        }
        let mut used = BTreeSet::from(["*"]);
        used.extend(self.lines.iter().take(16).flat_map(|line| atoms(line.text)));
        let is_symbol = |atom: &str| {
            !atom.starts_with(|c: char| c.is_ascii_digit() || is_letter(c)) && used.contains(atom)
        };
        // The longest run of what could be cells, and whether it has more than digits.
        let mut longest = (0, false);
        let mut run = (0, false);
        for atom in
            atoms(text).filter(|atom| !atom.starts_with(SEPARATORS) && !atom.starts_with(QUOTES))
        {
            let is_cell = is_symbol(atom) || atom.starts_with(|c: char| c.is_ascii_digit());
            run = if is_cell {
                (run.0 + 1, run.1 || is_symbol(atom))
            } else {
                (0, false)
            };
            longest = longest.max(run);
        }
        let (len, has_symbol) = longest;
        let has_slip = len > 0 && !text.contains(' ') && atoms(text).count() == cols;
        has_slip || (len >= cols.max(3) && (has_symbol || len == cols && cols > 4))
    }
}

/// Whether a line of a sheet is a row of cells with a remark in a further field.
fn has_fields_of_row(prose: Line, row: Line) -> bool {
    const DELIMITERS: [char; 3] = [',', ';', '\t'];
    let cols = row.text.split(DELIMITERS).count();
    let fields: Vec<&str> = prose.text.split(DELIMITERS).collect();
    let is_cell_field = |field: &&str| is_cell(field.trim().trim_matches(QUOTES));
    cols > 1 && fields.len() > cols && fields[..cols].iter().all(is_cell_field)
}

fn is_marked_as_prose(prose: Line, row: Line) -> bool {
    let text = prose.text.trim();
    let is_comment = text.starts_with("# ") && !row.text.contains('#');
    is_comment || text.starts_with("sep=") || text.starts_with("//") || text.ends_with(':')
}

/// Where safe cells have a symbol, a line of separators alone is a blank line.
pub fn split_at_void_lines(blocks: Vec<Block>) -> Vec<Block> {
    let mut parts: Vec<Block> = Vec::new();
    let mut gap = None;
    for block in blocks {
        if block.is_list {
            parts.push(block);
            continue;
        }
        gap = block.gap.map(|more| more + gap.unwrap_or(0));
        for run in block.lines.chunk_by(|a, b| a.is_void() == b.is_void()) {
            if run[0].is_void() {
                gap = gap.map(|gap| gap + run.len());
                continue;
            }
            let ends = [run[0].number - 1, run[run.len() - 1].number + 1];
            let touches = |prose: &&Line| ends.contains(&prose.number);
            parts.push(Block {
                lines: run.to_vec(),
                gap,
                neighbours: block.neighbours.iter().filter(touches).copied().collect(),
                parted_by: block.parted_by.filter(|prose| touches(&prose)),
                ..block
            });
            gap = Some(0);
        }
    }
    parts
}

pub fn spacing(text: &str, blocks: &[Block]) -> Spacing {
    let lines = || blocks.iter().flat_map(|block| &block.lines);
    let mut indents = lines()
        .filter(|line| !line.is_void())
        .map(|line| line.indent());
    // Text that is pasted from a program's source has its first line unindented, and an indent for
    // the closing quote.
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    let first = indents.next().unwrap_or(0);
    let is_pasted = first == 0 && !last_line.is_empty() && last_line.trim().is_empty();
    let expected = if is_pasted { last_line.len() } else { first };
    let has_empty_line = text.starts_with('\n') || text.contains("\n\n");
    Spacing {
        is_intact: !has_empty_line || lines().any(|line| line.text.ends_with(' ')),
        is_aligned: indents.all(|indent| indent == expected),
        starts_with_empty_line: text.starts_with('\n'),
    }
}
