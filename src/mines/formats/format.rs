//! The list of formats.

use std::{fmt, str::FromStr, vec::Vec};

use super::codec::Codec;
use crate::input::{InputError, InputErrorKind as Kind};

/// Makes the enum, its lists and the way to each codec from one line for each format.
macro_rules! formats {
    (
        writable { $($(#[$doc:meta])* $writable:ident => $($file:ident)::+,)* }
        read_only { $($(#[$read_doc:meta])* $read_only:ident => $($read_file:ident)::+,)* }
    ) => {
        /// A way to write boards down.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
        #[non_exhaustive]
        pub enum Format {
            $($(#[$doc])* $writable,)*
            $($(#[$read_doc])* $read_only,)*
        }

        impl Format {
            /// Every format that can be written as well as read.
            pub const WRITABLE: &[Self] = &[$(Self::$writable,)*];

            /// Every format, with those that can only be read.
            pub const READABLE: &[Self] = &[$(Self::$writable,)* $(Self::$read_only,)*];

            pub(super) fn codec(self) -> &'static Codec {
                match self {
                    $(Self::$writable => &super::$($file)::+::CODEC,)*
                    $(Self::$read_only => &super::$($read_file)::+::CODEC,)*
                }
            }
        }
    };
}

formats! {
    writable {
        /// A row a line, with `*` for a mine and `.` for a safe cell. A blank line ends a board.
        Grid => text::grid,
        /// UVa 10189: `rows cols` and a grid, repeated until `0 0`.
        Uva => text::uva,
        /// Kick Start 2014 round C: a count, then for each board N and an N×N grid.
        KickStart => text::kickstart,
        /// HDU 4678: a count, then for each board `rows cols mines` and the cells of the mines.
        Hdu => text::hdu,
        /// Minesweeper Board Format, as bytes or as hex pairs.
        Mbf => replay::mbf,
        /// The board of a RAWVF replay.
        RawVf => text::rawvf,
        /// Netpbm P1 or P4, with 1 for a mine.
        Pbm => text::pbm,
    }
    read_only {
        /// The board of a Viennasweeper replay, version 1 or 2.
        Rmv => replay::rmv,
        /// The board of a Minesweeper Arbiter replay.
        Avf => replay::avf,
        /// The board of a Metasweeper replay, version 0 to 4.
        Evf => replay::evf,
        /// The board of a Minesweeper Clone replay.
        Mvf => replay::mvf,
        /// The boards of a set of Metasweeper replays.
        Evfs => replay::evfs,
        /// A `.mine` file of JSMinesweeper in which every mine is marked.
        Mine => text::jsmine,
        /// A `.board` file of Metasweeper.
        Board => text::metaboard,
        /// Links of the ZiNi calculator or LlamaSweeper.
        Link => text::link,
        /// Cases of [`Hdu`](Self::Hdu) with no count before them.
        Coords => text::coords,
    }
}

impl Format {
    /// The name in lower case, as `--format` takes it.
    pub fn name(self) -> &'static str {
        self.codec().name
    }

    /// Whether it is written as bytes rather than text: `mbf`, `pbm` and the binary replays.
    pub fn is_binary(self) -> bool {
        self.codec().is_binary
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Finds a format by its [name](Format::name), in any case.
///
/// ```
/// use lastmove::mines::Format;
///
/// assert_eq!("PBM".parse::<Format>()?, Format::Pbm);
/// # Ok::<(), lastmove::InputError>(())
/// ```
impl FromStr for Format {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let mut names = Vec::new();
        for &format in Self::READABLE {
            if name.eq_ignore_ascii_case(format.name()) {
                return Ok(format);
            }
            names.push(format.name());
        }
        let names = names.join(", ");
        let cause = format_args!("{name:?} is not a format: the formats are {names}");
        Err(InputError::new(Kind::Unsupported, None, cause))
    }
}
