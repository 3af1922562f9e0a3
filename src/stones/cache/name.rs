//! The names of the cache's files. A name says what its file holds, so that never changes.

use core::fmt;
use std::string::ToString;

use crate::stones::rules::EVERYDAY_BOUND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    /// A table for this bound that a solver sieved.
    Sieved(u32),
    /// A copy of a table file with this bound. A forged table has right checksums, so a copy
    /// answers only those who name such a file.
    Copy(u32),
    /// The Grundy values up to this smaller and larger pile.
    Grundy([u32; 2]),
}

impl Content {
    /// Whether this answers every question that `other` does.
    pub fn covers(self, other: Self) -> bool {
        match (self, other) {
            (Self::Sieved(bound), Self::Sieved(other)) => bound >= other,
            (Self::Grundy([a, b]), Self::Grundy([x, y])) => a >= x && b >= y,
            _ => false,
        }
    }

    /// Opening a table checks all of it, so a huge one does not take an everyday one's place.
    pub fn replaces(self, other: Self) -> bool {
        let is_huge = |content| matches!(content, Self::Sieved(bound) if bound > EVERYDAY_BOUND);
        self != other && self.covers(other) && is_huge(self) == is_huge(other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub content: Content,
    pub checksum: u64,
}

impl Name {
    /// `None` for a file that the cache did not name, and must leave alone.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(['-', '.']);
        let kind = parts.next()?;
        let mut number = || parts.next()?.parse().ok();
        let content = match kind {
            "sieved" => Content::Sieved(number()?),
            "copy" => Content::Copy(number()?),
            "grundy" => Content::Grundy([number()?, number()?]),
            _ => return None,
        };
        let checksum = u64::from_str_radix(parts.next()?, 16).ok()?;
        Some(Self { content, checksum }).filter(|name| name.to_string() == text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let checksum = self.checksum;
        match self.content {
            Content::Sieved(bound) => write!(f, "sieved-{bound}-{checksum:016x}.table"),
            Content::Copy(bound) => write!(f, "copy-{bound}-{checksum:016x}.table"),
            Content::Grundy([a, b]) => write!(f, "grundy-{a}-{b}-{checksum:016x}.values"),
        }
    }
}
