//! A quicker start on glibc systems.
//!
//! A query takes microseconds, so the process is all start-up, and each shared library counts.

// The unwinder from its static archive, in place of libgcc_s.
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}
