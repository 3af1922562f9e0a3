//! Contest input for stones reads the same however it arrives, and as a plain split does.

#![no_main]

use std::io::Read;

use lastmove::stones::Queries;
use lastmove_fuzz::Trickle;

/// The queries before the first fault, and that fault.
fn read(source: impl Read) -> (Vec<[u32; 2]>, Option<String>) {
    let mut all = Vec::new();
    let mut queries = match Queries::new(source) {
        Ok(queries) => queries,
        Err(error) => return (all, Some(error.to_string())),
    };
    loop {
        match queries.next_batch() {
            Ok(Some(batch)) => all.extend_from_slice(batch),
            Ok(None) => return (all, None),
            Err(error) => {
                assert!(
                    !matches!(queries.next_batch(), Ok(Some(_))),
                    "a query after an error"
                );
                return (all, Some(error.to_string()));
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = read(bytes);
    assert_eq!(read(Trickle(bytes)), whole);
    let is_tidy = bytes
        .iter()
        .all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
    if let (queries, None) = whole
        && is_tidy
    {
        let words = str::from_utf8(bytes).unwrap().split_ascii_whitespace();
        let piles: Vec<u32> = words.skip(1).map(|word| word.parse().unwrap()).collect();
        assert_eq!(queries.as_flattened(), piles);
    }
});
