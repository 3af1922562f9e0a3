//! `--explain` in words.

use std::io::{self, Write};

use lastmove::Grundy;
use lastmove::mines::{Explanation, Group};

use crate::ui::words::counted;

/// A line for each part of the position, and then their XOR.
pub fn write(out: &mut impl Write, explanation: &Explanation) -> io::Result<()> {
    for group in &explanation.groups {
        write_group(out, group)?;
    }
    let isolated = Grundy(explanation.isolated % 2);
    let numbers = counted(explanation.isolated.into(), "isolated number");
    writeln!(out, "{numbers}: value {isolated}")?;

    let values = explanation.groups.iter().map(|group| group.grundy);
    let Ok(of_groups) = values.sum::<Result<Grundy, _>>() else {
        return writeln!(out, "XOR: undecided");
    };
    write!(out, "XOR: ")?;
    write_value(out, of_groups ^ isolated, explanation.formula)
}

fn write_group(out: &mut impl Write, group: &Group) -> io::Result<()> {
    let is_linked = group.openings.len() > 1;
    write!(out, "{}", if is_linked { "Openings" } else { "Opening" })?;
    for opening in &group.openings {
        write!(out, " {opening}")?;
    }
    if is_linked {
        let cells = counted(group.shared as u64, "shared cell");
        write!(out, ", linked by {cells}")?;
    }
    match group.grundy {
        Ok(value) => {
            write!(out, ": value ")?;
            write_value(out, value, group.formula)
        }
        Err(undecided) => writeln!(out, ": undecided, since {}", undecided.on_board()),
    }
}

fn write_value(out: &mut impl Write, value: Grundy, formula: Grundy) -> io::Result<()> {
    if value == formula {
        return writeln!(out, "{value}");
    }
    writeln!(out, "{value} (the published formula gives {formula})")
}
