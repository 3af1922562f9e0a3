//! Both games as a WebAssembly module with no imports. Only numbers cross; `lastmove.mjs` gives
//! them their shape.

#[cfg(feature = "mines")]
mod mines;

use lastmove::stones::Table;

/// The piles after a winning move as `a << 32 | b`, −1 if the position is lost, or −2 beyond the
/// table.
#[unsafe(no_mangle)]
pub extern "C" fn stones_move(a: u32, b: u32) -> i64 {
    match Table::builtin().winning_move(a, b) {
        Ok(Some((a, b))) => i64::from(a) << 32 | i64::from(b),
        Ok(None) => -1,
        Err(_) => -2,
    }
}
