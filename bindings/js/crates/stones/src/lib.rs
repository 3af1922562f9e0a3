//! The built-in stones table as a module with no imports and no allocator.

use lastmove::stones::Table;

/// The piles after a winning move as `a << 32 | b`, −1 for a lost position, or −2 if not decided.
///
/// The piles afterwards are a pair of the table, so each of them fits its half.
#[unsafe(no_mangle)]
pub extern "C" fn winning_move(a: u64, b: u64) -> i64 {
    match Table::builtin().winning_move_at_any_size(a, b) {
        Ok(Some((first, second))) => (first << 32 | second) as i64,
        Ok(None) => -1,
        Err(_) => -2,
    }
}

/// The largest pile of the table.
#[unsafe(no_mangle)]
pub extern "C" fn bound() -> u32 {
    Table::builtin().bound()
}
