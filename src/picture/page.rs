//! The page that every picture is drawn on.

use std::string::{String, ToString};

use svg::Document;
use svg::node::element::{Rectangle, Text, Title};

pub const INK: &str = "#1f2430";

/// The text without the characters that XML cannot hold. The svg crate escapes the rest.
fn printable(text: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_unsafe, "\u{fffd}")
}

/// A white page with a title and a line under it.
pub fn page(width: usize, height: usize, title: &str, subtitle: &str) -> Document {
    let width = width
        .max(32 + 10 * title.chars().count())
        .max(32 + 8 * subtitle.chars().count());
    Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("font-size", 13)
        .set("fill", INK)
        .add(Title::new(printable(title)))
        .add(
            Rectangle::new()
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

pub fn label(x: usize, y: usize, text: impl ToString) -> Text {
    Text::new(printable(&text.to_string()))
        .set("x", x)
        .set("y", y)
}
