//! Sieves the losing pairs and writes the built-in table, with the library's own source files. It
//! also tabulates the small trees that real boards are made of.

extern crate alloc;

use std::{env, fs, path::PathBuf, process::ExitCode};

#[allow(dead_code, reason = "the library uses the rest of these files")]
#[path = "src/stones"]
mod stones {
    #[path = "../util/memory.rs"]
    pub mod memory;
    pub mod rules;
    pub mod sieve;
    pub mod table {
        pub mod format;
        pub mod writer;
    }
}

#[path = "src/mines/small"]
mod small {
    pub mod tabulate;
    pub mod trees;
}

use stones::memory::OutOfMemory;
use stones::rules::{FIRST_BOUND, LosingPair};
use stones::sieve::{Settings, Sieve, bits::Portable};
use stones::table::{format::Header, writer::pack};

const VARIABLE: &str = "LASTMOVE_MAX_PILE";
const DEFAULT_BOUND: u32 = 10_000;
/// Build scripts run unoptimised, where a larger bound would take hours.
const LARGEST_BOUND: u32 = 1_000_000;

fn bound() -> Result<u32, String> {
    let Some(text) = env::var_os(VARIABLE) else {
        return Ok(DEFAULT_BOUND);
    };
    match text.to_str().map(|text| text.trim().parse()) {
        Some(Ok(bound @ ..=LARGEST_BOUND)) => Ok(bound),
        _ => Err(format!(
            "{VARIABLE} must be a whole number from 0 to {LARGEST_BOUND} in plain digits, \
             not {text:?}; for larger piles, make a table file with `lastmove table build`"
        )),
    }
}

fn write_table() -> Result<(), Box<dyn std::error::Error>> {
    let bound = bound()?;
    let mut go_on = || Ok::<(), OutOfMemory>(());
    let mut sieved = || -> Result<_, OutOfMemory> {
        let mut sieve = Sieve::new(bound, Settings::for_bound(bound), &mut go_on)?;
        sieve.run(Portable, u32::MAX)?;
        let pairs = sieve.into_pairs()?;
        Ok((pack(bound, pairs.clone(), &mut go_on)?, pairs))
    };
    let ((header, bytes), pairs) = sieved().map_err(|_| "there is not enough memory")?;
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(out.join("builtin.table"), bytes)?;
    fs::write(out.join("trees.bin"), small::tabulate::tree_values())?;
    // The header again as a Rust constant, so that nothing is decoded at start-up.
    fs::write(out.join("builtin_header.rs"), as_rust(&header))?;
    // In WebAssembly they would add 23 kB to a download, and are no quicker than the table.
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH")?.starts_with("wasm");
    let first = first_pairs(if is_wasm { 0 } else { bound.min(FIRST_BOUND) }, pairs);
    fs::write(out.join("first_pairs.rs"), first)?;
    Ok(())
}

/// The items that `src/stones/table/first_pairs.rs` includes.
fn first_pairs(bound: u32, mut pairs: Vec<LosingPair>) -> String {
    const EMPTY: [u32; 2] = [u16::MAX as u32; 2];
    const WIDEST_VECTOR: usize = 16;
    pairs.retain(|pair| pair.larger <= bound);
    pairs.sort_unstable();
    let mut places = Vec::new();
    for &LosingPair { smaller, larger } in &pairs {
        let difference = (larger - smaller) as usize;
        places.resize(places.len().max(difference + 1), EMPTY);
        places[difference] = [smaller, larger];
    }
    let sorted = places.len()..places.len() + pairs.len();
    places.extend(pairs.iter().map(|pair| [pair.smaller, pair.larger]));
    places.extend([EMPTY; WIDEST_VECTOR]);
    let [smaller, larger] = [0, 1].map(|side| Vec::from_iter(places.iter().map(|it| it[side])));
    format!(
        "const BOUND: u32 = {bound};
         const SORTED: Range<usize> = {sorted:?};
         static SMALLER: [u16; {len}] = {smaller:?};
         static LARGER: [u16; {len}] = {larger:?};",
        len = places.len()
    )
}

fn as_rust(header: &Header) -> String {
    let fields: [(&str, u64); 9] = [
        ("bound", header.bound.into()),
        ("pairs", header.pairs.into()),
        ("direct_slots", header.direct_slots.into()),
        ("slots", header.slots.into()),
        ("block_shift", header.block_shift.into()),
        ("high_bits", header.high_bits.into()),
        ("difference_bits", header.difference_bits.into()),
        ("reserved", header.reserved.into()),
        ("body_sum", header.body_sum),
    ];
    let fields = fields.map(|(name, value)| format!("{name}: {value}"));
    format!("Header {{ {} }}", fields.join(", "))
}

fn main() -> ExitCode {
    // Cargo also reruns this script whenever one of its source files changes.
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    match write_table() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
