//! No false table passes.

use std::ops::ControlFlow;

use lastmove::stones::{Builder, Error, Table};

use super::oracle::sealed;
use crate::support::data;

#[test]
fn the_forged_tables_fail_with_a_position_that_they_get_wrong() {
    let truth = Builder::new(100_000).build().unwrap();
    for name in ["missing-pairs.table", "raised-bound.table"] {
        let forged = Table::read(data(name)).unwrap();
        let Err(Error::WrongPosition(a, b)) = super::verify(&forged) else {
            panic!("{name} has no wrong position");
        };
        assert_ne!(forged.winner(a, b).unwrap(), truth.winner(a, b).unwrap());
    }
}

#[test]
fn every_change_to_the_pairs_fails_with_a_position() {
    let truth = Builder::new(400).build().unwrap();
    let pairs = |table: &Table<Vec<u8>>| table.pairs().collect::<std::collections::BTreeSet<_>>();
    let mut changed = 0;
    for at in 48..truth.as_bytes().len() {
        let old = truth.as_bytes()[at];
        for byte in [0, old ^ 1, old ^ 128] {
            let mut bytes = truth.as_bytes().to_vec();
            bytes[at] = byte;
            let forged = Table::from_bytes(sealed(bytes)).unwrap();
            if pairs(&forged) != pairs(&truth) {
                assert!(
                    matches!(super::verify(&forged), Err(Error::WrongPosition(..))),
                    "{at}"
                );
                changed += 1;
            }
        }
    }
    assert!(changed > 300);
}

#[test]
fn true_tables_pass_and_any_report_can_cancel() {
    for bound in (0..40).chain([3000]) {
        let table = Builder::new(bound).build().unwrap();
        let mut reports = 0;
        let verified = table.verify(u32::MAX, |_| {
            reports += 1;
            ControlFlow::Continue(())
        });
        assert_eq!(verified.unwrap().exact_to, bound);
        for mut left in [0, reports / 2, reports - 1] {
            let cancelled = table.verify(u32::MAX, |_| {
                left -= 1;
                if left < 0 {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            assert_eq!(cancelled, Err(Error::Cancelled));
        }
    }
}
