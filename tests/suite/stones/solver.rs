//! Answers for any position, and partners.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use lastmove::stones::*;
use lastmove::{Task, Winner};

use super::oracle::{lost_by_search, moves_where, reaches};

fn is_legal((a, b): (u64, u64), (x, y): (u64, u64)) -> bool {
    x <= a && y <= b && Game::new(a, b).take(a - x, b - y).is_ok()
}

/// The pairs of a table, both ways round, sorted.
fn lost_positions(table: &Table<Vec<u8>>) -> Vec<(u32, u32)> {
    let pairs = table.pairs().map(|pair| (pair.smaller, pair.larger));
    let lost: BTreeSet<_> = pairs.flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    lost.into_iter().collect()
}

#[test]
fn small_positions_follow_the_rules_and_keep_the_tables_move() {
    let lost = lost_by_search(90);
    let mut solver = Solver::new();
    for (a, b) in (0..=90).flat_map(|a| (0..=90).map(move |b| (a, b))) {
        let answer = solver
            .answer(Question::new(a.into(), b.into()).moves(true))
            .unwrap();
        assert_eq!(answer.moves, Some(moves_where(a, b, |x, y| lost[x][y])));
        assert_eq!(
            answer.winner == Winner::Second,
            lost[a as usize][b as usize]
        );
    }
    let table = Builder::new(40_000).build().unwrap();
    let mut fixed = Solver::with_table(table.clone());
    let small = Table::builtin().sample_queries(1).take(2000);
    for (a, b) in small.chain(table.sample_queries(1).take(2000)) {
        let expected = table
            .winning_move(a, b)
            .unwrap()
            .map(|(x, y)| (x.into(), y.into()));
        assert_eq!(fixed.winning_move(a.into(), b.into()), Ok(expected));
        assert_eq!(solver.winning_move(a.into(), b.into()), Ok(expected));
    }
}

#[test]
fn a_move_depends_on_the_piles_alone() {
    let tables = [200_000, 60_000].map(|bound| Builder::new(bound).build().unwrap());
    let lost = lost_positions(&tables[0]);
    let mut solver = Solver::new();
    let mut rng = fastrand::Rng::with_seed(13);
    for _ in 0..1500 {
        let mut pile = || rng.u32(..=200_000) >> rng.u32(..5);
        let (a, b) = (pile(), pile());
        let best = solver.winning_move(a.into(), b.into()).unwrap();
        let best = best.map(|(x, y)| (x as u32, y as u32));
        let every: Vec<_> = lost
            .iter()
            .copied()
            .filter(|&to| reaches((a, b), to))
            .collect();
        assert!(best.map_or(every.is_empty(), |to| every.contains(&to)));
        for table in tables.iter().filter(|table| table.bound() >= a.max(b)) {
            assert_eq!(table.winning_move(a, b), Ok(best));
            let mut listed: Vec<_> = table.winning_moves(a, b).unwrap().collect();
            listed.sort_unstable();
            assert_eq!(listed, every);
        }
        if let Ok(far) = Table::builtin().winning_move_at_any_size(a.into(), b.into()) {
            assert_eq!(far, best.map(|(x, y)| (x.into(), y.into())));
        }
    }
}

#[test]
fn answers_are_true_and_do_not_depend_on_what_was_sieved_before() {
    const LIMIT: u32 = 30_000;
    let truth = Builder::new(150_000).build().unwrap();
    let lost = lost_positions(&truth);
    let mut warm = Solver::new();
    warm.table(150_000).unwrap();
    let mut warm = warm.sieve_to(LIMIT);
    let mut cold = Solver::new().sieve_to(LIMIT);
    let mut rng = fastrand::Rng::with_seed(11);
    let mut positions: Vec<_> = truth
        .truncated(45_000)
        .unwrap()
        .sample_queries(2)
        .take(400)
        .collect();
    positions.extend((0..400).map(|_| (rng.u32(..35_000), rng.u32(..150_000))));
    let mut refused = 0;
    let mut lists_past_the_limit = 0;
    for (narrow_a, narrow_b) in positions {
        let a = u64::from(narrow_a);
        let b = u64::from(narrow_b);
        let every = lost.iter().filter(|&&to| reaches((narrow_a, narrow_b), to));
        let every: Vec<_> = every.map(|&(x, y)| (u64::from(x), u64::from(y))).collect();
        let best = cold.winning_move(a, b);
        let list = cold.winning_moves(a, b);
        assert_eq!(warm.winning_move(a, b), best);
        assert_eq!(warm.winner(a, b), cold.winner(a, b));
        assert_eq!(warm.winning_moves(a, b), list);
        assert_eq!(warm.partner(a), cold.partner(a));
        match best {
            Ok(Some(target)) => assert!(every.contains(&target)),
            Ok(None) => assert_eq!(every, []),
            Err(_) => refused += 1,
        }
        let is_within = a.max(b) <= LIMIT.into();
        assert!(!is_within || (best.is_ok() && list.is_ok()));
        if let Ok(list) = list {
            assert_eq!(list, every);
            lists_past_the_limit += usize::from(!is_within);
        }
    }
    assert!(refused > 30 && lists_past_the_limit > 30);
    assert_eq!(warm.partners(LIMIT), cold.partners(LIMIT));
}

#[test]
fn witnesses_for_huge_piles_are_legal_moves_to_losing_pairs() {
    let table = Builder::new(250_000).build().unwrap();
    let mut solver = Solver::new().sieve_to(table.bound());
    let mut rng = fastrand::Rng::with_seed(12);
    let mut found = 0;
    for _ in 0..300 {
        let mut piles = [rng.u64(..60_000), u64::MAX - rng.u64(..1 << 60)];
        rng.shuffle(&mut piles);
        if let Ok(target) = solver.winning_move(piles[0], piles[1]) {
            let (x, y) = target.unwrap();
            assert!(is_legal(piles.into(), (x, y)));
            assert_eq!(table.winner(x as u32, y as u32), Ok(Winner::Second));
            found += 1;
        }
    }
    assert!(found > 290);
}

#[test]
fn a_small_table_never_claims_what_a_large_one_refutes() {
    let small = Builder::new(10_000).build().unwrap();
    let truth = Solver::new().partners(10_000).unwrap();
    assert_eq!(truth.stopped, None);
    // A solver proves a lack of partners as a table does, so only the sieve's pairs can refute it.
    let sieved = BTreeMap::from_iter(lost_positions(&Builder::new(250_000).build().unwrap()));
    let listed: Vec<_> = (0..=10_000)
        .map(|pile| sieved.get(&pile).copied())
        .collect();
    assert!(truth.known == listed);
    let mut only_look_partnerless = 0;
    assert_eq!(small.partners().unwrap().count(), 10_001);
    for (&partner, claim) in truth.known.iter().zip(small.partners().unwrap()) {
        match claim {
            Partner::Is(listed) => assert_eq!(partner, Some(listed)),
            Partner::Never => assert_eq!(partner, None),
            Partner::Unknown => only_look_partnerless += usize::from(partner.is_some()),
        }
    }
    assert_eq!(only_look_partnerless, 1095);
    assert_eq!(Solver::new().partner(13_462), Ok(Some(67_287)));
}

#[test]
fn a_solver_reports_only_real_work_and_can_be_stopped() {
    let mut solver = Solver::new().on_progress(|_| ControlFlow::Break(()));
    assert_eq!(solver.winner(9999, 10_000), Ok(Winner::First));
    assert_eq!(solver.winner(3, u64::MAX), Ok(Winner::First));
    assert_eq!(solver.winner(729_995, 998_985), Err(Error::Cancelled));
    assert_eq!(solver.partner(729_995), Err(Error::Cancelled));
    assert_eq!(solver.grundy(900, 900), Err(Error::Cancelled));
    let mut solver = solver.on_progress(|progress| {
        assert!(matches!(progress.task, Task::Sieve(49_899..)));
        assert!((0.0..=1.0).contains(&progress.done));
        ControlFlow::Continue(())
    });
    assert_eq!(solver.winner(37_110, 49_899), Ok(Winner::Second));
}

#[test]
fn many_winners_are_the_single_ones_across_a_sieve_and_the_limit() {
    let positions = [
        [2, 3],
        [37_110, 49_899],
        [3, 5],
        [146_997, 199_936],
        [37_110, 49_899],
    ];
    let solver = || Solver::new().sieve_to(50_000);
    let mut kept = solver();
    let winners = positions.map(|[a, b]| kept.winner(a, b));
    let single = positions.map(|[a, b]| solver().winner(a, b));
    assert_eq!(winners, single);
    assert_eq!(
        single[..3],
        [Winner::Second, Winner::Second, Winner::First].map(Ok)
    );
    assert!(matches!(
        single[3],
        Err(Error::Beyond { pile: 199_936, .. })
    ));
}

#[test]
fn many_winners_from_a_given_table_follow_the_rules_up_to_its_bound() {
    let lost = lost_by_search(90);
    let positions: Vec<_> = (0..=95)
        .flat_map(|a| (0..=95).map(move |b| [a, b]))
        .collect();
    let mut solver = Solver::with_table(Builder::new(90).build().unwrap());
    for [a, b] in positions {
        let is_lost = solver
            .winner(a as u64, b as u64)
            .map(|it| it == Winner::Second);
        assert_eq!(
            is_lost.ok(),
            lost.get(a).and_then(|row| row.get(b)).copied()
        );
    }
}

#[test]
fn the_moves_within_ten_thousand_are_pinned() {
    use sha2::{Digest, Sha256};

    let mut solver = Solver::new();
    let mut digest = Sha256::new();
    for (a, b) in (0..=10_000)
        .step_by(41)
        .flat_map(|a| (0..=10_000).step_by(43).map(move |b| (a, b)))
    {
        let (x, y) = solver.winning_move(a, b).unwrap().unwrap_or((a, b));
        digest.update(format!("{x} {y}\n"));
    }
    assert_eq!(
        format!("{:x}", digest.finalize()),
        "da17380f78db984b354acc0e80d70ad24bbd40224d16dc41de34065009351334"
    );
}
