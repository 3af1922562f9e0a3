//! Problem setters rebuild their tests from seeds, so no digest in `data/seeded.sha256` may change.

use sha2::{Digest, Sha256};

use crate::run::{data, run};

#[test]
fn a_seed_always_gives_the_same_output() {
    let digests = std::fs::read_to_string(data("seeded.sha256")).unwrap();
    assert!(digests.lines().count() > 10);
    for line in digests.lines() {
        let (digest, args) = line.split_once("  ").unwrap();
        let found = Sha256::digest(run(args, "").bytes);
        assert_eq!(format!("{found:x}"), digest, "{args}");
    }
}
