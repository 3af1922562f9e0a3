//! A lookup from C beside the same one in Rust. `make bench` links `lookup.c` and the library in.

mod boards;

use std::error::Error;
use std::ffi::{CString, c_char, c_void};
use std::hint::black_box;
use std::time::Instant;

use lastmove::Winner;
use lastmove::stones::{Builder, Destination, Table};

unsafe extern "C" {
    fn lm_table_open(path: *const c_char, table: *mut *const c_void) -> i32;
    fn lm_table_read(path: *const c_char, table: *mut *const c_void) -> i32;
    fn lm_stones(table: *const c_void, a: u64, b: u64, answer: *mut [u64; 9]) -> i32;
    fn count_wins_from_c(table: *const c_void, piles: *const [u32; 2], count: usize) -> usize;
}

/// The wins, and the nanoseconds for each lookup.
fn timed(piles: &[[u32; 2]], count: impl Fn(&[[u32; 2]]) -> usize) -> (usize, f64) {
    let start = Instant::now();
    let wins = count(black_box(piles));
    (
        wins,
        start.elapsed().as_secs_f64() * 1e9 / piles.len() as f64,
    )
}

fn random_piles(bound: u32, count: usize) -> Vec<[u32; 2]> {
    let mut state = 1u64;
    let mut pile = || {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (((state >> 32) * u64::from(bound)) >> 32) as u32
    };
    (0..count).map(|_| [pile(), pile()]).collect()
}

fn moves(handle: *const c_void) {
    let piles = random_piles(1_000_000, 50_000);
    let (answered, each) = timed(&piles, |piles| {
        // SAFETY: the handle is open, and the array has the size and alignment of an answer.
        let status =
            |&[a, b]: &[u32; 2]| unsafe { lm_stones(handle, a.into(), b.into(), &mut [0; 9]) };
        piles.iter().filter(|piles| status(piles) == 0).count()
    });
    assert_eq!(answered, piles.len());
    println!("a move by lm_stones, a million, mapped: {each:.0} ns");
}

fn race(name: &str, bound: u32, handle: *const c_void, wins: impl Fn(u32, u32) -> bool) {
    let piles = random_piles(bound, 1 << 20);
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..31 {
        let rust = timed(&piles, |piles| {
            piles.iter().filter(|&&[a, b]| wins(a, b)).count()
        });
        // SAFETY: the handle is open or NULL, and the count is that of the piles.
        let c = timed(&piles, |piles| unsafe {
            count_wins_from_c(handle, piles.as_ptr(), piles.len())
        });
        assert_eq!(rust.0, c.0);
        times[0].push(rust.1);
        times[1].push(c.1);
    }
    let [rust, c] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    });
    println!("{name}: C {c:.1} ns, Rust {rust:.1} ns, {:.2}×", c / rust);
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a file for the table")?;
    Destination::new(&path)?.save(&Builder::new(1_000_000).build()?)?;
    let (read, mapped) = (Table::read(&path)?, Table::open(&path)?);
    let path = CString::new(path)?;
    let mut handles = [std::ptr::null(); 2];
    // SAFETY: the path ends in NUL, and each handle has its place.
    let statuses = unsafe {
        [
            lm_table_read(path.as_ptr(), &mut handles[0]),
            lm_table_open(path.as_ptr(), &mut handles[1]),
        ]
    };
    assert_eq!(statuses, [0; 2]);

    let first = Ok(Winner::First);
    race("built in", 10_000, std::ptr::null(), |a, b| {
        Table::builtin().winner(a, b) == first
    });
    race("a million, read", 1_000_000, handles[0], |a, b| {
        read.winner(a, b) == first
    });
    race("a million, mapped", 1_000_000, handles[1], |a, b| {
        mapped.winner(a, b) == first
    });
    moves(handles[1]);
    boards::race(16, 30, 99, 10_000)?;
    boards::race(1000, 1000, 200_000, 3)?;
    Ok(())
}
