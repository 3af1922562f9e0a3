//! The contest input of the stones game.

use std::{fmt, io::Read};

use crate::input::{Bytes, Input, InputError};

/// Reads contest input: a count T, then T pairs of piles.
///
/// ```
/// let mut queries = lastmove::stones::Queries::new("2\n2 3\n3 5\n".as_bytes())?;
/// let mut piles = Vec::new();
/// while let Some(batch) = queries.next_batch()? {
///     piles.extend_from_slice(batch);
/// }
/// assert_eq!(piles, [[2, 3], [3, 5]]);
/// # Ok::<(), lastmove::InputError>(())
/// ```
pub struct Queries<'a> {
    input: Input<'a>,
    count: u64,
    done: u64,
    single: [[u32; 2]; 1],
    /// After a fault there is no telling which number belongs to which query.
    failed: bool,
}

impl<'a> Queries<'a> {
    /// Reads the count. The source needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Result<Self, InputError> {
        let mut input = Input::new(Bytes::new(source));
        input.bytes.decode_by_mark()?;
        input.expect_content()?;
        Ok(Self {
            count: input.number(u64::MAX, "the number of queries")?,
            input,
            done: 0,
            single: [[0; 2]],
            failed: false,
        })
    }

    /// The next one or more queries, or `None` after the last.
    ///
    /// Every query before a fault is given before its error, and only `None` comes after it. The
    /// source is read only when no whole query is at hand, so it can be a pipe that stays open.
    pub fn next_batch(&mut self) -> Result<Option<&[[u32; 2]]>, InputError> {
        if self.failed {
            return Ok(None);
        }
        // Each way out but an error clears this.
        self.failed = true;
        if self.done == self.count {
            self.input.expect_end(format_args!(
                "the last query that it announces ({} in all)",
                self.count
            ))?;
            self.failed = false;
            return Ok(None);
        }
        let batch = self.input.read_pairs(self.count - self.done, [u64::MAX; 2]);
        if batch > 0 {
            self.done += batch as u64;
            self.failed = false;
            return Ok(Some(&self.input.pairs()[..batch]));
        }
        for (pile, which) in self.single[0].iter_mut().zip(["first", "second"]) {
            let what = format_args!(
                "the {which} pile of query {} of {}",
                self.done + 1,
                self.count
            );
            *pile = self.input.number(u32::MAX.into(), what)? as u32;
        }
        self.done += 1;
        self.failed = false;
        Ok(Some(&self.single))
    }
}

impl fmt::Debug for Queries<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Queries")
            .field("count", &self.count)
            .field("done", &self.done)
            .finish_non_exhaustive()
    }
}
