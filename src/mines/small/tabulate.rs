//! Finds the value of every small tree. Only `build.rs` includes this file.

use super::trees::{MAX_VERTICES, STARTS, Tree};

/// A vertex of a forest, in which each parent comes before its children.
#[derive(Clone, Copy)]
struct Vertex {
    parent: Option<usize>,
    looped: bool,
    is_deleted: bool,
}

/// The values in the order of [`Tree::index`], in which a move leads only to earlier trees.
pub fn tree_values() -> Vec<u8> {
    let mut values = Vec::new();
    for vertices in 1..=MAX_VERTICES {
        for code in 0..STARTS[vertices + 1] - STARTS[vertices] {
            let options = options(&decode(vertices, code));
            let seen = options.iter().map(|after| 1 << value(after, &values));
            values.push(seen.fold(0u32, |all, one| all | one).trailing_ones() as u8);
        }
    }
    values
}

fn decode(vertices: usize, mut code: usize) -> Vec<Vertex> {
    let mut tree = Vec::new();
    for place in (0..vertices).rev() {
        tree.push(Vertex {
            parent: (code / 2).checked_rem(place),
            looped: code % 2 == 1,
            is_deleted: false,
        });
        code /= 2 * place.max(1);
    }
    tree.reverse();
    tree
}

fn options(tree: &[Vertex]) -> Vec<Vec<Vertex>> {
    let mut options = Vec::new();
    for (place, vertex) in tree.iter().enumerate() {
        let mut add = |change: fn(&mut Vertex)| {
            let mut after = tree.to_vec();
            change(&mut after[place]);
            options.push(after);
        };
        add(|vertex| vertex.is_deleted = true);
        if vertex.parent.is_some() {
            add(|vertex| vertex.parent = None);
        }
        if vertex.looped {
            add(|vertex| vertex.looped = false);
        }
    }
    options
}

/// The XOR of the trees of a forest, which must all be among `values`.
fn value(forest: &[Vertex], values: &[u8]) -> u8 {
    let mut trees = Vec::new();
    // The tree of each vertex, and its place in that.
    let mut homes: Vec<Option<(usize, usize)>> = Vec::new();
    for vertex in forest {
        let parent = vertex.parent.and_then(|parent| homes[parent]);
        homes.push(match parent {
            _ if vertex.is_deleted => None,
            None => {
                trees.push(Tree::new(vertex.looped));
                Some((trees.len() - 1, 0))
            }
            Some((tree, place)) => {
                trees[tree].grow(place, vertex.looped);
                Some((tree, trees[tree].vertices - 1))
            }
        });
    }
    let value = |tree: &Tree| values[tree.index().expect("a part of a small tree is small")];
    trees.iter().map(value).fold(0, |sum, value| sum ^ value)
}
