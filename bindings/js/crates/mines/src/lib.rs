//! `mines::small` as a module with no allocator. `src/small-engine.ts` gives it the shape of the
//! main module, so that both entries share their classes.
//!
//! Nothing here may panic, since the code for that would make the module larger.

#![cfg(target_arch = "wasm32")]

mod boards;
mod game;
mod host;
