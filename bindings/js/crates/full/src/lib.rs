//! The library as functions on numbers, arrays and JSON. The TypeScript in `src/` checks the
//! arguments and gives the answers their shape.
//!
//! Boards and stones games live in JavaScript and cross for each call, so nothing needs freeing.

mod boards;
mod formats;
mod graphs;
mod host;
mod mines_game;
mod packed;
mod search;
mod stones;
