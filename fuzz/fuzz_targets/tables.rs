//! A table that lies under right checksums never panics or hangs, and never passes as verified.

#![no_main]

use lastmove::stones::{FormatError, LosingPair, MAX_BOUND, Table};
use xxhash_rust::xxh3::xxh3_64;

const HEADER_LEN: usize = 48;
/// Longer tables only slow the search down.
const LONGEST: u64 = 1 << 12;
/// Up to this bound the whole table is walked.
const SMALL_BOUND: u32 = 400;

fn seal(bytes: &mut [u8]) {
    bytes[..12].copy_from_slice(b"LASTMOVE\x01\0\0\0");
    let body = xxh3_64(&bytes[HEADER_LEN..]);
    bytes[32..40].copy_from_slice(&body.to_le_bytes());
    let header = xxh3_64(&bytes[..40]);
    bytes[40..HEADER_LEN].copy_from_slice(&header.to_le_bytes());
}

libfuzzer_sys::fuzz_target!(|original: &[u8]| {
    let _ = Table::from_bytes(original);
    let mut bytes = original.to_vec();
    bytes.resize(bytes.len().max(HEADER_LEN), 0);
    seal(&mut bytes);
    if let Err(FormatError::Length { expected, .. }) = Table::from_bytes(&bytes[..])
        && (HEADER_LEN as u64..LONGEST).contains(&expected)
    {
        bytes.resize(expected as usize, 0);
        seal(&mut bytes);
    }
    let Ok(table) = Table::from_bytes(&bytes[..]) else {
        return;
    };
    let bound = table.bound();
    for a in [0, 1, 2, bound / 3, bound, u32::MAX] {
        for b in [0, 3, bound / 2, bound] {
            assert_eq!(table.winner(a, b).ok(), table.winner(b, a).ok());
        }
    }
    if bound > SMALL_BOUND {
        return;
    }
    let _ = table.winning_move(bound / 3, bound);
    let _ = table.winning_move_at_any_size(u64::from(bound / 2), u64::MAX);
    let _ = table.partners().map(Iterator::count);
    let _ = table.sample_queries(1).take(8).count();
    let mut pairs: Vec<_> = table.pairs().collect();
    if table
        .verify(MAX_BOUND, |_| std::ops::ControlFlow::Continue(()))
        .is_ok()
    {
        let is_within = |pair: &LosingPair| pair.larger <= bound;
        let mut truth: Vec<_> = Table::builtin().pairs().filter(is_within).collect();
        truth.sort();
        pairs.sort();
        assert_eq!(pairs, truth);
    }
});
