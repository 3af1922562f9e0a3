//! The rules of the stones game.

/// The largest bound of a table.
///
/// The sieve's arithmetic is exact up to here.
pub const MAX_BOUND: u32 = 50_000_000;

/// A sieve to here takes a second or two, which a question may cost without being asked.
pub const EVERYDAY_BOUND: u32 = 2_000_000;

/// A search tries the pairs up to here first, so a move of the usual built-in table is the move.
pub const FIRST_BOUND: u32 = 10_000;

/// Two piles that are lost for the player who must move, the smaller one first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LosingPair {
    /// The smaller pile.
    pub smaller: u32,
    /// The larger pile. It equals the smaller one only in (0, 0).
    pub larger: u32,
}

/// Whether one move turns the piles `from` into the piles `to`.
///
/// A move takes k > 0 stones from one pile and a multiple of k, perhaps none, from the other.
///
/// ```
/// use lastmove::stones::is_move;
///
/// assert!(is_move((3, 5), (2, 3)));
/// assert!(!is_move((3, 5), (0, 0)));
/// ```
#[inline]
pub fn is_move(from: (u32, u32), to: (u32, u32)) -> bool {
    let (Some(left), Some(right)) = (from.0.checked_sub(to.0), from.1.checked_sub(to.1)) else {
        return false;
    };
    let less = left.min(right);
    let more = left.max(right);
    more > 0 && (less == 0 || more % less == 0)
}

/// [`is_move`] for piles of any size. That one stays narrow to spare firmware a 64-bit division.
#[inline]
pub fn is_wide_move(from: (u64, u64), to: (u64, u64)) -> bool {
    let (Some(left), Some(right)) = (from.0.checked_sub(to.0), from.1.checked_sub(to.1)) else {
        return false;
    };
    let less = left.min(right);
    let more = left.max(right);
    more > 0 && (less == 0 || more % less == 0)
}

/// The amounts that each move takes from the two piles, once each.
#[cfg(feature = "alloc")]
pub fn legal_moves((a, b): (u64, u64)) -> impl Iterator<Item = (u64, u64)> {
    let from_one = (1..=a).map(|k| (k, 0)).chain((1..=b).map(|k| (0, k)));
    let from_both = (1..=a.min(b)).flat_map(move |k| {
        let more_from_second = (1..=b / k).map(move |times| (k, times * k));
        let more_from_first = (2..=a / k).map(move |times| (times * k, k));
        more_from_second.chain(more_from_first)
    });
    from_one.chain(from_both)
}
