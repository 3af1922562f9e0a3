//! Grundy values.

use std::ops::ControlFlow;

use lastmove::stones::{Error, GrundyGrid, Solver, Table};
use lastmove::{Grundy, Winner};

use super::oracle::{moves, moves_where, values_by_search};

#[test]
fn grids_of_any_shape_equal_the_direct_mex() {
    let shapes = [
        (0, 0),
        (0, 70),
        (1, 1),
        (63, 64),
        (260, 260),
        (20, 1500),
        (700, 45),
    ];
    for (a, b) in shapes {
        let expected = values_by_search(a, b);
        let grid = GrundyGrid::new(a.into(), b.into()).unwrap();
        let values: Vec<u32> = grid.values().map(u32::from).collect();
        assert!(values == expected.concat(), "{a} {b}");
        for value in [0, 1, 5, 40, 9999] {
            assert_eq!(
                grid.moves_to(a.into(), b.into(), Grundy(value)),
                Some(moves_where(a, b, |x, y| expected[x][y] == value))
            );
        }
        assert_eq!(grid.get(u64::from(a) + 1, 0), None);
        assert_eq!(grid.moves_to(0, u64::from(b) + 1, Grundy(0)), None);
    }
}

#[test]
fn the_square_of_a_thousand_has_its_known_values() {
    let grid = GrundyGrid::new(1000, 1000).unwrap();
    assert_eq!(grid.get(1000, 1000), Some(Grundy(948)));
    assert_eq!(grid.values().max(), Some(1876));
    let value = |a: u32, b: u32| grid.get(a.into(), b.into()).unwrap();
    for (a, b) in (0..=1000).flat_map(|a| (0..=1000).map(move |b| (a, b))) {
        let is_lost = Table::builtin().winner(a, b) == Ok(Winner::Second);
        assert_eq!(value(a, b) == Grundy(0), is_lost);
        if (1001 * a + b) % 1999 == 0 {
            let mut seen = [false; 2001];
            for (x, y) in moves(a, b) {
                seen[value(x, y).0 as usize] = true;
            }
            assert_eq!(
                seen.iter().position(|&seen| !seen),
                Some(value(a, b).0 as usize)
            );
        }
    }
}

#[test]
fn a_grid_reports_can_be_cancelled_and_has_a_limit() {
    let (report, shares) = std::sync::mpsc::channel();
    let mut solver = Solver::new().on_progress(move |progress| {
        report.send(progress.done).unwrap();
        ControlFlow::Continue(())
    });
    solver.grundy_grid(50, 50).unwrap();
    let shares: Vec<f64> = shares.try_iter().collect();
    assert!(shares.len() > 50 && shares.is_sorted());
    assert_eq!(shares.last(), Some(&1.0));
    let part = solver.grundy_grid(40, 7).unwrap();
    assert!(
        part.values()
            .map(u32::from)
            .eq(values_by_search(40, 7).concat())
    );
    let mut solver = solver.on_progress(|_| ControlFlow::Break(()));
    assert_eq!(solver.grundy(5000, 5000), Err(Error::Cancelled));
    assert_eq!(
        GrundyGrid::new(0, u64::MAX).err(),
        Some(Error::GrundyTooLarge(u64::MAX))
    );
}
