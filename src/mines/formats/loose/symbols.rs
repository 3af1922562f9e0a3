//! What the symbols of cells mean by convention.

use std::string::{String, ToString};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// A digit from 0 to 8.
    Count(u8),
    /// A mine even beside digits that do not count it.
    Mine,
    /// A mine unless digits say otherwise, since it is also used for a covered cell.
    LikelyMine,
    Flag,
    Safe,
    /// Safe if the board has no other symbol for that.
    Filler,
    /// A space, an empty field or a missing value.
    Empty,
    Unknown,
}

const DIGIT_NAMES: [&str; 10] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];

/// The meaning of a symbol in its [`canonical`] form.
pub fn meaning(symbol: &str) -> Meaning {
    if let &[digit @ b'0'..=b'8'] = symbol.as_bytes() {
        return Meaning::Count(digit - b'0');
    }
    match symbol {
        "*" | "x" | "X" | "m" | "M" | "💣" | "💥" | "mine" | "bomb" | "boom" => Meaning::Mine,
        "#" | "-1" | "9" | "true" | "yes" | "×" | "＊" | "∗" => Meaning::LikelyMine,
        "F" | "🚩" | "⚑" | "flag" | "triangular_flag_on_post" => Meaning::Flag,
        "." | "_" | "·" | "-" | "E" | "false" | "no" | "safe" | "empty" | "blank" => Meaning::Safe,
        "o" | "O" | "○" | "□" | "■" | "▢" | "⬜" | "⬛" | "◻" | "◼" | "▫" | "░" | "🟦" | "🟩" => {
            Meaning::Filler
        }
        "" => Meaning::Empty,
        // The names of the coloured squares in chats.
        _ if symbol.ends_with("_square") => Meaning::Filler,
        _ => Meaning::Unknown,
    }
}

/// Whether a cell, as it is written, is one of the usual symbols of a safe one.
pub fn is_safe(token: &str) -> bool {
    let is_safe = |symbol| {
        matches!(
            meaning(symbol),
            Meaning::Count(0) | Meaning::Safe | Meaning::Filler
        )
    };
    if token.len() == 1 {
        is_safe(token)
    } else {
        is_safe(&canonical(token))
    }
}

/// One spelling for all those of a symbol: `1.0e+00`, `1️⃣` and `:one:` are `1`, and `TRUE` is
/// `true`.
pub fn canonical(token: &str) -> String {
    let mut text = String::new();
    for c in token.trim_matches(' ').chars() {
        match c {
            '−' => text.push('-'),
            '０'..='９' => text.push(char::from(b'0' + (c as u32 - '０' as u32) as u8)),
            _ if is_modifier(c) => {}
            _ => text.push(c),
        }
    }
    if text.len() < 2 {
        return text;
    }
    if let Some(number) = whole_number(&text) {
        return number.to_string();
    }
    // numpy prints the items of a list as `np.int64(1)`, `np.str_('*')` and `np.True_`.
    if let Some(scalar) = text.strip_prefix("np.") {
        let value = scalar
            .rsplit_once('(')
            .map_or(scalar.trim_end_matches('_'), |call| call.1);
        if !value.contains("np.") {
            return canonical(value.trim_matches([')', '\'']));
        }
    }
    text.make_ascii_lowercase();
    let mut name = &text[..];
    if name.len() > 2 && name.starts_with(':') && name.ends_with(':') {
        name = &name[1..name.len() - 1];
    }
    if let Some(digit) = DIGIT_NAMES.iter().position(|&digit| digit == name) {
        return digit.to_string();
    }
    match name {
        "nan" | "null" | "none" | "na" | "<na>" => String::new(),
        _ => name.into(),
    }
}

/// Whether a word is one cell rather than a row of them: a single atom, a known name such as
/// `true`, or a number with a sign or a point.
pub fn is_cell(word: &str) -> bool {
    if word.len() == 1 || atoms(word).nth(1).is_none() {
        return true;
    }
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let symbol = canonical(word);
    let is_one_name = !word.contains("::") && meaning(&symbol) != Meaning::Unknown;
    let is_padded = word.starts_with("00") || word.starts_with("01");
    !is_padded && (is_one_name || symbol.parse::<i64>().is_ok() || word.starts_with("np."))
}

/// Whether a character is a letter of some script. It needs no table, and may err on rare ones.
pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || (matches!(c, '\u{c0}'..'\u{2000}' | '\u{3040}'..='\u{d7ff}') && !matches!(c, '×' | '÷'))
}

/// Whether some letters are a word of a language, and not a row of cells such as `EEMB` or `oxo`.
pub fn is_word(text: &str) -> bool {
    let Some(first) = text.chars().next() else {
        return false;
    };
    let is_common_cell = |c: char| "xmebfhuo".contains(c.to_ascii_lowercase());
    let mut others = text.chars().filter(|&c| c != first);
    let second = others.next();
    let has_three_kinds = others.any(|c| Some(c) != second);
    let is_capitalised =
        first.is_ascii_uppercase() && second.is_some_and(|c| c.is_ascii_lowercase());
    (has_three_kinds || is_capitalised) && !text.chars().all(is_common_cell)
}

/// Whether a character only changes the look of the one before it, as in `1️⃣`.
fn is_modifier(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}')
}

/// The value of `-1`, `1.`, `1,0` or `2.550e+02`, if it is whole. Floating point is not needed.
fn whole_number(text: &str) -> Option<i64> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, exponent.strip_prefix('+')?.parse::<u8>().ok()?),
        None => (unsigned, 0),
    };
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    if whole.is_empty() {
        return None;
    }
    let mut decimals = fraction.chars();
    let shifted = (0..exponent).map(|_| decimals.next().unwrap_or('0'));
    let mut value: i64 = 0;
    for digit in whole.chars().chain(shifted) {
        value = value.checked_mul(10)?;
        value = value.checked_add(digit.to_digit(10)?.into())?;
    }
    let is_whole = decimals.all(|digit| digit == '0');
    is_whole.then_some(if text.starts_with('-') { -value } else { value })
}

/// The smallest pieces of text that can be a cell: a character with its modifiers, or a chat's
/// `:name:` or `<:name:123>`.
pub fn atoms(mut text: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let first = text.chars().next()?;
        let len = emoji_name_len(text).unwrap_or_else(|| {
            let rest = text[first.len_utf8()..].trim_start_matches(is_modifier);
            text.len() - rest.len()
        });
        let (atom, rest) = text.split_at(len);
        text = rest;
        Some(atom)
    })
}

fn emoji_name_len(text: &str) -> Option<usize> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let name = text.strip_prefix("<:").or(text.strip_prefix(':'))?;
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let mut rest = name.trim_start_matches(is_name).strip_prefix(':')?;
    if text.starts_with('<') {
        rest = rest.trim_start_matches(is_name).strip_prefix('>')?;
    }
    Some(text.len() - rest.len())
}
