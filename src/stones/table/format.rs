//! The bytes of a table, shared by the reader and the writer. `docs/table-format.md` describes
//! them.

use core::fmt;

use bincode::config::{self, Config};
use xxhash_rust::xxh3::xxh3_64;

use crate::stones::rules::MAX_BOUND;

pub const MAGIC: [u8; 8] = *b"LASTMOVE";
pub const VERSION: u32 = 1;
/// The magic, the version, the fields and the checksum of all those.
pub const HEADER_LEN: usize = 48;
const FIELDS_AT: usize = 12;
const HEADER_SUM_AT: usize = 40;
/// Zeros after the last section, so that a packed field is always one 8-byte load.
const PADDING: usize = 8;
/// The widest packed field, and the largest block shift.
const MAX_BITS: u8 = 26;

/// Why some bytes are not a usable table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FormatError {
    /// There are no bytes at all.
    Empty,
    /// The bytes do not begin with the magic number of a table.
    Foreign,
    /// The format version is not one that this release reads.
    #[non_exhaustive]
    Version {
        /// The version that the bytes declare.
        found: u32,
    },
    /// The table is shorter or longer than its header says.
    #[non_exhaustive]
    Length {
        /// The right length in bytes.
        expected: u64,
        /// The length given.
        found: u64,
    },
    /// The header does not match its checksum.
    HeaderChecksum,
    /// The header matches its checksum, but no table has such fields.
    ImpossibleHeader,
    /// The losing pairs do not match their checksum.
    BodyChecksum,
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("the table is empty (0 bytes)"),
            Self::Foreign => {
                f.write_str("not a lastmove table: the magic number LASTMOVE is missing")
            }
            Self::Version { found } => write!(
                f,
                "the table has format version {found} and this release reads version {VERSION}: \
                 it is damaged or needs a newer lastmove"
            ),
            Self::Length { expected, found } if found < expected => {
                write!(
                    f,
                    "the table is truncated: it has {found} bytes and needs {expected}"
                )
            }
            Self::Length { expected, found } => {
                write!(
                    f,
                    "the table is too long: it has {found} bytes and should have {expected}"
                )
            }
            Self::HeaderChecksum => {
                f.write_str("the table is damaged: its header fails the checksum")
            }
            Self::ImpossibleHeader => {
                f.write_str("the table is damaged: its header has impossible sizes")
            }
            Self::BodyChecksum => {
                f.write_str("the table is damaged: its losing pairs fail the checksum")
            }
        }
    }
}

impl core::error::Error for FormatError {}

/// The fields of the header, in file order.
///
/// A pair lives in slot `difference - offsets[difference >> block_shift]`, which holds its smaller
/// pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub bound: u32,
    pub pairs: u32,
    /// The slots below this belong to the difference of the same number. The others name theirs.
    pub direct_slots: u32,
    pub slots: u32,
    pub block_shift: u8,
    /// The bits of a smaller pile above its low byte.
    pub high_bits: u8,
    pub difference_bits: u8,
    pub reserved: u8,
    pub body_sum: u64,
}

/// Where each section starts. The offsets start at [`HEADER_LEN`].
#[derive(Clone, Copy, Debug)]
pub struct Sections {
    pub lows: usize,
    pub highs: usize,
    pub differences: usize,
    pub end: usize,
}

type Fields = (u32, u32, u32, u32, u8, u8, u8, u8, u64);

fn encoding() -> impl Config {
    config::standard()
        .with_little_endian()
        .with_fixed_int_encoding()
        .with_limit::<HEADER_LEN>()
}

impl Header {
    /// Every sum here fits 32 bits, also counted in bits within a section, once
    /// [`Self::is_possible`] holds.
    #[inline]
    pub const fn sections(&self) -> Sections {
        let slots = self.slots as usize;
        let lows = HEADER_LEN + 4 * ((self.bound >> self.block_shift) as usize + 1);
        let highs = lows + slots;
        let differences = highs + (slots * self.high_bits as usize).div_ceil(8);
        let named = slots - self.direct_slots as usize;
        let end = differences + (named * self.difference_bits as usize).div_ceil(8) + PADDING;
        Sections {
            lows,
            highs,
            differences,
            end,
        }
    }

    fn is_possible(&self) -> bool {
        self.bound <= MAX_BOUND
            && self.slots <= self.bound + 1
            && (1..=self.slots).contains(&self.pairs)
            && self.direct_slots <= self.slots
            && self.block_shift.max(self.difference_bits) <= MAX_BITS
            && self.high_bits <= MAX_BITS - 8
            && self.reserved == 0
    }

    /// Reads the header of a table, and checks the whole table against it.
    pub fn check(table: &[u8]) -> Result<Self, FormatError> {
        let header = Self::read(table)?;
        header.check_length(table.len() as u64)?;
        if table.get(HEADER_LEN..).map(xxh3_64) != Some(header.body_sum) {
            return Err(FormatError::BodyChecksum);
        }
        Ok(header)
    }

    pub fn check_length(&self, found: u64) -> Result<(), FormatError> {
        let expected = self.sections().end as u64;
        if found != expected {
            return Err(FormatError::Length { expected, found });
        }
        Ok(())
    }

    /// Reads and checks the header alone.
    pub fn read(table: &[u8]) -> Result<Self, FormatError> {
        let too_short = FormatError::Length {
            expected: HEADER_LEN as u64,
            found: table.len() as u64,
        };
        if table.is_empty() {
            return Err(FormatError::Empty);
        }
        if !MAGIC.starts_with(&table[..table.len().min(MAGIC.len())]) {
            return Err(FormatError::Foreign);
        }
        let found = u32::from_le_bytes(array_at(table, MAGIC.len()).ok_or(too_short)?);
        if found != VERSION {
            return Err(FormatError::Version { found });
        }
        let sum = u64::from_le_bytes(array_at(table, HEADER_SUM_AT).ok_or(too_short)?);
        if sum != xxh3_64(&table[..HEADER_SUM_AT]) {
            return Err(FormatError::HeaderChecksum);
        }
        let (fields, _): (Fields, _) =
            bincode::decode_from_slice(&table[FIELDS_AT..HEADER_SUM_AT], encoding())
                .map_err(|_| FormatError::ImpossibleHeader)?;
        let (
            bound,
            pairs,
            direct_slots,
            slots,
            block_shift,
            high_bits,
            difference_bits,
            reserved,
            body_sum,
        ) = fields;
        let header = Self {
            bound,
            pairs,
            direct_slots,
            slots,
            block_shift,
            high_bits,
            difference_bits,
            reserved,
            body_sum,
        };
        if !header.is_possible() {
            return Err(FormatError::ImpossibleHeader);
        }
        Ok(header)
    }

    /// Writes this header, with both checksums, in front of a finished body.
    #[cfg_attr(
        not(feature = "alloc"),
        allow(dead_code, reason = "only build.rs writes tables then")
    )]
    pub fn seal(mut self, table: &mut [u8]) -> Self {
        self.body_sum = xxh3_64(&table[HEADER_LEN..]);
        let Self {
            bound,
            pairs,
            direct_slots,
            slots,
            block_shift,
            high_bits,
            difference_bits,
            reserved,
            body_sum,
        } = self;
        let fields: Fields = (
            bound,
            pairs,
            direct_slots,
            slots,
            block_shift,
            high_bits,
            difference_bits,
            reserved,
            body_sum,
        );
        table[..MAGIC.len()].copy_from_slice(&MAGIC);
        table[MAGIC.len()..FIELDS_AT].copy_from_slice(&VERSION.to_le_bytes());
        bincode::encode_into_slice(fields, &mut table[FIELDS_AT..HEADER_SUM_AT], encoding())
            .expect("the fields have a fixed width");
        let sum = xxh3_64(&table[..HEADER_SUM_AT]);
        table[HEADER_SUM_AT..HEADER_LEN].copy_from_slice(&sum.to_le_bytes());
        self
    }
}

/// Whether bytes begin as a table does, though it may be cut short, damaged or of another version.
///
/// No text passes, even one that begins with the magic, since the version has zeros.
#[cfg(feature = "mmap")]
pub fn is_meant_as_a_table(bytes: &[u8]) -> bool {
    let start = MAGIC.into_iter().chain(VERSION.to_le_bytes());
    let wrong = start
        .zip(bytes)
        .filter(|(right, byte)| right != *byte)
        .count();
    wrong <= if bytes.len() < HEADER_LEN { 0 } else { 2 }
}

#[inline(always)]
fn array_at<const N: usize>(bytes: &[u8], at: usize) -> Option<[u8; N]> {
    bytes.get(at..at.checked_add(N)?)?.try_into().ok()
}

/// Field `index` of the section of `bits`-wide fields that starts at byte `section`.
#[inline(always)]
pub fn field(bytes: &[u8], section: usize, bits: u8, index: u32) -> Option<u32> {
    let bit = index as usize * bits as usize;
    let word = u64::from_le_bytes(array_at(bytes, section + bit / 8)?);
    Some((word >> (bit % 8)) as u32 & ((1 << bits) - 1))
}
