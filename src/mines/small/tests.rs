//! The engine's two compilations, and its table of trees.

use fastrand::Rng;

use super::cluster::TREE_VALUES;
use super::trees::{MAX_VERTICES, Tree};
use super::{Dealer, Solver};
use crate::oracle::direct_value;
use crate::util::cpu::Cpu;

#[test]
fn the_vector_kernel_agrees_with_its_portable_twin() {
    let mut rng = Rng::with_seed(1);
    let mut workspace = [0; 4096];
    for seed in 0..1000 {
        let (rows, cols) = (rng.usize(1..=32), rng.usize(1..=32));
        let mines = rows * cols * rng.usize(..40) / 100;
        let board = Dealer::new(rows, cols, mines, seed).unwrap().deal();
        let [vector, portable] = [Cpu::all().last().unwrap(), Cpu::PORTABLE].map(|cpu| {
            let solver = Solver::new(&mut workspace).budget(2000);
            (
                Solver { cpu, ..solver }.analyze(&board),
                board.stats_on(cpu),
            )
        });
        assert_eq!(vector, portable, "{board:?}");
    }
}

#[test]
fn the_table_has_the_value_of_every_small_tree() {
    fn check(tree: Tree, edges: &[(u32, u32)], checked: &mut Vec<usize>) {
        let index = tree.index().unwrap();
        let vertex = tree.vertices as u32;
        assert_eq!(u32::from(TREE_VALUES[index]), direct_value(vertex, edges));
        checked.push(index);
        for parent in (0..vertex).filter(|_| tree.vertices < MAX_VERTICES) {
            for looped in [false, true] {
                let mut grown = tree;
                grown.grow(parent as usize, looped);
                let more = [(parent, vertex), (vertex, vertex)];
                check(grown, &[edges, &more[..=looped.into()]].concat(), checked);
            }
        }
    }
    let mut checked = Vec::new();
    check(Tree::new(false), &[], &mut checked);
    check(Tree::new(true), &[(0, 0)], &mut checked);
    checked.sort_unstable();
    assert!(checked.into_iter().eq(0..TREE_VALUES.len()));
}
