//! Plain searches, written from the rules.

/// Every position after one move, straight from the rules.
pub fn moves(a: u32, b: u32) -> impl Iterator<Item = (u32, u32)> {
    let from =
        |x: u32, y: u32| (1..=x).flat_map(move |k| (0..=y / k).map(move |s| (x - k, y - s * k)));
    from(a, b).chain(from(b, a).map(|(y, x)| (x, y)))
}

pub fn lost_by_search(bound: u32) -> Vec<Vec<bool>> {
    let mut lost = vec![vec![false; bound as usize + 1]; bound as usize + 1];
    for a in 0..=bound {
        for b in 0..=bound {
            lost[a as usize][b as usize] = !moves(a, b).any(|(x, y)| lost[x as usize][y as usize]);
        }
    }
    lost
}

/// The Grundy values by a direct mex.
pub fn values_by_search(a: u32, b: u32) -> Vec<Vec<u32>> {
    let mut values = vec![vec![0; b as usize + 1]; a as usize + 1];
    for x in 0..=a {
        for y in 0..=b {
            let mut seen = vec![false; (x + y) as usize + 1];
            for (p, q) in moves(x, y) {
                seen[values[p as usize][q as usize] as usize] = true;
            }
            values[x as usize][y as usize] = seen.iter().position(|&seen| !seen).unwrap() as u32;
        }
    }
    values
}

/// The distinct positions after one move that `keep` accepts, sorted.
pub fn moves_where(a: u32, b: u32, keep: impl Fn(usize, usize) -> bool) -> Vec<(u64, u64)> {
    let kept = moves(a, b).filter(|&(x, y)| keep(x as usize, y as usize));
    let mut kept: Vec<_> = kept.map(|(x, y)| (x.into(), y.into())).collect();
    kept.sort_unstable();
    kept.dedup();
    kept
}

/// Whether one move leads from the first piles to the second, for piles too large to list moves.
pub fn reaches((a, b): (u32, u32), (x, y): (u32, u32)) -> bool {
    let takes = |k: u32, other: u32| k > 0 && other.is_multiple_of(k);
    x <= a && y <= b && (takes(a - x, b - y) || takes(b - y, a - x))
}

/// Makes both checksums right for whatever the bytes are now.
pub fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let body = xxhash_rust::xxh3::xxh3_64(&bytes[48..]);
    bytes[32..40].copy_from_slice(&body.to_le_bytes());
    let header = xxhash_rust::xxh3::xxh3_64(&bytes[..40]);
    bytes[40..48].copy_from_slice(&header.to_le_bytes());
    bytes
}
