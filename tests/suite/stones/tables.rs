use std::ops::ControlFlow;

use lastmove::Winner;
use lastmove::stones::*;
use sha2::{Digest, Sha256};

use super::oracle::{lost_by_search, moves, reaches};
use crate::heap::peak;
use crate::support::data;

fn sorted_pairs(table: &Table<impl AsRef<[u8]>>) -> Vec<(u32, u32)> {
    let mut pairs: Vec<_> = table
        .pairs()
        .map(|pair| (pair.smaller, pair.larger))
        .collect();
    pairs.sort_unstable();
    pairs
}

fn digest(table: &Table<impl AsRef<[u8]>>) -> String {
    format!(
        "{:x}",
        Sha256::digest(
            sorted_pairs(table)
                .iter()
                .map(|(a, b)| format!("{a} {b}\n"))
                .collect::<String>()
        )
    )
}

#[test]
fn built_in_owned_and_mapped_tables_follow_the_rules() {
    let lost = lost_by_search(300);
    let owned = Builder::new(300).build().unwrap();
    let cache = tempfile::tempdir().unwrap();
    let mapped = Cache::at(cache.path())
        .open(data("stones-5000.v1.table"))
        .unwrap();
    for (a, b) in (0..=300).flat_map(|a| (0..=300).map(move |b| (a, b))) {
        let mut winning: Vec<_> = moves(a, b)
            .filter(|&(x, y)| lost[x as usize][y as usize])
            .collect();
        winning.sort_unstable();
        winning.dedup();
        let best = owned.winning_move(a, b).unwrap();
        assert!(best.map_or(winning.is_empty(), |best| winning.contains(&best)));
        for table in [Table::builtin(), owned.borrowed(), mapped.borrowed()] {
            assert_eq!(
                table.winner(a, b) == Ok(Winner::Second),
                lost[a as usize][b as usize]
            );
            assert_eq!(table.winning_move(a, b), Ok(best));
            if table.bound() == 300 || (a + b) % 23 == 0 {
                let mut all: Vec<_> = table.winning_moves(a, b).unwrap().collect();
                all.sort_unstable();
                assert_eq!(all, winning);
            }
        }
    }
}

#[test]
fn is_move_is_the_rule() {
    let positions = || (0..14).flat_map(|a| (0..14).map(move |b| (a, b)));
    for (from, to) in positions().flat_map(|from| positions().map(move |to| (from, to))) {
        assert_eq!(
            is_move(from, to),
            moves(from.0, from.1).any(|after| after == to)
        );
    }
}

#[test]
fn pairs_have_the_published_digests() {
    let large = Builder::new(200_000).build().unwrap();
    for (bound, count, expected) in [
        (
            5_000,
            1_360,
            "cd66f5d5041aa2ea4d17ff82c06171f566f0115a5c4413f51e778cd6f7042a7e",
        ),
        (
            10_000,
            2_719,
            "df270f9194ffea46702b681be945b120e10c4ea386f370b97d2c05c7e3e65a8c",
        ),
        (
            50_000,
            13_696,
            "1007d5a397334e33b8c3d806effa6796b7c6795862f196592a015944c7df01bc",
        ),
        (
            200_000,
            54_915,
            "71010952705ec394b62044ab2f558a6c81b9595ad3dcc8f0cb584c487cfaef7d",
        ),
    ] {
        let table = Builder::new(bound).build().unwrap();
        assert_eq!(
            (table.pair_count(), digest(&table).as_str()),
            (count, expected)
        );
        assert_eq!(large.truncated(bound).unwrap().as_bytes(), table.as_bytes());
    }
    assert_eq!(
        Table::builtin().as_bytes(),
        large
            .truncated(Table::builtin().bound())
            .unwrap()
            .as_bytes()
    );
}

#[test]
fn every_kernel_makes_the_same_bytes() {
    let reference = Builder::new(120_000)
        .kernel(Kernel::Portable)
        .build()
        .unwrap();
    for kernel in [Kernel::Portable, Kernel::Avx2, Kernel::Avx512] {
        if !kernel.is_supported() {
            let refused = Builder::new(9).kernel(kernel).build();
            assert_eq!(refused.err(), Some(Error::UnsupportedKernel(kernel)));
            super::skipped(&format!("this processor cannot run the {kernel:?} kernel"));
            continue;
        }
        for bound in (0..150).chain([4095, 4096, 4097, 8191, 40_000, 120_000]) {
            let built = Builder::new(bound).kernel(kernel).build();
            let expected = reference.truncated(bound).unwrap();
            assert!(built.unwrap().as_bytes() == expected.as_bytes(), "{bound}");
        }
    }
}

#[test]
fn lookups_agree_with_the_list_on_every_position() {
    for bound in (0..80).chain([700, 2000, 5000]) {
        let table = Builder::new(bound).build().unwrap();
        let positions = (0..=bound).flat_map(|a| (a..=bound).map(move |b| (a, b)));
        let lost: Vec<_> = positions
            .filter(|&(a, b)| table.winner(b, a) == Ok(Winner::Second))
            .collect();
        assert_eq!(lost, sorted_pairs(&table));
        assert_eq!(lost.len(), table.pair_count() as usize);
    }
}

#[test]
fn the_frozen_version_1_file_opens_whole() {
    let table = Table::read(data("stones-5000.v1.table")).unwrap();
    assert_eq!(
        (table.format_version(), table.bound(), table.pair_count()),
        (1, 5000, 1360)
    );
    assert_eq!(
        digest(&table),
        "cd66f5d5041aa2ea4d17ff82c06171f566f0115a5c4413f51e778cd6f7042a7e"
    );
    assert!(super::verify(&table).unwrap().positions > 9 * 1300);
    // The same bytes on every platform, and within the size that firmware counts on.
    assert_eq!(
        table.as_bytes(),
        Builder::new(5000).build().unwrap().as_bytes()
    );
    assert!(table.as_bytes().len() <= 3072);
}

#[test]
fn a_million_is_exact_and_small() {
    let table = Builder::new(1_000_000).build().unwrap();
    assert_eq!(
        (table.pair_count(), sorted_pairs(&table).last()),
        (274_842, Some(&(729_995, 998_985)))
    );
    assert_eq!(
        digest(&table),
        "f52f08c7b8f2e85a8f5cd76d0d76db701eb33352d81cb35a31950410492b742c"
    );
    assert!(table.as_bytes().len() as f64 <= 2.75 * 274_842.0);
    for (a, b) in table.sample_queries(1).take(200) {
        let best = table.winning_move(a, b).unwrap();
        assert_eq!(best.is_none(), table.winner(a, b) == Ok(Winner::Second));
        assert!(best.is_none_or(
            |(x, y)| reaches((a, b), (x, y)) && table.winner(x, y) == Ok(Winner::Second)
        ));
    }
}

#[test]
fn queries_allocate_nothing_and_stop_at_the_bound() {
    let (answers, bytes) = peak(|| {
        let table = Table::builtin();
        (
            table.winning_move(3, 5),
            table.winning_moves(3, 5).unwrap().count(),
            table.winner(0, table.bound() + 1),
        )
    });
    assert!(
        matches!(answers, (Ok(Some((3, 2))), 2, Err(BeyondTable { pile, bound, .. })) if pile == bound + 1)
    );
    assert_eq!(bytes, 0);
    let (answer, bytes) = peak(|| Table::builtin().winning_move_at_any_size(3, 1 << 40));
    assert_eq!((answer, bytes), (Ok(Some((3, 2))), 0));
    assert_eq!(
        Builder::new(MAX_BOUND + 1).build().err(),
        Some(Error::BoundTooLarge(MAX_BOUND + 1))
    );
}

#[test]
fn no_query_is_invented_after_a_fault() {
    for input in ["2\nx 3\n5 7", "2\n3 -1\n5 7", "0\n5 7 9 9", "1\n5"] {
        let mut queries = Queries::new(input.as_bytes()).unwrap();
        assert!(queries.next_batch().is_err());
        assert_eq!(queries.next_batch().unwrap(), None, "{input:?}");
    }
}

#[test]
fn progress_rises_to_the_bound_and_any_report_can_cancel() {
    let mut shares = Vec::new();
    let builder = Builder::new(60_000).on_progress(|progress| {
        shares.push(progress.done);
        ControlFlow::Continue(())
    });
    builder.build().unwrap();
    assert!(shares.len() > 5 && shares.is_sorted() && shares[0] < 0.5);
    assert_eq!(shares.last(), Some(&1.0));
    for stop_at in [0.0, 0.5, 1.0] {
        let mut breaks = 0;
        let builder = Builder::new(60_000).on_progress(|progress| {
            if progress.done < stop_at {
                return ControlFlow::Continue(());
            }
            breaks += 1;
            ControlFlow::Break(())
        });
        let built = builder.build();
        assert_eq!((built.err(), breaks), (Some(Error::Cancelled), 1));
    }
}

#[test]
fn a_batch_agrees_with_single_lookups_at_any_length() {
    let built = [0, 1, 50, 3000, 70_000].map(|bound| Builder::new(bound).build().unwrap());
    for table in built.iter().map(Table::borrowed).chain([Table::builtin()]) {
        let bound = table.bound();
        let pairs = table.pairs().map(|pair| (pair.larger, pair.smaller));
        let mut queries: Vec<_> = table.sample_queries(3).take(80_000).chain(pairs).collect();
        queries.extend((0..=bound).flat_map(|pile| [(0, pile), (pile, pile), (pile, bound)]));
        let (a, b): (Vec<_>, Vec<_>) = queries.iter().copied().unzip();
        let is_lost = |&(a, b): &(u32, u32)| table.winner(a, b) == Ok(Winner::Second);
        let expected: Vec<_> = queries.iter().map(is_lost).collect();
        for len in [1, 37, 2999, a.len()] {
            let mut lost = vec![true; a.len()];
            for ((a, b), lost) in a.chunks(len).zip(b.chunks(len)).zip(lost.chunks_mut(len)) {
                table.are_losing(a, b, lost).unwrap();
            }
            assert!(lost == expected, "{bound} {len}");
        }
    }
}

#[test]
fn a_batch_names_its_first_bad_position() {
    let table = Builder::new(500).build().unwrap();
    for len in [400, 4000] {
        for bad in [-1, 501, u32::MAX.into(), 1 << 32, i64::MIN] {
            let good = vec![2i64; len];
            let mut piles = good.clone();
            piles[333] = bad;
            piles[399] = bad;
            for (a, b) in [(&good, &piles), (&piles, &good)] {
                let error = table.are_losing(a, b, &mut vec![false; len]);
                assert!(matches!(
                    error,
                    Err(LookupError::Outside {
                        index: 333,
                        bound: 500,
                        ..
                    })
                ));
            }
        }
    }
    assert_eq!(
        table.are_losing(&[1], &[], &mut [false]),
        Err(LookupError::Lengths)
    );
    assert_eq!(
        table.are_losing(&[1], &[1], &mut []),
        Err(LookupError::Lengths)
    );
}

#[test]
fn a_pair_goes_through_serde() {
    let pair = LosingPair {
        smaller: 2,
        larger: 3,
    };
    let json = serde_json::to_string(&pair).unwrap();
    assert_eq!(json, r#"{"smaller":2,"larger":3}"#);
    assert_eq!(serde_json::from_str::<LosingPair>(&json).unwrap(), pair);
}

#[test]
fn one_partner_is_as_in_the_list_of_all_and_as_the_rules_say() {
    use lastmove::stones::Partner;

    let table = Table::builtin();
    let all: Vec<Partner> = table.partners().unwrap().collect();
    for pile in (0..200).chain((200..=10_000).step_by(13)).chain([4401]) {
        assert_eq!(table.partner(pile), all[pile as usize], "{pile}");
    }
    assert_eq!(table.partner(10_001), Partner::Unknown);
    for (pile, lost) in lost_by_search(150).iter().take(50).enumerate() {
        let partner = lost.iter().position(|&is_lost| is_lost);
        let expected = partner.map_or(Partner::Never, |other| Partner::Is(other as u32));
        assert_eq!(table.partner(pile as u32), expected);
    }
}
