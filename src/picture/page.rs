//! The page that every picture is drawn on.

use std::format;
use std::string::{String, ToString};

use super::element::Element;

pub const INK: &str = "#1f2430";

/// The text with U+FFFD for each character that controls, reorders, ends a line or cannot be in XML.
fn printable(text: &str) -> String {
    text.replace(is_unprintable, "\u{fffd}")
}

fn is_unprintable(c: char) -> bool {
    // Unicode's property Bidi_Control.
    let reorders = matches!(
        c,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    let ends_line = matches!(c, '\u{2028}' | '\u{2029}');
    c.is_control() || reorders || ends_line || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// A white page with a title and a line under it.
pub fn page(width: usize, height: usize, title: &str, subtitle: &str) -> Element {
    let width = width
        .max(32 + 10 * title.chars().count())
        .max(32 + 8 * subtitle.chars().count());
    Element::new("svg")
        .set("xmlns", "http://www.w3.org/2000/svg")
        .set("viewBox", format_args!("0 0 {width} {height}"))
        .set("width", width)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("font-size", 13)
        .set("fill", INK)
        .add(Element::with_text("title", &printable(title)))
        .add(
            Element::new("rect")
                .set("width", width)
                .set("height", height)
                .set("fill", "white"),
        )
        .add(
            label(16, 26, title)
                .set("font-size", 16)
                .set("font-weight", "bold"),
        )
        .add(label(16, 48, subtitle))
}

pub fn label(x: usize, y: usize, text: impl ToString) -> Element {
    let line = format!("\n{}\n", printable(&text.to_string()));
    Element::with_text("text", &line).set("x", x).set("y", y)
}
