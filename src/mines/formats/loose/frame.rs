//! Takes off rules, bars, brackets and the labels that stand outside them.

use std::{vec, vec::Vec};

use super::labels;
use super::symbols::{atoms, is_cell};
use super::text::{Line, are_spoilers};
use crate::input::{InputError, InputErrorKind as Kind};

/// The rows of one board, with no border.
pub struct Unframed<'a> {
    pub lines: Vec<Line<'a>>,
    /// Whether a bar stood on both sides of each row, so that the spaces within are all there.
    pub is_boxed: bool,
    /// Whether a label such as `3 |` stood before each row.
    pub is_labelled: bool,
    /// Whether the rows were those of a Markdown table, so that bars separate cells.
    pub is_table: bool,
    /// Whether a rule stood under the first row alone, as under a header.
    pub has_header: bool,
}

/// Whether a line is made of the characters of a rule.
fn is_like_rule(line: Line) -> bool {
    let is_stroke = |c: char| "-=_".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    line.text
        .chars()
        .all(|c| is_stroke(c) || "+|: ".contains(c))
        && line.text.contains(is_stroke)
}

/// Whether the second line is like `|-|-|`, with more below it.
fn has_short_rule(lines: &[Line]) -> bool {
    matches!(lines, [_, second, _, ..]
        if is_like_rule(*second) && second.text.replace(' ', "").contains("-|-"))
}

/// Tells rules from rows, since `-` and `_` are safe cells too.
fn find_rules(lines: &[Line]) -> Vec<bool> {
    if !lines.iter().any(|line| is_like_rule(*line)) {
        return vec![false; lines.len()];
    }
    let rows = || lines.iter().filter(|line| !is_like_rule(**line));
    let rows_have = |test: fn(&str) -> bool| rows().any(|row| test(row.text));
    let has_bars = lines.iter().any(|line| line.text.contains('|'));
    let has_inner_bars = lines
        .iter()
        .any(|line| line.text.trim().trim_matches('|').contains('|'));
    let has_dashes = rows_have(|text| text.replace("-1", "").contains('-'));
    let has_underscores = rows_have(|text| text.contains('_'));
    let has_blank = rows_have(|text| text.contains(['.', '0', '·', 'E', 'o', '⬜']));
    let has_spaces = rows_have(|text| text.contains("  "));
    let has_padded_cells = rows_have(|text| text.contains("| "));
    let is_table = has_inner_bars || has_padded_cells;
    let has_plus = rows_have(|text| text.contains('+'));
    let has_long_dashes = lines.iter().any(|line| line.text.contains("--"));
    let is_rule = |line: &Line| {
        let text = line.text.trim();
        // In a table whose rules are `|---|---|`, `| - | - |` is a row.
        if has_long_dashes
            && is_table
            && text.contains('|')
            && !text.contains("--")
            && !text.contains([':', '='])
        {
            return false;
        }
        let is_drawn = !text.is_ascii() || text.contains(['=', ':']);
        let is_outside_bars = has_bars && !text.contains('|');
        let is_markdown =
            (text.contains("--") && is_table) || (has_padded_cells && text.contains("|-"));
        let is_dashes = text.contains('-');
        let has_own_blank =
            has_blank || (is_dashes && has_underscores) || (has_spaces && !text.contains(' '));
        let is_foreign = if is_dashes {
            !has_dashes
        } else {
            !has_underscores
        };
        let has_corners = text.starts_with("+-") && text.ends_with("-+") && !has_plus;
        let is_no_row = has_own_blank && (has_corners || is_foreign);
        is_like_rule(*line) && (is_drawn || is_outside_bars || is_markdown || is_no_row)
    };
    let mut rules: Vec<bool> = lines.iter().map(is_rule).collect();
    // The only dashes of a table, in its second line, are Markdown's shortest rule.
    if !has_dashes && has_short_rule(lines) && rows().count() + 1 == lines.len() {
        rules[1] = true;
    }
    rules
}

/// The rows of the one board in `lines`. There are none if the lines are only a rule.
pub fn remove<'a>(lines: &[Line<'a>]) -> Result<Unframed<'a>, InputError> {
    let rules = find_rules(lines);
    if !rules.contains(&true) && has_short_rule(lines) && labels::is_label_line(lines[0]) {
        let cause = "the dashes can be a rule or a row: write a rule as |---|";
        return Err(lines[1].error(Kind::Ambiguous, cause));
    }
    let mut unframed = Unframed {
        lines: Vec::new(),
        is_boxed: false,
        is_labelled: false,
        is_table: false,
        has_header: false,
    };
    // For each rule, the number of rows above it.
    let mut rule_places = Vec::new();
    for (&line, &is_rule) in lines.iter().zip(&rules) {
        if is_rule {
            rule_places.push((unframed.lines.len(), line));
            unframed.is_table |= line.text.contains('|');
        } else {
            unframed.lines.push(line);
        }
    }
    let rows = unframed.lines.len();
    rule_places.retain(|&(above, _)| (1..rows).contains(&above));
    let is_ruled_throughout = rule_places.len() + 1 >= rows;
    for rules in rule_places.chunk_by(|a, b| a.0 == b.0) {
        let (above, rule) = rules[0];
        let is_over_labels = above + 1 == rows && labels::is_label_line(unframed.lines[above]);
        let is_under_labels = above == 1 || labels::is_label_line(unframed.lines[above - 1]);
        if !(is_under_labels || is_over_labels || is_ruled_throughout) {
            let cause = "the rule may end a board or not: put a blank line between boards";
            return Err(rule.error(Kind::Syntax, cause));
        }
        unframed.has_header |= above == 1 && rules.iter().any(|it| it.1.text.contains('|'));
    }
    unframed.remove_affixes();
    Ok(unframed)
}

/// The label at the start of a line, and the text after the bar, colon or bracket that ends it.
fn split_label(text: &str) -> Option<(&str, &str)> {
    let end = text.find(['|', ':', '['])?;
    let label = text[..end].trim();
    let rest = if text[end..].starts_with('[') {
        &text[end..]
    } else {
        &text[end + 1..]
    };
    let is_short = !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_emoji_name = atoms(&text[end..])
        .next()
        .is_some_and(|atom| atom.len() > 1);
    (is_short && !is_emoji_name && !rest.trim_end().trim_end_matches('|').contains('|'))
        .then_some((label, rest))
}

impl<'a> Unframed<'a> {
    /// Replaces every line, if `change` applies to all of them.
    fn change_all(&mut self, change: impl Fn(&'a str) -> Option<&'a str>) -> bool {
        let changed = self
            .lines
            .iter()
            .map(|line| Some(line.with(change(line.text)?)));
        let Some(changed) = changed.collect() else {
            return false;
        };
        self.lines = changed;
        true
    }

    fn remove_affixes(&mut self) {
        self.change_all(|text| text.strip_prefix("> "));
        // A space and then a tab is no empty field.
        self.change_all(|text| text.strip_suffix(" \t"));
        self.is_labelled = self.remove_outer_labels();
        if self.is_labelled {
            self.is_boxed = self.change_all(|text| text.trim_end().strip_suffix('|'));
        }
        self.change_all(|text| unbracket(text.trim().trim_end_matches([',', ';'])));
        if are_spoilers(&self.lines, self.is_table) {
            return;
        }
        let unbar = |text: &'a str| text.trim().strip_prefix('|')?.strip_suffix('|');
        // Column labels may stand above or below the box.
        let is_outside = |line: &Line| !line.text.contains('|') && labels::is_label_line(*line);
        let mut inside = self.lines.clone();
        inside.retain(|line| !is_outside(line));
        if !inside.is_empty() && inside.iter().all(|line| unbar(line.text).is_some()) {
            self.lines = inside;
            self.is_boxed = self.change_all(unbar);
        }
    }

    /// Takes off labels such as `3 |` and `3:`, and the lines of column labels that go with them.
    fn remove_outer_labels(&mut self) -> bool {
        let has_label = |line: &Line| split_label(line.text).is_some();
        let Some(first) = self.lines.iter().position(has_label) else {
            return false;
        };
        let end = self.lines.iter().rposition(has_label).unwrap_or(first) + 1;
        let mut names = Vec::new();
        let mut rows = Vec::new();
        for line in &self.lines[first..end] {
            let Some((label, rest)) = split_label(line.text) else {
                return false;
            };
            names.push(label);
            rows.push(line.with(rest));
        }
        let mut others = self.lines[..first].iter().chain(&self.lines[end..]);
        let is_column_labels = |line: &Line| labels::is_numbering(*line);
        // `0|1` above `1|0` is two columns of cells.
        let is_two_columns = rows.len() < 3
            && rows.len() == self.lines.len()
            && rows.iter().all(|row| is_cell(row.text.trim()));
        if is_two_columns || !labels::is_sequence(&names) || !others.all(is_column_labels) {
            return false;
        }
        self.lines = rows;
        self.has_header = false;
        self.is_table = false;
        true
    }
}

/// The inside of `[0, 1, 0]`, but not of `[0][1][0]`.
fn unbracket(text: &str) -> Option<&str> {
    let inside = match text.as_bytes() {
        [b'[', .., b']'] | [b'{', .., b'}'] | [b'(', .., b')'] => &text[1..text.len() - 1],
        _ => return None,
    };
    (!inside.contains(['[', '{'])).then_some(inside)
}
