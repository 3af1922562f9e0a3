//! The losing pairs of a table as SVG.

use std::collections::BTreeSet;
use std::string::String;
use std::{fmt, format};

use svg::Node;
use svg::node::element::{Group, Path};

use super::page::{label, page};
use crate::stones::Table;

/// The side of the plot in pixels. Pairs on one pixel are drawn once, so the file stays small at any bound.
const SIDE: usize = 640;
const LEFT: usize = 110;
const BOTTOM: usize = 72 + SIDE;

/// The smallest of 1, 2, 5, 10, 20, … that needs at most 7 steps to the bound.
fn tick_step(bound: u32) -> usize {
    let steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    steps
        .into_iter()
        .find(|step| 7 * step >= bound as usize)
        .unwrap_or(bound as usize)
}

/// A plot of the losing pairs of a table.
///
/// ```
/// let svg = lastmove::picture::Plot::new(&lastmove::stones::Table::builtin()).to_string();
/// assert!(svg.contains("smaller pile"));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Plot<'a> {
    table: Table<&'a [u8]>,
    source: &'a str,
}

impl<'a> Plot<'a> {
    /// The plot of every pair.
    pub fn new(table: &'a Table<impl AsRef<[u8]>>) -> Self {
        Self {
            table: table.borrowed(),
            source: "unnamed",
        }
    }

    /// Names the table under the title.
    pub fn source(self, source: &'a str) -> Self {
        Self { source, ..self }
    }
}

impl fmt::Display for Plot<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = self.table;
        let scale = |pile: u32| {
            (f64::from(pile) / f64::from(table.bound().max(1)) * SIDE as f64 + 0.5) as usize
        };
        let stroke = |path: String, colour| {
            Path::new()
                .set("d", path)
                .set("fill", "none")
                .set("stroke", colour)
        };

        let (mut axes, mut grid) = (Group::new().set("text-anchor", "middle"), String::new());
        for tick in (0..=table.bound()).step_by(tick_step(table.bound())) {
            let (x, y) = (LEFT + scale(tick), BOTTOM - scale(tick));
            grid += &format!("M{x} {BOTTOM}v-{SIDE}M{LEFT} {y}h{SIDE}");
            axes.append(label(x, BOTTOM + 20, tick));
            axes.append(label(LEFT - 8, y + 4, tick).set("text-anchor", "end"));
        }
        axes.append(label(LEFT + SIDE / 2, BOTTOM + 46, "smaller pile"));
        axes.append(label(0, 0, "larger pile").set(
            "transform",
            format!("translate(26 {}) rotate(-90)", BOTTOM - SIDE / 2),
        ));

        let pixels: BTreeSet<_> = table
            .pairs()
            .map(|pair| (scale(pair.smaller), scale(pair.larger)))
            .collect();
        let dots = pixels
            .iter()
            .map(|(x, y)| format!("M{} {}h.01", LEFT + x, BOTTOM - y))
            .collect();
        let dots = stroke(dots, "#1668a8")
            .set("stroke-linecap", "round")
            .set("stroke-width", if pixels.len() < 200 { 6 } else { 2 });

        let pairs = match table.pair_count() {
            1 => "1 losing pair".into(),
            count => format!("{count} losing pairs"),
        };
        let subtitle = format!("Table: {}. The dashed line is equal piles.", self.source);
        let picture = page(
            LEFT + SIDE + 50,
            BOTTOM + 64,
            &format!("Stones: {pairs} up to {}", table.bound()),
            &subtitle,
        )
        .add(stroke(grid, "#e4e6eb"))
        .add(
            stroke(format!("M{LEFT} {BOTTOM}l{SIDE}-{SIDE}"), "#9aa1ad")
                .set("stroke-dasharray", "5 5"),
        )
        .add(stroke(
            format!("M{} {BOTTOM}H{LEFT}v-{SIDE}", LEFT + SIDE),
            "#1f2430",
        ))
        .add(axes)
        .add(dots);
        writeln!(f, "{picture}")
    }
}
