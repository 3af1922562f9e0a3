//! What needs an operating system or an allocator.

// The header has the functions in this order.
mod files;

mod analyzer;

mod boards;

mod graph;

mod support;
