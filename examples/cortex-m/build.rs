//! Sets up the linker, and answers the demo board on the host so that the firmware has something to
//! compare with.

use std::{env, error::Error, fs, path::Path};

#[path = "src/board.rs"]
mod board;

fn main() -> Result<(), Box<dyn Error>> {
    println!(
        "cargo::rustc-link-search={}",
        env::var("CARGO_MANIFEST_DIR")?
    );
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    println!("cargo::rerun-if-changed=memory.x");
    let answers =
        board::answers(lastmove::mines::Solver::new()).ok_or("the demo board is undecided")?;
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("answers.rs"),
        format!("{answers:?}"),
    )?)
}
