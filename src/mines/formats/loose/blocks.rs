//! Finds the runs of lines that hold cells, among titles, comments and fences.

use std::{string::String, vec::Vec};

use super::labels;
use super::lists::{self, OPENERS};
use super::text::{Line, MOST_LINES, QUOTES, SEPARATORS, Spacing, too_large};
use crate::input::{InputError, InputErrorKind as Kind};
use crate::mines::formats::symbols::{atoms, canonical, is_cell, is_letter, is_word};

/// Lines of cells that follow each other.
#[derive(Default)]
pub struct Block<'a> {
    pub lines: Vec<Line<'a>>,
    /// The number of blank lines since the block before, if there is nothing else between them.
    pub gap: Option<usize>,
    pub is_fenced: bool,
    /// Whether the lines are the rows of a nested list.
    pub is_list: bool,
    /// The lines of prose that touch it.
    neighbours: Vec<Line<'a>>,
}

/// What the line before was.
#[derive(Clone, Copy)]
enum Before<'a> {
    Nothing,
    Cells,
    Blank { count: usize },
    Prose { line: Line<'a>, follows_cells: bool },
}

struct Finder<'a> {
    blocks: Vec<Block<'a>>,
    before: Before<'a>,
    is_fenced: bool,
    has_had_prose: bool,
}

pub fn find<'a>(
    text: &'a str,
    number: u64,
    mine: Option<&str>,
) -> Result<Vec<Block<'a>>, InputError> {
    if text.matches('\n').count() > MOST_LINES {
        return Err(too_large());
    }
    let mut finder = Finder {
        blocks: Vec::new(),
        before: Before::Nothing,
        is_fenced: false,
        has_had_prose: false,
    };
    // An unclosed bracket is followed to the end of the text, which must not happen for each line.
    let mut scans_left = 64;
    let mut rest = Line { number, text };
    while !rest.text.is_empty() {
        let (text, after) = rest.text.split_once('\n').unwrap_or((rest.text, ""));
        let line = rest.with(text);
        if let Some(start) = list_start(text) {
            let mut after_list = rest.with(&rest.text[start..]);
            let matrices = lists::read(&mut after_list, &text[..start])?;
            let (tail, after) = after_list
                .text
                .split_once('\n')
                .unwrap_or((after_list.text, ""));
            let list = &rest.text[start..rest.text.len() - after_list.text.len()];
            let is_row = matrices.is_empty() && list.starts_with('[') && list.ends_with(']');
            if !matrices.is_empty() {
                finder.add_matrices(matrices);
                let is_done = after_list.with(tail).is_void() || !tail.contains(OPENERS);
                rest = if is_done {
                    next_line(after_list, after)
                } else {
                    after_list
                };
                continue;
            }
            // A long row that numpy has wrapped.
            if is_row && start == 0 && list.contains('\n') && after_list.with(tail).is_void() {
                finder.add_cells(line.with(list))?;
                rest = next_line(after_list, after);
                continue;
            }
            scans_left -=
                usize::from(after_list.number > line.number || !list.ends_with([']', '}', ')']));
            if scans_left == 0 {
                return Err(line.error(Kind::Syntax, "the bracket has no partner"));
            }
        }
        finder.add_line(line, mine)?;
        rest = next_line(line, after);
    }
    Ok(finder.blocks)
}

fn next_line<'a>(line: Line, text: &'a str) -> Line<'a> {
    let number = line.number + 1;
    Line { number, text }
}

/// Where a list starts, if only a name such as `board = array` comes before it.
fn list_start(text: &str) -> Option<usize> {
    let mut start = text.find(OPENERS)?;
    // The brackets of a declaration such as `int board[5][7] = {` hold no cells.
    if let Some(equals) = text.find("= ").filter(|&equals| start < equals)
        && text[..start].ends_with(|c: char| c.is_ascii_alphanumeric())
        && !text[..equals].contains(['(', ','])
    {
        start = equals
            + text[equals..]
                .rfind("]{")
                .map_or(text[equals..].find(OPENERS)?, |at| at + 1);
    }
    let before = text[..start].trim_matches(SEPARATORS).trim_matches('`');
    let is_name = before.ends_with(|c: char| c.is_ascii_alphabetic() || "=:]".contains(c));
    (before.is_empty() || is_name).then_some(start)
}

impl<'a> Finder<'a> {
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

    fn add_line(&mut self, line: Line<'a>, mine: Option<&str>) -> Result<(), InputError> {
        let text = line.text.trim();
        if line.text.is_empty() {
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
            self.has_had_prose |= self.blocks.is_empty();
            self.before = Before::Prose {
                line,
                follows_cells,
            };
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
                follows_cells: true,
            } if !self.has_had_prose && !line.is_void() => {
                return Err(prose.error(Kind::Syntax, "this line of words stands between two rows"));
            }
            Before::Prose { line: prose, .. } if !line.is_void() => block.neighbours.push(prose),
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

/// `Row 3: . . *` without its first word.
fn without_row_word(line: Line) -> Line {
    let text = line.text.trim_start();
    match text.split_at_checked(3) {
        Some((word, rest)) if word.eq_ignore_ascii_case("row") && rest.contains(':') => {
            line.with(rest.trim_start())
        }
        _ => line,
    }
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
    /// Refuses a line of prose that may be a row with a slip in it, or with words beside it.
    pub fn check_neighbours(&self, cols: usize) -> Result<(), InputError> {
        let Some(row) = self.lines.last() else {
            return Ok(());
        };
        let is_gap = |atom: &&str| atom.starts_with(SEPARATORS) || atom.starts_with(QUOTES);
        let is_like_cell = |atom: &str| {
            atom.starts_with(|c: char| c.is_ascii_digit() || c == '*')
                || (!atom.starts_with(is_letter)
                    && self.lines.iter().any(|line| line.text.contains(atom)))
        };
        for prose in &self.neighbours {
            let text = prose.text.trim();
            let is_marked = text.ends_with(':')
                || text.starts_with("sep=")
                || text.starts_with("# ") && !row.text.contains('#');
            let fields = |line: &Line| line.text.matches([',', ';', '\t']).count();
            let cell_words = prose
                .words()
                .filter(|word| is_cell(word) && !word.starts_with(is_letter))
                .count();
            let has_same_shape = cell_words > 0
                && cols > 1
                && ((fields(row) > 0 && fields(prose) == fields(row))
                    || (prose.words().count() == row.words().count()
                        && 2 * cell_words >= cols
                        && cols > 2));
            let mut longest_run = 0;
            let mut run = 0;
            for atom in atoms(text).filter(|atom| !is_gap(atom)) {
                run = if is_like_cell(atom) { run + 1 } else { 0 };
                longest_run = longest_run.max(run);
            }
            let like_cells = atoms(text).filter(|atom| is_like_cell(atom)).count();
            let is_slip = atoms(text).count() == cols && like_cells > 0 && !text.contains(' ');
            let holds_row = longest_run >= cols.max(3)
                && text.contains(|c: char| {
                    !c.is_ascii_digit() && c.is_ascii_punctuation() && row.text.contains(c)
                });
            if !is_marked && (has_same_shape || is_slip || holds_row) {
                return Err(prose.error(
                    Kind::Syntax,
                    "the line is like a row, but has words that are not cells",
                ));
            }
        }
        Ok(())
    }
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
                ..block
            });
            gap = Some(0);
        }
    }
    parts
}

pub fn spacing(text: &str, blocks: &[Block]) -> Spacing {
    let lines = || blocks.iter().flat_map(|block| &block.lines);
    let indent = |text: &str| text.len() - text.trim_start().len();
    let mut indents = lines()
        .filter(|line| !line.is_void())
        .map(|line| indent(line.text));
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
