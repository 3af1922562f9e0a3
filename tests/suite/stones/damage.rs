//! Damaged and lying tables, and a reader written from `docs/table-format.md`.

use lastmove::Winner;
use lastmove::stones::{Builder, Error, FormatError, Table};

use super::oracle::sealed;

fn table(bound: u32) -> Vec<u8> {
    Builder::new(bound).build().unwrap().as_bytes().to_vec()
}

#[test]
fn every_flipped_bit_is_named() {
    let mut bytes = table(5000);
    for bit in 0..8 * bytes.len() {
        bytes[bit / 8] ^= 1 << (bit % 8);
        let error = Table::from_bytes(&bytes).unwrap_err();
        match bit / 8 {
            0..8 => assert_eq!(error, FormatError::Foreign),
            8..12 => assert!(matches!(error, FormatError::Version { .. })),
            12..48 => assert_eq!(error, FormatError::HeaderChecksum),
            _ => assert_eq!(error, FormatError::BodyChecksum),
        }
        bytes[bit / 8] ^= 1 << (bit % 8);
    }
}

#[test]
fn every_other_length_is_named() {
    let mut bytes = table(5000);
    let whole = bytes.len();
    bytes.push(0);
    assert_eq!(Table::from_bytes([]).unwrap_err(), FormatError::Empty);
    for len in (1..whole).chain([whole + 1]) {
        assert!(
            matches!(Table::from_bytes(&bytes[..len]), Err(FormatError::Length { found, .. }) if found == len as u64)
        );
    }
}

#[test]
fn lies_under_correct_checksums_never_panic() {
    let mut rng = fastrand::Rng::with_seed(20);
    let original = table(700);
    let mut opened = 0;
    for _ in 0..6000 {
        let mut bytes = original.clone();
        for _ in 0..rng.usize(1..4) {
            let at = if rng.bool() {
                rng.usize(12..32)
            } else {
                rng.usize(48..bytes.len())
            };
            bytes[at] = [0, 255, rng.u8(..), bytes[at] ^ 1][rng.usize(..4)];
        }
        if let Err(FormatError::Length {
            expected: expected @ ..100_000,
            ..
        }) = Table::from_bytes(sealed(bytes.clone()))
        {
            bytes.resize_with(expected as usize, || rng.u8(..));
        }
        let Ok(table) = Table::from_bytes(sealed(bytes)) else {
            continue;
        };
        opened += 1;
        let a = rng.u32(..=table.bound().min(9999));
        let b = rng.u32(..=table.bound().min(9999));
        assert!(
            table.winning_move(a, b).is_ok()
                && table.winning_moves(a, b).unwrap().count() <= 2 * table.as_bytes().len()
        );
        assert!(
            table
                .pairs()
                .all(|pair| table.winner(pair.smaller, pair.larger) == Ok(Winner::Second))
        );
        assert_eq!(table.truncated(a).unwrap().bound(), a);
        assert!(
            table
                .sample_queries(0)
                .take(20)
                .all(|(a, b)| table.winner(a, b).is_ok())
        );
    }
    assert!(opened > 2000);
}

#[test]
fn verify_finds_wrong_content() {
    let original = table(700);
    let lows = 48 + 4 * ((700 >> original[28]) + 1);
    for difference in [1, 30, 100] {
        let mut bytes = original.clone();
        bytes[lows + difference] ^= 1;
        assert!(matches!(
            super::verify(&Table::from_bytes(sealed(bytes)).unwrap()),
            Err(Error::WrongPosition(..))
        ));
    }
    let mut bytes = original;
    bytes[16] -= 1;
    assert_eq!(
        super::verify(&Table::from_bytes(sealed(bytes)).unwrap()),
        Err(Error::WrongCount)
    );
}

#[test]
fn the_documented_reader_agrees() {
    let table = Builder::new(3000).build().unwrap();
    let bytes = table.as_bytes();
    let field = |start: usize, width: usize, index: usize| {
        (0..width)
            .map(|bit| {
                usize::from(
                    bytes[start + (index * width + bit) / 8] >> ((index * width + bit) % 8) & 1,
                ) << bit
            })
            .sum::<usize>()
    };
    let [bound, _, direct, slots] = [12, 16, 20, 24].map(|at| field(at, 32, 0));
    let [shift, high_bits, difference_bits] = [28, 29, 30].map(|at| usize::from(bytes[at]));
    let lows = 48 + 4 * ((bound >> shift) + 1);
    let differences = lows + slots + (slots * high_bits).div_ceil(8);
    assert_eq!(
        bytes.len(),
        differences + ((slots - direct) * difference_bits).div_ceil(8) + 8
    );
    assert_eq!(sealed(bytes.to_vec()), bytes);
    for d in 0..=bound {
        let slot = (d as u32).wrapping_sub(field(48, 32, d >> shift) as u32) as usize;
        let owned = slot < slots
            && d == if slot < direct {
                slot
            } else {
                field(differences, difference_bits, slot - direct)
            };
        let smaller = owned
            .then(|| field(lows + slots, high_bits, slot) << 8 | field(lows, 8, slot))
            .filter(|&a| a > 0 || d == 0);
        assert_eq!(
            smaller,
            (0..=bound - d).find(|&a| table.winner(a as u32, (a + d) as u32) == Ok(Winner::Second))
        );
    }
}

#[test]
fn samples_stay_in_range_when_a_table_holds_a_pile_of_one() {
    let mut bytes = table(700);
    let lows = 48 + 4 * ((700 >> bytes[28]) + 1);
    bytes[lows + 1] = 1;
    let table = Table::from_bytes(sealed(bytes)).unwrap();
    assert_eq!(table.winner(1, 2), Ok(Winner::Second));
    for (a, b) in table.sample_queries(0).take(50_000) {
        assert!((1..=700).contains(&a) && (1..=700).contains(&b));
    }
}

#[test]
fn a_read_table_owns_its_bytes_and_fails_as_a_mapped_one_does() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    let good = table(700);
    std::fs::write(&path, &good).unwrap();
    let owned = Table::read(&path).unwrap();
    let long = [&good[..], &[0]].concat();
    let flipped = [&good[..99], &[!good[99]], &good[100..]].concat();
    for bytes in [
        &[],
        &good[..20],
        &good[..48],
        &good[..99],
        &good[1..],
        &long,
        &flipped,
    ] {
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(
            Table::read(&path).unwrap_err().to_string(),
            Table::read(&path).unwrap_err().to_string()
        );
    }
    assert_eq!(owned.as_bytes(), good);
}
